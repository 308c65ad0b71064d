format: 2
title: The cruiser takes the money and goes
question: Does the cruiser go on blocking a store once it has been paid?
board: boards/street.yaml
rulings: {cruiser-leaves: when-paid}
features:
  - {at: [8, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  blocked: []
  rules: ['pullover.park:cruiser-leaves']
