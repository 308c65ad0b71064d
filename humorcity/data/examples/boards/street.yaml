format: 2
name: A short street
zones:
  town: {title: Town, colour: green}
roads:
  - {path: [[0, 0], [7, 0]], zone: town}
