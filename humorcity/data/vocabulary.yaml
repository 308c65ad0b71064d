# What search knows of English.

# Words that are passed over.
filler: >
  a about am an and any are as at be been but by can could did do does doing else for from get gets
  got had happen happens has have he her him his how i if im in into is it its ive just may me mean
  means must my of on or our please s she should so than that the their them then there theres
  these they this to us was we were what whats when where while why will with would you your

# Words that count for less.
vague: >
  after allowed already also always before both go keep like make many more much need now
  only other out really still take thing up use want way which who

# Phrases that mean something other than their words do. Each is a pattern, under what it means,
# and both are in lower case.
phrases:
  police chase: (run|runs|running|ran|fleeing) from the (police|cops?)|(police|cops?) (are |is )?(after|behind) (me|us)
  pullover: pulled (me |us |him |her )?over
  atm: cash (machine|point)s?
  sick barf: (throws?|throwing|threw) up
  pass: (go|goes|going|went|get|got) (by|past)
  free roll: (extra|bonus|free) (turn|go|throw)

# Words that mean the same to a player. The rulebook's own word comes first.
synonyms:
  - [police, cop, cruiser, officer, policeman, trooper, sheriff, patrol]
  - [ATM, bank, cashpoint]
  - [cash, money, dollar, funds, bucks]
  - [store, shop, supermarket, market]
  - [beverage, booze, beer, wine, drink, liquor, alcohol]
  - [grocery, food]
  - [gas, petrol, fuel, gasoline, refuel]
  - [square, space, tile, spot, cell]
  - [junction, intersection, crossroads]
  - [highway, freeway, motorway]
  - [road, street]
  - [town, city]
  - [car, vehicle]
  - [die, dice]
  - [friend, passenger, buddy, pal, mate]
  - [pin, peg, token]
  - [fine, ticket]
  - [chase, pursue, pursuit]
  - [garage, mechanic, workshop]
  - [repair, fix, mend]
  - [sick, sickness, carsick, ill, nausea, nauseous]
  - [joke, riddle, gag, pun]
  - [start, begin]
  - [pay, afford]
  - [cottage, cabin]
  - [roadside, shoulder, kerb, curb, verge]
  - [trap, camera]
  - [bird, pigeon, seagull, crow]
  - [colour, color]
  - [neighbourhood, neighborhood, district, zone, area]
  - [player, person, people, opponent, rival]
  - [someone, somebody, anyone, anybody]
  - [nearest, closest]
  - [round, around]
  - [less, fewer]
  - [answer, guess, reply]
  - [choose, chose, chosen, decide]
  - [fast, quick, quickly, faster]
  - [wrong, incorrect]
  - [two, "2", twice]
  - [three, "3"]
  # Forms that no ending explains.
  - [break, broke, broken]
  - [catch, caught]
  - [buy, bought]
  - [pay, paid]
  - [lose, lost]
  - [win, won]
  - [speed, sped]
  - [drive, drove, driven]
  - [throw, threw]
  - [tell, told]
  - [say, said]
  - [blow, blew, blown]
  - [draw, drew, drawn]
  - [take, took, taken]
  - [run, ran]
  - [withdraw, withdrew, withdrawal]
