format: 2
board:
  name: The long way back
  zones:
    burbs: {title: The Burbs, colour: green}
  roads:
    - {zone: burbs, path: [[0, 0], [1, 0]]}
    - {kind: highway, path: [[1, 0], [9, 0], [9, 3], [0, 3]]}
  features:
    - {at: [0, 3], kind: finish}
    - {at: [4, 3], kind: sickness}
    - {at: [8, 3], kind: showers, slow: 2}
    - {at: [5, 0], kind: groovy}
steps:
  - title: False alarm
    text: >-
      Land on **car sickness**, and roll one die. Often it is a **false alarm**, and you answer a joke to
      roll again.
    ask: Val lands on it, and rolls a {play[0]}. What comes next?
    scenario: &sickness
      players:
        - {name: Val, at: [7, 3], heading: west, friends: &five [blue, green, orange, purple, red], groceries: true, beverages: true}
        - {name: Abe, at: [0, 3], place: cottage, friends: *five, groceries: true, beverages: true}
      moves: [3]
    table: sick.false-alarm
    predict: ending
    play: [4]
    hints: [Find her roll in the table.]
    because: it is a false alarm, and you answer a joke
    rule: sick.false-alarm
    takeaway: Nobody is ill after all.
  - title: Turn back
    text: >-
      On a {sickness[turn-back]} at **car sickness**, Val must **turn round** at once, and drive two
      dice toward town. A sick car ignores every square but Feeling Groovy, and the drive ends her turn.
      Abe has already finished, so every turn here is hers.
    ask: She rolls a {play[0]}, then a 4 to drive, and lands in the showers. What happens?
    scenario: *sickness
    predict: choice
    choices:
      She is slowed by 2, and gets a joke: {next: {asks: joke}}
      She is slowed by 2, and her turn is over: {next: {asks: health}, players: {Val: {slowed: 2}}}
      She isn't slowed, and her turn is over: {next: {asks: health}, players: {Val: {slowed: 0}}}
    play: [5, 4]
    hints: [She has other things on her mind.]
    because: ignores every square but Feeling Groovy, and the drive ends her turn
    rule: sick.turn-back:drove
    takeaway: The showers do nothing to a sick car.
  - title: The health check
    text: >-
      Her next turn opens with a **health check**, on one die. A {health[better]} is the cure. On {health[crying]}, the
      friend is still crying to go home.
    ask: Val rolls a {play[0]}, and this turn is over. How does the next one begin?
    predict: choice
    choices:
      With another health check: {next: {asks: health}}
      With two dice toward town: {next: {asks: move}, players: {Val: {sick: true}}}
      With two dice toward the cottages: {players: {Val: {sick: false}}}
    play: [4]
    hints: ["What does the friend want?"]
    guess: true
    rule: sick.crying:crying
    takeaway: The friend gets their way. Next turn is a drive toward town, then a check at once.
  - title: Any better?
    text: A new turn. The friend is still crying, so Val drives on toward town.
    ask: She rolls a 3. What happens after the drive?
    predict: choice
    choices:
      A joke: {next: {asks: joke}}
      A health check, at once: {rules: [sick.crying:check-again]}
      Nothing more this turn: {rules: [sick.turn-back:drove]}
    play: [3]
    hints: [She hasn't had a chance of a cure this turn.]
    because: a drive toward town, then a check at once
    rule: sick.crying:check-again
    takeaway: After crying comes a drive and a check, in one turn.
  - title: Pull over, quick
    text: >-
      This check is a {play[0]}, so Val stops at the **roadside**. Her next turn is a drive toward town,
      with no check. Leaving the roadside, the square beside you **counts as 1**.
    ask: Next turn she rolls a 2. Click where she stops.
    predict: square
    squares: [[[9, 1], [9, 0], [7, 0]]]
    play: [6, 2]
    hints: [Her first pip only gets her back onto the road.]
    because: Leaving the roadside, the square beside you counts as 1
    rule: move.exit:roadside
    takeaway: One pip onto the road, and one along it.
  - title: All better
    text: >-
      It is time for another check. There are two cures: a **{health[better]}** on a health check, with
      a joke, or landing on **Feeling Groovy**, with a free roll.
    ask: Cure Val's friend, with two rolls at most.
    goal: {players: {Val: {sick: false}}}
    solution: [4, 4]
    astray: sick.groovy
    hints:
      - {text: A 1 does it at once., play: [1], expect: {rules: [sick.better]}}
    because: landing on Feeling Groovy
    rule: sick.groovy
    takeaway: Cured, and facing the cottages again.
    under:
      no-jokes: "It is time for another check. There are two cures: a **{health[better]}** on a health check, or landing on **Feeling Groovy**."
recap:
  - "Carsick, you turn round and drive two dice toward town, ignoring every square but Feeling Groovy."
  - "A check of {health[crying]} means a drive next turn, then a check. A {health[barf]} means the roadside, then a turn of just driving."
  - "A check of {health[better]} cures it, with a joke. Landing on Feeling Groovy cures it, with a free roll."
experiment: Move Feeling Groovy, or roll so high that Val gets all the way back to town.
