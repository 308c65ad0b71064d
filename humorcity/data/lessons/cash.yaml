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
      Park at an **ATM**, roll one die, and take that many times its sign. You may then leave with a
      free roll, either way. Driving out of any business, the square in front **counts as 1**.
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
    because: the square in front counts as 1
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
    guess: true
    rule: atm.withdraw:second
    takeaway: Staying ends your turn, whether you get the joke or not. Your next turn opens with a withdrawal.
  - title: Finders keepers
    text: A **lost wallet** pays one die times its amount to whoever lands on it. Then comes a **joke**.
    ask: Zoe has $100, lands on the $200 wallet and rolls a 4 for it. What has she now?
    scenario:
      features: [{at: [6, 0], kind: wallet, multiplier: 200}]
      players: [{name: Zoe, at: [1, 0], cash: 100}, {name: Gus, at: [0, 0]}]
    predict: cash
    numbers: [300, 500, 800, 900]
    play: [5, 4]
    hints: [Add it to what she had.]
    because: pays one die times its amount
    rule: wallet.claim:driver
    takeaway: $800 more, and a joke to roll again.
recap:
  - "An ATM or a wallet pays one die times its sign. After a wallet comes a joke."
  - "Leave an ATM with a free roll, or stay and end your turn. Your next turn opens with a withdrawal."
  - "Driving out of any business, the square in front counts as 1."
experiment: Change what the ATM pays, or park Gus in it and let Zoe land outside.
