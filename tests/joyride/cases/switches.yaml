format: 2
game: joyride
title: No steer in Roll after a Lock move
track: lot
rulings: {high-gear-steer: before-moving}
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1, 1, 1]}
  - {name: Bo, at: [0, 3]}
moves: [1, straight, stay]
expect:
  next: {options: [straight, here-please]}
---
format: 2
game: joyride
title: The finish pays twice
track: sprint
rulings: {lap-fare: twice}
players:
  - {name: Ann, at: [5, 0], car: taxi, passed: 2, spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, straight]
expect:
  players: {Ann: {fares: 2}}
---
format: 2
game: joyride
title: The finish pays nothing
track: sprint
rulings: {lap-fare: never}
players:
  - {name: Ann, at: [5, 0], car: taxi, passed: 2, spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, straight]
expect:
  players: {Ann: {fares: 0}}
---
format: 2
game: joyride
title: Here Please must steer
track: lot
rulings: {here-please-steer: compulsory}
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1]}
  - {name: Bo, at: [0, 3]}
moves: [none, stay, here-please]
expect:
  next: {options: [left, right]}
---
format: 2
game: joyride
title: Here Please brings no steer of its own
track: lot
rulings: {here-please-extra-steer: false}
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1, 1, 1]}
  - {name: Bo, at: [0, 3]}
moves: [1, left, stay, here-please]
expect:
  players: {Ann: {at: [2, -3], fares: 1}}
---
format: 2
game: joyride
title: The last point moves the Bag and the car
track: lot
rulings: {bag-last-point: enters}
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: bag}
moves: [1, straight, [1, 1]]
expect:
  players: {Ann: {at: [1, 0]}}
---
format: 2
game: joyride
title: A strip goes anywhere beside the car
track: lot
rulings: {strip-placed: beside}
players:
  - {name: Ann, at: [0, 0], items: [spike-strip], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [spike-strip]
expect:
  next: {asks: drop}
---
format: 2
game: joyride
title: A strip works once
track: lot
rulings: {strip-stays: false}
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: spike-strip}
moves: [1, straight]
expect:
  players: {Ann: {spiked: true}}
  tokens: {spike-strip: []}
---
format: 2
game: joyride
title: Its owner is safe from a strip
track: lot
rulings: {strip-owner-immune: true}
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: spike-strip, owner: Ann}
moves: [1, straight]
expect:
  players: {Ann: {spiked: false}}
---
format: 2
game: joyride
title: A strip leaves one die
track: lot
rulings: {spiked-dice: one-die}
players:
  - {name: Ann, at: [0, 0], dice: [1, 2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: spike-strip}
moves: [1+2+3, straight]
expect:
  players: {Ann: {gear: 1, dice: [3]}}
