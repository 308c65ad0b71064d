format: 2
title: Speeding while the cruiser is out
question: Does a trap work when its cruiser is chasing somebody else?
board: boards/street.yaml
players:
  - {name: Ann, at: [9, 0]}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [7, 0], chasing: Ann}
moves: [3, wrong, 1, 6]
expect:
  next: {who: Bo, asks: joke}
  players: {Bo: {at: [6, 0], pursued: false}}
  rules: [trap.active]
