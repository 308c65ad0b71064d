# The shelves of the gallery, and why each case is interesting. A case is gallery/SLUG.yaml.
# A slug is part of an address, so it never changes.
Pullovers:
  empty-store: >-
    Yes: Ann's bad luck shuts the store to everybody else until she drives off.
  occupied-store: >-
    No: both cars move one square ahead, so Bo's being inside moves Ann along the road.
  garage-ahead: >-
    One ahead would put Ann herself in front of the garage, so both cars go one back and she loses
    the square she rolled.
  store-and-garage: >-
    The printed rules stop at one square either way. Our ruling keeps looking, and finds room two
    ahead.
  shifted-onto-atm: >-
    The shift looks only for garages and occupied businesses, so it closes an empty ATM that the
    catch itself had left open.
  no-clear-place: >-
    With a garage on every other square no shift can work, so by our ruling both cars stay where the
    catch was made.
  blocked-pump: >-
    A blocked entrance can be good news: Bo is spared the $50 stop and gets a free roll.
  own-atm: >-
    The ATM is closed to everybody but Ann, or she would be escorted past the machine that she is
    parked at.
  far-side: >-
    The printed rules don't say. This case has the near-side ruling, so the store stays open; change
    the ruling and it shuts.
  end-of-the-road: >-
    The end of the road counts as a blocked place, so both cars back up by one.
  caught-at-a-t: >-
    With no way straight on, the cruiser parks round the corner to the right.
  empty-garage: >-
    Not by this case's ruling: Ann stays put and the garage stays open. By our usual one, both cars
    move a square ahead.
  one-square-only: >-
    This case's ruling stops where the printed rules do, so the cruiser stands at a garage door. Our
    usual one keeps looking, and gives Ann two free squares.
  checkpoint-ahead: >-
    Not by this case's ruling, so Ann ends up past the trap. By our usual one she is left on it, and
    must drive off it under the limit.
  paid-and-gone: >-
    Not by this case's ruling, so the store is open on Bo's turn. By our usual one it stays shut
    until Ann's next turn.
Chases:
  human-shield: >-
    No: cruisers obey the traffic rules, so even a 6 stops short of the pair.
  cruiser-in-the-way: >-
    The first draws level, which is no catch, and fills the square. The second rolls a 6 and is
    stuck behind it.
  u-turn-past-cruiser: >-
    A cruiser follows the driver's trail, so it passes Ann going the other way and has to turn where
    she did.
  cop-finds-wallet: >-
    Bo is only driving the cruiser, but it lands on the lost wallet and the cash goes to Bo's own
    car.
  one-red-x: >-
    By our ruling it does: the two that were yet to roll go home as well. The red X switch has the
    other reading.
  fourth-cruiser: >-
    Three is the limit, so the most wanted driver in town is the only one who can speed for free.
  escape-to-the-pump: >-
    A pursued car stops for nothing, but the escape is checked first, so freedom costs Ann $50 and
    her turn.
  empty-trap: >-
    It doesn't, so Ann's chase lets Bo through at 60 mph with no roll.
Fines and bills:
  every-atm-taken: >-
    Nowhere: Ann and the cruiser wait at the roadside, and Bo can keep them there by staying inside.
  two-debtors: >-
    Read strictly, both would wait for ever. By our ruling the first to play goes in, and here the
    same $500 then pays both fines.
  every-bay-full: >-
    It waits at the roadside, and Ann misses turns until Bo has paid his bill and left.
  stuck-on-the-driveway: >-
    Only here: the garage's own ATM is two pips from the street, so a 1 gets Ann halfway.
  too-dear: >-
    It covers only a 1 or a 2, so four times in six a driver with the bare minimum leaves empty-
    handed.
Traffic:
  shut-in: >-
    The square in front is the first pip out, and it is full, so Ann's whole roll is lost.
  speeding-into-a-jam: >-
    It is, so the police give chase, and their free roll is the one way to roll again after a jam.
  saved-by-the-jam: >-
    Ann never drives off the checkpoint and never lands on it, so there is no roll for speeding or
    for texting.
  too-fast-to-turn: >-
    The 40 mph mark holds Ann to the straight way at the first. At the T there is no straight way,
    so she may turn.
The highway:
  saved-by-a-wipe-out: >-
    No: the crash costs Ann a tow back to town and her bottles, but it saves her the fine.
  caught-after-a-skid: >-
    A skid ends the turn but not the chase, so the cruiser finds Ann waiting at the roadside.
  sick-at-the-city: >-
    The printed rules don't say. By our ruling it waits on the first highway square until it is
    cured.
  sick-and-cured: >-
    The drive back lands on Feeling Groovy, which cures Ann, turns her round and gives her a free
    roll.
