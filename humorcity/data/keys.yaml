# What an editor says about each key of a file, by the schema that declares it.
# The switches under `rulings` take theirs from the rulebook, and house rules from their catalogue.
city.boards.BoardSchema:
  format: &format The version of the file format.
  name: What the board is called.
  note: &note A remark for whoever reads the file.
  zones: The title and colour of each neighbourhood, by the name that roads give it.
  roads: Squares are joined only along a road, and roads meet where they share a square.
  features: The businesses, traps, hazards and marks.
  picture: A photo or scan of the board, laid on the grid by two points.
city.pictures.PictureSchema:
  file: The path of a JPEG or PNG, from this file's folder.
  base64: The image itself in place of a file, in lines, as the board editor downloads it.
  from: Two points of the image, each [x, y] in pixels from its top left.
  to: The two squares whose centres they are.
  show: art draws it in place of our ground and streets, and trace only in the board editor.
city.boards.RoadSchema:
  path: The corners, each [x, y], with a straight leg from one to the next. y grows south.
  kind: An entry is the one-way road into town. A highway is drawn from town outward.
  one-way: Whether traffic runs only in the order of the path.
  zone: The neighbourhood's name.
city.boards.FeatureSchema:
  at: The road square, [x, y]. A business or trap stands beside it.
  kind: What is here.
  name: What players see it called.
  side: The side of the road that it stands on.
  multiplier: Dollars for each pip, at an ATM, store, wallet or garage.
  bays: How many cars a garage holds.
  inspection: A garage's flat charge, in dollars.
  atm: The multiplier of a garage's own machine.
  limit: A speed trap's limit, in mph.
  slow: What a bridge or showers take off the next roll.
  colour: A friend's colour.
  when: Whether a custom square acts on landing, or each time a driver drives onto it.
  effects: What a custom square does, in order, as on a red card.
  then: What follows a move that ends on a custom square.
city.boards.ZoneSchema:
  title: What players see it called.
  colour: A friend's colour, which also picks its jokes, or "#rrggbb".
city.decks.DeckSchema:
  format: *format
  name: What the deck is called.
  note: *note
  cards: The Knock-Knock cards.
city.decks.CardSchema:
  id: How moves and hands name the card. Left out, it is made from the title.
  title: The heading on the card.
  colour: A red card is played when drawn. A purple one is kept.
  text: The words on the card.
  effects: What the card does, in order. Each effect does one thing.
  then: What follows a red card.
  copies: How many of it the deck holds.
city.effects.EffectSchema:
  gain: Dollars from the bank.
  pay: Dollars to the bank.
  take: Dollars from another player.
  give: Dollars to another player.
  slow: Pips off the next roll.
  lose-friends: How many friends leave.
  lose: The pin that goes.
  get: The pin that comes.
  clear: The trouble that ends.
  go-to: The square at whose roadside the car is set. It is no landing, and ends a chase or sickness.
  who: Whom it falls on. Left out, the target for take and give, and otherwise me. The cop is only for a new rule with when caught.
city.new_rules.NewRuleSchema:
  id: Its events cite this, after "house.".
  title: What players call the rule.
  text: The rule in your own words. Left out, it is worded from its keys.
  when: The moment in the driver's turn at which it acts.
  square: For land, the kind of square or the name of a feature.
  if: What must all hold of the driver.
  optional: Whether the driver is asked. It isn't offered to one who can't pay its effects in full.
  times: How often it can act for each player in a game.
  effects: What it does, in order, as on a card.
  table: What each face of a die brings, after the effects. Each face is given once.
  instead: Whether it replaces the printed rule of its moment.
  then: With instead, how the turn goes on.
city.new_rules.ConditionsSchema:
  cash: The driver's dollars.
  friends: How many friends are aboard.
  slowed: The pips that come off the next roll.
  speed: The mph of the driver's last move.
  groceries: Whether they are aboard.
  beverages: Whether they are aboard.
  pursued: Whether the police are chasing. Unless it is true, turn and land pass over such a driver.
  sick: Whether a friend is carsick. Unless it is true, turn and land pass over such a driver.
  zone: The name of the zone that the car is in.
  road: The kind of road that the car is on.
city.new_rules.SpanSchema:
  at-least: The lowest number that will do.
  at-most: The highest number that will do.
city.new_rules.TableRowSchema:
  faces: A face, a range such as 1-3, or a list.
  text: What happens, in your own words.
  effects: What this row does, in order.
  then: With instead, how the turn goes on after this row.
city.scenarios.EditionKeys:
  format: *format
  board: A bundled board's name, a path from this file, or the board written out.
  deck: A bundled deck's name, a path from this file, or the deck written out.
  features: Added to the board's own.
  rulings: &rulings The readings of the rules to change.
  house-rules: The numbers and dice tables to change.
  new-rules: Rules of your own, taken in this order. Beside an edition, they replace its list.
  allow-misfits: Whether to accept rules, cards and custom squares that don't fit the board.
city.scenarios.EditionSchema:
  title: What the edition is called.
  by: Who makes it.
  id: Any name that tells this edition from others. Browsers keep the saves of its site under it, or else under its title.
  jokes: The path of a sheet or YAML file of jokes, from this file.
  faq: A folder of scenarios, each with a question and an answer.
  lessons: The paths of lessons to add to the course.
city.scenarios.ScenarioSchema:
  game: humor-city, unless given.
  title: &title What the scenario is called.
  question: &question The question that it was set up to answer.
  answer: &answer The answer to that question.
  edition: The path of an edition, or its keys written out. Keys beside it override its own.
  players: In turn order. If none has an at, they line up for a new game.
  cruisers: Those out of their bays, in the order they joined the chase.
  turn: &turn The player whose turn is about to begin.
  moves: The answer to each prompt in turn. A mapping is a call made by the table.
  expect: &expect Any part of the report, for `humorcity check` to compare.
city.scenarios.PlayerSchema:
  name: &name The player's name.
  cards: &cards The ids of the purple cards held.
  used: &used How often each new rule has acted for this player, by its id.
city.scenarios.CruiserSchema:
  trap: &trap The square of the trap that it belongs to.
  at: &cruiser-at The cruiser's square.
  chasing: &chasing The name of the player that it is after.
  away: Whether it is gone, leaving the trap empty.
city.moves.CarSchema:
  at: The car's square, [x, y]. Off the road, the square in front.
  heading: &heading The way that the car faces.
  place: Where on or beside its square the car is.
  cash: Dollars in hand.
  friends: The colours of the friends aboard.
  groceries: Whether the groceries are aboard.
  beverages: Whether the beverages are aboard.
  slowed: Pips off the next roll.
  sick: Whether somebody is carsick.
  owes: An unpaid fine or repair bill, in dollars.
city.moves.CallSchema:
  cheat: The player caught cheating, who goes back to START.
  helping: The player who gave a hint, and pays for it.
  gridlock: true, or the name of whoever calls it. Only for a jam that no roll can clear.
  turn: The player whose turn it should be.
  correct: The player whose car the other keys put right.
  joke: The id of the joke that was read.
  pins: In a correction, all the pins aboard.
city.expectations.ExpectSchema:
  next: &next The prompt that the game waits on, or null once it is over.
  players: &reported Each player's car, by name.
  cruisers: Every cruiser, in the board's order of traps.
  blocked: The squares of the businesses that a pullover has closed.
  arrived: The names of those who have finished, the winner first.
  events: &events All that has happened, in order.
  rules: &rules Rule ids, or rule:outcome, that some event must cite.
city.expectations.NextSchema: &prompt
  who: The player who must act.
  asks: What is asked.
  options: Every answer allowed.
city.expectations.ReportedCarSchema:
  cards: *cards
  used: *used
  pursued: Whether a cruiser is chasing the car.
city.expectations.ReportedCruiserSchema:
  trap: *trap
  at: *cruiser-at
  place: Where on or beside its square the cruiser is.
  chasing: *chasing
expectations.EventSchema:
  rule: The id of the rule that the event cites.
  outcome: Which of the rule's results it was.
  text: The event in words.
jokes.files.DeckSchema:
  format: *format
  name: What the deck is called.
  note: *note
  jokes: The jokes.
jokes.entries.JokeSchema:
  id: How a saved game names the joke. Left out, it is made from the words.
  neighbourhood: A colour, a neighbourhood's title, or highway. Left out, it is read anywhere.
  question: What Shotgun reads out.
  punch-line: The answer.
  also: Other answers that count as exact.
  children: Whether children will get it. A game can ask for only these.
  retired: Whether it is no longer read. Saved games that name it still show it.
joyride.scenarios.ScenarioSchema:
  format: *format
  game: joyride. It may be left out if there is a track.
  title: *title
  question: *question
  answer: *answer
  track: A bundled track's name, a path from this file, or the track written out.
  walls: Added to the track's own.
  laps: The length of the race, instead of the track's.
  modules: The parts of Downtown in play.
  rulings: *rulings
  players: The drivers. If none has an at, it is a new race from the grid.
  tokens: All that lies on the road. Left out, the track's trashcans.
  order: &order The players' names, in this round's order.
  turn: *turn
  moves: The answer to each prompt in turn.
  expect: *expect
joyride.scenarios.CarSchema:
  at: The hex of the car's front, [q, r].
  heading: *heading
  car: Which car it is. There is one Taxi.
  gear: 1 to 5, or R for reverse.
  dice: The faces on the mirror.
  damage: The blocked slots.
  items: The items held.
  spent: The abilities used up, or all.
  laps: Laps completed.
  passed: Checkpoints passed on this lap.
  oiled: Whether its next move has no steer.
joyride.scenarios.DriverSchema:
  name: *name
  abilities: These differ only for the Taxi.
  fares: &fares Coins on the Taxi's meter.
joyride.scenarios.TokenSchema:
  at: The token's hex, [q, r].
  kind: What lies here.
  hides: What is under a trashcan or a face-down item. Left out, chance decides.
  owner: The player who dropped it.
joyride.scenarios.ReportedCarSchema:
  back: The hex of the car's back.
  locked: The dice that are locked.
  hits: Damage not yet placed.
  downshift: Whether a downshift is owed.
  fares: *fares
  spiked: Whether it has hit a spike strip.
joyride.scenarios.NextSchema: *prompt
joyride.scenarios.ExpectSchema:
  next: *next
  turn: The player whose turn it is.
  round: The round, which is 0 for the opening run.
  order: *order
  movement: The points left in the move under way.
  players: *reported
  tokens: The hexes of each kind of token.
  supply: How many items are left to draw.
  winner: The winner's name, or null.
  events: *events
  rules: *rules
joyride.tracks.TrackSchema:
  format: *format
  game: Always joyride.
  name: What the track is called.
  note: *note
  laps: The length of a race.
  road: The hexes that can be driven on, singly or in patches. Every other hex is wall.
  walls: Taken out of the road.
  checkpoints: The gates, in the order that they must be passed.
  finish: The finish line.
  start: The starting grid.
  trashcans: The hexes where trashcans stand.
joyride.tracks.PatchSchema:
  at: A hex, [q, r].
  to: The other end of a straight row of hexes.
  radius: How far the patch spreads round the hex or row.
joyride.tracks.CheckpointSchema:
  hexes: The hexes of the gate.
  item: Whether passing it gives an item.
joyride.tracks.StartSchema:
  fronts: The hex of each car's front, first on the grid first.
  heading: The way that the cars face.

games.evidence.Evidence:
  format: *format
  times: "One for each move: a person's seconds, b and a bot's, ? if they aren't known, or - for a move that nobody here made."
  flags: What people said with Flag this.
  lookups: The rules that were looked up.
  undone: What was played and then taken back.
  breaks: How often nothing was pressed for over five minutes.
games.evidence.Flag:
  move: How many of the game's moves lead to the flagged position.
  then: Further moves that lead to it, and were later undone.
  words: unclear, disputed or boring, with any more after a colon, or just a few words.
  by: The seat whose phone it came from.
games.evidence.Lookup:
  move: How many moves had been played.
  rule: The rule's id.
games.evidence.Undone:
  moves: How many.
  seconds: The time spent on them, and on undoing them.
