format: 2
title: Caught in front of an occupied store
question: Is the shopper shut in?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [7, 0], place: inside}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [8, 0]}}
  blocked: []
  rules: ['pullover.shift:ahead']
