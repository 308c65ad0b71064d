"""What the browser keeps: one store, with autosave and saved games on top of it.

These are all the keys in `localStorage`, each after the prefix `humorcity.`, or `humorcity@ID/` on
another edition's site. What a release has stored under them must open in every later one.

play.game.NAME
    A saved game's head, as JSON: `format` (1), `label`, the digests of the `setup` and of the
    `pages` of moves, the `moves` since the last page, and `notes` on seats and settings.
    Its `time_pages` and `times` are as its moves are, and `evidence` is the digest of the rest.
play.game.NAME.DIGEST
    A part that never changes: the set-up, a page of 100 moves or times, or the flags and look-ups
    as they then stood. Parts are written before the head.
play.current
    The name of the game to come back to.
play.setup, play.setup.jokes
    A game that is being set up, and its uploaded jokes.
race.game.…, race.current, race.setup
    The same, for Joyride.
play.heard
    The ids of the jokes heard, longest ago first. The Shotgun's page shares it.
shotgun.notes
    The Shotgun's page: its open tab, its house rules, and the joke, square and chase in hand.
work.KIND.NUMBER
    A piece of My work, as JSON: `format` (1), `name`, `saved` (seconds since 1970), its YAML
    `text`, and `notes`: a position's lines of play, or a board's rules and cards. `KIND` is `city`,
    `joyride` or `board`. A board with a picture has a `picture_key`.
picture.DIGEST
    The image of such a board, in base64. It goes with the last piece that has it.
work.last.KIND
    The key of the piece that was last open.
our-table
    What Our table changes of the site's edition, as JSON: `format` (1), `title`, `by`, `id`, the
    rules of `city` and `joyride` as an address writes them, the `parts` that come from the zip
    in `files`, the names of `dropped_faq` and `dropped_lessons`, and earlier tables, set `aside`.
errata, joyride/errata
    Rulings once chosen on the compare page: `{"format": 1, "rulings": {...}}`. They are only read:
    the Our table page offers them.
lab.ID
    One tab of the lab: its form, results and ranking. The newest four are kept, and `?run=ID` names
    one.
lesson.NAME
    The titles `solved` and `missed`, the step the learner is `at`, the number of `steps`, and
    whether it is `done`. `NAME` may be `joyride/NAME` or `own/TITLE`. A record without `done` is
    done if it has as many titles as `steps`. One without `missed` gets it from the keys below. One
    that can't be read counts as a fresh start.
missed.RULE
    Nothing more: it marks a rule for the driving test to bring back.
driving-test, driving-test.pass
    The latest test and the best pass: `seed`, `rules`, those `brought_back`, and `marks`.
playground, joyride.playground, editor.board
    One piece of work each, with its lines of play under `KEY.lines`. These keys are only read: a
    page moves them into My work.
"""
