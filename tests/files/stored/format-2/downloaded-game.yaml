format: 2
title: A new game in Humor Town
board: town
house-rules:
  starting-cash: [100, 500, 900, 1300, 1700, 2100]
  friends-needed: 3
players:
  - {name: Ann}
  - {name: Bo}
  - {name: Cy}
moves: [1, {joke: purple-009}, exact, 3, {joke: purple-102}, exact, 3, north, park, 2, stay, {joke: purple-109},
  exact, 6, 3, {joke: purple-001}, no-idea, 2, no-idea, 4, leave, 1, north, 2, {joke: purple-004},
  exact, 4, east, park, 6, 3, {joke: purple-056}, no-idea, 5, no-idea, 5, east, park, 6, leave, 4,
  north, 3, {joke: purple-midas}, exact, 3, west, pick-up, 2, south, {joke: blue-006}, exact, 6, {joke: orange-101},
  exact, 4, east, pick-up, 5, park, 2, leave, 5, north, 6, south, park, 6, 4, west, 6, 4, north, no-idea,
  2, 2, north, {joke: purple-133}, no-idea, 3, west, pick-up, 5, north, 3, west, pick-up, 4, {joke: blue-107},
  no-idea, 5, east, west, no-idea, 3, {joke: purple-105}, no-idea, 1, west, pick-up, 1, {joke: green-097},
  exact, 5, north, 3, 2, {joke: green-098}, no-idea, 2, 2, south, sofa-safari, exact, 6, 4, east,
  3, 3, {joke: purple-131}, exact, 6, south, park, 4, 4, {joke: green-001}, exact, 6, east, 6, 6,
  south, 4, east, 1, 5, meter-beater, {joke: orange-006}, exact, 3, {joke: orange-091}, exact, 4,
  north, pick-up, 3, park, 3, 3]
# evidence: {"format": 2, "times": ["?", "-", "12", "3", "-", "12", "3", "3", "3", "3", "3", "-", "12", "3", "3", "-", "12", "b1", "b1", "3", "3", "3", "3", "3", "-", "12", "3", "3", "3", "3", "70.4", "-", "12", "b1", "b1", "3", "3", "3", "3", "3", "3", "3", "3", "-", "12", "3", "3", "3", "3", "3", "-", "12", "3", "-", "12", "3", "3", "3", "3", "3", "3", "3", "3", "3", "3", "3", "3", "3", "b1", "b1", "3", "b1", "b1", "b1", "3", "3", "3", "-", "12", "3", "3", "3", "3", "3", "3", "3", "3", "3", "-", "12", "b1", "b1", "b1", "b1", "3", "-", "12", "3", "3", "3", "3", "-", "12", "3", "3", "3", "3", "-", "12", "3", "b1", "b1", "b1", "b1", "b1", "3", "3", "3", "3", "-", "?", "3", "3", "3", "3", "3", "-", "12", "3", "3", "b1", "3", "3", "3", "3", "3", "3", "3", "-", "12", "3", "-", "12", "3", "3", "3", "3", "3", "3", "b1"], "flags": [{"move": 30, "words": "unclear"}, {"move": 76, "then": ["north", {"joke": "purple-114"}, "no-idea", 4], "words": "disputed: may Bo turn here?", "by": "Ann"}, {"move": 150, "words": "Zo\u00eb\u2019s \u201cfavourite\u201d bit"}], "lookups": [{"move": 30, "rule": "move.forty"}], "undone": {"moves": 4, "seconds": 30.0}, "breaks": 1}
# table: {"format": 2, "seats": [{"name": "Ann", "driver": "person", "colour": "yellow", "joke_skill": 0.5}, {"name": "Bo", "driver": "person", "colour": "pink", "joke_skill": 0.5}, {"name": "Cy", "driver": "sensible", "colour": "teal", "joke_skill": 0.5}], "options": {"speed": "normal", "coach": false, "countdown": 10, "jokes": "auto", "real_dice": false, "children": false}, "jokes": null}
