format: 2
title: 'A new game: the first car is spared its first trap, and the second is not'
board:
  roads: [{path: [[0, 0], [11, 0]], kind: entry}, {path: [[11, 0], [30, 0]]}]
features:
  - {at: [10, 0], kind: start}
  - {at: [13, 0], kind: speed-trap, limit: 30}
  - {at: [28, 0], kind: atm, multiplier: 100}
players:
  - Ann
  - Bo
moves: [6, wrong, 6]
expect:
  next: {who: Ann, asks: engage}
  players: {Ann: {at: [16, 0], pursued: false}, Bo: {at: [15, 0]}}
  rules: [table.start:lined-up, table.starter-exempt]
---
format: 2
title: The exemption is used up by a slow pass
board:
  roads: [{path: [[0, 0], [11, 0]], kind: entry}, {path: [[11, 0], [30, 0]]}]
features:
  - {at: [10, 0], kind: start}
  - {at: [12, 0], kind: speed-trap, limit: 30}
  - {at: [15, 0], kind: speed-trap, limit: 30}
  - {at: [28, 0], kind: atm, multiplier: 100}
players:
  - Ann
  - Bo
moves: [3, exact, 6]
expect:
  next: {who: Bo, asks: engage}
  rules: [table.starter-exempt]
---
format: 2
title: A funny answer earns a roll, and a late one does not
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [1, funny, accept, 1, late]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [2, 0]}}
  rules: [joke.hit:funny, joke.miss:late]
---
format: 2
title: A dead end turns the car round at no cost
board: boards/strip.yaml
players:
  - {name: Ann, at: [2, 0], heading: west}
  - {name: Bo, at: [25, 0]}
moves: [5]
expect:
  players: {Ann: {at: [3, 0], heading: east}}
  rules: [move.u-turn:dead-end]
---
format: 2
title: Giving up three pips to stop at an ATM
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: atm, multiplier: 100}
rulings: {stop-short: true}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [5, stop, 2]
expect:
  next: {who: Ann, asks: stay}
  players: {Ann: {at: [2, 0], place: inside, cash: 300}}
  rules: [stop.offer:short]
---
format: 2
title: The seventh pin loads the car
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: friend, colour: purple}
players:
  - {name: Ann, at: [0, 0], friends: [red, orange, green, blue], groceries: true, beverages: true}
  - {name: Bo, at: [25, 0]}
moves: [2, pick-up]
expect:
  next: {who: Ann, asks: move}
  rules: [table.goal:loaded]
---
format: 2
title: The last car home ends the game
board: boards/highway.yaml
players:
  - {name: Ann, at: [56, 0]}
  - {name: Bo, at: [55, 0]}
moves: [12, 4]
expect:
  next: null
  arrived: [Ann, Bo]
  rules: [table.finish:arrives, table.finish:game-over]
---
format: 2
title: Not texting is a free roll
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [3, 1]
expect:
  next: {who: Ann, asks: move}
  rules: [texting.clear:not-texting]
---
format: 2
title: Engaged in a jam, the driver still rolls first
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [6, 0]}
  - {name: Cy, at: [6, 0]}
moves: [6, 4]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {at: [5, 0], pursued: true}}
  rules: [trap.engage:after-jam]
---
format: 2
title: Let off in a jam, the turn is over
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [6, 0]}
  - {name: Cy, at: [6, 0]}
moves: [6, 1]
expect:
  next: {who: Bo, asks: move}
  rules: [turn.order:free-roll-lost]
---
format: 2
title: 'Jammed on the checkpoint: no speeding and no texting check'
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [4, 0]}
  - {name: Cy, at: [4, 0]}
moves: [6]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [3, 0], pursued: false, cash: 100}}
---
format: 2
title: Escaping onto the checkpoint of the cruiser that gives up
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [5, 0], heading: west}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [13, 0], chasing: Ann}
moves: [2]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {pursued: false}}
  rules: [trap.active:just-back]
---
format: 2
title: Pursued, a smooth pothole calls for a joke
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: pothole}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, 3]
expect:
  next: {who: Ann, asks: joke}
  rules: [chase.pothole:smooth]
---
format: 2
title: There is no roll for a fourth cruiser
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [4, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: speed-trap, limit: 30}
  - {at: [13, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [12, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [11, 0], chasing: Ann}
  - {trap: [4, 0], at: [10, 0], chasing: Ann}
  - {trap: [5, 0], at: [9, 0], chasing: Ann}
moves: [4]
expect:
  next: {who: Ann, asks: joke}
  cruisers: [{chasing: Ann}, {chasing: Ann}, {chasing: Ann}, {chasing: null}]
  rules: [chase.join:full]
---
format: 2
title: 'Two traps in one move: the second goes to the next cop'
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [27, 0]}
moves: [5, 3]
expect:
  next: {who: Bo, asks: engage}
---
format: 2
title: 'Two traps in one move: after a let-off the Shotgun rolls again'
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [27, 0]}
moves: [5, 1]
expect:
  next: {who: Cy, asks: engage}
---
format: 2
title: A cruiser that is level blocks the next one
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [12, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [11, 0], chasing: Ann}
  - {trap: [5, 0], at: [10, 0], chasing: Ann}
moves: [1, wrong, 2, 6]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {pursued: true}}
  cruisers: [{at: [13, 0]}, {at: [12, 0]}]
  rules: [traffic.jam:cruiser]
---
format: 2
title: Meeting the cruiser after a U-turn is no catch
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: u-turn}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [3, west, wrong, 2]
expect:
  players: {Ann: {at: [9, 0], pursued: true}}
  cruisers: [{at: [10, 0]}]
---
format: 2
title: Under plain-square end, the road in is not town
board: {roads: [{path: [[0, 0], [6, 0]], kind: entry}, {path: [[6, 0], [12, 0]]}]}
rulings: {plain-square: end}
players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]
moves: [2, exact, 3]
expect: {next: {who: Bo, asks: move}, players: {Ann: {at: [6, 0]}}}
---
title: Engaged under plain-square end, the driver still rolls first
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
rulings: {plain-square: end}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [25, 0]}
moves: [4, 3]
expect:
  next: {who: Ann, asks: move}
---
format: 2
title: A wipe-out ends the chase
board: boards/highway.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [20, 0], kind: curve}
players:
  - {name: Ann, at: [18, 0]}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [3, 0], at: [16, 0], chasing: Ann}
moves: [7, 6, 1]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [8, 4], place: inside, pursued: false}}
  cruisers: [{place: bay}]
  rules: [chase.escape:called-off]
---
format: 2
title: A pursued car skids, and is caught at the roadside
board: boards/highway.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [20, 0], kind: curve}
players:
  - {name: Ann, at: [18, 0], cash: 900}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [3, 0], at: [16, 0], chasing: Ann}
moves: [7, 4, 5, 1]
expect:
  players: {Ann: {at: [20, 0], place: roadside, cash: 400}}
  cruisers: [{at: [21, 0], place: roadside}]
---
format: 2
title: Off the roadside, the first pip adds nothing to the gap
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [12, 0], place: roadside}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [6]
expect:
  players: {Ann: {at: [17, 0], pursued: true}}
---
format: 2
title: 'Engaged and then a skid: the cruiser rolls next'
board: boards/highway.yaml
features:
  - {at: [16, 0], kind: speed-trap, limit: 30}
  - {at: [20, 0], kind: curve}
players:
  - {name: Ann, at: [14, 0]}
  - {name: Bo, at: [0, 0]}
moves: [9, 4, 3]
expect:
  next: {who: Bo, asks: chase}
  players: {Ann: {at: [20, 0], place: roadside, pursued: true}}
---
format: 2
title: 'A pullover at a corner: the cruiser parks round it'
board: boards/ring.yaml
players:
  - {name: Ann, at: [8, 0]}
  - {name: Bo, at: [0, 5], heading: north}
cruisers:
  - {trap: [1, 0], at: [6, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [9, 0], place: roadside}}
  cruisers: [{at: [9, 1], place: roadside}]
---
format: 2
title: 'A pullover at a T: the cruiser parks to the right'
board: boards/junctions.yaml
features:
  - {at: [3, 6], kind: speed-trap, limit: 30}
  - {at: [5, 6], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [19, 6]}
  - {name: Bo, at: [0, 6]}
cruisers:
  - {trap: [3, 6], at: [17, 6], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [20, 6]}}
  cruisers: [{at: [20, 7], place: roadside}]
---
format: 2
title: 'A pullover at the edge of town: the cruiser parks where the car may drive'
board: boards/highway.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [7, 0]}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [3, 0], at: [5, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [8, 0]}}
  cruisers: [{at: [8, 1], place: roadside}]
---
format: 2
title: 'A pullover at the end of the road: one behind'
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [1, 0], heading: west}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [2, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [1, 0], heading: west, place: roadside}}
  cruisers: [{at: [0, 0]}]
  rules: [pullover.shift:behind]
---
format: 2
title: A roadside in use shifts the pullover
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [11, 0], place: roadside}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [12, 0]}}
  cruisers: [{at: [13, 0]}]
  rules: [pullover.shift:ahead]
---
format: 2
title: 'Garages all round: both stay put'
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [9, 0], kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 50}
  - {at: [11, 0], kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 50}
  - {at: [13, 0], kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 50}
  - {at: [15, 0], kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 50}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [11, 0], place: roadside}}
  cruisers: [{at: [12, 0]}]
  rules: [pullover.shift:no-clear-place]
---
format: 2
title: The driver blocks the store until the car has left the roadside
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: grocery, multiplier: 50}
players:
  - {name: Ann, at: [10, 0], cash: 900}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, 6, 1, 1, wrong]
expect:
  next: {who: Ann, asks: move}
  cruisers: [{place: bay}]
  blocked: [[11, 0]]
---
format: 2
title: 'Guilty of texting with no ATM open: both wait'
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [33, 0], place: inside}
moves: [3, 6]
expect:
  players: {Ann: {at: [3, 0], place: roadside, owes: 400}}
  cruisers: [{at: [4, 0], place: roadside}]
  rules: [fine.escort:waits]
---
format: 2
title: Two withdrawals fall short of a fine
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [33, 0], place: inside, owes: 900}
  - {name: Bo, at: [25, 0]}
moves: [1, exact, 2]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {cash: 400, owes: 900}}
  cruisers: [{at: [33, 0], place: inside}]
  rules: [fine.raise:second]
---
format: 2
title: A fine that is covered at the roadside is paid to the Shotgun
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0], place: roadside, owes: 500, cash: 600}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [27, 0]}
moves: []
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [10, 0], place: roadside, cash: 100, owes: 0}, Cy: {cash: 600}}
  cruisers: [{place: bay}]
---
format: 2
title: Two debtors at the door of one ATM take turns
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [33, 0], place: roadside, owes: 500}
  - {name: Bo, at: [32, 0], place: roadside, owes: 500}
moves: []
expect:
  next: {who: Ann, asks: withdraw}
  players: {Ann: {place: inside}, Bo: {place: roadside}}
---
format: 2
title: Two withdrawals fall short of a bill
board: boards/strip.yaml
players:
  - {name: Ann, at: [36, 0], place: garage-atm, owes: 500}
  - {name: Bo, at: [25, 0]}
moves: [1, exact, 1]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {cash: 300, owes: 500}}
  rules: [garage.short:second]
---
format: 2
title: A 1 from the ATM of the garage reaches the driveway
board: boards/strip.yaml
players:
  - {name: Ann, at: [36, 0], place: garage-atm, owes: 300}
  - {name: Bo, at: [25, 0]}
moves: [3, 1]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {place: driveway, cash: 100, owes: 0}}
  rules: [garage.short:driveway]
---
format: 2
title: The bottles survive, and a bay comes free
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: pothole}
players:
  - {name: Ann, at: [0, 0], beverages: true}
  - {name: Bo, at: [36, 0], place: inside, cash: 500}
  - {name: Cy, at: [38, 0], place: inside, cash: 500}
moves: [2, 6, 4, 1, 3, west, wrong, 1, 4, west, wrong]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [36, 0], place: inside, beverages: true}}
  rules: [garage.bottles:safe, garage.full:moves-in]
---
format: 2
title: A sick car stops on the first highway square
board: boards/highway.yaml
features:
  - {at: [12, 0], kind: sickness}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [2, 5, 8]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [9, 0], heading: west, sick: true}}
  rules: [sick.turn-back:at-city]
---
format: 2
title: A jam ends the turn of a crying car
board: boards/highway.yaml
players:
  - {name: Ann, at: [30, 0], heading: west, sick: true}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [25, 0]}
moves: [3, 2, wrong, 2, wrong, 8]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [28, 0], sick: true}}
---
format: 2
title: A free roll won on the way does not replace the joke in the ATM
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [6, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [25, 0]}
moves: [4, 1, park, 2, stay]
expect:
  next: {who: Ann, asks: joke}
