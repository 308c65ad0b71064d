format: 2
title: Ann is caught peeking at the punch line, and goes back to START with nothing.
board: boards/way-in.yaml
players:
  - {name: Ann, at: [5, 0], heading: east, cash: 600, friends: [green, red], groceries: true}
  - {name: Bo, at: [2, 0], heading: east}
moves: [2, {cheat: Ann}]
expect: {rules: [table.cheat], players: {Ann: {at: [3, 2], cash: 0, friends: []}}}
---
format: 2
title: Cy whispers a hint and pays the others $100 each, and Ann gets a new joke.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Cy, at: [6, 0], heading: west, cash: 300}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, {helping: Cy}]
expect: {rules: [table.helping], players: {Ann: {cash: 200}, Cy: {cash: 100}, Bo: {cash: 200}}}
