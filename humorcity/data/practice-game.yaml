format: 2
title: The practice game
board:
  name: Little Humor
  note: A small town of our own design, for a first game.
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [8, 0], [8, 4], [0, 4], [0, 0]]}
    - {zone: plaza, path: [[4, 0], [4, 4]]}
    - {kind: entry, path: [[10, 4], [10, 1], [8, 1]]}
    - {kind: highway, path: [[0, 4], [0, 7], [8, 7]]}
  features:
    - {at: [10, 2], kind: start}
    - {at: [4, 0], kind: forty}
    - {at: [7, 0], kind: atm, multiplier: 100, side: north}
    - {at: [6, 0], kind: friend, colour: blue, side: south}
    - {at: [5, 0], kind: grocery, multiplier: 50, side: north}
    - {at: [3, 0], kind: knock-knock}
    - {at: [2, 0], kind: garage, name: Rex's Garage, bays: 2, inspection: 50, multiplier: 50, atm: 100, side: north}
    - {at: [0, 1], kind: friend, colour: blue, side: west}
    - {at: [0, 2], kind: grocery, multiplier: 50, side: east}
    - {at: [4, 1], kind: pothole}
    - {at: [4, 2], kind: friend, colour: blue, side: west}
    - {at: [4, 3], kind: knock-knock}
    - {at: [8, 3], kind: friend, colour: blue, side: west}
    - {at: [6, 4], kind: grocery, multiplier: 50, side: north}
    - {at: [5, 4], kind: speed-trap, limit: 40, side: south}
    - {at: [3, 4], kind: atm, multiplier: 100, side: south}
    - {at: [2, 4], kind: friend, colour: blue, side: north}
    - {at: [1, 0], kind: beverage, multiplier: 50, side: north}
    - {at: [1, 4], kind: beverage, multiplier: 50, side: south}
    - {at: [4, 7], kind: groovy}
    - {at: [8, 7], kind: finish}
# The town has friends of one colour only. With a head start, two errands finish the game.
house-rules: {friends-needed: 1}
players:
  - {name: Ann, at: [10, 2], heading: north, cash: 400, beverages: true}
  - {name: Bo, at: [10, 3], heading: north, cash: 400, beverages: true}
  - {name: Cy, at: [10, 4], heading: north, cash: 400, beverages: true}
