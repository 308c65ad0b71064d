format: 2
name: Humor City
note: A stand-in of our own design. The printed board is laid out differently.
zones:
  burbs: {title: The Burbs, colour: green}
  plaza: {title: Punchline Plaza, colour: blue}
  acres: {title: Richie Pig Acres, colour: purple}
  slums: {title: The Slums, colour: red}
  wharf: {title: Wisecrack Wharf, colour: orange}
roads:
  - {zone: plaza, path: [[22, 1], [22, 10], [30, 10], [30, 1], [22, 1]]}
  - {zone: plaza, path: [[22, 6], [30, 6]], one_way: true}
  - {zone: plaza, path: [[26, 10], [26, 14]]}
  - {zone: burbs, path: [[22, 1], [14, 1], [14, 10], [22, 10]]}
  - {zone: burbs, path: [[14, 6], [22, 6]]}
  - {zone: burbs, path: [[18, 1], [18, 6]], one_way: true}
  - {zone: acres, path: [[30, 1], [38, 1], [38, 10], [30, 10]]}
  - {zone: acres, path: [[30, 6], [34, 6], [34, 1]]}
  - {zone: acres, path: [[38, 5], [41, 5]]}
  - {zone: slums, path: [[14, 10], [14, 19], [26, 19]]}
  - {zone: slums, path: [[22, 10], [22, 14], [14, 14]]}
  - {zone: slums, path: [[22, 14], [26, 14]]}
  - {zone: slums, path: [[19, 19], [19, 14]], one_way: true}
  - {zone: wharf, path: [[38, 10], [38, 19], [26, 19], [26, 14]]}
  - {zone: wharf, path: [[30, 10], [30, 14], [38, 14]]}
  - {zone: wharf, path: [[26, 14], [30, 14]]}
  - {zone: wharf, path: [[33, 14], [33, 19]], one_way: true}
  - {kind: entry, path: [[41, 21], [41, 14], [38, 14]]}
  - kind: highway
    path: [[14, 6], [10, 6], [10, 1], [0, 1], [0, 6], [6, 6], [6, 10], [10, 10], [10, 19], [5, 19],
           [5, 14], [0, 14], [0, 20]]
features:
  - {at: [41, 16], kind: start}

  # The Burbs. The highway leaves westward, so a car heading west is forced to turn,
  # and one heading north may turn east only at 40 mph or less.
  - {at: [14, 6], kind: forty}
  - {at: [15, 1], kind: friend, colour: green, side: north}
  - {at: [14, 8], kind: friend, colour: green, side: west}
  - {at: [20, 6], kind: friend, colour: green, side: south}
  - {at: [18, 3], kind: friend, colour: green, side: east}
  - {at: [18, 3], kind: pothole}
  - {at: [20, 1], kind: atm, multiplier: 100, side: north}
  - {at: [16, 6], kind: grocery, multiplier: 150, side: north}
  - {at: [14, 3], kind: beverage, multiplier: 150, side: west}
  - {at: [16, 10], kind: gas, side: north}
  - {at: [17, 1], kind: birds}
  - {at: [14, 4], kind: knock-knock}
  - {at: [19, 10], kind: speed-trap, limit: 40, side: south}
  - {at: [17, 10], kind: u-turn}
  - {at: [20, 10], kind: friend, colour: green, side: north}  # a reason to risk the main street

  # Punchline Plaza. With the one in the Burbs, its traps make three along the main street.
  - {at: [22, 6], kind: forty}
  - {at: [22, 10], kind: forty}
  - {at: [30, 6], kind: forty}
  - {at: [30, 10], kind: forty}
  - {at: [26, 14], kind: forty}
  - {at: [24, 10], kind: speed-trap, limit: 30, side: north}
  - {at: [28, 10], kind: speed-trap, limit: 40, side: south}
  - {at: [24, 1], kind: friend, colour: blue, side: north}
  - {at: [28, 6], kind: friend, colour: blue, side: north}
  - {at: [26, 12], kind: friend, colour: blue, side: west}
  - {at: [22, 8], kind: friend, colour: blue, side: east}
  - {at: [24, 6], kind: atm, multiplier: 150, side: north}
  - {at: [26, 6], kind: beverage, multiplier: 100, side: south}
  - {at: [26, 6], kind: pothole}
  - {at: [30, 8], kind: grocery, multiplier: 100, side: west}
  - {at: [27, 1], kind: garage, name: Rex's Garage, bays: 2, inspection: 100, multiplier: 50, atm: 100, side: north}
  - {at: [22, 3], kind: knock-knock}
  - {at: [30, 3], kind: birds}
  - {at: [26, 1], kind: u-turn}
  - {at: [25, 10], kind: friend, colour: blue, side: south}
  - {at: [29, 1], kind: red-x}

  # Richie Pig Acres
  - {at: [38, 5], kind: forty}
  - {at: [32, 1], kind: friend, colour: purple, side: north}
  - {at: [32, 6], kind: friend, colour: purple, side: south}
  - {at: [38, 8], kind: friend, colour: purple, side: east}
  - {at: [33, 10], kind: friend, colour: purple, side: south}
  - {at: [34, 3], kind: wallet, multiplier: 200}
  - {at: [41, 5], kind: wallet, multiplier: 300}
  - {at: [35, 10], kind: wallet, multiplier: 150}
  - {at: [38, 3], kind: atm, multiplier: 250, side: east}
  - {at: [36, 1], kind: grocery, multiplier: 250, side: north}
  - {at: [36, 10], kind: beverage, multiplier: 200, side: north}
  - {at: [34, 5], kind: knock-knock}
  - {at: [39, 5], kind: birds}
  - {at: [37, 1], kind: u-turn}

  # The Slums
  - {at: [14, 12], kind: friend, colour: red, side: west}
  - {at: [21, 14], kind: friend, colour: red, side: south}
  - {at: [17, 19], kind: friend, colour: red, side: south}
  - {at: [24, 19], kind: friend, colour: red, side: south}
  - {at: [24, 19], kind: pothole}
  - {at: [17, 14], kind: atm, multiplier: 50, side: north}
  - {at: [24, 14], kind: atm, multiplier: 100, side: south}
  - {at: [14, 17], kind: atm, multiplier: 50, side: west}
  - {at: [19, 17], kind: beverage, multiplier: 50, side: west}
  - {at: [19, 17], kind: pothole}
  - {at: [21, 19], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: south}
  - {at: [22, 12], kind: handgun}
  - {at: [22, 12], kind: red-x}
  - {at: [15, 14], kind: pothole}
  - {at: [15, 19], kind: knock-knock}
  - {at: [22, 19], kind: u-turn}

  # Wisecrack Wharf, where the road comes in
  - {at: [38, 14], kind: forty}
  - {at: [35, 14], kind: speed-trap, limit: 30, side: north}
  - {at: [38, 12], kind: friend, colour: orange, side: east}
  - {at: [28, 14], kind: friend, colour: orange, side: south}
  - {at: [36, 19], kind: friend, colour: orange, side: south}
  - {at: [33, 16], kind: friend, colour: orange, side: east}
  - {at: [38, 17], kind: atm, multiplier: 100, side: west}
  - {at: [31, 19], kind: grocery, multiplier: 50, side: south}
  - {at: [31, 19], kind: pothole}
  - {at: [26, 17], kind: gas, side: east}
  - {at: [30, 12], kind: knock-knock}
  - {at: [32, 14], kind: birds}
  - {at: [28, 19], kind: u-turn}

  # Drivers steer round the main street's traps, so these two stand on the way to something.
  - {at: [31, 1], kind: speed-trap, limit: 30, side: south}
  - {at: [20, 19], kind: speed-trap, limit: 20, side: north}
  - {at: [18, 19], kind: red-x}

  # The highway
  - {at: [10, 3], kind: engine}
  - {at: [8, 1], kind: groovy}
  - {at: [6, 1], kind: showers, slow: 2}
  - {at: [5, 1], kind: showers, slow: 2}
  - {at: [4, 1], kind: showers, slow: 2}
  - {at: [4, 1], kind: sickness}
  - {at: [0, 4], kind: groovy}
  - {at: [3, 6], kind: bridge, slow: 3}
  - {at: [4, 6], kind: bridge, slow: 3}
  - {at: [4, 6], kind: sickness}
  - {at: [8, 10], kind: groovy}
  - {at: [10, 13], kind: engine}
  - {at: [10, 15], kind: groovy}
  - {at: [10, 18], kind: curve}
  - {at: [10, 19], kind: curve}
  - {at: [9, 19], kind: curve}
  - {at: [9, 19], kind: sickness}
  - {at: [5, 14], kind: sickness}
  - {at: [0, 20], kind: finish}
