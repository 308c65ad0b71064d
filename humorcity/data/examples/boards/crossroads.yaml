format: 2
name: A crossroads
zones:
  town: {title: Town, colour: blue}
roads:
  - {path: [[0, 2], [6, 2]], zone: town}
  - {path: [[3, 0], [3, 4]], zone: town}
