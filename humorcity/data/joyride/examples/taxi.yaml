format: 2
game: joyride
title: Ann's Taxi starts with an empty meter.
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
expect: {rules: ["taxi.meter:ready"]}
---
format: 2
game: joyride
title: Ann's Taxi crosses checkpoint 1.
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
moves: [3, straight]
expect: {rules: [taxi.checkpoint]}
---
format: 2
game: joyride
title: Ann's Taxi completes its first lap.
track: sprint
players:
  - {name: Ann, at: [4, 0], car: taxi, dice: [1, 3], passed: 2}
  - {name: Bo, at: [0, 3]}
moves: [3, straight]
expect: {rules: [taxi.lap]}
---
format: 2
game: joyride
title: Ann's meter is full, and a checkpoint is ahead.
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 7, dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
moves: [3, straight]
expect: {rules: [taxi.cap]}
---
format: 2
game: joyride
title: In gear 4, any throw would put Ann in the wall.
track: lot
players:
  - {name: Ann, at: [7, 0], car: taxi, dice: [3, 3, 3, 3]}
  - {name: Bo, at: [4, 3]}
moves: [none, stay, here-please, straight]
expect: {rules: ["taxi.here-please:pays"]}
---
format: 2
game: joyride
title: In gear 3, Ann has already steered once this turn.
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1, 2, 3]}
  - {name: Bo, at: [0, 3]}
moves: [1, left, stay, here-please, right]
expect: {rules: ["taxi.here-please:pays"]}
---
format: 2
game: joyride
title: Ann locks a 1, but would like a 3.
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 2, dice: [1, 1]}
  - {name: Bo, at: [0, 3]}
moves: [1, change-1-to-3]
expect: {rules: [taxi.locked-die]}
---
format: 2
game: joyride
title: Ann has $3, and a free slot.
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 3}
  - {name: Bo, at: [0, 3]}
moves: [buy-item]
expect: {rules: [taxi.buy-item]}
---
format: 2
game: joyride
title: Ann throws a 3, with only one space before the wall.
track: lot
players:
  - {name: Ann, at: [8, 0], car: taxi, fares: 4, dice: [1]}
  - {name: Bo, at: [4, 3]}
moves: [none, stay, straight, 3, change-3-to-1]
expect: {rules: [taxi.rolled-die]}
