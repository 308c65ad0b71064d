format: 2
game: joyride
title: 1. Boxes, with one point left
question: Ann has one point to drive, and a trashcan ahead. Does she get the item?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: trashcan}
moves: [1, straight, boxes, mine]
expect:
  players: {Ann: {at: [0, 0], items: []}}
  movement: 0
  tokens: {trashcan: [], face-down: [[1, 0]]}
  rules: [trash.setup, trash.flip, trash.boxes]
---
format: 2
game: joyride
title: 2. A Bag is put aside, and the drive goes on
question: What does a trashcan cost a car that has three points to drive?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: trashcan}
moves: [3, straight, bag, [1, -1]]
expect:
  players: {Ann: {at: [2, 0]}}
  tokens: {trashcan: [], bag: [[1, -1]]}
  rules: [trash.flip, trash.bag]
---
format: 2
game: joyride
title: 3. A push into Boxes uses up the last point
question: Who pays for the flip when one car pushes another into a trashcan?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [2, 0]}
tokens:
  - {at: [3, 0], kind: trashcan}
moves: [1, straight, boxes, mine]
expect:
  players: {Ann: {at: [0, 0], downshift: false}, Bo: {at: [2, 0], items: []}}
  movement: 0
  tokens: {trashcan: [], face-down: [[3, 0]]}
  rules: [trash.push, trash.boxes]
---
format: 2
game: joyride
title: 4. A Bag is found with nowhere to go
question: What becomes of a Bag that is found with no empty hex beside it?
track: lot
walls: [[2, 0], [2, -1], [1, -1], [0, 1], [1, 1]]
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: trashcan}
moves: [1, straight, bag]
expect:
  players: {Ann: {at: [0, 0]}}
  tokens: {trashcan: [], bag: [], face-down: []}
  rules: [trash.no-room]
---
format: 2
game: joyride
title: 5. A face-up Bag with nowhere to go
question: Does a Bag that can't be moved block the road?
track: lot
walls: [[2, 0], [2, -1], [1, -1], [0, 1], [1, 1]]
players:
  - {name: Ann, at: [0, 0], dice: [2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: bag}
moves: [2, straight]
expect:
  players: {Ann: {at: [1, 0], hits: 0}}
  tokens: {bag: []}
  rules: [trash.hit-bag, trash.no-room]
---
format: 2
game: joyride
title: 6. A Bag put straight ahead is hit again
question: May Ann put the Bag in her own way, and what happens if she does?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: trashcan}
moves: [1+3, straight, bag, [2, 0]]
expect:
  players: {Ann: {at: [2, 0]}}
  tokens: {trashcan: [], bag: []}
  rules: [trash.twice]
---
format: 2
game: joyride
title: 7. A Bag moved in Lock is hit in Roll
question: Do Lock and Roll count as one turn for a Bag that is hit in both?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: bag}
moves: [2, straight, [2, 0], stay, straight, 3]
expect:
  players: {Ann: {at: [3, 0]}}
  tokens: {bag: []}
  rules: [trash.hit-bag, trash.twice]
---
format: 2
game: joyride
title: 8. A Bag moved last turn stays in play
question: Does a Bag remember that somebody else has moved it?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1], spent: all}
  - {name: Bo, at: [0, 1], dice: [2]}
tokens:
  - {at: [1, 0], kind: bag}
moves: [1, straight, [1, 1], stay, 2, straight, [2, 1]]
expect:
  players: {Ann: {at: [0, 0]}, Bo: {at: [1, 1]}}
  tokens: {bag: [[2, 1]]}
  rules: [trash.hit-bag]
---
format: 2
game: joyride
title: 9. A blast flips two trashcans, at no cost
question: Does Ann lose movement when a Mine flips the trashcans beside her?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: mine}
  - {at: [2, -1], kind: trashcan}
  - {at: [1, 1], kind: trashcan}
moves: [1+3, straight, [2, -1], boxes, rocket, bag, [1, 2]]
expect:
  players: {Ann: {at: [4, 0], hits: 1}}
  tokens: {trashcan: [], face-down: [[2, -1]], bag: [[1, 2]], mine: []}
  rules: [trash.damage]
---
format: 2
game: joyride
title: 10. A Bag moved by a blast is hit in the same turn
question: Does a Rocket's blast count as the Bag's one move of the turn?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3], items: [rocket], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [3, 0], kind: trashcan}
moves: [rocket, bag, [2, 0], 3, straight]
expect:
  players: {Ann: {at: [2, 0]}}
  tokens: {trashcan: [], bag: []}
  rules: [trash.damage, trash.twice]
---
format: 2
game: joyride
title: 11. Spiked in Lock
question: Does a Spike Strip slow the Roll move that comes after it?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [1, 0], kind: spike-strip}
moves: [2, straight, straight, 3+2]
expect:
  players: {Ann: {at: [7, 0], gear: 3, dice: [1, 1, 1], damage: []}}
  turn: Bo
  rules: [spikes.enter, spikes.shift, spikes.dice]
---
format: 2
game: joyride
title: 12. The back follows the front over a strip
question: Ann's nose rests on a strip. Is she spiked again as she drives off?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [0, 0], kind: spike-strip}
moves: [2, straight, up, straight, 3+3]
expect:
  players: {Ann: {at: [8, 0], gear: 3, dice: [2, 3, 3]}}
  rules: [spikes.follow]
---
format: 2
game: joyride
title: 12. The front follows the back over a strip
question: Ann's tail rests on a strip. Is she spiked again as she reverses over it?
track: lot
players:
  - {name: Ann, at: [3, 0], gear: R, dice: [2], spent: all}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [2, straight, up]
expect:
  players: {Ann: {at: [1, 0], gear: 1, dice: [2]}}
  rules: [spikes.follow]
---
format: 2
game: joyride
title: 13. Pushed on to a strip
question: Bo is spiked on Ann's turn. Does he lose his next Shift?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1], spent: all}
  - {name: Bo, at: [1, -1], heading: north-west, dice: [3, 2]}
tokens:
  - {at: [2, -1], kind: spike-strip}
moves: [1, straight, stay, none]
expect:
  players: {Ann: {at: [1, 0], dice: [1], spiked: false}, Bo: {back: [2, -1], dice: [1, 1], gear: 2}}
  next: {who: Bo, asks: shift}
  rules: [spikes.pushed, spikes.dice]
---
format: 2
game: joyride
title: 14. Spiked, and still forced down a gear
question: A spiked car skips Shift. Does a collision still cost it a gear?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3, 3], spent: all}
  - {name: Bo, at: [5, 0]}
tokens:
  - {at: [1, 0], kind: spike-strip}
moves: [2, straight, straight, 1+1]
expect:
  players: {Ann: {at: [4, 0], gear: 2, dice: [1, 1]}}
  rules: [spikes.shift, race.rear-end, spikes.downshift, spikes.dice]
---
format: 2
game: joyride
title: 15. A full meter gains nothing
question: What does a checkpoint pay a Taxi that has all seven coins?
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 7, dice: [2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [2, straight]
expect:
  players: {Ann: {fares: 7, passed: 1}}
  rules: [taxi.meter, taxi.checkpoint, taxi.cap]
---
format: 2
game: joyride
title: 15. A full meter, and then $3 for an item
question: Can a Taxi that has just lost a coin spend the others in the same turn?
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, fares: 7, dice: [2, 3], spent: all}
  - {name: Bo, at: [0, 3]}
moves: [2, straight, buy-item, rocket]
expect:
  players: {Ann: {fares: 4, items: [rocket]}}
  rules: [taxi.buy-item]
---
format: 2
game: joyride
title: 16. Here Please across a checkpoint
question: Does one hex of Here Please earn both its own coin and the checkpoint's?
track: sprint
players:
  - {name: Ann, at: [1, 0], car: taxi, fares: 1, dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
moves: [none, stay, here-please, straight]
expect:
  players: {Ann: {at: [2, 0], fares: 3, dice: [2, 3], spent: [here-please]}}
  next: {asks: end, options: [end, buy-item]}
  rules: [taxi.here-please, taxi.checkpoint]
