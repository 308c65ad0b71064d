format: 2
board:
  name: Moneybags Row
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [8, 0]]}
  features:
    - {at: [3, 0], kind: atm, multiplier: 150, side: north}
steps:
  - title: Cash and go
    text: >-
      Park at an **ATM**, roll one die, and take that many times its sign. You may then leave at
      once, in either direction. The square in front **counts as 1**.
    ask: Zoe has parked. Take some cash, then pick up the friend this turn.
    scenario:
      features: [{at: [6, 0], kind: friend, colour: blue, side: south}]
      players: [{name: Zoe, at: [1, 0]}, {name: Gus, at: [0, 0]}]
      moves: [2, park]
    goal: {rules: [friend.pick-up]}
    solution: [3, leave, 4, east, pick-up]
    slips: [atm.withdraw:stay, stop.decline]
    astray: move.exit:business
    hints:
      - {text: "Her first pip only reaches the road, so a 3 falls short.", play: [3, leave, 3, east], expect: {players: {Zoe: {at: [5, 0]}}}}
    rule: move.exit:business
    takeaway: One pip to reach the road, and three along it.
  - title: The price of greed
    text: >-
      Or you can **stay**, and answer a joke for a second withdrawal.
    ask: Gus stays, gets his joke right and makes a second withdrawal. What comes next?
    scenario:
      players: [{name: Gus, at: [3, 0], place: inside}, {name: Zoe, at: [7, 0], cash: 1000}]
      moves: [2]
    predict: ending
    play: [stay, exact, 5]
    hints: [Greed has to cost something.]
    rule: atm.withdraw:second
    takeaway: Staying ends your turn, whether you get the joke or not.
  - title: Finders keepers
    text: >-
      A **lost wallet** also pays one die times its amount, but there is nowhere to park.
    ask: Zoe lands on the wallet, and rolls a 4 for it. What comes next?
    scenario:
      features: [{at: [6, 0], kind: wallet, multiplier: 200}]
      players: [{name: Zoe, at: [1, 0]}, {name: Gus, at: [0, 0]}]
    predict: ending
    play: [5, 4]
    hints: [{text: "With the wallet pocketed, the square is empty. What does that mean?", relies-on: [plain-square]}]
    rule: wallet.claim:driver
    takeaway: Cash, then a joke.
recap:
  - "An ATM or a wallet pays one die times its sign. After a wallet comes a joke."
  - "Leave an ATM with a free roll, or stay and end your turn. Your next opens with a withdrawal."
  - "Driving out of any business, the square in front counts as 1."
experiment: Change what the ATM pays, or park Gus in it and let Zoe land outside.
