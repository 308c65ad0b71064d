format: 2
title: Jammed on the checkpoint
question: Can a jam save a speeder?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [4, 0]}
  - {name: Bo, at: [8, 0]}
  - {name: Cy, at: [8, 0]}
moves: [6]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [7, 0], pursued: false, cash: 100}}
  rules: [traffic.jam]
