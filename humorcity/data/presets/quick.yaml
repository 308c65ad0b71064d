# Our own short version, for a first game. The printed rules have no such thing.
format: 2
title: Our quick game
board: town
house-rules:
  friends-needed: 3
  # In so short a race the first seat's head start tells, so each later seat has more cash.
  starting-cash: [100, 500, 900, 1300, 1700, 2100]
players: [Ann, Bo, Cy, Di]
