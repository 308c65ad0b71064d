format: 1
board:
  name: Bumpy Bend
  zones:
    slums: {title: The Slums, colour: red}
  roads:
    - {zone: slums, path: [[0, 0], [8, 0], [8, 3], [3, 3]]}
  features:
    - {at: [3, 0], kind: pothole}
    - {at: [1, 0], kind: garage, name: Rex's Garage, bays: 1, inspection: 100, multiplier: 50, atm: 100, side: south}
    - {at: [5, 3], kind: garage, name: Greasy Joe's, bays: 1, inspection: 50, multiplier: 100, atm: 100, side: north}
steps:
  - title: BANG!
    text: >-
      Land on a **pothole** and roll one die. On 1 or 2 you miss it, for a free roll. On 3 or 4 it is
      a **BANG**: you get a joke as usual, but 1 comes off your next roll.
    ask: Nia rolls a BANG, gets her joke right, then rolls a 4. Click where she stops.
    scenario:
      players: [{name: Nia, at: [2, 0]}, {name: Fox, at: [0, 0]}]
      moves: [1]
    predict: square
    squares: [[[4, 0], [8, 0]]]
    play: [3, exact, 4]
    hints: [Take 1 off the 4 before she sets off.]
    rule: pothole.bang:slowed
    takeaway: Her 4 counts as a 3, for both distance and speed. Then the slow-down is used up.
  - title: A pothole at the door
    text: >-
      Some potholes lie in front of a store, an ATM or a friend. The **pothole comes first**. Miss
      it, and you stop as usual. After a BANG you may still park, but you need a turn to recover.
    ask: Fox lands at the store, rolls a BANG and parks. When does he shop?
    scenario:
      features: [{at: [3, 0], kind: grocery, multiplier: 50, side: north}]
      players: [{name: Fox, at: [0, 0], cash: 400}, {name: Nia, at: [6, 0]}]
      moves: [3]
    predict: choice
    choices:
      Straight away: {next: {who: Fox, asks: price}}
      After a joke: {next: {who: Fox, asks: joke}}
      On his next turn: {next: {who: Nia}, players: {Fox: {place: inside}}}
    play: [4, park]
    hints: [Parking after a BANG ends his turn.]
    rule: pothole.bang:parked
    takeaway: He is safely inside, and shops next turn. A friend by a pothole has to wait a turn too.
  - title: A broken axle
    text: >-
      A pothole roll of 5 or 6 **breaks an axle**, and ends your turn. You go to the nearest garage
      with a **free bay**, counting by road in either direction. These garages have one bay each.
    ask: Fox is in Rex's Garage, and Nia rolls a 6. Click the square in front of where she ends up.
    scenario:
      players: [{name: Nia, at: [2, 0]}, {name: Fox, at: [1, 0], place: inside}]
      moves: [1]
    predict: square
    squares: [[[1, 0]], [[3, 0]], [[5, 3]]]
    play: [6]
    hints: ["Rex's is nearer, but has it any room?"]
    rule: garage.nearest
    takeaway: Rex's is full, so it is Greasy Joe's. If every bay were taken, she would wait at the roadside.
  - title: Mind the bottles
    text: Break an axle with **beverages** aboard, and there is one more roll to make.
    ask: Nia's axle has just gone. Set the die so that she keeps her beverages.
    scenario:
      players: [{name: Nia, at: [2, 0], cash: 500, beverages: true}, {name: Fox, at: [6, 0]}]
      moves: [1, 5]
    goal: {rules: [garage.bottles:safe]}
    solution: [5]
    hints: [Low rolls smash them.]
    rule: garage.bottles
    takeaway: It is an even chance. If they smash, you have to buy that pin again.
  - title: The bill
    text: >-
      Your next turn opens with the bill: the **inspection fee**, plus one die times the garage's
      amount. Rex charges $100, plus $50 a pip.
    ask: Nia has $500, and rolls a 4 for the bill. What does she have left?
    scenario:
      players: [{name: Nia, at: [1, 0], place: inside, cash: 500}, {name: Fox, at: [6, 0]}]
    predict: cash
    numbers: [100, 200, 300, 400]
    play: [4]
    hints: ["The bill is $100, and four times $50."]
    rule: garage.bill:billed
    takeaway: She pays $300, and rolls to drive out in the same turn.
  - title: Short at a garage
    text: >-
      Here is the **second way to be short**. A store just sends you away, but a garage has
      already done the work. It wants every dollar, and it has an ATM of its own.
    ask: Fox has $100, and rolls a 5 for a bill of $550. What happens?
    scenario:
      players: [{name: Fox, at: [5, 3], place: inside}, {name: Nia, at: [6, 0], cash: 200}]
    predict: choice
    choices:
      He pays his $100, and drives out: {players: {Fox: {cash: 0, owes: 0}}}
      He stays in the bay, and rolls a new bill next turn: {players: {Fox: {place: inside}}}
      He moves to the garage's ATM to raise it: {players: {Fox: {place: garage-atm}}}
    play: [5]
    hints: [The garage wants its bay back as well as its money.]
    rule: garage.short:short
    takeaway: He makes one withdrawal a turn, and a second for a joke. As soon as he has enough, he pays and rolls to drive out.
experiment: Give Fox more cash or less, or put Nia by the pothole and fill both garages.
