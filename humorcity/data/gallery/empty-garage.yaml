format: 2
title: Caught outside an empty garage
question: Must a pullover make way for a garage that nobody is in?
board: boards/street.yaml
rulings: {garage-shift: occupied}
features:
  - {at: [7, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [1, wrong, 6, 2]
expect:
  players: {Ann: {at: [7, 0], place: roadside}}
  blocked: []
  rules: [pullover.park]
