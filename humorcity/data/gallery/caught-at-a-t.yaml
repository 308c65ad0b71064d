format: 2
title: Caught on a T junction
question: Which way is ahead where the road splits?
board: boards/junction.yaml
players:
  - {name: Ann, at: [9, 2], cash: 1000}
  - {name: Bo, at: [0, 2]}
cruisers:
  - {trap: [1, 2], at: [7, 2], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [10, 2], place: roadside}}
  cruisers: [{at: [10, 3]}]
  rules: [pullover.park]
