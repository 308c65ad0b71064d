# The rules in our own words. Each clause is marked printed, ruling or stand-in.
# A printed clause names the heading that it stands `under` in the print. Semicolons part several.
# `basis` is that of the rule as a whole, and is printed unless given.
# A blank in braces is filled with the house's number, or with a dice table's faces: {table[result]}.
# `words` are what else players call it, for search.
# `aid` is its line on the player aid, and `rows` are its results in a dice table. Each quotes a few
# words `from` the clauses that it sums up, and counts as our ruling if one of those is.
# A row whose badge depends on the square lists how it `ends`: each badge, with when it applies.
#
# A clause, an aid line or a row is reworded by the first condition under its `if` that holds, and a
# title by its `title-if`. The new words count as the edition's, unless they have a mark of their own.
# A clause may have nothing but an `if`. It is left out if its `unless` holds, or if it gives the faces
# of a result that has none. A rule goes out of play with its first clause.
# A condition joins these with `and` and `or`. Each is something that an edition has changed:
#   switch=reading, or house-rule=number; just the name, for any but the usual value
#   no-table/result, where no roll brings it
#   own-board, own-garages, no-slums, own-deck
chapters:
  - title: Table and turn
    rules:
      - id: table.shotgun
        title: Turns and your Shotgun
        clauses:
          - printed: Turns go clockwise. The player on your right, who plays just before you, is your Shotgun, and you are their Sidekick.
            under: "Shotgun Players & Sidekicks; Game start: Rolling and Turns (General)"
          - printed: Your Shotgun reads your jokes, picks which friends you lose, and plays the police against you.
            under: Shotgun Players & Sidekicks
            if:
              jokes-per-turn=0: Your Shotgun picks which friends you lose, and plays the police against you.
          - stand-in: Two to six can play.
        words: [whose turn, who goes next, order of play, seat, neighbour, number of players, how many people]
        aid:
          says: "Play clockwise. Your Shotgun, on your right, reads your jokes and plays the police."
          from: [go clockwise, reads your jokes]
          if:
            jokes-per-turn=0: Play clockwise. Your Shotgun, on your right, plays the police.
      - id: table.start
        title: Starting the game
        clauses:
          - printed: Pick the starting order at random. The first car stands on START, and the rest queue behind it on the road into town, one to a square.
            under: "Game start: Determining Who Goes First"
          - printed: Everyone gets {starting_cash}. Each police cruiser waits in the bay beside its speed trap.
            under: "Game start: Determining Who Goes First"
        words: [set up, setup, who goes first, starting cash, beginning, line up]
      - id: table.starter-exempt
        title: The first player's free pass
        clauses:
          - printed: The player who starts the game is safe from the first speed trap they meet.
            under: "Game start: Determining Who Goes First"
          - ruling: That covers both speeding and texting. The pass is used up once they drive off that trap's square.
          - ruling: It holds only in a game played from the start, not in a position you set up.
        words: [exempt, immune, starter, starting player, goes first]
      - id: table.goal
        title: "{Pins} pins to leave town"
        clauses:
          - printed: Collect {pins} pins. You need {load_in_full}.
            under: Your Mission
            if:
              own-board:
                printed: Collect {pins} pins. You need {load_anywhere}.
          - printed: With {all_pins} your car is fully loaded. Only then may you take the highway out of town.
            under: "Game start: Leaving Humor City For Cottage Country; 40 mph Rule"
        words: [goal, aim, object of the game, mission, what to collect, need to win, pegs]
        aid:
          says: "Collect {load}. Then take the highway: first to the cottages wins."
          from: [You need, take the highway, {table.finish: first car}]
      - id: table.finish
        title: Winning the game
        clauses:
          - printed: The first car to reach the cottages wins.
            under: Your Mission
          - ruling: The others take a cottage each as they arrive.
          - ruling: You don't need an exact roll to get there.
          - printed: Once you have arrived you take no more turns, but you are still your Sidekick's Shotgun.
            under: Your Mission
          - ruling: The game is over when everyone has arrived.
        words: [winner, finish line, end of the game, second place, overshoot, victory]
      - id: table.cheat
        title: Caught cheating
        clauses:
          - printed: A cheat loses all their cash and pins, and goes back to START.
            under: "Game start: Lying, Cheating or Stealing"
          - ruling: Their chase, debts and cards are wiped too. If START is taken, they queue behind it. It is for the players to call a cheat.
        words: [cheater, dishonest, steal, peek, punishment]
      - id: table.helping
        title: No hints
        clauses:
          - printed: If you hint at the answer to a joke, pay every other player {helping_price:$}. The driver gets a new joke.
            under: "Game start: Lying, Cheating or Stealing"
            unless: jokes-per-turn=0
          - printed: If you can't pay, move to an open ATM of your choice in the Slums, and start withdrawing on your next turn.
            under: "Game start: Lying, Cheating or Stealing"
            if:
              no-slums: If you can't pay, move to any open ATM of your choice, and start withdrawing on your next turn.
          - ruling: Raise the money there as you would for a fine. It is for the players to call a hint.
        words: [helping, clue, blurt out, whisper, give away the answer, spoil, tell the punch line]
      - id: turn.plain
        title: Landing on an empty square
        basis: ruling
        clauses:
          - ruling: If the square you land on does nothing to you, you get a joke. Answer it well and you roll again. Miss it and your turn is over.
            if:
              plain-square=end and jokes-per-turn=0: If the square you land on does nothing to you, your turn is over. Only on the highway or the road in can a free roll that you won on the way save it.
              jokes-per-turn=0: If the square you land on does nothing to you, {then_a_joke}.
              plain-square=end: If the square you land on in town does nothing to you, your turn is over. On the highway and the road in, an empty square gets you a joke. Answer it well and you roll again.
          - if:
              chase-jokes=false: You get no joke while you are being chased.
          - ruling: There is no limit to the jokes you can answer in one turn.
            if:
              jokes-per-turn=0: Nobody is ever read a joke.
              jokes-per-turn: You get at most {jokes_per_turn:#joke} in one turn, whichever rule calls for one. When another is due, your turn is over.
        switches: [plain-square, jokes-per-turn]
        words: [plain, blank, ordinary, normal, nothing happens, how many jokes in a row, keep going]
        aid:
          says: "On an empty square, answer a joke to roll again."
          from: [you get a joke]
          if:
            jokes-per-turn=0: On an empty square, your turn is over. There are no jokes.
            plain-square=end and jokes-per-turn: An empty square ends your turn in town, and is a joke on the highway or the road in. At most {jokes_per_turn:#joke} a turn.
            plain-square=end: An empty square in town ends your turn. On the highway or the road in, answer a joke to roll again.
            jokes-per-turn: On an empty square, answer a joke to roll again. At most {jokes_per_turn:#joke} a turn.
      - id: turn.order
        title: What happens in what order
        basis: ruling
        clauses:
          - ruling: Roll, then drive square by square. Turns, traffic, Dead Man's Curve and showers are settled as you meet them.
          - ruling: Once you stop, the police roll for each trap you sped past, in the order you passed them. If you are being chased, see whether you got away. Last, play the square you landed on, pothole first.
          - ruling: A free roll (rolling again with no joke) that you won on the way takes the place of a joke. It can't save a turn that the square ends, and two free rolls count as one.
            if:
              jokes-per-turn=0: A free roll that you won on the way can't save a turn that the square ends, unless that square's rule says so. Two free rolls count as one.
          - ruling: When your turn is over, any cruisers chasing you roll.
        words: [sequence, which comes first, priority, stack free rolls, extra roll, bonus roll, same time]
        aid:
          says: "Roll, drive, settle traps you sped past, check for escape, then play the square. Cruisers roll last."
          from: [drive square by square, the police roll, any cruisers]
      - id: turn.towed
        title: Moved without driving
        basis: ruling
        clauses:
          - ruling: When your car is towed, escorted to an ATM or shifted in a pullover, you aren't driving. You don't pass or land on anything, so no trap, hazard or friend on the way counts.
        words: [carried, teleport, dragged, tow truck past a trap]

  - title: Jokes
    rules:
      - id: joke.ask
        title: Reading a joke
        clauses:
          - printed: Your Shotgun reads you a joke in the colour of the neighbourhood you are in. You have 10 seconds to give the punch line.
            under: Joke Cards
            unless: jokes-per-turn=0
          - stand-in: A square with no colour, such as the road into town, takes that of the nearest neighbourhood. The highway has its own jokes.
        words: [time limit, timer, how long to answer, which joke card, who reads, how many seconds]
        aid:
          says: "You have 10 seconds. The joke's colour is that of your neighbourhood, or the nearest. The highway has its own."
          from: [reads you a joke, nearest neighbourhood]
      - id: joke.miss
        title: Missing a joke
        clauses:
          - printed: If you have no idea, say so. Your Shotgun reads out the punch line, and your turn is over.
            under: Joke Answer Categories
            unless: jokes-per-turn=0
          - ruling: A wrong answer or a late one ends your turn in the same way.
        words: [don't know, stumped, too slow, out of time, fail, incorrect]
      - id: joke.hit
        title: A good answer
        clauses:
          - printed: You go again if you give the exact punch line, say the same thing in other words, or give a different answer that makes everyone laugh.
            under: Joke Answer Categories
            unless: jokes-per-turn=0
        words: [correct, right answer, close enough, word for word, funny, own punch line]
        aid:
          says: "Go again for the exact line, the same meaning, or an answer that makes everyone laugh."
          from: [You go again]
      - id: joke.challenge
        title: Challenging an answer
        clauses:
          - printed: If an answer wasn't the exact punch line, anyone may challenge it within 10 seconds.
            under: Category 3 & 4 Challenges
            unless: jokes-per-turn=0
          - printed: Everyone but the driver votes. The answer stands on a tie or a majority.
            under: Category 3 & 4 Challenges
          - ruling: Voting starts on the driver's left.
        words: [dispute, disagree, argue, object, not funny, split vote]
        aid:
          says: "A challenge goes to a vote without the driver, who wins a tie."
          from: [stands on a tie]

  - title: Driving
    rules:
      - id: move.dice
        title: One die or two
        clauses:
          - printed: Roll one die in town and on the road into town. Roll two on the highway out.
            under: Determining Speed
          - ruling: The square you start from decides how many.
          - ruling: You must drive the whole roll, and can't choose to stop early.
            if:
              stop-short=true: You may stop early at an ATM, a store or a friend that you can use. Otherwise you must drive the whole roll.
        switches: [stop-short]
        words: [how many dice, move fewer squares, full roll, stop short, brake, movement]
        aid:
          says: "One die in town, two on the highway out. Each pip is one square and 10 mph."
          from: [Roll one die, {move.speed: Each pip}]
      - id: move.speed
        title: Your roll is your speed
        clauses:
          - printed: Each pip on the dice is one square and 10 mph. Roll a 4 and you drive four squares at 40 mph.
            under: Determining Speed
          - ruling: A slow-down comes off the roll first, so it lowers both distance and speed. Being stopped by a jam doesn't lower your speed.
        words: [how fast am I going, how far, miles per hour]
      - id: move.slowed
        title: Slow-downs on your roll
        basis: ruling
        clauses:
          - ruling: Potholes, the windy bridge and showers can slow you down. Add your slow-downs together and take them off your next roll to drive. That uses them up.
          - ruling: If that leaves 0 or less, you stay where you are and your turn is over. You don't play the square again.
        words: [minus, subtract, penalty, negative, zero, stack, decelerate]
      - id: move.lane
        title: Lanes and one-way streets
        clauses:
          - printed: Keep to the right lane. Never drive the wrong way down a one-way street.
            under: Lane Position & Direction
          - ruling: Never reverse.
          - ruling: Choose your route after you roll, one junction at a time.
        words: [backwards, back up, side of the road, direction, arrows, which way]
      - id: move.u-turn
        title: Making a U-turn
        clauses:
          - printed: You may make a U-turn only on a square marked for it, or when a rule tells you to.
            under: Lane Position & Direction
          - ruling: It uses up none of your roll. At the dead end of a two-way street you simply turn round.
        words: [turn around, go back, cul-de-sac, uturn, change direction]
      - id: move.forty
        title: The {turning_limit} mph rule
        clauses:
          - printed: At a junction marked {turning_limit}, you can't turn left if you are doing more than {turning_limit} mph (a roll of {too_fast_to_turn} or more).
            under: 40 mph Rule
          - ruling: The limit holds for right turns as well, as the printed example in the Burbs shows. So you must go straight on.
            if:
              forty-rule=left-only: You may turn right at any speed.
          - printed: You may turn at any speed at a T, where there is no way straight on.
            under: 40 mph Rule
          - ruling: You may also turn at any speed if your move starts on that junction or at its roadside. The picture that explained this is lost.
        switches: [forty-rule]
        words: [forty, 50, 60, too fast to turn, turn left, turn right, corner]
        aid:
          says: "Above {turning_limit} mph, turn neither way at a junction marked {turning_limit}, unless it is a T or your move starts on it."
          from: [can't turn left, right turns as well, at a T, your move starts]
          if:
            forty-rule=left-only: Above {turning_limit} mph, no left turn at a junction marked {turning_limit}, unless it is a T or your move starts on it.
      - id: move.burbs
        title: No highway until loaded
        clauses:
          - printed: Without {full_load} you can't drive onto the highway. Where it leaves the Burbs you must turn off, and may do so at any speed.
            under: 40 mph Rule
            if:
              own-board:
                printed: Without {full_load} you can't drive onto the highway. Where that forces you to turn off, you may do so at any speed.
          - printed: If you reach that junction heading north, nothing forces you to turn, so turning east needs {turning_limit} mph or less as usual.
            under: 40 mph Rule
            unless: own-board
            if:
              forty-rule=left-only: If you reach that junction heading north, turning east is a right turn, so you may do it at any speed.
        words: [leave town early, missing a pin, forced turn, on-ramp, not fully loaded]
      - id: move.exit
        title: Pulling back onto the road
        clauses:
          - printed: When you leave a business, the square in front of it counts as 1 of your roll. You may set off in any legal direction.
            under: Parking & Exiting a Business
          - printed: When you leave the roadside of the highway, the square beside you counts as 1.
            under: Dead Man's Curve; Serious Engine Trouble
          - ruling: The same goes for any other roadside, and you carry on the way you were facing.
        words: [exit, drive out, leaving a store, leaving an ATM, pull out, first square]
        aid:
          says: "Leaving a business or the roadside, the first square of road counts as 1."
          from: [leave a business, leave the roadside, any other roadside]

  - title: Traffic
    rules:
      - id: traffic.full
        title: Two cars to a square
        clauses:
          - printed: A square covers both lanes and holds two vehicles at most. You can't enter one that already holds two. This is passing rule 1.
            under: Passing Rules & Traffic Jams
          - ruling: You can't drive through it either.
          - printed: A car in a business is off the road, so it doesn't count.
            under: Parking & Exiting a Business
          - ruling: Nor does a vehicle at the roadside or in a bay.
          - ruling: Police cruisers count just as cars do.
            if:
              cruisers-obey-traffic=false: Police cruisers don't count. They take up no room.
        words: [share a square, same square, three cars, occupied square, maximum, side by side]
        aid:
          says: "Two vehicles to a square at most, and two pairs may never be on neighbouring squares."
          from: [two vehicles at most, {traffic.pairs: passing rule 3}]
          if:
            cruisers-obey-traffic=false: Two cars to a square at most, and two pairs may never be on neighbouring squares. Cruisers don't count.
      - id: traffic.no-pass
        title: No room to pass
        clauses:
          - printed: You can't pull alongside a vehicle going your way if the square beyond it holds two vehicles. This is passing rule 2.
            under: Passing Rules & Traffic Jams
          - ruling: The same goes if any other square next to it holds two. Don't count your own car.
        words: [overtake, get past, car in front, same direction]
      - id: traffic.pairs
        title: No two pairs together
        clauses:
          - printed: You can't join an oncoming or crossing vehicle on its square if a square next to it holds two vehicles. This is passing rule 3.
            under: Passing Rules & Traffic Jams
          - printed: One kind of jam lets you begin your next move with a U-turn.
            under: Passing Rules & Traffic Jams
            unless: jam-u-turn=any-jam
          - ruling: The picture of that jam is lost. We take it to be when this rule stops you on a two-way street.
            if:
              jam-u-turn=any-jam: Any jam that stops you on a two-way street lets you begin your next move with a U-turn.
        switches: [jam-u-turn]
        words: [adjacent, adjoining, four cars, opposite direction, turn around in a jam]
      - id: traffic.jam
        title: Stuck in a jam
        clauses:
          - printed: If a passing rule forbids your next step, you stop where you are and your turn is over. The rest of your roll is lost.
            under: Passing Rules & Traffic Jams
          - ruling: You don't play the square you stop on, but speed traps you have already passed still count.
          - ruling: If your roll runs out just before the hold-up, that is an ordinary landing. If traffic keeps you from pulling out of a business, you stay inside.
        words: [traffic jam, road blocked, can't move, congestion, leftover roll]
        aid:
          says: "If traffic stops you, your turn is over."
          from: [your turn is over]
      - id: traffic.gridlock
        title: Calling a gridlock
        basis: ruling
        clauses:
          - ruling: Once in a while, vehicles block each other so that no roll can ever clear the jam. The players may then call gridlock.
          - ruling: The cruisers in it go home, which ends their chases. Each driver in it on a two-way street may begin their next move with a U-turn.
            if:
              cruisers-obey-traffic=false: Each driver in it on a two-way street may begin their next move with a U-turn.
        words: [deadlock, stalemate, nobody can move, stuck for ever, permanent jam]

  - title: Businesses, friends and cash
    rules:
      - id: stop.offer
        title: Where you may stop
        basis: ruling
        clauses:
          - ruling: You may stop at an ATM, a store or a waiting friend only if your roll ends exactly on the square in front.
            if:
              stop-short=true: You may stop at an ATM, a store or a waiting friend whenever you reach the square in front, if you can use it and aren't being chased. You give up the rest of your roll.
          - ruling: You can turn in from either lane. An ATM, store or gas pump holds one car at a time.
        switches: [stop-short]
        words: [exact roll, visit, enter, park, overshoot, across the road, other side of the street]
        aid:
          says: "Land exactly in front of an ATM, store or friend to stop there."
          from: [ends exactly]
          if:
            stop-short=true: You may stop at an ATM, store or friend on your way, and give up the rest of your roll.
      - id: stop.decline
        title: Choosing not to stop
        clauses:
          - printed: You needn't stop at an ATM, a store or a friend. If you pass it up, roll again with no joke.
            under: No Joke Card Required
          - printed: That holds just after a BANG from a pothole too, and you still take {bang_slow_down} off your next roll.
            under: No Joke Card Required; Pothole Hazard
            unless: no-pothole/bang
            if:
              bang-decline=as-bang and bang=end: Just after a BANG from a pothole, it is different. Take {bang_slow_down} off your next roll, and your turn is over.
              bang-decline=as-bang: Just after a BANG from a pothole, it is different. Take {bang_slow_down} off your next roll, and {then_a_joke}.
        switches: [bang-decline]
        words: [decline, skip, refuse, don't want, optional, have to go in, have to go into the ATM or store]
        aid:
          says: "Pick up a friend, or choose not to stop: free roll."
          from: [pass it up, {friend.pick-up: Stop for a friend}]
          if:
            bang-decline=as-bang: "Pick up a friend, or choose not to stop: free roll, except just after a BANG."
      - id: stop.unusable
        title: A stop you can't use
        basis: ruling
        clauses:
          - ruling: Land at a stop you can't use and you roll again with no joke, as if you had passed it up.
            if:
              unusable-stop=joke: A stop that you can't use counts as an empty square.
          - ruling: That is so if it is occupied, blocked or too dear to enter, if you already have its pin, or if you have just left it with a roll of 1. It is so too at a gas station where you needn't fill up.
          - ruling: The square in front of a garage is just an empty square. So is every stop while you are being chased.
        switches: [unusable-stop]
        words: [someone already in the ATM, store taken, already have, duplicate, closed]
      - id: friend.pick-up
        title: Picking up a friend
        clauses:
          - printed: Stop for a friend and put a pin of that colour in your car. Then roll again with no joke. You can carry one friend of each colour.
            under: Your Mission; No Joke Card Required
          - ruling: Friends never run out. If you lose one, go and fetch that colour again.
        words: [collect, get a friend back, same colour, passenger]
      - id: atm.withdraw
        title: Getting cash from an ATM
        clauses:
          - printed: When you park at an ATM, roll one die and take that many times the amount it shows.
            under: ATM Withdrawals
          - printed: Then choose. Either leave, rolling to drive out with no joke, or stay and answer a joke for a second withdrawal. After the second withdrawal, or a missed joke, your turn is over.
            under: ATM Withdrawals
            if:
              jokes-per-turn=0: Then choose. Either leave, rolling to drive out, or stay, which ends your turn.
          - printed: Each turn you begin inside the ATM opens with a withdrawal and the same choice.
            under: ATM Withdrawals
        words: [withdraw twice, multiplier, how much money, earn, take out]
        aid:
          says: "ATM: roll × its amount. Then drive out, or answer a joke for one more withdrawal and end your turn."
          from: [When you park, Then choose]
          if:
            jokes-per-turn=0: "ATM: roll × its amount. Then drive out, or stay and end your turn."
      - id: store.minimum
        title: Enough cash to go in
        clauses:
          - printed: To enter a store you need at least {store_times} the amount it shows. For a store marked $100, you need {store_example:$} in hand.
            under: Minimum Cash Requirement to Enter Store
        words: [minimum, double the multiplier, too poor, how much to enter, groceries, beverages]
        aid:
          says: "Store: you need {store_times} its amount to enter. Pay roll × its amount; turn over, even if you can't pay."
          from: [To enter a store, {store.buy: the price}, {store.short: keep your money}]
      - id: store.buy
        title: Buying groceries or beverages
        clauses:
          - printed: In a store, roll one die and multiply by the amount it shows. That is the price. Pay it and take the pin, and your turn is over.
            under: Determining Total Purchase Price; Purchase Sequence
          - printed: On your next turn, roll to drive out.
            under: Purchase Sequence
        words: [shopping, cost, multiplier, how much, purchase]
      - id: store.short
        title: Short of cash in store
        clauses:
          - printed: If you can't pay the price you rolled, you keep your money and get no pin. Your turn is over.
            under: Non-Sufficient Funds (NSF)
          - printed: Next turn you must drive out. There is no second try on this visit.
            under: Non-Sufficient Funds (NSF)
        words: [can't afford groceries, can't afford beverages, too expensive, NSF, reroll the price]
      - id: gas.fill
        title: Filling up with gas
        clauses:
          - printed: If you land at a gas station you must pull in and pay {gas_price:$}. Your turn is over.
            under: Buying Gas
          - ruling: If you have some cash but less than {gas_price:$}, pay what you have.
            unless: gas-price=0
        words: [mandatory, forced, tank, cost, price]
        aid:
          says: "Gas: pay {gas_price:$}, turn over. No stop if you have no cash, the pump is taken or you are being chased."
          from: [must pull in, {gas.waived: no cash at all}]
      - id: gas.waived
        title: When you skip the gas
        clauses:
          - printed: You don't stop at a gas station if you have no cash at all, if the pump is occupied or blocked, or if you are being chased.
            under: Buying Gas; Pulling Over in Front of a Business
        words: [broke, no money, avoid, waived, someone at the pump]
      - id: wallet.claim
        title: The lost wallet
        clauses:
          - printed: Land on the lost wallet, roll one die and take that many times the amount it shows. Then {then_a_joke}.
            under: Big Fat Lost Wallet
          - ruling: You take it even while you are being chased.
            if:
              pursued-wallet=false: You can't take it while you are being chased. It is then an empty square.
              chase-jokes=false: You take it even while you are being chased, but then you get no joke.
          - printed: A police cruiser that lands there takes it too.
            under: Big Fat Lost Wallet
          - ruling: The cruiser's player keeps that cash, and rolls no further.
        switches: [pursued-wallet]
        words: [big fat wallet, find money, purse, multiplier]
        aid:
          says: "Lost wallet: take roll × its amount, then a joke."
          from: [Land on the lost wallet]
          if:
            jokes-per-turn=0 and pursued-wallet=false: "Lost wallet: take roll × its amount, unless you are being chased. Turn over."
            jokes-per-turn=0: "Lost wallet: take roll × its amount. Turn over."
            pursued-wallet=false: "Lost wallet: take roll × its amount, then a joke. Not while you are being chased."
      - id: card.draw
        title: Drawing a Knock-Knock card
        clauses:
          - printed: Land on a Knock-Knock square and draw a card. Play a red card at once. Keep a purple card for later.
            under: Knock-Knock Cards
          - ruling: Then answer a joke to roll again, unless the card says otherwise.
            if:
              jokes-per-turn=0: Then your turn is over, unless the card says otherwise or you won a free roll on the way.
        words: [chance card, take a card, deck]
        aid:
          says: "Knock-Knock: play a red card at once, keep a purple one."
          from: [Play a red card]
      - id: card.play
        title: Playing a card
        basis: ruling
        clauses:
          - ruling: Play a purple card on your own turn, before you roll to drive.
          - ruling: If a card costs more than you have, pay what you have. Other players' cards can't touch a car on the highway or at a cottage.
          - ruling: When the deck runs out, shuffle the discards to make a new one.
        words: [use a card, saved card, when to play, reshuffle, target, Knock-Knock]
      - id: card.effects
        title: What the cards do
        basis: stand-in
        clauses:
          - stand-in: The printed rules say only that a card gives you a bonus, gives you a penalty, or harms another player, perhaps by taking their cash. The cards you meet here are our own.
            if:
              own-deck: The printed rules say only that a card gives you a bonus, gives you a penalty, or harms another player, perhaps by taking their cash. This edition has its own deck, and each card says what it does.
        words: [Knock-Knock, kinds of card, list of cards, effects]
      - id: house.square
        title: A custom square
        basis: stand-in
        clauses:
          - stand-in: A board may have squares of its designer's own, each with a name. One does what its effects say, as a red card would. If it costs more than you have, pay what you have.
          - stand-in: Most act when you land on them. Then answer a joke to roll again, unless the square says otherwise.
            if:
              jokes-per-turn=0: Most act when you land on them. Then your turn is over, unless the square says otherwise or you won a free roll on the way.
          - stand-in: One that acts in passing does so each time you drive onto it, at the end of a move too. What it says about your turn counts only if you stop there.
          - stand-in: It is an empty square to a cruiser, and to you while you are being chased or carsick.
        words: [toll booth, homemade, made-up square, house rule]

  - title: Hazards in town
    rules:
      - id: pothole.smooth
        title: Missing a pothole
        clauses:
          - printed: When you land on a pothole, roll one die before you do anything else on that square. On {pothole[smooth]} you miss it.
            under: Pothole Hazard
          - printed: Play whatever else is on the square as usual. If there is nothing else, roll again with no joke.
            under: Pothole Hazard
        rows:
          smooth: {ends: {free-roll: if there is nothing else}}
        words: [smooth move, dodge, avoid, swerve, pothole in front of a store]
      - id: pothole.bang
        title: Hitting a pothole
        clauses:
          - printed: A pothole roll of {pothole[bang]} is a BANG. What it costs you depends on what else is on the square.
            under: Pothole Hazard
          - printed: If you choose to park at an ATM or store there, your turn is over.
            under: Pothole Hazard
          - ruling: You are inside, and do your business at the start of your next turn.
          - printed: If a friend you need is waiting there, your turn is over without them.
            under: Pothole Hazard
          - ruling: You may pick them up at the start of your next turn.
          - printed: Otherwise, take {bang_slow_down} off your next roll.
            under: Pothole Hazard
          - ruling: Then {then_a_joke}. That also goes for a stop you can't use.
            if:
              bang=end: Then your turn is over. That also goes for a stop you can't use.
          - printed: If you could have parked and chose not to, you need no joke.
            under: No Joke Card Required
            if:
              bang-decline=as-bang: It is the same if you could have parked and chose not to.
              bang=end or jokes-per-turn=0:
                printed: If you could have parked and chose not to, roll again with no joke.
          - ruling: If you have to stop for gas there, do so as usual, with nothing off your next roll.
        rows:
          bang:
            from: [off your next roll, That also goes]
            ends: {joke: on the open road, free-roll: if you choose not to park, end: if you stop}
            if:
              bang-decline=as-bang and bang=end or bang-decline=as-bang and jokes-per-turn=0: {ends: {end: ""}}
              bang-decline=as-bang: {ends: {joke: unless you stop, end: if you stop}}
              bang=end or jokes-per-turn=0: {ends: {free-roll: if you choose not to park, end: otherwise}}
        switches: [bang, bang-decline]
        words: [bang, bump]
      - id: pothole.axle
        title: A broken axle
        clauses:
          - printed: A pothole roll of {pothole[axle]} breaks an axle. Move to the nearest garage with a free bay, and your turn is over.
            under: Pothole Hazard; Garage Repairs
          - printed: If you are carrying beverages, roll to see whether the bottles survive.
            under: Pothole Hazard
        words: [breakdown, damage, wheel]
      - id: birds.miss
        title: The birds miss
        clauses:
          - printed: When you land on the birds, roll one die. On {birds[miss]} they miss you. Roll again with no joke.
            under: Birds on a Wire
        words: [birds on a wire, poop]
      - id: birds.splat
        title: Splat on the windshield
        clauses:
          - printed: Land on the birds and roll {birds[splat]}, and they hit your windshield. Your turn is over while you clean it.
            under: Birds on a Wire
        words: [poop, windscreen, wash]
      - id: birds.hit
        title: The birds hit a friend
        clauses:
          - printed: Land on the birds and roll {birds[hit]}, and you lose a friend, if you have one. Your Shotgun picks which.
            under: Birds on a Wire
          - printed: Whether or not you lost one, {then_a_joke}.
            under: Birds on a Wire; Joke Answer Required
        words: [poop]
      - id: handgun.flee
        title: The man with the handgun
        clauses:
          - printed: When you land on the man with the handgun, roll one die and take away {handgun_grace}. That many friends run off, and your Shotgun picks which.
            under: Crazy Guy With Handgun
          - printed: Then roll again with no joke.
            under: Crazy Guy With Handgun
        words: [crazy guy, gun, gunman, pistol, robber, flee, lose friends, scared]

  - title: Garages
    rules:
      - id: garage.nearest
        title: Going to the nearest garage
        clauses:
          - printed: With a broken axle, move to the nearest garage that has a free bay. Your turn is over.
            under: Garage Repairs
          - ruling: Nearest means the fewest squares by road, whichever way you face and ignoring one-way signs.
          - printed: If two are equally near, your Shotgun chooses.
            under: Pothole Hazard
        words: [which garage, same distance, tie]
        aid:
          says: "Broken axle: go to the nearest garage with a free bay. Carrying beverages? Roll for the bottles."
          from: [move to the nearest, {garage.bottles: break an axle}]
      - id: garage.full
        title: Every garage is full
        clauses:
          - printed: If no garage has a free bay, wait at the roadside and miss your turns.
            under: All Service Bays Full
          - printed: When a bay is free at the start of your turn, move in. That is your whole turn.
            under: All Service Bays Full
        words: [occupied, no room, queue, taken, both garages taken]
      - id: garage.bottles
        title: Do the bottles survive?
        clauses:
          - printed: Whenever you break an axle with beverages aboard, roll one die. On {bottles[lost]} the bottles smash and you lose that pin. On {bottles[safe]} they are safe.
            under: Pothole Hazard
            if:
              no-bottles/lost: Whenever you break an axle with beverages aboard, roll one die. Whatever it shows, the bottles are safe.
              no-bottles/safe: Whenever you break an axle with beverages aboard, roll one die. Whatever it shows, the bottles smash and you lose that pin.
        words: [broken beverages, shatter]
      - id: garage.tow
        title: A tow from the highway
        clauses:
          - printed: If you break down on the highway, roll one die to see where you are towed. On {tow[first]} it is Rex's, the first garage. On {tow[second]} it is Greasy Joe's, the second.
            under: Dead Man's Curve; Serious Engine Trouble
            if:
              no-tow/first: If you break down on the highway, roll one die. Whatever it shows, you are towed to {second_garage}.
              no-tow/second: If you break down on the highway, roll one die. Whatever it shows, you are towed to {first_garage}.
              own-garages: If you break down on the highway, roll one die to see where you are towed. On {tow[first]} it is {first_garage}. On {tow[second]} it is {second_garage}.
          - printed: The tow adds {tow_fee:$} to your repair bill.
            under: Dead Man's Curve; Serious Engine Trouble
          - ruling: If that garage is full, wait at the roadside until it has room.
        rows:
          first: {if: {own-garages: {says: "To {first_garage}"}}}
          second: {if: {own-garages: {says: "To {second_garage}"}}}
        words: [tow truck, fee, cost, which garage]
      - id: garage.bill
        title: Paying for repairs
        clauses:
          - printed: On your next turn in the garage, roll one die and multiply by the amount the garage shows. Add its inspection fee, and {tow_fee:$} if you were towed from the highway.
            under: Garage Repairs; Dead Man's Curve
          - printed: Pay that bill, and roll to drive out in the same turn.
            under: Garage Repairs
        words: [cost, how much, price, fix the car, multiplier, get out of the garage]
        aid:
          says: "Next turn, pay the inspection fee + roll × its amount (+ {tow_fee:$} for a highway tow), and drive out."
          from: [inspection fee, Pay that bill]
      - id: garage.short
        title: Short of cash for repairs
        clauses:
          - printed: If you can't pay the repair bill, move straight to an ATM, which frees your bay.
            under: If Player NSF
          - ruling: You use the garage's own ATM.
          - printed: Each turn, make one withdrawal, and answer a joke for a second if you are still short. As soon as you have enough, pay, keep the rest and roll to drive out. The street is two squares away.
            under: If Player NSF; ATM Withdrawals
            if:
              jokes-per-turn=0: Each turn, make one withdrawal. As soon as you have enough, pay, keep the rest and roll to drive out. The street is two squares away.
          - ruling: A roll of 1 leaves you on the driveway, one square from the street, and your turn is over.
        words: [can't afford the garage, NSF, debt, owe, bill costs more than I have]

  - title: Police
    rules:
      - id: trap.active
        title: When a trap is working
        clauses:
          - printed: A speed trap works only while its own cruiser waits in the bay beside it. An empty trap does nothing. A cruiser always goes back to its own bay.
            under: Speed Traps & Texting Checkpoints
          - ruling: The trap's square, called the checkpoint, watches traffic in both directions.
          - printed: If you are on the checkpoint when the cruiser comes home, there is no texting check, even if you are the one who just got away.
            under: Speed Traps & Texting Checkpoints
        words: [active, vacant, unmanned, no cop there, cop away, returns]
      - id: trap.speeding
        title: Speeding past a trap
        clauses:
          - printed: You are speeding if you drive off a working trap's square faster than its limit, whether you started there or are passing through. Your Shotgun then rolls to see if the police give chase.
            under: Speed Traps & Texting Checkpoints; Leaving a Texting Checkpoint
            if:
              most-cruisers=0: You are speeding if you drive off a working trap's square faster than its limit. No cruiser ever gives chase, so nothing comes of it.
          - printed: Landing on the trap's square is never speeding, and nor is driving at exactly the limit.
            under: Speed Traps & Texting Checkpoints
        words: [speed limit, over the limit, too fast, radar, engagement roll, leaving a checkpoint]
        aid:
          says: "Drive off a trap above its limit: engagement roll. Land on it: texting check. An empty trap does nothing."
          from: [You are speeding if, {texting.clear: check for texting}, {trap.active: An empty trap}]
          if:
            most-cruisers=0: "Land on a trap: texting check. Speeding past one costs nothing."
      - id: trap.let-off
        title: Let off for speeding
        clauses:
          - printed: After you speed past a trap, your Shotgun rolls one die. A roll of {engage[let-off]} lets you off. A roll of {engage[lenient]} lets you off if you were doing {lenient_up_to} mph or less. You get to roll again with no joke.
            under: Cop Busy With Other Things; Cop Willing to Let It Go
            unless: most-cruisers=0
            if:
              no-engage/let-off: After you speed past a trap, your Shotgun rolls one die. A roll of {engage[lenient]} lets you off if you were doing {lenient_up_to} mph or less. You get to roll again with no joke.
              no-engage/lenient: After you speed past a trap, your Shotgun rolls one die. A roll of {engage[let-off]} lets you off. You get to roll again with no joke.
          - ruling: First play the square you landed on. If that ends your turn, the free roll is lost.
            if:
              plain-square=end: First play the square you landed on. If that ends your turn, as an empty square in town does, the free roll is lost.
        rows:
          let-off: &let-off {from: [the free roll is lost], ends: {free-roll: "", end: if the square says so}}
          lenient: *let-off
        words: [engagement roll, warning, cop busy, free pass, lenient]
      - id: trap.engage
        title: The police give chase
        clauses:
          - printed: After you speed past a trap, your Shotgun rolls one die. On {engage[pursued]} the chase is on. On {engage[lenient]} it is on if you were doing more than {lenient_up_to} mph.
            under: Engage!; Cop Willing to Let It Go
            unless: most-cruisers=0
            if:
              no-engage/pursued: After you speed past a trap, your Shotgun rolls one die. On {engage[lenient]} the chase is on if you were doing more than {lenient_up_to} mph.
              no-engage/lenient: After you speed past a trap, your Shotgun rolls one die. On {engage[pursued]} the chase is on.
          - printed: You roll again, with no joke, before the cruiser moves. If the chase has just begun and you landed on a pothole, you skip its roll.
            under: Pursued Player Status
          - ruling: You get that head start even if a jam stopped you.
          - printed: If you were already being chased, you roll for the pothole as in any chase.
            under: Pursued Player Status; Playing Potholes When Pursued
            unless: most-cruisers=1
            if:
              second-cop-pothole=passed: You skip the pothole's roll whenever another cruiser joins the chase, too.
          - ruling: You then get your head start on the new cruiser whatever the pothole brings.
            unless: second-cop-pothole=passed or most-cruisers=1
        switches: [second-cop-pothole]
        words: [engage, engagement roll, pursued, chase starts, who rolls first, siren]
      - id: texting.clear
        title: Passing a texting check
        title-if:
          no-texting/clear and no-texting/unseen: The texting check
        clauses:
          - printed: When you land on a working speed trap's square, your Shotgun rolls one die to check for texting.
            under: Landing on Texting Checkpoint
          - printed: On {texting[clear]} you weren't texting. On {texting[unseen]} you weren't seen. Either way, roll again with no joke.
            under: Landing on Texting Checkpoint
            if:
              no-texting/clear: On {texting[unseen]} you weren't seen. Roll again with no joke.
              no-texting/unseen: On {texting[clear]} you weren't texting. Roll again with no joke.
        words: [phone, checkpoint, innocent, land exactly on the trap]
      - id: texting.guilty
        title: Fined for texting
        clauses:
          - printed: If you land on a working speed trap's square and your Shotgun rolls {texting[guilty]}, you were texting. Pay your Shotgun {texting_fine:$}, and your turn is over.
            under: Landing on Texting Checkpoint
          - printed: If you can't pay, you are escorted to an ATM at once.
            under: NSF Fine Payment
        words: [phone, guilty, checkpoint, how much]
      - id: chase.no-stops
        title: No stopping in a chase
        clauses:
          - printed: While you are being chased you stop for nothing. Ignore businesses, friends, Knock-Knock squares, birds, the handgun and texting checks.
            under: Pursued Player Status; Leaving a Texting Checkpoint
            unless: most-cruisers=0
          - ruling: They count as empty squares, so you still answer a joke to roll again.
            if:
              chase-jokes=false and plain-square=end or jokes-per-turn=0 and plain-square=end: They count as empty squares, and you get no jokes in a chase, so your turn is over, unless you have a head start on a new cruiser or are on the highway with a free roll.
              chase-jokes=false or jokes-per-turn=0: They count as empty squares. You get no jokes in a chase, so there {then_a_chased_joke}.
              plain-square=end: They count as empty squares, so in town they end your turn. You still get any joke that is due.
          - if:
              pursued-wallet=false: The lost wallet also counts as empty.
          - ruling: Ignore car sickness and engine trouble too. Dead Man's Curve, the windy bridge and showers still apply.
        switches: [chase-jokes]
        words: [pursued, pick up while chased, hide in a store, ATM]
        aid:
          says: "While chased, you stop for nothing. Get {escape_gap:#square} ahead to escape."
          from: [stop for nothing, {chase.escape: squares ahead}]
          if:
            chase-jokes=false: While chased, you stop for nothing and get no jokes. Get {escape_gap:#square} ahead to escape.
      - id: chase.pothole
        title: Potholes in a chase
        clauses:
          - printed: A pothole can't break your axle while you are being chased. Roll one die. On {chase-pothole[smooth]}, {then_a_chased_joke}. On {chase-pothole[bang]}, take {chase_bang_slow_down} off your next roll.
            under: Playing Potholes When Pursued
            unless: most-cruisers=0
            if:
              no-chase-pothole/smooth: A pothole can't break your axle while you are being chased. Roll one die. Whatever it shows, it is a BANG, so take {chase_bang_slow_down} off your next roll.
              no-chase-pothole/bang: A pothole can't break your axle while you are being chased. Roll one die. Whatever it shows, {then_a_chased_joke}.
          - ruling: That BANG also ends your turn.
            unless: no-chase-pothole/bang
        rows:
          smooth: {if: {chase-jokes=false: {ends: {end: ""}}}}
          bang: {from: [off your next roll, also ends]}
        words: [pursued, bang]
      - id: chase.follow
        title: How a cruiser moves
        basis: ruling
        clauses:
          - ruling: After your turn, the cruiser's player rolls one die, or two if it is on the highway. It follows the exact route you drove, and obeys the passing rules. Leaving its bay, the trap's square counts as 1.
            unless: most-cruisers=0
            if:
              cruisers-obey-traffic=false: After your turn, the cruiser's player rolls one die, or two if it is on the highway. It follows the exact route you drove, straight through any jam. Leaving its bay, the trap's square counts as 1.
          - printed: A cruiser may turn at any speed.
            under: Pursued Player Status
          - ruling: Your lead is the number of squares it must drive along that route to draw level. Meeting it after a U-turn or a loop doesn't count.
          - ruling: It ignores every square but the lost wallet and the red X, and those count only if its roll ends there. Chases of different drivers don't affect each other.
        switches: [cruisers-obey-traffic]
        words: [shortcut, trail, path, gap, count the distance, cop dice, cop in traffic, shorter way, which way the police go]
        aid:
          says: "After your turn, each cruiser rolls and follows your exact route."
          from: [the exact route]
      - id: chase.join
        title: More cruisers join in
        title-if:
          most-cruisers=0 or most-cruisers=1: How many cruisers chase
        clauses:
          - printed: Speed past another working trap during a chase, and its cruiser may join in. The player to the right of the last cop rolls for it, and drives it. At most {most_cruisers:#cruiser} can chase you.
            under: Multiple Cops Involved in Same Chase
            if:
              most-cruisers=0: No cruiser ever chases you.
              most-cruisers=1: Only 1 cruiser can chase you. Speeding past another trap during a chase brings no roll.
          - ruling: Your own seat is skipped, so in a small game one player may drive several.
            unless: most-cruisers=0 or most-cruisers=1
          - printed: After your turn each cruiser rolls once, in the order they joined.
            under: Multiple Cops Involved in Same Chase
            unless: most-cruisers=0 or most-cruisers=1
        words: [second cop, third cop, two cops, multiple cops, backup, how many, maximum]
      - id: chase.escape
        title: Getting away
        clauses:
          - printed: End a move {escape_gap} or more squares ahead of the nearest cruiser and the chase is over. All its cruisers go back to their bays.
            under: Pursued Player Status; Cop Chase Cancel Symbol
            unless: most-cruisers=0
          - ruling: You then play the square you landed on as usual.
          - ruling: Being towed or reaching a cottage also ends a chase.
        switches: [escape-gap]
        words: [escape, outrun, lose the police, shake off, how far ahead, lead, gap]
      - id: chase.red-x
        title: The red X
        clauses:
          - printed: If a cruiser lands on a red X, the chase is over and it goes back to its bay.
            under: Cop Chase Cancel Symbol
            unless: most-cruisers=0
            if:
              red-x=that-cruiser: If a cruiser lands on a red X, it drops out of the chase and goes back to its bay.
          - ruling: Every other cruiser in that chase goes home too.
            if:
              red-x=that-cruiser: Any other cruisers in that chase carry on.
        switches: [red-x]
        words: [cross, cancel symbol, called off]
      - id: chase.catch
        title: Getting caught
        clauses:
          - printed: You are caught when a cruiser passes you, which means reaching your square with at least 1 of its roll to spare. It goes no further. Just drawing level is not a catch.
            under: Police Cruiser Overtakes Vehicle
            unless: most-cruisers=0
            if:
              catch=draw-level: You are caught as soon as a cruiser reaches your square, even with none of its roll to spare. It goes no further.
          - ruling: Any other cruisers in the chase go home.
          - ruling: A cruiser obeys the passing rules, so it can't catch you while you share a square with another car.
            if:
              cruisers-obey-traffic=false: A cruiser takes up no room, so it can catch you even while you share a square with another car.
        switches: [catch]
        words: [arrested, busted, overtakes, cop on the same square, cop lands on me]
        aid:
          says: "A cruiser that passes you catches you. One that lands on a red X ends the chase."
          from: [passes you, {chase.red-x: lands on a red X}]
          if:
            catch=draw-level and red-x=that-cruiser: A cruiser that reaches your square catches you. One that lands on a red X drops out.
            catch=draw-level: A cruiser that reaches your square catches you. One that lands on a red X ends the chase.
            red-x=that-cruiser: A cruiser that passes you catches you. One that lands on a red X drops out.
      - id: pullover.park
        title: Pulling over
        clauses:
          - printed: When you are caught, both cars pull over to the roadside.
            under: Police Cruiser Overtakes Vehicle
            if:
              escort=at-once: When you are caught and can pay the fine, both cars pull over to the roadside. If you can't pay, they do so only if no ATM is open.
          - ruling: You park beside your own square, and the cruiser parks one square ahead.
            if:
              cruiser-parks=behind: You park beside your own square, and the cruiser parks one square behind.
          - ruling: Both stay until your next turn. Then the cruiser goes home and you roll to drive on.
            if:
              cruiser-leaves=when-paid: The cruiser goes home as soon as you have paid the fine. You stay until your next turn, and then roll to drive on.
        switches: [cruiser-parks, cruiser-leaves]
        words: [pullover, pulled over, where to park, after being caught, where the police car goes]
      - id: pullover.blocks
        title: A pullover blocks the door
        clauses:
          - printed: While a pulled-over car or its cruiser stands in front of an empty ATM, store or gas station, nobody can go in.
            under: Pulling Over in Front of a Business
            if:
              blocks=near-side: While a pulled-over car or its cruiser stands in front of an empty ATM, store or gas station on its right-hand side, nobody can go in.
          - ruling: The road itself stays open. It makes no difference which side of it the business is on.
            if:
              blocks=near-side: The road itself stays open, and so does any business across it.
        switches: [blocks]
        words: [entrance, in the way, parked outside, stopped by the police]
      - id: pullover.shift
        title: Moving a pullover along
        clauses:
          - printed: A pullover mustn't shut anyone in. If either car would stand in front of a garage, or a business with a car inside, both move one square ahead. If that is no better, they move one square back instead.
            under: Pulling Over in Front of a Business
            if:
              garage-shift=occupied: A pullover mustn't shut anyone in. If either car would stand in front of a garage or other business with a car inside, both move one square ahead. If that is no better, they move one square back instead.
          - ruling: An empty garage moves you too.
            if:
              garage-shift=occupied: An empty garage doesn't move you, and stays open.
          - if:
              blocks=near-side: Only a garage or business on the cars' right-hand side counts.
          - ruling: If neither works, try 2 ahead, 2 back, 3 ahead, then 3 back. Failing all those, stay put.
            if:
              shift-further=false: If neither works, both cars stay put.
          - ruling: You can't use a roadside where someone is already parked, the finish, or a place past the end of the road. A speed trap's square is as good as any.
            if:
              shift-onto-checkpoint=false: You can't use a roadside where someone is already parked, the finish, or a place past the end of the road. Your car is never moved to a speed trap's square.
          - ruling: At a junction, count straight on if you can, or else right, or else left. Going ahead, use only roads that the caught car may drive.
        switches: [garage-shift, shift-further, shift-onto-checkpoint]
        words: [pulled over, shift, occupied store, block the exit, stopped by the police outside a garage]
      - id: fine.speeding
        title: The speeding fine
        clauses:
          - printed: The cop who catches you rolls one die. The fine is {speeding_fine:$} plus {speeding_fine_per_pip:$} times the roll, and that player keeps it.
            under: Speeding & Texting Fines; Speeding Fine Collection
            unless: most-cruisers=0
          - ruling: If you have it all, pay at once. If not, pay nothing yet, and your next turn begins with an escort to an ATM.
            if:
              escort=at-once: If you have it all, pay at once. If not, pay nothing yet, and you are escorted to an ATM straight away.
        switches: [escort]
        words: [how much, cost, who gets the money]
        aid:
          says: "Speeding fine: {speeding_fine:$} + roll × {speeding_fine_per_pip:$}, to the cop. If you are short, you are escorted to an ATM to raise it."
          from: [The fine is, {fine.escort: move your car}]
      - id: fine.escort
        title: Escorted to an ATM
        clauses:
          - printed: If you can't pay a fine, move your car into the nearest open ATM, with the cruiser behind it. Your turn is over. If two are equally near, your Shotgun chooses.
            under: NSF Fine Payment
          - ruling: Your own pullover doesn't close an ATM to you. If no ATM is open, both cars wait at the roadside.
          - ruling: If none is open and two drivers who both owe fines block the same empty ATM, the one whose turn comes first goes in.
        words: [can't afford the fine, not enough money, broke, NSF, jail]
      - id: fine.raise
        title: Raising money for a fine
        clauses:
          - printed: Starting the turn after your escort, make one withdrawal each turn. If you are still short, answer a joke for a second.
            under: NSF Fine Payment
            if:
              jokes-per-turn=0: Starting the turn after your escort, make one withdrawal each turn.
          - printed: Stop withdrawing as soon as you have enough. Pay the fine, the cruiser goes home, and your turn is over. Next turn you must drive out, with no more withdrawals.
            under: NSF Fine Payment
          - ruling: If other income covers the debt by the start of your turn, pay without withdrawing. If you are still at the roadside, you need no escort.
        words: [owe, pay off, stuck at the ATM, NSF]

  - title: Highway
    rules:
      - id: curve.test
        title: Dead Man's Curve
        clauses:
          - printed: If you drive onto a danger square of Dead Man's Curve at more than {curve_limit} mph, roll one die. On {curve[hold]} you hold the road. Finish your move, then roll again with no joke.
            under: Dead Man's Curve
            if:
              no-curve/hold: If you drive onto a danger square of Dead Man's Curve at more than {curve_limit} mph, roll one die. No roll lets you hold the road.
          - printed: That holds even if your move starts on a danger square or at its roadside.
            under: Dead Man's Curve
            if:
              curve-start=exempt: There is no such roll if your move starts on a danger square or at its roadside.
          - ruling: Roll only once in a move.
        switches: [curve-start]
        rows:
          hold: {from: [{turn.order: can't save a turn}], ends: {free-roll: "", end: if the square says so}}
        words: [deadman, bend, sharp corner, safe speed, 70]
        aid:
          says: "Above {curve_limit} mph, roll as you enter Dead Man's Curve."
          from: [onto a danger square]
          if:
            curve-start=exempt: Above {curve_limit} mph, roll as you enter Dead Man's Curve, unless your move starts on it.
      - id: curve.skid
        title: Skidding on the curve
        clauses:
          - printed: Roll {curve[skid]} at Dead Man's Curve and you skid. Stop at the roadside of that square, and your turn is over.
            under: Dead Man's Curve
        words: [fishtail, spin out, slide, lose control]
      - id: curve.wipe-out
        title: Wiping out
        clauses:
          - printed: Roll {curve[wipe-out]} at Dead Man's Curve and you break an axle. You are towed to a garage in town, and your turn is over.
            under: Dead Man's Curve; Garage Repairs
          - printed: If you are carrying beverages, roll to see whether the bottles survive.
            under: Pothole Hazard
        words: [crash, wipeout, accident, wreck]
      - id: bridge.slow
        title: The windy bridge
        clauses:
          - printed: If you land on the windy bridge, take the number it shows off your next roll. Driving right across costs nothing.
            under: Windy Bridge
        words: [wind, gust, gorge, slow down]
        aid:
          says: "Land on the bridge, or drive through showers: take its number off your next roll."
          from: [land on the windy bridge, {showers.slow: into or through}]
      - id: showers.slow
        title: Driving through showers
        clauses:
          - printed: If you drive into or through showers, take the number they show off your next roll.
            under: Scattered Thundershowers
          - ruling: This happens once in a move, however many wet squares you cross.
        words: [rain, thunder, storm, thunderstorm, weather, slow down]
      - id: engine.false-alarm
        title: The engine is fine
        clauses:
          - printed: When you land on engine trouble, roll one die. On {engine[false-alarm]} it is a false alarm. {Then_a_joke}.
            under: Serious Engine Trouble
        words: [check engine light]
      - id: engine.check
        title: Stopping to check the engine
        clauses:
          - printed: Land on engine trouble and roll {engine[check]}, and you pull over to look. Move to the roadside, and your turn is over. You drive on next turn.
            under: Serious Engine Trouble
        words: [engine light, hood, bonnet]
      - id: engine.blown
        title: A blown engine
        clauses:
          - printed: Land on engine trouble and roll {engine[blown]}, and your engine blows. You are towed to a garage in town, and your turn is over.
            under: Serious Engine Trouble; Garage Repairs
          - ruling: Your bottles are safe, so don't roll for them.
        words: [breakdown, engine dies, explodes]
      - id: sick.false-alarm
        title: Nobody is sick
        clauses:
          - printed: When you land on car sickness, roll one die. On {sickness[false-alarm]} it is a false alarm. {Then_a_joke}.
            under: Car Sickness
        words: [queasy]
      - id: sick.turn-back
        title: Carsick and turning back
        clauses:
          - printed: Land on car sickness and roll {sickness[turn-back]}, and a friend feels ill. Turn round, roll two dice and drive toward town at once. Your turn is then over, and your next begins with a health check.
            under: Car Sickness
          - ruling: Forget any slow-downs, even one from this square.
          - printed: While sick you ignore speed traps and every square but Feeling Groovy.
            under: Car Sickness; Feeling Groovy
          - ruling: Traffic still holds you up, and you go back no further than the first square of the highway.
            if:
              sick-at-city=cured: Traffic still holds you up. If you get back to the first square of the highway, you are cured there and turn round, and your turn is over.
        rows:
          turn-back: {ends: {end: "", free-roll: on Feeling Groovy}}
        switches: [sick-at-city]
        words: [burp, back to the city, wrong way]
        aid:
          says: "Carsick: drive two dice toward town until a health check or Feeling Groovy cures you."
          from: [drive toward town at once, {sick.better: they are cured}, {sick.groovy: you are cured}]
          if:
            sick-at-city=cured and no-health/better: "Carsick: drive two dice toward town until Feeling Groovy or the edge of town cures you."
            sick-at-city=cured: "Carsick: drive two dice toward town until a health check, Feeling Groovy or the edge of town cures you."
            no-health/better: "Carsick: drive two dice toward town. Only Feeling Groovy cures you."
      - id: sick.better
        title: Feeling better
        clauses:
          - printed: For a carsick friend's health check, roll one die. On {health[better]} they are cured. Turn back toward the cottages, and answer a joke to roll again.
            under: Health Check Roll
            if:
              jokes-per-turn=0: For a carsick friend's health check, roll one die. On {health[better]} they are cured. Turn back toward the cottages, and your turn is over.
        words: [recover, get well, stop being sick]
      - id: sick.crying
        title: Still wanting to go home
        clauses:
          - printed: On a health check of {health[crying]}, your carsick friend is still crying to go home. Your turn is over. Next turn, roll two dice and drive toward town.
            under: Health Check Roll
          - ruling: Make the next health check straight after that drive.
        rows:
          crying: {from: [still crying, straight after]}
        words: [still sick]
      - id: sick.barf
        title: Sick at the roadside
        clauses:
          - printed: On a health check of {health[barf]}, pull over to the roadside so your friend can throw up. Your turn is over.
            under: Health Check Roll
          - printed: Next turn, roll two dice and drive toward town, and that is all. The turn after begins with another health check.
            under: Health Check Roll
        words: [barf, barf-o-rama, vomit, puke, hurl]
      - id: sick.groovy
        title: Feeling Groovy
        clauses:
          - printed: Land on Feeling Groovy while carsick and you are cured. Turn back toward the cottages, and roll again.
            under: Feeling Groovy
          - ruling: That roll needs no joke.
          - ruling: For anyone else it is just an empty square.
        words: [cure]

# Where the printed rules can be read in two ways. The first reading is the default.
# `any-number` words a number that isn't listed. The default is our ruling, unless it has a `basis`.
switches:
  plain-square:
    question: What happens when you land on an empty square in town?
    readings:
      joke: You answer a joke to roll again.
      end: Your turn is over.
  jokes-per-turn:
    question: How many jokes can you answer in one turn?
    readings:
      unlimited: As many as you can get right.
      2: Two. When a third is due, your turn is over.
    any-number: "{0}. When another is due, your turn is over."
  stop-short:
    question: May you stop before your roll runs out?
    readings:
      false: No. You drive the whole roll.
      true: Yes, at an ATM, store or friend that you can use. You give up the rest of the roll.
  unusable-stop:
    question: What happens when you land at a stop you can't use?
    readings:
      free-roll: You roll again with no joke.
      joke: It counts as an empty square.
  forty-rule:
    question: Which turns does the {turning_limit} mph rule forbid?
    readings:
      all-turns: Both left and right turns.
      left-only: Only left turns. You may turn right at any speed.
  jam-u-turn:
    question: Which jams let you make a U-turn on your next move?
    readings:
      rule-3: Only one where joining an oncoming or crossing vehicle would put two pairs together.
      any-jam: Any jam on a two-way street.
  bang:
    question: What follows a pothole's BANG on the open road?
    readings:
      joke: You answer a joke to roll again.
      end: Your turn is over.
  chase-jokes:
    question: Do you get jokes while you are being chased?
    readings:
      true: Yes. A good answer lets you roll again.
      false: No. When a joke is due, your turn is over.
  escape-gap:
    basis: printed
    question: How far ahead must you be to get away?
    readings:
      10: Ten squares.
      8: Eight squares.
    any-number: "{0:#square}."
  catch:
    basis: printed
    question: When does a cruiser catch you?
    readings:
      pass: When it passes you.
      draw-level: As soon as it reaches your square.
  cruisers-obey-traffic:
    question: Do the passing rules apply to cruisers?
    readings:
      true: Yes. They take up room, and get stuck in jams.
      false: No. They take up no room, and drive through jams.
  cruiser-parks:
    question: Where does the cruiser park in a pullover?
    readings:
      ahead: One square ahead of you.
      behind: One square behind you.
  blocks:
    question: Which businesses does a pullover get in the way of?
    readings:
      either-side: Those on either side of the road.
      near-side: Only those on the cars' right-hand side.
  escort:
    question: If you can't pay a speeding fine, when are you taken to an ATM?
    readings:
      next-turn: On your next turn. Until then you wait at the roadside.
      at-once: At once, with no pullover.
  red-x:
    question: Who goes home when a cruiser lands on a red X?
    readings:
      whole-chase: Every cruiser in that chase.
      that-cruiser: Only that cruiser.
  pursued-wallet:
    question: May you take the lost wallet while you are being chased?
    readings:
      true: Yes. Anyone who lands there takes it.
      false: No. You drive right over it.
  sick-at-city:
    question: What happens when a carsick car gets all the way back to the edge of town?
    readings:
      wait: It waits there until a health check cures it.
      cured: It is cured and turns round, and the turn is over.
  curve-start:
    question: Do you roll for Dead Man's Curve if your move starts on it?
    readings:
      tested: Yes, if you drive onto a danger square too fast.
      exempt: No. A move from a danger square or its roadside has no curve roll.
  second-cop-pothole:
    question: If another cruiser joins the chase as you land on a pothole, do you roll for the pothole?
    readings:
      rolled: Yes. Only the start of a chase lets you skip it.
      passed: No. Every new cruiser lets you skip it.
  bang-decline:
    question: What follows if you choose not to park after a pothole's BANG?
    readings:
      free-roll: You roll again with no joke, slowed by the BANG.
      as-bang: The same as after a BANG on the open road.
  garage-shift:
    question: Which garages move a pullover along?
    readings:
      always: Every garage, even an empty one.
      occupied: Only one with a car in it. An empty garage stays open.
  shift-further:
    question: If a pullover is in the way one square ahead and one back too, does it move further?
    readings:
      true: Yes, by up to three squares.
      false: No. Both cars stay put.
  shift-onto-checkpoint:
    question: May a pullover be moved along to a speed trap's square?
    readings:
      true: Yes. It is as good as any square.
      false: No. Your car is never moved there.
  cruiser-leaves:
    question: When does the cruiser leave a pullover?
    readings:
      next-turn: At the start of your next turn.
      when-paid: As soon as you have paid the fine. Then only your car is in the way.
