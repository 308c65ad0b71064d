format: 2
title: A wipe-out ends the chase
question: Can a cruiser catch a car on a tow truck?
board: boards/way-out.yaml
features:
  - {at: [8, 0], kind: curve}
players:
  - {name: Ann, at: [6, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 5], heading: north}
cruisers:
  - {trap: [0, 1], at: [4, 0], chasing: Ann}
moves: [7, 6, 1, 2]
expect:
  players: {Ann: {at: [0, 3], place: inside, pursued: false, beverages: false}}
  rules: [curve.wipe-out, 'chase.escape:called-off']
