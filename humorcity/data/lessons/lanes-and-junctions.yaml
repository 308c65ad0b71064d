format: 1
board:
  name: Giggle Cross
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 2], [7, 2]]}
    - {zone: plaza, path: [[3, 0], [3, 4]]}
steps:
  - title: Pick your way
    text: >-
      Keep to the **right lane**, and never reverse. You roll first and choose your route as you
      go, one junction at a time. Going round a corner costs nothing extra.
    ask: Drive Tess to the wallet with one roll.
    scenario:
      features: [{at: [3, 0], kind: wallet, multiplier: 100}]
      players: [{name: Tess, at: [0, 2]}, {name: Omar, at: [7, 2], heading: west}]
    goal: {next: {asks: wallet}}
    solution: [5, north]
    hints:
      - {text: "It is three squares to the junction, and two more from there.", play: [3], expect: {players: {Tess: {at: [3, 2]}}}}
    rule: move.lane:chosen
    takeaway: Roll, then steer. At a junction you can pick whichever road suits your roll.
  - title: One way only
    text: White arrows on the road mark a **one-way street**. You can never drive against them.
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
    rule: move.lane:one-way
    takeaway: The first side street only leads out, so Omar has to go in by the second.
  - title: Too fast to turn
    text: >-
      Some junctions are marked **40**. You may turn there only at 40 mph or less. Any faster,
      and you go straight on. Remember that your roll is your speed.
    ask: Tess wants that wallet, and rolls a 5. Click where she stops.
    scenario:
      features: [{at: [3, 2], kind: forty}, {at: [3, 0], kind: wallet, multiplier: 100}]
      players: [{name: Tess, at: [0, 2]}, {name: Omar, at: [7, 2], heading: west}]
    predict: square
    squares: [[[3, 0]], [[3, 2], [6, 2]], [[3, 4]]]
    play: [5]
    hints: ["A 5 is 50 mph for the whole move, junction and all."]
    rule: move.forty:too-fast
    takeaway: At 50 mph she can't turn, left or right. The roll that reaches the wallet is too fast to get there.
  - title: Take it in two
    text: >-
      So how does she get there? Two slow rolls will do what one fast roll can't. And if your
      move **starts on the junction**, you may turn at any speed.
    ask: Get Tess to the wallet this turn, with two rolls.
    scenario:
      features: [{at: [3, 2], kind: forty}, {at: [3, 0], kind: wallet, multiplier: 100}]
      players: [{name: Tess, at: [0, 2]}, {name: Omar, at: [7, 2], heading: west}]
    goal: {next: {who: Tess, asks: wallet}}
    solution: [4, north, exact, 1]
    slips: [move.forty:too-fast, joke.miss, joke.challenge:voted-down]
    hints:
      - {text: "A 4 is slow enough to turn. Then a joke earns the second roll.", play: [4, north], expect: {next: {asks: joke}}}
    rule: move.lane:chosen
    takeaway: With a 4 or less you can turn at a 40. Jokes let you cover the ground in small, slow pieces.
  - title: At a T
    text: The 40 rule sends a fast car straight on. But here there **is** no straight on.
    ask: Omar rolls a 6, and reaches the junction at 60 mph. What happens?
    scenario:
      board:
        name: A T-junction
        zones:
          acres: {title: Richie Pig Acres, colour: purple}
        roads:
          - {zone: acres, path: [[0, 2], [6, 2]]}
          - {zone: acres, path: [[6, 0], [6, 4]]}
      features: [{at: [6, 2], kind: forty}]
      players: [{name: Omar, at: [2, 2]}, {name: Tess, at: [0, 2]}]
    predict: choice
    choices:
      He may turn either way: {next: {asks: direction, options: [north, south]}}
      He must turn right: {players: {Omar: {at: [6, 4]}}}
      He must stop at the junction: {next: {asks: joke}, players: {Omar: {at: [6, 2]}}}
    play: [6]
    hints: [He has to drive the whole roll somewhere.]
    rule: move.forty:no-way-on
    takeaway: With no way straight on, you may turn at any speed.
  - title: Turning round
    text: >-
      Gone too far? You can turn round only on a square with a **U-turn** sign, or at a dead end.
      The U-turn itself uses none of your roll.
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
    hints:
      - {text: "It is two squares to the sign. Then count back from the sign to the wallet.", play: [2], expect: {players: {Tess: {at: [5, 0]}}}}
    rule: move.u-turn:u-turn
    takeaway: Two squares out and three back. The turn itself is free.
experiment: Move the U-turn sign or take it away, and see which rolls still reach the wallet.
