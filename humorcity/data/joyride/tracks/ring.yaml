format: 2
game: joyride
name: The Ring
note: Our own stand-in, not one of the publisher's tracks. A wide, plain loop.
laps: 2
road: [{at: [0, 0], radius: 9}]
walls: [{at: [0, 0], radius: 2}]
checkpoints:
  - {hexes: [{at: [3, -3], to: [9, -9]}], item: true}
  - {hexes: [{at: [0, -3], to: [0, -9]}]}
  - {hexes: [{at: [-3, 0], to: [-9, 0]}], item: true}
finish: [{at: [0, 3], to: [0, 9]}]
start: {fronts: [[0, 4], [0, 5], [0, 6], [0, 7]], heading: north-east}
trashcans: [[7, -4], [3, -7], [2, -5], [-3, -4], [-7, 3], [-4, 7]]
