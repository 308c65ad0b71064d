format: 1
title: A game of Humor City
board: city
players:
  - {name: Ann}
  - {name: Cy}
  - {name: Bo}
moves: [1, {joke: joke-bc73a03fc95f}, no-idea, 3, exact, 2, exact, 6, 3, 4, west, west, no-idea, 5,
  2, no-idea, 4, {joke: joke-bc73a03fc95f}, no-idea, 6, exact, 1, no-idea, 6, 3, exact, 3, north,
  exact, 2, exact, 3, north, pick-up, 2, exact, 2, north, exact, 2, exact, 6, east, no-idea, 4, north,
  {joke: joke-bc73a03fc95f}, no-idea, 4, north, no-idea, 2, 5, no-idea, 6, north, {joke: joke-bc73a03fc95f},
  no-idea, 4, north, no-idea, 2, 2, south, no-idea, 3, {joke: joke-bc73a03fc95f}, no-idea, 4, west,
  exact, 2, 5, north, 3, pick-up, 2, 4, 5, no-idea, 3, west, {joke: joke-bc73a03fc95f}, no-idea, 4,
  east, exact, 1, no-idea, 3, no-idea, 3, south, 2, {joke: joke-bc73a03fc95f}, no-idea, 4, east, exact,
  2, west, pick-up, 1, exact, 6, south, no-idea, 3, exact, 6, exact, 6, west, west, no-idea, 4, {
    joke: joke-bc73a03fc95f}, no-idea, 3, east, no-idea, 6, west, west, 6, 4, exact, 5, north, exact,
  6, east, exact, 3, east, pick-up, 4, north, pick-up, 6, exact, 5, east, exact, 1, west, no-idea,
  5]
# table: {"format": 1, "seats": [{"name": "Ann", "colour": "yellow", "driver": "person", "joke_skill": 0.5}, {"name": "Cy", "colour": "pink", "driver": "sensible", "joke_skill": 0.5}, {"name": "Bo", "colour": "teal", "driver": "sensible", "joke_skill": 0.5}], "options": {"speed": "normal", "countdown": 10, "jokes": "auto", "real_dice": false, "coach": false}, "jokes": {"name": "jokes", "jokes": [{"id": "joke-bc73a03fc95f", "question": "Why is the cat so calm?", "punch_line": "It has nine lives.", "also": [], "pile": null}], "note": null}}
