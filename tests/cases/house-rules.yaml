format: 2
title: A cheaper texting fine
board: boards/strip.yaml
house-rules: {texting-fine: 200}
features:
  - {at: [13, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0], cash: 300}
  - {name: Bo, at: [25, 0]}
moves: [3, 6]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {at: [13, 0], cash: 100, place: road}, Bo: {cash: 300}}
  rules: [texting.guilty]
---
format: 2
title: Gentler potholes, where a 5 is only a BANG
board: boards/strip.yaml
house-rules:
  tables:
    pothole: {smooth: 1-3, bang: 4-5, axle: 6}
features:
  - {at: [12, 0], kind: pothole}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, 5]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {at: [12, 0], slowed: 1}}
  rules: [pothole.bang]
---
format: 2
title: Three friends are enough for the highway
board: boards/highway.yaml
house-rules: {friends-needed: 3}
players:
  - {name: Ann, at: [5, 0], friends: [blue, green, red], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0]}
moves: [6]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {at: [11, 0]}}
---
format: 2
title: A toll booth charges in passing
board: boards/strip.yaml
features:
  - {at: [12, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [5]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {at: [15, 0], cash: 50}}
  rules: [house.square]
---
format: 2
title: Each seat has its own starting cash, unless its cash is given
board: boards/strip.yaml
house-rules: {starting-cash: [50, 150, 250]}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0], cash: 100}
  - {name: Cy, at: [26, 0]}
moves: []
expect: {players: {Ann: {cash: 50}, Bo: {cash: 100}, Cy: {cash: 250}}}
---
format: 2
title: The third friend fills the car
board: boards/highway.yaml
house-rules: {friends-needed: 3}
features:
  - {at: [4, 0], kind: friend, colour: red}
players:
  - {name: Ann, at: [3, 0], friends: [blue, green], groceries: true, beverages: true}
  - {name: Bo, at: [0, 0]}
moves: [1, pick-up, 6]
expect: {players: {Ann: {at: [10, 0]}}, rules: ["table.goal:loaded"]}
---
format: 2
title: A smaller speeding fine
board: boards/strip.yaml
house-rules: {speeding-fine: 100}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0], cash: 900}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [8, 0], chasing: Ann}]
moves: [1, wrong, 6, 2]
expect: {players: {Ann: {cash: 600}}}
---
format: 2
title: A speeding fine that the roll does not change
board: boards/strip.yaml
house-rules: {speeding-fine-per-pip: 0}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0], cash: 900}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [8, 0], chasing: Ann}]
moves: [1, wrong, 6, 2]
expect: {players: {Ann: {cash: 500}}}
---
format: 2
title: Dearer gas
board: boards/strip.yaml
house-rules: {gas-price: 80}
features:
  - {at: [12, 0], kind: gas}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect: {players: {Ann: {cash: 20}}}
---
format: 2
title: A dearer tow
board: boards/highway.yaml
house-rules: {tow-fee: 500}
features:
  - {at: [15, 0], kind: engine}
players:
  - {name: Ann, at: [10, 0], cash: 2000}
  - {name: Bo, at: [0, 0]}
moves: [5, 6, 1, 2, wrong, 1]
expect: {rules: ["garage.bill:paid"], players: {Ann: {cash: 1350}}}
---
format: 2
title: A store that wants to see more cash
board: boards/strip.yaml
house-rules: {store-minimum: 3}
features:
  - {at: [12, 0], kind: grocery, multiplier: 50}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2]
expect: {next: {who: Ann, asks: move}}
---
format: 2
title: A turn at 50 mph
board: {roads: [{path: [[0, 0], [9, 0]]}, {path: [[4, 0], [4, 5]]}]}
house-rules: {turning-limit: 50}
features:
  - {at: [4, 0], kind: forty}
players:
  - {name: Ann, at: [2, 0]}
  - {name: Bo, at: [0, 0]}
moves: [5]
expect: {next: {who: Ann, asks: direction}}
---
format: 2
title: A cop who lets 60 mph go
board: boards/strip.yaml
house-rules: {lenient-up-to: 60}
features:
  - {at: [12, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [6, 2]
expect: {players: {Ann: {pursued: false}}}
---
format: 2
title: A curve that is dangerous at 60 mph
board: boards/highway.yaml
house-rules: {curve-limit: 50}
features:
  - {at: [15, 0], kind: curve}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [6]
expect: {next: {who: Ann, asks: curve}}
---
format: 2
title: One cruiser is all that can chase
board: boards/strip.yaml
house-rules: {most-cruisers: 1}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [8, 0], chasing: Ann}]
moves: [4]
expect: {next: {who: Ann, asks: joke}}
---
format: 2
title: A harder BANG
board: boards/strip.yaml
house-rules: {bang-slow-down: 3}
features:
  - {at: [12, 0], kind: pothole}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, 3]
expect: {players: {Ann: {slowed: 3}}}
---
format: 2
title: A harder BANG in a chase
board: boards/strip.yaml
house-rules: {chase-bang-slow-down: 4}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: pothole}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [8, 0], chasing: Ann}]
moves: [2, 5]
expect: {players: {Ann: {slowed: 4}}}
---
format: 2
title: A more frightening handgun
board: boards/strip.yaml
house-rules: {handgun-grace: 1}
features:
  - {at: [12, 0], kind: handgun}
players:
  - {name: Ann, at: [10, 0], friends: [red]}
  - {name: Bo, at: [25, 0]}
moves: [2, 2]
expect: {players: {Ann: {friends: []}}}
---
format: 2
title: A cheaper hint
board: boards/strip.yaml
house-rules: {helping-price: 30}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [1, {helping: Bo}]
expect: {players: {Ann: {cash: 130}, Bo: {cash: 70}}}
---
format: 2
title: A chase with no BANG
board: boards/strip.yaml
house-rules: {tables: {chase-pothole: {smooth: 1-6}}}
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: pothole}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers: [{trap: [3, 0], at: [8, 0], chasing: Ann}]
moves: [2, 5]
expect: {players: {Ann: {slowed: 0}}}
---
format: 2
title: Birds that hit on odd numbers
board: boards/strip.yaml
house-rules: {tables: {birds: {hit: [1, 3, 5], miss: [2, 4, 6]}}}
features:
  - {at: [12, 0], kind: birds}
players:
  - {name: Ann, at: [10, 0], friends: [red]}
  - {name: Bo, at: [25, 0]}
moves: [2, 3]
expect: {players: {Ann: {friends: []}}}
---
format: 2
title: Stronger bottles
board: boards/strip.yaml
house-rules: {tables: {bottles: {lost: 1, safe: 2-6}}}
features:
  - {at: [12, 0], kind: pothole}
players:
  - {name: Ann, at: [10, 0], beverages: true}
  - {name: Bo, at: [25, 0]}
moves: [2, 6, 2]
expect: {players: {Ann: {beverages: true}}}
---
format: 2
title: Every tow is to the second garage
board: boards/highway.yaml
house-rules: {tables: {tow: {second: 1-6}}}
features:
  - {at: [15, 0], kind: engine}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [5, 6, 1]
expect: {players: {Ann: {at: [8, 7]}}}
---
format: 2
title: Sleepier police
board: boards/strip.yaml
house-rules: {tables: {engage: {let-off: 1-4, lenient: 5, pursued: 6}}}
features:
  - {at: [12, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
moves: [6, 4]
expect: {players: {Ann: {pursued: false}}}
---
format: 2
title: Texting that is never missed
board: boards/strip.yaml
house-rules: {tables: {texting: {clear: 1-2, guilty: 3-6}}}
features:
  - {at: [12, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0], cash: 500}
  - {name: Bo, at: [25, 0]}
moves: [2, 3]
expect: {players: {Ann: {cash: 100}}}
---
format: 2
title: A slippery curve
board: boards/highway.yaml
house-rules: {tables: {curve: {hold: 1, skid: 2-6}}}
features:
  - {at: [15, 0], kind: curve}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [8, 2]
expect: {players: {Ann: {at: [15, 0], place: roadside}}}
---
format: 2
title: An engine that never blows
board: boards/highway.yaml
house-rules: {tables: {engine: {false-alarm: 1-3, check: 4-6}}}
features:
  - {at: [15, 0], kind: engine}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [5, 6]
expect: {players: {Ann: {place: roadside}}}
---
format: 2
title: Weaker stomachs
board: boards/highway.yaml
house-rules: {tables: {sickness: {false-alarm: 1, turn-back: 2-6}}}
features:
  - {at: [15, 0], kind: sickness}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [0, 0]}
moves: [5, 2]
expect: {players: {Ann: {sick: true}}}
---
format: 2
title: A quicker recovery
board: boards/highway.yaml
house-rules: {tables: {health: {better: 1-5, barf: 6}}}
players:
  - {name: Ann, at: [15, 0], sick: true, heading: west}
  - {name: Bo, at: [0, 0]}
moves: [5]
expect: {players: {Ann: {sick: false}}}
