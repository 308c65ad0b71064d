format: 2
title: My scenario
board:
  name: Practice block
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [10, 0], [10, 4], [0, 4], [0, 0]]}
  features:
    - {at: [1, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [8, 4], kind: atm, multiplier: 100, side: north}
    - {at: [5, 4], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: north}
    - {at: [2, 4], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: north}
players:
  - {name: Ann, at: [5, 0], cash: 1000}
  - {name: Bo, at: [0, 2], heading: north, cash: 500}
