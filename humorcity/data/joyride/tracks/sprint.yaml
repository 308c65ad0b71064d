format: 2
game: joyride
name: The Sprint
note: Our own practice track, not one of the publisher's. Its gates stand close together.
laps: 2
road: [{at: [0, 0], to: [6, 0], radius: 3}]
checkpoints:
  - {hexes: [{at: [2, -3], to: [2, 3]}]}
  - {hexes: [{at: [4, -3], to: [4, 3]}], item: true}
finish: [{at: [6, -3], to: [6, 3]}]
start: {fronts: [[0, -1], [-1, 0], [-1, 1], [-2, 2]], heading: east}
