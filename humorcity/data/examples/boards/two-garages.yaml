format: 2
name: Two garages and the highway
zones:
  town: {title: Town, colour: red}
roads:
  - {path: [[0, 0], [4, 0]], zone: town}
  - {path: [[4, 0], [9, 0], [9, 3], [5, 3]], kind: highway}
features:
  - {at: [1, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [3, 0], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100}
