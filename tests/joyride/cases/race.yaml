format: 2
game: joyride
title: The opening run, in the order drawn
track: ring
players:
  - {name: Ann}
  - {name: Bo}
moves: [Bo, 1+3, 3+2]
expect:
  players: {Ann: {at: [5, 0], gear: 2, dice: [2, 3]}, Bo: {at: [4, 0], dice: [1, 3]}}
  order: [Bo, Ann]
  round: 1
  next: {who: Bo, asks: lock}
---
format: 2
game: joyride
title: Ties keep their order, and reverse goes last
track: lot
order: [Cy, Bo, Di, Ann]
turn: Ann
players:
  - {name: Ann, at: [0, 0], gear: R, spent: all}
  - {name: Bo, at: [0, 3], gear: 1}
  - {name: Cy, at: [3, 3], gear: 1}
  - {name: Di, at: [5, 3], gear: 3}
moves: [1, straight, stay]
expect:
  order: [Di, Cy, Bo, Ann]
  turn: Di
  round: 2
---
format: 2
game: joyride
title: Four dice at most can be locked
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 1, 1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
expect:
  next: {options: [none, 1, 1+1, 1+1+1, 1+1+1+1]}
---
format: 2
game: joyride
title: Damage lowers the lock limit
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2, 3], damage: [lock, lock, lock], spent: all}
  - {name: Bo, at: [0, 3]}
expect:
  next: {options: [none, 1, 2, 3]}
---
format: 2
game: joyride
title: Unlocked dice are lost first, then the lowest locked
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1+2, straight, down-2, lock]
expect:
  players: {Ann: {at: [3, 0], gear: 1, dice: [2], damage: [lock]}}
  turn: Bo
---
format: 2
game: joyride
title: There is no gear above the top
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 1, 1], damage: [gear]}
  - {name: Bo, at: [0, 3]}
moves: [none]
expect:
  next: {options: [stay, down, down-2, double-down]}
---
format: 2
game: joyride
title: Two down from gear 2 is reverse
track: lot
players:
  - {name: Ann, at: [3, 0], dice: [1, 2], spent: [hard-turn, second-chance]}
  - {name: Bo, at: [0, 3]}
moves: [none, double-down, straight, 2]
expect:
  players: {Ann: {at: [1, 0], gear: R, damage: []}}
---
format: 2
game: joyride
title: In gear 3, one steer a turn
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, left, up]
expect:
  next: {asks: throw}
---
format: 2
game: joyride
title: Shifting down to gear 2 gives the second steer
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, left, down, right, 1]
expect:
  players: {Ann: {at: [2, -1], heading: east}}
---
format: 2
game: joyride
title: No steering into a wall or a car
track: lot
walls: [[0, -1]]
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [-1, 1]}
moves: [1]
expect:
  players: {Ann: {at: [1, 0]}}
  next: {asks: shift}
---
format: 2
game: joyride
title: After a crash, the turn goes on
track: lot
players:
  - {name: Ann, at: [8, 0], dice: [3, 3, 3], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [3, straight, stay, straight, 1+1, lock, item]
expect:
  players: {Ann: {at: [9, 0], gear: 2, dice: [1, 3], damage: [item, lock]}}
---
format: 2
game: joyride
title: Rear-end
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3], spent: all}
  - {name: Bo, at: [3, 0]}
moves: [3, straight, stay]
expect:
  players: {Ann: {at: [3, 0], gear: 1, damage: []}, Bo: {at: [5, 0], gear: 2}}
  rules: ["race.downshift:none"]
---
format: 2
game: joyride
title: Head-on
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3, 3], spent: all}
  - {name: Bo, at: [2, 0], heading: west, dice: [1, 2, 3]}
moves: [3+3, straight, stay, gear, lock]
expect:
  players: {Ann: {at: [2, 0], gear: 1, damage: [gear]}, Bo: {at: [3, 0], back: [4, 0], gear: 2, dice: [2, 3], damage: [lock]}}
---
format: 2
game: joyride
title: Side-on, to the front from behind on the right
track: lot
players:
  - {name: Ann, at: [3, 1], heading: north-east, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [4, 0], hits: 0, downshift: false}, Bo: {at: [4, -1], back: [3, 0], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the front from ahead on the right
track: lot
players:
  - {name: Ann, at: [4, 1], heading: north-west, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [4, 0], hits: 0, downshift: false}, Bo: {at: [4, -1], back: [3, 0], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the front from ahead on the left
track: lot
players:
  - {name: Ann, at: [5, -1], heading: south-west, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [4, 0], hits: 0, downshift: false}, Bo: {at: [3, 1], back: [3, 0], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the front from behind on the left
track: lot
players:
  - {name: Ann, at: [4, -1], heading: south-east, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [4, 0], hits: 0, downshift: false}, Bo: {at: [3, 1], back: [3, 0], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the back from behind on the right
track: lot
players:
  - {name: Ann, at: [2, 1], heading: north-east, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [3, 0], hits: 0, downshift: false}, Bo: {at: [4, 0], back: [4, -1], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the back from ahead on the right
track: lot
players:
  - {name: Ann, at: [3, 1], heading: north-west, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [3, 0], hits: 0, downshift: false}, Bo: {at: [4, 0], back: [4, -1], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the back from ahead on the left
track: lot
players:
  - {name: Ann, at: [4, -1], heading: south-west, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [3, 0], hits: 0, downshift: false}, Bo: {at: [4, 0], back: [3, 1], hits: 0}}
---
format: 2
game: joyride
title: Side-on, to the back from behind on the left
track: lot
players:
  - {name: Ann, at: [3, -1], heading: south-east, dice: [1, 1], spent: all}
  - {name: Bo, at: [4, 0]}
moves: [1, straight]
expect:
  players: {Ann: {at: [3, 0], hits: 0, downshift: false}, Bo: {at: [4, 0], back: [3, 1], hits: 0}}
---
format: 2
game: joyride
title: Reversing into a nose is head-on
track: lot
players:
  - {name: Ann, at: [4, 0], gear: R, dice: [2], spent: all}
  - {name: Bo, at: [2, 0]}
moves: [2, straight]
expect:
  players: {Ann: {back: [2, 0], hits: 1}, Bo: {at: [1, 0], hits: 1}}
  rules: [race.head-on]
---
format: 2
game: joyride
title: There are no chain pushes
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3, 3], spent: all}
  - {name: Bo, at: [2, 0]}
  - {name: Cy, at: [4, 0]}
moves: [3, straight]
expect:
  players: {Ann: {at: [0, 0], hits: 1, downshift: true}, Bo: {at: [2, 0], hits: 1, downshift: false}, Cy: {at: [4, 0], hits: 0}}
---
format: 2
game: joyride
title: The downshift comes before the loss of top gear
track: lot
players:
  - {name: Ann, at: [9, 0], dice: [1, 1, 1, 1, 2], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, straight, stay, straight, 1+1+1+2, gear, gear]
expect:
  players: {Ann: {gear: 3, dice: [1, 1, 2]}}
  rules: ["race.end:top-gear"]
---
format: 2
game: joyride
title: A blocked slot costs an item of the owner's choice
track: lot
players:
  - {name: Ann, at: [9, 0], dice: [1], items: [mine, rocket], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, straight, stay, end, item, rocket]
expect:
  players: {Ann: {items: [mine]}}
  supply: 15
---
format: 2
game: joyride
title: A tenth damage is ignored
track: lot
players:
  - {name: Ann, at: [9, 0], dice: [1], damage: [lock, lock, lock, lock, item, item, gear, gear, gear], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [stay, straight, 1]
expect:
  players: {Ann: {hits: 0}}
  turn: Bo
  rules: ["race.damage:ignored"]
---
format: 2
game: joyride
title: A car can be pushed to victory
track: sprint
players:
  - {name: Ann, at: [3, 0], dice: [3, 3], spent: all}
  - {name: Bo, at: [5, 0], laps: 1, passed: 2}
moves: [3, straight]
expect:
  players: {Ann: {at: [4, 0]}, Bo: {at: [6, 0], laps: 2}}
  winner: Bo
  next: null
---
format: 2
game: joyride
title: Two cars ahead recharge two abilities
track: sprint
players:
  - {name: Ann, at: [5, 0], dice: [1, 1], passed: 2, spent: all}
  - {name: Bo, at: [0, 3], laps: 1}
  - {name: Cy, at: [3, 3], laps: 1}
moves: [1, straight, hard-turn, second-chance]
expect:
  players: {Ann: {spent: [double-shift]}}
---
format: 2
game: joyride
title: A full car gains nothing, and leaves a face-down item
track: sprint
players:
  - {name: Ann, at: [3, 0], dice: [2, 2], passed: 1, items: [mine, mine], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [5, 0], kind: face-down, hides: rocket}
moves: [2, straight]
expect:
  players: {Ann: {items: [mine, mine], passed: 2}}
  tokens: {face-down: [[5, 0]]}
  rules: ["race.items:no-slot", "race.face-down:leaves"]
---
format: 2
game: joyride
title: A face-down item that isn't named is drawn at set-up
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: face-down}
moves: [rocket, 1, straight]
expect:
  players: {Ann: {items: [rocket]}}
---
format: 2
game: joyride
title: Nothing is dropped on a token
track: lot
players:
  - {name: Ann, at: [0, 0], items: [mine], dice: [1], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [-2, 0], kind: oil-slick}
expect:
  next: {options: [none, 1]}
---
format: 2
game: joyride
title: A Rocket at a wall blows up the firer
track: lot
players:
  - {name: Ann, at: [9, 0], items: [rocket], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [rocket]
expect:
  players: {Ann: {hits: 1, downshift: true, items: []}}
  supply: 16
---
format: 2
game: joyride
title: A Rocket flies eight hexes
track: lot
players:
  - {name: Ann, at: [-2, 0], items: [rocket], spent: all}
  - {name: Bo, at: [8, -1]}
  - {name: Cy, at: [9, 0]}
moves: [rocket]
expect:
  players: {Bo: {hits: 1}, Cy: {hits: 0}}
---
format: 2
game: joyride
title: Oil takes the steer from the next move only
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], oiled: true, spent: all}
  - {name: Bo, at: [0, 3]}
moves: [1, stay]
expect:
  players: {Ann: {at: [1, 0], oiled: false}}
  next: {asks: roll, options: [straight, left, right]}
---
format: 2
game: joyride
title: Oil waits for a move that has dice
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1], oiled: true, spent: all}
  - {name: Bo, at: [0, 3]}
moves: [none, stay]
expect:
  next: {asks: throw}
  rules: ["race.oil:no-steer"]
---
format: 2
game: joyride
title: Second Chance keeps the other dice
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1]}
  - {name: Bo, at: [0, 3]}
moves: [none, stay, straight, 1+3, rethrow-1, 2]
expect:
  players: {Ann: {at: [5, 0], dice: [2, 3], spent: [second-chance]}}
