format: 2
name: The edge of town
zones:
  town: {title: Town, colour: green}
roads:
  - {path: [[0, 2], [3, 2], [3, 0]], zone: town}
  - {path: [[3, 2], [9, 2]], kind: highway}
