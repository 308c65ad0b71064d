format: 2
title: Ann takes Dead Man's Curve at 80 mph, and holds her breath.
board: boards/two-garages.yaml
features:
  - {at: [9, 0], kind: curve}
  - {at: [9, 1], kind: curve}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [8, 2]
expect: {rules: ["curve.test:holds-on"]}
---
format: 2
title: At 80 mph, Ann's tyres start to slide.
board: boards/two-garages.yaml
features:
  - {at: [9, 0], kind: curve}
  - {at: [9, 1], kind: curve}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [8, 4]
expect: {rules: [curve.skid]}
---
format: 2
title: Ann takes the curve at 80 mph, and rolls the one number she dreads.
board: boards/two-garages.yaml
features:
  - {at: [9, 0], kind: curve}
  - {at: [9, 1], kind: curve}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [8, 6]
expect: {rules: [curve.wipe-out]}
---
format: 2
title: Ann lands on the bridge, and the wind is howling.
board: boards/highway.yaml
features:
  - {at: [7, 0], kind: bridge, slow: 2}
players:
  - {name: Ann, at: [3, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [4]
expect: {rules: [bridge.slow]}
---
format: 2
title: Ann drives through two squares of rain and out the other side.
board: boards/highway.yaml
features:
  - {at: [5, 0], kind: showers, slow: 2}
  - {at: [6, 0], kind: showers, slow: 2}
players:
  - {name: Ann, at: [3, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [5]
expect: {rules: [showers.slow]}
---
format: 2
title: A warning light blinks on Ann's dashboard.
board: boards/two-garages.yaml
features:
  - {at: [9, 2], kind: engine}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [6, 2]
expect: {rules: [engine.false-alarm]}
---
format: 2
title: Ann doesn't like the sound of that engine.
board: boards/two-garages.yaml
features:
  - {at: [9, 2], kind: engine}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [6, 4]
expect: {rules: [engine.check]}
---
format: 2
title: Smoke pours from Ann's engine, a long way from a garage.
board: boards/two-garages.yaml
features:
  - {at: [9, 2], kind: engine}
players:
  - {name: Ann, at: [5, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [6, 6]
expect: {rules: [engine.blown]}
---
format: 2
title: One of Ann's friends has gone rather quiet.
board: boards/highway.yaml
features:
  - {at: [7, 0], kind: sickness}
players:
  - {name: Ann, at: [3, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [4, 2]
expect: {rules: [sick.false-alarm]}
---
format: 2
title: A carsick friend sends Ann all the way back to the edge of town.
board: boards/highway.yaml
features:
  - {at: [7, 0], kind: sickness}
players:
  - {name: Ann, at: [3, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [4, 5, 7]
expect: {rules: ["sick.turn-back:at-city"]}
---
format: 2
title: Ann is heading back to town, and checks on her carsick friend.
board: boards/highway.yaml
players:
  - {name: Ann, at: [7, 0], heading: west, friends: [blue, green, orange, purple, red], groceries: true, beverages: true, sick: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [2]
expect: {rules: [sick.better]}
---
format: 2
title: Ann's friend still wants to go home, so next turn she drives on toward town.
board: boards/highway.yaml
players:
  - {name: Ann, at: [7, 0], heading: west, friends: [blue, green, orange, purple, red], groceries: true, beverages: true, sick: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [4, 1, no-idea, 3]
expect: {rules: ["sick.crying:check-again"]}
---
format: 2
title: Ann's carsick friend needs the car to stop right now.
board: boards/highway.yaml
players:
  - {name: Ann, at: [7, 0], heading: west, friends: [blue, green, orange, purple, red], groceries: true, beverages: true, sick: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [6]
expect: {rules: [sick.barf]}
---
format: 2
title: Ann turns back with a carsick friend, three squares from Feeling Groovy.
board: boards/highway.yaml
features:
  - {at: [4, 0], kind: groovy}
  - {at: [7, 0], kind: sickness}
players:
  - {name: Ann, at: [3, 0], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0], heading: east}
moves: [4, 5, 3]
expect: {rules: [sick.groovy]}
---
format: 2
title: Ann starts her move on Dead Man's Curve, and takes the rest of it at 80 mph.
board: boards/highway.yaml
features:
  - {at: [4, 0], kind: curve}
  - {at: [5, 0], kind: curve}
  - {at: [6, 0], kind: curve}
  - {at: [0, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
  - {at: [1, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [4, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0]}
moves: [8]
expect: {rules: [curve.test]}
