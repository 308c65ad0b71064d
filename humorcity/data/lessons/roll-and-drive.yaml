format: 1
board:
  name: A quiet street
  roads:
    - {zone: burbs, path: [[0, 0], [7, 0]]}
  zones:
    burbs: {title: The Burbs, colour: green}
steps:
  - title: On your marks
    text: >-
      To set up, give everyone a car and **$100**, and put a police cruiser beside each speed trap.
      Pick the order at random. The first car stands on **START**, and the rest queue behind. On your
      turn, roll one die and drive **one square for each pip**.
    ask: Ann, in the yellow car, goes first and rolls a 3. Click the square where she stops.
    scenario:
      board:
        name: The road into town
        zones:
          burbs: {title: The Burbs, colour: green}
        roads:
          - {kind: entry, path: [[0, 0], [3, 0]]}
          - {zone: burbs, path: [[3, 0], [7, 0]]}
        features: [{at: [2, 0], kind: start}]
      players: [Ann, Bo, Cy]
    predict: square
    squares: [[[3, 0], [7, 0]]]
    play: [3]
    hints: [Don't count the square she starts on. The next one is her first pip.]
    rule: move.speed
    takeaway: You always drive the whole roll, and the square you start on doesn't count.
  - title: Seven pins, then the cottages
    text: >-
      You are off to a party. Collect **seven pins** in town (five friends, groceries and beverages),
      then take the highway. **First to the cottages wins.** To stop for a friend, your roll must run
      out right beside them. Here you may choose your roll, which the real table won't allow.
    ask: Set the die so that Ann lands beside the friend, then pick them up.
    scenario:
      features: [{at: [5, 0], kind: friend, colour: green, side: north}]
      players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]
    goal: {players: {Ann: {friends: [green]}}}
    solution: [4, pick-up]
    slips: [stop.decline]
    hints: [Count the squares from Ann to the one that the friend points at.]
    rule: stop.offer:offered
    takeaway: One pin down, six to go. Roll too high and you sail straight past.
  - title: The die is your speed too
    text: >-
      Each pip is also **10 mph**. One roll tells you both how far you go and how fast,
      so you can't go a long way slowly.
    ask: Ann rolls a 5. How fast is she going?
    scenario:
      players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]
    predict: speed
    play: [5]
    hints: [One pip is 10 mph.]
    rule: move.speed
    takeaway: Five squares means 50 mph. Police and junctions both care about that.
  - title: Far, but not too fast
    text: >-
      A police cruiser is waiting beside the blue square, and its sign shows the limit.
      Driving **at** the limit is fine. Anything above it is speeding.
    ask: Drive Ann past the cruiser, as far as she can go without speeding.
    scenario:
      features:
        - {at: [3, 0], kind: speed-trap, limit: 40, side: north}
        - {at: [6, 0], kind: atm, multiplier: 100, side: north}
      players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]
    goal: {rules: ["trap.speeding:within-limit"], players: {Ann: {at: [5, 0]}}}
    solution: [4]
    slips: [trap.speeding:speeding]
    hints:
      - {text: "The sign says 40, so a 5 would be speeding.", play: [5], expect: {rules: [trap.speeding:speeding]}}
    rule: move.speed
    takeaway: A 4 is four squares and 40 mph. A 5 would have gone further, and been speeding.
  - title: Slowed down
    text: >-
      Some hazards take pips off your next roll. Ann has been **slowed by 2**. What comes off
      lowers her distance and her speed together.
    ask: Ann rolls a 6 past the same cruiser. Is she speeding?
    scenario:
      features:
        - {at: [3, 0], kind: speed-trap, limit: 40, side: north}
        - {at: [6, 0], kind: atm, multiplier: 100, side: north}
      players: [{name: Ann, at: [1, 0], slowed: 2}, {name: Bo, at: [0, 0]}]
    predict: choice
    choices:
      Speeding: {rules: ["trap.speeding:speeding"]}
      Not speeding: {rules: ["trap.speeding:within-limit"]}
    play: [6]
    hints: ["Take the 2 off first. How many pips are left, and what speed is that?"]
    rule: move.slowed:slowed
    takeaway: Take the slow-down off first. What is left is both your distance and your speed.
experiment: Move Ann, change the speed limit or take her slow-down away, then roll again.
