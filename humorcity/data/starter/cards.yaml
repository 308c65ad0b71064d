# The Knock-Knock cards. A red one is played when it is drawn, and a purple one is kept.
format: 2
name: Starter cards
note: The starter cards of humorcity, for you to replace.
cards:
  - title: Coins in the Seat
    colour: red
    text: You have been sitting on $100.  # what the card says
    effects: {gain: 100}  # what the engine does
    then: free-roll  # or joke, or end
    copies: 3
  - title: Parking Ticket
    colour: red
    text: It was tucked under the wiper all along.
    effects: {pay: 50}
    then: end
    copies: 2
  - title: Wrong Directions
    colour: purple
    text: Send a rival the long way round.
    effects: {slow: 2, who: target}  # who: me, target or others
    copies: 2
