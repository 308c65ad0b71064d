format: 2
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
      **stop for nothing**, but you still get jokes. End a move with a gap of **{escape_gap} or more**, and you are away.
    ask: Get Ann away this turn, with two rolls.
    scenario:
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
    goal: {rules: ["chase.escape:escaped"]}
    solution: [6, exact, 2]
    slips: [joke.miss, joke.challenge:voted-down]
    astray: chase.escape:not-yet
    hints:
      - {text: "The gap is 2, so even a 6 isn't enough.", play: [6], expect: {rules: [chase.escape:not-yet]}}
      - {text: Get the joke right and she rolls again., play: [6, exact], expect: {next: {who: Ann, asks: move}}}
    because: End a move with a gap of {escape_gap} or more, and you are away
    rule: chase.escape
    takeaway: She got her joke, so the cruiser never had a roll.
    under:
      plain-square: &one-roll
        text: >-
          Ann was speeding, and her Shotgun, Bo, is after her in the cruiser. It follows her trail
          square by square. The **gap** is how many pips it needs to draw level. In a chase you
          **stop for nothing**. End a move with a gap of **{escape_gap} or more**, and you are away.
        ask: Get Ann away with one roll.
        scenario:
          players: [{name: Ann, at: [7, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
          cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
        solution: [6]
        slips: []
        hints: [The gap is 5 now.]
        takeaway: She is away before the cruiser has had a roll.
      chase-jokes: *one-roll
      escape-gap: {<<: *one-roll, title: Get clear}
  - title: A pothole in a chase
    text: >-
      A pothole still counts while you are chased, but it **can't break your axle**. It has a table of
      its own, and a BANG both slows you and **ends your turn**.
    ask: Ann lands on one, and rolls a {play[0]}. What happens?
    scenario:
      features:
        - {at: [6, 0], kind: pothole}
        - {at: [6, 3], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: north}
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [2]
    table: chase.pothole
    predict: choice
    choices:
      She goes to the garage: {rules: [pothole.axle]}
      She is slowed, but her turn goes on: {next: {who: Ann}}
      She is slowed, and her turn is over: {next: {asks: chase}}
    play: [6]
    hints: [Find her roll in the table.]
    because: a BANG both slows you and ends your turn
    rule: chase.pothole:bang
    takeaway: "{chase_bang_slow_down} comes off her next roll, and now the cruiser moves."
  - title: Level is not caught
    text: >-
      The cruiser rolls once your turn is over. This time Ann's has ended early. To catch her, it has to
      **pass** her. The fine is {speeding_fine:$} plus {speeding_fine_per_pip:$} a pip on one die, and
      the cop keeps it.
    ask: You are Bo. Set the die so that the cruiser catches Ann.
    scenario:
      players: [{name: Ann, at: [5, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong]
    goal: {rules: ["chase.catch:caught"]}
    solution: [5]
    slips: [chase.catch:level, chase.follow:follows]
    hints:
      - {text: The gap is 4. A 4 would only bring the cruiser alongside., play: [4], expect: {rules: [chase.catch:level]}}
    because: To catch her, it has to
    rule: chase.catch
    takeaway: It draws level with a pip to spare, and both cars pull over.
    under:
      catch:
        title: Level is caught
        text: >-
          The cruiser rolls once your turn is over. This time Ann's has ended early. To catch her, it has to **reach**
          her square. The fine is {speeding_fine:$} plus {speeding_fine_per_pip:$} a pip on one die, and the cop keeps it.
        goal: {players: {Ann: {place: roadside}}}
        solution: [4]
        slips: [chase.follow:follows]
        hints: [The gap is 4.]
        takeaway: It reaches her, and both cars pull over.
  - title: In front of an empty store
    text: >-
      Once caught, you park beside your square, with the cruiser **one {cruiser_parks}**, until your next
      turn. Ann has paid her fine, right in front of an empty store. Along comes Bo in his own car.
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
    guess: true
    rule: pullover.blocks
    takeaway: A pullover closes an empty business, though the road stays open.
    relies-on: [cruiser-leaves]
  - title: In front of an occupied store
    text: >-
      The same catch, but now Bo's own car is **inside** the store. A pullover may never shut a car in,
      so both move **one square ahead**, if that clears the door.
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
    because: ["with the cruiser one {cruiser_parks}", "both move one square ahead"]
    rule: pullover.shift:ahead
    takeaway: Both vehicles move one square ahead, which clears the door.
    relies-on: [cruiser-parks]
  - title: In front of a garage
    text: >-
      A garage is never blocked, even when it is empty. Try moving both cars one square ahead. If
      that doesn't clear it, try one behind.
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
    because: ["A garage is never blocked", "If that doesn't clear it, try one behind"]
    rule: pullover.shift:behind
    takeaway: Staying put blocks the garage with the cruiser, and one ahead blocks it with Ann. So both go one back.
    relies-on: [cruiser-parks]
recap:
  - text: "Chased, you stop for nothing but still get jokes. End a move {escape_gap} ahead, and you are away."
    under:
      plain-square: "Chased, you stop for nothing. End a move {escape_gap} ahead, and you are away."
      chase-jokes: "Chased, you stop for nothing. End a move {escape_gap} ahead, and you are away."
  - text: "A cruiser catches you by passing you. The fine is {speeding_fine:$} plus {speeding_fine_per_pip:$} a pip, and the cop keeps it."
    under:
      catch: "A cruiser catches you by reaching your square. The fine is {speeding_fine:$} plus {speeding_fine_per_pip:$} a pip, and the cop keeps it."
  - text: "A pullover closes an empty business, but not the road. For a garage or an occupied one, it moves one ahead, or else one back."
    relies-on: [blocks, garage-shift]
experiment: >-
  Put a second garage or an occupied store next to this one, or leave Ann too little for
  the fine. Then play the catch again.
