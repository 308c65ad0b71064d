"""Which entries belong under a rule, close a chapter, or answer a question."""

from collections import Counter
from functools import lru_cache

from humorcity.games import AnyEdition
from humorcity.teaching.book import chapter_of
from humorcity.teaching.contents import Listing
from humorcity.teaching.faq import Entry, entries
from humorcity.teaching.search import LONGEST_QUERY
from humorcity.teaching.spelling import Speller
from humorcity.teaching.vocabulary import senses, vocabulary, words_in

_LEAST_SHARE = 0.5  # of the query's terms, which an entry must have more than
_WITH_NO_RULE = "table.start"  # an entry with no moves goes in this rule's chapter
_IN_MOST_TURNS = {"table.shotgun", "move.dice", "move.speed", "turn.plain", "joke.ask"}


def citing(edition: AnyEdition, rule: str) -> list[Entry]:
    return [entry for entry in entries(edition) if rule in entry.rules]


def closing(edition: AnyEdition, chapter: str) -> list[Entry]:
    """For the chapter of that name. Each entry closes just one."""
    return [entry for entry in entries(edition) if _chapter_for(entry).name == chapter]


def _chapter_for(entry: Entry) -> Listing:
    """The one that tells most of its rules, leaving aside the routine. A tie goes to the later."""
    told = entry.rules
    telling = [rule for rule in told if rule not in _IN_MOST_TURNS] or told or [_WITH_NO_RULE]
    counts = Counter(map(chapter_of, telling))
    return max(counts, key=lambda chapter: (counts[chapter], chapter.number))


def matching(edition: AnyEdition, query: str, limit: int = 3) -> list[Entry]:
    """Best first. It knows the rule search's synonyms, and forgives the same slips."""
    typed = words_in(query[:LONGEST_QUERY])
    if not typed or not (held := entries(edition)):
        return []
    speller = _speller(" ".join(f"{entry.question} {entry.answer}" for entry in held))
    asked = _terms(" ".join(speller.correct(typed)))

    def score(entry: Entry) -> tuple[float, int]:
        in_question = asked & _terms(entry.question)
        if typed == words_in(entry.question):
            return 2, 0
        return len(in_question | asked & _terms(entry.answer)) / (len(asked) or 1), len(in_question)

    found = (entry for entry in held if score(entry)[0] > _LEAST_SHARE)
    return sorted(found, key=score, reverse=True)[:limit]


@lru_cache(maxsize=1024)
def _terms(text: str) -> frozenset[str]:
    terms = frozenset(term for sense in senses(words_in(text)) for term in sense.terms)
    return terms - vocabulary().vague


@lru_cache(maxsize=4)
def _speller(text: str) -> Speller:
    return Speller([*words_in(text), *vocabulary().spellings])
