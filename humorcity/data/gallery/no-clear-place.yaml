format: 2
title: Garages all round
question: What if there is nowhere to pull over?
board: boards/street.yaml
features:
  - {at: [5, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [7, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [9, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [11, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [7, 0]}}
  rules: ['pullover.shift:no-clear-place']
