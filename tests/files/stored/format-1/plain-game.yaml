format: 1
title: A new game in Humor City
board: city
players:
  - {name: Ann}
  - {name: Bo}
  - {name: Cy}
  - {name: Di}
moves: [5, no-idea, 3, exact, 1, no-idea, 3, no-idea, 3, no-idea, 2, north, decline, 6, north, exact,
  4, east, 4, no-idea, 1, exact, 6, 3, 3, west, exact, 1, north, no-idea, 5, 1, exact, 6, no-idea,
  6, exact, 5, south, no-idea, 4, north, no-idea, 2, exact, 3, north, exact, 6, no-idea, 1, no-idea,
  2, exact, 3, east, no-idea, 6, east, exact, 2, no-idea, 4, west, exact, 4, west, exact, 6, south,
  exact, 4, south, exact, 3, east, decline, 3, south, pick-up, 4, south, exact, 5, east, exact, 5,
  west, west, no-idea, 6, south, exact, 1, west, exact, 4, exact, 4, west, west, 4, 2, decline, 4,
  decline, 1, exact, 2, no-idea, 2, east, 6, no-idea, 3, west, 2, 3, west, 5, 1, no-idea, 4, decline,
  6, east, exact, 5, north, no-idea, 3, west, 6, 1, exact, 6, north, decline, 5, west, exact, 2, west,
  exact, 1, pick-up, 4, south, 1, 5, park, 1, 3, no-idea, 1, 1, west, exact, 5, north, 1, 4, east,
  6, '24,14', 3, 1, north, 5, 2, 6, west, no-idea, 3, exact, 5, north, no-idea, 2, south, exact, 6,
  exact, 6, west, exact, 3, west, 6, 1, east, exact, 4, east, 4, 1, north, exact, 1, pick-up, 5, decline,
  6, exact, 5, south, no-idea, 3, west, no-idea, 1, 3, east, east, no-idea, 1, 2, exact, 4, south,
  sponsored-nap, no-idea, 5, east, exact, 1, decline, 6, no-idea, 1, west, pick-up, 5, no-idea, 4,
  north, exact, 6, pick-up, 5, west, 2, 2, north, exact, 4, east, exact, 1, decline, 5, exact, 5,
  exact, 3, 1, no-idea, sponsored-nap, 2, no-idea, 6, east, exact, 1, 4, exact, 6, west, 1, 1, south,
  exact, 6, decline, 4, south, meter-beater, exact, 5, east, exact, 1, south, no-idea, 1, 4, exact,
  3, north, exact, 5, east, 6, west, south, 5, east, decline, 1, exact, 1, exact, 5, north, 5, 4,
  north, pick-up, 1, no-idea, 2, no-idea, 6, south, no-idea, 4, exact, 2, east, exact, 1, decline,
  1, exact, 1, no-idea, 1, exact, 1, east, exact, 6, no-idea, 5, west, south, 6, 6, exact, 6, no-idea,
  6, west, exact, 2, exact, 4, west, exact, 1, exact, 1, north, no-idea, 1, exact, 1, park, 4, leave,
  4, south, no-idea, 6, duck-crossing, no-idea, 3, west, no-idea, 5, pick-up, 2, exact, 4, west, no-idea,
  1, pick-up, 5, 5, 6, exact, 5, east, east, exact, 1, park, 2, leave, 2, north, no-idea, 5, exact,
  1, north, exact, 5, 4]
