format: 2
title: Caught in front of an empty store
question: Can a pullover close a shop?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  blocked: [[7, 0]]
  rules: [pullover.blocks]
