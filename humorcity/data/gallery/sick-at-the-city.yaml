format: 2
title: Carsick all the way back to town
question: What happens when a sick car runs out of highway?
board: boards/way-out.yaml
features:
  - {at: [4, 0], kind: sickness}
players:
  - {name: Ann, at: [2, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 5], heading: north}
moves: [2, 5, 8]
expect:
  players: {Ann: {at: [1, 0], sick: true, heading: west}}
  rules: ['sick.turn-back:at-city']
