format: 1
board:
  name: The High Street
  zones:
    burbs: {title: The Burbs, colour: green}
  roads:
    - {zone: burbs, path: [[0, 0], [8, 0]]}
  features:
    - {at: [3, 0], kind: grocery, multiplier: 100, side: north}
    - {at: [5, 0], kind: gas, side: south}
    - {at: [7, 0], kind: beverage, multiplier: 150, side: north}
steps:
  - title: No window shoppers
    text: >-
      Your last two pins are **groceries**, from a Food store, and **beverages**, from a Drinks store.
      To be let in, you need **twice** the amount on the sign.
    ask: Ivy has $150, and lands at the $100 grocery store. What happens?
    scenario:
      players: [{name: Ivy, at: [1, 0], cash: 150}, {name: Hal, at: [0, 0], cash: 700}]
    predict: choice
    choices:
      She may go in: {next: {asks: visit}}
      She is kept out, and her turn is over: {next: {who: Hal}}
      She is kept out, and rolls again: {next: {who: Ivy, asks: move}}
    play: [2]
    hints: ["She would need $200. What do you get at a stop that you can't use?"]
    rule: store.minimum
    takeaway: She can't go in, so it is a stop she can't use, and that means a free roll.
  - title: At the till
    text: >-
      Inside, roll one die. The price is **that many times the sign**. Pay it, take the pin, and
      your turn is over.
    ask: Hal goes in with $700, and rolls a 4. What does he have left?
    scenario:
      players: [{name: Hal, at: [1, 0], cash: 700}, {name: Ivy, at: [0, 0], cash: 150}]
      moves: [2, park]
    predict: cash
    numbers: [100, 300, 500, 600]
    play: [4]
    hints: [The price is four times $100. Getting in cost nothing.]
    rule: store.buy
    takeaway: For once, you want to roll low. Hal has his groceries, and drives out next turn.
  - title: Short in a store
    text: >-
      Getting in doesn't mean that you can pay. There are **three ways to be short** of money: in a
      store, at a garage, and with the police. The store is the simplest, as it doesn't do debts.
    ask: Ivy goes in with $250, and rolls a 5. What happens?
    scenario:
      players: [{name: Ivy, at: [1, 0], cash: 250}, {name: Hal, at: [0, 0], cash: 300, groceries: true}]
      moves: [2, park]
    predict: choice
    choices:
      She pays all she has, and gets the pin: {players: {Ivy: {cash: 0, groceries: true}}}
      She keeps her cash, and gets no pin: {players: {Ivy: {cash: 250, groceries: false, owes: 0}}}
      She gets the pin, and owes the rest: {players: {Ivy: {owes: 250}}}
    play: [5]
    hints: ["The price is $500. No debts, and no discounts."]
    rule: store.short
    takeaway: No sale, and her turn is over. Next turn she must drive out, with no second try.
  - title: Fill her up
    text: >-
      A **gas station** is the one stop that you can't refuse. It costs **$50**, or whatever you
      have if that is less.
    ask: Hal lands at the gas station with $300, and fills up. What comes next?
    scenario:
      players: [{name: Hal, at: [2, 0], cash: 300, groceries: true}, {name: Ivy, at: [0, 0], cash: 250}]
    predict: ending
    play: [3]
    hints: [Spending money takes time. Think of the store.]
    rule: gas.fill
    takeaway: Gas costs $50 and the rest of your turn. You never run out, so it is only a square to avoid.
  - title: Flat broke
    text: >-
      You are let off the gas if you have **no cash at all**, or if the pump is taken. Then it is
      just a stop that you can't use.
    ask: Ivy hasn't a cent, and lands at the gas station. What comes next?
    scenario:
      players: [{name: Ivy, at: [1, 0], cash: 0}, {name: Hal, at: [0, 0], cash: 250, groceries: true}]
    predict: ending
    play: [4]
    hints: ["What did she get when the store kept her out?"]
    rule: gas.waived:no-cash
    takeaway: Being broke has its perks. She skips the gas, and rolls again.
  - title: The seventh pin
    text: Hal has five friends, his groceries and **$400**. One more pin, and his car is **fully loaded**.
    ask: Buy Hal's beverages this turn. Choose his roll to drive, and a price that he can pay.
    scenario:
      players:
        - {name: Hal, at: [2, 0], cash: 400, friends: [blue, green, orange, purple, red], groceries: true}
        - {name: Ivy, at: [0, 0]}
    goal: {rules: [table.goal:loaded]}
    solution: [5, park, 2]
    slips: [store.short, gas.fill, stop.unusable:aboard, stop.decline]
    hints:
      - {text: "The beverage store is five squares away. A 3 for the price would be too dear.", play: [5, park, 3], expect: {rules: [store.short]}}
    rule: stop.offer:offered
    takeaway: Seven pins! Hal may now head for the highway.
experiment: Give Hal less cash, or change the store's sign. What is the least that he can get in with?
