# Patterns for the driving test's questions, by lesson. A pattern is a lesson's step (see
# docs/lessons.md) with blanks. They are filled from a seed, the board is flipped at random, and
# the draw is repeated until the wanted rule decides the answer.
#
#   pick        A list of values for each blank. A mapping in a list fills several blanks together.
#   <x>         A picked value.
#   <*x>        A picked list, spliced into the list around it.
#   <A> to <D>  Players' names. These and <colour>, a friend's colour, need no pick.
#   rules       The first of these that the engine cites is what the question tests.
#   otherwise   What it tests if none is cited. Without this, such a draw is dropped.
#   relies-on   Settings that its words take to be as usual. It isn't asked if one is changed.
format: 2
shared:
  - &zones {town: {title: Town, colour: <colour>}}
  - &street {name: A street, zones: *zones, roads: [{zone: town, path: [[0, 0], [9, 0]]}]}
  - &garages
    name: Two garages and the highway
    zones: *zones
    roads:
      - {zone: town, path: [[0, 0], [4, 0]]}
      - {kind: highway, path: [[4, 0], [9, 0], [9, 3], [1, 3]]}
  - &rex {at: [1, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: south}
  - &joe {at: [3, 0], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: south}
  - &other {name: <B>, at: [0, 0]}
  - &two [{name: <A>, at: [<x>, 0], cash: 300}, *other]
  - &five [blue, green, orange, purple, red]
  - &loaded {name: <A>, at: [<x>, 0], friends: *five, groceries: true, beverages: true}
  - &die [1, 2, 3, 4, 5, 6]
  - &ahead [[[2, 0], [9, 0]]]
  - &chase_features [{at: [2, 0], kind: speed-trap, limit: 30, side: south}, {at: [1, 0], kind: atm, multiplier: 100, side: north}]
  - &cruiser [{trap: [2, 0], at: [3, 0], chasing: <A>}]
  - &police_atm {at: [1, 0], kind: atm, multiplier: 100, side: north}
board: *street
lessons:
  roll-and-drive:
    - rules: [move.speed]
      pick: {x: [1, 2, 3], roll: *die}
      ask: <A> rolls a <roll>. Click where the car stops.
      scenario: {players: *two}
      predict: square
      squares: *ahead
      play: [<roll>]
    - rules: [turn.plain:joke]
      pick: {x: [1, 2, 3], roll: *die}
      ask: <A> rolls a <roll>. What comes next?
      scenario: {players: *two}
      predict: ending
      play: [<roll>]

  jokes-and-turns:
    - otherwise: table.shotgun
      pick: {driver: [<A>, <B>, <C>, <D>], roll: [1, 2]}
      ask: <driver> lands on an empty square. Who reads the joke?
      scenario: &four
        players:
          - {name: <A>, at: [3, 0], cash: 400}
          - {name: <B>, at: [0, 0], cash: 500}
          - {name: <C>, at: [6, 0], cash: 700}
          - {name: <D>, at: [9, 0], heading: west, cash: 600}
        turn: <driver>
      predict: shotgun
      play: [<roll>]
    - rules: [joke.challenge:upheld, joke.challenge:voted-down, joke.miss, joke.hit]
      pick:
        x: [1, 2, 3]
        case:
          - {says: "gives the punch line, but takes 15 seconds", play: [late]}
          - {says: has no idea of the punch line, play: [no-idea]}
          - {says: "gives the punch line in other words, and nobody objects", play: [same, accept]}
          - {says: "tries a funny answer. It is challenged, and gets one vote for and one against", play: [funny, challenge, for, against]}
          - {says: "tries a funny answer. It is challenged, and both others vote against", play: [funny, challenge, against, against]}
      ask: Faced with a joke, <A> <says>. What happens?
      scenario:
        players: [{name: <A>, at: [<x>, 0]}, *other, {name: <C>, at: [9, 0], heading: west}]
        moves: [2]
      predict: choice
      choices:
        <A> rolls again: {next: {who: <A>, asks: move}}
        <A> gets another joke: {next: {who: <A>, asks: joke}}
        The turn is over: {next: {who: <B>}}
      play: <play>
    - rules: [table.helping:paid]
      pick: {cash: [400, 500, 700], others: [[{name: <C>, at: [9, 0], heading: west}], [{name: <C>, at: [9, 0], heading: west}, {name: <D>, at: [7, 0]}]]}
      ask: <B> has $<cash>, and gives <A> a hint. What does <B> have left?
      scenario:
        players: [{name: <A>, at: [2, 0]}, {name: <B>, at: [0, 0], cash: <cash>}, <*others>]
        moves: [3]
      predict: cash
      of: <B>
      play: [{helping: <B>}]

  lanes-and-junctions:
    - rules: [move.forty:too-fast, move.forty:no-way-on, move.forty:standing-start, move.forty:slow-enough]
      pick: {x: [1, 2, 3, 4], roll: [3, 4, 5, 5, 6, 6], end: [4, 8, 8]}
      relies-on: [forty-rule]
      ask: <A> rolls a <roll>. May the car turn at the junction?
      scenario:
        board:
          name: A junction
          zones: *zones
          roads: [{zone: town, path: [[0, 2], [<end>, 2]]}, {zone: town, path: [[4, 0], [4, 4]]}]
        features: [{at: [4, 2], kind: forty}]
        players: [{name: <A>, at: [<x>, 2]}, {name: <B>, at: [0, 2]}]
      predict: choice
      choices:
        Yes, either way: {next: {asks: direction}}
        No, it must go straight on: {rules: [move.forty:too-fast]}
      play: [<roll>]
    - rules: [move.lane:one-way]
      pick: {x: [0, 1], roll: [5, 6], first: [2, 3]}
      ask: <A> rolls a <roll>, and takes the first side street that the rules allow. Click where the car stops.
      scenario:
        board:
          name: A one-way loop
          zones: *zones
          roads:
            - {zone: town, path: [[0, 2], [7, 2]]}
            - {zone: town, path: [[5, 2], [5, 0], [<first>, 0], [<first>, 2]], one_way: true}
        players: [{name: <A>, at: [<x>, 2]}, {name: <B>, at: [7, 2], heading: west}]
      predict: square
      squares: [[[<first>, 1], [<first>, 0], [5, 0], [5, 1]]]
      play: [<roll>, north]
    - rules: [move.u-turn:u-turn]
      pick: {x: [3, 4, 5], sign: [6, 7], roll: [3, 4, 5, 6]}
      ask: <A> rolls a <roll>, and turns round at the sign. Click where the car stops.
      scenario: {features: [{at: [<sign>, 0], kind: u-turn}], players: *two}
      predict: square
      squares: [[[1, 0], [7, 0]]]
      play: [<roll>, west]

  friends:
    - rules: [friend.pick-up, stop.decline, stop.unusable:declined]
      pick:
        drive: &drives [{x: 1, roll: 4, to: 5}, {x: 2, roll: 2, to: 4}, {x: 1, roll: 6, to: 7}, {x: 3, roll: 3, to: 6}, {x: 2, roll: 5, to: 7}]
        side: [north, south]
        case:
          - {has: [], says: "lands beside a friend, and picks them up", then: [pick-up]}
          - {has: [], says: "lands beside a friend, but drives on without them", then: [decline]}
          - {has: [<colour>], says: "already has the <colour> friend, and lands beside another", then: []}
      ask: <A> <says>. What comes next?
      scenario:
        features: [{at: [<to>, 0], kind: friend, colour: <colour>, side: <side>}]
        players: [{name: <A>, at: [<x>, 0], friends: <has>}, *other]
      predict: ending
      play: [<roll>, <*then>]
    - rules: [stop.offer:offered]
      pick: {drive: *drives, side: [north, south]}
      ask: Pick up the friend with one roll.
      scenario:
        features: [{at: [<to>, 0], kind: friend, colour: <colour>, side: <side>}]
        players: *two
      goal: {rules: [friend.pick-up]}
      solution: [<roll>, pick-up]
      slips: [stop.decline]
      astray: stop.offer:offered

  cash:
    - rules: [atm.withdraw:second, atm.withdraw:first]
      pick:
        pays: [50, 100, 150]
        first: *die
        second: *die
        case:
          - {says: "", then: []}
          - {says: " Then <A> stays, gets the joke right and rolls a <second>.", then: [stay, exact, <second>]}
          - {says: " Then <A> stays, and misses the joke.", then: [stay, wrong]}
      ask: <A> has $100, parks at the $<pays> ATM and rolls a <first>.<says> What does <A> have now?
      scenario:
        features: [{at: [4, 0], kind: atm, multiplier: <pays>, side: north}]
        players: [{name: <A>, at: [4, 0], place: inside}, *other]
      predict: cash
      play: [<first>, <*then>]
    - rules: [move.exit:business]
      pick: {x: [3, 4], roll: [2, 3, 4, 5]}
      ask: <A> has shopped, and rolls a <roll> to drive out, away from <B>. Click where the car stops.
      scenario:
        features: [{at: [<x>, 0], kind: grocery, multiplier: 100, side: north}]
        players: [{name: <A>, at: [<x>, 0], place: inside, groceries: true}, *other]
      predict: square
      squares: [[[<x>, 0], [9, 0]]]
      play: [<roll>, east]
    - rules: [wallet.claim:driver]
      pick: {drive: *drives, finds: *die, pays: [150, 200, 300]}
      ask: <A> lands on the lost wallet, and rolls a <finds> for it. What comes next?
      scenario: {features: [{at: [<to>, 0], kind: wallet, multiplier: <pays>}], players: *two}
      predict: ending
      play: [<roll>, <finds>]

  shopping-and-gas:
    - rules: [store.minimum]
      otherwise: store.minimum
      pick: {drive: *drives, kind: [grocery, beverage], sign: [100, 150, 200], cash: [150, 200, 250, 300, 400]}
      ask: <A> has $<cash>, and lands at the $<sign> <kind> store. What happens?
      scenario:
        features: [{at: [<to>, 0], kind: <kind>, multiplier: <sign>, side: north}]
        players: &with_cash [{name: <A>, at: [<x>, 0], cash: <cash>}, *other]
      predict: choice
      choices:
        <A> may go in: {next: {asks: visit}}
        <A> is kept out, and rolls again: {next: {who: <A>, asks: move}}
        <A> is kept out, and the turn is over: {next: {who: <B>}}
      play: [<roll>]
    - rules: [store.buy, store.short]
      pick: {drive: *drives, kind: [grocery, beverage], sign: [50, 100, 150], cash: [300, 350, 450], price: *die}
      ask: <A> goes into the $<sign> <kind> store with $<cash>, and rolls a <price>. What does <A> have left?
      scenario:
        features: [{at: [<to>, 0], kind: <kind>, multiplier: <sign>, side: north}]
        players: *with_cash
        moves: [<roll>, park]
      predict: cash
      play: [<price>]
    - rules: [gas.fill, gas.waived:no-cash]
      pick: {drive: *drives, cash: [0, 0, 20, 50, 400]}
      ask: <A> has $<cash>, and lands at the gas station. What comes next?
      scenario: {features: [{at: [<to>, 0], kind: gas, side: south}], players: *with_cash}
      predict: ending
      play: [<roll>]

  traffic:
    - rules: [traffic.full:refused, traffic.no-pass, traffic.pairs:refused]
      otherwise: traffic.full
      pick: {x: [0, 1], lone: [3, 4, 5], pair: [5, 6], faces: [east, west], roll: [4, 5, 6]}
      ask: <A> rolls a <roll>. Click where the car stops.
      scenario:
        players:
          - {name: <A>, at: [<x>, 0]}
          - {name: <B>, at: [<lone>, 0], heading: <faces>}
          - {name: <C>, at: [<pair>, 0]}
          - {name: <D>, at: [<pair>, 0], heading: west}
      predict: square
      squares: [[[2, 0], [7, 0]]]
      play: [<roll>]
    - rules: [traffic.jam:stopped]
      otherwise: traffic.jam:landing
      pick: {x: [1, 2], roll: [3, 4, 5, 6]}
      ask: <A> rolls a <roll>, with a pair of cars just beyond the friend. What happens?
      scenario:
        features: [{at: [5, 0], kind: friend, colour: <colour>, side: south}]
        players: [{name: <A>, at: [<x>, 0]}, {name: <B>, at: [6, 0]}, {name: <C>, at: [6, 0], heading: west}]
      predict: choice
      choices:
        <A> may pick up the friend: {next: {asks: pick-up}}
        <A> stops by the friend, but the turn is over: {rules: [traffic.jam]}
        <A> drives past the friend: {players: {<A>: {at: [7, 0]}}}
      play: [<roll>]

  birds-and-cards:
    - rules: [birds.miss, birds.splat, birds.hit:hit]
      pick:
        drive: *drives
        case:
          - {dice: [1], says: "a 1, and they miss"}
          - {dice: [3], says: "a 3, and they miss"}
          - {dice: [4], says: "a 4, and they hit the windshield"}
          - {dice: [5], says: "a 5, and they hit the windshield"}
          - {dice: [6], says: "a 6, and they hit the only friend in the car"}
      relies-on: [birds]
      ask: <A> lands under the birds and rolls <says>. What comes next?
      scenario:
        features: [{at: [<to>, 0], kind: birds}]
        players: [{name: <A>, at: [<x>, 0], friends: [red]}, *other]
        moves: [<roll>]
      table: birds.hit
      predict: ending
      play: <dice>
    - rules: [handgun.flee]
      pick:
        drive: *drives
        case: [{die: 2, run: []}, {die: 3, run: []}, {die: 4, run: [red]}, {die: 5, run: [red, blue]}, {die: 6, run: [red, blue, green]}]
        crew: [{count: four, friends: [blue, green, orange, red]}, {count: five, friends: *five}]
      ask: <A> meets the man with the handgun, with <count> friends aboard, and rolls a <die>. How many are left?
      scenario:
        features: [{at: [<to>, 0], kind: handgun}]
        players: [{name: <A>, at: [<x>, 0], friends: <friends>}, *other]
        moves: [<roll>]
      predict: friends
      play: [<die>, <*run>]
    - rules: [card.draw:red, card.draw:purple]
      pick:
        drive: *drives
        cash: [100, 250, 400]
        case:
          - {card: sofa-safari, says: red card that is worth $100}
          - {card: modern-art, says: red card that is worth $400}
          - {card: rainy-day-jar, says: purple card that is worth $200}
          - {card: scratch-card, says: purple card that is worth $300}
      ask: <A> has $<cash>, and draws a <says>. What does <A> have now?
      scenario: {features: [{at: [<to>, 0], kind: knock-knock}], players: *with_cash, moves: [<roll>]}
      predict: cash
      play: [<card>]
    - otherwise: card.play
      pick: {x: [1, 2, 3], case: [{says: "misses a joke, and <A>'s turn begins", answer: wrong}, {says: "gets a joke right, and is about to roll again", answer: exact}]}
      ask: <A> holds a purple card. <B> <says>. May <A> play the card now?
      scenario:
        players: [{name: <A>, at: [8, 0], heading: west, cards: [scratch-card]}, *other]
        turn: <B>
        moves: [<x>]
      predict: choice
      choices:
        Yes, now is the time: {next: {who: <A>, asks: play-card}}
        No, not yet: {next: {who: <B>}}
      play: [<answer>]

  potholes-and-garages:
    - rules: [pothole.bang:slowed, pothole.smooth:clear]
      pick:
        x: [3, 4]
        roll: [2, 3, 4, 5]
        case:
          - {says: "rolls a 3: BANG! After a good joke,", first: [3, exact]}
          - {says: "rolls a 4: BANG! After a good joke,", first: [4, exact]}
          - {says: "rolls a 2, which misses it. Then", first: [2]}
      relies-on: [pothole]
      ask: <A> lands on the pothole and <says> <A> rolls a <roll> to drive. Click where the car stops.
      scenario:
        features: [*rex, {at: [<x>, 0], kind: pothole}]
        players: [{name: <A>, at: [0, 0]}, {name: <B>, at: [0, 0], heading: west}]
        moves: [<x>]
      predict: square
      squares: [[[4, 0], [9, 0]]]
      play: [<*first>, <roll>]
    - rules: [garage.nearest]
      pick: {x: [3, 4, 6], far: [7, 8], die: [5, 6], rival: [{at: [0, 0], place: road}, {at: [1, 0], place: inside}, {at: [<far>, 0], place: inside}]}
      ask: <A> rolls a <die> at the pothole, and breaks an axle. Each garage has one bay. Click the square in front of where the car goes.
      scenario:
        features:
          - *rex
          - {at: [<far>, 0], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: south}
          - {at: [<x>, 0], kind: pothole}
        players: [{name: <A>, at: [0, 0]}, {name: <B>, at: <at>, place: <place>}]
        moves: [<x>]
      predict: square
      squares: [[[1, 0]], [[<x>, 0]], [[<far>, 0]]]
      play: [<die>]
    - rules: [garage.bottles]
      pick: {x: [3, 4, 5], die: *die}
      ask: <A> has broken an axle. Set the die so that the beverages survive.
      scenario:
        features: [*rex, {at: [<x>, 0], kind: pothole}]
        players: [{name: <A>, at: [0, 0], beverages: true}, {name: <B>, at: [9, 0], heading: west}]
        moves: [<x>, 6]
      table: garage.bottles
      goal: {rules: [garage.bottles:safe]}
      solution: [<die>]
    - rules: [move.slowed:slowed]
      pick: {x: [1, 2, 3], slow: [1, 2, 3], roll: [4, 5, 6]}
      ask: <A> is slowed by <slow>, and rolls a <roll>. How fast is the car going?
      scenario: {players: [{name: <A>, at: [<x>, 0], slowed: <slow>}, *other]}
      predict: speed
      play: [<roll>]

  repairs:
    - rules: [garage.short:short, garage.bill:billed]
      pick: {cash: [150, 250, 300, 500], die: *die}
      ask: Rex charges $100, plus $50 a pip. <A> has $<cash>, and rolls a <die> for the bill. What happens?
      scenario:
        features: [*rex]
        players: [{name: <A>, at: [1, 0], place: inside, cash: <cash>}, {name: <B>, at: [6, 0]}]
      predict: choice
      choices:
        <A> pays, and rolls to drive out: {rules: [garage.bill:paid]}
        <A> moves to the garage's ATM: {players: {<A>: {place: garage-atm}}}
        <A> stays in the bay until next turn: {next: {who: <B>}, players: {<A>: {place: inside}}}
      play: [<die>]
    - rules: [garage.short:past-driveway]
      pick: {x: [1, 2], roll: [3, 4, 5, 6]}
      ask: <A> has paid up at the garage's ATM, and rolls a <roll> to drive out, towards <B>. Click where the car stops.
      scenario:
        features: [{at: [<x>, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: south}]
        players: [{name: <A>, at: [<x>, 0], place: garage-atm, owes: 200}, {name: <B>, at: [9, 0], heading: west}]
        moves: [3]
      predict: square
      squares: [[[<x>, 0], [8, 0]]]
      play: [<roll>, east]

  speed-traps:
    - rules: [trap.active:empty, trap.speeding:speeding, trap.speeding:within-limit]
      otherwise: trap.speeding:landing
      pick: {x: [2, 3, 4, 5], limit: [30, 40], roll: [3, 4, 5, 6], away: [[], [], [{trap: [5, 0], away: true}]]}
      ask: <A> rolls a <roll>. What happens?
      scenario:
        board: {name: A street, zones: *zones, roads: [{zone: town, path: [[0, 0], [9, 0], [9, 2]]}]}
        features: &trap [{at: [5, 0], kind: speed-trap, limit: <limit>, side: north}, *police_atm]
        players: *two
        cruisers: <away>
      predict: choice
      choices:
        The police roll for speeding: {next: {asks: engage}}
        The police roll for texting: {next: {asks: texting}}
        The police do nothing: {rules: [turn.plain]}
      play: [<roll>]
    - rules: [texting.guilty:guilty, texting.clear]
      pick: {drive: [{x: 2, roll: 3}, {x: 3, roll: 2}, {x: 0, roll: 5}], limit: [30, 40], cash: [400, 550, 700], die: [2, 3, 4, 5, 6]}
      ask: <A> has $<cash>, and has landed on the trap. <B> rolls a <die> for texting. What does <A> have left?
      scenario: {features: *trap, players: *with_cash, moves: [<roll>]}
      table: texting.guilty
      predict: cash
      play: [<die>]
    - rules: [trap.engage:engaged, trap.let-off]
      pick: {x: [2, 3], limit: [30, 40], roll: [5, 6], die: [1, 2, 2, 2, 3, 5]}
      ask: <A> has sped past the trap with a <roll>. <B> rolls a <die> for the police. What happens?
      scenario: {features: *trap, players: *two, moves: [<roll>]}
      predict: choice
      choices:
        <A> is let off: {rules: [trap.let-off]}
        A chase starts, and <A> rolls first: {rules: [trap.engage], next: {who: <A>, asks: move}}
        A chase starts, and the cruiser rolls first: {rules: [trap.engage], next: {asks: chase}}
      play: [<die>]
    - rules: [turn.order:free-roll-lost, turn.order:free-roll-spent]
      pick: {x: [2, 3], limit: [30], roll: [4, 5], gas: [7, 8]}
      relies-on: [engage]
      ask: <A> rolls a <roll>, speeds past the trap and is let off. What comes next?
      scenario:
        features: [{at: [5, 0], kind: speed-trap, limit: <limit>, side: north}, *police_atm, {at: [<gas>, 0], kind: gas, side: south}]
        players: *two
      predict: ending
      play: [<roll>, 1]

  chase-and-pullover:
    - rules: [chase.escape:escaped, chase.escape:not-yet]
      pick: {x: [6, 7, 8, 9], roll: [3, 4, 5, 6]}
      ask: The police are after <A>, who rolls a <roll>. What happens?
      scenario:
        board: {name: A long bend, zones: *zones, roads: [{zone: town, path: [[0, 0], [9, 0], [9, 3], [4, 3]]}]}
        features: *chase_features
        players: *two
        cruisers: *cruiser
      predict: choice
      choices:
        <A> gets away: {rules: [chase.escape:escaped]}
        The chase goes on: {rules: [chase.escape:not-yet]}
      play: [<roll>]
    - rules: [chase.pothole]
      pick: {drive: [{x: 4, roll: 2}, {x: 5, roll: 1}], die: *die}
      ask: The police are after <A>, who lands on a pothole and rolls a <die> for it. What comes next?
      scenario:
        features: [{at: [2, 0], kind: speed-trap, limit: 30, side: south}, *police_atm, {at: [6, 0], kind: pothole}, {<<: *rex, at: [8, 0]}]
        players: *two
        cruisers: *cruiser
        moves: [<roll>]
      table: chase.pothole
      predict: ending
      play: [<die>]
    - rules: [chase.catch]
      pick: {x: [4, 5, 6], die: [2, 3, 4, 5]}
      ask: <A>'s turn is over, and the cruiser rolls a <die>. What happens?
      scenario: {features: *chase_features, players: *two, cruisers: *cruiser, moves: [1, wrong]}
      predict: choice
      choices:
        <A> is caught: {players: {<A>: {place: roadside}}}
        The chase goes on: {players: {<A>: {place: road}}}
      play: [<die>]
    - rules: [pullover.shift:ahead, pullover.shift:behind]
      otherwise: pullover.shift
      pick: {x: [4, 5], store: [5, 6, 7], rival: [{at: [<store>, 0], place: inside}, {at: [<store>, 0], place: inside}, {at: [0, 0], place: road}]}
      ask: The cruiser rolls a 6, and catches <A>. Click where <A> parks.
      scenario:
        features: &chase_store
          - {at: [2, 0], kind: speed-trap, limit: 30, side: south}
          - *police_atm
          - {at: [<store>, 0], kind: grocery, multiplier: 100, side: north}
        players: [{name: <A>, at: [<x>, 0], cash: 1000}, {name: <B>, at: <at>, place: <place>}]
        cruisers: *cruiser
        moves: [1, wrong]
      predict: square
      squares: [[[4, 0], [8, 0]]]
      play: [6]
    - rules: [pullover.blocks:shut-out]
      otherwise: pullover.blocks
      pick: {x: [3, 4, 5], shop: [{store: 6, roll: 3}, {store: 7, roll: 2}, {store: 8, roll: 1}]}
      ask: <A> has been pulled over. <B> has plenty of cash, and lands at the store. What happens?
      scenario:
        features: *chase_store
        players: [{name: <A>, at: [<x>, 0], cash: 1000}, {name: <B>, at: [9, 0], heading: west, cash: 500}]
        cruisers: *cruiser
        moves: [2, wrong, 6, 1]
      predict: choice
      choices:
        <B> may go in: {next: {asks: visit}}
        <B> can't get in: {rules: [pullover.blocks:shut-out]}
        <B> is stuck in a jam: {rules: [traffic.jam]}
      play: [<roll>]

  cruisers:
    - otherwise: chase.join
      pick: {x: [4, 5], roll: [4, 5], more: [[], [{name: <D>, at: [0, 0], heading: west}]]}
      relies-on: [most-cruisers]
      ask: <A> is being chased by their Shotgun, and speeds past a second trap. Who rolls for its cruiser?
      scenario:
        features: [{at: [2, 0], kind: speed-trap, limit: 30, side: south}, *police_atm, {at: [6, 0], kind: speed-trap, limit: 30, side: north}]
        players: [{name: <A>, at: [<x>, 0]}, *other, {name: <C>, at: [2, 0], heading: west}, <*more>]
        cruisers: *cruiser
      predict: who
      play: [<roll>]
    - rules: [chase.red-x]
      otherwise: chase.red-x
      pick: {x: [7, 8], cross: [5, 6], die: [2, 3, 3, 4]}
      ask: <A>'s turn is over, and the cruiser rolls a <die>. What happens?
      scenario:
        features: [{at: [2, 0], kind: speed-trap, limit: 30, side: south}, *police_atm, {at: [<cross>, 0], kind: red-x}]
        players: *two
        cruisers: *cruiser
        moves: [1, wrong]
      predict: choice
      choices:
        The chase is over: {players: {<A>: {pursued: false}}}
        The chase goes on: {players: {<A>: {pursued: true}}}
      play: [<die>]
    - rules: [chase.follow]
      pick: {x: [5, 6], rival: [7, 7, 9], die: [3, 4, 5, 6]}
      ask: <A>'s turn is over, and the cruiser rolls a <die>. Where does it end up?
      scenario:
        features: *chase_features
        players: [{name: <A>, at: [<x>, 0]}, {name: <B>, at: [<rival>, 0], heading: west}]
        cruisers: *cruiser
        moves: [1, wrong]
      predict: choice
      choices:
        Past <A>, who is caught: {rules: [chase.catch:caught]}
        Level with <A>: {rules: [chase.catch:level]}
        Behind <A>: {rules: [chase.follow:follows]}
      play: [<die>]
    - rules: [wallet.claim:cop]
      pick: {x: [6, 7], drive: [{to: 4, roll: 1}, {to: 5, roll: 2}, {to: 6, roll: 3}], finds: *die, pays: [150, 200, 300]}
      ask: <B> has $100. <B>'s cruiser lands on the $<pays> wallet, and <B> rolls a <finds> for it. What does <B> have now?
      scenario:
        features: [{at: [2, 0], kind: speed-trap, limit: 30, side: south}, *police_atm, {at: [<to>, 0], kind: wallet, multiplier: <pays>}]
        players: [{name: <A>, at: [<x>, 0]}, {name: <B>, at: [0, 0], cash: 100}]
        cruisers: *cruiser
        moves: [1, wrong]
      predict: cash
      of: <B>
      play: [<roll>, <finds>]

  fines:
    - rules: [fine.speeding:owed, fine.speeding:rolled]
      pick: {x: [4, 5, 6], cash: [450, 700, 800, 950], die: *die}
      ask: <A> is caught with $<cash>, and <B> rolls a <die> for the fine. What does <A> have as this turn ends?
      scenario: {features: *chase_features, players: *with_cash, cruisers: *cruiser, moves: [1, wrong, 6]}
      predict: cash
      play: [<die>]
    - rules: [fine.escort:escorted]
      pick: {x: [4, 5], atm: [8, 9], cash: [100, 250, 400]}
      ask: <A> can't pay the fine. <B> takes a turn, and then it is <A>'s. What happens?
      scenario:
        features: [{at: [2, 0], kind: speed-trap, limit: 30, side: south}, {at: [<atm>, 0], kind: atm, multiplier: 100, side: north}]
        players: *with_cash
        cruisers: *cruiser
        moves: [1, wrong, 6, 3]
      predict: choice
      choices:
        <A> rolls, and must drive to an ATM: {next: {who: <A>, asks: move}}
        <A> is taken to an ATM, and withdraws at once: {next: {who: <A>, asks: withdraw}}
        <A> is taken to an ATM, and the turn is over: {next: {who: <B>}, players: {<A>: {place: inside}}}
      play: [1, wrong]
    - rules: [fine.raise:paid, fine.raise:first]
      pick: {owes: [500, 600, 700], die: *die}
      relies-on: [texting-fine, speeding-fine, speeding-fine-per-pip]
      ask: <A> has $200, and is at the $100 ATM to raise a fine of $<owes>. <A> rolls a <die>. What comes next?
      scenario:
        features: *chase_features
        players: [{name: <A>, at: [1, 0], place: inside, cash: 200, owes: <owes>}, {name: <B>, at: [6, 0]}]
      predict: ending
      play: [<die>]

  highway:
    - rules: [move.burbs]
      otherwise: move.burbs
      pick:
        x: [1, 2]
        roll: [3, 4, 5]
        case:
          - {friends: *five, groceries: true, beverages: true}
          - {friends: *five, groceries: false, beverages: true}
          - {friends: [blue, green, purple, red], groceries: true, beverages: true}
      ask: <A> rolls a <roll>. Check <A>'s pins, below. May the car take the highway?
      scenario:
        board:
          name: The edge of town
          zones: *zones
          roads: [{zone: town, path: [[0, 4], [3, 4], [3, 0]]}, {kind: highway, path: [[3, 4], [8, 4]]}]
        players:
          - {name: <A>, at: [<x>, 4], friends: <friends>, groceries: <groceries>, beverages: <beverages>}
          - {name: <B>, at: [0, 4]}
      predict: choice
      choices:
        Yes, it may: {next: {asks: direction}}
        No, it must turn off: {rules: [move.burbs]}
      play: [<roll>]
    - rules: [showers.slow:slowed]
      pick: {x: [5, 6], roll: [3, 4, 5, 6, 7]}
      ask: <A> rolls a <roll> with two dice. What comes off the next roll?
      scenario:
        board: *garages
        features: [{at: [7, 0], kind: showers, slow: 2}, {at: [8, 0], kind: showers, slow: 2}, {at: [9, 2], kind: bridge, slow: 3}]
        players: [*loaded, *other]
      predict: choice
      choices:
        Nothing: {players: {<A>: {slowed: 0}}}
        "2": {players: {<A>: {slowed: 2}}}
        "4": {players: {<A>: {slowed: 4}}}
        "5": {players: {<A>: {slowed: 5}}}
      play: [<roll>]
    - rules: [curve.test]
      otherwise: curve.test
      pick: {x: [5, 6, 7], roll: [5, 6, 6, 7, 7, 9]}
      ask: <A> rolls a <roll> with two dice, and drives into Dead Man's Curve. What happens?
      scenario:
        board: *garages
        features: [*rex, *joe, {at: [9, 0], kind: curve}, {at: [9, 1], kind: curve}]
        players: [*loaded, *other]
      predict: choice
      choices:
        <A> must roll for the curve: {next: {asks: curve}}
        <A> gets round with no roll: {next: {asks: joke}}
      play: [<roll>]
    - rules: [curve.skid, curve.wipe-out]
      pick: {x: [5, 6, 7], roll: [7, 8, 9], die: [4, 5, 6]}
      ask: <A> hits Dead Man's Curve too fast, and rolls a <die> for it. What happens?
      scenario:
        board: *garages
        features: [*rex, *joe, {at: [9, 0], kind: curve}, {at: [9, 1], kind: curve}]
        players: [*loaded, *other]
        moves: [<roll>]
      table: curve.test
      predict: choice
      choices:
        <A> finishes the move, and the turn is over: {next: {who: <B>}, players: {<A>: {place: road}}}
        <A> stops at the first danger square: {players: {<A>: {place: roadside}}}
        <A> rolls to be towed to town: {next: {asks: tow}}
      play: [<die>]
    - rules: [engine.false-alarm, engine.check, engine.blown]
      pick: {drive: [{x: 5, roll: 3}, {x: 6, roll: 2}, {x: 4, roll: 4}], die: [1, 3, 4, 5, 6, 6]}
      ask: <A> lands on engine trouble, and rolls a <die> for it. What happens?
      scenario:
        board: *garages
        features: [*rex, *joe, {at: [8, 0], kind: engine}]
        players: [*loaded, *other]
        moves: [<roll>]
      table: engine.blown
      predict: choice
      choices:
        <A> gets a joke: {next: {asks: joke}}
        <A> pulls over, and the turn is over: {rules: [engine.check]}
        <A> rolls to be towed to town: {next: {asks: tow}}
      play: [<die>]
    - rules: [garage.tow]
      pick: {drive: [{x: 5, roll: 3}, {x: 6, roll: 2}], die: *die, to: [{garage: 1, which: further from}, {garage: 3, which: closer to}]}
      ask: <A>'s engine has blown. Have the car towed to the garage that is <which> the highway.
      scenario:
        board: *garages
        features: [*rex, *joe, {at: [8, 0], kind: engine}]
        players: [*loaded, *other]
        moves: [<roll>, 6]
      table: garage.tow
      goal: {players: {<A>: {at: [<garage>, 0]}}}
      solution: [<die>]
    - rules: [table.finish:wins]
      pick: {x: [3, 4, 5, 6], roll: [6, 7, 9, 10, 12]}
      ask: <A> is nearly there, and rolls a <roll> with two dice. What happens?
      scenario:
        board: *garages
        features: [{at: [1, 3], kind: finish}]
        players: [{name: <A>, at: [<x>, 3], heading: west, friends: *five, groceries: true, beverages: true}, *other]
      predict: choice
      choices:
        <A> wins: {arrived: [<A>]}
        <A> needs the exact roll, and tries again next turn: {arrived: []}
      play: [<roll>]

  carsick:
    - rules: [sick.false-alarm]
      pick: {drive: [{x: 5, roll: 3}, {x: 6, roll: 2}, {x: 4, roll: 4}], die: [1, 2, 3, 4]}
      ask: <A> lands on car sickness, and rolls a <die> for it. What comes next?
      scenario:
        board: *garages
        features: [{at: [8, 0], kind: sickness}]
        players: [*loaded, *other]
        moves: [<roll>]
      table: sick.false-alarm
      predict: ending
      play: [<die>]
    - rules: [sick.groovy, sick.turn-back:drove]
      pick: {groovy: [5, 6, 7], roll: [3, 4, 5]}
      ask: <A>'s friend is carsick, so the car turns round and <A> rolls a <roll>. What comes next?
      scenario:
        board: *garages
        features: [{at: [9, 1], kind: sickness}, {at: [<groovy>, 0], kind: groovy}]
        players: [{name: <A>, at: [7, 0], friends: *five, groceries: true, beverages: true}, *other]
        moves: [3, 6]
      predict: ending
      play: [<roll>]
    - rules: [sick.better, sick.crying:crying, sick.barf]
      pick: {x: [6, 7, 8], die: *die}
      ask: <A>'s friend is carsick, and <A> rolls a <die> for the health check. What comes next?
      scenario:
        board: *garages
        players: [{name: <A>, at: [<x>, 0], heading: west, sick: true, friends: *five, groceries: true, beverages: true}, *other]
      predict: ending
      play: [<die>]
