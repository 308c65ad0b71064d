"""How much a file may hold. docs/formats.md lists these, with those of boards and tracks."""

MAX_BYTES = 2_000_000
MAX_ZIP_BYTES, MAX_FILES_IN_A_ZIP = 9_000_000, 1_000  # packed or not. One upload carries 10 MiB
MAX_DOCUMENTS = 2_000
MAX_DEPTH = 20
MAX_TEXT = 10_000  # characters in one key or value
# An alias counts as all that it stands for, and text as one value more for each 100 characters.
MAX_VALUES = 500_000  # in a file
MAX_SETUP_VALUES = 100_000  # in one document, apart from its moves
CHARACTERS_TO_A_VALUE = 100

MAX_MOVES = 100_000
MAX_FLAGS, MAX_FLAG_LENGTH, MAX_LOOKUPS = 200, 200, 1_000  # in one game
MAX_LISTED = 100  # players, cruisers or neighbourhoods, before the rules have their say
MAX_NAME_LENGTH = 60
MAX_TITLE_LENGTH = 100  # of an edition, or its maker
MAX_ROADS = MAX_FEATURES = 5_000
MAX_TRAPS = 100  # each brings a cruiser, which is part of every position
FURTHEST_SQUARE = 20_000
MAX_CARDS, MAX_COPIES, MAX_EFFECTS = 1_000, 100, 10
MAX_NEW_RULES = 50
MAX_JOKES, MAX_COLUMNS = 10_000, 100
MAX_WORDING = 500  # characters in a question, an answer, a card's text or a business's name
MAX_ENCLOSED = MAX_FILES_IN_A_ZIP // 4  # an edition's FAQ files, or its lessons
MAX_FAQ_ANSWER = 2_000  # characters, as typed in the builder

MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS = 30_000_000, 60_000_000
# It is shrunk to these. In base64, that is a fifth of what a browser keeps.
KEPT_PICTURE_BYTES, KEPT_PICTURE_SIDE = 750_000, 2_400
WIDEST_PICTURE = 250  # in squares

MAX_PROBLEMS = 100  # told in one refusal
