format: 2
title: Caught at a dead end
question: Where does the cruiser park when there is no square ahead?
board: boards/street.yaml
players:
  - {name: Ann, at: [12, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [10, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [12, 0]}}
  cruisers: [{at: [13, 0]}]
  rules: ['pullover.shift:behind']
