format: 2
title: One cruiser spoils another's catch
question: Are two pursuers always worse than one?
board: boards/street.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [8, 0]}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [7, 0], chasing: Ann}
  - {trap: [3, 0], at: [6, 0], chasing: Ann}
moves: [1, wrong, 2, 6]
expect:
  players: {Ann: {at: [9, 0], pursued: true}}
  cruisers: [{at: [9, 0]}, {at: [8, 0]}]
  rules: ['traffic.jam:cruiser']
