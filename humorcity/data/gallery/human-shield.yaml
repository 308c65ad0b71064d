format: 2
title: Hiding beside another car
question: Can a cruiser catch a driver who shares a square?
board: boards/street.yaml
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [7, 0]}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6]
expect:
  players: {Ann: {at: [7, 0], pursued: true}}
  cruisers: [{at: [6, 0]}]
  rules: ['traffic.jam:cruiser']
