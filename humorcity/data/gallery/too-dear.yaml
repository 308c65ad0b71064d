format: 2
title: Let into a store, and out with nothing
question: Does the minimum for entering cover the price?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [6, 0], cash: 200}
  - {name: Bo, at: [0, 0], cash: 500}
moves: [1, park, 3]
expect:
  players: {Ann: {at: [7, 0], place: inside, cash: 200, groceries: false}}
  rules: [store.short]
