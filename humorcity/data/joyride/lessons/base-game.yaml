format: 2
track: lot
steps:
  - title: Lock and drive
    text: Your car keeps its dice from last turn, one for each gear. First you may **lock** some of them, and drive their total. Each shows 1, 2 or 3.
    ask: Ann locks just her 3. Where does her nose end up?
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, &bo {name: Bo, at: [-1, 3], spent: all}]
    predict: hex
    hexes: [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]
    play: [3, straight]
    hints: ["Only locked dice count. Count from her nose, a hex for each pip."]
    because: you may lock some of them, and drive their total
    rule: race.lock
    takeaway: Locked dice are a sure thing. The rest are thrown later in the turn.
  - title: Swing the nose
    text: >-
      Before a move you may **steer**. The back of the car stays put, and the nose swings one hex, for
      free. Then you drive dead straight. You may steer once a turn, or twice in gear 2 or below.
    ask: Ann locks her 2 and steers left. Where does her nose end up?
    scenario:
      players: [{name: Ann, at: [2, 1], dice: [1, 2], spent: all}, *bo]
    predict: hex
    hexes: [[3, -1], [4, -2], [4, -1], [4, 1]]
    play: [2, left]
    hints: ["Swing the nose round the back of the car first. Only then count two hexes."]
    because: The back of the car stays put, and the nose swings one hex
    rule: race.steer:steers
    takeaway: The car pivots on its back.
    under:
      high-gear-steer: >-
        Before a move you may **steer**. The back of the car stays put, and the nose swings one hex, for free. Then you drive
        dead straight. You may steer once a turn before you have moved, or before each move in gear 2 or below.
  - title: Shift, then roll
    text: >-
      After Lock comes **Shift**, where a gear up brings one more die. Then in **Roll** you throw your
      unlocked dice and drive them. A lap is the checkpoints in order, then the finish line. Ann has
      driven her locked 3, and has touched both checkpoints on her last lap.
    ask: The finish is five hexes away. Win this turn. You may choose the throw.
    scenario:
      track: sprint
      players: [{name: Ann, at: [-2, 0], dice: [1, 3], laps: 1, passed: 2, spent: all}, *bo]
      moves: [3, straight]
    goal: {winner: Ann}
    solution: [up, straight, 2+3]
    hints:
      - text: In gear 2 she has one die left to throw, and even a 3 is two short.
        play: [stay, straight, 3]
        expect: {players: {Ann: {at: [4, 0]}}}
    because: a gear up brings one more die
    rule: race.shift
    takeaway: Lock, Shift, Roll. That is a whole turn.
  - title: Mind the wall
    text: You must drive your whole total. Hit a wall and you **crash**, which costs 1 damage now and a gear at End. Each damage blocks a slot on your dashboard.
    ask: Lock dice that park Ann's nose right against the wall, without a crash.
    scenario:
      walls: [{at: [5, -2], to: [5, 1]}]
      players: [{name: Ann, at: [0, 0], dice: [1, 2, 3], spent: all}, *bo]
    goal: {players: {Ann: {at: [4, 0]}}}
    avoid: [race.crash]
    solution: [1+3, straight]
    slips: [race.crash]
    hints:
      - text: There are four hexes of road. Five is one too many.
        play: [2+3, straight]
        expect: {rules: [race.crash]}
    because: You must drive your whole total
    rule: race.lock
    takeaway: Locking is how you place a car exactly. Ann's next problem is her Roll.
  - title: A shove from behind
    text: >-
      Cars **push** each other when they hit. From behind you shunt a car along, one hex for each that
      you drive into it, and lose a gear at End. From the side you spin it. Head-on, you both take
      damage.
    ask: Ann locks her 3 and drives straight. Where does Bo's nose end up?
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, {name: Bo, at: [3, 0], spent: all}]
    predict: hex
    of: Bo
    hexes: [[3, 0], [4, 0], [5, 0], [6, 0]]
    play: [3, straight]
    hints: ["Her first hex is empty road. Each one after that is Bo's."]
    because: you shunt a car along, one hex for each that you drive into it
    rule: race.rear-end:shunts
    takeaway: Bo slides one hex for each that Ann takes from him. Downtown gives you things to push him into.
  - title: Items
    text: >-
      Marked checkpoints give you **items**, which you play between steps. You drop a Mine behind you,
      and fire a Rocket ahead. An explosion damages every car on its hex or next to it. Your car has
      three **abilities** as well, each spent by use.
    ask: Ann's turn is nearly over. Damage Bo before it ends.
    scenario:
      players:
        - {name: Ann, at: [0, 0], dice: [1], items: [mine, rocket], spent: all}
        - {name: Bo, at: [6, 0], spent: all}
      moves: [1, straight, stay]
    goal: {players: {Bo: {hits: 1}}}
    solution: [rocket]
    astray: race.rocket
    hints:
      - text: A Mine only waits for somebody to drive over it.
        play: [mine]
        expect: {players: {Bo: {hits: 0}}}
    because: ["fire a Rocket ahead", "An explosion damages every car"]
    rule: race.rocket
    takeaway: The Rocket flies straight to Bo.
  - title: Who goes first?
    text: In each round, every car takes one turn. The car in the **highest gear** goes first. Ann is in gear 2, and has had her turn.
    ask: Bo shifts up to gear 3 and ends the round. Who drives next?
    scenario:
      players: [{name: Ann, at: [5, 0], spent: all}, {name: Bo, at: [-1, 2], spent: all}]
      turn: Bo
    predict: choice
    choices:
      Ann, because she is in front: {turn: Ann}
      Bo, twice running: {turn: Bo}
    play: [none, up, straight, 1+1+2]
    hints: ["Where a car is on the track doesn't come into it."]
    because: The car in the highest gear goes first
    rule: race.order
    takeaway: Speed buys the first move. That is all the base game that Downtown needs.
recap:
  - text: "A turn is Lock, Shift, Roll. You may steer before a move: once a turn, or twice in gear 2 or below."
    under:
      high-gear-steer: "A turn is Lock, Shift, Roll. You may steer once a turn before you have moved, or before each move in gear 2 or below."
  - "Walls and head-on hits do damage, and other hits push. The highest gear goes first in each round."
  - "Touch the checkpoints in order, then the finish line. Items and your car's three abilities help on the way."
experiment: Put a wall or a car in the way, change the gears, and play the turn again.
