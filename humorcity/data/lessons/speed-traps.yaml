format: 1
board:
  name: Radar Row
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [9, 0]]}
  features:
    - {at: [5, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [1, 0], kind: atm, multiplier: 100, side: north}
steps:
  - title: Landing on a trap
    text: >-
      The blue square is a **speed trap**, and your Shotgun plays the police. They clock you only
      as you drive **off** that square. If you stop on it, they peer in to see if you are texting.
    ask: The limit is 30. Jay rolls a 5, and lands right on the trap. What happens?
    scenario:
      players: [{name: Jay, at: [0, 0], cash: 600}, {name: Rue, at: [9, 0], heading: west}]
    predict: choice
    choices: &police
      The police roll for speeding: {next: {asks: engage}}
      The police roll for texting: {next: {asks: texting}}
      The police do nothing: {next: {asks: joke}}
    play: [5]
    hints: ["He is doing 50 mph. But has he driven off the blue square?"]
    rule: trap.speeding:landing
    takeaway: Landing is never speeding, however fast you arrive. It is a texting check.
  - title: Put that phone down
    text: >-
      Your Shotgun rolls one die. On 1 to 3 you are in the clear, with a free roll. On 4 to 6 you
      pay a **$400** fine, and your turn is over. The police keep what they collect.
    ask: Rue has $100, and rolls a 5 as the police. What does Rue have now?
    predict: cash
    of: Rue
    numbers: [100, 400, 500, 600]
    play: [5]
    hints: [The fine goes to the Shotgun and not to the bank.]
    rule: texting.guilty:guilty
    takeaway: Jay's $400 goes straight to Rue. Being the police pays well.
  - title: Leaving a trap
    text: >-
      Jay's next turn starts **on** the trap, with the cruiser still watching. He is about to
      drive off the blue square.
    ask: Jay rolls a 4. What happens?
    scenario:
      players: [{name: Jay, at: [5, 0], cash: 200}, {name: Rue, at: [0, 0], cash: 500}]
    predict: choice
    choices: *police
    play: [4]
    hints: ["There is no such thing as a gentle start. A 4 is 40 mph from the first square."]
    rule: trap.speeding:speeding
    takeaway: Leaving a trap counts just like passing it. You can arrive at any speed, but you must leave within the limit.
  - title: Passing a trap
    text: >-
      To **pass** a trap is to drive on and off it in one move. There is no texting check. Only your
      speed matters, and exactly the limit is fine.
    ask: Get Rue past the trap with one roll, and give the police nothing to roll for.
    scenario:
      players: [{name: Rue, at: [7, 0], heading: west, cash: 500}, {name: Jay, at: [9, 0], heading: west}]
    goal: {rules: [trap.speeding:within-limit]}
    solution: [3]
    slips: [trap.speeding:speeding]
    hints:
      - {text: "A 2 would land on it, which means a texting check.", play: [2], expect: {next: {asks: texting}}}
      - {text: A 4 would be speeding., play: [4], expect: {rules: [trap.speeding:speeding]}}
    rule: trap.speeding:within-limit
    takeaway: Traps watch both directions. Land for a texting check, and pass or leave for a speed check.
  - title: Will they chase?
    text: >-
      Speeding isn't always punished. You finish your move, and then your Shotgun rolls. A **1** lets
      you off. So does a **2**, if you were doing 50 mph or less. Anything else starts a **chase**.
    ask: Jay roars past at 60 mph, and Rue rolls a 2. What happens?
    scenario:
      players: [{name: Jay, at: [2, 0], cash: 600}, {name: Rue, at: [0, 0]}]
      moves: [6]
    predict: choice
    choices:
      He is let off: {rules: [trap.let-off]}
      A chase starts, and Jay rolls first: {rules: [trap.engage], next: {who: Jay, asks: move}}
      A chase starts, and the cruiser rolls first: {rules: [trap.engage], next: {asks: chase}}
    play: [2]
    hints: ["60 is more than 50. And the cruiser only moves once the driver's turn is over."]
    rule: trap.engage:engaged
    takeaway: Chased or let off, you get a free roll. The next lesson takes up the chase.
  - title: Nobody home
    text: >-
      A trap needs its cruiser, and this one is away on another job. (There is one other way to
      slip by: whoever starts the game is spared the first trap that they meet.)
    ask: Rue rolls a 6, and tears past the empty trap. What happens?
    scenario:
      players: [{name: Rue, at: [2, 0]}, {name: Jay, at: [0, 0]}]
      cruisers: [{trap: [5, 0], away: true}]
    predict: choice
    choices: *police
    play: [6]
    hints: ["Who is there to see it?"]
    rule: trap.active:empty
    takeaway: An empty trap does nothing. While somebody else is being chased, put your foot down.
  - title: One thing at a time
    text: >-
      Here is a whole move in order. **Roll** and **drive**. Then the **police** roll for any trap
      that you sped past. Last, **play the square**. A free roll won on the way can replace a joke,
      but can't undo an end.
    ask: Jay speeds past and lands at the gas station. Rue rolls a 1, and lets him off. What comes next?
    scenario:
      features: [{at: [7, 0], kind: gas, side: south}]
      players: [{name: Jay, at: [3, 0], cash: 600}, {name: Rue, at: [0, 0]}]
    predict: ending
    play: [4, 1]
    hints: ["Being let off wins a free roll, but he still has to play the gas station."]
    rule: turn.order:free-roll-lost
    takeaway: The square has the last word. Gas ends his turn, and the free roll is lost.
experiment: Change the limit or move the gas station, and try landing on the trap, passing it and leaving it.
