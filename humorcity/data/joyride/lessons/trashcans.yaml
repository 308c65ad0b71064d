format: 2
track: lot
steps:
  - title: Knock it over
    text: Drive at a **trashcan**, and you lose **1 movement** to flip it. Then drive on with what is left. This one hides **Cardboard Boxes**, which give way to a face-down item.
    ask: Ann locks both dice, for 4. Where does her nose end up?
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, &bo {name: Bo, at: [-1, 3], spent: all}]
      tokens: [{at: [2, 0], kind: trashcan, hides: boxes}]
    predict: hex
    hexes: [[1, 0], [3, 0], [4, 0], [5, 0]]
    play: [1+3, straight, rocket]
    hints: ["One of her four points buys the flip, and moves her nowhere."]
    because: you lose 1 movement to flip it. Then drive on with what is left
    rule: trash.flip:flips
    takeaway: One hex short, no damage, and she picks up the item on her way through.
  - title: A Rubbish Bag
    text: The other trashcans hide a **Rubbish Bag**, which you move to an **empty hex** next to it. Ann has just flipped one, and has 2 movement left.
    ask: Put the Bag where it won't slow her again.
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, *bo]
      tokens: [{at: [2, 0], kind: trashcan, hides: bag}]
      moves: [1+3, straight]
    goal: {players: {Ann: {at: [3, 0]}}}
    solution: [[2, 1]]
    slips: [trash.hit-bag]
    hints:
      - text: Straight ahead, she would run into it again.
        play: [[3, 0]]
        expect: {rules: [trash.hit-bag]}
    because: which you move to an empty hex next to it
    rule: trash.bag
    takeaway: Any side will do for Ann. The best is the one in a rival's way.
  - title: The last point
    text: A face-up Bag stays on the road. Whoever hits it loses **1 movement**, and moves it to an empty hex next to it.
    ask: Ann locks her 3 and drives at the Bag. Where does her nose end up?
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, *bo]
      tokens: [{at: [3, 0], kind: bag}]
    predict: hex
    hexes: [[1, 0], [2, 0], [3, 0], [4, 0]]
    play: [3, straight, [3, 1]]
    hints: ["Two points take her up to the Bag. What does the third buy?"]
    because: Whoever hits it loses 1 movement
    rule: trash.hit-bag:hits
    takeaway: Her last point moves the Bag, and not the car.
  - title: Hit it twice
    text: Hit a Bag that has **already moved this turn**, and it leaves the game. Ann has just hit this one, and has 2 movement left.
    ask: Get rid of the Bag for good.
    scenario:
      players: [{name: Ann, at: [1, 0], dice: [3], spent: all}, *bo]
      tokens: [{at: [2, 0], kind: bag}]
      moves: [3, straight]
    goal: {rules: [trash.twice]}
    solution: [[3, 0]]
    astray: trash.twice
    hints:
      - text: Put it to one side, and she drives past it.
        play: [[2, 1]]
        expect: {players: {Ann: {at: [3, 0]}}}
    because: Hit a Bag that has already moved this turn, and it leaves the game
    rule: trash.twice
    takeaway: It costs a second point, and clears the road for everybody behind you.
  - title: Nowhere to put it
    text: A Bag can move only to an **empty** hex. Walls, cars and other tokens all count as taken.
    ask: Ann drives 2 into the alley, and hits the Bag. What happens?
    scenario:
      walls: [{at: [1, -1], to: [4, -1]}, {at: [0, 1], to: [3, 1]}]
      players: [{name: Ann, at: [0, 0], dice: [1, 2], spent: all}, *bo]
      tokens: [{at: [2, 0], kind: bag}, {at: [3, 0], kind: trashcan}]
    predict: choice
    choices:
      It blocks the alley, and she crashes: {rules: [race.crash]}
      It knocks the trashcan over: {tokens: {trashcan: []}}
      It leaves the game: {tokens: {bag: []}}
    play: [2, straight]
    hints: ["Rubbish never causes a crash, and a Bag never lands on another token."]
    guess: true
    rule: trash.no-room
    takeaway: With no room, the Bag is gone. Ann still loses the point.
  - title: Pushing a car into it
    text: Rubbish always belongs to **the player whose turn it is**, whichever car is about to touch it.
    ask: Ann drives 2, and would shunt Bo into the trashcan. Who deals with it?
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 2], spent: all}, {name: Bo, at: [2, 0], spent: all}]
      tokens: [{at: [3, 0], kind: trashcan, hides: bag}]
    predict: choice
    choices:
      Ann loses 1 movement, and flips it: {next: {who: Ann, asks: bag}, movement: 1}
      Bo flips it, and Ann loses nothing: {next: {who: Bo}}
      Nobody. Bo is pinned, and Ann crashes: {rules: [race.pinned]}
    play: [2, straight]
    hints: ["Whose turn is it?"]
    because: Rubbish always belongs to the player whose turn it is
    rule: trash.push
    takeaway: Ann pays, and Ann chooses where the Bag goes.
  - title: Blow it up
    text: A trashcan that is **damaged**, as by an explosion, flips at no cost in movement. Ann has a Rocket, which flies straight from her nose.
    ask: Flip the trashcan without touching it.
    scenario:
      players: [{name: Ann, at: [0, 3], dice: [1], items: [rocket], spent: all}, {name: Bo, at: [-1, 0], spent: all}]
      tokens: [{at: [4, -2], kind: trashcan, hides: boxes}]
    goal: {rules: [trash.damage]}
    solution: [1, left, rocket, mine]
    astray: race.rocket
    hints:
      - text: Fired from here, it misses. Lock her die and steer first.
        play: [rocket]
        expect: {tokens: {trashcan: [[4, -2]]}}
    because: ["as by an explosion, flips at no cost", "a Rocket, which flies straight from her nose"]
    rule: trash.damage
    takeaway: Cardboard Boxes, and an item for whoever gets there first.
recap:
  - "A trashcan or a Bag costs 1 movement, and the player whose turn it is pays. An explosion flips a can for free."
  - "Cardboard Boxes leave a face-down item. A Bag moves to an empty hex next to it."
  - "A Bag with no room, or one hit twice in a turn, leaves the game."
experiment: Put several trashcans in one blast, or wall a Bag in, and see what the referee does.
