# Questions in players' words, each with the rule that answers it, or `none`. Written and labelled
# by a model (model-labelled). Search was tuned on all but the last two; keep it that way.
first:
  can I turn left at 50: move.forty
  cop blocking the bank: pullover.blocks
  who reads my jokes: table.shotgun
  how much money do we start with: table.start
  do I need an exact number to win: table.finish
  what if the vote is tied: joke.challenge
  I got the joke wrong: joke.miss
  how many dice on the freeway: move.dice
  can I drive backwards: move.lane
  can three cars be on one space: traffic.full
  the road is blocked and I still have moves left: traffic.jam
  somebody is already at the cash machine: stop.unusable
  can I take money out twice: atm.withdraw
  not enough money for the booze I rolled: store.short
  only have $20 for petrol: gas.fill
  can the police grab the wallet: wallet.claim
  pothoel broke my axel: pothole.axle
  guy with a gun: handgun.flee
  does my beer break: garage.bottles
  mechanic costs more than I have: garage.short
  speeding past an empty trap: trap.active
  how much is a texting ticket: texting.guilty
  can I pick up a friend with the cops after me: chase.no-stops
  how do I lose the cops: chase.escape
  police car landed on my space: chase.catch
  can more than one cop chase me: chase.join
  I can't pay the ticket: fine.escort
  how fast can I take dead mans curve: curve.test
  it's raining: showers.slow
  my passenger threw up: sick.barf
second:
  what do I need before I can leave the city: table.goal
  my brother told her the punchline: table.helping
  I landed on a space with nothing on it: turn.plain
  how many seconds do I get: joke.ask
  my answer was basically the same thing: joke.hit
  is a six sixty miles an hour: move.speed
  I rolled a 1 and have minus 2: move.slowed
  am I allowed to turn my car around: move.u-turn
  does the space outside the shop count when I leave: move.exit
  can I overtake when there's a queue ahead: traffic.no-pass
  do I have to go into the bank if I land there: stop.decline
  can I have two red friends: friend.pick-up
  least cash to walk into the liquor store: store.minimum
  I'm skint and landed on the gas staton: gas.waived
  when do I use my purple card: card.play
  rolled a 4 on a pot hole: pothole.bang
  bird pooped on my buddy: birds.hit
  both garages have cars in them: garage.full
  what does towing cost: garage.tow
  is going exactly the limit ok: trap.speeding
  the cop rolled a 1 after I sped: trap.let-off
  can the police take a shorter way: chase.follow
  what is the big X for: chase.red-x
  where does the cop car go after it gets me: pullover.park
  cop stopped me outside a garage: pullover.shift
  who keeps the speeding ticket money: fine.speeding
  can I keep withdrawing after the fine is paid: fine.raise
  does the brige slow me if I only cross it: bridge.slow
  motor blew up: engine.blown
  how do I cure travel sickness: sick.better
third:
  which player is my sidekick: table.shotgun
  does the first driver get a ticket at the first trap: table.starter-exempt
  what happens to cheaters: table.cheat
  do I get two free rolls if I earn both: turn.order
  I answered after the time was up: joke.miss
  we don't think his answer should count: joke.challenge
  can I move less than I rolled: move.dice
  going the wrong way up a one way: move.lane
  can I get on the highway without the groceries: move.burbs
  do parked cars count as traffic: traffic.full
  do I have to land exactly on a friend: stop.offer
  how much does the bank give me: atm.withdraw
  how is the price of food worked out: store.buy
  do I have to buy gas: gas.fill
  what's a knock knock space: card.draw
  rolled a 2 on the pothole by the shop: pothole.smooth
  how many freinds does the gunman scare: handgun.flee
  which mechanic do I go to: garage.nearest
  how do I work out the repair bill: garage.bill
  cop rolled a 5 after I went by too fast: trap.engage
  I stopped right in front of the speed camera: texting.clear
  hit a pothole while running from the police: chase.pothole
  how big a lead ends the pursuit: chase.escape
  can I use the shop if someone's pulled over there: pullover.blocks
  no cash for my speeding ticket: fine.escort
  crashed on the bend: curve.wipe-out
  does the storm count if I drive straight through: showers.slow
  check engine light came on: engine.false-alarm
  do speed traps count when I'm carsick: sick.turn-back
  groovy square when nobody is ill: sick.groovy
fourth:
  who gets to be the cop: table.shotgun
  where do the cars go at the beginning: table.start
  what am I trying to do in this game: table.goal
  do the others carry on after someone finishes: table.finish
  penalty for giving away a joke: table.helping
  can I be fined while I'm being towed: turn.towed
  everyone laughed but it wasn't the real answer: joke.hit
  do the bridge and the rain add up: move.slowed
  what do I do at a dead end: move.u-turn
  can I take a 40 junction with a six: move.forty
  do I lose my turn in a traffic jam: traffic.jam
  can I pick someone up from the opposite lane: stop.offer
  can I stay at the ATM for another go: atm.withdraw
  I have $150 and the shop says 100: store.minimum
  is petrol always fifty dollars: gas.fill
  does the wallet disappear once it's found: wallet.claim
  can I play a card on someone else's turn: card.play
  rolled a 6 on a pothole: pothole.axle
  seagulls got my windscreen: birds.splat
  do I keep my wine after a crash: garage.bottles
  no money for the mechanic: garage.short
  cop isn't at his trap: trap.active
  caught on my phone: texting.guilty
  do the police have to obey traffic: chase.follow
  cop is level with me am I caught: chase.catch
  how big is the fine when they pull me over: fine.speeding
  doing 80 into the curve: curve.test
  smoke from the engine and I rolled a 4: engine.check
  my friend feels ill on the motorway: sick.turn-back
  what does the smiley face do: sick.groovy
fifth:
  who reads me the joke left or right: table.shotgun
  does the first player get a pass on speeding: table.starter-exempt
  what do i need before i can leave town: table.goal
  do i need the exact number to win: table.finish
  caught my brother cheating what happens: table.cheat
  someone whispered the answer to her: table.helping
  two extra rolls in one move do they stack: turn.order
  how long do i get to answer: joke.ask
  my answer was different but everybody laughed: joke.hit
  we disagree if his answer counts and vote is split: joke.challenge
  when do i get to use both dice: move.dice
  how fast am i going if i roll a 5: move.speed
  penalty is bigger than what i rolled: move.slowed
  can i back up: move.lane
  where am i allowed to flip around: move.u-turn
  rolled a 6 can i still take the corner: move.forty
  does pulling out of the shop count as a space: move.exit
  can three cars be on the same space: traffic.full
  stuck in trafic do i lose the rest of my roll: traffic.jam
  i dont want to go in the store can i reroll: stop.decline
  someone is already parked at the atm i landed on: stop.unusable
  can i have two passengers the same color: friend.pick-up
  how much money does the bank give me: atm.withdraw
  how much cash do i need to walk into the shop: store.minimum
  rolled too high and cant afford the grocries: store.short
  only have 30 bucks for gas: gas.fill
  im broke do i still have to get fuel: gas.waived
  can the cop take the wallet: wallet.claim
  landed on knock knock now what: card.draw
  can i use my purple card on someone elses turn: card.play
  rolled a 3 on the pot hole: pothole.bang
  got a six on the birds: birds.hit
  how many people does the gun guy scare away: handgun.flee
  which mechanic do i go to with a busted axel: garage.nearest
  all the repair shops are taken: garage.full
  do my drinks break when the axle snaps: garage.bottles
  how much do repairs cost: garage.bill
  not enough money to pay the mechanic: garage.short
  does the speed trap count if the cop is gone: trap.active
  cop rolled a 1 am i off the hook: trap.let-off
  how much is the ticket for being on my phone: texting.guilty
  can i grab a friend while cops are after me: chase.no-stops
  hit a pothole while running from police: chase.pothole
  can a second cop come after me too: chase.join
  how far ahead to lose the cops: chase.escape
  police car stopped on the x: chase.red-x
  cop landed on my space am i busted: chase.catch
  can i get in the store with someone pulled over outside: pullover.blocks
  how much is a speeding tiket: fine.speeding
  can i keep taking out money after the ticket is covered: fine.raise
  how fast is too fast for dead mans curve: curve.test
  rolled a 6 on the curve did i crash: curve.wipe-out
  what does the wind do: bridge.slow
  does rain count if im just passing thru: showers.slow
  rolled a 4 for engine trouble: engine.check
  my motor blew up where do i go: engine.blown
  got carsick do i really have to drive back: sick.turn-back
  kid threw up in the car: sick.barf
  what is the feelin groovey space for: sick.groovy
  landed on a blank space is my turn over: turn.plain
fresh:
  my turn's done, does it go to the person on my left: table.shotgun
  how many bucks do we each begin with: table.start
  Priya started, so does she get out of her first ticket: table.starter-exempt
  I've got four friends plus food and beer, is that everything: table.goal
  I need a 2 to get to the cabin and threw a 9, have I won: table.finish
  what do we do with someone who fudges their rolls: table.cheat
  mom mouthed the punchline to my sister: table.helping
  my square's got nothing on it, is that it for me: turn.plain
  can free rolls be saved up: turn.order
  how long can he sit there thinking about the joke: joke.ask
  I'm stumped, what happens now: joke.miss
  not the answer on the card but the whole table laughed: joke.hit
  three of us voted no and one voted yes on her answer: joke.challenge
  both dice or just the one in the city: move.dice
  I threw a 2, how many miles an hour is that: move.speed
  minus three and I only threw a two, do I go anywhere: move.slowed
  can I sneak up a one way street the wrong way: move.lane
  can I flip a uey right here: move.u-turn
  Leo got a six and wants to take the side street at the intersection: move.forty
  can I hop on the interstate if I'm one friend short: move.burbs
  leaving the bank, do I count the road square right outside: move.exit
  is there space for me if two cars are already on that tile: traffic.full
  can I overtake her when there's a full square just beyond: traffic.no-pass
  stuck behind a jam with 3 pips to go, do I lose them: traffic.jam
  can me and Dad be in the liquor store at the same time: stop.offer
  I landed outside the shop but don't feel like going in: stop.decline
  I got to the cashpoint and someone's already using it: stop.unusable
  do I get another go for collecting a passenger: friend.pick-up
  how many goes do I get on the cash machine: atm.withdraw
  do I need a certain amount of money before the store lets me in: store.minimum
  what's the booze going to cost me: store.buy
  the food rang up at more than I've got: store.short
  landed on the petrol station, do I have to pay: gas.fill
  no cash whatsoever and I'm on the gas square: gas.waived
  found the walet, how much is in it: wallet.claim
  got a red knock knock card, do I do it now: card.draw
  can I use my purple card while it's Jo's turn: card.play
  what's that dark hole in the street: pothole.smooth
  threw a 4 on the pothol: pothole.bang
  snapped an axle, what now: pothole.axle
  I'm under the birds, what do I roll: birds.miss
  six on the seagulls, does somebody get out: birds.hit
  the guy with the gun, rolled a 5, how many do I lose: handgun.flee
  which repair shop does my car go to: garage.nearest
  there's a car in every garage: garage.full
  does the wine make it when the axle goes: garage.bottles
  what do they charge to tow me in from the freeway: garage.tow
  how is the mechanic's bill added up: garage.bill
  too broke to pay for the repair: garage.short
  no cop at the trap, do I still have to slow down: trap.active
  went by the cop doing 40 where it says 30: trap.speeding
  I sped and the cop only got a 1: trap.let-off
  he's after me, do I get to drive before he does: trap.engage
  ended my move on the speed trap, is that bad: texting.clear
  what's it cost if they catch me on my phone: texting.guilty
  can I grab cash at the bank with the cops on my tail: chase.no-stops
  running from the police and I hit a pothole: chase.pothole
  is the cop allowed to take a short cut: chase.follow
  blew past a second cop mid chase, does he come too: chase.join
  how much of a lead do I need to shake him: chase.escape
  what's the point of the red cross: chase.red-x
  cruiser ended up on my square, am I busted: chase.catch
  once he's caught me where do both cars sit: pullover.park
  someone's pulled over outside the grocery, can I still go in: pullover.blocks
  cop nabbed me right in front of Rex's: pullover.shift
  how do you work out the speeding ticket: fine.speeding
  I owe the cop 700 and I've only got 150: fine.escort
  ticket's paid, can I keep using the ATM: fine.raise
  what speed do I need to be under for the curve: curve.test
  dead man's curve and a six, how bad: curve.wipe-out
  stopped on the bridge, what does the wind do: bridge.slow
  do I get slowed by the rain if I don't stop in it: showers.slow
  the motor's blown, where does my car go: engine.blown
  what's the queasy looking face: sick.false-alarm
  my passenger's carsick, do I head back to the city: sick.turn-back
  what roll cures my sick friend: sick.better
  she threw up, do I have to stop: sick.barf
  why is there a smiley on the highway: sick.groovy
  I rolled doubles, anything special: none
  can I swap a friend for groceries with Sam: none
  what's the recommended age: none
  how do you win at backgammon: none
  how do I bake sourdough: none
  can I borrow fifty from Mum: none
  when was this game first published: none
  what's the tallest mountain: none
  can I buy a railroad: none
  my printer won't connect: none
  how many tiles do you draw in mahjong: none
  what film should we watch: none
# By a writer that had seen the rules, and none of the search's data or code.
apart:
  "whose job is it to read me the card with the joke": table.shotgun
  "how do we line the cars up at the beginning": table.start
  "I went first, does the first cop really ignore me": table.starter-exempt
  "what all do I need before I can head to the lake": table.goal
  "do I have to hit the cottage by exact count": table.finish
  "my brother palmed some money from the bank, what's the penalty": table.cheat
  "grandma mouthed the answer to him, is that allowed": table.helping
  "I ended on a square with nothing on it, now what": turn.plain
  "how long do I get to come up with the punchline": joke.ask
  "I totally blanked on the joke": joke.miss
  "her answer wasn't the one on the card but we all laughed": joke.hit
  "we can't agree whether that answer should count": joke.challenge
  "when do we start throwing both dice": move.dice
  "how fast am I going if I threw a three": move.speed
  "I have minus two and I rolled a one, do I move at all": move.slowed
  "can I back up a space": move.lane
  "may I flip around and go the way I came": move.u-turn
  "I got a six, can I still take the side street at the 40 sign": move.forty
  "I'm missing one friend, can I get on the freeway anyway": move.burbs
  "does the space outside the shop count when I pull out": move.exit
  "can three of us sit on the same space": traffic.full
  "the road ahead is blocked and I have pips left over": traffic.jam
  "nobody can move at all anymore, we're all stuck behind each other": traffic.gridlock
  "do I need the exact number to get into the grocery": stop.offer
  "I landed by the ATM but don't need money, must I go in": stop.decline
  "can I have two green passengers": friend.pick-up
  "how much does the cash machine give me": atm.withdraw
  "I've only got $150, will the $100 store let me in": store.minimum
  "how is the price of the drinks worked out": store.buy
  "rolled too high in the shop and can't afford it": store.short
  "is stopping for fuel optional": gas.fill
  "I'm flat broke and landed on the gas station": gas.waived
  "somebody dropped a billfold on this square, what do I get": wallet.claim
  "what do I do on the question mark square": card.draw
  "when am I allowed to use the purple card I'm holding": card.play
  "rolled a four on the pothole": pothole.bang
  "pothole roll came up six": pothole.axle
  "the birds got one of my passengers, who chooses which": birds.hit
  "what does the guy with the pistol do": handgun.flee
  "all the repair shops are taken, where does my car go": garage.full
  "do my drinks break when the axle snaps": garage.bottles
  "what does the mechanic charge": garage.bill
  "I can't cover the repair, what happens": garage.short
  "the cop car isn't at the trap, can I floor it": trap.active
  "I went by the 30 sign with a five, was that speeding": trap.speeding
  "how much is the ticket for being on my phone": texting.guilty
  "can I grab a friend while the police are after me": chase.no-stops
  "does the cop take a shortcut or go the way I went": chase.follow
  "can a second police car come after me too": chase.join
  "how big a lead do I need to shake the cops": chase.escape
  "what's that red cross on the road for": chase.red-x
  "the cruiser landed right on my square, am I busted": chase.catch
  "I got pulled over outside the bank, can others still use it": pullover.blocks
  "who gets the money from a speeding ticket": fine.speeding
  "I don't have enough to pay the officer": fine.escort
  "how slow do I have to take the dangerous bend": curve.test
  "does the rain cloud slow me if I only drive through": showers.slow
  "what's the smiley face on the highway": sick.groovy
  "a kid threw up in the back, what now": sick.barf
  "I stopped on the bridge with the wind": bridge.slow
