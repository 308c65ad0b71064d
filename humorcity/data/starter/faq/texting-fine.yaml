# A FAQ entry is a scenario with a question and an answer. It plays by this edition's rules.
# "Add to our FAQ", in the site's playground, writes these for you.
format: 2
title: Caught texting
question: Who keeps a texting fine?
answer: Your Shotgun does. Here Ann pays Bo $200.

# A small board of its own. Without one, it stands on the edition's.
board: {roads: [{path: [[0, 0], [7, 0]]}]}
features:
  - {at: [2, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: atm, multiplier: 100}
players:
  - {name: Ann, at: [0, 0], cash: 500}
  - {name: Bo, at: [7, 0], heading: west, cash: 100}
moves: [2, 5]  # Ann lands on the trap, and Bo rolls for the police

# If a change to your rules makes this untrue, `humorcity check` says so, and readers don't see it.
expect:
  players: {Ann: {cash: 300}, Bo: {cash: 300}}
