format: 2
title: Ann stops in a green neighbourhood, so Bo reaches for a green joke.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3]
expect: {rules: [joke.ask]}
---
format: 2
title: Bo's joke leaves Ann stumped.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, no-idea]
expect: {rules: ["joke.miss:no-idea"]}
---
format: 2
title: Ann's answer isn't the one on the card, but everyone laughs.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, funny, accept]
expect: {rules: ["joke.hit:funny"]}
---
format: 2
title: Ann's answer is challenged, and the vote is one all.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Cy, at: [6, 0], heading: west}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, funny, challenge, for, against]
expect: {rules: ["joke.challenge:upheld"]}
