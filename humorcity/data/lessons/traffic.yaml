format: 2
board:
  name: Rush Hour Road
  zones:
    wharf: {title: Wisecrack Wharf, colour: orange}
  roads:
    - {zone: wharf, path: [[0, 0], [7, 0]]}
steps:
  - title: "Rule 1: no third car"
    text: >-
      A square covers both lanes, and holds **two cars**, whichever way they face. Two cars on one
      square are a **pair**. A third car can't enter it or drive through it, and stops short.
    ask: Uma rolls a 6. Click where she stops.
    scenario:
      players:
        - {name: Uma, at: [0, 0]}
        - {name: Rob, at: [5, 0]}
        - {name: Liz, at: [5, 0], heading: west}
        - {name: Sid, at: [2, 0]}
    predict: square
    squares: [[[1, 0], [7, 0]]]
    play: [6]
    hints: ["Drive her one square at a time. Which is the first that she can't enter?"]
    because: A third car can't enter it or drive through it
    rule: traffic.full:refused
    takeaway: She passes Sid, but can't drive through the pair. That is a **jam**, and it ends her turn.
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
    because: two pairs may never be on neighbouring squares
    rule: traffic.no-pass
    takeaway: Joining Sid would put two pairs side by side, so she waits behind him.
  - title: The way out
    text: >-
      **Rule 3** is the same, for a car that is coming **towards** you. But nose to nose, somebody
      needs a way out.
    ask: Uma rolls a 6, and is stopped just short of Sid. What may she do about it?
    scenario:
      players:
        - {name: Uma, at: [0, 0]}
        - {name: Rob, at: [5, 0]}
        - {name: Liz, at: [5, 0], heading: west}
        - {name: Sid, at: [4, 0], heading: west}
    predict: choice
    choices:
      Make a U-turn now, with the rest of her roll: {next: {who: Uma, asks: direction}}
      Begin her next move with a U-turn: {rules: [traffic.pairs:may-u-turn]}
      Answer a joke to squeeze past: {next: {who: Uma, asks: joke}}
    play: [6]
    hints: [Every jam ends your turn.]
    guess: true
    rule: traffic.pairs:may-u-turn
    takeaway: Her turn is over. But stopped by an oncoming car on a two-way street, you may begin your next move with a U-turn.
  - title: Landing is not jamming
    text: >-
      In a jam you **don't play the square** that you stop on. But running out of pips just before the
      hold-up is no jam.
    ask: Pick up the orange friend with one roll.
    scenario:
      features: [{at: [3, 0], kind: friend, colour: orange, side: south}]
      players: [{name: Uma, at: [0, 0]}, {name: Rob, at: [4, 0]}, {name: Liz, at: [4, 0], heading: west}]
    goal: {rules: [friend.pick-up]}
    solution: [3, pick-up]
    slips: [traffic.jam:stopped, stop.decline]
    astray: stop.offer:offered
    hints:
      - {text: "A 6 would stop her on the right square, but in a jam.", play: [6], expect: {rules: [traffic.jam], players: {Uma: {at: [3, 0]}}}}
    because: In a jam you don't play the square
    rule: stop.offer:offered
    takeaway: A roll that runs out by itself is an ordinary landing.
recap:
  - "Never enter a square with two cars, or make a pair next to a pair."
  - "If that stops you, it is a jam. Your turn ends, and you don't play the square. Running out of pips is no jam."
  - "Stopped by an oncoming car on a two-way street, you may begin your next move with a U-turn."
experiment: Move Rob and Liz about, or add a fourth car. Can you jam Uma before she reaches the friend?
