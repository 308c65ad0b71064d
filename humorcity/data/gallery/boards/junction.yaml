format: 2
name: Two junctions
zones:
  burbs: {title: The Burbs, colour: green}
roads:
  - {zone: burbs, path: [[0, 2], [10, 2]]}
  - {zone: burbs, path: [[5, 2], [5, 0], [10, 0], [10, 5]]}
features:
  - {at: [1, 2], kind: speed-trap, limit: 60}
  - {at: [2, 2], kind: atm, multiplier: 100, side: north}
  - {at: [5, 2], kind: forty}
