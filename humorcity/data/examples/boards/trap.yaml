format: 2
name: A street with a speed trap
zones:
  town: {title: Town, colour: blue}
roads:
  - {path: [[0, 0], [9, 0]], zone: town}
features:
  - {at: [2, 0], kind: speed-trap, limit: 30}
  - {at: [8, 0], kind: atm, multiplier: 100, side: north}
