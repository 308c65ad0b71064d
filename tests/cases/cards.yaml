format: 2
title: The draw offers the cards that are left
board: boards/strip.yaml
deck:
  cards:
    - {title: Gift, colour: red, effects: {gain: 200}}
    - {title: Fine, colour: red, effects: {pay: 300}, then: end}
    - {title: Jar, colour: purple, effects: {gain: 50}}
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [0, 0]}
moves: [2, gift, wrong, 2]
expect:
  next: {who: Bo, asks: card, options: [fine, jar]}
  players: {Ann: {cash: 300}}
  rules: [card.draw:red, card.draw:joke, card.effects:gain]
---
format: 2
title: A penalty takes what there is, and this one ends the turn
board: boards/strip.yaml
deck:
  cards:
    - {title: Gift, colour: red, effects: {gain: 200}}
    - {title: Fine, colour: red, effects: {pay: 300}, then: end}
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, fine]
expect:
  next: {who: Bo, asks: move}
  players: {Ann: {cash: 0, owes: 0}}
  rules: [card.play:short, card.effects:pay, card.draw:end]
---
format: 2
title: The only card is not asked for, and comes round again
board: boards/strip.yaml
deck:
  cards:
    - {title: Tip, colour: red, effects: {gain: 50}, then: free-roll}
features:
  - {at: [2, 0], kind: knock-knock}
  - {at: [3, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, 1]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {cash: 200}}
  rules: [card.draw:free-roll, card.play:reshuffled]
---
format: 2
title: A purple card is kept, and offered before the next roll
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0]}
moves: [2, rainy-day-jar, exact]
expect:
  next: {who: Ann, asks: play-card, options: [keep, rainy-day-jar]}
  players: {Ann: {cash: 100, cards: [rainy-day-jar]}}
  rules: [card.draw:purple]
---
format: 2
title: A card in a hand is not reshuffled
board: boards/strip.yaml
deck:
  cards:
    - {title: Jar, colour: purple, effects: {gain: 50}}
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [25, 0], cards: [jar]}
moves: [2]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {cards: []}}
  rules: [card.draw:none-left]
---
format: 2
title: Keeping leads to the roll
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0], cards: [scratch-card]}
  - {name: Bo, at: [25, 0]}
moves: [keep]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {cards: [scratch-card]}}
---
format: 2
title: Two cards before one roll
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0], cards: [remember-that-pizza, scenic-route]}
  - {name: Bo, at: [25, 0], cash: 500}
  - {name: Cy, at: [27, 0]}
moves: [remember-that-pizza, Bo, scenic-route, Cy]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {cash: 300, cards: []}, Bo: {cash: 300}, Cy: {slowed: 3}}
  rules: [card.play:played, card.effects:hand-over, card.effects:slow]
---
format: 2
title: A card that could do nothing is not offered
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0], cards: [doughnut-decoy, free-puppies]}
  - {name: Bo, at: [25, 0]}
moves: []
expect:
  next: {who: Ann, asks: move}
---
format: 2
title: The highway and the cottages are out of reach
board: boards/highway.yaml
players:
  - {name: Ann, at: [0, 0], cards: [sponsored-nap]}
  - {name: Bo, at: [20, 0]}
  - {name: Cy, at: [59, 0], place: cottage}
  - {name: Di, at: [5, 0], cash: 50}
  - {name: Ed, at: [6, 0], cash: 0}
moves: [sponsored-nap]
expect:
  players: {Ann: {cash: 150}, Bo: {cash: 100}, Cy: {cash: 100}, Di: {cash: 0}}
  rules: [card.play:out-of-reach, card.effects:no-change]
---
format: 2
title: A red card with nobody in reach
board: boards/highway.yaml
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [20, 0]}
moves: [2, fender-friender]
expect:
  next: {who: Ann, asks: joke}
  players: {Ann: {cash: 100}, Bo: {cash: 100}}
  rules: [card.play:no-target]
---
format: 2
title: The Shotgun of the victim picks the friend
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0], cards: [free-puppies]}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [27, 0], friends: [red, blue]}
  - {name: Di, at: [29, 0]}
moves: [free-puppies]
expect:
  next: {who: Bo, asks: friend, options: [blue, red]}
---
format: 2
title: A friend and the groceries go
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0], cards: [free-puppies, raccoon-valet]}
  - {name: Bo, at: [25, 0], friends: [red, blue], groceries: true}
moves: [free-puppies, red, raccoon-valet]
expect:
  next: {who: Ann, asks: move}
  players: {Bo: {friends: [blue], groceries: false}}
  rules: [card.effects:friend-lost, card.effects:lose]
---
format: 2
title: Effects add up
board: boards/strip.yaml
players:
  - {name: Ann, at: [0, 0], slowed: 2, cards: [lemonade-tycoon, percussive-maintenance]}
  - {name: Bo, at: [25, 0]}
moves: [percussive-maintenance, lemonade-tycoon]
expect:
  players: {Ann: {slowed: 0, cash: 50, beverages: true}}
  rules: [card.effects:up-to-speed, card.effects:get]
---
format: 2
title: Giving goes round from the left until the cash runs out
board: boards/strip.yaml
features:
  - {at: [2, 0], kind: knock-knock}
players:
  - {name: Ann, at: [0, 0], cash: 50}
  - {name: Bo, at: [25, 0]}
  - {name: Cy, at: [27, 0]}
moves: [2, my-treat]
expect:
  players: {Ann: {cash: 0}, Bo: {cash: 150}, Cy: {cash: 100}}
---
format: 2
title: A card ends a chase
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [10, 0], cards: [doughnut-decoy]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [doughnut-decoy]
expect:
  next: {who: Ann, asks: move}
  players: {Ann: {pursued: false}}
  cruisers: [{place: bay}]
  rules: [card.effects:chase-off]
---
format: 2
title: A pursued driver draws no card
board: boards/strip.yaml
features:
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [11, 0], kind: knock-knock}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [25, 0]}
cruisers:
  - {trap: [3, 0], at: [8, 0], chasing: Ann}
moves: [1]
expect:
  next: {who: Ann, asks: joke}
  rules: [chase.no-stops]
