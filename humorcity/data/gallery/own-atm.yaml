format: 2
title: Broke, and blocking the nearest ATM
question: Does a driver's own pullover keep her from the ATM that she must be taken to?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [6, 0]}
  - {name: Bo, at: [11, 0]}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2, 1, wrong]
expect:
  players: {Ann: {at: [7, 0], place: inside, owes: 600}}
  rules: [pullover.blocks, fine.escort]
