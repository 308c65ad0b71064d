format: 2
name: Main Street
zones:
  plaza: {title: Punchline Plaza, colour: blue}
roads:
  - {zone: plaza, path: [[0, 0], [13, 0]]}
features:
  - {at: [1, 0], kind: speed-trap, limit: 30}
  - {at: [2, 0], kind: atm, multiplier: 100, side: north}
