format: 2
title: One square either way, and no further
question: What if one square ahead and one back are both in the way?
board: boards/street.yaml
rulings: {shift-further: false}
features:
  - {at: [6, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [8, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [7, 0], place: roadside}}
  rules: ['pullover.shift:no-clear-place']
