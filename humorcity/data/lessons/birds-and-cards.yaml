format: 2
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
  - title: Just passing
    text: Pia has four friends aboard. Ahead are **birds** on a wire, and a **man with a handgun**. Either can cost her friends.
    ask: She rolls a 4, and drives past both. What happens?
    scenario:
      players:
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, red]}
        - {name: Sam, at: [0, 0]}
        - {name: Wes, at: [8, 0], heading: west}
    predict: choice
    choices:
      She rolls for the birds: {next: {asks: birds}}
      She rolls for the handgun: {next: {asks: handgun}}
      She gets a joke: {next: {asks: joke}}
    play: [4]
    hints: ["Which square does her roll end on?"]
    guess: true
    rule: turn.plain:joke
    takeaway: A hazard in town matters only if you land on it.
    under:
      plain-square:
        choices:
          She rolls for the birds: {next: {asks: birds}}
          She rolls for the handgun: {next: {asks: handgun}}
          Her turn is over: {next: {who: Sam}}
        rule: turn.plain
  - title: A direct hit
    text: >-
      This time she lands under the birds, so she rolls one die. Your **Shotgun** picks any friend that
      you lose. You needn't learn these tables: they are on the player aid.
    ask: Pia rolls a {play[0]}. Who chooses the friend that she loses?
    scenario:
      players:
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, red]}
        - {name: Sam, at: [0, 0]}
        - {name: Wes, at: [8, 0], heading: west}
      moves: [1]
    predict: who
    play: [6]
    table: birds.hit
    hints: [It is the player who reads her jokes.]
    because: Your Shotgun picks any friend that you lose
    rule: birds.hit:hit
    takeaway: Wes is her Shotgun. She must fetch that colour again.
  - title: Run for it
    text: >-
      Land on the man with the handgun, roll one die and **take away {handgun_grace}**. That many
      friends run off. Then you always get a free roll.
    ask: Pia has four friends, and rolls a {play[0]}. How many are left?
    scenario:
      players:
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, red]}
        - {name: Sam, at: [0, 0]}
        - {name: Wes, at: [8, 0], heading: west}
      moves: [3]
    predict: friends
    play: [5, green, blue]
    hints: [First work out how many run off.]
    because: roll one die and take away {handgun_grace}. That many friends run off
    rule: handgun.flee:panic
    takeaway: Two run off, and Pia rolls again.
  - title: Knock, knock
    text: >-
      Land on **Knock-Knock** and draw a card. A **red** one happens at once, for better or worse.
      (The cards in this lesson are our own. Those in your box will differ.)
    ask: Sam draws a red card that takes $50 from every other player. What comes next?
    scenario:
      players:
        - {name: Sam, at: [1, 0]}
        - {name: Wes, at: [8, 0], heading: west, cash: 400}
        - {name: Pia, at: [0, 0], cash: 300}
      moves: [5]
    predict: ending
    play: [birthday-again]
    hints: ["Once the card is played, the square has nothing more for him."]
    guess: true
    rule: card.draw:red
    takeaway: After drawing comes a joke, unless the card says not.
  - title: Nothing personal
    text: >-
      Keep a **purple** card, and play it on your own turn, **before you roll** to drive. Wes holds
      Raccoon Valet, which takes the groceries from any player who is still in town.
    ask: One of his rivals has all seven pins. Stop them leaving town.
    scenario:
      players:
        - {name: Wes, at: [5, 0], heading: west, cards: [raccoon-valet]}
        - {name: Pia, at: [1, 0], friends: [blue, green, orange, purple, red], groceries: true, beverages: true}
        - {name: Sam, at: [3, 0], friends: [green, red], groceries: true}
    goal: {players: {Pia: {groceries: false}}}
    solution: [raccoon-valet, Pia]
    slips:
      - {when: {next: {asks: move}, players: {Wes: {cards: [raccoon-valet]}}}, rule: card.play, say: "Wes keeps his card, and now he has to roll."}
      - {when: {players: {Sam: {groceries: false}}}, rule: card.play, say: "Sam loses his groceries, but he had only three pins."}
    hints: ["Each player's pins are shown under the board. Who has them all?"]
    because: play it on your own turn, before you roll
    rule: card.play:played
    takeaway: Pia is down to six pins, and has to go shopping again.
    relies-on: [friends-needed]
recap:
  - "Hazards in town count only if you land on them. Your Shotgun picks any friend you lose, and you must fetch that colour again."
  - "At the handgun, roll and take away {handgun_grace}: that many friends run off. It always gives a free roll."
  - "A red card happens at once, and a purple one is kept. After drawing comes a joke, unless the card says not."
experiment: Give Wes another card, or send Pia back under the birds with no friends to lose.
