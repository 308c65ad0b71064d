format: 2
board:
  name: Radar Row
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [9, 0]]}
  features:
    - {at: [5, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [1, 0], kind: atm, multiplier: 100, side: north}
steps:
  - title: Landing on a trap
    text: >-
      The blue square is a **speed trap**, and your Shotgun plays the police. Land on it, and they check
      for **texting**. Drive off it above the limit, and you are **speeding**.
    ask: The limit is 30. Jay rolls a 5, and lands right on the trap. What happens?
    scenario:
      players: [{name: Jay, at: [0, 0], cash: 600}, {name: Rue, at: [9, 0], heading: west}]
    predict: choice
    choices: &police
      The police roll for speeding: {next: {asks: engage}}
      The police roll for texting: {next: {asks: texting}}
      The police do nothing: {rules: [turn.plain]}
    play: [5]
    hints: ["They clock you as you drive off the blue square. Has he?"]
    because: Land on it, and they check for texting
    rule: trap.speeding:landing
    takeaway: Landing is never speeding, however fast you arrive. It is a texting check.
  - title: Put that phone down
    text: >-
      For a texting check, your Shotgun rolls one die, and keeps any fine. If you can't pay it all, you
      pay nothing yet, and are taken to an **ATM** at once. This time Jay has only $200.
    ask: Rue rolls a {play[0]}, so Jay is fined {texting_fine:$}. What happens?
    predict: choice
    play: [5]
    table: texting.guilty
    scenario:
      players: [{name: Jay, at: [0, 0], cash: 200}, {name: Rue, at: [9, 0], heading: west}]
      moves: [5]
    choices:
      He pays his $200, and that is that: {players: {Jay: {cash: 0, owes: 0}}}
      He drives on, and owes the rest: {players: {Jay: {place: road}}}
      He is taken to an ATM at once: {players: {Jay: {place: inside}}}
    hints: [The police want every dollar.]
    because: If you can't pay it all, you pay nothing yet, and are taken to an ATM at once
    rule: texting.guilty:guilty
    takeaway: He stays there until he has raised all {texting_fine:$}.
  - title: Leaving a trap
    text: >-
      Suppose that Jay was in the clear. He is still **on** the trap, with the cruiser watching.
    ask: Jay rolls a 4. What happens?
    scenario:
      players: [{name: Jay, at: [5, 0], cash: 200}, {name: Rue, at: [0, 0], cash: 500}]
    predict: choice
    choices: *police
    play: [4]
    hints: ["There is no such thing as a gentle start. A 4 is 40 mph from the first square."]
    because: Drive off it above the limit, and you are speeding
    rule: trap.speeding:speeding
    takeaway: Leaving a trap counts just like passing it.
  - title: Passing a trap
    text: >-
      Traps watch **both directions**. To pass one, drive on and off it in one move.
    ask: Get Rue past the trap with one roll, and give the police nothing to roll for.
    scenario:
      players: [{name: Rue, at: [7, 0], heading: west, cash: 500}, {name: Jay, at: [9, 0], heading: west}]
    goal: {rules: [trap.speeding:within-limit]}
    solution: [3]
    slips:
      - trap.speeding:speeding
      - {when: {next: {asks: texting}}, rule: "trap.speeding:landing", say: "Rue stops on the trap, so the police roll for texting."}
    hints:
      - {text: "A 2 would land on it, which means a texting check.", play: [2], expect: {next: {asks: texting}}}
      - {text: A 4 would be speeding., play: [4], expect: {rules: [trap.speeding:speeding]}}
    because: ["Drive off it above the limit, and you are speeding", "Land on it, and they check for texting"]
    rule: trap.speeding:within-limit
    takeaway: A 3 clears the trap at exactly the limit.
  - title: Will they chase?
    text: >-
      Speeding isn't always punished. You finish your move, and then your Shotgun rolls. A
      **{engage[let-off]}** lets you off. So does a **{engage[lenient]}**, if you were doing
      {lenient_up_to} mph or less. Anything else starts a **chase**. Chased or let off, you get a **free
      roll** before the cruiser moves.
    ask: Jay roars past at 60 mph, and Rue rolls a {play[0]}. What happens?
    scenario:
      players: [{name: Jay, at: [2, 0], cash: 600}, {name: Rue, at: [0, 0]}]
      moves: [6]
    predict: choice
    choices:
      He is let off: {rules: [trap.let-off]}
      A chase starts, and Jay rolls first: {rules: [trap.engage], next: {who: Jay, asks: move}}
      A chase starts, and the cruiser rolls first: {rules: [trap.engage], next: {asks: chase}}
    play: [2]
    hints: [{text: "60 is more than 50. And the cruiser only moves once the driver's turn is over.", relies-on: [lenient-up-to, engage]}]
    because: ["Anything else starts a chase", "a free roll before the cruiser moves"]
    rule: trap.engage:engaged
    takeaway: At 60 mph a {play[0]} is a chase, and Jay gets a free roll before the cruiser moves.
  - title: Nobody home
    text: >-
      A trap works only while its cruiser waits beside it. One that is away, chasing somebody else, sees
      nothing.
    ask: Rue rolls a 6, and tears past the trap. What happens?
    scenario:
      players: [{name: Rue, at: [2, 0]}, {name: Jay, at: [0, 0]}]
      cruisers: [{trap: [5, 0], away: true}]
    predict: choice
    choices: *police
    play: [6]
    hints: ["Who is there to see it?"]
    because: A trap works only while its cruiser waits beside it
    rule: trap.active:empty
    takeaway: An empty trap does nothing.
  - title: One thing at a time
    text: >-
      A move goes in this order. **Roll** and **drive**. Then the **police** roll for any trap that you
      sped past. Last, **play the square**. A free roll replaces a joke, but can't undo an **end**, such
      as a stop for gas.
    ask: Jay speeds past and lands at the gas station. Rue rolls a {play[1]}, and lets him off. What comes next?
    scenario:
      features: [{at: [7, 0], kind: gas, side: south}]
      players: [{name: Jay, at: [3, 0], cash: 600}, {name: Rue, at: [0, 0]}]
    predict: ending
    play: [4, 1]
    hints: ["Being let off wins a free roll, but he still has to play the gas station."]
    because: ["A free roll", "can't undo an end, such as a stop for gas"]
    rule: turn.order:free-roll-lost
    takeaway: Gas ends his turn, and the free roll is lost.
    under:
      no-jokes: >-
        A move goes in this order. **Roll** and **drive**. Then the **police** roll for any trap that you sped past.
        Last, **play the square**. A free roll can't undo an **end**, such as a stop for gas.
recap:
  - "Land on a trap for a texting check. Pass it or leave it above the limit, and you are speeding."
  - "Chased or let off, a speeder gets a free roll at once. That replaces a joke, but can't undo an end."
  - "A trap does nothing while its cruiser is away. A fine that you can't pay takes you to an ATM."
experiment: Change the limit or move the gas station, and try landing on the trap, passing it and leaving it.
