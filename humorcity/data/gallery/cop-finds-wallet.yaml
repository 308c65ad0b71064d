format: 2
title: The cop finds the wallet
question: Can a player earn money on somebody else's turn?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: wallet, multiplier: 200}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [3, wrong, 3, 5]
expect:
  players: {Ann: {pursued: true}, Bo: {cash: 1500}}
  rules: [wallet.claim]
