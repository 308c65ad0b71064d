format: 2
board:
  name: Greasy Joe's corner
  zones:
    slums: {title: The Slums, colour: red}
  roads:
    - {zone: slums, path: [[0, 0], [8, 0], [8, 3], [2, 3]]}
  features:
    - {at: [2, 0], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: south}
steps:
  - title: The bill arrives
    text: >-
      Fox broke an axle last turn. This turn opens with the bill: the **inspection fee**, plus one
      die times the garage's amount. Joe charges $50, plus $100 a pip.
    ask: Fox has $100, and rolls a 5 for a bill of $550. What happens?
    scenario:
      players: [{name: Fox, at: [2, 0], place: inside}, {name: Nia, at: [4, 3], heading: east}]
    predict: choice
    choices:
      He pays his $100, and drives out: {players: {Fox: {cash: 0, owes: 0}}}
      He stays in the bay, and rolls a new bill next turn: {players: {Fox: {place: inside}}}
      He moves to the garage's ATM to raise it: {players: {Fox: {place: garage-atm}}}
    play: [5]
    hints: [Joe wants his bay back as well as his money.]
    guess: true
    rule: garage.short:short
    takeaway: If you are short, you move to the garage's ATM. That frees the bay, and Fox owes all $550.
  - title: Still short
    text: >-
      It is still the same turn. Joe's own ATM pays $100 a pip. Fox makes **one withdrawal** a turn,
      starting now, and a second for a **joke** if he is still short.
    ask: He rolls a 1, which brings him to $200. What happens?
    predict: choice
    choices:
      He hands over the $200, and owes $350: {players: {Fox: {owes: 350}}}
      He tries a joke for a second withdrawal: {next: {who: Fox, asks: joke}}
      His turn is over: {next: {who: Nia}}
    play: [1]
    hints: ["How do you get more from any ATM?"]
    because: a second for a joke if he is still short
    rule: garage.short:first
    takeaway: Joe takes nothing until Fox has it all.
  - title: Enough at last
    text: >-
      Fox gets the joke, rolls another 1, and ends his turn with $300. Nia takes her turn. Then Fox goes
      back to the ATM. As soon as he has enough, he **pays and rolls** at once to drive out.
    ask: The bill is $550, and he rolls a 4. What happens?
    predict: choice
    choices:
      He pays, and rolls to drive out: {next: {who: Fox, asks: move}}
      He pays, and his turn is over: {next: {who: Nia}}
      He is still short, and tries a joke: {next: {who: Fox, asks: joke}}
    play: [exact, 1, 1, wrong, 4]
    hints: [Add $400 to what he has.]
    because: As soon as he has enough, he pays and rolls at once to drive out
    rule: garage.bill:paid
    takeaway: Joe gets his $550. Fox keeps the other $150, and drives on.
  - title: Down the driveway
    text: >-
      The garage's ATM is round the back, so the street is **two pips** away. A 1 would end your turn on
      the driveway.
    ask: Fox rolls a 4, and heads right. Click where he stops.
    predict: square
    squares: [[[2, 0], [6, 0]]]
    play: [4, east]
    hints: [His second pip puts him on the square in front of the garage.]
    because: the street is two pips away
    rule: garage.short:past-driveway
    takeaway: Two pips to reach the street, and two along it.
recap:
  - "The bill is the inspection fee plus one die times the garage's amount. Pay, and roll to drive out."
  - "If you are short, move to its ATM. Make one withdrawal a turn, and a second for a joke."
  - "Pay as soon as you can, and roll at once. The street is two pips away, so a 1 ends your turn on the driveway."
experiment: Give Fox more cash or less, and play the bill again.
