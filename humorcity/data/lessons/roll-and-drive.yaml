format: 2
board:
  name: A quiet street
  roads:
    - {zone: burbs, path: [[0, 0], [7, 0]]}
  zones:
    burbs: {title: The Burbs, colour: green}
steps:
  - title: One whole turn
    text: >-
      This is Humor City. Drive round town for **{pins} pins**: {load}.
      Then take the highway, on the left. **First to the cottages wins.**
    ask: Play Ann's first turn.
    scenario: {board: city, players: [Ann, Bo, Cy]}
    walk:
      - {play: 3, say: "She is on START, at the bottom right. Roll one die, and drive that many squares."}
      - {play: exact, joke: orange-012, say: "A 3, and she lands on an empty square. That means a **joke**. Get the punch line, and you roll again."}
      - {play: 4, say: That earns another roll.}
      - {play: north, say: "A 4. At a junction, you choose your way. A friend is waiting up the road."}
      - {play: pick-up, say: "Her roll runs out right beside the friend, so she may stop."}
      - {play: 1, say: "One pin! A friend also gives a **free roll**, with no joke."}
      - {play: no-idea, say: "Another empty square, another joke. This one stumps her, and that is the **end** of her turn."}
    slips: [joke.miss]
    rule: turn.plain:joke
    takeaway: Roll, drive, play the square. Now it is Bo's turn.
    under:
      plain-square:
        ask: Play Ann's first two turns.
        scenario: {board: city, players: [Ann, Bo]}
        walk:
          - {play: 5, say: "She is on START, at the bottom right. Roll one die, and drive that many squares."}
          - {play: 6, say: "A 5, and she lands on an empty square. That is the **end** of her turn, so now roll for Bo."}
          - {play: 2, say: "An empty square for him too. Back to Ann."}
          - {play: north, say: "A 2. At a junction, you choose your way. A friend is waiting up the road."}
          - {play: pick-up, say: "Her roll runs out right beside the friend, so she may stop."}
          - {play: 1, say: "One pin! A friend also gives a **free roll**."}
        slips: []
        rule: turn.plain
      board:
        text: >-
          Drive round town for **{pins} pins**: {load}. Then take the highway.
          **First to the cottages wins.** These lessons use a few small streets of their own.
        scenario:
          board:
            name: The first few streets
            zones:
              wharf: {title: Town, colour: orange}
            roads:
              - {kind: entry, path: [[9, 4], [6, 4]]}
              - {zone: wharf, path: [[6, 4], [0, 4], [0, 0], [2, 0], [2, 4]]}
            features: [{at: [8, 4], kind: start}, {at: [2, 3], kind: friend, colour: orange, side: east}]
          players: [Ann, Bo]
  - title: On your marks
    text: >-
      To set up, give everyone a car and **{starting_cash}**, and put a cruiser beside each speed trap.
      Pick an order at random. The first car stands on **START**, and the rest queue behind. You may
      pass any car that is on its own.
    ask: Cy, at the back, rolls a 4. Click the square where he stops.
    scenario:
      board:
        name: The road into town
        zones:
          burbs: {title: The Burbs, colour: green}
        roads:
          - {kind: entry, path: [[0, 0], [3, 0]]}
          - {zone: burbs, path: [[3, 0], [7, 0]]}
        features: [{at: [2, 0], kind: start}]
      players: [Ann, Bo, Cy]
      turn: Cy
    predict: square
    squares: [[[3, 0], [7, 0]]]
    play: [4]
    hints: [Count every square but the one he starts on. One car is never in the way.]
    because: ["drive that many squares"]
    rule: move.speed
    takeaway: A square with a car on it counts like any other.
  - title: Far, but not too fast
    text: >-
      Your roll is also your speed: **10 mph for each pip** on the die. Pass a cruiser above its
      limit, and the police may chase you. (In a real game, whoever starts is spared their first trap.)
    ask: Choose Ann's roll. Get her as far past the cruiser as she can go without speeding.
    scenario:
      features:
        - {at: [3, 0], kind: speed-trap, limit: 40, side: north}
        - {at: [6, 0], kind: atm, multiplier: 100, side: north}
      players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]
    goal: {rules: ["trap.speeding:within-limit"], players: {Ann: {at: [5, 0]}}}
    solution: [4]
    slips:
      - trap.speeding:speeding
      - {when: {next: {asks: texting}}, rule: "trap.speeding:landing", say: "Ann stops on the trap, and not past it."}
    hints:
      - {text: "The sign says 40, so a 5 would be speeding.", play: [5], expect: {rules: [trap.speeding:speeding]}}
    because: 10 mph for each pip
    rule: move.speed
    takeaway: Four squares is 40 mph, exactly the limit.
recap:
  - "Collect {pins} pins, then race down the highway to the cottages."
  - "Drive your whole roll, passing any car that is on its own. Each pip is 10 mph."
  - "A square leaves you with a **free roll**, a **joke** to answer for a roll, or the **end** of your turn."
experiment: Move Ann or change the speed limit, then roll again.
