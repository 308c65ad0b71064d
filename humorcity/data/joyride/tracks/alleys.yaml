format: 2
game: joyride
name: Back Alleys
note: >-
  Our own stand-in, not one of the publisher's tracks. The outer streets are wide and fast.
  The two alleys are shorter, but narrow and full of trashcans.
laps: 2
road: [{at: [-4, 0], to: [4, 0], radius: 8}]
walls:
  - {at: [-2, 0], to: [2, 0], radius: 2}  # the middle block
  - {at: [8, 0], radius: 1}  # the blocks beyond each alley
  - {at: [-8, 0], radius: 1}
  - {at: [3, -8], to: [5, -8]}  # a pinch in the back straight
  - {at: [3, -7], to: [4, -7]}
checkpoints:
  - {hexes: [{at: [5, 0], to: [12, 0]}], item: true}
  - {hexes: [{at: [1, -3], to: [3, -5]}, [4, -6]]}
  - {hexes: [{at: [-5, 0], to: [-12, 0]}], item: true}
finish: [{at: [-2, 3], to: [-7, 8]}]
start: {fronts: [[-3, 4], [-4, 5], [-5, 6], [-6, 7]], heading: east}
trashcans: [[4, 2], [5, 1], [6, -2], [-4, -2], [-5, -1], [-6, 2]]
