format: 2
game: joyride
title: Bo is drawn first, and pulls away with two dice.
track: sprint
players:
  - {name: Ann}
  - {name: Bo}
moves: [Bo]
expect: {rules: [race.start]}
---
format: 2
game: joyride
title: Ann led this round, but Bo ends it in the higher gear.
track: lot
turn: Bo
players:
  - {name: Ann, at: [0, 0], dice: [1, 2]}
  - {name: Bo, at: [-1, 2], dice: [1, 2]}
moves: [1+2, straight, up, straight, 1, drive]
expect: {rules: [race.order]}
---
format: 2
game: joyride
title: Ann locks a die, stays in gear, throws the other, and hands over to Bo.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
moves: [2, straight, stay, straight, 3, drive]
expect: {rules: [race.turn]}
---
format: 2
game: joyride
title: Ann has a 1, a 2 and a 3 on the mirror, and keeps two of them.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2, 3]}
  - {name: Bo, at: [0, 3]}
moves: [1+3]
expect: {rules: ["race.lock:locks"]}
---
format: 2
game: joyride
title: Ann has driven both dice, and shifts up for a third.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
moves: [1+2, straight, up]
expect: {rules: ["race.shift:shifts"]}
---
format: 2
game: joyride
title: Ann locks nothing, and throws all three dice.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 1], spent: [second-chance]}
  - {name: Bo, at: [0, 3]}
moves: [none, stay, straight, 1+2+3]
expect: {rules: ["race.roll:throws"]}
---
format: 2
game: joyride
title: Ann locked a 2 and threw a 3. Both are kept for next turn.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
moves: [2, straight, stay, straight, 3, drive]
expect: {rules: ["race.end:mirror"]}
---
format: 2
game: joyride
title: Ann swings left, then drives a locked 2.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 2], spent: [hard-turn]}
  - {name: Bo, at: [0, 3]}
moves: [2, left]
expect: {rules: ["race.steer:steers"]}
---
format: 2
game: joyride
title: In gear 3, Ann drives straight in Lock and saves the steer for Roll.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 2], spent: [hard-turn]}
  - {name: Bo, at: [0, 3]}
moves: [2, straight, stay, left]
expect: {rules: ["race.steer:steers"]}
---
format: 2
game: joyride
title: Ann locks a 2 and a 3, and must drive all five spaces.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
moves: [2+3, straight]
expect: {rules: [race.drive]}
---
format: 2
game: joyride
title: Ann is nose to the wall, and shifts down from gear 1.
track: lot
players:
  - {name: Ann, at: [9, 0], dice: [1]}
  - {name: Bo, at: [4, 3]}
moves: [none, down, straight, 3, drive]
expect: {rules: [race.reverse]}
---
format: 2
game: joyride
title: Ann's nose only just reaches checkpoint 1.
track: sprint
players:
  - {name: Ann, at: [0, 0], dice: [2, 2]}
  - {name: Bo, at: [0, 3]}
moves: [2, straight]
expect: {rules: [race.checkpoint]}
---
format: 2
game: joyride
title: Ann is on the last lap, with both checkpoints behind her.
track: sprint
players:
  - {name: Ann, at: [4, 0], dice: [3, 3], laps: 1, passed: 2}
  - {name: Bo, at: [0, 3]}
moves: [3, straight]
expect: {rules: ["race.lap:wins"]}
---
format: 2
game: joyride
title: Ann locks five spaces, with only three before the wall.
track: lot
players:
  - {name: Ann, at: [6, 0], dice: [2, 3]}
  - {name: Bo, at: [4, 3]}
moves: [2+3, straight]
expect: {rules: [race.crash]}
---
format: 2
game: joyride
title: Bo is right in Ann's path, and facing the same way.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [3, 0]}
moves: [3, straight]
expect: {rules: [race.rear-end]}
---
format: 2
game: joyride
title: Bo is facing straight at Ann.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3]}
  - {name: Bo, at: [3, 0], heading: west}
moves: [2+3, straight]
expect: {rules: [race.head-on]}
---
format: 2
game: joyride
title: The nose of Bo's car lies across Ann's path.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [2, 0], heading: north-west}
moves: [3, straight]
expect: {rules: [race.side-on]}
---
format: 2
game: joyride
title: Bo is nose to the wall when Ann comes up behind.
track: lot
players:
  - {name: Ann, at: [5, 0], dice: [1, 3]}
  - {name: Bo, at: [9, 0]}
moves: [3, straight]
expect: {rules: [race.pinned]}
---
format: 2
game: joyride
title: Ann shunts Bo three times in one turn. How many gears does it cost?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 1]}
  - {name: Bo, at: [2, 0]}
moves: [1+1+1, straight, stay]
expect: {rules: ["race.downshift:down"]}
---
format: 2
game: joyride
title: Ann drops two gears at once, and must put the damage somewhere.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 2]}
  - {name: Bo, at: [0, 3]}
moves: [1+2, straight, down-2, gear]
expect: {rules: ["race.damage:blocks"]}
---
format: 2
game: joyride
title: Checkpoint 2 gives an item, and Ann has room for one.
track: sprint
players:
  - {name: Ann, at: [2, 0], dice: [1, 2], passed: 1}
  - {name: Bo, at: [0, 3]}
moves: [2, straight, rocket]
expect: {rules: ["race.items:gains"]}
---
format: 2
game: joyride
title: An item lies face down in Ann's path.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: face-down, hides: mine}
moves: [3, straight]
expect: {rules: ["race.face-down:takes"]}
---
format: 2
game: joyride
title: Ann leaves something on the road for Bo.
track: lot
players:
  - {name: Ann, at: [4, 0], items: [mine]}
  - {name: Bo, at: [-1, 0]}
moves: [mine]
expect: {rules: ["race.play-item:drops"]}
---
format: 2
game: joyride
title: A Mine lies in Ann's path.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [3, 0], kind: mine}
moves: [2+3, straight]
expect: {rules: [race.mine]}
---
format: 2
game: joyride
title: Bo is straight ahead, and Ann has a Rocket.
track: lot
players:
  - {name: Ann, at: [0, 0], items: [rocket]}
  - {name: Bo, at: [6, 0]}
moves: [rocket]
expect: {rules: [race.rocket]}
---
format: 2
game: joyride
title: Ann drives over oil in Lock. Can she steer in Roll?
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: oil-slick}
moves: [3, straight]
expect: {rules: ["race.oil:slips"]}
---
format: 2
game: joyride
title: Ann fires at Bo from very close.
track: lot
players:
  - {name: Ann, at: [0, 0], items: [rocket]}
  - {name: Bo, at: [2, 0]}
moves: [rocket]
expect: {rules: ["race.explosion:caught"]}
---
format: 2
game: joyride
title: One steer isn't enough for Ann.
track: lot
players:
  - {name: Ann, at: [3, 0], dice: [1, 2]}
  - {name: Bo, at: [0, 3]}
moves: [2, left, left]
expect: {rules: [race.hard-turn]}
---
format: 2
game: joyride
title: Ann wants to get from gear 2 to gear 4.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1]}
  - {name: Bo, at: [0, 3]}
moves: [none, double-up]
expect: {rules: [race.double-shift]}
---
format: 2
game: joyride
title: Ann throws a 1 and a 3, and wants better than the 1.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1]}
  - {name: Bo, at: [0, 3]}
moves: [none, stay, straight, 1+3, rethrow-1]
expect: {rules: [race.second-chance]}
---
format: 2
game: joyride
title: Bo has already completed the lap that Ann is about to.
track: sprint
players:
  - {name: Ann, at: [4, 0], dice: [1, 2], passed: 2, spent: all}
  - {name: Bo, at: [0, 3], laps: 1}
moves: [2, straight, hard-turn]
expect: {rules: [race.recharge]}
