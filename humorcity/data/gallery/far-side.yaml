format: 2
title: A store across the road
question: Does a pullover block a store on the other side?
board: boards/street.yaml
rulings: {blocks: near-side}
features:
  - {at: [7, 0], kind: grocery, multiplier: 100, side: north}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [7, 0], place: roadside}}
  blocked: []
  rules: [pullover.park]
