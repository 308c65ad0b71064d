# What players might ask, for search: it finds a rule by these words as well as its own.
# Model-written, without sight of the questions in the tests.
table.shotgun:
  - what does shotgun mean
  - who is my sidekick
  - whose go is it next
  - do we go round to the left or right
  - can seven of us play
  - does it work with just two people
  - who gets to be the cops against me
  - what does the person on my right do
  - which way does play pass around the table
table.start:
  - how do we set the board up
  - how much money does everybody begin with
  - how do we decide who starts
  - where do our cars go at the beginning
  - where do we put the police cars at first
  - do we each get 100 dollars
  - does the youngest have the first go
  - just opened the box what now
  - how much does the banker hand out
table.starter-exempt:
  - I went first can I get a ticket
  - is player one safe from the first speed camera
  - does the person who began get immunity
  - when does the first player's pass run out
  - can the starter be done for texting
  - any advantage to going first
  - why did the opening driver get away with speeding
  - does the starter's pass apply in a custom position
table.goal:
  - what is the point of the game
  - what am I supposed to be collecting
  - how many pegs do I need
  - what does fully loaded mean
  - how many mates must I gather
  - do I need both food and drinks
  - when am I ready to head out of the city
  - what are we trying to do
  - what are the seven things for my car
table.finish:
  - who wins in the end
  - do I need the exact number to get home
  - I rolled too many for the last square
  - I reached the cabin now what
  - do the rest carry on after somebody has won
  - what is the black and white chequered flag
  - do I still read jokes once I have finished
  - when does the game stop
  - is there a runner up
  - I got to the little houses first
table.cheat:
  - my brother is cheating
  - she pinched money from the bank
  - he looked at the answer on the card
  - what is the penalty for not playing fair
  - somebody sneaked their car forward
  - dad fibbed about his dice roll
  - does a cheater keep cards and debts
  - sent back to start but a car is on it
  - who decides if someone broke the rules on purpose
table.helping:
  - someone shouted out the answer
  - can I give my kid a clue
  - mum told him the punchline
  - what is the forfeit for helping
  - she was mouthing and miming the ending
  - do I get a fresh joke if it was spoiled
  - I gave a hint and can't pay everyone
  - why do I owe each player $100
  - are we allowed to prompt the driver
turn.plain:
  - there is nothing on my square
  - landed on a bare bit of road
  - my space has no picture
  - when do I get asked a joke
  - is there a cap on jokes in one go
  - she keeps getting them right and never stops
  - how do I earn another throw
  - what do I do on a blank space
  - can one turn go on forever
turn.order:
  - what are the steps of a turn
  - two things happen at once which is first
  - do I settle the trap or the square first
  - I earned two free rolls do I get both
  - what is a free roll
  - can I save a bonus throw when my go ends
  - do I get a joke plus the extra go
  - walk me through one go
  - at what point in the turn do cops roll
turn.towed:
  - do I set off traps while being towed
  - can I grab friends on the way to the garage
  - do hazards count when the police take me
  - does being moved count as landing
  - the breakdown lorry carried me past a camera
  - I was shifted onto a pothole square
  - do squares count during an escort
  - my piece was put there and I didn't drive
joke.ask:
  - how long have I got to think
  - who asks me the riddle
  - which pile does the joke come from
  - what color joke do I get
  - is there a countdown for guessing
  - how do the jokes work
  - do I read my own question
  - is it ten seconds to reply
  - does the area I am in decide the joke
joke.miss:
  - I got the joke wrong
  - I haven't a clue what the answer is
  - can I have a second guess
  - the timer ran out before I spoke
  - I give up on this riddle
  - can I pass on a joke
  - do we read out the ending if nobody knows
  - I answered too late
  - my mind went blank
joke.hit:
  - I got the joke right what now
  - does it have to be the exact wording
  - my answer was different but everybody laughed
  - is nearly right good enough
  - can I make up my own ending
  - I said it another way with the same meaning
  - what do I get for solving the riddle
  - mine was funnier than the card
  - does a silly answer count if people giggle
joke.challenge:
  - we can't agree whether that answer counts
  - how does voting work
  - the vote was a draw
  - do I get a say on my own answer
  - I don't think that should be accepted
  - how long do we have to object
  - who votes first
  - can I contest his punchline
  - half say yes and half say no
move.dice:
  - how many dice do I throw
  - when do we use both dice
  - can I move less than I rolled
  - must I use up all my spaces
  - is it two dice on the motorway
  - one die or a pair in the city
  - can I brake early
  - my move starts in town and ends on the freeway
  - how do I move my car
move.speed:
  - how do I work out my speed
  - how fast is a 4
  - what do the dots on the dice mean
  - how many spaces do I go
  - is a six 60 miles an hour
  - what does mph mean here
  - does a jam make my speed lower
  - does a minus reduce my mph too
  - how quick was I driving
move.slowed:
  - do two penalties add together
  - my roll came to zero after the minus
  - I rolled a 1 with 2 to take off
  - do I go backwards on a negative number
  - how long does a slow down last
  - I have both rain and wind to subtract
  - does the deduction carry over to later throws
  - slowed to nothing do I redo the square
move.lane:
  - can I drive backwards
  - which side of the street do we drive on
  - what are the arrows painted on the road
  - may I go against a one way
  - do I have to say my route before rolling
  - can I pick any way at a crossroads
  - do we keep left like in Britain
  - am I allowed to back up a space
  - can I change my mind at each intersection
move.u-turn:
  - where can I turn my car around
  - what is the blue circle with a bent arrow
  - I have come to a dead end
  - does turning round use up a move
  - can I do a uey here
  - I missed my street and want to double back
  - is a three point turn allowed
  - the road just stops
  - can I flip round and face the other way
move.forty:
  - what is the 40 in a red circle
  - can I turn with a 5
  - I rolled a six and want the side street
  - why must I go straight ahead
  - am I too quick to take the corner
  - what about a T junction at high speed
  - I am starting on the intersection can I turn
  - does the forty sign apply to right turns
  - how slow must I be at the crossroads
move.burbs:
  - can I get on the motorway with six pins
  - I reached the freeway without everything
  - why am I forced to turn off in the suburbs
  - can I leave the city without my drinks
  - what happens at the slip road if I'm not ready
  - heading north in the Burbs can I turn east
  - too fast at the highway entrance and missing a friend
  - can I go to the cottage one peg short
move.exit:
  - how do I count when coming out of a shop
  - which way can I go leaving the bank
  - does the space outside count as one
  - how do I rejoin the road from the verge
  - can I go either way out of the car park
  - which way do I face after the hard shoulder
  - getting going again from the curb
  - where is my first step out of a building
traffic.full:
  - can two of us be on one space
  - how many cars fit on a square
  - can I drive through two cars side by side
  - somebody is already where I would land
  - do parked cars take up room
  - does a cop car count as one of the two
  - is there room for a third car
  - what is passing rule 1
  - do I bump someone off if I land on them
traffic.no-pass:
  - can I overtake the car ahead
  - why can't I pull up next to him
  - there are two cars just beyond the one I'm following
  - what is passing rule 2
  - when is overtaking not allowed
  - can I get round someone going my way
  - is there space to squeeze by the guy in front
  - do I count myself when drawing alongside
traffic.pairs:
  - a car is coming towards me beside a full square
  - can four cars be on two touching spaces
  - what is passing rule 3
  - can I turn round to escape gridlock
  - meeting someone head on next to a pair
  - a car is crossing the junction next to two others
  - why can't two doubles be next to each other
  - oncoming traffic stopped me may I u turn
traffic.jam:
  - the road is blocked and I can't go on
  - do I lose the rest of my move in traffic
  - stuck in a tailback do I get a joke
  - does the square count if I was held up there
  - I'm boxed in and can't leave the shop
  - my roll ended just behind the queue
  - do cameras I passed count if traffic stops me
  - can I keep my leftover spaces for later
  - bumper to bumper is my go over
stop.offer:
  - do I need the exact number to enter a shop
  - I went one past the cash machine
  - the store is on the opposite side of the road
  - can I grab a friend while driving by
  - can two cars be in the same building
  - which space do I land on for the bank
  - how do I get inside the supermarket
  - I keep overshooting my friend
  - can I pull in from the far lane
stop.decline:
  - do I have to go in the shop
  - I don't want to buy anything yet
  - can I ignore the cashpoint and carry on
  - do I throw again if I say no thanks
  - can I leave my friend for later
  - is stopping at the bank compulsory
  - I would rather keep driving
  - do I need a joke after passing up a store
stop.unusable:
  - somebody else is using the cash machine
  - I already have this color friend
  - landed at the shop but I've got my food
  - I rolled a 1 and I'm outside the same store
  - landed outside the garage with nothing broken
  - the shop is taken do I roll again
  - what happens when I land there but can't get in
  - I don't need anything from this stop
  - free roll at a petrol station I can't use
friend.pick-up:
  - how do I get a passenger
  - what is the little waving person
  - can I carry two of the same colour
  - someone took the blue friend before me
  - how do I get back a pal I lost
  - do I go again after giving a mate a lift
  - I landed beside a buddy
  - can the people run out
  - what is the coloured figure with a letter
atm.withdraw:
  - how do I get more money
  - what do I do at the cashpoint
  - how much does the bank pay out
  - can I take cash out twice
  - can I stay in the cash machine next turn
  - what is the blue building with a dollar bill
  - what does times $100 on the ATM mean
  - missed the joke for my second withdrawal
  - how does the hole in the wall work
  - do I need a joke to leave the bank
store.minimum:
  - how much must I have to go in the shop
  - can I enter with only $100
  - why won't the supermarket let me in
  - do I need double the number on the sign
  - is $150 enough to get through the door
  - what is the least cash for the drinks store
  - can I go shopping when I'm skint
  - why do I need $200 in hand
store.buy:
  - how much does the food cost
  - how do I get the drinks pin
  - what is the green building with a basket
  - what is the purple shop with bottles
  - how is the price worked out at the till
  - is my go over after shopping
  - how do I pay for snacks and soda
  - what do I roll in the supermarket
  - when do I leave after checkout
store.short:
  - the shopping costs more than I've got
  - I rolled too high to afford the food
  - can I throw again for a cheaper price
  - not enough cash at the checkout
  - do I lose my money if I can't buy
  - can I stay in the shop and retry
  - the drinks are $500 and I have $300
  - can I owe the shopkeeper
  - must I leave the supermarket empty handed
gas.fill:
  - how much is petrol
  - do I have to stop for fuel
  - what is the building with the pump
  - I only have $20 for gas
  - does refuelling end my go
  - landed at the filling station
  - what is the $50 sign for
  - I just topped up must I pay again
  - can I drive on past the service station
gas.waived:
  - I have no money at all for petrol
  - another car is already at the pump
  - do I refuel with the cops after me
  - when can I get out of buying fuel
  - the filling station is blocked off
  - I'm penniless at the gas station
  - is there any way to dodge the $50
  - who doesn't have to fill the tank
wallet.claim:
  - I found a purse on the road
  - what is the brown thing with money sticking out
  - how much is in the wallet
  - can I grab the dropped cash during a chase
  - the police car landed on the wallet
  - who keeps the money the cop finds
  - do I get a joke after the billfold
  - must I hand back the lost money
  - landed on the cash lying in the street
card.draw:
  - what is the question mark square
  - when do I pick up a card
  - what's the difference between red and purple cards
  - landed on knock knock
  - can I hang on to this card
  - must I do the red one straight away
  - do I get a joke after drawing
  - what is the space with two cards on it
  - is there something like a chance space
card.play:
  - when may I use my purple card
  - can I play a card on someone else's go
  - the card says pay more than I have
  - we have run out of cards
  - can I use a card on someone on the motorway
  - is it too late for my card after rolling
  - do we shuffle the used pile
  - can I attack a player who has finished
card.effects:
  - what sorts of cards are there
  - are the cards good or bad
  - can a card take another player's money
  - are these the original knock knock cards
  - what is in the deck
  - can cards hurt my opponents
  - what rewards can a card give
  - who made these cards up
pothole.smooth:
  - what is the black hole in the road
  - I landed on a pothole what do I roll
  - rolled a 1 on the pothole
  - got a two on the pot hole
  - how do I steer round the crater
  - pothole or shop which comes first
  - I dodged the hole do I go again
  - what is the dark puddle splodge
  - can I still use the ATM after missing the hole
pothole.bang:
  - what does bang mean
  - rolled a 3 on the pothole
  - got a four on the hole in the road
  - hit a bump outside the shop
  - can I still collect my friend after a bang
  - how much does a jolt slow me down
  - hit the pothole at the petrol station
  - when do I get my cash after a bang
  - clunked into a hole do I get a joke
pothole.axle:
  - rolled a 5 on the pothole
  - got a six on the hole in the road
  - my axle snapped
  - the pothole wrecked my car
  - my wheel came off in town
  - what is the worst a pothole can do
  - did the crater give me a flat tyre
  - I busted my suspension in a hole
birds.miss:
  - what is the square with two black birds
  - landed on the pigeons what do I roll
  - rolled a 1 on the birds
  - got a two under the crows
  - threw a 3 for the seagulls
  - the droppings missed me
  - do I go again if the birds miss
  - what are those things sitting on the wire
birds.splat:
  - rolled a 4 on the birds
  - got a five under the pigeons
  - a bird pooed on my car
  - there is muck all over my windscreen
  - do I lose my go wiping the glass
  - what does splat mean
  - crow droppings on the front window
  - I have to wash off the bird mess
birds.hit:
  - rolled a 6 on the birds
  - a pigeon pooped on my passenger
  - which friend leaves after the bird gets them
  - six on the crows with nobody in my car
  - can the birds make me lose a peg
  - my mate got covered in droppings
  - do I get a joke after the birds take someone
  - what is the worst the birds can do
handgun.flee:
  - what is the square with the pistol
  - landed on the guy with a gun
  - how many passengers run away
  - rolled a 5 at the gunman
  - who chooses which pals get scared off
  - I got mugged
  - rolled 3 or less at the robber
  - does the armed man take my money
  - do I go again after the shooter
  - a bandit frightened my mates
garage.nearest:
  - which mechanic do I go to
  - two repair shops are the same distance
  - how do we measure the closest garage
  - do one way streets matter for finding a garage
  - where do I take my broken car in town
  - what is the grey building with the spanner
  - the closest workshop is behind me
  - who picks the garage in a tie
  - the near garage is taken but the other is free
garage.full:
  - all the repair shops are busy
  - there's no space at any mechanic
  - where do I wait with my broken car
  - do I miss goes until a bay opens
  - both garages have cars in them
  - a bay just came free can I move in
  - how long do I queue to be fixed
  - can I pay the same turn I get a bay
garage.bottles:
  - do my drinks break when I crash
  - what must I roll to save the bottles
  - did the soda get spilled
  - rolled a 2 for the beverages
  - do I lose my drinks peg with a broken axle
  - is the pop safe on a 4
  - my bottles got smashed
  - does my shopping survive the damage
garage.tow:
  - broke down on the motorway where do I go
  - is it Rex's or Greasy Joe's
  - how much is the tow truck
  - what is the extra $200 for
  - what does the recovery lorry charge
  - rolled a 4 for the tow
  - the garage I'm being towed to is occupied
  - do I get hauled all the way back to town
  - who picks up my car on the freeway
garage.bill:
  - how much to get my car fixed
  - what does the mechanic charge
  - what is the inspection fee
  - when can I leave the repair shop
  - how do I add up the repair cost
  - can I drive off straight after paying
  - what does the number under the wrench mean
  - my car is in the workshop what do I roll
  - when do I pay to have it mended
garage.short:
  - I can't afford the mechanic
  - the repair bill is more than I have
  - which cash machine do I use to pay for repairs
  - do I keep the change after paying off the garage
  - how far is the road from the garage ATM
  - rolled a 1 and I'm on the driveway
  - too skint to get my car mended
  - does my bay free up while I get cash
  - still in debt to Greasy Joe
trap.active:
  - there's no police car at the trap
  - can I speed when the cop is away
  - does the camera catch both directions
  - what is a checkpoint
  - the cop came back while I was on his square
  - which bay does the patrol car return to
  - is the speed trap switched on
  - landed on an unmanned trap
  - can any cruiser fill an empty trap
trap.speeding:
  - what counts as speeding
  - I was doing exactly the limit
  - what is the white sign that says limit
  - I zoomed past a parked cop
  - is it speeding if I stop right on the trap
  - I started on the camera square and rolled high
  - doing 50 in a 30 zone
  - went through the radar too quickly
  - how fast can I go by the police
trap.let-off:
  - the cop rolled a 1 after I sped past
  - police got a two and I was doing 40
  - can I get off with a warning
  - the officer didn't come after me
  - what roll makes the police ignore my speeding
  - do I get an extra go for being let off
  - let off but my square ends my turn
  - I sped and got away with it
trap.engage:
  - when do the police start chasing me
  - cop rolled a 4 after I sped by
  - police threw a two and I was doing 60
  - do I get a head start
  - the sirens just came on what now
  - who moves first when the pursuit begins
  - chase began while I was on a pothole
  - do I get my head start in a jam
  - what number sends the cop after me
texting.clear:
  - I stopped right on the speed trap
  - what is a texting check
  - cop rolled a 2 for my phone
  - the officer didn't see me on my mobile
  - shotgun got a 3 at the checkpoint
  - I wasn't texting do I go again
  - landed right next to the parked police car
  - who rolls to see if I used my cell
texting.guilty:
  - caught on my mobile
  - how much is the ticket for texting
  - cop rolled a 5 on the phone check
  - who gets the $400
  - busted using my cell phone
  - I can't afford the texting penalty
  - shotgun threw a six at the checkpoint
  - is my go over after being caught messaging
chase.no-stops:
  - can I hide in a shop from the cops
  - can I collect a friend with police behind me
  - do I still get jokes on the run
  - do birds count during a pursuit
  - can I get cash while fleeing
  - do I draw a card with cops on my tail
  - does rain still slow me in a chase
  - do engine trouble and sickness count while pursued
  - which squares do I ignore when running from police
chase.pothole:
  - hit a pothole with the cops after me
  - can my axle break during a pursuit
  - rolled a 6 on a hole while being chased
  - do potholes count on the run
  - why take 2 off after a pothole
  - rolled a 2 on a pothole while fleeing
  - does a bump end my go in a chase
  - hole in the road with police behind me
chase.follow:
  - how does the police car move
  - can the cop take a shortcut
  - how many dice do the police throw
  - does the patrol car obey the 40 sign
  - do cops get stuck in traffic
  - does the cop hit potholes and birds
  - how do we count my lead
  - I doubled back and met the cop head on
  - how does the cruiser count out of its bay
  - must the police go the way I went
chase.join:
  - can two cops chase me at once
  - I sped past another camera while on the run
  - who drives the second police car
  - what is the most cops I can have after me
  - which cop rolls first
  - can the police call for backup
  - not enough players for the extra cruiser
  - can one person control several patrol cars
chase.escape:
  - how do I lose the cops
  - how far in front do I need to be
  - I'm ten spaces clear of the police
  - when do the police give up
  - does my square count once I've got away
  - I reached the cottage with a cop behind me
  - does being towed end the pursuit
  - how can I outrun the law
  - where do the cops go after I shake them off
chase.red-x:
  - what is the red cross on the road
  - the cop landed on the X
  - does the X do anything to my car
  - do all the police go home on the cross
  - must the cop stop exactly on the X
  - which square calls off the pursuit
  - what is the crossed out space
  - the patrol car drove over the red mark
chase.catch:
  - the cop landed on my square am I caught
  - does the police car have to overtake me
  - when am I nicked
  - can I be arrested while next to another car
  - the police drew level with me
  - how do the cops catch someone
  - does the cop carry on after passing me
  - what happens to the other cops when one gets me
  - police rolled more than enough to reach me
pullover.park:
  - where do I put my car when I'm caught
  - does the cop park in front or behind
  - how long do I stay pulled over
  - when does the officer leave after stopping me
  - do we both move onto the shoulder
  - when can I drive off after a ticket
  - where do the pieces go after an arrest
  - the police have stopped me at the kerb
pullover.blocks:
  - a cop is parked outside the shop I want
  - can I use the ATM behind a pulled over car
  - can I drive past someone getting a ticket
  - police stop is in the way of the petrol station
  - the arrest is across the street from the store
  - does a traffic stop close the road
  - why is the bank entrance blocked
  - somebody got stopped in the doorway
pullover.shift:
  - pulled over right in front of a garage
  - the police stop would trap someone in the shop
  - caught outside an ATM with a car inside
  - someone is already parked where I must pull over
  - do we slide the two cars forward or back
  - no room at the kerb for me and the cop
  - which way does a pullover move at a junction
  - caught right by the finish where do we park
  - moving one ahead still shuts somebody in
fine.speeding:
  - how much is a speeding ticket
  - who do I pay when I'm caught
  - what does the cop roll for the penalty
  - does the fine go to the bank
  - why do I owe $700 for going too fast
  - when do I have to pay the ticket
  - can I pay part of the fine now
  - what is the biggest fine possible
  - what does getting arrested cost
fine.escort:
  - I can't afford my ticket
  - do I go to prison if I can't pay
  - which cash machine do the police take me to
  - every ATM is busy and I owe a fine
  - two banks are equally close for the escort
  - where does the cop car go when escorting me
  - we both owe fines and block the same ATM
  - can I use the ATM my own pullover blocks
  - no money to give the officer
fine.raise:
  - how do I pay off what I owe the cop
  - still short for the ticket after withdrawing
  - how long am I stuck at the cashpoint with police
  - can I take out extra after paying the fine
  - how many withdrawals a turn toward my ticket
  - someone paid me so now I can cover the fine
  - when can I leave the bank after settling up
  - I finally have enough for the officer
curve.test:
  - what is the yellow sign with a bendy arrow
  - how fast can I take the big bend
  - doing 70 into the dangerous corner
  - rolled a 2 at dead mans curve
  - do I roll for every danger square
  - my move starts on the curve
  - I made it round the hairpin do I go again
  - is 60 safe on the bend
curve.skid:
  - rolled a 4 on the bend
  - got a five at dead mans curve
  - my car slid off the road
  - where do I stop after a skid
  - I spun out on the corner
  - do I lose the rest of my move fishtailing
  - ended up on the verge at the curve
  - my tyres lost grip
curve.wipe-out:
  - rolled a 6 on the bend
  - I crashed at dead mans curve
  - totaled my car on the corner
  - what is a wipeout
  - had a smash on the motorway curve
  - what is the worst result on the hairpin
  - do I go back to town after flipping over
  - broke my axle on the bend
bridge.slow:
  - I stopped on the bridge
  - what is the blue swirl with a minus number
  - does the wind matter if I drive right over
  - how much does the gust slow me
  - is there a toll for crossing the river
  - what does the breezy square do
  - got blown about over the gorge
  - landed in the gale
showers.slow:
  - what is the grey cloud with a minus
  - I drove through the rain
  - does the storm count if I don't land on it
  - I crossed three wet squares
  - how much does bad weather slow me
  - it's pouring on the motorway
  - do I subtract for each raincloud
  - caught in thunder and lightning
engine.false-alarm:
  - what is the yellow diamond with an exclamation mark
  - landed on engine trouble what do I roll
  - rolled a 1 for the engine
  - got a two on the motor square
  - threw a 3 at the warning light
  - nothing wrong with my motor after all
  - do I get a joke if the engine is okay
  - my car is making a funny noise
engine.check:
  - rolled a 4 on engine trouble
  - got a five on the motor square
  - I have to look under the bonnet
  - pulled over to pop the hood
  - how long do I wait checking the engine
  - does looking at the motor end my go
  - on the hard shoulder with a warning light
  - do I need a garage just to check the engine
engine.blown:
  - rolled a 6 on engine trouble
  - my motor blew up
  - the car conked out on the motorway
  - do my drinks smash when the engine goes
  - smoke is pouring out and the car is dead
  - engine packed in do I go back to town
  - what is the worst the engine square can do
  - my engine is toast
sick.false-alarm:
  - what is the green face square
  - landed on car sickness what do I roll
  - rolled a 2 on the sick face
  - got a four for travel sickness
  - nobody feels ill after all
  - what is the emoji with the wobbly mouth
  - threw a 1 or 3 on the queasy space
  - do I get a joke if no one is poorly
sick.turn-back:
  - rolled a 5 on car sickness
  - got a six on the green face
  - my passenger feels ill what now
  - why am I driving back towards the city
  - do speed cameras count while someone is sick
  - how far back can travel sickness send me
  - does rain slow me with a poorly friend
  - my pal has a tummy ache
  - do jams stop me while carsick
sick.better:
  - how do I stop being carsick
  - rolled a 1 on the health check
  - got a two for my poorly friend
  - my passenger feels fine again
  - when can I head for the cottages again
  - what must I throw to recover
  - what is a health check
  - do I get a joke once my pal is well
sick.crying:
  - rolled a 3 on the health check
  - got a four for my sick passenger
  - threw a 5 and my friend is still ill
  - my pal keeps crying to go home
  - still poorly do I keep going back
  - when is the next health check
  - my friend is whining and no better
  - failed to cure the car sickness
sick.barf:
  - rolled a 6 on the health check
  - my friend is going to puke
  - what is barf o rama
  - passenger threw up at the side of the road
  - what do I do the turn after vomiting
  - stopped so my mate can be sick
  - when do I check health after the spewing
  - my pal lost their lunch
sick.groovy:
  - what is the yellow smiley face
  - landed on feeling groovy but nobody is ill
  - does the happy face cure my friend
  - is there a square that fixes car sickness
  - do I roll again after groovy
  - hit the smiling emoji on my way back
  - does the grinning square help healthy players
  - must I land exactly on the smiley
