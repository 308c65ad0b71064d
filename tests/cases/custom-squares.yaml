format: 2
title: Landing plays the effects in order, and then what follows
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Car wash, effects: [{pay: 30}, {slow: 2}, {clear: slow-downs}], then: end}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect: {next: {who: Bo}, players: {Ann: {cash: 70, slowed: 0}}}
---
format: 2
title: A square that acts on landing does nothing in passing
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, effects: {pay: 50}}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [3]
expect: {players: {Ann: {cash: 100}}}
---
format: 2
title: A toll on the last square is paid once, and its end counts
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}, then: end}
players:
  - {name: Ann, at: [10, 0], cash: 200}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect: {next: {who: Bo}, players: {Ann: {cash: 150}}}
---
format: 2
title: An end does not count in passing
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}, then: end}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [3]
expect: {next: {who: Ann, asks: joke}}
---
format: 2
title: Two tolls in a move, and the second takes what there is
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
  - {at: [13, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [10, 0], cash: 70}
  - {name: Bo, at: [25, 0]}
moves: [5]
expect: {players: {Ann: {at: [15, 0], cash: 0}}, rules: ["house.square:short"]}
---
format: 2
title: Setting off from a toll is free
board: boards/strip.yaml
features:
  - {at: [10, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [3]
expect: {players: {Ann: {cash: 100}}}
---
format: 2
title: Pulling out from its roadside is driving onto it
board: boards/strip.yaml
features:
  - {at: [10, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [10, 0], place: roadside}
  - {name: Bo, at: [25, 0]}
moves: [3]
expect: {players: {Ann: {at: [12, 0], cash: 50}}}
---
format: 2
title: A toll is paid again after a dead end
board: boards/strip.yaml
features:
  - {at: [1, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [2, 0], heading: west, cash: 200}
  - {name: Bo, at: [25, 0]}
moves: [4]
expect: {players: {Ann: {at: [2, 0], cash: 100}}}
---
format: 2
title: A jam on a toll ends the turn, with the toll paid
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}, then: free-roll}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [13, 0]}
  - {name: Cy, at: [13, 0]}
moves: [5]
expect: {next: {who: Bo}, players: {Ann: {at: [12, 0], cash: 50}}}
---
format: 2
title: It is plain to a pursued driver and to a cruiser
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}, then: end}
  - {at: [11, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [8, 0], chasing: Ann}]
moves: [2, wrong, 3]
expect: {players: {Ann: {cash: 100}, Bo: {cash: 100}}, cruisers: [{at: [11, 0]}]}
---
format: 2
title: A driver who escapes onto it plays it as usual
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [16, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}, then: free-roll}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [5, 0], chasing: Ann}]
moves: [6]
expect: {next: {who: Ann, asks: move}, players: {Ann: {cash: 50, pursued: false}}}
---
format: 2
title: A driver who is engaged has paid the toll, and rolls on
board: boards/strip.yaml
features:
  - {at: [11, 0], kind: speed-trap, limit: 30}
  - {at: [15, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}, then: end}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [5, 6]
expect: {next: {who: Ann, asks: move}, players: {Ann: {cash: 50, pursued: true}}}
---
format: 2
title: It is plain to a sick driver
board: boards/highway.yaml
features:
  - {at: [14, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [18, 0], sick: true, heading: west}
  - {name: Bo, at: [0, 0]}
moves: [3, 2, wrong, 6]
expect: {players: {Ann: {at: [12, 0], cash: 100}}}
---
format: 2
title: The move goes on after the Shotgun has picked a friend
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {lose-friends: 1}}
players:
  - {name: Ann, at: [10, 0], friends: [blue, red]}
  - {name: Bo, at: [25, 0]}
moves: [5, red]
expect: {players: {Ann: {at: [15, 0], friends: [blue]}}}
---
format: 2
title: The move goes on after the driver has picked a target
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {take: 40}}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [27, 0]}
moves: [5, Cy]
expect: {players: {Ann: {at: [15, 0], cash: 140}, Cy: {cash: 60}}}
---
format: 2
title: A swap shop, which helps a rival shake off the police
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: custom, name: Toll booth, effects: [{gain: 10}, {get: groceries}, {lose: beverages}, {lose: beverages}, {clear: chase, who: others}]}
players:
  - {name: Ann, at: [10, 0], beverages: true}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [20, 0], chasing: Bo}]
moves: [2]
expect: {players: {Ann: {cash: 110, groceries: true, beverages: false}, Bo: {pursued: false}}}
---
format: 2
title: Cars on the highway are out of its reach
board: boards/highway.yaml
features:
  - {at: [4, 0], kind: custom, name: Toll booth, effects: [{take: 40}, {pay: 40, who: others}]}
players:
  - {name: Ann, at: [3, 0]}
  - {name: Bo, at: [15, 0]}
moves: [1]
expect: {players: {Ann: {cash: 100}, Bo: {cash: 100}}}
