format: 2
title: Four squares ahead of a cruiser
board:
  name: Ring road
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [11, 0], [11, 5], [0, 5], [0, 0]]}
  features:
    - {at: [1, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [3, 5], kind: atm, multiplier: 100, side: north}
players:
  - {name: Ann, at: [6, 0]}
  - {name: Bo, at: [3, 5], place: inside}
cruisers:
  - {trap: [1, 0], at: [2, 0], chasing: Ann}
