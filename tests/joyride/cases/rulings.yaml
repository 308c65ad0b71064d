format: 2
game: joyride
title: A lap pays once
track: sprint
players:
  - {name: Ann, at: [5, 0], car: taxi, dice: [1, 1], passed: 2, spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, straight]
expect:
  players: {Ann: {fares: 1, laps: 1, passed: 0}}
  rules: [taxi.lap]
---
format: 2
game: joyride
title: A checkpoint out of order pays nothing
track: sprint
players:
  - {name: Ann, at: [3, 0], car: taxi, dice: [3, 3], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [3, straight]
expect:
  players: {Ann: {at: [6, 0], fares: 0, passed: 0, items: []}}
---
format: 2
game: joyride
title: A Taxi pushed across a checkpoint is paid
track: sprint
players:
  - {name: Ann, at: [-1, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [1, 0], car: taxi}
moves: [1, straight]
expect:
  players: {Ann: {passed: 0}, Bo: {fares: 1, passed: 1}}
---
format: 2
game: joyride
title: A Taxi with standard abilities has no meter
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, abilities: standard, dice: [2, 2]}
  - {name: Bo, at: [0, 3]}
moves: [2, straight, double-up]
expect:
  players: {Ann: {fares: null, passed: 1, gear: 4}}
  rules: ["taxi.meter:standard"]
---
format: 2
game: joyride
title: Here Please with every die locked, and blocked, still pays
track: lot
players:
  - {name: Ann, at: [8, 0], car: taxi, dice: [1]}
  - {name: Bo, at: [0, 3]}
moves: [1, straight, stay, here-please, straight, lock]
expect:
  players: {Ann: {at: [9, 0], fares: 1, damage: [lock]}}
  rules: [race.crash]
---
format: 2
game: joyride
title: A die gained and not thrown shows 1
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
moves: [none, up, here-please, straight]
expect:
  players: {Ann: {at: [1, 0], dice: [1, 2, 3]}}
---
format: 2
game: joyride
title: Here Please goes backwards in reverse
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, gear: R}
  - {name: Bo, at: [0, 3]}
moves: [none, stay, here-please, straight]
expect:
  players: {Ann: {at: [-1, 0], fares: 1}}
---
format: 2
game: joyride
title: A coin earned by steering changes a locked die
track: sprint
players:
  - {name: Ann, at: [1, 1], heading: south-east, car: taxi, fares: 1, dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, left, change-1-to-2]
expect:
  players: {Ann: {at: [4, 0], locked: [2], fares: 1, passed: 2}}
  rules: [taxi.locked-die]
---
format: 2
game: joyride
title: A changed die carries to the mirror
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 6, dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, change-1-to-2, straight, stay, straight, 1, change-1-to-3]
expect:
  players: {Ann: {at: [5, 0], dice: [2, 3], fares: 0}}
  rules: [taxi.locked-die, taxi.rolled-die]
---
format: 2
game: joyride
title: No item is sold to a full car
track: lot
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 3, dice: [1], items: [rocket], damage: [item], spent: all}
  - {name: Bo, at: [0, 3]}
expect:
  next: {options: [none, 1, rocket]}
---
format: 2
game: joyride
title: Steering into Boxes costs 1, and picks up the item
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [0, -1], kind: trashcan}
moves: [3, left, boxes, mine]
expect:
  players: {Ann: {at: [2, -3], items: [mine], hits: 0}}
---
format: 2
game: joyride
title: What two steers cost doesn't carry over to Roll
track: lot
players:
  - {name: Ann, at: [3, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [3, -1], kind: trashcan}
  - {at: [2, -1], kind: trashcan}
moves: [1, left, bag, [4, -2], left, bag, [1, -1], stay, straight, 2, drive]
expect:
  players: {Ann: {at: [2, -3]}}
---
format: 2
game: joyride
title: Reversing into a trashcan counts
track: lot
players:
  - {name: Ann, at: [3, 0], gear: R, dice: [3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: trashcan}
moves: [3, straight, boxes, mine]
expect:
  players: {Ann: {back: [0, 0], items: [mine]}}
---
format: 2
game: joyride
title: Spinning a car into a Bag counts
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2], spent: all}
  - {name: Bo, at: [1, -1], heading: north-west}
tokens:
  - {at: [2, -1], kind: bag}
moves: [2, straight, [3, -1]]
expect:
  players: {Ann: {at: [1, 0]}, Bo: {back: [2, -1]}}
  tokens: {bag: [[3, -1]]}
  rules: [trash.push, race.side-on]
---
format: 2
game: joyride
title: A token makes a hex no place for a Bag
track: lot
walls: [[2, -1]]
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: bag}
  - {at: [1, -1], kind: oil-slick}
  - {at: [0, 1], kind: face-down, hides: mine}
moves: [1, straight]
expect:
  next: {asks: bag, options: ["2,0", "1,1"]}
---
format: 2
game: joyride
title: A Rocket flies over a Bag, and its blast leaves one alone
track: lot
players:
  - {name: Ann, at: [0, 0], items: [rocket], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: bag}
  - {at: [8, -1], kind: bag}
moves: [rocket]
expect:
  tokens: {bag: [[2, 0], [8, -1]]}
  players: {Ann: {hits: 0}}
---
format: 2
game: joyride
title: With three Boxes seen, a trashcan can only be a Bag
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: trashcan}
  - {at: [3, 2], kind: trashcan, hides: boxes}
  - {at: [4, 2], kind: trashcan, hides: boxes}
  - {at: [5, 2], kind: trashcan, hides: boxes}
moves: [1, straight]
expect:
  next: {asks: bag}
---
format: 2
game: joyride
title: Boxes leave nothing if no item is left
track: lot
modules: [trashcans]
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3], items: [rocket, rocket]}
  - {name: Cy, at: [4, 3], items: [rocket, rocket]}
tokens:
  - {at: [1, 0], kind: trashcan}
  - {at: [1, 2], kind: mine}
  - {at: [2, 2], kind: mine}
  - {at: [3, 2], kind: mine}
  - {at: [4, 2], kind: mine}
  - {at: [1, -2], kind: oil-slick}
  - {at: [2, -2], kind: oil-slick}
  - {at: [3, -2], kind: oil-slick}
  - {at: [4, -2], kind: oil-slick}
moves: [1, straight, boxes]
expect:
  tokens: {trashcan: [], face-down: []}
  supply: 0
  rules: ["race.items:none-left"]
---
format: 2
game: joyride
title: Spiked in Roll, the Shift stands
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [none, up, straight, 1+2+3]
expect:
  players: {Ann: {at: [6, 0], gear: 3, dice: [1, 1, 1]}}
---
format: 2
game: joyride
title: Steering on to a strip triggers it
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [0, -1], kind: spike-strip}
moves: [1, left]
expect:
  players: {Ann: {spiked: true}}
  next: {asks: roll}
---
format: 2
game: joyride
title: Pivoting on a strip doesn't trigger it
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [-1, 0], kind: spike-strip}
moves: [1, left]
expect:
  players: {Ann: {spiked: false}}
  next: {asks: shift}
---
format: 2
game: joyride
title: Leaving a strip and coming back triggers it
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [0, 0], kind: spike-strip}
moves: [1, left, right]
expect:
  players: {Ann: {at: [1, 0], spiked: true}}
---
format: 2
game: joyride
title: Two strips are no worse than one
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: spike-strip}
  - {at: [2, 0], kind: spike-strip}
moves: [3, straight, straight, 2]
expect:
  players: {Ann: {at: [5, 0], dice: [1, 1], gear: 2, damage: []}}
  tokens: {spike-strip: [[1, 0], [2, 0]]}
  rules: ["spikes.enter:again"]
---
format: 2
game: joyride
title: The car that pushes enters the strip that the other leaves
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [2, 0]}
tokens:
  - {at: [1, 0], kind: spike-strip}
moves: [1, straight]
expect:
  players: {Ann: {spiked: true}, Bo: {spiked: false}}
---
format: 2
game: joyride
title: A strip is dropped behind
track: lot
players:
  - {name: Ann, at: [0, 0], items: [spike-strip], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [spike-strip]
expect:
  tokens: {spike-strip: [[-2, 0]]}
  supply: 15
  rules: [spikes.drop]
