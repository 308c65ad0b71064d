format: 2
name: A one-way loop
zones:
  town: {title: Town, colour: orange}
roads:
  - {path: [[0, 2], [7, 2]], zone: town}
  - {path: [[5, 2], [5, 0], [2, 0], [2, 2]], zone: town, one_way: true}
