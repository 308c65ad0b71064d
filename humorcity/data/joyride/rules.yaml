# Joyride's rules in our own words. Each clause is marked:
#   printed   in the Downtown rulebook, `under` the heading given. Semicolons part several
#   reviews   reported of the base game by published reviews
#   ruling    our reading of Downtown, where it is silent or unclear
#   stand-in  our invention, in place of the base game's rulebook
# `basis` is that of the rule as a whole, and is printed unless given.
# `if`, `title-if` and `unless` follow the rulings, as in ../rules.yaml.
chapters:
  - title: The race
    rules:
      - id: race.start
        title: Starting the race
        basis: reviews
        clauses:
          - reviews: Two to four cars race on hexes. A car covers two of them, a front and a back.
          - reviews: Draw a starting order, and line the cars up in gear 2. In that order, each throws two dice and drives the total straight ahead. The dice stay on its mirror.
          - stand-in: No item or ability can be used on this opening run. Any damage is settled as soon as the run ends.
        words: [set up, grid, who goes first, number of players, beginning]
      - id: race.order
        title: Highest gear goes first
        basis: reviews
        clauses:
          - reviews: In each round every car takes one turn, from the highest gear to the lowest.
          - stand-in: The order is fixed as the round begins. Cars in the same gear keep the order that they had. Reverse counts as lower than gear 1.
        words: [initiative, whose turn, tie, round, order of play]
      - id: race.turn
        title: The five steps
        basis: reviews
        clauses:
          - reviews: A turn has five steps. They are Start, Lock, Shift, Roll and End.
          - reviews: You can drive twice, once in Lock and once in Roll. Nothing happens in Start by itself.
        words: [turn, phases, sequence, how to play]
      - id: race.lock
        title: Locking dice
        basis: reviews
        clauses:
          - reviews: Pick up to four of the dice on your mirror, or none. They keep the faces that they show, and you drive their total.
          - reviews: You may steer before you drive.
          - stand-in: Each damaged lock slot lets you lock one die fewer.
        words: [keep dice, mirror, first move, hold]
      - id: race.shift
        title: Changing gear
        basis: reviews
        clauses:
          - reviews: You have as many dice as your gear. In Shift you may stay, go up one or go down one. You may also go down two, for 1 damage.
          - stand-in: The gears are reverse, then 1 to 5. Reverse has one die.
          - stand-in: A die that you gain is unlocked. You lose unlocked dice before locked ones, and the lowest first. What you have already driven stands.
        words: [speed up, slow down, brake, accelerate, gear stick, top gear]
      - id: race.roll
        title: Rolling and driving
        basis: reviews
        clauses:
          - reviews: Throw all the dice that you didn't lock. Each shows 1, 2 or 3, and you must drive the whole total.
          - stand-in: The three faces are equally likely. If you steer, do it before you throw. With no unlocked dice, you have no Roll move.
        words: [throw, second move, stop short, odds]
      - id: race.end
        title: The End step
        basis: reviews
        clauses:
          - reviews: All your dice go back on your mirror as they lie, and new damage goes on the dashboard.
          - stand-in: End settles every car, the driver's first and then the rest in the round's order.
          - stand-in: For each, place damage, take any forced downshift, and drop to the top gear that still works. Then discard spare dice, lowest first, and spare items of the owner's choice. A Spike Strip comes last.
        words: [end of turn, clean up, discard]
      - id: race.steer
        title: Steering the car
        basis: reviews
        clauses:
          - reviews: At the start of a move you may swing your nose one hex left or right. After that you drive straight.
          - reviews: You may steer once a turn, in Lock or in Roll. In gear 2 you may steer in both.
            if:
              high-gear-steer=before-moving: You may steer once a turn, and only if your car hasn't yet moved in that turn. In gear 2 you may steer in both Lock and Roll.
          - stand-in: The back of the car stays put, and steering costs no movement. You can't steer into a wall or a car, nor in a move that has no dice.
          - stand-in: You get the second steer if your gear after Shift is reverse, 1 or 2.
        switches: [high-gear-steer]
        words: [turn left, turn right, corner, twice, direction]
      - id: race.drive
        title: One hex at a time
        basis: stand-in
        clauses:
          - stand-in: Drive straight, one hex for each point of movement. Whatever is off the road is wall, and cars never overlap.
          - stand-in: Each time a car newly covers a hex, by driving, steering or being pushed, it meets any gate there and then any token. A pushed car goes first.
          - stand-in: A hex holds one token at most. It is empty if it is road with no car and no token.
        words: [movement, distance, empty space, spaces]
      - id: race.reverse
        title: Driving in reverse
        basis: stand-in
        clauses:
          - stand-in: Any move that you make in reverse goes backwards, with the back of the car leading. Steering still swings the nose.
        words: [back up, backwards, stuck]
      - id: race.checkpoint
        title: Touching checkpoints
        basis: reviews
        clauses:
          - reviews: Touch the checkpoints in number order. Any part of the car will do, from any side.
          - stand-in: Only the one that you need next counts. You touch it by newly covering one of its hexes, even by steering or being pushed.
        words: [gate, miss, skip, cross, wrong way]
      - id: race.lap
        title: Laps and winning
        basis: reviews
        clauses:
          - reviews: After the last checkpoint, touch the finish line to complete a lap. The first car to complete all the track's laps wins.
          - stand-in: A win ends the race at once, even in the middle of another car's move.
        words: [winner, goal, end of the game, victory]
  - title: Crashes and damage
    rules:
      - id: race.crash
        title: Hitting a wall
        basis: stand-in
        clauses:
          - stand-in: If your next hex is a wall, you stay where you are and lose the rest of this move. You take 1 damage, and owe a downshift.
          - stand-in: The later steps of your turn still happen.
        words: [crash, building, edge of the board]
      - id: race.rear-end
        title: Hitting from behind
        basis: stand-in
        clauses:
          - reviews: What a collision does depends on its direction.
          - stand-in: Hit a car that faces the way you are travelling, and it slides one hex ahead of you. Nobody is damaged. You owe a downshift, and keep driving.
        words: [rear-end, shunt, ram, push, collision]
      - id: race.head-on
        title: Hitting head-on
        basis: stand-in
        clauses:
          - stand-in: Hit a car that faces straight at you, and it slides back one hex as you move in. You lose the rest of this move. Both cars take 1 damage, and owe a downshift.
        words: [collision, nose to nose, ram, push]
      - id: race.side-on
        title: Hitting from the side
        basis: reviews
        clauses:
          - reviews: A hit from the side pushes the other car, and turns it.
          - stand-in: The half that you hit swings one hex away from you, round the other half. Nobody is damaged. You keep driving, and may hit it again.
        words: [spin, T-bone, collision, ram, push]
      - id: race.pinned
        title: No room to push
        basis: stand-in
        clauses:
          - stand-in: If the car that you hit would be pushed into a wall or another car, nobody moves. It takes 1 damage, and you crash as if into a wall.
        words: [pinned, chain, pile-up, sandwich, collision]
      - id: race.downshift
        title: Forced downshifts
        basis: stand-in
        clauses:
          - printed: A collision or an explosion can force a car down a gear, and that waits for End.
            under: Spike Strip
          - stand-in: However many you owe, you lose one gear in an End. In gear 1 or reverse you lose none.
        words: [lose a gear, stack, owe]
      - id: race.damage
        title: Taking damage
        basis: reviews
        clauses:
          - reviews: At End, each damage goes on a free slot of your dashboard and blocks it. Item slots are among them.
          - stand-in: You pick from nine. Each of 4 lock slots lets you lock one die fewer. Each of 2 item slots lets you hold one item fewer. Each of 3 gear slots takes away your top gear.
          - stand-in: Damage beyond nine is ignored. There is no repair, and no car is knocked out.
        words: [wreck, broken, repair, eliminated, health]
  - title: Items and abilities
    rules:
      - id: race.items
        title: Gaining items
        basis: reviews
        clauses:
          - reviews: Marked checkpoints give you an item. You can hold two, or fewer if slots are blocked.
          - stand-in: Draw at random from a supply of 4 Mines, 4 Rockets and 4 Oil Slicks. Held items are shown to all. With no free slot, or nothing left to draw, you get nothing.
          - stand-in: An item goes back to the supply once it is neither held nor on the road.
        words: [pickup, power-up, weapon, hand limit]
      - id: race.face-down
        title: Face-down items
        basis: stand-in
        clauses:
          - stand-in: A face-down item is in nobody's way. A car that newly covers it takes it, if that car has a free slot. Otherwise it stays.
        words: [pick up, collect, hidden, question mark]
      - id: race.play-item
        title: Playing an item
        basis: stand-in
        clauses:
          - stand-in: Play items on your own turn, between steps, from after Start until just before End.
          - stand-in: To drop one, put it on the hex straight behind your car. That hex must be empty.
            if:
              strip-placed=beside: To drop one, put it on the hex straight behind your car, or a Spike Strip on any hex next to your car. That hex must be empty.
        words: [use, drop, when, timing]
      - id: race.mine
        title: The Mine
        basis: stand-in
        clauses:
          - stand-in: You drop a Mine. When any car newly covers it, it explodes there and is gone.
        words: [bomb, trap]
      - id: race.rocket
        title: The Rocket
        basis: stand-in
        clauses:
          - stand-in: A Rocket flies straight from your nose, for up to 8 hexes. It explodes on the first car or trashcan, or else on the last hex of road that it reaches.
          - stand-in: With a wall right ahead, it explodes on your own nose.
        words: [missile, shoot, fire, range]
      - id: race.oil
        title: The Oil Slick
        basis: stand-in
        clauses:
          - stand-in: You drop an Oil Slick. A car that newly covers it wipes it up, and can't steer in the next move that it begins.
          - stand-in: A step with no dice to drive isn't a move, so the oil stays on.
        words: [skid, slip, slide]
      - id: race.explosion
        title: Caught in an explosion
        basis: stand-in
        clauses:
          - stand-in: An explosion covers one hex and the six around it. Each car that touches them takes 1 damage and owes a downshift, even the car that caused it.
          - stand-in: It damages trashcans too. It pushes nothing, ends no move and leaves other tokens alone.
        words: [blast, radius, chain reaction]
      - id: race.hard-turn
        title: Hard Turn
        basis: stand-in
        clauses:
          - stand-in: When you steer, spend this ability to steer a second time straight away, in either direction.
        words: [ability, double steer, hairpin]
      - id: race.double-shift
        title: Double Shift
        basis: stand-in
        clauses:
          - stand-in: In Shift, spend this ability to go up or down two gears without damage.
        words: [ability, two gears]
      - id: race.second-chance
        title: Second Chance
        basis: stand-in
        clauses:
          - stand-in: After you throw and before you drive, spend this ability to rethrow any of those dice.
        words: [ability, reroll]
      - id: race.recharge
        title: Recharging abilities
        basis: reviews
        clauses:
          - reviews: A car has the three standard abilities, or three of its own. When you complete a lap, recharge one spent ability for each car that completed that lap before you.
          - stand-in: Abilities start ready, are spent by use, and work only on your turn. You pick which to recharge. A permanent ability is never spent.
        words: [refresh, get back, catch up, ability tokens]
  - title: The Taxi
    rules:
      - id: taxi.meter
        title: The fare meter
        clauses:
          - printed: A Taxi that uses its own abilities has 7 Fare Coins. They start in a pile, so the meter shows $0.
            under: "Additional Setup: Fare Coins & Rate Card"
          - printed: Coins that you gain go from the pile to the meter, and coins that you spend go back. Gig Economy earns them and the Rate Card spends them. Both are permanent.
            under: "Additional Setup: Fare Coins & Rate Card"
          - ruling: You may buy as often as you can pay, even with coins earned earlier in the turn.
          - ruling: A Taxi with the standard abilities has no coins and no Rate Card.
        words: [cab, money, set up, limit per turn]
      - id: taxi.checkpoint
        title: A fare for each checkpoint
        clauses:
          - printed: Gig Economy pays you $1 for each checkpoint that you cross.
            under: Taxi abilities
          - ruling: Only the checkpoint that you need next pays. It pays even if you are pushed across on another car's turn.
        words: [earn, coin, farm]
      - id: taxi.lap
        title: A fare for each lap
        title-if:
          lap-fare=never: No fare for a lap
        clauses:
          - printed: Gig Economy also pays you $1 for each lap that you complete.
            under: Taxi abilities
            if:
              lap-fare=never: Gig Economy pays nothing for completing a lap.
          - ruling: The finish line pays just that $1. It isn't a checkpoint as well.
            if:
              lap-fare=never: The finish line isn't a checkpoint, so it pays nothing at all.
              lap-fare=twice: The finish line is a checkpoint as well, so it pays $2 in all.
        switches: [lap-fare]
        words: [earn, coin]
      - id: taxi.cap
        title: Seven coins at most
        clauses:
          - printed: Your meter never holds more than $7.
            under: "Additional Setup: Fare Coins & Rate Card"
          - ruling: A coin that you gain with a full meter is lost. You can't spend in response, so spend beforehand.
        words: [maximum, cap, limit, full meter]
      - id: taxi.here-please
        title: Here Please
        clauses:
          - printed: Instead of your Roll move, steer and move 1 space. You gain $1.
            under: Taxi abilities
          - ruling: Declare it after Shift, before any throw, even with every die locked. It is spent by use, and recharges like any other ability.
          - ruling: The steer is optional.
            if:
              here-please-steer=compulsory: You must steer, if you can.
          - ruling: It is allowed in any gear, even if you steered in Lock.
            if:
              here-please-extra-steer=false: The usual limit on steering holds, so above gear 2 you can't if you steered in Lock.
          - ruling: The space is compulsory, and goes backwards in reverse.
          - ruling: It is a normal move, with collisions, tokens and gates. You are paid afterwards, even if you were blocked.
          - ruling: Dice that you didn't throw keep their faces. A die that you have just gained shows 1.
        switches: [here-please-steer, here-please-extra-steer]
        words: [ability, skip roll, pull over]
      - id: taxi.locked-die
        title: Changing a locked die
        clauses:
          - printed: Pay $2 to change one locked die.
            under: Rate Card
          - ruling: Turn it to any other face, on your own turn, after locking and before that move is driven. The new face goes back on your mirror.
          - ruling: That works on dice that a Spike Strip set to 1 on an earlier turn.
            unless: spiked-dice=one-die
        words: [Rate Card, spend, fix dice]
      - id: taxi.buy-item
        title: Buying an item
        clauses:
          - printed: Pay $3 to gain an item.
            under: Rate Card
          - ruling: It is drawn at random, at any time when you could play an item. You can't buy with no free slot, or with nothing left to draw.
        words: [Rate Card, spend, purchase]
      - id: taxi.rolled-die
        title: Changing a rolled die
        clauses:
          - printed: Pay $4 to change one rolled die.
            under: Rate Card
          - ruling: Turn it to any other face, after the throw and before you drive. It isn't a rethrow. The new face goes back on your mirror.
        words: [Rate Card, spend, reroll]
  - title: Trashcans
    rules:
      - id: trash.setup
        title: Setting out the trashcans
        clauses:
          - printed: Shuffle the 6 trashcans and put them on the board. Each hides Cardboard Boxes or a Rubbish Bag.
            under: "Joyride: Downtown Includes; Trashcans"
          - ruling: Three hide boxes, and three hide bags. The track shows where they go.
        words: [bin, garbage, how many, set up]
      - id: trash.flip
        title: Hitting a trashcan
        clauses:
          - printed: When you would move into a trashcan's space, lose 1 movement and flip it instead. Deal with what it hid, then drive on with any movement left.
            under: Trashcans
          - ruling: That point buys only the flip, and entering the space then costs its usual 1. It comes off this move alone, and your dice keep their faces.
          - ruling: Reversing into one counts. So does steering into one, which takes 1 off the move that follows.
          - ruling: It isn't a collision, so there is no damage and no downshift.
        words: [bin, knock over, drive through]
      - id: trash.push
        title: Pushing a car into rubbish
        clauses:
          - printed: If on your turn you would push another car into a trashcan or a Rubbish Bag, it is you who loses 1 movement and deals with the token.
            under: Trashcans; Rubbish Bags
          - ruling: Spinning a car into one counts. If that uses up your movement, the collision never happens.
            if:
              bag-last-point=enters: Spinning a car into one counts. If a trashcan uses up your movement, the collision never happens. A Bag never takes your last point.
        words: [ram, shove, collision, bin]
      - id: trash.boxes
        title: Cardboard Boxes
        clauses:
          - printed: The token leaves the game, and a face-down item takes its place.
            under: Cardboard Boxes
          - ruling: The item is drawn at random, unseen. Whoever first covers it with a free slot takes it. If nothing is left to draw, nothing is placed.
        words: [reward, loot, carton]
      - id: trash.bag
        title: Finding a Rubbish Bag
        clauses:
          - printed: Move the Bag to an empty space next to it.
            under: Rubbish Bags
          - ruling: The player whose turn it is picks the space, and must if there is one. Straight ahead is allowed.
          - ruling: A space with a car, an item or any other token isn't empty. Judge that before the car moves up.
        words: [garbage, sack, who chooses, adjacent]
      - id: trash.hit-bag
        title: Hitting a Rubbish Bag
        clauses:
          - printed: When you would move into a face-up Bag's space, lose 1 movement and move the Bag to an empty space next to it.
            under: Rubbish Bags
          - ruling: If that was your last point, you don't enter the space.
            if:
              bag-last-point=enters: A Bag never takes your last point. It moves, and you enter its space.
        switches: [bag-last-point]
        words: [garbage, sack, drive through]
      - id: trash.no-room
        title: A Bag with no room
        clauses:
          - printed: A Bag that must move, and has no empty space next to it, leaves the game.
            under: Rubbish Bags
          - ruling: You still lose the point of movement.
            if:
              bag-last-point=enters: You still lose the point of movement, unless it is your last.
        words: [surrounded, nowhere to go, removed]
      - id: trash.twice
        title: A Bag moved twice
        clauses:
          - printed: If you hit a Bag that has already moved this turn, it leaves the game. Moving when it was revealed counts.
            under: Rubbish Bags
          - ruling: You still lose the point of movement. A turn is one player's five steps, so it covers both Lock and Roll.
            if:
              bag-last-point=enters: You still lose the point of movement, unless it is your last. A turn is one player's five steps, so it covers both Lock and Roll.
        words: [again, same turn, removed]
      - id: trash.damage
        title: Blowing up a trashcan
        clauses:
          - printed: A trashcan that is damaged, by an explosion or anything else, is flipped and dealt with. That costs no movement.
            under: Damaging Trashcans
          - ruling: A face-up Bag isn't affected.
          - ruling: If a blast catches several, the player whose turn it is picks their order. It doesn't touch what they leave behind.
        words: [explosion, rocket, mine, bin]
  - title: The Spike Strip
    rules:
      - id: spikes.drop
        title: Laying a Spike Strip
        basis: ruling
        clauses:
          - printed: The Spike Strip is an item, and there are 4 of them.
            under: "Joyride: Downtown Includes"
          - ruling: You drop it on the empty hex behind your car.
            if:
              strip-placed=beside: You drop it on any empty hex next to your car.
          - ruling: It stays there all race.
            if:
              strip-stays=false: Once it has been triggered, it goes back to the supply.
          - ruling: You aren't safe from your own.
            if:
              strip-owner-immune=true: You are safe from your own.
        switches: [strip-placed]
        words: [place, stinger, permanent, owner]
      - id: spikes.enter
        title: Driving on to spikes
        clauses:
          - printed: A strip triggers when any part of a car enters its space, on anybody's turn.
            under: Spike Strip
            if:
              strip-owner-immune=true: A strip triggers when any part of a car enters its space, on anybody's turn, unless that car laid it.
          - ruling: Steering on to it triggers it. Resting on it, pivoting on it and leaving it don't. Leaving it fully and coming back does.
            if:
              strip-stays=false: Steering on to it triggers it too. Once triggered, it goes back to the supply.
          - ruling: It costs no movement and does no damage. Two strips in a turn are no worse than one.
        switches: [strip-stays, strip-owner-immune]
        words: [puncture, tyres, run over, stack]
      - id: spikes.pushed
        title: Pushed on to spikes
        clauses:
          - printed: A car that is pushed on to a strip triggers it, whether by a collision or by anything else.
            under: Spike Strip
            if:
              strip-owner-immune=true: A car that is pushed on to another car's strip triggers it, whether by a collision or by anything else.
          - ruling: Being spun on to one counts.
        words: [ram, shove, not my turn]
      - id: spikes.follow
        title: The other half follows
        clauses:
          - printed: When one half of your car follows the other into a strip's space, that doesn't trigger it again.
            under: Spike Strip
        words: [retrigger, back, front, twice, parked on]
      - id: spikes.dice
        title: Dice set to 1
        clauses:
          - printed: A car that triggers a strip has its dice set to 1 when the turn ends.
            under: Spike Strip
          - ruling: Every die then shows 1, locked or not. The car keeps its gear and all its dice.
            if:
              spiked-dice=one-die: That means one die. The car keeps only its highest, and drops to gear 1 if it was in a higher one.
          - ruling: That is the turn in progress, whoever's it is, and it is the last thing in End.
        switches: [spiked-dice]
        words: [faces, slow, effect]
      - id: spikes.shift
        title: Spikes skip your Shift
        clauses:
          - printed: If you trigger a strip on your own turn, you skip Shift.
            under: Spike Strip
          - ruling: That rules out dropping two gears, and Double Shift too.
          - ruling: If Shift is already over, nothing is undone and nothing carries to your next turn.
        words: [change gear, can't brake]
      - id: spikes.downshift
        title: Spiked cars still downshift
        clauses:
          - printed: Skipping Shift doesn't stop a collision or an explosion from forcing you down a gear in End.
            under: Spike Strip
        words: [lose a gear, crash]
switches:
  high-gear-steer:
    question: In gear 3 or higher, when may you use your one steer?
    readings:
      either-move: At the start of either move.
      before-moving: Only if your car hasn't yet moved this turn.
  lap-fare:
    question: What does the finish line pay the Taxi?
    readings:
      once: $1, for the lap.
      twice: $2, as both a checkpoint and a lap.
      never: Nothing. Only checkpoints pay.
  here-please-steer:
    question: Must you steer when you use Here Please?
    readings:
      optional: No. You may go straight on.
      compulsory: Yes, if you can.
  here-please-extra-steer:
    question: Can Here Please steer in a high gear, after you have steered in Lock?
    readings:
      true: Yes. It brings its own steer.
      false: No. The usual limit holds.
  bag-last-point:
    question: If you hit a Rubbish Bag with your last point of movement, do you enter its space?
    readings:
      stops: No. You stop short, as at a trashcan.
      enters: Yes. The Bag moves, and you move in.
  strip-placed:
    question: Where may you lay a Spike Strip?
    readings:
      behind: On the hex behind your car.
      beside: On any empty hex next to your car.
  strip-stays:
    question: Does a Spike Strip stay after it has been triggered?
    readings:
      true: Yes, for the whole race.
      false: No. It goes back to the supply.
  strip-owner-immune:
    question: Are you safe from a Spike Strip that you laid?
    readings:
      false: No. It spikes any car.
      true: Yes. It spikes only the others.
  spiked-dice:
    question: What does it mean to have your dice set to 1?
    readings:
      faces: Every die shows 1, and your gear is unchanged.
      one-die: You keep only your highest die, and drop to gear 1.
