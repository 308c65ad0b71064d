# The lessons in order. Each has its steps in lessons/NAME.yaml and its page in learn/NAME.ipynb.
folder: learn
index: {title: All lessons, page: learn/index.ipynb}
then: {title: The driving test, page: learn/test.ipynb}
parts:
  - title: Enough to sit down
    summary: All that you need to start a game.
    pages:
      - {name: roll-and-drive, minutes: 3, chapter: book/driving.ipynb, title: Roll and drive, summary: "How to win, and how a turn goes."}
      - {name: jokes-and-turns, minutes: 2, chapter: book/jokes.ipynb, title: "Jokes, turns and your Shotgun", summary: "Who reads your jokes, and which answers count."}
      - {name: lanes-and-junctions, minutes: 3, chapter: book/driving.ipynb, title: Lanes and junctions, summary: "One-way streets, turning at speed and U-turns."}
      - {name: friends, minutes: 2, chapter: book/errands.ipynb, title: Friends and free rolls, summary: "Friends to fetch, and how to keep rolling for nothing."}
      - {name: cash, minutes: 2, chapter: book/errands.ipynb, title: Cash, summary: "ATMs, second withdrawals and lost wallets."}
      - {name: shopping-and-gas, minutes: 2, chapter: book/errands.ipynb, title: Shopping and gas, summary: "Your last two pins, and the way out of town."}
  - title: When it comes up
    summary: Take these in any order, even in the middle of a game.
    pages:
      - {name: traffic, minutes: 3, chapter: book/traffic.ipynb, title: Traffic, summary: "When two cars share a square."}
      - {name: birds-and-cards, minutes: 3, chapter: book/cards.ipynb, title: "Birds, the handgun and Knock-Knock cards", summary: "When you land on a surprise."}
      - {name: potholes-and-garages, minutes: 3, chapter: book/hazards.ipynb, title: Potholes and garages, summary: "When you hit a pothole."}
      - {name: repairs, minutes: 3, chapter: book/fines-and-repairs.ipynb, title: A repair bill, summary: "When the garage wants more than you have."}
      - {name: speed-traps, minutes: 5, chapter: book/police.ipynb, title: Speed traps, summary: "When you land on one, pass one or leave one."}
      - {name: chase-and-pullover, minutes: 4, chapter: book/police.ipynb, title: The chase and the pullover, summary: "When the police are after you."}
      - {name: cruisers, minutes: 5, chapter: book/police.ipynb, title: More cruisers, summary: "When a chase meets a second trap, a red X or traffic."}
      - {name: fines, minutes: 3, chapter: book/fines-and-repairs.ipynb, title: A fine you can't pay, summary: "When the police want more than you have."}
      - {name: highway, minutes: 5, chapter: book/highway.ipynb, title: The highway and the finish, summary: "When you have all your pins."}
      - {name: carsick, minutes: 4, chapter: book/highway.ipynb, title: A carsick friend, summary: "When somebody in the back turns green."}
