format: 2
title: A broken axle, and every bay is full
question: Where does a wreck go when no garage has room?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: pothole}
  - {at: [10, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [10, 0], place: inside}
moves: [1, 6]
expect:
  players: {Ann: {place: roadside}}
  rules: [pothole.axle, garage.full]
