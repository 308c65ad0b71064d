format: 2
name: Knock-Knock cards
note: Stand-ins of our own. The printed cards are different.
cards:
  # Red bonuses
  - title: Sofa Safari
    colour: red
    text: An expedition down the back seat finds two pens, one sock and $100. Keep the $100.
    effects: {gain: 100}
    copies: 2
  - title: Granny's Handshake
    colour: red
    text: There is something folded in it. Take $200, and don't tell your mother.
    effects: {gain: 200}
  - title: Modern Art
    colour: red
    text: A gallery mistakes your parking for a sculpture. It wins first prize, $400.
    effects: {gain: 400}
  - title: Paid to Stop
    colour: red
    text: You sing with the windows down. The street raises $150 and asks you to move along. Roll again.
    effects: {gain: 150}
    then: free-roll
  - title: Millionth Customer
    colour: red
    text: You only went in to ask the way. Have free groceries, if you have none yet.
    effects: {get: groceries}
  - title: Green Wave
    colour: red
    text: Every light turns green, and you find $50 in the ticket machine. Roll again.
    effects: {gain: 50}
    then: free-roll
    copies: 2

  # Red penalties
  - title: Meter Beater
    colour: red
    text: You were gone for one minute. The warden needed only half of it. Pay $100.
    effects: {pay: 100}
    copies: 2
  - title: Overdue
    colour: red
    text: Under the seat is a library book, How to Get Organised. Pay $150.
    effects: {pay: 150}
  - title: Indoor Car Wash
    colour: red
    text: So that is what the sunroof button does. Pay $200 for towels, and end your turn.
    effects: {pay: 200}
    then: end
  - title: Duck Crossing
    colour: red
    text: Eleven ducklings cross. The twelfth goes back for something. Take 2 off your next roll.
    effects: {slow: 2}
  - title: Recalculating
    colour: red
    text: Your satnav needs some time to itself. Take 1 off your next roll, and end your turn.
    effects: {slow: 1}
    then: end
  - title: Ninety-Nine Bottles
    colour: red
    text: You insist on singing every verse. One friend decides to walk.
    effects: {lose-friends: 1}
  - title: Roof Rack of Regret
    colour: red
    text: You put the groceries on the roof just for a second. If you had any, they are gone.
    effects: {lose: groceries}
  - title: My Treat
    colour: red
    text: You only waved at the ice-cream van. Give every other player in town $50.
    effects: {give: 50, who: others}

  # Red mischief
  - title: Birthday Again
    colour: red
    text: It is your third this year, but nobody likes to ask. Take $50 from every other player in town.
    effects: {take: 50, who: others}
  - title: Fender Friender
    colour: red
    text: Somebody dents the only part of your car without a dent. Take $150 from a player of your choice.
    effects: {take: 150}
  - title: Marching Band
    colour: red
    text: You give the tuba player directions. Every other player in town takes 1 off their next roll.
    effects: {slow: 1, who: others}
  - title: Wrong Windshield
    colour: red
    text: The wind kindly delivers your parking ticket. A player of your choice pays $100.
    effects: {pay: 100, who: target}

  # Purple bonuses
  - title: Rainy-Day Jar
    colour: purple
    text: It looks a bit cloudy, and that will do. Play this for $200.
    effects: {gain: 200}
  - title: Scratch Card
    colour: purple
    text: Three lemons, just like your last three cars. Play this for $300.
    effects: {gain: 300}
  - title: Doughnut Decoy
    colour: purple
    text: Leave a warm dozen on the kerb. Play this to end a chase.
    effects: {clear: chase}
  - title: False Moustache
    colour: purple
    text: It goes on the bumper, and the police are completely fooled. Play this to end a chase.
    effects: {clear: chase}
  - title: Percussive Maintenance
    colour: purple
    text: One good thump on the dashboard. Play this to clear your slow-downs, and $50 falls out.
    effects: [{clear: slow-downs}, {gain: 50}]
  - title: Lemonade Tycoon
    colour: purple
    text: Your niece is six and drives a hard bargain. Play this to get beverages for $100, or all you have.
    effects: [{get: beverages}, {pay: 100}]

  # Purple mischief
  - title: Remember That Pizza?
    colour: purple
    text: You do, and you have worked out the interest. Take $200 from a player of your choice.
    effects: {take: 200}
  - title: Sponsored Nap
    colour: purple
    text: You have been training all your life. Take $100 from every other player in town.
    effects: {take: 100, who: others}
  - title: Scenic Route
    colour: purple
    text: Tell a player of your choice about a short cut. They take 3 off their next roll.
    effects: {slow: 3, who: target}
  - title: Student Driver
    colour: purple
    text: Mirror, signal, mirror, sandwich. A player of your choice takes 2 off their next roll.
    effects: {slow: 2, who: target}
    copies: 2
  - title: Free Puppies
    colour: purple
    text: Just hold up the sign. A player of your choice loses a friend.
    effects: {lose-friends: 1, who: target}
  - title: Raccoon Valet
    colour: purple
    text: He has a little mask and excellent references. A player of your choice loses their groceries.
    effects: {lose: groceries, who: target}
  - title: Shaken, Not Stored
    colour: purple
    text: Recommend the road with the speed bumps. A player of your choice loses their beverages.
    effects: {lose: beverages, who: target}
  - title: Glitter Air Freshener
    colour: purple
    text: The gift that never stops giving. A player of your choice pays $150 and takes 1 off their next roll.
    effects: [{pay: 150, who: target}, {slow: 1, who: target}]
