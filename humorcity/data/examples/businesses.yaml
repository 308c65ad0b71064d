format: 2
title: A friend is two squares away and an ATM is four, and Ann rolls a 4.
board: boards/street.yaml
features:
  - {at: [2, 0], kind: friend, colour: green}
  - {at: [4, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [4]
expect: {rules: ["stop.offer:offered"]}
---
format: 2
title: Ann lands at an ATM, but would rather keep moving.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, decline]
expect: {rules: [stop.decline]}
---
format: 2
title: Ann lands at the ATM, only to find Bo parked in it.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [3, 0], heading: east, place: inside}
moves: [3]
expect: {rules: ["stop.unusable:occupied"]}
---
format: 2
title: A green friend is waiting for a lift, three squares away.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: friend, colour: green}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, pick-up]
expect: {rules: [friend.pick-up]}
---
format: 2
title: Ann makes one withdrawal, and risks a joke for another.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, park, 4, stay, exact, 2]
expect: {rules: ["atm.withdraw:second"]}
---
format: 2
title: Ann brings $150 to a store marked $100.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east, cash: 150}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3]
expect: {rules: [store.minimum]}
---
format: 2
title: Ann goes shopping with $500, and the die sets the price.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east, cash: 500}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, park, 4]
expect: {rules: [store.buy]}
---
format: 2
title: Ann has just enough to get into the store, and hopes for a low roll.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: beverage, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east, cash: 200}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, park, 5]
expect: {rules: [store.short]}
---
format: 2
title: Ann lands at the gas station, like it or not.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: gas}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3]
expect: {rules: [gas.fill]}
---
format: 2
title: Ann lands at the gas station while Bo is at the pump.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: gas}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [3, 0], heading: east, place: inside}
moves: [3]
expect: {rules: ["gas.waived:closed"]}
---
format: 2
title: Somebody has dropped a fat wallet, three squares ahead of Ann.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: wallet, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 4]
expect: {rules: ["wallet.claim:driver"]}
---
format: 2
title: Ann lands on the lost wallet with a cruiser on her tail.
board: boards/trap.yaml
features:
  - {at: [6, 0], kind: wallet, multiplier: 100}
players:
  - {name: Ann, at: [4, 0], heading: east}
  - {name: Bo, at: [9, 0], heading: west}
cruisers:
  - {trap: [2, 0], at: [3, 0], chasing: Ann}
moves: [2, 4]
expect: {rules: ["wallet.claim:driver"]}
---
format: 2
title: Ann hits the pothole outside an ATM, and decides not to park.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [3, 0], kind: atm, multiplier: 100}
  - {at: [6, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [1, 0]}
  - {name: Bo, at: [0, 0]}
moves: [2, 3, decline]
expect: {rules: [stop.decline]}
