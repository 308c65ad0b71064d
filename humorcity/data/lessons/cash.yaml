format: 1
board:
  name: Moneybags Row
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [8, 0]]}
  features:
    - {at: [3, 0], kind: atm, multiplier: 150, side: north}
steps:
  - title: Pull in
    text: >-
      Your $100 won't go far: there are groceries to buy and fines to pay. Luckily, an **ATM** in
      Humor City never asks whose money it is. It holds one car at a time.
    ask: Park Zoe at the ATM.
    scenario:
      players: [{name: Zoe, at: [1, 0]}, {name: Gus, at: [0, 0]}]
    goal: {next: {asks: withdraw}}
    solution: [2, park]
    slips: [stop.decline]
    hints: [Her roll must end on the square in front of it.]
    rule: stop.offer:offered
    takeaway: Land in front, and you may turn in from either lane.
  - title: Roll for it
    text: Roll one die, and take that many times the **amount on the sign**. This one shows $150.
    ask: Zoe has $100, and rolls a 3. What does she have now?
    predict: cash
    numbers: [250, 400, 450, 550]
    play: [3]
    hints: [Add three times $150 to what she had.]
    rule: atm.withdraw:first
    takeaway: Three times $150, on top of her $100. Richer neighbourhoods have bigger ATMs, and dearer stores.
  - title: Go back for more
    text: >-
      Now you choose. **Leave** with a free roll, or **stay** and answer a joke for a second
      withdrawal.
    ask: Get Zoe to exactly $1,000 this turn.
    goal: {players: {Zoe: {cash: 1000}}}
    solution: [stay, exact, 3]
    slips: [joke.miss, joke.challenge:voted-down]
    hints:
      - {text: "Stay, and get the joke right. She is $450 short.", play: [stay, exact], expect: {next: {asks: withdraw}, players: {Zoe: {cash: 550}}}}
    rule: atm.withdraw:stay
    takeaway: This joke wins you a second withdrawal, not a roll to drive.
  - title: The price of greed
    text: >-
      Leaving keeps you moving. Staying is paid for in time, whether you get the joke or not.
    ask: Gus stays, gets his joke right and makes a second withdrawal. What comes next?
    scenario:
      players: [{name: Gus, at: [3, 0], place: inside}, {name: Zoe, at: [7, 0], cash: 1000}]
      moves: [2]
    predict: ending
    play: [stay, exact, 5]
    hints: [Two withdrawals is the most that one turn allows.]
    rule: atm.withdraw:second
    takeaway: Staying always ends your turn. Your next one opens with a fresh withdrawal and the same choice.
  - title: Pulling out
    text: >-
      When you drive out of any business, the square in front **counts as 1**. You may set off in
      either direction.
    ask: Gus takes his cash, leaves, rolls a 3 and heads right. Click where he stops.
    scenario:
      players: [{name: Gus, at: [3, 0], place: inside}, {name: Zoe, at: [0, 0], cash: 1000}]
      moves: [4]
    predict: square
    squares: [[[3, 0], [7, 0]]]
    play: [leave, 3, east]
    hints: [His first pip only gets him back onto the road.]
    rule: move.exit:business
    takeaway: One pip to reach the road, and two along it.
  - title: Finders keepers
    text: >-
      A **lost wallet** pays like an ATM: one die times its amount. There is nowhere to park and no
      second helping. Once you have pocketed it, you are just on an ordinary square.
    ask: Zoe lands on the wallet, and rolls a 4 for it. What comes next?
    scenario:
      features: [{at: [6, 0], kind: wallet, multiplier: 200}]
      players: [{name: Zoe, at: [1, 0]}, {name: Gus, at: [0, 0]}]
    predict: ending
    play: [5, 4]
    hints: ["What does an empty square give you?"]
    rule: wallet.claim:driver
    takeaway: Cash, then a joke. Somebody loses that wallet again straight away, so it is always there.
experiment: Change what the ATM pays, or park Gus in it and let Zoe land outside.
