format: 2
name: The road into town
zones:
  town: {title: Town, colour: orange}
roads:
  - {path: [[1, 0], [8, 0]], zone: town}
  - {path: [[0, 2], [4, 2], [4, 0]], kind: entry}
features:
  - {at: [3, 2], kind: start}
