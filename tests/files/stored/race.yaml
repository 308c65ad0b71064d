format: 1
game: joyride
title: A whole race
track: alleys
players:
  - {name: Zoë, car: taxi}
  - {name: Bo}
  - {name: Cy}
moves: [Zoë, Cy, 2+3, 1+2, 1+3, 3, left, rocket, stay, straight, 2, end, 2, straight, up, left, straight,
  2+3, drive, mine, mine, 1, straight, up, left, straight, 1+1, drive, none, down, straight, 2+3,
  rethrow-2, 2, '5,1', bag, '5,2', boxes, rocket, gear, lock, gear, lock, 2, left, stay, left, 3,
  end, 3, left, straight, up, left, straight, 1, drive, 2+3, straight, stay, pass, end, 1+3, straight,
  up, straight, 3, drive, 3, straight, spike-strip, double-up, left, boxes, mine, straight, 1+3, end,
  1+3, left, bag, '-3,-2', straight, boxes, mine, oil-slick, down, mine, 1+3+3, left, straight, stay,
  end, 2, left, drive, down, pass, end, 1+3, left, straight, stay, oil-slick, 3+3, left, straight,
  '-3,-3', stay, mine, none, up, left, 1+1, rocket, rocket, rocket, end, gear, lock, item, lock, 3,
  left, straight, up, straight, 2, drive, 3, left, '-7,3', straight, up, left, straight, 2, spike-strip,
  none, up, straight, 1+2, end, 3, straight, stay, left, straight, 1, rethrow-1, 1, end, 2+3, straight,
  double-shift, up, straight, 2, 1, change-1-to-3, up, left, 1+2, 2, straight, stay, left, left, '4,3',
  1+1, 2, straight, stay, left, 2+3, lock, lock, none, double-down, left, straight, 2, rocket, lock,
  1+2, right, oil-slick, stay, straight, 1, oil-slick, 3, straight, spike-strip, up, left, 3, spike-strip,
  end, none, up, right, straight, 1, rocket, rocket, item, item, 1, straight, up, left, 2+3, 3, change-3-to-1,
  straight, up, left, 3, none, up, straight, 3+3, 1+3, straight, up, left, 1+3, lock, 3, right, drive,
  stay, left, 3, none, down, 3, gear, 3, left, rocket, stay, straight, 2+2]
expect:
  next: null
  turn: Bo
  round: 12
  order: [Bo, Zoë, Cy]
  movement: 0
  players:
    Zoë:
      at: [-2, -6]
      back: [-1, -6]
      heading: west
      car: taxi
      gear: 2
      dice: [3, 3]
      locked: []
      damage: [gear, item, lock, lock]
      hits: 0
      downshift: false
      items: []
      spent: []
      fares: 2
      laps: 1
      passed: 2
      oiled: false
      spiked: false
    Bo:
      at: [-5, 6]
      back: [-5, 5]
      heading: south-east
      car: racer
      gear: 3
      dice: [2, 2, 3]
      locked: [3]
      damage: [gear, item, lock, lock, lock]
      hits: 0
      downshift: false
      items: [rocket]
      spent: [hard-turn, second-chance]
      fares: null
      laps: 2
      passed: 0
      oiled: false
      spiked: true
    Cy:
      at: [6, -8]
      back: [6, -7]
      heading: north-west
      car: racer
      gear: 1
      dice: [3]
      locked: []
      damage: [gear, gear, item, lock, lock, lock]
      hits: 0
      downshift: false
      items: []
      spent: [double-shift, second-chance]
      fares: null
      laps: 1
      passed: 1
      oiled: false
      spiked: false
  tokens:
    mine:
      - [-4, -2]
    oil-slick: []
    face-down: []
    trashcan: []
    bag:
      - [-7, 3]
      - [-3, -3]
      - [4, 3]
    spike-strip:
      - [-5, 3]
      - [5, -1]
  supply: 12
  winner: Bo
  rules: ['taxi.meter:ready', 'trash.setup:shuffled', 'race.start:lined-up', 'race.start:turn', 'race.roll:throws',
    'race.drive:drives', 'race.end:mirror', 'race.order:round', 'race.turn:turn', 'race.lock:locks',
    'race.steer:steers', 'race.checkpoint:passes', 'taxi.checkpoint:pays', 'race.items:gains', 'race.shift:stays',
    'race.shift:shifts', 'race.rear-end:shunts', 'race.play-item:drops', 'race.downshift:down', 'race.lock:none',
    'race.second-chance:used', 'race.mine:sets-off', 'race.explosion:explodes', 'race.explosion:caught',
    'trash.damage:flips', 'trash.bag:found', 'trash.bag:moves', 'trash.boxes:found', 'race.pinned:pinned',
    'race.crash:crashes', 'race.damage:blocks', 'race.roll:no-dice', 'race.double-shift:used', 'trash.flip:flips',
    'race.face-down:takes', 'race.face-down:turns-over', 'trash.hit-bag:hits', 'race.items:no-slot',
    'race.rocket:fires', 'race.lap:lap', 'spikes.drop:drops', 'race.oil:slips', 'spikes.enter:enters',
    'spikes.follow:follows', 'spikes.dice:faces', 'race.recharge:recharges', 'taxi.locked-die:changes',
    'race.oil:no-steer', 'taxi.lap:pays', 'race.hard-turn:used', 'race.side-on:spins', 'race.reverse:backs',
    'race.downshift:none', 'race.lap:wins']
