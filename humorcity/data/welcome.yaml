format: 2
title: A first drive round the block
board:
  name: Round the block
  zones:
    burbs: {title: The Burbs, colour: green}
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: burbs, path: [[5, 0], [0, 0], [0, 4], [5, 4]]}
    - {zone: plaza, path: [[5, 0], [9, 0], [9, 4], [5, 4]]}
    - {zone: plaza, path: [[5, 0], [5, 4]], one_way: true}
  features:
    - {at: [5, 0], kind: forty}
    - {at: [2, 0], kind: friend, colour: green, side: north}
    - {at: [4, 0], kind: speed-trap, limit: 40, side: north}
    - {at: [7, 0], kind: atm, multiplier: 100, side: north}
    - {at: [9, 2], kind: grocery, multiplier: 50, side: west}
    - {at: [5, 2], kind: friend, colour: blue, side: east}
    - {at: [8, 4], kind: birds}
    - {at: [6, 4], kind: wallet, multiplier: 100}
    - {at: [3, 4], kind: pothole}
    - {at: [2, 4], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: north}
players:
  - {name: Ann, at: [1, 0], cash: 300}
  - {name: Bo, at: [0, 1], heading: north, cash: 300}
