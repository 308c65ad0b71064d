format: 1
board:
  name: Chuckle Lane
  zones:
    wharf: {title: Wisecrack Wharf, colour: orange}
  roads:
    - {zone: wharf, path: [[0, 0], [6, 0], [6, 3], [0, 3]]}
steps:
  - title: Free roll, joke or end
    text: >-
      A turn goes: roll, drive, play the square you land on. The square then leaves you with
      one of three things. A **free roll**: just roll again. A **joke**: answer it to roll
      again. Or the **end** of your turn. On an empty square, you have to earn your next roll.
    ask: Mia rolls a 2 and lands on an empty square. What comes next?
    scenario:
      players: &four
        - {name: Mia, at: [1, 0]}
        - {name: Raj, at: [0, 0]}
        - {name: Lou, at: [1, 3], heading: east}
        - {name: Eve, at: [0, 3], heading: east}
    predict: ending
    play: [2]
    hints: ["Nothing here gives her a roll, and nothing stops her. How could she earn one?"]
    rule: turn.plain:joke
    takeaway: An empty square means a joke. Watch for the three badges in every story from now on.
  - title: Your Shotgun
    text: >-
      Turns go clockwise. The player on your right, who plays just before you, is your
      **Shotgun**. They read you a joke in the colour of the neighbourhood you are in, and you
      have 10 seconds to give the punch line.
    ask: Now Lou lands on an empty square. Who reads the joke?
    scenario: {players: *four, turn: Lou}
    predict: shotgun
    play: [2]
    hints: ["Find Lou at the table. Whose turn comes just before?"]
    rule: table.shotgun
    takeaway: Your Shotgun plays just before you. They read your jokes, and later they play the police against you.
  - title: Two jobs at once
    text: >-
      You are your Shotgun's **Sidekick**. And you are Shotgun to a Sidekick of your own, so
      everybody has both jobs. Lou has no idea of the punch line, so the turn is over.
    ask: The next driver lands on an empty square too. Who reads that joke?
    predict: shotgun
    play: [no-idea, 2]
    hints:
      - {text: "The turn passes clockwise to Eve. Who played just before her?", play: [no-idea], expect: {next: {who: Eve}}}
    rule: table.shotgun
    takeaway: Lou is Raj's Sidekick and Eve's Shotgun. When your turn ends, pick up the jokes.
  - title: Keep it rolling
    text: >-
      You roll again for the **exact** punch line, for the **same meaning** in other words, or
      for a different answer that makes **everyone laugh**. There is no limit to the jokes
      in one turn.
    ask: Get Lou to the wallet in one turn, with two rolls.
    scenario:
      features: [{at: [5, 3], kind: wallet, multiplier: 100}]
      players: [{name: Lou, at: [1, 0]}, {name: Eve, at: [0, 0]}]
    goal: {next: {who: Lou, asks: wallet}}
    solution: [5, exact, 4]
    slips: [joke.miss, joke.challenge:voted-down]
    hints:
      - {text: "The wallet is nine squares away, so a 3 and a 6 would do.", play: [3, exact, 6], expect: {next: {asks: wallet}}}
    rule: move.speed
    takeaway: Roll, joke, roll, joke. A good run of punch lines can take you right across town.
  - title: Was that funny?
    text: >-
      If your answer isn't the exact line, anyone may **challenge** it. Everyone but the driver
      votes, and the driver gets the benefit of the doubt.
    ask: Raj's own punch line is challenged. Lou votes for it, and Eve against. What happens?
    scenario:
      players: [{name: Raj, at: [1, 0]}, {name: Lou, at: [0, 0]}, {name: Eve, at: [1, 3], heading: east}]
      moves: [3, funny]
    predict: choice
    choices:
      It stands, and Raj rolls again: {rules: [joke.challenge:upheld]}
      It falls, and his turn is over: {rules: [joke.challenge:voted-down]}
      He gets a new joke: {next: {who: Raj, asks: joke}}
    play: [challenge, for, against]
    hints: ["One for and one against is a tie. Who gets the benefit of the doubt?"]
    rule: joke.challenge:upheld
    takeaway: A tie goes to the driver. It takes a majority to throw an answer out.
  - title: No hints!
    text: >-
      However much it hurts, don't help. A hint costs you **$100 to every other player**, and
      the driver gets a new joke. (Cheating is worse: you lose everything and start again.)
    ask: Lou has $500, and whispers the punch line to Mia. What does Lou have left?
    scenario:
      players:
        - {name: Mia, at: [1, 0]}
        - {name: Raj, at: [0, 0]}
        - {name: Lou, at: [1, 3], heading: east, cash: 500}
        - {name: Eve, at: [0, 3], heading: east}
      moves: [3]
    predict: cash
    of: Lou
    numbers: [100, 200, 300, 400]
    play: [{helping: Lou}]
    hints: ["Count the other players, the driver included."]
    rule: table.helping:paid
    takeaway: Three other players, so $300. Bite your tongue.
experiment: Play a few turns and watch the Shotgun change. Try a funny answer, challenge it, and vote it down.
