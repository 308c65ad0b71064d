format: 2
board:
  name: Bumpy Bend
  zones:
    slums: {title: The Slums, colour: red}
  roads:
    - {zone: slums, path: [[0, 0], [8, 0], [8, 3], [3, 3]]}
  features:
    - {at: [3, 0], kind: pothole}
    - {at: [1, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: south}
    - {at: [5, 3], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: north}
steps:
  - title: BANG!
    text: >-
      Land on a **pothole**, and roll one die. On the open road, a **BANG** takes {bang_slow_down} off your next
      roll, and you get a joke as usual.
    ask: Nia rolls a BANG, gets her joke right, then rolls a 4. Click where she stops.
    scenario:
      players: [{name: Nia, at: [2, 0]}, {name: Fox, at: [0, 0]}]
      moves: [1]
    predict: square
    squares: [[[4, 0], [8, 0]]]
    play: [3, exact, 4]
    table: pothole.bang
    hints: [Take 1 off the 4 before she sets off.]
    because: a BANG takes {bang_slow_down} off your next roll
    rule: pothole.bang:slowed
    takeaway: Her 4 counts as a 3, for both distance and speed.
    relies-on: [bang-slow-down]
    under:
      bang:
        text: Land on a **pothole**, and roll one die. On the open road, a **BANG** takes {bang_slow_down} off your next roll, and ends your turn.
        ask: Nia rolls a BANG. Next turn she rolls a 4. Click where she stops.
        play: [3, 1, wrong, 4]
        scenario: {players: [{name: Nia, at: [2, 0]}, {name: Fox, at: [7, 3], heading: west}], moves: [1]}
  - title: A pothole at the door
    text: >-
      Some potholes lie in front of a store, an ATM or a friend. Roll for the **pothole first**.
      Miss it, and you stop as usual.
    ask: Fox lands at the store, rolls a BANG and parks. When does he shop?
    scenario:
      features: [{at: [3, 0], kind: grocery, multiplier: 50, side: north}]
      players: [{name: Fox, at: [0, 0], cash: 400}, {name: Nia, at: [6, 0]}]
      moves: [3]
    predict: choice
    choices:
      Straight away: {next: {who: Fox, asks: price}}
      After a joke: {next: {who: Fox, asks: joke}}
      On his next turn: {next: {who: Nia}, players: {Fox: {place: inside}}}
    play: [4, park]
    hints: [A BANG has to cost him something.]
    guess: true
    rule: pothole.bang:parked
    takeaway: If you stop after a BANG, it ends your turn instead of slowing you. Pass up the stop, and you get a free roll.
    under:
      bang-decline: {takeaway: "If you stop after a BANG, it ends your turn instead of slowing you."}
  - title: A broken axle
    text: >-
      A {pothole[axle]} **breaks an axle**, and ends your turn. You go to the nearest garage with a
      **free bay**, counting by road in either direction. With none free, wait at the roadside. These
      garages have one bay each.
    ask: Fox is in Rex's Garage, and Nia rolls a {play[0]}. Click the square in front of where she ends up.
    scenario:
      players: [{name: Nia, at: [2, 0]}, {name: Fox, at: [1, 0], place: inside}]
      moves: [1]
    predict: square
    squares: [[[1, 0]], [[3, 0]], [[5, 3]]]
    play: [6]
    hints: ["Rex's is nearer, but has it any room?"]
    because: the nearest garage with a free bay
    rule: garage.nearest
    takeaway: Rex's is full, so it is Greasy Joe's.
  - title: Mind the bottles
    text: If you break an axle with **beverages** aboard, roll again. On {bottles[lost]} they smash, and you lose that pin.
    ask: Nia has broken an axle, and rolls a {play[0]} for her bottles. What happens?
    scenario:
      players: [{name: Nia, at: [2, 0], groceries: true, beverages: true}, {name: Fox, at: [0, 0]}]
      moves: [1, 6]
    predict: choice
    choices:
      She keeps both her pins: {players: {Nia: {groceries: true, beverages: true}}}
      She loses her beverages: {players: {Nia: {groceries: true, beverages: false}}}
      She loses her groceries too: {players: {Nia: {groceries: false}}}
    play: [2]
    hints: [Only bottles can smash.]
    because: "they smash, and you lose that pin"
    rule: garage.bottles:lost
    takeaway: She will have to buy them again.
recap:
  - text: "A BANG takes {bang_slow_down} off your next roll. If you stop for a store, an ATM or a friend, it ends your turn instead. Pass up the stop for a free roll."
    under:
      bang-decline: "A BANG takes {bang_slow_down} off your next roll. If you stop for a store, an ATM or a friend, it ends your turn instead."
  - "A broken axle sends you to the nearest free bay. With none free, wait at the roadside."
  - "If you break an axle with beverages aboard, roll again: {bottles[lost]} smashes them."
experiment: Give Nia beverages, or add a third car to fill both garages. Then break the axle again.
