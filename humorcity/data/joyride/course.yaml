# The lessons in order. Each has its steps in lessons/NAME.yaml and its page in joyride/NAME.ipynb.
folder: joyride
index: {title: All lessons, page: joyride/index.ipynb}
then: {title: A whole race, page: joyride/race.ipynb}
parts:
  - pages:
      - {name: base-game, minutes: 5, chapter: book/joyride.ipynb, title: Just enough Joyride, summary: "Lock, steer, shift and roll, and what happens when you hit something."}
      - {name: taxi, minutes: 5, chapter: book/downtown.ipynb, title: The Taxi, summary: "Earning fares, Here Please, and three ways to spend a coin."}
      - {name: trashcans, minutes: 5, chapter: book/downtown.ipynb, title: Trashcans, summary: "Boxes, Bags, and what each costs you in movement."}
      - {name: spike-strip, minutes: 4, chapter: book/downtown.ipynb, title: The Spike Strip, summary: "Dice set to 1, a skipped Shift, and how to make it somebody else's problem."}
