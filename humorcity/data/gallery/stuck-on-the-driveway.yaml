format: 2
title: Stuck on the garage's driveway
question: Can a car end its turn between a business and the street?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [7, 0], place: garage-atm, owes: 300}
  - {name: Bo, at: [0, 0], cash: 500}
moves: [3, 1]
expect:
  players: {Ann: {at: [7, 0], place: driveway, owes: 0}}
  rules: ['garage.short:driveway']
