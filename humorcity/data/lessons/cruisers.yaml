format: 2
board:
  name: Siren Street
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [9, 0], [9, 3], [0, 3]]}
  features:
    - {at: [1, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [4, 3], kind: atm, multiplier: 100, side: north}
steps:
  - title: A second cruiser
    text: >-
      Di, who is Ann's Shotgun, is already chasing her. Speed past another trap, and its cruiser may
      join in. It goes to the player on the **right of the last cop**. Up to {most_cruisers:#cruiser}
      can join.
    ask: Ann rolls a 5, and speeds past the second trap. Who rolls for it?
    scenario: &two-traps
      features: [{at: [5, 0], kind: speed-trap, limit: 30, side: north}, {at: [7, 0], kind: red-x}]
      players:
        - {name: Ann, at: [3, 0], cash: 1000}
        - {name: Bo, at: [0, 3], heading: east}
        - {name: Cy, at: [1, 3], heading: east}
        - {name: Di, at: [2, 3], heading: east}
      cruisers: &one [{trap: [1, 0], at: [2, 0], chasing: Ann}]
    predict: who
    play: [5]
    hints: ["Find Di at the table. Who plays just before her?"]
    because: It goes to the player on the right of the last cop
    rule: chase.join
    takeaway: Cy sits on Di's right.
  - title: Two on her tail
    text: >-
      Cy rolls a {play[0]} and joins the chase, so Ann gets a free roll. Only the **nearest** cruiser
      counts: get {escape_gap} ahead of that one, and they all go home. Until then, none gives up.
    ask: She rolls a 5, which puts her 11 ahead of Di and 9 ahead of Cy. What happens?
    predict: choice
    choices:
      She gets away from both: {rules: [chase.escape:escaped]}
      Di gives up, and Cy carries on: {rules: [chase.escape:not-yet, trap.active:home]}
      Both carry on: {cruisers: [{chasing: Ann}, {chasing: Ann}]}
    play: [4, 5]
    hints: ["How far ahead of the nearest is she?"]
    because: Only the nearest cruiser counts
    rule: chase.escape:not-yet
    takeaway: Cy is still too close, so both carry on.
  - title: Who rolls first?
    text: After Ann's turn, each cruiser rolls once, **in the order they joined**. Cy's is the nearer.
    ask: Ann misses her joke. Who rolls now?
    predict: who
    play: [wrong]
    hints: [First come, first served.]
    because: each cruiser rolls once, in the order they joined
    rule: chase.join:order
    takeaway: They roll in the order that they joined.
    under:
      plain-square: &no-joke
        ask: Ann rolls a 5, and her turn is over. Who rolls now?
        scenario: {<<: *two-traps, moves: [5, 4]}
        play: [5]
      chase-jokes: *no-joke
  - title: The red X
    text: A **red X** on the road means nothing to a driver. But a cruiser that lands on one is called away.
    ask: Di rolls a 5, and lands on it. What about Cy's cruiser?
    predict: choice
    choices:
      It goes home too: {cruisers: [{chasing: null}, {chasing: null}]}
      It rolls, and chases Ann alone: {next: {who: Cy, asks: chase}}
    play: [5]
    hints: [The cruisers hunt as a pack.]
    guess: true
    rule: chase.red-x
    takeaway: If any one lands on a red X, they all go home.
  - title: Hiding in traffic
    text: >-
      A cruiser may turn at any speed, but it obeys the **passing rules**, and a square holds two
      vehicles at most. Ann has ended her turn beside Bo.
    ask: The gap is 3, and the cruiser rolls a 6. What happens?
    scenario:
      players: [{name: Ann, at: [4, 0], cash: 1000}, {name: Bo, at: [5, 0], heading: west}]
      cruisers: *one
      moves: [1, wrong]
    predict: choice
    choices:
      It catches Ann: {rules: [chase.catch:caught]}
      It draws level with her: {rules: [chase.catch:level]}
      It stops one square short: {cruisers: [{at: [4, 0], place: road}]}
    play: [6]
    hints: ["How many vehicles fit on Ann's square?"]
    because: ["it obeys the passing rules", "a square holds two vehicles at most"]
    rule: traffic.jam:cruiser
    takeaway: It can't make a third there, so it can't catch you while you share a square with a car.
  - title: Stuck behind the police
    text: >-
      A cruiser **counts as traffic**, like any car. This time it has drawn level with Ann, with no pip
      to spare. Bo is driving up behind them.
    ask: Bo rolls a 6. Click where he stops.
    scenario:
      players: [{name: Ann, at: [5, 0], cash: 1000}, {name: Bo, at: [2, 0]}]
      cruisers: [{trap: [1, 0], at: [3, 0], chasing: Ann}]
      moves: [1, wrong, 3]
    predict: square
    squares: [[[4, 0], [8, 0]]]
    play: [6]
    hints: [A cruiser takes up as much road as a car.]
    because: ["A cruiser counts as traffic", "a square holds two vehicles at most"]
    rule: traffic.full:refused
    takeaway: Ann and the cruiser are a pair, so Bo is in a jam.
  - title: The cruiser's wallet
    text: >-
      One other square matters to a cruiser. If it lands on a **lost wallet**, its player rolls one die, and
      **keeps** that many times the amount.
    ask: Bo has $100. His cruiser lands on the $200 wallet, and he rolls a 3 for it. What has he now?
    scenario: &wallet
      features: [{at: [4, 0], kind: wallet, multiplier: 200}]
      players: [{name: Ann, at: [6, 0], cash: 1000}, {name: Bo, at: [0, 3], heading: east, cash: 100}]
      cruisers: *one
      moves: [1, wrong]
    predict: cash
    of: Bo
    numbers: [100, 300, 600, 700]
    play: [2, 3]
    hints: [The cash is Bo's own.]
    because: its player rolls one die, and keeps that many times the amount
    rule: wallet.claim:cop
    takeaway: Bo pockets $600, and the cruiser rolls no further this turn.
    under:
      chase-jokes: {scenario: {<<: *wallet, moves: [1]}}
recap:
  - "Up to {most_cruisers:#cruiser} can join, each driven by the next player to the right. They roll in that order."
  - text: "Get {escape_gap} ahead of the nearest, or have any one land on a red X, and they all go home."
    under:
      red-x: "Get {escape_gap} ahead of the nearest, and they all go home. One that lands on a red X goes home alone."
  - text: "Cruisers count as traffic and obey it. They can't catch you while you share a square with a car."
    under:
      cruisers-obey-traffic: "Cruisers take up no room, and drive through jams."
experiment: Add another trap or a red X, and play the chase again.
