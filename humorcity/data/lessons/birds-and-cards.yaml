format: 1
board:
  name: Bad Luck Alley
  zones:
    slums: {title: The Slums, colour: red}
  roads:
    - {zone: slums, path: [[0, 0], [8, 0]]}
  features:
    - {at: [2, 0], kind: birds}
    - {at: [4, 0], kind: handgun}
    - {at: [6, 0], kind: knock-knock}
steps:
  - title: Birds on a wire
    text: >-
      A hazard in town matters only if you **land** on it. Then you roll one die, and look up the
      result. You needn't learn the tables: they are on the player aid.
    ask: Pia has landed under the birds. Set the die so that she drives on with no joke.
    scenario: &birds
      players:
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, red]}
        - {name: Sam, at: [0, 0]}
        - {name: Wes, at: [8, 0], heading: west}
      moves: [1]
    goal: {rules: [birds.miss]}
    solution: [2]
    slips: [birds.splat, birds.hit:hit]
    hints: [Look for the free roll in the table.]
    rule: birds.miss
    takeaway: Half the time they miss. A 4 or 5 ends your turn, and a 6 hits a friend.
  - title: A direct hit
    text: >-
      On a 6 a friend goes home to change, and you must fetch that colour again. You don't get
      to choose which. The player who does will pick the one from furthest away.
    ask: Pia rolls a 6. Who chooses the friend that she loses?
    scenario: *birds
    predict: who
    play: [6]
    hints: [It is the player who reads her jokes.]
    rule: birds.hit:hit
    takeaway: Your Shotgun always picks. After that, Pia still gets a joke to roll again.
  - title: The man with the handgun
    text: >-
      Roll one die and **take away 3**. That many friends run off. You don't hang about either:
      it is a free roll, whatever happens.
    ask: Pia lands here with four friends, and rolls a 5. How many does she have left?
    scenario:
      players:
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, red]}
        - {name: Sam, at: [0, 0]}
        - {name: Wes, at: [8, 0], heading: west}
      moves: [3]
    predict: friends
    play: [5, green, blue]
    hints: [Five take away three is how many run.]
    rule: handgun.flee:panic
    takeaway: A 1, 2 or 3 scares nobody. A 6 costs you three friends.
  - title: Knock, knock
    text: >-
      Land on **Knock-Knock** and draw a card. A **red** one happens at once, for better or worse.
      (The cards on this site are our own. Those in your box will differ.)
    ask: Sam has $100, and draws a red card that takes $50 from every other player. What does he have now?
    scenario:
      players:
        - {name: Sam, at: [1, 0]}
        - {name: Wes, at: [8, 0], heading: west, cash: 400}
        - {name: Pia, at: [0, 0], cash: 300}
      moves: [5]
    predict: cash
    numbers: [50, 100, 150, 200]
    play: [birthday-again]
    hints: ["It is red, so it happens now. Two other players pay."]
    rule: card.draw:red
    takeaway: Red cards can't wait. Afterwards you get a joke, unless the card says otherwise.
  - title: One for later
    text: A **purple** card goes into your hand. It does nothing until you choose to play it.
    ask: Wes has $400, and draws a purple card that is worth $300. What does he have now?
    scenario:
      players:
        - {name: Wes, at: [8, 0], heading: west, cash: 400}
        - {name: Pia, at: [0, 0], cash: 250}
        - {name: Sam, at: [3, 0], cash: 200}
      moves: [2]
    predict: cash
    numbers: [100, 300, 400, 700]
    play: [scratch-card]
    hints: ["He has drawn it. Has he played it?"]
    rule: card.draw:purple
    takeaway: The card waits in his hand, and Wes goes on to a joke.
  - title: Nothing personal
    text: >-
      Play a purple card on your own turn, **before you roll** to drive. Wes holds Raccoon Valet,
      which makes a player of his choice lose their groceries.
    ask: One of his rivals has all seven pins. Stop them leaving town.
    scenario:
      players:
        - {name: Wes, at: [5, 0], heading: west, cards: [raccoon-valet]}
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
        - {name: Sam, at: [3, 0], friends: [green, red], groceries: true}
    goal: {players: {Pia: {groceries: false}}}
    solution: [raccoon-valet, Pia]
    hints: ["Each player's pins are shown under the board. Who has them all?"]
    rule: card.play:played
    takeaway: Just in time. Once a car is on the highway, other players' cards can't touch it.
experiment: Give Wes another card, or send Pia back under the birds with no friends to lose.
