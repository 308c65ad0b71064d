format: 2
title: A fine, and every ATM is taken
question: Where is a driver escorted when no ATM is open?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [6, 0]}
  - {name: Bo, at: [2, 0], place: inside}
moves: [1, 6]
expect:
  players: {Ann: {at: [7, 0], place: roadside, owes: 400}}
  rules: ['fine.escort:waits']
