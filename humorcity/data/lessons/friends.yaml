format: 2
board:
  name: Buddy Boulevard
  zones:
    acres: {title: Richie Pig Acres, colour: purple}
  roads:
    - {zone: acres, path: [[0, 0], [8, 0]]}
steps:
  - title: Across the road
    text: >-
      You need **five friends**, one of each colour. To stop for one, your roll must end **exactly**
      beside them, in either lane.
    ask: Pick up the purple friend with one roll.
    scenario:
      features: [{at: [6, 0], kind: friend, colour: purple, side: south}]
      players: [{name: Kit, at: [8, 0], heading: west, friends: [green]}, {name: Dev, at: [0, 0]}]
    goal: {rules: [friend.pick-up]}
    solution: [2, pick-up]
    slips: [stop.decline]
    astray: stop.offer:offered
    hints: [Kit is heading left. Land on the square that the friend points at.]
    because: in either lane
    rule: stop.offer:offered
    takeaway: A purple pin for Kit, and a free roll.
    under:
      friends-needed: You need **{load}**. To stop for a friend, your roll must end **exactly** beside them, in either lane.
      stop-short: You need **{load}**. Land beside a friend in either lane, or **stop short** there and give up the rest of your roll.
  - title: One of each
    text: >-
      You may pass up a friend, an ATM or a store, and still get a **free roll**. But what if you
      can't use the stop?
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
    hints: [A car holds one friend of each colour. Dev has to pass this one up.]
    guess: true
    rule: stop.unusable:declined
    takeaway: A stop that you can't use counts as one that you passed up.
    relies-on: [friends-needed]
    under:
      unusable-stop:
        choices:
          Dev may pick up a spare: {next: {asks: pick-up}}
          No new pin, and it counts as an empty square: {rules: [turn.plain]}
          No new pin, and a free roll: {next: {who: Dev, asks: move}}
        rule: stop.unusable
        takeaway: Only a stop that you could have used gives a free roll.
  - title: Stepping stones
    text: >-
      Each colour of friend has its own neighbourhood, and they never run out. Picking one up gives a
      free roll too. A joke can go wrong, and a free roll can't. So hop from stop to stop.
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
    slips:
      - {when: {next: {asks: withdraw}}, rule: stop.decline, say: "Kit parks, so his second roll goes on cash. Driving on was free."}
      - {when: {rules: [stop.decline], players: {Kit: {at: [3, 2]}}}, rule: friend.pick-up, say: Kit reaches the blue friend but drives on.}
    astray: stop.offer:offered
    hints:
      - {text: "The purple friend gives a free roll, but is too far from the blue one.", play: [1, 6], expect: {players: {Kit: {at: [6, 2]}}}, relies-on: [unusable-stop, friends-needed]}
      - {text: "Land at the ATM, and drive on.", play: [4, decline], expect: {next: {who: Kit, asks: move}}}
    because: You may pass up a friend, an ATM or a store, and still get a free roll
    rule: stop.decline
    takeaway: Ten squares and a friend, and Kit rolls again.
recap:
  - text: "Land exactly beside a friend to take their pin. Each colour has its own neighbourhood."
    under:
      stop-short: "Land beside a friend, or stop short there, to take their pin. Each colour has its own neighbourhood."
  - text: "Friends never run out, and you carry one of each colour."
    under:
      friends-needed: "Friends never run out. You need {load}."
  - text: "Picking up a friend, passing up a stop and a stop you can't use all give a free roll."
    under:
      unusable-stop: "Picking up a friend and passing up a stop both give a free roll. A stop that you can't use doesn't."
experiment: Line the road with friends and ATMs, and see how far Kit can get without a single joke.
