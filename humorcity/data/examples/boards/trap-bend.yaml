format: 2
name: A speed trap before a bend
zones:
  town: {title: Town, colour: purple}
roads:
  - {path: [[0, 0], [9, 0], [9, 3], [3, 3]], zone: town}
features:
  - {at: [2, 0], kind: speed-trap, limit: 30}
  - {at: [5, 3], kind: atm, multiplier: 100, side: north}
