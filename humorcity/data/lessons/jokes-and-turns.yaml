format: 2
board:
  name: Chuckle Lane
  zones:
    wharf: {title: Wisecrack Wharf, colour: orange}
  roads:
    - {zone: wharf, path: [[0, 0], [6, 0], [6, 3], [0, 3]]}
steps:
  - title: Your Shotgun
    text: >-
      Turns go clockwise. The player on your right is your **Shotgun**, and you are their Sidekick. They
      play the police against you and read your jokes, in the colour of the neighbourhood you are in.
      You get 10 seconds.
    ask: Mia lands on an empty square. Who reads her joke?
    scenario:
      players: &four
        - {name: Mia, at: [1, 0]}
        - {name: Raj, at: [0, 0]}
        - {name: Lou, at: [1, 3], heading: east}
        - {name: Eve, at: [0, 3], heading: east}
    predict: shotgun
    play: [2]
    hints: [Mia faces the table. Her Shotgun plays just before her.]
    because: The player on your right is your Shotgun
    rule: table.shotgun
    takeaway: Eve is on Mia's right, and plays just before her.
    under:
      plain-square:
        ask: Mia finds a lost wallet, and a joke comes after the cash. Who reads it?
        scenario: {features: [{at: [3, 0], kind: wallet, multiplier: 100}], players: *four}
        play: [2, 3]
  - title: Was that funny?
    text: >-
      You roll again, as often as you can, for the **exact** punch line, the **same meaning**, or an
      answer that makes **everyone laugh**. The last two can be challenged. Then everyone but the driver
      votes.
    ask: Raj's funny answer is challenged. Lou votes for it, and Eve against. What happens?
    scenario:
      players: &three [{name: Raj, at: [1, 0]}, {name: Lou, at: [0, 0]}, {name: Eve, at: [1, 3], heading: east}]
      moves: [3, funny]
    predict: choice
    choices:
      It stands, and Raj rolls again: {rules: [joke.challenge:upheld]}
      It falls, and his turn is over: {rules: [joke.challenge:voted-down]}
      He gets a new joke: {next: {who: Raj, asks: joke}}
    play: [challenge, for, against]
    hints: [Somebody has to get the benefit of the doubt.]
    guess: true
    rule: joke.challenge:upheld
    takeaway: A tie goes to the driver.
    under:
      plain-square:
        scenario: {features: [{at: [4, 0], kind: wallet, multiplier: 100}], players: *three, moves: [3, 2, funny]}
      jokes-per-turn: >-
        You roll again for the **exact** punch line, the **same meaning**, or an answer that makes **everyone laugh**,
        with at most {jokes_per_turn:#joke} in a turn. The last two can be challenged. Then everyone but the driver votes.
  - title: No helping
    text: >-
      Give a hint, and it costs you {helping_price:$} to **every other player**. A cheat starts again with nothing.
    ask: Lou has $500, and gives Raj a hint. What has Lou left?
    scenario:
      players: &rich [{name: Raj, at: [1, 0]}, {name: Lou, at: [0, 0], cash: 500}, {name: Eve, at: [1, 3], heading: east}]
      moves: [3]
    predict: cash
    of: Lou
    numbers: [0, 300, 400, 500]
    play: [{helping: Lou}]
    hints: [Raj is paid too.]
    because: "it costs you {helping_price:$} to every other player"
    rule: table.helping:paid
    takeaway: Lou pays both, and Raj gets a new joke.
    under:
      plain-square:
        scenario: {features: [{at: [4, 0], kind: wallet, multiplier: 100}], players: *rich, moves: [3, 2]}
recap:
  - "Your Shotgun, on your right, reads your jokes and plays the police against you."
  - text: "A good answer earns a roll, as often as you can. A tied vote is the driver's."
    under:
      jokes-per-turn: "A good answer earns a roll, with at most {jokes_per_turn:#joke} in a turn. A tied vote is the driver's."
  - "No helping: a hint costs you {helping_price:$} to every other player. A cheat starts again with nothing."
experiment: Play a few turns and watch the Shotgun change. Try a funny answer, challenge it, and vote it down.
