format: 2
track: sprint
steps:
  - title: Gig Economy
    text: >-
      The Taxi has a **fare meter**, which starts at $0. Each checkpoint that it crosses, in order, pays
      **$1**. Touching one is enough.
    ask: Ann locks her 3 and drives straight. What does her meter show?
    scenario:
      players: [{name: Ann, car: taxi, at: [1, 0], dice: [1, 3], spent: all}, &bo {name: Bo, at: [-1, 3], spent: all}]
    predict: fares
    numbers: [0, 1, 2, 3]
    play: [3, straight, mine]
    hints: ["Touching a checkpoint with her nose is enough. How many does she reach?"]
    because: Each checkpoint that it crosses, in order, pays $1
    rule: taxi.checkpoint
    takeaway: Two checkpoints, two coins. The second also gives an item, as it would to any car.
  - title: Over the line
    text: Each **lap** pays $1 too. The rulebook doesn't say whether the finish line also counts as a checkpoint. We rule that it doesn't.
    ask: Ann has $2, and drives 2 to complete her first lap. What does she have now?
    scenario:
      players: [{name: Ann, car: taxi, at: [5, 0], dice: [1, 2], passed: 2, fares: 2, spent: all}, *bo]
    predict: fares
    numbers: [2, 3, 4, 5]
    play: [2, straight]
    hints: ["The line pays once, for the lap."]
    because: Each lap pays $1 too
    rule: taxi.lap:pays
    takeaway: One coin for the lap. If your table reads it otherwise, the rule reference has a switch for it.
    under:
      lap-fare=twice:
        text: Each **lap** pays $1 too, and the finish line also counts as a **checkpoint**.
        hints: [The line is two things at once.]
        takeaway: One coin for the lap, and one for the checkpoint.
  - title: A full meter
    text: There are only **seven** Fare Coins, so the meter never holds more.
    ask: Ann has $6, and drives 3 through both checkpoints. What does her meter show?
    scenario:
      players: [{name: Ann, car: taxi, at: [1, 0], dice: [1, 3], fares: 6, spent: all}, *bo]
    predict: fares
    numbers: [6, 7, 8]
    play: [3, straight, mine]
    hints: ["Count the empty places on her meter."]
    because: the meter never holds more
    rule: taxi.cap:full
    takeaway: The second coin is lost. When the meter is nearly full, spend before you drive.
  - title: Here Please
    text: "**Here Please** replaces your Roll move: you may steer, you move just **1** hex, and you earn **$1**. Then it is spent. Ann is in gear 3, with a wall coming up."
    ask: Earn $2 this turn without crashing.
    scenario:
      walls: [{at: [3, -3], to: [3, 1]}]
      players: [{name: Ann, car: taxi, at: [1, 0], dice: [2, 3, 3]}, *bo]
      moves: [none, stay]
    goal: {players: {Ann: {fares: 2}}}
    avoid: [race.crash]
    solution: [here-please, straight]
    slips: [race.crash]
    hints:
      - text: Even her lowest throw hits the wall.
        play: [straight, 1+1+1]
        expect: {rules: [race.crash]}
    because: you move just 1 hex, and you earn $1
    rule: taxi.here-please
    takeaway: A coin for the checkpoint and a coin for the ride, and she is still in gear 3.
    under:
      here-please-steer:
        text: "**Here Please** replaces your Roll move: you must steer, you move just **1** hex, and you earn **$1**. Then it is spent. Ann is in gear 3, with a wall coming up."
        solution: [here-please, left]
  - title: Fix a locked die
    text: The **Rate Card** spends your coins. For **$2**, turn one locked die to any face, before you drive it.
    ask: This is Ann's last lap. Win without throwing a die.
    scenario:
      players: [{name: Ann, car: taxi, at: [3, 0], dice: [1], laps: 1, passed: 2, fares: 2, spent: all}, *bo]
    goal: {winner: Ann}
    solution: [1, change-1-to-3, straight]
    hints:
      - text: Lock the die first. Only then is the change on offer.
        play: [1]
        expect: {next: {options: [straight, left, right, change-1-to-2, change-1-to-3]}}
    because: turn one locked die to any face
    rule: taxi.locked-die
    takeaway: The cheapest thing on the card, and often the best.
  - title: Fix a rolled die
    text: For **$4**, turn one die that you have just thrown to any face. Ann has thrown two 3s.
    ask: Keep her out of the wall.
    scenario:
      track: lot
      walls: [{at: [5, -2], to: [5, 1]}]
      players: [{name: Ann, car: taxi, at: [0, 0], fares: 4, spent: all}, *bo]
      moves: [none, stay, straight, 3+3]
    goal: {rules: [race.drive]}
    avoid: [race.crash]
    solution: [change-3-to-1]
    slips: [race.crash]
    hints:
      - text: There are four hexes of road, so a 2 and a 3 are still too many.
        play: [change-3-to-2]
        expect: {rules: [race.crash]}
    because: turn one die that you have just thrown to any face
    rule: taxi.rolled-die
    takeaway: It costs twice as much, because you have already seen the throw.
  - title: Buy an item
    text: >-
      For **$3**, draw an item, at any time when you could play one. You need a **free slot** for it,
      and a car has only two. Playing an item frees one. You may buy anything on the card as often as
      you can pay.
    ask: Buy an item before Ann's turn ends.
    scenario:
      track: lot
      players: [{name: Ann, car: taxi, at: [1, 0], dice: [1], fares: 3, items: [mine, oil-slick], spent: all}, *bo]
      moves: [1, straight, stay]
    goal: {rules: [taxi.buy-item]}
    solution: [mine, buy-item, rocket]
    astray: taxi.buy-item:buys
    hints:
      - text: Both her slots are full. Playing an item frees one.
        play: [oil-slick]
        expect: {next: {options: [end, buy-item]}}
    because: ["You need a free slot for it", "Playing an item frees one"]
    rule: taxi.buy-item:buys
    takeaway: $2 for a locked die, $3 for an item, $4 for a rolled die, as often as you can pay.
recap:
  - text: "Each checkpoint and each lap pays $1, up to $7. A coin beyond that is lost."
    under:
      lap-fare=twice: "Each checkpoint pays $1 and each lap $2, up to $7. A coin beyond that is lost."
      lap-fare=never: "Each checkpoint pays $1, up to $7. A coin beyond that is lost."
  - "Here Please swaps your Roll move for one hex and $1."
  - "Pay $2 to change a locked die, $3 for an item and $4 to change a rolled die, as often as you can."
experiment: Fill the meter, and see how much one turn can buy.
