format: 1
name: Harbour
note: Every key that a board can have.
zones:
  docks: {title: Old Docks, colour: blue}
  slum: {title: Eel Row, colour: "#aa5500"}
roads:
  - {path: [[-6, 0], [0, 0]], kind: entry}
  - {path: [[0, 0], [12, 0], [12, 6], [0, 6], [0, 0]], zone: docks}
  - {path: [[6, 0], [6, 6]], one_way: true, zone: slum}
  - {path: [[12, 6], [24, 6]], kind: highway}
features:
  - {at: [-1, 0], kind: start}
  - {at: [1, 0], kind: atm, multiplier: 100, side: north}
  - {at: [2, 0], kind: grocery, multiplier: 50, name: Zoë's}
  - {at: [2, 0], kind: pothole}
  - {at: [3, 0], kind: beverage, multiplier: 50}
  - {at: [4, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: gas}
  - {at: [6, 0], kind: forty}
  - {at: [7, 0], kind: friend, colour: red}
  - {at: [8, 0], kind: friend, colour: orange}
  - {at: [9, 0], kind: friend, colour: green}
  - {at: [10, 0], kind: friend, colour: blue}
  - {at: [11, 0], kind: friend, colour: purple}
  - {at: [12, 2], kind: garage, bays: 2, inspection: 50, multiplier: 100, atm: 50}
  - {at: [12, 4], kind: wallet, multiplier: 50}
  - {at: [10, 6], kind: birds}
  - {at: [9, 6], kind: handgun}
  - {at: [8, 6], kind: knock-knock}
  - {at: [6, 6], kind: red-x}
  - {at: [4, 6], kind: u-turn}
  - {at: [2, 6], kind: garage, bays: 1, inspection: 0, multiplier: 50, atm: 100}
  - {at: [15, 6], kind: bridge, slow: 2}
  - {at: [16, 6], kind: showers, slow: 1}
  - {at: [18, 6], kind: curve}
  - {at: [18, 6], kind: sickness}
  - {at: [20, 6], kind: groovy}
  - {at: [22, 6], kind: engine}
  - {at: [24, 6], kind: finish}
