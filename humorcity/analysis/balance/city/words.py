"""Settings as a verdict speaks of them."""

from humorcity.analysis.balance.city.leaving_out import as_cell, cell_of, features_in
from humorcity.analysis.balance.city.own_numbers import is_own_number, own_number
from humorcity.city import house_catalogue
from humorcity.city.plan import FEATURE_KEYS, kind_title
from humorcity.files.composer import keyword
from humorcity.games.edition import Edition

# A number on the board, and the kind of feature and the key that it is.
NUMBERS = {
    f"{kind}.{key}": (kind, key)
    for kind, keys in FEATURE_KEYS.items()
    for key in keys
    if key != "colour"
}
KEY_WORDS = {
    "multiplier": "dollars a pip",
    "atm": "dollars a pip at its ATM",
    "inspection": "inspection fee",
    "limit": "limit in mph",
    "slow": "pips off the roll",
}
_OF_THE_TABLE = {
    "players": "the number of players",
    "cash": "everyone's cash",
    "max-turns": "the turn cap",
    "joke-skill": "joke skill",
    "joke-seconds": "the seconds for a joke",
    "prompt-seconds": "the seconds for a roll or decision",
}
# What `--rank` changes, and how.
METHODS = {
    "cards": "Each card is left out of the deck in turn, with all its copies, "
    "so the others come up a little more often.",
    "squares": "Each marked square in turn becomes plain road: all that stands on it goes.",
    "rules": "Each new rule is left out in turn.",
    "decisions": "The first seat makes one kind of decision at random, and the rest as before. "
    "What a decision is worth to a player shows in the wins for the first seat.",
}


def subject(edition: Edition, setting: str) -> str:
    """What this setting sets, ready for the middle of a sentence."""
    if is_own_number(setting):
        return own_number(edition, setting).words
    head, _, place = setting.partition("@")
    name = keyword(head)
    if name in NUMBERS:
        kind, key = NUMBERS[name]
        here = (f for f in features_in(edition) if (f.kind, cell_of(f)) == (kind, as_cell(place)))
        where = next((f"{f.title} at {list(f.at)}" for f in here), f"every {kind_title(kind)}")
        return f"the {KEY_WORDS.get(key, key)} for {where}"
    if number := house_catalogue.NUMBERS.get(name):
        words = f"“{number.title}”"
    elif table := house_catalogue.TABLES.get(name):
        words = f"the faces for “{table.title}”"
    else:
        words = _OF_THE_TABLE.get(name) or f"“{name.replace('-', ' ')}”"
    return f"{words} for seat {place}" if place else words
