format: 1
board:
  name: Rush Hour Road
  zones:
    wharf: {title: Wisecrack Wharf, colour: orange}
  roads:
    - {zone: wharf, path: [[0, 0], [7, 0]]}
steps:
  - title: Room for two
    text: >-
      A square covers both lanes, and holds **two cars**, whichever way they face. One car by
      itself is never in your way.
    ask: Uma rolls a 5, with Rob and Liz on the road ahead. Click where she stops.
    scenario:
      players: [{name: Uma, at: [0, 0]}, {name: Rob, at: [2, 0]}, {name: Liz, at: [5, 0], heading: west}]
    predict: square
    squares: [[[1, 0], [6, 0]]]
    play: [5]
    hints: ["A square with a car on it still counts as one pip, and has room for her."]
    rule: traffic.full
    takeaway: She passes Rob and shares a square with Liz. Two cars on one square are a **pair**, and pairs cause all the trouble.
  - title: "Rule 1: no third car"
    text: >-
      You can't enter a square that holds a pair, not even to drive through. You stop short,
      in a **jam**, and your turn is over.
    ask: Uma rolls a 6. Click where she stops.
    scenario:
      players: [{name: Uma, at: [0, 0]}, {name: Rob, at: [4, 0]}, {name: Liz, at: [4, 0], heading: west}]
    predict: square
    squares: [[[1, 0], [7, 0]]]
    play: [6]
    hints: ["Drive her one square at a time. Which is the first that she can't enter?"]
    rule: traffic.full:refused
    takeaway: She stops just before the pair. The rest of her roll is lost.
  - title: "Rule 2: no room to pass"
    text: >-
      To pass a car you pull alongside it, which makes a pair. And **two pairs may never be on
      neighbouring squares**.
    ask: Sid is going Uma's way, with a pair just beyond him. She rolls a 5. Click where she stops.
    scenario:
      players:
        - {name: Uma, at: [0, 0]}
        - {name: Rob, at: [4, 0]}
        - {name: Liz, at: [4, 0], heading: west}
        - {name: Sid, at: [3, 0]}
    predict: square
    squares: [[[1, 0], [6, 0]]]
    play: [5]
    hints: ["Sid's square has room. But what would she and Sid be, and what is next door?"]
    rule: traffic.no-pass
    takeaway: Joining Sid would put two pairs side by side, so she waits behind him.
  - title: "Rule 3: oncoming cars too"
    text: >-
      Now Sid is coming **towards** Uma, and her own lane beside him is empty. But a pair is
      still a pair, whichever way its cars face.
    ask: Uma rolls a 4. Click where she stops.
    scenario: &oncoming
      players:
        - {name: Uma, at: [0, 0]}
        - {name: Rob, at: [5, 0]}
        - {name: Liz, at: [5, 0], heading: west}
        - {name: Sid, at: [4, 0], heading: west}
    predict: square
    squares: [[[1, 0], [6, 0]]]
    play: [4]
    hints: ["Her roll would end beside Sid. Would that put two pairs together?"]
    rule: traffic.pairs:refused
    takeaway: Rules 2 and 3 are one idea. Never make a pair next to a pair.
  - title: The way out
    text: >-
      Rules 2 and 3 differ in just one thing. Stuck behind somebody, you wait your turn. Stuck
      **nose to nose** on a two-way street, you are given a way out.
    ask: Uma rolls a 6 into the same jam. What may she do about it?
    scenario: *oncoming
    predict: choice
    choices:
      Make a U-turn now, with the rest of her roll: {next: {who: Uma, asks: direction}}
      Begin her next move with a U-turn: {rules: [traffic.pairs:may-u-turn]}
      Answer a joke to squeeze past: {next: {who: Uma, asks: joke}}
    play: [6]
    hints: [Every jam ends your turn.]
    rule: traffic.pairs:may-u-turn
    takeaway: Her turn is over, but she may turn round on her next, with no U-turn sign. Only a rule 3 jam allows that.
  - title: Landing is not jamming
    text: >-
      In a jam you **don't play the square** that you stop on. But if your roll runs out there
      by itself, that is an ordinary landing.
    ask: Pick up the orange friend with one roll.
    scenario:
      features: [{at: [3, 0], kind: friend, colour: orange, side: south}]
      players: [{name: Uma, at: [0, 0]}, {name: Rob, at: [4, 0]}, {name: Liz, at: [4, 0], heading: west}]
    goal: {rules: [friend.pick-up]}
    solution: [3, pick-up]
    slips: [traffic.jam:stopped, stop.decline]
    hints:
      - {text: "A 6 would stop her on the right square, but in a jam.", play: [6], expect: {rules: [traffic.jam], players: {Uma: {at: [3, 0]}}}}
    rule: stop.offer:offered
    takeaway: You can't use a jam as a brake. Only the exact roll gets the friend.
experiment: Move Rob and Liz about, or add a fourth car. Can you jam Uma before she reaches the friend?
