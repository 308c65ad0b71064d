# What people ask about the game as a whole, and no one rule answers. Search shows the first that fits.
#   cues   As in cues.toml. A question must meet one, and have no other term that the rules use.
#   just   Questions that fit as they stand, and are too short for a cue.
#   rules  Clauses to quote as the edition words them: a rule's first, or the one with these words.
#   says   Our own sentences. `usually` is left out of an edition that changes anything.
#   link   The label of a link to the page where a game is set up.
- title: What age it is for
  cues: age, kid|young|family suitable|friendly|play|game|good|enough, old must|enough|need
  says: The printed rules that we have give no age. Players read to each other and multiply sums of money, and one of the errands is for drinks, alcoholic or not.
- title: How long a game takes
  just: [how long, how much time do we need]
  cues: long|minute|hour|time|length|quick game|play -limit|first, long take -quip, duration|playtime
  usually: For four on our stand-in city, we estimate nearly two hours, and about 40 minutes for the quick game.
  says: The printed rules that we have give no time. Setting up a game here shows an estimate for your players, board and rules.
  link: Set up a game
- title: How many can play
  just: [players]
  cues: >-
    player many|number|most|minimum|count|need|2|3|4|5|6|7|8|9|10, play many|2|3|4|5|6|7|8|9|10|alone|solo,
    solo|alone, player 1 game|play
  rules: {table.shotgun: can play}
  says: The printed rules that we have give no number.
- title: What you need to play
  just: [pieces, what pieces are there]
  cues: box what|content|inside|come, component|content|equipment, piece what|need|many|list, need what play, game what come|include
  says: >-
    The printed rules that we have don't list what is in the box. They call for the board, a car each, cruisers, pins for friends,
    groceries and beverages, two dice, money, joke cards and Knock-Knock cards. Here you need none of it.
  link: Set up a game
- title: How to win
  just: [winning]
  cues: win how|what|who|condition|need -tie|after, goal
  rules: {table.goal: "", table.finish: ""}
