format: 2
title: Escaping into a gas station
question: Is the square played on the move that ends a chase?
board: boards/street.yaml
features:
  - {at: [12, 0], kind: gas}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [2, 0], chasing: Ann}
moves: [6]
expect:
  players: {Ann: {at: [12, 0], pursued: false, cash: 950}}
  rules: [chase.escape, gas.fill]
