format: 1
title: A whole game
board: city
players:
  - {name: Zoë}
  - {name: 'No'}
  - {name: '007'}
  - {name: Di}
moves: [2, no-idea, 3, no-idea, 4, 1, exact, 6, 2, exact, 6, exact, 6, west, west, exact, 4, west,
  exact, 4, north, no-idea, 4, north, no-idea, 5, exact, 5, south, 4, 2, exact, 6, west, exact, 5,
  west, west, 6, 5, {correct: Zoë, cash: 700}, no-idea, 3, north, pick-up, 5, my-treat, no-idea, 6,
  west, 1, exact, 2, pick-up, 6, 3, 4, south, exact, 4, south, 3, 3, 4, east, east, {joke: green-mower},
  {helping: Zoë}, no-idea, 6, north, north, pick-up, 5, park, 6, leave, 6, south, 6, west, no-idea,
  1, no-idea, 6, north, pick-up, 6, east, 4, 5, south, east, exact, 5, south, no-idea, 2, exact, 6,
  east, east, 6, 1, 5, 3, 1, exact, 5, south, no-idea, 1, no-idea, 1, no-idea, 2, 6, 6, west, north,
  4, 6, east, exact, 1, east, no-idea, 1, south, exact, 3, no-idea, 1, west, exact, 6, west, pick-up,
  2, no-idea, 6, west, exact, 3, east, 4, park, 4, south, no-idea, 4, west, no-idea, {cheat: '007'},
  6, 4, south, pick-up, 3, south, no-idea, 2, 2, no-idea, 4, east, no-idea, 1, exact, 4, sofa-safari,
  no-idea, 4, west, exact, 4, west, west, 3, 5, exact, 5, south, 5, 1, exact, 5, west, no-idea, 2,
  east, exact, 4, east, 2, park, 3, 2, 3, north, no-idea, pick-up, 2, exact, 5, west, north, 1, 4,
  park, 5, west, west, exact, 2, no-idea, 2, west, exact, 3, west, no-idea, 1, 2, 3, no-idea, 3, 6,
  west, west, 2, 3, no-idea, 6, 3, west, 2, pick-up, 1, no-idea, 2, west, park, 5, stay, no-idea,
  2, exact, 5, east, no-idea, 5, exact, 1, north, exact, 5, east, 2, west, 3, south, exact, 3, exact,
  6, south, green-wave, 1, no-idea, 6, west, north, 6, 3, no-idea, 6, 2, stay, no-idea, 6, east, pick-up,
  4, north, wrong-windshield, Zoë, exact, 3, north, exact, 1, 4, north, exact, 5, west, exact, 6,
  west, no-idea, 6, north, no-idea, 6, east, east, no-idea, 1, 5, leave, 2, east, exact, 4, no-idea,
  3, west, no-idea, 4, east, pick-up, 3, east, park, 2, stay, no-idea, 3, east, no-idea, 3, 2, east,
  4, east, pick-up, 5, north, exact, 5, no-idea, 5, south, no-idea, 1, stay, no-idea, 6, east, south,
  exact, 2, exact, 4, east, exact, 3, no-idea, 1, east, exact, 1, pick-up, 1, exact, 6, no-idea, 1,
  no-idea, 2, stay, exact, 3, 4, no-idea, 3, east, exact, 2, west, exact, 4, south, no-idea, 3, west,
  exact, 2, north, exact, 4, no-idea, 3, leave, 5, east, pick-up, 4, north, roof-rack-of-regret, exact,
  3, east, no-idea, 3, north, pick-up, 5, west, 3, exact, 4, no-idea, 1, birthday-again, exact, 6,
  north, no-idea, 3, 6, orange, no-idea, 2, pick-up, 3, park, 1, 5, 4, 6, south, no-idea, 5, 5, west,
  no-idea, 1, no-idea, 1, east, 1, no-idea, 1, exact, 1, no-idea, 2, 1, no-idea, 1, south, no-idea,
  5, north, no-idea, 6, east, west, north, no-idea, 5, east, exact, 5, south, no-idea, 5, west, exact,
  5, south, pick-up, 6, south, exact, 2, east, no-idea, 5, exact, 2, west, park, 2, 4, no-idea, 3,
  south, park, 3, 3, exact, 3, exact, 4, east, no-idea, 3, east, west, 5, south, exact, 5, no-idea,
  5, north, west, pick-up, 4, north, 3, 4, west, no-idea, 1, 1, south, 5, no-idea, 4, east, exact,
  5, east, south, pick-up, 2, exact, 2, west, no-idea, 2, south, exact, 5, shaken-not-stored, exact,
  shaken-not-stored, 5, west, exact, 6, north, no-idea, 2, exact, 1, exact, 3, exact, 3, south, pick-up,
  2, no-idea, 1, no-idea, 3, no-idea, 3, no-idea, 5, east, west, no-idea, 3, west, no-idea, 6, east,
  exact, 5, no-idea, 3, east, pick-up, 2, south, exact, 5, no-idea, 6, north, no-idea, 2, west, exact,
  2, exact, 5, north, no-idea, 6, exact, 6, west, 2, exact, 5, exact, 1, south, no-idea, 2, exact,
  4, east, west, no-idea, 1, indoor-car-wash, 3, north, exact, 2, west, no-idea, 6, west, exact, 4,
  west, exact, 2, west, 4, park, 1, leave, 6, west, south, no-idea, 1, no-idea, 3, no-idea, 5, 2,
  no-idea, 4, scenic-route, exact, scenic-route, '007', 5, north, no-idea, 5, north, 4, exact, 3,
  south, exact, 5, west, no-idea, 4, south, exact, 4, east, west, 4, exact, 6, west, south, no-idea,
  1, north, 6, exact, 2, west, 5, 4, 4, west, no-idea, 3, 2, north, exact, 1, lemonade-tycoon, no-idea,
  4, west, north, no-idea, 3, exact, 3, no-idea, 1, no-idea, 2, lemonade-tycoon, 5, exact, 2, exact,
  4, south, no-idea, 3, no-idea, 1, 2, exact, 1, north, no-idea, 5, north, exact, 2, north, recalculating,
  5, west, no-idea, 5, east, no-idea, 1, 3, park, 2, 4, no-idea, 2, west, exact, 9, exact, 9, no-idea,
  6, exact, 4, no-idea, 4, 6, south, no-idea, 6, no-idea, 3, south, 4, east, no-idea, 1, 5, 4, 3,
  east, pick-up, 4, south, 3, south, exact, 4, west, 1, no-idea, 8, exact, 7, no-idea, 6, exact, 5,
  north, no-idea, 1, 3, west, 2, 1, north, no-idea, 6, exact, 6, north, north, 5, 1, no-idea, 8, 6,
  5, 5, 3, east, 5, no-idea, 6, west, park, 3, leave, 5, west, north, exact, 1, 1, exact, 2, north,
  exact, 3, no-idea, 4, 3, 4, south, exact, 3, west, no-idea, 3, 2, east, no-idea, 5, south, exact,
  3, no-idea, 4, west, exact, 2, exact, 9, 1, exact, 5, exact, 5, exact, 5, 1, exact, 5, exact, 3,
  exact, 7, exact, 8, 1, 3, 6, exact, 11, exact, 4, 3, exact, 4, west, exact, 4, exact, 9, exact,
  9, exact, 11, exact, 5, exact, 9, 4, 3, east, exact, 5, north, no-idea, 4, west, exact, 1, 1, exact,
  1, exact, 4, south, no-idea, 5, no-idea, 3, west, park, 5, leave, 6, west, north, no-idea, 1, exact,
  4, west, no-idea, 4, exact, 10, exact, 6, 3, north, 5, raccoon-valet, exact, raccoon-valet, 5, west,
  no-idea, 6, west, west, no-idea, 6, south, exact, 3, west, exact, 5, exact, 5, exact, 8, no-idea,
  5, 3, exact, 1, 8, exact, 7, no-idea, 5, north, exact, 2, north, 6, no-idea, 10, no-idea, 3, no-idea,
  9, 3, 6, exact, 6, no-idea, 1, 4, 4, exact, 8, 2, south, exact, 1, 4, no-idea, 1, 2, no-idea, 2,
  west, no-idea, 3, no-idea, 4, south, no-idea, 4, east, west, 2, west, exact, 1, no-idea, 1, north,
  exact, 6, park, 2, 6, north, 1, 3, south, 2, 5, west, park, 4, 4, west, west, no-idea, 10, exact,
  8, exact, 4, no-idea, 8, no-idea, 5, no-idea, 7, 5, 3, exact, 7, 1, 7, 5, 7, 4, 8, 2, exact, 12,
  3, 7, exact, 5, exact, 11]
expect:
  next: null
  players:
    Zoë:
      at: [0, 20]
      heading: south
      place: cottage
      cash: 1200
      owes: 0
      friends: [blue, green, orange, purple, red]
      groceries: true
      beverages: true
      slowed: 0
      sick: false
      pursued: false
      cards: []
    'No':
      at: [0, 20]
      heading: south
      place: cottage
      cash: 200
      owes: 0
      friends: [blue, green, orange, purple, red]
      groceries: true
      beverages: true
      slowed: 0
      sick: false
      pursued: false
      cards: []
    '007':
      at: [0, 20]
      heading: south
      place: cottage
      cash: 350
      owes: 0
      friends: [blue, green, orange, purple, red]
      groceries: true
      beverages: true
      slowed: 0
      sick: false
      pursued: false
      cards: []
    Di:
      at: [0, 20]
      heading: south
      place: cottage
      cash: 1650
      owes: 0
      friends: [blue, green, orange, purple, red]
      groceries: true
      beverages: true
      slowed: 0
      sick: false
      pursued: false
      cards: []
  cruisers:
    - trap: [19, 10]
      at: [19, 10]
      place: bay
      chasing: null
    - trap: [24, 10]
      at: [24, 10]
      place: bay
      chasing: null
    - trap: [28, 10]
      at: [28, 10]
      place: bay
      chasing: null
    - trap: [35, 14]
      at: [35, 14]
      place: bay
      chasing: null
    - trap: [31, 1]
      at: [31, 1]
      place: bay
      chasing: null
    - trap: [20, 19]
      at: [20, 19]
      place: bay
      chasing: null
  blocked: []
  arrived: ['No', '007', Di, Zoë]
  rules: ['table.start:lined-up', 'table.shotgun:turn', 'move.dice:one-die', 'move.speed:drives',
    'turn.plain:joke', 'joke.ask:asked', 'joke.miss:no-idea', 'traffic.full:refused', 'traffic.jam:stopped',
    'joke.hit:exact', 'traffic.no-pass:refused', 'move.forty:too-fast', 'table.starter-exempt:exempt',
    'move.lane:chosen', 'move.forty:slow-enough', 'trap.speeding:speeding', 'trap.engage:engaged',
    'chase.escape:not-yet', 'turn.order:free-roll-spent', 'chase.escape:escaped', 'trap.active:home',
    'pothole.axle:broken', 'garage.nearest:in', 'turn.towed:carried', 'table.start:corrected', 'stop.offer:offered',
    'friend.pick-up:aboard', 'card.draw:red', 'card.effects:hand-over', 'card.draw:joke', 'wallet.claim:driver',
    'gas.fill:filled', 'garage.bill:billed', 'garage.short:short', 'garage.short:raised', 'garage.bill:paid',
    'garage.short:past-driveway', 'move.exit:business', 'table.helping:called', 'table.helping:paid',
    'move.forty:standing-start', 'atm.withdraw:first', 'atm.withdraw:leave', 'stop.unusable:aboard',
    'stop.unusable:declined', 'texting.clear:not-seen', 'trap.speeding:within-limit', 'chase.no-stops:plain',
    'trap.engage:pothole', 'move.u-turn:u-turn', 'pothole.bang:bang', 'pothole.bang:parked', 'table.cheat:start',
    'move.burbs:not-loaded', 'store.buy:bought', 'card.effects:gain', 'pothole.bang:friend', 'pothole.smooth:stop',
    'trap.let-off:busy', 'turn.order:free-roll-lost', 'stop.unusable:occupied', 'chase.follow:follows',
    'atm.withdraw:stay', 'move.lane:one-way', 'gas.waived:no-cash', 'card.draw:free-roll', 'card.effects:pay',
    'atm.withdraw:second', 'card.effects:no-change', 'move.forty:no-way-on', 'birds.hit:hit', 'birds.hit:friend-lost',
    'gas.waived:pursued', 'table.goal:loaded', 'card.draw:purple', 'card.play:played', 'card.effects:lose',
    'card.draw:end', 'card.effects:slow', 'move.slowed:slowed', 'stop.unusable:just-left', 'card.effects:get',
    'table.goal:highway', 'move.dice:two-dice', 'showers.slow:slowed', 'garage.bottles:safe', 'trap.let-off:lenient',
    'curve.test:too-fast', 'curve.wipe-out:wipe-out', 'garage.tow:second', 'garage.tow:in', 'birds.miss:miss',
    'move.u-turn:dead-end', 'sick.false-alarm:fine', 'bridge.slow:slowed', 'curve.test:holds-on',
    'table.finish:wins', 'curve.skid:skid', 'move.exit:roadside', 'table.finish:arrives', 'pothole.bang:slowed',
    'move.slowed:stalled', 'birds.splat:splat', 'engine.check:check', 'sick.turn-back:sick', 'sick.turn-back:drove',
    'sick.crying:crying', 'sick.crying:check-again', 'sick.better:cured', 'table.finish:game-over']
