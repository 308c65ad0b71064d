format: 2
name: A small village
zones:
  burbs: {title: The Burbs, colour: green}
  slums: {title: The Slums, colour: red}
roads:
  - {zone: burbs, path: [[5, 0], [0, 0], [0, 4], [5, 4], [5, 0]]}
  - {zone: slums, path: [[5, 0], [10, 0], [10, 4], [5, 4]]}
  - {kind: entry, path: [[0, 7], [5, 7], [5, 4]]}
  - {kind: highway, path: [[10, 0], [13, 0], [13, 7], [10, 7]]}
features:
  - {at: [5, 6], kind: start}
  - {at: [10, 7], kind: finish}
  - {at: [1, 0], kind: friend, colour: green, side: north}
  - {at: [0, 2], kind: friend, colour: blue, side: west}
  - {at: [1, 4], kind: friend, colour: purple, side: south}
  - {at: [9, 0], kind: friend, colour: red, side: north}
  - {at: [9, 4], kind: friend, colour: orange, side: south}
  - {at: [3, 0], kind: grocery, multiplier: 100, side: north}
  - {at: [10, 2], kind: beverage, multiplier: 100, side: east}
  - {at: [7, 0], kind: atm, multiplier: 100, side: north}
  - {at: [7, 4], kind: speed-trap, limit: 30, side: south}
