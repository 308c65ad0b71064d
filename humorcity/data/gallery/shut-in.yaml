format: 2
title: Shut in by two passers-by
question: Can traffic keep a car inside a store?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: grocery, multiplier: 100}
players:
  - {name: Ann, at: [7, 0], place: inside}
  - {name: Bo, at: [7, 0]}
  - {name: Cy, at: [7, 0], heading: west}
moves: [4, east]
expect:
  players: {Ann: {at: [7, 0], place: inside}}
  rules: [traffic.full]
