format: 2
title: A plain square ends the turn
board: boards/strip.yaml
rulings: {plain-square: end}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect:
  next: {who: Bo, asks: move}
  rules: [turn.plain:end]
---
format: 2
title: A second joke is one too many
board: boards/strip.yaml
rulings: {jokes-per-turn: 1}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, exact, 2]
expect:
  next: {who: Bo, asks: move}
  rules: [turn.plain:joke-limit]
---
format: 2
title: A driver is offered a stop with pips to spare
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: atm, multiplier: 100}
rulings: {stop-short: true}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [5]
expect:
  next: {who: Ann, asks: stop-short}
  players: {Ann: {at: [2, 0]}}
---
format: 2
title: A store whose pin is aboard is a plain square
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: grocery, multiplier: 50}
rulings: {unusable-stop: joke}
players:
  - {name: Ann, at: [0, 0], groceries: true}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect:
  next: {who: Ann, asks: joke}
  rules: [stop.unusable:aboard, stop.unusable:plain]
---
format: 2
title: A right turn at 60 mph
board: boards/junctions.yaml
rulings: {forty-rule: left-only}
players:
  - {name: Ann, at: [5, 6]}
  - {name: Bo, at: [0, 6]}
moves: [6]
expect:
  next: {who: Ann, asks: direction, options: [east, south]}
---
format: 2
title: A full square earns the U-turn too
board: boards/strip.yaml
rulings: {jam-u-turn: any-jam}
players:
  - {name: Ann, at: [8, 0]}
  - {name: Bo, at: [10, 0]}
  - {name: Cy, at: [10, 0]}
moves: [4, 5, wrong, 6, wrong, 2]
expect:
  next: {who: Ann, asks: direction, options: [east, west]}
  rules: [traffic.full, traffic.pairs:may-u-turn]
---
format: 2
title: A BANG on the open road ends the turn
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: pothole}
rulings: {bang: end}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, 3]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {slowed: 1}}
  rules: [pothole.bang:slowed-end]
---
format: 2
title: No joke for a pursued driver
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {chase-jokes: false}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1]
expect:
  next: {who: Bo, asks: chase}
  rules: [chase.no-stops:no-joke]
---
format: 2
title: Five ahead is away
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {escape-gap: 5}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [3]
expect:
  players: {Ann: {pursued: false}}
  cruisers: [{place: bay}]
---
format: 2
title: Drawing level is a catch
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {catch: draw-level}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 3]
expect:
  next: {who: Bo, asks: fine}
  rules: [chase.catch:caught-level]
---
format: 2
title: A cruiser drives through a pair
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {cruisers-obey-traffic: false}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [9, 0]}
  - {name: Cy, at: [9, 0]}
cruisers:
  - {trap: [3, 0], at: [7, 0], chasing: Ann}
moves: [2, wrong, 3]
expect:
  cruisers: [{at: [10, 0], place: road}]
---
format: 2
title: The cruiser parks behind
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {cruiser-parks: behind}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [11, 0], place: roadside}}
  cruisers: [{at: [10, 0], place: roadside}]
---
format: 2
title: A store on the far side stays open
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: grocery, multiplier: 50, side: north}
rulings: {blocks: near-side}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [11, 0], place: roadside}}
  blocked: []
---
format: 2
title: Short of the fine, and straight to the ATM
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {escort: at-once}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [33, 0], place: inside, owes: 600, cash: 100}}
  cruisers: [{at: [33, 0], place: inside}]
---
format: 2
title: The red X takes one cruiser of two
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: speed-trap, limit: 30}
  - {at: [10, 0], kind: red-x}
rulings: {red-x: that-cruiser}
players:
  - {name: Ann, at: [12, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
  - {trap: [5, 0], at: [7, 0], chasing: Ann}
moves: [1, wrong, 2]
expect:
  next: {who: Bo, asks: chase}
  players: {Ann: {pursued: true}}
  cruisers: [{place: bay}, {chasing: Ann}]
  rules: [chase.red-x:that-cruiser]
---
format: 2
title: A pursued driver drives over the wallet
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: wallet, multiplier: 100}
rulings: {pursued-wallet: false}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1]
expect:
  next: {who: Ann, asks: joke}
---
format: 2
title: The sight of town is a cure
board: boards/highway.yaml
features:
  - {at: [12, 0], kind: sickness}
rulings: {sick-at-city: cured}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [2, 5, 8]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [9, 0], heading: east, sick: false}}
  rules: [sick.turn-back:cured-at-city]
---
format: 2
title: A move that starts on the curve has no roll
board: boards/highway.yaml
rulings: {curve-start: exempt}
features: [{at: [26, 0], kind: curve}, {at: [27, 0], kind: curve}, {at: [28, 0], kind: curve}]
players:
  - {name: Ann, at: [20, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0]}
moves: [6, exact, 12]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {at: [38, 0]}}
---
format: 2
title: A second cruiser gives a pass on the pothole too
board: boards/strip.yaml
rulings: {second-cop-pothole: passed}
features:
  - {at: [5, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: speed-trap, limit: 30}
  - {at: [14, 0], kind: pothole}
players: [{name: Ann, at: [10, 0]}, {name: Bo, at: [28, 0]}, {name: Cy, at: [30, 0]}]
cruisers: [{trap: [5, 0], at: [9, 0], chasing: Ann}]
moves: [4, 3]
expect:
  next: {who: Ann, asks: move}
  rules: [trap.engage:pothole]
---
format: 2
title: Declining the ATM after a BANG calls for a joke
board: boards/strip.yaml
rulings: {bang-decline: as-bang}
features: [{at: [5, 0], kind: pothole}, {at: [5, 0], kind: atm, multiplier: 100}]
players: [{name: Ann, at: [2, 0]}, {name: Bo, at: [28, 0]}]
moves: [3, 4, decline]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {slowed: 1}}
---
format: 2
title: An empty garage moves nobody
board: boards/strip.yaml
rulings: {garage-shift: occupied}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [10, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [9, 0], cash: 1000}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [7, 0], chasing: Ann}]
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [10, 0], place: roadside, cash: 400}}
  blocked: []
---
format: 2
title: With one ahead and one behind in the way, both stay put
board: boards/strip.yaml
rulings: {shift-further: false}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [9, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [11, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [9, 0], cash: 1000}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [7, 0], chasing: Ann}]
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [10, 0], place: roadside}}
  rules: [pullover.shift:no-clear-place]
---
format: 2
title: A shift passes over a checkpoint
board: boards/strip.yaml
rulings: {shift-onto-checkpoint: false}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [10, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [11, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [9, 0], cash: 1000}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [7, 0], chasing: Ann}]
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [12, 0], place: roadside}}
---
format: 2
title: The cruiser goes once it is paid, and the store opens
board: boards/strip.yaml
rulings: {cruiser-leaves: when-paid}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [9, 0], cash: 1000}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [7, 0], chasing: Ann}]
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [10, 0], place: roadside, cash: 400}}
  cruisers: [{place: bay}]
  blocked: []
