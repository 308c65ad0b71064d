format: 2
title: The cruiser blocks a gas station
question: Must a car fill up at a pump that it can't get to?
board: boards/street.yaml
features:
  - {at: [8, 0], kind: gas}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [5, 0]}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2, 3]
expect:
  next: {who: Bo, asks: move}
  blocked: [[8, 0]]
  rules: [gas.waived]
