format: 2
title: Bo reads Ann's joke, and then it is Ann's job to ride Shotgun for Cy.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Cy, at: [6, 0], heading: west}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, no-idea]
expect: {rules: [table.shotgun]}
---
format: 2
title: Three cars line up on the road into town, and Ann sets off first.
board: boards/way-in.yaml
players:
  - Ann
  - Cy
  - Bo
moves: [3]
expect: {rules: [table.start]}
---
format: 2
title: Ann starts the game by roaring past a speed trap at 60 mph.
board: boards/way-in.yaml
features:
  - {at: [6, 0], kind: speed-trap, limit: 30, side: south}
  - {at: [2, 0], kind: atm, multiplier: 100, side: south}
players:
  - Ann
  - Bo
moves: [6, east]
expect: {rules: [table.starter-exempt]}
---
format: 2
title: One more friend, and Ann can head for the highway.
board: boards/way-out.yaml
features:
  - {at: [1, 2], kind: friend, colour: green}
players:
  - {name: Ann, at: [0, 2], heading: east, friends: [blue, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [3, 0], heading: south}
moves: [1, pick-up, 4, east]
expect: {rules: ["table.goal:highway"]}
---
format: 2
title: Ann is five squares from the cottages, and rolls an 8.
board: boards/highway.yaml
features:
  - {at: [4, 2], kind: finish}
players:
  - {name: Ann, at: [9, 2], heading: south, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [8]
expect: {rules: ["table.finish:wins"]}
---
format: 2
title: Ann hops from one empty square to the next, with a joke each time.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [2, exact, 1, exact, 2]
expect: {rules: [turn.plain]}
---
format: 2
title: Ann wins a free roll on the way to a square that calls for a joke.
board: boards/trap.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
moves: [4, 1]
expect: {rules: ["turn.order:free-roll-spent"]}
---
format: 2
title: Ann's broken car is hauled right past the lost wallet.
board: boards/street.yaml
features:
  - {at: [2, 0], kind: pothole}
  - {at: [4, 0], kind: wallet, multiplier: 100}
  - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [2, 5]
expect: {rules: [turn.towed]}
