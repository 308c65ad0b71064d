format: 2
title: Ann lands on a pothole, and needs a low roll.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 1]
expect: {rules: [pothole.smooth]}
---
format: 2
title: Ann hits a pothole on the open road with a BANG.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 3]
expect: {rules: ["pothole.bang:slowed"]}
---
format: 2
title: This pothole is deeper than it looks.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [6, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 6]
expect: {rules: [pothole.axle]}
---
format: 2
title: Ann stops under the birds, and hopes for the best.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: birds}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 2]
expect: {rules: [birds.miss]}
---
format: 2
title: The birds take aim at Ann's windshield.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: birds}
players:
  - {name: Ann, at: [0, 0], heading: east}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 4]
expect: {rules: [birds.splat]}
---
format: 2
title: The birds hit one of Ann's two friends, and Bo says which.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: birds}
players:
  - {name: Ann, at: [0, 0], heading: east, friends: [blue, red]}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 6, red]
expect: {rules: ["birds.hit:friend-lost"]}
---
format: 2
title: Ann meets the man with the handgun with three friends aboard.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: handgun}
players:
  - {name: Ann, at: [0, 0], heading: east, friends: [blue, green, red]}
  - {name: Bo, at: [7, 0], heading: west}
moves: [3, 5, red, blue]
expect: {rules: ["handgun.flee:friend-lost"]}
---
format: 2
title: BANG! Ann could park at the ATM, but would rather drive on.
board: boards/street.yaml
features:
  - {at: [3, 0], kind: pothole}
  - {at: [3, 0], kind: atm, multiplier: 100}
  - {at: [6, 0], kind: garage, bays: 1, inspection: 100, multiplier: 50, atm: 100}
players:
  - {name: Ann, at: [1, 0]}
  - {name: Bo, at: [0, 0]}
moves: [2, 4, decline]
expect: {rules: [pothole.bang]}
