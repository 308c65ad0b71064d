format: 2
title: Driving straight past the cruiser
question: Is meeting the cruiser head-on a catch?
board: boards/street.yaml
features:
  - {at: [7, 0], kind: u-turn}
players:
  - {name: Ann, at: [6, 0], cash: 1000}
  - {name: Bo, at: [0, 0], cash: 500}
cruisers:
  - {trap: [1, 0], at: [4, 0], chasing: Ann}
moves: [3, west, wrong, 2]
expect:
  players: {Ann: {at: [5, 0], pursued: true}}
  cruisers: [{at: [6, 0]}]
  rules: [chase.follow]
