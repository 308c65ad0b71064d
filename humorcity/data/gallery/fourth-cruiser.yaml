format: 2
title: Speeding past a fourth trap
question: How many cruisers can join one chase?
board: boards/street.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [4, 0], kind: speed-trap, limit: 30}
  - {at: [9, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [8, 0]}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [7, 0], chasing: Ann}
  - {trap: [3, 0], at: [6, 0], chasing: Ann}
  - {trap: [4, 0], at: [5, 0], chasing: Ann}
moves: [4]
expect:
  cruisers: [{chasing: Ann}, {chasing: Ann}, {chasing: Ann}, {place: bay}]
  rules: ['chase.join:full']
