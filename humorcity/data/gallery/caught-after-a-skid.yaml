format: 2
title: Caught after a skid
question: Can a car that is already off the road be pulled over?
board: boards/way-out.yaml
features:
  - {at: [8, 0], kind: curve}
players:
  - {name: Ann, at: [6, 0], cash: 900, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 5], heading: north}
cruisers:
  - {trap: [0, 1], at: [4, 0], chasing: Ann}
moves: [7, 4, 5, 1]
expect:
  players: {Ann: {at: [8, 0], place: roadside, cash: 400}}
  rules: [curve.skid, chase.catch]
