# The live board on Joyride's front page.
format: 2
game: joyride
title: A first turn Downtown
track: sprint
players:
  - {name: Ann, car: taxi, at: [-1, 0], dice: [1, 2, 3], fares: 2, items: [spike-strip]}
  - {name: Bo, at: [-2, 2], dice: [2, 3], items: [rocket]}
tokens:
  - {at: [5, 0], kind: trashcan}
  - {at: [3, -2], kind: trashcan}
  - {at: [1, 2], kind: spike-strip}
