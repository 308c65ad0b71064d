format: 1
name: House cards
note: Every effect that a card can have.
cards:
  - {title: Lucky Sock, colour: red, text: Roll again., effects: {gain: 100}, then: free-roll, copies: 2}
  - {title: Zoë's Round, colour: red, effects: [{give: 50, who: others}, {lose: beverages}], then: end}
  - {id: paint, title: Wet Paint, colour: purple, effects: [{pay: 150, who: target}, {slow: 1, who: target}]}
  - {title: Poached, colour: purple, effects: [{lose-friends: 1, who: target}, {take: 50}]}
  - {title: Fresh Start, colour: purple, effects: [{get: groceries}, {clear: chase}, {clear: slow-downs}]}
