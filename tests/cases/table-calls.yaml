format: 2
title: A cheat loses everything, and the turn
board:
  roads: [{path: [[0, 0], [6, 0]], kind: entry}, {path: [[6, 0], [30, 0]]}]
features:
  - {at: [5, 0], kind: start}
  - {at: [8, 0], kind: speed-trap, limit: 30}
  - {at: [28, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [12, 0], cash: 900, cards: [scratch-card], friends: [red], groceries: true}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [8, 0], at: [10, 0], chasing: Ann}
moves: [keep, 1, {cheat: Ann}]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [5, 0], cash: 0, friends: [], groceries: false, cards: [], pursued: false}}
  cruisers: [{place: bay}]
  rules: [table.cheat:start]
---
format: 2
title: A cheat queues behind a car on START, and the turn goes on
board:
  roads: [{path: [[0, 0], [6, 0]], kind: entry}, {path: [[6, 0], [30, 0]]}]
features:
  - {at: [5, 0], kind: start}
  - {at: [8, 0], kind: speed-trap, limit: 30}
  - {at: [28, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [5, 0]}
  - {name: Bo, at: [28, 0], place: inside, owes: 500}
moves: [{cheat: Bo}]
expect:
  next: {who: Ann, asks: move}
  players: {Bo: {at: [4, 0], place: road, owes: 0}}
  cruisers: [{place: bay}]
  rules: [table.cheat:queued]
---
format: 2
title: A cheat gives up the cottage
board:
  roads: [{path: [[0, 0], [6, 0]], kind: entry}, {path: [[6, 0], [30, 0]]}]
features:
  - {at: [5, 0], kind: start}
  - {at: [30, 0], kind: finish}
players:
  - {name: Ann, at: [12, 0]}
  - {name: Bo, at: [30, 0], place: cottage}
moves: [{cheat: Bo}]
expect:
  arrived: []
  players: {Bo: {at: [5, 0]}}
---
format: 2
title: A hint costs $100 a player, and a new joke is drawn
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0], cash: 250}
  - {name: Cy, at: [27, 0]}
moves: [1, {helping: Bo}]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {cash: 200}, Bo: {cash: 50, owes: 0}, Cy: {cash: 200}}
  rules: [table.helping:called, table.helping:paid]
---
format: 2
title: The new joke is for the same withdrawal, even in mid-vote
board: boards/strip.yaml
players:
  - {name: Ann, at: [33, 0], place: inside}
  - {name: Bo, at: [25, 0], cash: 200}
  - {name: Cy, at: [27, 0]}
moves: [1, stay, same, challenge, for, {helping: Bo}, exact]
expect:
  next: {who: Ann, asks: withdraw}
---
format: 2
title: A short helper chooses among the slum ATMs
board:
  roads: [{path: [[0, 0], [15, 0]]}, {path: [[15, 0], [30, 0]], zone: slums}]
features:
  - {at: [12, 0], kind: atm, multiplier: 100}
  - {at: [20, 0], kind: atm, multiplier: 100}
  - {at: [28, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [10, 0]}
  - {name: Cy, at: [8, 0]}
moves: [1, {helping: Bo}]
expect:
  next: {who: Bo, asks: atm, options: ['20,0', '28,0']}
  players: {Bo: {cash: 100, owes: 200}}
  rules: [table.helping:owed]
---
format: 2
title: The helper raises it as for a fine, and pays everybody
board:
  roads: [{path: [[0, 0], [15, 0]]}, {path: [[15, 0], [30, 0]], zone: slums}]
features:
  - {at: [12, 0], kind: atm, multiplier: 100}
  - {at: [20, 0], kind: atm, multiplier: 100}
  - {at: [28, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [10, 0], cash: 0}
  - {name: Cy, at: [8, 0]}
moves: [1, {helping: Bo}, '28,0', wrong, 1, exact, 3]
expect:
  next: {who: Cy, asks: move}
  players: {Ann: {cash: 200}, Bo: {at: [28, 0], place: inside, cash: 200, owes: 0}, Cy: {cash: 200}}
  rules: [table.helping:to-atm, table.helping:first, table.helping:raised, table.helping:settled]
---
format: 2
title: Two hints, and two withdrawals that fall short
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [10, 0], cash: 0}
  - {name: Cy, at: [8, 0]}
moves: [1, {helping: Bo}, {helping: Bo}, wrong, 1, exact, 1]
expect:
  next: {who: Cy, asks: move}
  players: {Bo: {at: [33, 0], cash: 200, owes: 400}}
  rules: [table.helping:second]
---
format: 2
title: With no ATM open the helper waits at the roadside
board: boards/strip.yaml
players:
  - {name: Ann, at: [33, 0], place: inside}
  - {name: Bo, at: [10, 0], cash: 0}
moves: [1, stay, {helping: Bo}, wrong]
expect:
  next: {who: Ann, asks: withdraw}
  players: {Bo: {at: [10, 0], place: roadside, owes: 100}}
  rules: [table.helping:waits]
---
format: 2
title: A helper who is raising a fine finishes with the police first
board:
  roads: [{path: [[0, 0], [15, 0]]}, {path: [[15, 0], [30, 0]], zone: slums}]
features:
  - {at: [12, 0], kind: atm, multiplier: 100}
  - {at: [20, 0], kind: atm, multiplier: 100}
  - {at: [28, 0], kind: atm, multiplier: 100}
  - {at: [5, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [12, 0], place: inside, cash: 0, owes: 400}
moves: [1, {helping: Bo}, wrong, 4, 1, wrong]
expect:
  next: {who: Bo, asks: atm}
  players: {Ann: {cash: 500}, Bo: {cash: 0, owes: 100}}
---
format: 2
title: A note of the joke changes nothing
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [1, {joke: Burbs-7}]
expect:
  next: {who: Ann, asks: joke}
---
format: 2
title: Cash is corrected in the middle of a joke
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [1, {correct: Bo, cash: 300, pins: [red, groceries]}]
expect:
  next: {who: Ann, asks: joke}
  players: {Bo: {cash: 300, friends: [red], groceries: true}}
  rules: [table.start:corrected]
---
format: 2
title: A driver who is moved rolls from there
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [1, {correct: Ann, at: [9, 0], heading: west}, 2]
expect:
  players: {Ann: {at: [7, 0], heading: west}}
---
format: 2
title: A pursued driver who is moved is followed there
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1, wrong, {correct: Ann, at: [14, 0]}, 6]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {pursued: true}}
  cruisers: [{at: [14, 0]}]
---
format: 2
title: A store that is filled by a correction is no longer on offer
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: grocery, multiplier: 50}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, {correct: Bo, at: [2, 0], place: inside}]
expect:
  next: {who: Ann, asks: move}
  rules: [stop.unusable:occupied]
---
format: 2
title: A car that is unloaded at the junction loses the highway
board: boards/highway.yaml
players:
  - {name: Ann, at: [7, 0], friends: [red, orange, green, blue, purple], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0]}
moves: [3, {correct: Ann, groceries: false}]
expect:
  players: {Ann: {at: [8, 2]}}
  rules: [move.burbs]
---
format: 2
title: Bottles that are corrected away are not rolled for
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: pothole}
players:
  - {name: Ann, at: [0, 0], beverages: true}
  - {name: Bo, at: [25, 0]}
moves: [2, 6, {correct: Ann, beverages: false}]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {beverages: false}}
---
format: 2
title: A debt written off sends the cruiser home
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [33, 0], place: inside, owes: 500}
moves: [{correct: Bo, owes: 0}]
expect:
  players: {Bo: {owes: 0}}
  cruisers: [{place: bay}]
---
format: 2
title: A fine that a correction covers is paid without a withdrawal
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [33, 0], place: inside, owes: 500}
  - {name: Bo, at: [25, 0]}
moves: [{correct: Ann, cash: 600}]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {cash: 100, owes: 0}, Bo: {cash: 600}}
---
format: 2
title: A hint that covers the fine spares the second withdrawal
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [33, 0], place: inside, owes: 300}
  - {name: Bo, at: [25, 0]}
moves: [1, {helping: Bo}, exact]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {cash: 0, owes: 0}, Bo: {cash: 300}}
---
format: 2
title: A pin given by a correction is not bought again
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: grocery, multiplier: 50}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, park, {correct: Ann, groceries: true}]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {place: inside, cash: 100}}
---
format: 2
title: A helper at a cottage shares out what there is
board: boards/highway.yaml
players:
  - {name: Ann, at: [20, 0]}
  - {name: Bo, at: [59, 0], place: cottage}
  - {name: Cy, at: [5, 0]}
moves: [2, {helping: Bo}]
expect:
  players: {Ann: {cash: 150}, Bo: {cash: 0, owes: 0, place: cottage}, Cy: {cash: 150}}
---
format: 2
title: Gridlock sends the cruisers home and earns a U-turn
players:
  - {name: Ann, at: [15, 10], heading: east}
  - {name: Bo, at: [15, 10], heading: east}
  - {name: Cy, at: [16, 10], heading: east}
cruisers:
  - {trap: [19, 10], at: [17, 10], chasing: Ann}
  - {trap: [24, 10], at: [17, 10], chasing: Ann}
moves: [6, 6, 6, 6, 6, {gridlock: true}, 1]
expect:
  next: {who: Ann, asks: direction, options: [east, west]}
  players: {Ann: {pursued: false}}
  rules: [traffic.gridlock:called, traffic.gridlock:may-u-turn]
---
format: 2
title: Gridlock called while the cruisers are rolling takes their rolls away
players:
  - {name: Ann, at: [15, 10], heading: east}
  - {name: Bo, at: [15, 10], heading: east}
  - {name: Cy, at: [16, 10], heading: east}
cruisers:
  - {trap: [19, 10], at: [17, 10], chasing: Ann}
  - {trap: [24, 10], at: [17, 10], chasing: Ann}
moves: [6, {gridlock: Bo}]
expect:
  next: {who: Bo, asks: move}
---
format: 2
title: The turn is handed to a car in an ATM, which opens with a withdrawal
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [20, 0]}
  - {name: Cy, at: [33, 0], place: inside}
moves: [1, {turn: Cy}]
expect:
  next: {who: Cy, asks: withdraw}
  rules: [table.shotgun:corrected]
---
format: 2
title: With no deck, the card comes from the real one
board: boards/strip.yaml
deck: {cards: []}
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect:
  next: {who: Ann, asks: joke}
  rules: [card.draw:real-deck]
