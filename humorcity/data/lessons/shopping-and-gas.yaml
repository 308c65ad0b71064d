format: 2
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
      Your last two pins are **groceries** (Food) and **beverages** (Drinks). To enter a store, you need
      **{store_times}** its sign. A stop that you can't use is a free roll.
    ask: Ivy has $150, and lands at the $100 grocery store. What happens?
    scenario:
      players: [{name: Ivy, at: [1, 0], cash: 150}, {name: Hal, at: [0, 0], cash: 700}]
    predict: choice
    choices:
      She may go in: {next: {asks: visit}}
      She is kept out, and her turn is over: {next: {who: Hal}}
      She is kept out, and rolls again: {next: {who: Ivy, asks: move}}
    play: [2]
    hints: ["She would need {store_example:$}. What do you get at a stop that you can't use?"]
    because: ["To enter a store, you need {store_times} its sign", "a stop that you can't use is a free roll"]
    rule: store.minimum
    takeaway: It is a stop that she can't use, so she gets a free roll.
  - title: Short in a store
    text: >-
      Inside, the price is **one die times the sign**. Shopping ends your turn.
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
    guess: true
    rule: store.short
    takeaway: If you can't pay the price, you get no pin. Next turn she must drive out.
  - title: The seventh pin
    text: >-
      Hal has **$400**, and needs one more pin for the highway, where you roll two dice and need no
      exact roll to win. Mind the **gas station**: land there, and you pay {gas_price:$}, or all you
      have, and end your turn. With no cash, it is a stop that you can't use.
    ask: Buy Hal's beverages this turn. Choose his roll to drive, and his roll for the price.
    scenario:
      players:
        - {name: Hal, at: [2, 0], cash: 400, friends: [blue, green, orange, purple, red], groceries: true}
        - {name: Ivy, at: [0, 0]}
    goal: {rules: [table.goal:loaded]}
    solution: [5, park, 2]
    slips: [store.short, gas.fill, stop.decline]
    astray: stop.offer:offered
    hints:
      - {text: "The beverage store is five squares away. A 3 for the price would be too dear.", play: [5, park, 3], expect: {rules: [store.short]}}
    because: ["the price is one die times the sign", "land there, and you pay"]
    rule: stop.offer:offered
    takeaway: Seven pins! Hal may now head for the highway.
    under:
      friends-needed:
        title: The last pin
        takeaway: "{Pins} pins! Hal may now head for the highway."
recap:
  - "You need {store_times} a store's sign to go in. If you can't pay the price, you leave next turn with no pin."
  - "Gas takes {gas_price:$}, or all you have, and ends your turn."
  - "With all your pins, take the highway. You roll two dice there, and need no exact roll to win."
experiment: Give Hal less cash, or change the store's sign. What is the least that he can get in with?
