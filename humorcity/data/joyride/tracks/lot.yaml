format: 2
game: joyride
name: The Parking Lot
note: Our own practice ground, not one of the publisher's tracks. It has no finish line.
road: [{at: [0, 0], to: [6, 0], radius: 3}]
