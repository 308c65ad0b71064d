format: 2
game: joyride
title: A practice sprint
track: sprint
players:
  - {name: Ann, at: [0, 0], car: taxi, dice: [1, 3], fares: 2}
  - {name: Bo, at: [-1, 2], dice: [2, 2], items: [spike-strip]}
tokens:
  - {at: [3, 0], kind: trashcan}
  - {at: [5, -2], kind: trashcan}
