format: 2
name: The way out
zones:
  burbs: {title: The Burbs, colour: green}
roads:
  - {zone: burbs, path: [[0, 0], [0, 5]]}
  - {kind: highway, path: [[0, 0], [13, 0], [13, 4], [6, 4]]}
features:
  - {at: [0, 1], kind: speed-trap, limit: 30, side: west}
  - {at: [0, 2], kind: atm, multiplier: 100, side: east}
  - {at: [0, 3], name: Rex's Garage, kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: west}
  - {at: [0, 4], name: Greasy Joe's, kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: east}
  - {at: [6, 4], kind: finish}
