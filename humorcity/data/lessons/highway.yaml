format: 1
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
      The **highway** leaves town from the Burbs, and it is only for cars with **all seven pins**.
      Anyone else has to turn off, at any speed. Val has five friends and her groceries.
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
    rule: move.burbs
    takeaway: No beverages, no highway. Round she goes again.
  - title: Wind and rain
    text: >-
      On the highway you roll **two dice**. **Showers** slow your next roll if you so much as drive
      through them. The **windy bridge** does so only if you land on it.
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
    rule: showers.slow:slowed
    takeaway: Showers count once, however many wet squares you cross. The bridge costs nothing unless you stop on it.
  - title: Dead Man's Curve
    text: >-
      Enter the **curve** at more than **60 mph** and you must roll one die. You may hold the road,
      skid to the roadside, or wipe out and be towed all the way back to town.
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
    rule: curve.test
    takeaway: A 6 is exactly 60 mph. Two dice beat that more often than not, so hold on to your bottles.
  - title: What's that noise?
    text: >-
      Land on **engine trouble** and roll. Usually it is nothing, or a stop at the roadside. On a 6 the
      engine blows, and one more roll picks the garage that you are **towed** to. The tow adds $200 to the bill.
    ask: Val's engine has blown. Have her towed to the garage that is closer to the highway.
    scenario:
      board: *garages
      features: [{at: [8, 0], kind: engine}]
      players: [*val, *abe]
      moves: [3, 6]
    goal: {players: {Val: {at: [3, 0], place: inside}}}
    solution: [5]
    hints: ["Greasy Joe's is the second garage."]
    rule: garage.tow
    takeaway: She keeps her pins, but has the whole highway to drive again. No lead is safe.
  - title: I don't feel so good
    text: >-
      Land on **car sickness** and roll 5 or 6, and a friend wants to go home. You **turn round** at
      once and roll two dice. You head for town until a health check cures them, or you land on **Feeling Groovy**.
    ask: Val's friend is carsick. Set the dice so that they are cured straight away.
    scenario:
      features: [{at: [8, 0], kind: sickness}, {at: [4, 0], kind: groovy}]
      players: [*val, *abe]
      moves: [3, 5]
    goal: {rules: [sick.groovy]}
    solution: [4]
    slips: [sick.turn-back:drove]
    hints: [Count back towards town from her car to Feeling Groovy.]
    rule: sick.groovy
    takeaway: Cured, turned round and rolling again. Otherwise each turn opens with a health check, and a 1 or 2 is the cure.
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
    rule: table.finish:wins
    takeaway: You don't need an exact roll. That is the whole game, and you are ready for your driving test.
experiment: Put showers or car sickness just before the finish, and see whether Abe can steal the win.
