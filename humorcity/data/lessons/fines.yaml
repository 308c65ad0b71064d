format: 2
board:
  name: Debtors' Drive
  zones:
    plaza: {title: Punchline Plaza, colour: blue}
  roads:
    - {zone: plaza, path: [[0, 0], [8, 0], [8, 3], [0, 3]]}
  features:
    - {at: [1, 0], kind: speed-trap, limit: 30, side: north}
    - {at: [3, 0], kind: atm, multiplier: 50, side: south}
    - {at: [8, 2], kind: atm, multiplier: 150, side: west}
steps:
  - title: More than she has
    text: Bo's cruiser has caught Ann. He rolls for the fine, which is **{speeding_fine:$}, plus {speeding_fine_per_pip:$} a pip**.
    ask: Bo rolls a 3, for {after[Ann][owes]:$}. Ann has $300. What happens?
    scenario:
      players: &two [{name: Ann, at: [5, 0], cash: 300}, {name: Bo, at: [0, 3], heading: east}]
      cruisers: &cruiser [{trap: [1, 0], at: [2, 0], chasing: Ann}]
      moves: [1, wrong, 5]
    predict: choice
    choices:
      She pays her $300, and is let off the rest: {players: {Ann: {cash: 0, owes: 0}}}
      She pays her $300 now, and owes the rest: {players: {Ann: {cash: 0, owes: 400}}}
      She pays nothing yet, and owes it all: {rules: [fine.speeding:owed], players: {Ann: {cash: 300}}}
    play: [3]
    hints: [The police don't take instalments.]
    guess: true
    rule: fine.speeding:owed
    takeaway: If you can't pay it all, you pay nothing yet. Both cars wait at the roadside until her next turn.
  - title: A police escort
    text: >-
      Bo takes his own turn. Then the cruiser **escorts** Ann to the **nearest** open ATM, counting by
      road in either direction. That is her whole turn.
    ask: Click the square in front of where she is taken.
    predict: square
    of: Ann
    squares: [[[3, 0]], [[8, 2]]]
    play: [1, wrong]
    hints: [She isn't driving, so the way she faces doesn't matter. Count the squares.]
    because: the nearest open ATM, counting by road in either direction
    rule: fine.escort:escorted
    takeaway: It is the nearest one, even though it is behind her and pays less.
  - title: Raising the money
    text: >-
      Bo has had another turn. From now on, Ann makes **one withdrawal** a turn, and a second if
      she answers a **joke**. This ATM pays $50 a pip, and she is $400 short.
    ask: Pay off the fine this turn.
    scenario: {players: *two, cruisers: *cruiser, moves: [1, wrong, 5, 3, 1, wrong, 1, wrong]}
    goal: {players: {Ann: {owes: 0}}}
    solution: [4, exact, 5]
    slips: [joke.miss, joke.challenge:voted-down, fine.raise:second]
    hints:
      - {text: "Even a 6 isn't enough. She needs the joke, and 8 pips in all.", play: [6], expect: {rules: [fine.raise:first]}}
    because: one withdrawal a turn, and a second if she answers a joke
    rule: fine.raise:paid
    takeaway: Bo gets his $700, the cruiser goes home, and her turn is over.
    relies-on: [speeding-fine, speeding-fine-per-pip]
  - title: Free to go
    text: Ann has paid, and has {before[Ann][cash]:$} left. She is still parked at the ATM.
    ask: Bo takes his turn. How does hers begin?
    predict: choice
    choices:
      With a withdrawal, as usual at an ATM: {next: {who: Ann, asks: withdraw}}
      With a roll to drive out: {next: {who: Ann, asks: move}}
    play: [1, wrong]
    hints: [A fine isn't meant to make you rich.]
    guess: true
    rule: fine.raise:after
    takeaway: Paying ended her turn. Now she must drive out, with no withdrawal.
recap:
  - text: "If you can't pay a speeding fine, pay nothing yet. Your next turn is an escort to the nearest open ATM."
    under:
      escort: "If you can't pay a speeding fine, pay nothing yet. You are taken to the nearest open ATM at once."
  - "After that, make one withdrawal a turn, and a second for a joke, until you have it all."
  - "Paying ends your turn. Next turn you must drive out, with no withdrawal."
experiment: Give Ann less cash, or park Bo in the nearer ATM. Then play the catch again.
