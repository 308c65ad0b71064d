format: 2
name: A stretch of highway
zones:
  town: {title: Town, colour: green}
roads:
  - {path: [[0, 0], [1, 0]], zone: town}
  - {path: [[1, 0], [9, 0], [9, 2], [4, 2]], kind: highway}
