format: 2
title: One red X, three cruisers
question: Does one cop's bad roll call off the others?
board: boards/street.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [4, 0], kind: speed-trap, limit: 30}
  - {at: [9, 0], kind: red-x}
players:
  - {name: Ann, at: [9, 0]}
  - {name: Bo, at: [0, 0]}
  - {name: Cy, at: [13, 0], heading: west}
cruisers:
  - {trap: [1, 0], at: [8, 0], chasing: Ann}
  - {trap: [3, 0], at: [7, 0], chasing: Ann}
  - {trap: [4, 0], at: [6, 0], chasing: Ann}
moves: [2, wrong, 1]
expect:
  players: {Ann: {at: [11, 0], pursued: false}}
  cruisers: [{place: bay}, {place: bay}, {place: bay}]
  rules: [chase.red-x]
