format: 2
title: A speed trap where the shift would end
question: Can a pullover put a car on a speed trap?
board: boards/street.yaml
rulings: {shift-onto-checkpoint: false}
features:
  - {at: [7, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [8, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [9, 0], place: roadside}}
  rules: ['pullover.shift:ahead']
