format: 2
title: Caught beside an occupied store, a garage just ahead
question: What if neither one ahead nor one behind is clear?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: grocery, multiplier: 100}
  - {at: [8, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [7, 0], place: inside}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [9, 0]}}
  cruisers: [{at: [10, 0]}]
  rules: ['pullover.shift:ahead']
