format: 2
title: Two debtors at one ATM
question: If each blocks the door for the other, does anybody get in?
board: boards/street.yaml
features:
  - {at: [4, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [2, 0], place: roadside, owes: 500}
  - {name: Bo, at: [1, 0], place: roadside, owes: 500}
moves: [4]
expect:
  players: {Ann: {place: inside, cash: 500, owes: 0}, Bo: {place: roadside, cash: 100, owes: 0}}
  rules: [fine.escort, fine.raise]
