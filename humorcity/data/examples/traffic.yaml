format: 2
title: Ann rolls a 6, but Bo and Cy fill the road ahead.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Cy, at: [4, 0], heading: east}
  - {name: Bo, at: [4, 0], heading: west}
moves: [6]
expect: {rules: [traffic.full]}
---
format: 2
title: Ann wants to pass Bo, but Cy and Di are side by side just beyond.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Di, at: [4, 0], heading: west}
  - {name: Cy, at: [4, 0], heading: east}
  - {name: Bo, at: [3, 0], heading: east}
moves: [5]
expect: {rules: [traffic.no-pass]}
---
format: 2
title: Bo is coming the other way, with Cy and Di side by side behind him.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Di, at: [4, 0], heading: west}
  - {name: Cy, at: [4, 0], heading: east}
  - {name: Bo, at: [3, 0], heading: west}
moves: [5]
expect: {rules: ["traffic.pairs:refused"]}
---
format: 2
title: Bo is stopped by a full square, and then Ann by Bo, so who may make a U-turn?
board: boards/crossroads.yaml
players:
  - {name: Ann, at: [3, 0], heading: south}
  - {name: Di, at: [2, 2], heading: west}
  - {name: Cy, at: [2, 2], heading: east}
  - {name: Bo, at: [6, 2], heading: west}
turn: Bo
moves: [4, west, 4]
expect: {rules: ["traffic.pairs:refused", traffic.full]}
---
format: 2
title: A jam stops Ann right on the lost wallet, but can she take it?
board: boards/street.yaml
features:
  - {at: [3, 0], kind: wallet, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Cy, at: [4, 0], heading: east}
  - {name: Bo, at: [4, 0], heading: west}
moves: [6]
expect: {rules: ["traffic.jam:stopped"]}
---
format: 2
title: Three cars and two cruisers block each other for good, so the table calls gridlock.
board: boards/trap.yaml
features:
  - {at: [7, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [3, 0], heading: east}
  - {name: Bo, at: [3, 0], heading: east}
  - {name: Cy, at: [4, 0], heading: east}
cruisers:
  - {trap: [2, 0], at: [5, 0], chasing: Ann}
  - {trap: [7, 0], at: [5, 0], chasing: Ann}
moves: [{gridlock: true}]
expect: {rules: [traffic.gridlock], players: {Ann: {pursued: false}}}
