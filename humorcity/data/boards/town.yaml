format: 2
name: Humor Town
note: A small board of our own design, for the quick game.
zones:
  burbs: {title: The Burbs, colour: green}
  plaza: {title: Punchline Plaza, colour: blue}
  acres: {title: Richie Pig Acres, colour: purple}
  slums: {title: The Slums, colour: red}
  wharf: {title: Wisecrack Wharf, colour: orange}
roads:
  - {zone: plaza, path: [[14, 1], [14, 5], [19, 5], [19, 1], [14, 1]]}
  - {zone: burbs, path: [[14, 1], [9, 1], [9, 5], [14, 5]]}
  - {zone: acres, path: [[19, 1], [24, 1], [24, 5], [19, 5]]}
  - {zone: slums, path: [[9, 5], [9, 10], [14, 10]]}
  - {zone: slums, path: [[14, 10], [14, 5]], one_way: true}
  - {zone: wharf, path: [[24, 5], [24, 10], [14, 10]]}
  - {zone: wharf, path: [[19, 5], [19, 10]]}
  - {kind: entry, path: [[27, 12], [27, 5], [24, 5]]}
  - {kind: highway, path: [[9, 5], [6, 5], [6, 1], [0, 1], [0, 6], [4, 6], [4, 11], [2, 11]]}
features:
  - {at: [27, 7], kind: start}

  # The Burbs, where the highway leaves
  - {at: [9, 5], kind: forty}
  - {at: [10, 1], kind: friend, colour: green, side: north}
  - {at: [13, 5], kind: friend, colour: green, side: north}
  - {at: [9, 2], kind: friend, colour: green, side: west}
  - {at: [12, 1], kind: grocery, multiplier: 100, side: north}
  - {at: [9, 3], kind: beverage, multiplier: 100, side: west}
  - {at: [11, 5], kind: speed-trap, limit: 30, side: south}
  - {at: [13, 1], kind: birds}
  - {at: [10, 5], kind: knock-knock}

  # Punchline Plaza
  - {at: [14, 5], kind: forty}
  - {at: [19, 5], kind: forty}
  - {at: [15, 1], kind: friend, colour: blue, side: north}
  - {at: [18, 5], kind: friend, colour: blue, side: north}
  - {at: [14, 3], kind: friend, colour: blue, side: east}
  - {at: [17, 1], kind: garage, name: Rex's Garage, bays: 2, inspection: 100, multiplier: 50, atm: 100, side: north}
  - {at: [15, 5], kind: grocery, multiplier: 50, side: north}
  - {at: [15, 5], kind: pothole}
  - {at: [17, 5], kind: beverage, multiplier: 100, side: south}
  - {at: [19, 3], kind: knock-knock}
  - {at: [16, 1], kind: speed-trap, limit: 30, side: south}
  - {at: [18, 1], kind: red-x}

  # Richie Pig Acres
  - {at: [20, 1], kind: friend, colour: purple, side: north}
  - {at: [24, 2], kind: friend, colour: purple, side: east}
  - {at: [20, 5], kind: friend, colour: purple, side: north}
  - {at: [24, 3], kind: atm, multiplier: 200, side: east}
  - {at: [22, 1], kind: beverage, multiplier: 150, side: north}
  - {at: [21, 1], kind: u-turn}
  - {at: [23, 1], kind: wallet, multiplier: 150}
  - {at: [22, 5], kind: speed-trap, limit: 30, side: south}

  # The Slums
  - {at: [9, 7], kind: friend, colour: red, side: west}
  - {at: [14, 6], kind: friend, colour: red, side: west}
  - {at: [12, 10], kind: friend, colour: red, side: south}
  - {at: [9, 8], kind: atm, multiplier: 100, side: west}
  - {at: [14, 9], kind: beverage, multiplier: 50, side: west}
  - {at: [14, 9], kind: pothole}
  - {at: [11, 10], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: south}
  - {at: [13, 10], kind: handgun}
  - {at: [13, 10], kind: red-x}
  - {at: [10, 10], kind: u-turn}

  # Wisecrack Wharf
  - {at: [24, 7], kind: friend, colour: orange, side: east}
  - {at: [21, 10], kind: friend, colour: orange, side: south}
  - {at: [19, 7], kind: friend, colour: orange, side: west}
  - {at: [24, 8], kind: atm, multiplier: 100, side: east}
  - {at: [23, 10], kind: grocery, multiplier: 100, side: south}
  - {at: [19, 9], kind: gas, side: west}
  - {at: [17, 10], kind: speed-trap, limit: 20, side: south}
  - {at: [22, 10], kind: pothole}
  - {at: [20, 10], kind: birds}
  - {at: [15, 10], kind: knock-knock}
  - {at: [24, 9], kind: knock-knock}

  # The highway
  - {at: [6, 3], kind: groovy}
  - {at: [4, 1], kind: showers, slow: 2}
  - {at: [3, 1], kind: showers, slow: 2}
  - {at: [1, 1], kind: engine}
  - {at: [0, 3], kind: bridge, slow: 3}
  - {at: [0, 4], kind: bridge, slow: 3}
  - {at: [0, 4], kind: sickness}
  - {at: [1, 6], kind: groovy}
  - {at: [4, 6], kind: curve}
  - {at: [4, 7], kind: curve}
  - {at: [4, 9], kind: sickness}
  - {at: [2, 11], kind: finish}
