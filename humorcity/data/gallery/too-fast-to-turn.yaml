format: 2
title: Too fast for one turn, but not for the next
question: Why can a car at 60 mph turn at one junction and not at another?
board: boards/junction.yaml
features:
  - {at: [10, 2], kind: forty}
players:
  - {name: Ann, at: [3, 2]}
  - {name: Bo, at: [0, 2]}
moves: [6, exact, 6, north]
expect:
  players: {Ann: {at: [7, 0]}}
  rules: [move.forty]
