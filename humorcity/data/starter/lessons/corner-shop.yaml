# In each step the learner predicts or acts. The engine plays it by this edition's rules and marks
# the answer, so this file never says which is right.
format: 2
title: Shopping at the Corner Shop
board:
  roads: [{path: [[0, 0], [7, 0]]}]
  features: [{at: [4, 0], kind: grocery, name: Corner Shop, multiplier: 50}]
steps:
  # A goal: the learner plays until the position is as `goal` says.
  - title: Find the door
    text: To shop, you must land **exactly** in front of the store.
    ask: Park Ann at the Corner Shop.
    scenario:
      players: [{name: Ann, at: [1, 0], cash: 500}, {name: Bo, at: [0, 0]}]
    goal: {next: {asks: price}}
    solution: [3, park]
    hints: [Count the squares from her car to the shop.]
    # The words that taught the answer. If it is meant as a guess, write `guess: true` instead.
    because: you must land exactly in front of the store
    rule: stop.offer
    takeaway: Next, the die sets the price.

  # A prediction: the learner guesses, and then the moves under `play` are made.
  # With no scenario of its own, a step goes on from the one before.
  - title: Pay at the till
    text: Groceries cost your roll, times the number on the store.
    ask: Ann has $500, and rolls a 3. What has she left?
    predict: cash
    numbers: [200, 350, 450]
    play: [3]
    hints: [The Corner Shop charges $50 a pip.]
    because: Groceries cost your roll, times the number on the store
    rule: store.buy
    takeaway: Three pips at $50 come to $150.
recap:
  - Groceries cost your roll, times the number on the store.
