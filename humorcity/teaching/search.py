"""Finding a rule from a player's own words, or finding that none fits."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.bundled import DATA
from humorcity.games import SPECS, AnyEdition
from humorcity.games.names import GameName
from humorcity.teaching.ranking import Index
from humorcity.teaching.rulebook import Clause, Rule, Rulebook, game_with, rulebook
from humorcity.teaching.spelling import Speller
from humorcity.teaching.vocabulary import FACES, Sense, senses, vocabulary, words_in

_NO_RULE = "none"  # what questions that no rule answers are listed under
# The score that the best rule needs, and what is added if none of the words are the game's own.
_LEAST_SCORE, _IF_ALL_UNKNOWN = 0.04, 0.3
_LEAST_SHARE_OF_BEST = 0.55
LONGEST_QUERY = 500  # characters


class _SearchIndex(NamedTuple):
    passages: Index
    speller: Speller
    own_terms: frozenset[str]  # those that no printed rule has


def find_rules(question: str, game: GameName | AnyEdition = "city") -> list[Rule]:
    """Up to five rules that answer a question, best first, or none if no rule fits.

    Given an edition as the `game`, they are worded as it plays them.

    >>> find_rules("can I hang a left doing 50?")[0].id
    'move.forty'
    >>> find_rules("what happens if I roll doubles?")
    []
    """
    if not isinstance(question, str):
        raise InvalidInput([Problem(f"Give the question as text, not {type(question).__name__}.")])
    if not isinstance(game, AnyEdition) and game not in list(SPECS):
        raise InvalidInput([Problem(f"There is no game {game!r}. Give {' or '.join(SPECS)}.")])
    return search(question, of=game)


def search(query: str, limit: int = 5, of: GameName | AnyEdition = "city") -> list[Rule]:
    """The rules that best answer a question, a few words or an id, as the edition words them.

    >>> search("cop blocking the bank")[0].id
    'pullover.blocks'
    """
    query = query[:LONGEST_QUERY]
    book = rulebook(of)
    rules = book.rules
    titled = [rule.id for rule in rules.values() if rule.title.lower() == query.strip().lower()]
    by_title, by_text = _new_rules_asked_for(query, book)
    ranked = _ranked(query, book)
    ids = dict.fromkeys(
        [
            *titled,
            *_named_by_id(query, book),
            *by_title,
            *ranked,
            *by_text,
            *_stating_the_number(query, book),
        ]
    )
    return [rules[rule_id] for rule_id in ids][: max(limit, 0)]


def excerpt(rule: Rule, query: str, edition: AnyEdition | None = None) -> list[Clause]:
    """A rule's first clause, and any later one that has most to say on the rest of the question.

    >>> excerpt(rulebook().rules["table.finish"], "do I need an exact roll to win")[-1].text
    "You don't need an exact roll to get there."
    """
    book = rulebook(edition or game_with(rule.id))
    first, *later = (clause for clause in rule.clauses if not clause.see)
    notices = [clause for clause in rule.clauses if clause.see]
    asked = terms_asked(query, book)
    rarity = _search_index(book).passages.rarity

    def worth(clause: Clause) -> float:
        said = _terms(senses(words_in(clause.text)))
        return sum(rarity.get(term, 0) for term in asked & said)

    asked -= vocabulary().vague | _terms(senses(words_in(first.text)))
    best = max(later, key=worth, default=None)
    return [first, best, *notices] if best and worth(best) else [first, *notices]


def terms_asked(query: str, book: Rulebook) -> set[str]:
    return _terms(_understood(query[:LONGEST_QUERY], book))


def _terms(meant: Iterable[Sense]) -> set[str]:
    return {term for sense in meant for term in sense.terms}


def _understood(query: str, book: Rulebook) -> list[Sense]:
    return list(senses(_search_index(book).speller.correct(words_in(query))))


def _named_by_id(query: str, book: Rulebook) -> list[str]:
    """Rules whose id is in the query: whole, begun or mistyped."""
    ids, named = list(book.rules), []
    for typed in re.findall(r"[a-z]+\.(?:[a-z][a-z0-9-]*)?", query.casefold()):
        if begun := [rule_id for rule_id in ids if rule_id.startswith(typed)]:
            # A word and a full stop is usually just the end of a sentence.
            named += begun if not typed.endswith(".") or typed == query.strip() else []
        elif not typed.endswith(".") and (
            close := process.extractOne(typed, ids, scorer=OSA.distance, score_cutoff=2)
        ):
            named.append(close[0])
    return named


def _stating_the_number(query: str, book: Rulebook) -> list[str]:
    """For a number by itself, which the ranking makes nothing of. Those that say it most lead."""
    words = words_in(query)
    if len(words) != 1 or not words[0].isdigit():
        return []
    uses = {
        rule.id: words_in(" ".join(_passages(rule, book))).count(words[0])
        for rule in book.rules.values()
    }
    return sorted(filter(uses.__getitem__, uses), key=lambda rule_id: -uses[rule_id])


def _new_rules_asked_for(query: str, book: Rulebook) -> tuple[list[str], list[str]]:
    """Those whose title it names, and those that have another word of it all to themselves.

    The ranking alone would miss them: it has heard no question about them, and may have learnt
    that a word such as "bribe" belongs to no rule.
    """
    by_title, by_text = [], []
    if new_rules := [rule for rule in book.rules.values() if rule.new]:
        asked = terms_asked(query, book)
        telling = asked & _search_index(book).own_terms
        for rule in new_rules:
            title = terms_in([rule.title])
            if (title and title <= asked) or title & telling:
                by_title.append(rule.id)
            elif terms_in(_passages(rule, book)) & telling:
                by_text.append(rule.id)
    return by_title, by_text


def terms_in(passages: Iterable[str]) -> set[str]:
    return {
        term for text in passages for term in _terms(senses(words_in(text)))
    } - vocabulary().vague


def _ranked(query: str, book: Rulebook) -> list[str]:
    meant = _understood(query, book)
    index = _search_index(book).passages
    scores = index.scores(meant)
    ranked = sorted(scores, key=lambda rule_id: -scores[rule_id])
    if not ranked or ranked[0] == _NO_RULE or not _fits(meant, scores[ranked[0]], index):
        return []
    least = _LEAST_SHARE_OF_BEST * scores[ranked[0]]
    ranked = [rule_id for rule_id in ranked if scores[rule_id] >= least and rule_id != _NO_RULE]
    return [_as_rolled(book.rules[ranked[0]], meant), *ranked]


def _fits(meant: list[Sense], best: float, index: Index) -> bool:
    """Whether the question is about this game. Unknown words raise the score that it needs."""
    specific = {term for term in _terms(meant) - vocabulary().vague if not term.isdigit()}
    unknown = len(specific - index.rarity.keys()) / len(specific) if specific else 1
    return _NO_RULE not in index.cued(meant) and best >= _LEAST_SCORE + _IF_ALL_UNKNOWN * unknown


def _as_rolled(rule: Rule, meant: list[Sense]) -> str:
    """The rule in the same dice table for the face that the question names."""
    face = None
    for term in (term for sense in meant for term in sense.terms):
        # In "I rolled a 4 and landed on the birds", the 4 wasn't for the birds.
        face = None if term == "land" else FACES.get(term, face)
    if rule.table is None or face is None:
        return rule.id
    row = next(row for row in rule.table.rows if row.low <= face <= row.high)
    # Where speed matters too, the face alone doesn't settle it.
    return rule.id if "mph" in row.label else row.outcome.rule


def _passages(rule: Rule, book: Rulebook) -> list[str]:
    rows = [row for row in rule.table.rows if row.outcome.rule == rule.id] if rule.table else []
    return [
        rule.title,
        rule.id,
        *rule.words,
        *(clause.text for clause in rule.clauses if not clause.see),
        *(row.label for row in rows),
        *(book.switches[name].question for name in rule.switches),
    ]


@cache
def _read(name: str, game: GameName) -> dict[str, str]:
    return tomllib.loads((DATA / f"{SPECS[game].folder}{name}").read_text("utf-8"))


@lru_cache(maxsize=4)
def _search_index(book: Rulebook) -> _SearchIndex:
    asked = _read("asked.toml", book.game)
    passages = {
        rule.id: [*_passages(rule, book), *asked.get(rule.id, "").splitlines()]
        for rule in book.rules.values()
    }
    index = Index(
        {**passages, _NO_RULE: asked[_NO_RULE].splitlines()}, _read("cues.toml", book.game)
    )
    commonest = (word for word, _ in index.spellings.most_common())
    own = terms_in(text for rule in book.rules.values() if rule.new for text in passages[rule.id])
    if own:
        printed = (rule for rule in book.rules.values() if not rule.new)
        own -= terms_in(text for rule in printed for text in _passages(rule, book))
    return _SearchIndex(index, Speller([*commonest, *vocabulary().spellings]), frozenset(own))
