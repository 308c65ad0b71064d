format: 2
game: joyride
title: Nobody knows what these three hide.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: trashcan}
  - {at: [4, -2], kind: trashcan}
  - {at: [4, 1], kind: trashcan}
expect: {rules: [trash.setup]}
---
format: 2
game: joyride
title: Ann has four spaces to drive, and a trashcan in the way.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: trashcan, hides: boxes}
moves: [1+3, straight]
expect: {rules: [trash.flip]}
---
format: 2
game: joyride
title: Ann is about to shunt Bo into a trashcan.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [2, 0]}
tokens:
  - {at: [3, 0], kind: trashcan}
moves: [3, straight]
expect: {rules: [trash.push]}
---
format: 2
game: joyride
title: Ann flips a trashcan with her last point of movement.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: trashcan}
moves: [2, straight, boxes]
expect: {rules: [trash.boxes]}
---
format: 2
game: joyride
title: Ann finds a Bag, and must put it somewhere.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: trashcan}
moves: [1+3, straight, bag, "3,-1"]
expect: {rules: ["trash.bag:moves"]}
---
format: 2
game: joyride
title: Ann reaches a Bag with her last point of movement.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: bag}
moves: [2, straight]
expect: {rules: [trash.hit-bag]}
---
format: 2
game: joyride
title: The Bag is in a dead end, and Ann fills the way out.
track: lot
walls: [[9, -1], [8, 1]]
players:
  - {name: Ann, at: [7, 0], dice: [1, 3]}
  - {name: Bo, at: [4, 3]}
tokens:
  - {at: [9, 0], kind: bag}
moves: [3, straight]
expect: {rules: [trash.no-room]}
---
format: 2
game: joyride
title: Ann puts the Bag straight ahead, and drives into it again.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: bag}
moves: [2+3, straight, "3,0"]
expect: {rules: [trash.twice]}
---
format: 2
game: joyride
title: Ann fires a Rocket at a trashcan.
track: lot
players:
  - {name: Ann, at: [0, 0], items: [rocket]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [5, 0], kind: trashcan}
moves: [rocket]
expect: {rules: [trash.damage]}
