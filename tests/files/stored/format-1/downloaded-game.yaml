format: 1
title: A new game in Humor City
board: city
players:
  - {name: Ann}
  - {name: Bo}
  - {name: Cy}
  - {name: Di}
moves: [6, no-idea, 3, exact, 4, south, no-idea, 5, no-idea, 3, no-idea, 2, exact, 1, exact, 5, south,
  exact, 5, west, exact, 1, exact, 4, east, no-idea, 3, no-idea, 2, no-idea, 4, exact, 5, 3, 5, south,
  no-idea, 5, 2, no-idea, 5, exact, 6, exact, 5, east, no-idea, 3, north, no-idea, 6, west, exact,
  4, east, no-idea, 5, no-idea, 6, no-idea, 4, west, 1, no-idea, 2, exact, 2, pick-up, 1, no-idea,
  2, exact, 5, exact, 1, exact, 1, west, no-idea, 4, no-idea, 2, pick-up, 6, 4, 6, west, 3, 4, no-idea,
  6, 5, 1, no-idea, 3, no-idea, 6, north, north, decline, 1, exact, 5, exact, 5, east, park, 6, leave,
  1, north, 1, no-idea, 4, east, exact, 3, north, pick-up, 4, north, no-idea, 2, park, 3, leave, 6,
  north, 4, north, decline, 1, exact, 2, exact, 1, east, 1, 1, no-idea, 2, exact, 5, 6, 6, south,
  no-idea, 2, 5, east, park, 3, stay, exact, 6, 4, east, exact, 3, no-idea, 4, exact, 3, south, pick-up,
  4, south, 3, south, exact, 1, exact, 2, no-idea, 3, exact, 3, east, no-idea, 3, stay, no-idea, 1,
  east, no-idea, 1, exact, 3, no-idea, 5, west, north, exact, 5, exact, 4, east, exact, 1, no-idea,
  3, stay, no-idea, 4, east, 6, 3, exact, 3, no-idea, 6, east, 2, no-idea, 4, leave, 6, north, east,
  exact, 5, exact, 2, no-idea, 1, no-idea, 4, east, 2, park, 6, 2, north, pick-up, 3, no-idea, 4,
  south, exact, 3, south, no-idea, 1, 4, west, exact, 1, east, exact, 2, 2, 2, exact, 4, no-idea,
  6, east, no-idea, 6, no-idea, 3, east, exact, 4, east, exact, 2, west, 5, south, exact, 4, east,
  decline, 1, no-idea, 2, exact, 4, exact, 3, north, no-idea, 2, north, decline, 3, exact, 3, east,
  decline, 3, south, exact, 1, exact, 1, 3, south, no-idea, 4, 3, park, 1, 1, 5, exact, 1, 3, fender-friender,
  Ann, no-idea, 5, north, exact, 3, east, no-idea, 1, pick-up, 3, south, no-idea, 6, 1, no-idea, 5,
  north, exact, 3, exact, 1, no-idea, 2, park, 1, stay, exact, 4, 1, west, 1, 3, no-idea, 6, west,
  5, 6, west, west, no-idea, 6, leave, 1, south, 5, exact, 1, exact, 5, no-idea, 4, west, north, 5,
  4, south, 1, 1, exact, 5, exact, 6, east, 6, south, no-idea, 4, east, 4, park, 5, north, exact,
  6, west, 5, 3, south, no-idea, 2, 6, north, east, no-idea, 2, west, exact, 3, exact, 5, west, west,
  5, exact, 4, north, exact, 5, exact, 6, east, decline, 1, no-idea, 4, 1, no-idea, 5, 3, 1, decline,
  3, east, 1, 5, exact, 4, north, no-idea, 1, no-idea, 3, west, no-idea, 5, east, no-idea, 4, west,
  no-idea, 6, south, paid-to-stop, 5, west, no-idea, 1, no-idea, 5, no-idea, 6, south, no-idea, 5,
  exact, 5, west, decline, 5, south, exact, 4, shaken-not-stored, no-idea, 1, west, no-idea, 6, north,
  2, no-idea, 6, south, no-idea, 6, north, 3, decline, no-idea, 6, west, east, exact, 5, north, 5,
  east, false-moustache, exact, 6, west, decline, 1, 1, 3, south, 3, 2, no-idea, 2, south, exact,
  6, east, exact, 4, east]
# table: {"format": 1, "seats": [{"name": "Ann", "driver": "person", "colour": "yellow", "joke_skill": 0.5}, {"name": "Bo", "driver": "sensible", "colour": "teal", "joke_skill": 0.5}, {"name": "Cy", "driver": "sensible", "colour": "pink", "joke_skill": 0.5}, {"name": "Di", "driver": "sensible", "colour": "lime", "joke_skill": 0.5}], "options": {"speed": "normal", "coach": false, "countdown": 10, "jokes": "auto", "real_dice": false, "children": false}, "jokes": null}
