format: 2
title: Speeding into a jam
question: Is a car that is stopped after four squares still doing 60 mph?
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [5, 0]}
  - {name: Cy, at: [5, 0]}
moves: [6, 4]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {at: [4, 0], pursued: true}}
  rules: ['trap.engage:after-jam']
