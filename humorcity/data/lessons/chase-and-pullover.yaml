format: 1
board:
  name: Main Street
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [8, 0], [8, 3], [0, 3]]}
  features:
    - {at: [1, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [2, 3], kind: atm, multiplier: 100, side: north}
steps:
  - title: Get ten ahead
    text: >-
      Ann was speeding, and her Shotgun, Bo, is after her in the cruiser. It follows her trail
      square by square. The **gap** is how many pips it needs to draw level. In a chase you
      **stop for nothing**, but you still get jokes. End a move with a gap of **10 or more**, and you are away.
    ask: Get Ann away this turn, with two rolls.
    scenario:
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
    goal: {rules: ["chase.escape:escaped"]}
    solution: [6, exact, 2]
    slips: [joke.miss, joke.challenge:voted-down]
    hints:
      - {text: "The gap is 2, so even a 6 isn't enough.", play: [6], expect: {rules: [chase.escape:not-yet]}}
      - {text: Get the joke right and she rolls again., play: [6, exact], expect: {next: {who: Ann, asks: move}}}
    rule: chase.escape
    takeaway: The cruiser only rolls once your turn is over, so jokes are how you get away. The chase also ends if the cruiser lands on a red X.
  - title: Level is not caught
    text: >-
      This time Ann rolled a 1 and missed her joke, so the cruiser rolls. To catch her it has
      to **pass** her: it must draw level with a pip to spare.
    ask: You are Bo. Set the die so that the cruiser catches Ann.
    scenario:
      players: [{name: Ann, at: [5, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong]
    goal: {rules: ["chase.catch:caught"]}
    solution: [5]
    hints:
      - {text: The gap is 4. A 4 would only bring the cruiser alongside., play: [4], expect: {rules: [chase.catch:level]}}
    rule: chase.catch
    takeaway: Both cars pull over, the driver beside her own square and the cruiser one ahead.
  - title: The fine
    text: >-
      The cop rolls for the fine: **$400, plus $100 a pip**, and keeps it.
    ask: Ann has $1,000, and Bo rolls a 2. What does she have left?
    predict: cash
    of: Ann
    numbers: [200, 400, 600, 800]
    play: [2]
    hints: [The fine is $400 and two times $100.]
    rule: fine.speeding
    takeaway: The two cars stay at the roadside until Ann's next turn. Then the cruiser goes home, and she drives on.
  - title: Short with the police
    text: >-
      This is the **third way to be short**. A store sends you away, and a garage sends you to its own
      ATM. The police want the whole fine in one go, and they will see to it that you get it.
    ask: This time Ann has only $300, and the fine is $600. What happens?
    scenario:
      players: [{name: Ann, at: [5, 0], cash: 300}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong, 5]
    predict: choice
    choices:
      She pays her $300, and is let off the rest: {players: {Ann: {cash: 0, owes: 0}}}
      She pays her $300 now, and owes the rest: {players: {Ann: {cash: 0, owes: 300}}}
      She pays nothing yet, and goes to an ATM next turn: {players: {Ann: {cash: 300, owes: 600}}}
    play: [2]
    hints: [The police don't take instalments.]
    rule: fine.speeding:owed
    takeaway: Next turn the cruiser escorts her to the nearest open ATM. She stays there, withdrawing each turn, until she can pay.
  - title: In front of an empty store
    text: >-
      Ann has been pulled over right in front of a grocery store with nobody in it. Along
      comes Bo in his own car, with plenty of cash and an empty trunk.
    ask: Bo rolls a 2, and lands at the store. What happens?
    scenario:
      features: [{at: [5, 0], kind: grocery, multiplier: 100, side: north}]
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [3, 0], cash: 500}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong, 5, 2]
    predict: choice
    choices:
      He may go in and shop: {next: {asks: visit}}
      He can't get in: {rules: ["pullover.blocks:shut-out"]}
      He is stuck in a jam: {rules: [traffic.jam]}
    play: [2]
    hints: [Cars at the roadside aren't traffic. But look at what they are parked in front of.]
    rule: pullover.blocks
    takeaway: A pullover closes an empty ATM, store or gas station, on either side of the road. The road stays open.
  - title: In front of an occupied store
    text: >-
      The same catch, but now Bo's own car is **inside** the store. A pullover may never shut a
      car in, so both vehicles shift along: one square ahead if that is clear.
    ask: The cruiser rolls a 5 and catches Ann in front of the store. Click where Ann parks.
    scenario:
      features: [{at: [5, 0], kind: grocery, multiplier: 100, side: north}]
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [5, 0], place: inside}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong]
    predict: square
    squares: [[[3, 0], [7, 0]]]
    play: [5]
    hints: ["Move both one square ahead. Is either of them still in front of the store?"]
    rule: pullover.shift:ahead
    takeaway: One square ahead clears the door, so Bo can drive out.
  - title: In front of a garage
    text: >-
      A garage is never blocked, even when it is empty. Remember that the cruiser parks
      **one ahead** of the driver. Try one square ahead first. If that doesn't clear both
      cars, try one behind.
    ask: The cruiser catches Ann one square short of the garage. Click where Ann parks.
    scenario:
      features:
        - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: north}
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong]
    predict: square
    squares: [[[3, 0], [7, 0]]]
    play: [5]
    hints:
      - If Ann stays where she is, the cruiser is in front of the garage.
      - One ahead would put Ann herself in front of it.
    rule: pullover.shift:behind
    takeaway: Staying put blocks the garage with the cruiser, and one ahead blocks it with Ann. So both go one back.
experiment: >-
  Put a second garage or an occupied store next to this one, or leave Ann too little for
  the fine. Then play the catch again.
