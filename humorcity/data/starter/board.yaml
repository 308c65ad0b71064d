# A square is [x, y]: x grows east, and y grows south. You can also upload this file to the
# site's board editor, and draw on it there.
format: 2
name: Smallville
note: The starter board of humorcity, for you to redraw.

# The neighbourhoods. Each one's colour picks the pile of jokes that is read there.
zones:
  park: {title: Parkside, colour: green}
  docks: {title: The Docks, colour: blue}
  slums: {title: The Slums, colour: red}  # a hint is paid off at an ATM in the slums

# A path lists a road's corners. Two roads meet where they share a square.
roads:
  - {zone: park, path: [[12, 0], [6, 0], [6, 5], [12, 5]]}
  - {zone: docks, path: [[12, 0], [18, 0], [18, 5], [12, 5], [12, 0]]}
  - {zone: slums, path: [[18, 5], [18, 9], [12, 9], [12, 5]]}
  - {kind: entry, path: [[21, 11], [21, 5], [18, 5]]}  # the way in, where the cars queue
  - {kind: highway, path: [[6, 5], [1, 5], [1, 10], [8, 10]]}  # drawn from town outward

# A store, friend or trap stands beside its square, on a straight stretch.
features:
  - {at: [21, 6], kind: start}
  - {at: [8, 10], kind: finish}

  # What a car needs before it may leave town
  - {at: [8, 0], kind: friend, colour: green, side: north}
  - {at: [18, 2], kind: friend, colour: blue, side: east}
  - {at: [14, 9], kind: friend, colour: red, side: south}
  - {at: [14, 0], kind: grocery, name: Corner Shop, multiplier: 50, side: north}
  - {at: [6, 2], kind: beverage, multiplier: 50, side: west}

  # Money: a roll of the die, times the multiplier
  - {at: [16, 5], kind: atm, multiplier: 100, side: north}
  - {at: [18, 7], kind: atm, multiplier: 100, side: east}

  # Trouble. A trap needs an ATM on the board, and a pothole needs a garage.
  - {at: [9, 5], kind: speed-trap, limit: 30, side: south}
  - {at: [12, 2], kind: pothole}
  - {at: [10, 0], kind: garage, bays: 2, inspection: 50, multiplier: 50, atm: 100, side: north}
  - {at: [12, 5], kind: forty}
  - {at: [16, 0], kind: knock-knock}
  - {at: [16, 9], kind: knock-knock}
  - {at: [1, 7], kind: bridge, slow: 2}
