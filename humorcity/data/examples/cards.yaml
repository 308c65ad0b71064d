format: 2
title: Ann lands on a Knock-Knock square and draws a red card, which is played at once.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, grannys-handshake]
expect: {rules: [card.draw], players: {Ann: {cash: 300}}}
---
format: 2
title: Before she rolls, Ann plays a purple card for $200 from Bo, who has only $150.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east, cards: [remember-that-pizza]}
  - {name: Cy, at: [6, 0], heading: west}
  - {name: Bo, at: [7, 0], heading: west, cash: 150}
moves: [remember-that-pizza, Bo]
expect: {rules: [card.play], players: {Ann: {cash: 250}, Bo: {cash: 0}}}
---
format: 2
title: One card does two things to Bo, who pays $150 and is slowed down.
board: boards/street.yaml
players:
  - {name: Ann, at: [0, 0], heading: east, cards: [glitter-air-freshener]}
  - {name: Bo, at: [7, 0], heading: west, cash: 400}
moves: [glitter-air-freshener]
expect: {rules: [card.effects], players: {Bo: {cash: 250, slowed: 1}}}
---
format: 2
title: Ann drives through a toll booth that a designer has added, and pays $50 on the way.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: custom, name: Toll booth, when: pass, effects: {pay: 50}}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [5]
expect: {rules: [house.square], players: {Ann: {cash: 50}}}
