format: 2
title: Sick and cured in one turn
question: Can a sick car be well again before anybody else plays?
board: boards/way-out.yaml
features:
  - {at: [4, 0], kind: groovy}
  - {at: [9, 0], kind: sickness}
players:
  - {name: Ann, at: [6, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 5], heading: north}
moves: [3, 6, 5]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {at: [4, 0], sick: false, heading: east}}
  rules: [sick.groovy]
