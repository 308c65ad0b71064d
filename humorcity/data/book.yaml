# The chapters in order. Each is written in book/NAME.ipynb.
folder: book
index: {title: Contents, page: book/index.ipynb}
then: {title: A whole race, page: joyride/race.ipynb}
parts:
  - title: Humor City
    pages:
      - {name: driving, title: Driving, summary: "What you are trying to do, and how one roll is both distance and speed."}
      - {name: jokes, title: Jokes and turns, summary: "How a punch line keeps your turn going, and who says whether it was funny."}
      - {name: errands, title: Errands, summary: "Friends to fetch, cash to draw and shopping to do."}
      - {name: traffic, title: Traffic, summary: "When other cars are in your way, and what a jam costs."}
      - {name: hazards, title: Hazards in town, summary: "Potholes, birds and the man with the handgun."}
      - {name: police, title: The police, summary: "Speed traps, the chase, and where to park when you are caught."}
      - {name: fines-and-repairs, title: Fines and repairs, summary: "What you owe, and how to raise it when you are short."}
      - {name: cards, title: Knock-Knock cards, summary: "Luck for you, and trouble for the others."}
      - {name: highway, title: The highway, summary: "Two dice, one bad curve, and the cottage at the end."}
  - title: Another game
    pages:
      - {name: joyride, title: Joyride, summary: "A race on hexes: dice, gears, crashes and items."}
      - {name: downtown, title: "Joyride: Downtown", summary: "The Taxi, the trashcans and the Spike Strip."}
# Where the reference sends a reader, by a rule's id or else its first word. The tests check it.
told-in:
  driving: [move, table.start, table.goal]
  jokes: [joke, turn, table]
  errands: [stop, friend, atm, wallet, store, gas]
  traffic: [traffic]
  hazards: [pothole, birds, handgun, garage]
  police: [trap, texting, chase, pullover, table.starter-exempt]
  fines-and-repairs: [fine, garage.bill, garage.short]
  cards: [card, house]
  highway: [curve, bridge, showers, engine, sick, garage.tow, table.finish]
  joyride: [race]
  downtown: [taxi, trash, spikes]
