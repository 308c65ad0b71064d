format: 2
title: Ann breaks an axle between two garages, and the nearer one is behind her.
board: boards/street.yaml
features:
  - {at: [1, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [3, 0], kind: pothole}
  - {at: [6, 0], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 5]
expect: {rules: [garage.nearest]}
---
format: 2
title: Ann breaks an axle while Bo has the only bay.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [6, 0], heading: east, place: inside}
moves: [3, 5]
expect: {rules: ["garage.full:waits"]}
---
format: 2
title: Ann breaks an axle with the beverages in the back.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east, beverages: true}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 5, 2]
expect: {rules: ["garage.bottles:lost"]}
---
format: 2
title: Ann's engine blows on the highway, and the die picks her garage.
board: boards/two-garages.yaml
features:
  - {at: [9, 2], kind: engine}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [6, 6, 5]
expect: {rules: ["garage.tow:in"]}
---
format: 2
title: Ann's car is mended, and Rex is adding up the bill.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [3, 0], heading: east, place: inside, cash: 500}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3]
expect: {rules: ["garage.bill:paid"]}
---
format: 2
title: Ann has $100 for a $300 bill, but Rex has an ATM round the back.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [3, 0], heading: east, place: inside}
  - {name: Bo, at: [7, 0], heading: west}
moves: [4, 3, 3]
expect: {rules: ["garage.short:past-driveway"]}
