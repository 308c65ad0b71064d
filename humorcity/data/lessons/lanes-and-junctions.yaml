format: 2
board:
  name: Giggle Cross
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 2], [7, 2]]}
    - {zone: plaza, path: [[3, 0], [3, 4]]}
steps:
  - title: One way only
    text: >-
      Keep right, and never reverse. Roll first, then choose your way. White arrows mark a **one-way
      street**: never drive against them.
    ask: Omar rolls a 6, and takes the first side street that he is allowed to. Click where he stops.
    scenario:
      board:
        name: A one-way loop
        zones:
          slums: {title: The Slums, colour: red}
        roads:
          - {zone: slums, path: [[0, 2], [7, 2]]}
          - {zone: slums, path: [[5, 2], [5, 0], [2, 0], [2, 2]], one_way: true}
      players: [{name: Omar, at: [1, 2]}, {name: Tess, at: [0, 2]}]
    predict: square
    squares: [[[3, 0], [5, 0], [5, 1]], [[7, 2]]]
    play: [6, north]
    hints: ["Look at the arrows in the first side street. Which way do they point?"]
    because: never drive against them
    rule: move.lane:one-way
    takeaway: The first side street only leads out.
  - title: Too fast to turn
    text: >-
      At a junction marked **{turning_limit}**, a car that is driving through may turn only at {turning_limit} mph or less.
    ask: Tess wants that wallet, and rolls a 5. Click where she stops.
    scenario:
      features: [{at: [3, 2], kind: forty}, {at: [3, 0], kind: wallet, multiplier: 100}]
      players: [{name: Tess, at: [0, 2]}, {name: Omar, at: [7, 2], heading: west}]
    predict: square
    squares: [[[3, 0]], [[3, 2], [6, 2]], [[3, 4]]]
    play: [5]
    hints: ["A 5 is 50 mph for the whole move, junction and all."]
    because: a car that is driving through may turn
    rule: move.forty:too-fast
    takeaway: At 50 mph she must go straight on.
    under:
      forty-rule:
        text: At a junction marked **{turning_limit}**, a car that is driving through may turn **left** only at {turning_limit} mph or less.
        ask: Tess rolls a 5. She will take the wallet if she can, and go straight on if not. Click where she stops.
        play: [5, east]
        takeaway: At 50 mph she can't turn left.
  - title: Take it in two
    text: >-
      Any speed will do if your move **starts on the junction**, or if it is a **T**, with no way
      straight on.
    ask: Get Tess to the wallet this turn, with two rolls.
    scenario:
      features: [{at: [3, 2], kind: forty}, {at: [3, 0], kind: wallet, multiplier: 100}]
      players: [{name: Tess, at: [0, 2]}, {name: Omar, at: [7, 2], heading: west}]
    goal: {next: {who: Tess, asks: wallet}}
    solution: [4, north, exact, 1]
    slips: [move.forty:too-fast, joke.miss, joke.challenge:voted-down]
    hints:
      - {text: "A 4 is slow enough to turn. Then a joke earns the second roll.", play: [4, north], expect: {next: {asks: joke}}}
    because: ["Roll first, then choose your way", "only at {turning_limit} mph or less"]
    rule: move.lane:chosen
    takeaway: Two small rolls do what one big one can't.
    under:
      plain-square:
        scenario:
          features: [{at: [2, 2], kind: friend, colour: blue}, {at: [3, 2], kind: forty}, {at: [3, 0], kind: wallet, multiplier: 100}]
          players: [{name: Tess, at: [0, 2]}, {name: Omar, at: [7, 2], heading: west}]
        solution: [2, pick-up, 3, north]
        slips: [move.forty:too-fast]
        hints:
          - {text: Picking up the friend earns a free roll., play: [2, pick-up], expect: {next: {who: Tess, asks: move}}}
  - title: Turning round
    text: >-
      You can turn round only at a **U-turn** sign or a dead end. It uses none of your roll.
    ask: Tess has overshot the wallet. Get her back to it with one roll.
    scenario:
      board:
        name: Second Thoughts Street
        zones:
          burbs: {title: The Burbs, colour: green}
        roads:
          - {zone: burbs, path: [[0, 0], [8, 0]]}
      features: [{at: [2, 0], kind: wallet, multiplier: 100}, {at: [5, 0], kind: u-turn}]
      players: [{name: Tess, at: [3, 0]}, {name: Omar, at: [0, 0]}]
    goal: {next: {asks: wallet}}
    solution: [5, west]
    astray: move.u-turn:u-turn
    hints:
      - {text: "It is two squares to the sign. Then count back from the sign to the wallet.", play: [2], expect: {players: {Tess: {at: [5, 0]}}}}
    because: ["You can turn round only at a U-turn sign", "It uses none of your roll"]
    rule: move.u-turn:u-turn
    takeaway: Two squares out and three back.
recap:
  - "Choose your route after you roll. Never reverse, or drive against the arrows."
  - text: "Above {turning_limit} mph you can't turn at a marked junction, unless you start there or it is a T."
    under:
      forty-rule: "Above {turning_limit} mph you can't turn left at a marked junction, unless you start there or it is a T."
  - "Turn round only at a U-turn sign or a dead end."
experiment: Move the U-turn sign or take it away, and see which rolls still reach the wallet.
