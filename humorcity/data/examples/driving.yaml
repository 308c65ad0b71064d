format: 2
title: Ann leaves town on one die, and picks up a second on the highway.
board: boards/way-out.yaml
players:
  - {name: Ann, at: [1, 2], heading: east, friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
  - {name: Bo, at: [3, 0], heading: south}
moves: [3, east, exact, 4]
expect: {rules: ["move.dice:two-dice"]}
---
format: 2
title: Ann would love to stop at the ATM two squares away, but rolls a 4.
board: boards/street.yaml
features:
  - {at: [2, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [4]
expect: {rules: [move.dice]}
---
format: 2
title: Watch how far, and how fast, a 4 takes Ann.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [4]
expect: {rules: [move.speed]}
---
format: 2
title: Ann has 2 to come off her next roll, and rolls a 5.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east, slowed: 2}
  - {name: Bo, at: [7, 0], heading: west}
moves: [5]
expect: {rules: ["move.slowed:slowed"]}
---
format: 2
title: Ann passes two side streets, and may turn into only one of them.
board: boards/one-way.yaml
players:
  - {name: Ann, at: [0, 2], heading: east}
  - {name: Bo, at: [7, 2], heading: west}
moves: [6, north]
expect: {rules: ["move.lane:chosen", "move.lane:one-way"]}
---
format: 2
title: Ann swings round on the U-turn mark without wasting a pip.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: u-turn}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [5, west]
expect: {rules: ["move.u-turn:u-turn"]}
---
format: 2
title: Ann reaches the crossroads at 50 mph, hoping to turn.
board: boards/crossroads.yaml
features:
  - {at: [3, 2], kind: forty}
players:
  - {name: Ann, at: [0, 2], heading: east}
  - {name: Bo, at: [3, 4], heading: north}
moves: [5]
expect: {rules: ["move.forty:too-fast"]}
---
format: 2
title: The highway lies straight ahead, but Ann has no groceries yet.
board: boards/way-out.yaml
players:
  - {name: Ann, at: [0, 2], heading: east, friends: [blue, green, orange, purple, red], beverages: true}
  - {name: Bo, at: [3, 0], heading: south}
moves: [5]
expect: {rules: [move.burbs]}
---
format: 2
title: Ann rolls a 3 to leave the store, and may go either way.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [3, 0], heading: east, place: inside, groceries: true}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, west]
expect: {rules: ["move.exit:business"]}
