# An edition of Humor City. Every key but `format` may go, and humorcity's stand-in is then used.
# Paths start from this file. After each change, run `humorcity check` on this folder.
format: 2

title: My Humor City
# by: Your name

# Visitors' browsers keep their games and progress under this id, so leave it as it is.
# If you copy this folder to make a second edition, give the copy another.
id: NEW-ID

board: board.yaml
deck: cards.yaml
jokes: jokes.csv  # or a workbook: jokes.xlsx

# Your readings, where the printed rules are unclear. `humorcity errata` lists the questions.
rulings:
  escape-gap: 8

# Numbers and dice tables of your own. `humorcity schema edition` describes them all.
house-rules:
  friends-needed: 3
  texting-fine: 200

# Rules of your own. To play this one, take the "# " off each of its lines.
# new-rules:
#   - id: bribe  # lessons and tools call it house.bribe
#     title: The bribe
#     when: caught  # or turn, land, missed-joke, broken-axle
#     optional: true  # the driver is asked
#     times: 1  # for each player in a game
#     effects: {give: 300, who: cop}
#     instead: true  # of the pullover and the fine

faq: faq  # each file in this folder
lessons: [lessons/corner-shop.yaml]  # added to the course
