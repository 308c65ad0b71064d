"""Answers about a game as a whole, such as how many can play. They are in data/about.yaml."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from humorcity.games import SPECS, AnyEdition
from humorcity.games.names import GameName
from humorcity.teaching.conditions import changed_from, ours_like
from humorcity.teaching.ranking import Cue
from humorcity.teaching.rulebook import Clause, Rulebook, read_data, rulebook
from humorcity.teaching.search import terms_asked, terms_in

_OF_ANY_GAME = "play game humor city joyride downtown someone everyone together least total"
_OF_NO_GAME = {"foreign", "strategy"}


class Answer(NamedTuple):
    title: str
    clauses: tuple[Clause, ...]
    says: str
    link: str  # the label of one to the page where a game is set up, if it has one


def about_the_game(question: str, edition: AnyEdition) -> Answer | None:
    """None if it is about something narrower, as "how many players fit in a store" is.

    >>> from humorcity import load_edition
    >>> about_the_game("how many players", load_edition()).clauses[0].text
    'Two to six can play.'
    """
    book = rulebook(edition)
    asked = terms_asked(question, book)
    narrowing = asked & _narrowing_terms(book)
    for entry, cues in _entries(book.game):
        cued = any(cue.is_met(asked) and narrowing <= set().union(*cue.needed) for cue in cues)
        if cued or any(asked == terms_asked(words, book) for words in entry.get("just", ())):
            usual = not changed_from(ours_like(edition), edition)
            says = [entry.get("usually") if usual else "", entry.get("says")]
            clauses = tuple(
                next(clause for clause in book.rules[rule].clauses if words in clause.text)
                for rule, words in entry.get("rules", {}).items()
            )
            return Answer(
                entry["title"], clauses, " ".join(filter(None, says)), entry.get("link", "")
            )
    return None


@cache
def _entries(game: GameName) -> list[tuple[dict[str, Any], list[Cue]]]:
    entries = read_data(f"{SPECS[game].folder}about.yaml")
    return [(entry, [Cue.parse(cue) for cue in entry["cues"].split(",")]) for entry in entries]


@lru_cache(maxsize=4)
def _narrowing_terms(book: Rulebook) -> set[str]:
    said = terms_in(text for rule in book.rules.values() for text in (rule.text, *rule.words))
    general = terms_in([_OF_ANY_GAME])
    return {term for term in said - general if not term[-1].isdigit()} | _OF_NO_GAME
