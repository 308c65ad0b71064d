format: 2
board:
  name: The road to the cottages
  zones:
    burbs: {title: The Burbs, colour: green}
  roads:
    - {zone: burbs, path: [[0, 0], [1, 0]]}
    - {kind: highway, path: [[1, 0], [9, 0], [9, 3], [2, 3]]}
steps:
  - title: Got everything?
    text: >-
      The **highway** leaves town from the Burbs, and it is only for cars with **{all_pins} pins**.
    ask: Val rolls a 5. Click where she stops.
    scenario:
      board:
        name: The edge of town
        zones:
          burbs: {title: The Burbs, colour: green}
        roads:
          - {zone: burbs, path: [[0, 0], [5, 0], [5, 3], [0, 3]]}
          - {kind: highway, path: [[5, 0], [9, 0]]}
      players:
        - {name: Val, at: [2, 0], friends: &five [blue, green, orange, purple, red], groceries: true}
        - {name: Abe, at: [0, 3]}
    predict: square
    squares: [[[5, 0], [7, 0]], [[5, 1], [5, 3]]]
    play: [5]
    hints: ["Count her pins. What is missing?"]
    because: it is only for cars with {all_pins} pins
    rule: move.burbs
    takeaway: No beverages, no highway. Round she goes again.
  - title: Wind and rain
    text: >-
      On the highway you roll **two dice**. Drive through **showers**, and their number comes off your
      next roll, once in a move. The **windy bridge** slows you by its number too, but only if you land
      on it.
    ask: Val rolls a 6, through the showers and right over the bridge. What comes off her next roll?
    scenario:
      features: [{at: [3, 0], kind: showers, slow: 2}, {at: [4, 0], kind: showers, slow: 2}, {at: [6, 0], kind: bridge, slow: 3}]
      players:
        - {name: Val, at: [2, 0], friends: *five, groceries: true, beverages: true}
        - &abe {name: Abe, at: [0, 0]}
    predict: choice
    choices:
      Nothing: {players: {Val: {slowed: 0}}}
      2, for the showers: {players: {Val: {slowed: 2}}}
      4, for both wet squares: {players: {Val: {slowed: 4}}}
      5, for the showers and the bridge: {players: {Val: {slowed: 5}}}
    play: [6]
    hints: ["She doesn't land on the bridge, and you can only get wet once in a move."]
    because: ["once in a move", "only if you land on it"]
    rule: showers.slow:slowed
    takeaway: Showers count once. The bridge costs nothing unless you stop on it.
  - title: Dead Man's Curve
    text: >-
      Enter the **curve** at more than **{curve_limit} mph**, and you must roll one die to stay on the road.
    ask: Drive Val as far as she can go without having to roll for the curve.
    scenario:
      board: &garages
        name: A long way from a garage
        zones:
          burbs: {title: The Burbs, colour: green}
        roads:
          - {zone: burbs, path: [[0, 0], [4, 0]]}
          - {kind: highway, path: [[4, 0], [9, 0], [9, 3], [2, 3]]}
        features:
          - {at: [1, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: south}
          - {at: [3, 0], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: south}
      features: [{at: [9, 0], kind: curve}, {at: [9, 1], kind: curve}]
      players:
        - &val {name: Val, at: [5, 0], cash: 600, friends: *five, groceries: true, beverages: true}
        - *abe
    goal: {players: {Val: {at: [9, 2]}}}
    solution: [6]
    hints:
      - {text: "Each pip is still 10 mph, so a 7 is too fast.", play: [7], expect: {next: {asks: curve}}}
    because: Enter the curve at more than {curve_limit} mph, and you must roll
    rule: curve.test
    takeaway: A 6 is exactly 60 mph.
    relies-on: [curve-limit]
  - title: Too fast for the curve
    text: >-
      You roll for the curve as you **enter** it, and only once in a move. A **skid** stops you right
      there, at the roadside.
    ask: Val rolls a 9 to drive, then a {play[1]} for the curve. Click where she stops.
    scenario: &curve
      board: *garages
      features: [{at: [9, 0], kind: curve}, {at: [9, 1], kind: curve}]
      players: [*val, *abe]
    table: curve.test
    predict: square
    squares: [[[8, 0], [9, 0], [9, 1]], [[7, 3]]]
    play: [9, 4]
    hints: ["Where is she when she has to roll?"]
    because: ["You roll for the curve as you enter it", "A skid stops you right there"]
    rule: curve.skid
    takeaway: She skids off at the first danger square, and the rest of her roll is lost.
  - title: Back to town
    text: >-
      A wipe-out **breaks an axle**. Val is towed back to town, for {tow_fee:$} on the bill, and one die
      picks the garage. As after any broken axle, you then roll for any beverages aboard. The bill comes
      next turn.
    ask: Val wipes out, and rolls a {play[2]} for Rex's. What happens next?
    scenario: *curve
    table: garage.tow
    predict: choice
    choices:
      She rolls for her beverages: {next: {asks: bottles}}
      She rolls for the bill: {next: {asks: bill}}
      Abe takes his turn: {next: {who: Abe}}
    play: [9, 6, 2]
    hints: ["What is in her trunk?"]
    because: As after any broken axle, you then roll for any beverages aboard
    rule: curve.wipe-out
    takeaway: A broken axle can smash the bottles, and leave her a pin short.
  - title: Engine trouble
    text: >-
      Land on **engine trouble**, and roll one die. A blown engine means the same tow, and ends your turn.
      But it breaks no axle, so your **bottles are safe**.
    ask: Val rolls a {play[0]} for the engine, and a {play[1]} for Rex's. What happens next?
    scenario:
      board: *garages
      features: [{at: [8, 0], kind: engine}]
      players: [*val, *abe]
      moves: [3]
    table: engine.blown
    predict: choice
    choices:
      She rolls for her beverages: {next: {asks: bottles}}
      She rolls to drive on: {next: {who: Val, asks: move}}
      Abe takes his turn: {next: {who: Abe}}
    play: [6, 2]
    hints: ["Find her roll in the table. Is an axle broken?"]
    because: ["A blown engine means the same tow, and ends your turn", "your bottles are safe"]
    rule: engine.blown
    takeaway: Val is back in town, but she still has all her pins.
  - title: Are we there yet?
    text: >-
      The first car to reach the **cottages** wins. The others play on for the cottages that are left,
      and the winner still reads jokes for their Sidekick.
    ask: Val is five squares from the finish, and rolls a 9. What happens?
    scenario:
      features: [{at: [2, 3], kind: finish}]
      players:
        - {name: Val, at: [7, 3], heading: west, friends: *five, groceries: true, beverages: true}
        - {name: Abe, at: [4, 0], friends: *five, groceries: true, beverages: true}
    predict: choice
    choices:
      She wins: {arrived: [Val]}
      She bounces back four squares: {players: {Val: {at: [6, 3]}}}
      She stays put until she rolls a 5: {players: {Val: {at: [7, 3]}}}
    play: [9]
    hints: [Nobody drives past a party.]
    guess: true
    rule: table.finish:wins
    takeaway: You don't need an exact roll.
recap:
  - "Showers slow you if you drive through them, once a move. The bridge does only if you land on it."
  - "Above {curve_limit} mph, roll for the curve: {curve[hold]} is a free roll, {curve[skid]} a skid, and {curve[wipe-out]} a tow that risks your bottles. A blown engine is a tow that doesn't."
  - "The first car to reach the cottages wins, with no exact roll."
experiment: Put showers or car sickness just before the finish, and see whether Abe can steal the win.
