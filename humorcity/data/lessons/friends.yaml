format: 1
board:
  name: Buddy Boulevard
  zones:
    acres: {title: Richie Pig Acres, colour: purple}
  roads:
    - {zone: acres, path: [[0, 0], [8, 0]]}
steps:
  - title: Across the road
    text: >-
      You need **five friends**, one of each colour. Each colour waits in its own neighbourhood,
      so you will tour the whole town. It doesn't matter which side of the road they are on.
    ask: Pick up the purple friend with one roll.
    scenario:
      features: [{at: [6, 0], kind: friend, colour: purple, side: south}]
      players: [{name: Kit, at: [8, 0], heading: west, friends: [green]}, {name: Dev, at: [0, 0]}]
    goal: {rules: [friend.pick-up]}
    solution: [2, pick-up]
    slips: [stop.decline]
    hints: [Kit is heading left. Land on the square that the friend points at.]
    rule: stop.offer:offered
    takeaway: Either lane will do. A purple pin goes in Kit's car, and the friend stays on the board for the next driver.
  - title: Hop in!
    text: Friends jump straight in. They don't hold you up, and they don't ask for a joke.
    ask: Dev lands beside the same friend, and picks them up. What comes next?
    scenario:
      features: [{at: [6, 0], kind: friend, colour: purple, side: south}]
      players: [{name: Dev, at: [2, 0]}, {name: Kit, at: [4, 0], heading: west, friends: [green, purple]}]
    predict: ending
    play: [4, pick-up]
    hints: ["No joke, and no waiting. What does that leave?"]
    rule: friend.pick-up
    takeaway: A pin and a free roll. Friends are the best squares in town.
  - title: No, thanks
    text: >-
      You never have to stop for a friend, an ATM or a store. Landing there and driving on is
      better than landing on an empty square.
    ask: Kit lands at the ATM, and chooses not to stop. What comes next?
    scenario:
      features: [{at: [4, 0], kind: atm, multiplier: 50, side: north}]
      players: [{name: Kit, at: [7, 0], heading: west, cash: 900, friends: [green, purple]}, {name: Dev, at: [8, 0], heading: west, friends: [purple]}]
    predict: ending
    play: [3, decline]
    hints: [An empty square would mean a joke. This is better.]
    rule: stop.decline
    takeaway: Pass up a stop and you roll again for nothing.
  - title: One of each
    text: >-
      There is room for only **one friend of each colour**. A stop that you can't use counts
      as one that you passed up.
    ask: Dev already has a purple friend, and lands beside another. What happens?
    scenario:
      features: [{at: [3, 0], kind: friend, colour: purple, side: north}]
      players: [{name: Dev, at: [1, 0], friends: [purple]}, {name: Kit, at: [8, 0], heading: west, friends: [green, purple]}]
    predict: choice
    choices:
      Dev may pick up a spare: {next: {asks: pick-up}}
      No new pin, and a joke: {next: {asks: joke}}
      No new pin, and a free roll: {next: {who: Dev, asks: move}}
    play: [2]
    hints: ["What did Kit get for passing up the ATM?"]
    rule: stop.unusable:declined
    takeaway: No second pin, but still a free roll. The same goes for an ATM or store with a car already in it.
  - title: Stepping stones
    text: >-
      Good drivers hop from stop to stop, because a free roll can't go wrong and a joke can.
    ask: Pick up the blue friend this turn, with two rolls and no joke.
    scenario:
      board:
        name: The edge of the Plaza
        zones:
          acres: {title: Richie Pig Acres, colour: purple}
          plaza: {title: Punchline Plaza, colour: blue}
        roads:
          - {zone: acres, path: [[0, 0], [6, 0]]}
          - {zone: plaza, path: [[6, 0], [6, 2], [1, 2]]}
      features:
        - {at: [2, 0], kind: friend, colour: purple, side: north}
        - {at: [5, 0], kind: atm, multiplier: 100, side: north}
        - {at: [3, 2], kind: friend, colour: blue, side: south}
      players: [{name: Kit, at: [1, 0], friends: [green, purple]}, {name: Dev, at: [0, 0], friends: [purple]}]
    goal: {players: {Kit: {friends: [blue, green, purple]}}}
    solution: [4, decline, 6, pick-up]
    avoid: [joke.ask]
    slips: [turn.plain]
    hints:
      - {text: "The purple friend gives a free roll, but is too far from the blue one.", play: [1, 6], expect: {players: {Kit: {at: [6, 2]}}}}
      - {text: "Land at the ATM, and drive on.", play: [4, decline], expect: {next: {who: Kit, asks: move}}}
    rule: stop.decline
    takeaway: Ten squares and a new friend, and Kit's turn still isn't over.
experiment: Line the road with friends and ATMs, and see how far Kit can get without a single joke.
