# What people ask about the game as a whole. The head of ../about.yaml explains the keys.
- title: What age it is for
  cues: age, kid|young|family suitable|friendly|play|game|good|enough, old must|enough|need
  says: Downtown's rulebook gives no age.
- title: How long a race takes
  just: [how long, how much time do we need]
  cues: long|minute|hour|time|length|quick game|play|race -limit|first, long take, duration|playtime
  says: Downtown's rulebook gives no playing time, and we haven't timed a race. It depends on the track and its laps.
- title: How many can play
  just: [players]
  cues: >-
    player many|number|most|minimum|count|need|2|3|4|5|6|7|8|9|10, play many|2|3|4|5|6|7|8|9|10|alone|solo,
    player|car many race, solo|alone, player 1 game|play
  rules: {race.start: cars race}
- title: What is in the box
  just: [pieces, what pieces are there]
  cues: box come|content, component|content|equipment, piece what|need|many|list, need what play, game|downtown what come|include
  says: >-
    Downtown adds to the base game, which you need too. It has 6 trashcans, and 4 Spike Strips with their description. Its Taxi
    comes with a dashboard, a gear stick, 5 dice, 3 ability tokens and 7 Fare Coins.
- title: How to win
  just: [winning]
  cues: win how|what|who|condition|need -tie|after, goal
  rules: {race.checkpoint: "", race.lap: ""}
