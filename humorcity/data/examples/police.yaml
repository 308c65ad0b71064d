format: 2
title: Ann tears past a speed trap while its cruiser is away.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], away: true}
moves: [6]
expect: {rules: ["trap.active:empty"]}
---
format: 2
title: The limit is 30 mph, and Ann rolls a 5.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
moves: [5]
expect: {rules: ["trap.speeding:speeding"]}
---
format: 2
title: Ann passes the trap at 50 mph, and Bo rolls a 2.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
moves: [5, 2]
expect: {rules: ["trap.let-off:lenient"]}
---
format: 2
title: Ann passes the trap at 50 mph, and Bo rolls a 4.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
moves: [5, 4]
expect: {rules: ["trap.engage:engaged"]}
---
format: 2
title: Ann lands right in front of the cruiser, phone in hand.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
moves: [2, 3]
expect: {rules: ["texting.clear:not-seen"]}
---
format: 2
title: Ann lands in front of the cruiser, and this cop is watching.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east, cash: 500}
  - {name: Bo, at: [9, 0], heading: west}
moves: [2, 5]
expect: {rules: ["texting.guilty:paid"]}
---
format: 2
title: Ann lands at an ATM with a cruiser on her tail.
board: boards/trap.yaml
players:
  - {name: Ann, at: [5, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [3]
expect: {rules: ["chase.no-stops:plain"]}
---
format: 2
title: In the middle of a chase, Ann lands on a pothole.
board: boards/trap.yaml
features:
  - {at: [6, 0], kind: pothole}
  - {at: [7, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [4, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [2, 5]
expect: {rules: ["chase.pothole:bang"]}
---
format: 2
title: Ann misses her joke, and Bo's cruiser follows her round the bend.
board: boards/trap-bend.yaml
players:
  - {name: Ann, at: [7, 0], heading: east}
  - {name: Bo, at: [3, 3], heading: east}
cruisers:
  - {trap: [2, 0], at: [5, 0], chasing: Ann}
moves: [4, no-idea, 5]
expect: {rules: ["chase.follow:follows"]}
---
format: 2
title: Two cars fill the road between the cruiser and Ann.
board: boards/trap.yaml
players:
  - {name: Ann, at: [5, 0], heading: east}
  - {name: Cy, at: [4, 0], heading: east}
  - {name: Bo, at: [4, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [2, 0], chasing: Ann}
moves: [2, no-idea, 4]
expect: {rules: ["chase.follow:follows", traffic.full]}
---
format: 2
title: With Bo's cruiser behind her, Ann speeds past a second trap.
board: boards/trap-bend.yaml
features:
  - {at: [6, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [5, 0], heading: east}
  - {name: Cy, at: [7, 3], heading: west}
  - {name: Bo, at: [3, 3], heading: east}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [4, 5]
expect: {rules: ["chase.join:joins"]}
---
format: 2
title: Ann is four squares ahead of the cruiser, and makes a run for it.
board: boards/trap-bend.yaml
players:
  - {name: Ann, at: [7, 0], heading: east}
  - {name: Bo, at: [3, 3], heading: east}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [4, exact, 2]
expect: {rules: ["chase.escape:escaped"]}
---
format: 2
title: A red X lies between Bo's cruiser and Ann.
board: boards/trap.yaml
features:
  - {at: [5, 0], kind: red-x}
players:
  - {name: Ann, at: [6, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 2]
expect: {rules: [chase.red-x]}
---
format: 2
title: Two cruisers are after Ann, and the first lands on a red X.
board: boards/trap-bend.yaml
features:
  - {at: [4, 0], kind: speed-trap, limit: 30}
  - {at: [7, 0], kind: red-x}
players:
  - {name: Ann, at: [8, 0], heading: east}
  - {name: Bo, at: [3, 3], heading: east}
cruisers:
  - {trap: [4, 0], at: [5, 0], chasing: Ann}
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [2, no-idea, 2]
expect: {rules: [chase.red-x]}
---
format: 2
title: The cruiser is two squares behind Ann, and Bo rolls a 3.
board: boards/trap.yaml
players:
  - {name: Ann, at: [4, 0], heading: east, cash: 1000}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 3]
expect: {rules: ["chase.catch:caught"]}
---
format: 2
title: The cruiser is two squares behind Ann, and Bo rolls exactly 2.
board: boards/trap.yaml
players:
  - {name: Ann, at: [4, 0], heading: east, cash: 1000}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 2]
expect: {rules: ["chase.catch:level"]}
---
format: 2
title: Ann is caught, and both cars need somewhere to park.
board: boards/trap.yaml
players:
  - {name: Ann, at: [4, 0], heading: east, cash: 1000}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 4]
expect: {rules: ["pullover.park:parked"]}
---
format: 2
title: Ann is pulled over by the ATM, just as Bo comes for some cash.
board: boards/trap.yaml
players:
  - {name: Ann, at: [5, 0], heading: east, cash: 1000}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [2, no-idea, 5, 1, 1]
expect: {rules: ["pullover.blocks:shut-out"]}
---
format: 2
title: Ann is caught right outside the store where Bo is shopping.
board: boards/trap.yaml
features:
  - {at: [5, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [4, 0], heading: east, cash: 1000}
  - {name: Bo, at: [5, 0], heading: east, place: inside}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 4]
expect: {rules: ["pullover.shift:ahead"]}
---
format: 2
title: Bo catches Ann, and rolls to see how much of her $1,000 he gets.
board: boards/trap.yaml
players:
  - {name: Ann, at: [4, 0], heading: east, cash: 1000}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 4, 3]
expect: {rules: ["fine.speeding:paid"]}
---
format: 2
title: Bo catches Ann with only $100 in her pocket.
board: boards/trap.yaml
players:
  - {name: Ann, at: [4, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, no-idea, 4, 3]
expect: {rules: ["fine.speeding:owed"]}
---
format: 2
title: Ann is fined $400 for texting, and has only $100.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
moves: [2, 5]
expect: {rules: ["fine.escort:escorted"]}
---
format: 2
title: Ann can't pay her texting fine, and must wait a turn to raise it at the ATM.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [6, 0], heading: west}
moves: [2, 5, 1, no-idea, 4]
expect: {rules: ["fine.raise:paid"]}
---
format: 2
title: Ann is already being chased when she speeds past another trap and lands on a pothole.
board: boards/trap.yaml
features:
  - {at: [5, 0], kind: speed-trap, limit: 20}
  - {at: [7, 0], kind: pothole}
  - {at: [9, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [4, 0]}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [3, 4]
expect: {rules: [trap.engage]}
---
format: 2
title: Ann pays her fine, and waits at the roadside for her next turn.
board: boards/trap.yaml
features:
  - {at: [6, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [4, 0], cash: 1000}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, wrong, 4, 2, 1, wrong]
expect: {rules: [pullover.park]}
---
format: 2
title: Ann is caught between two empty garages, so neither one square ahead nor one back will do.
board: boards/trap.yaml
features:
  - {at: [4, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [6, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [4, 0], cash: 1000}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, wrong, 4]
expect: {rules: [pullover.shift]}
---
format: 2
title: Ann is caught outside a garage, and the next square is a speed trap's.
board: boards/trap.yaml
features:
  - {at: [5, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [6, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [4, 0], cash: 1000}
  - {name: Bo, at: [0, 0]}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [1, wrong, 4]
expect: {rules: [pullover.shift]}
