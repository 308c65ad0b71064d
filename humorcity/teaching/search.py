"""Finding a rule from a player's own words.

Words are reduced to stems, synonyms to one of them, and slips to the nearest known word. Rules
are then ranked by BM25, in which a rare word counts for more than a common one.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from math import log
from statistics import fmean

from rapidfuzz import process
from rapidfuzz.distance import OSA

from humorcity.files.loading import GameName
from humorcity.teaching.rulebook import Clause, Rule, game_with, read_data, rulebook
from humorcity.teaching.vocabulary import is_vague, synonyms, term_for, words_in

# How much a word counts for, by where it stands in a rule.
_IN_TITLE, _IN_WORDS, _IN_ID, _IN_TEXT, _IN_TABLE, _IN_SWITCH = 2.5, 2.0, 1.5, 1.0, 0.5, 0.3
_IN_QUESTIONS = 0.5
_SATURATION, _LENGTH_PENALTY = 1.5, 0.4  # BM25's k1 and b
_PAIR_WEIGHT = 0.4  # for two words side by side, on top of each alone
_GUESS_WEIGHT = 0.7  # for a word that had to be corrected or completed
_VAGUE_WEIGHT = 0.4  # for a word such as "much", which is rare in the rules but says little
_LEAST_UNDERSTOOD = 1 / 3  # of a query's words; no more than this, and it is nonsense
_LEAST_SHARE_OF_BEST = 0.3
_LONGEST_QUERY = 300  # characters


def search(query: str, limit: int = 5, game: GameName = "city") -> list[Rule]:
    """The rules that best answer a question, a few words or an id, best first.

    >>> search("cop blocking the bank")[0].id
    'pullover.blocks'
    """
    query = query[:_LONGEST_QUERY]
    rules = rulebook(game).rules
    titled = [rule.id for rule in rules.values() if rule.title.lower() == query.strip().lower()]
    ids = dict.fromkeys([*titled, *_named_by_id(query, game), *_ranked(query, game)])
    return [rules[rule_id] for rule_id in ids][: max(limit, 0)]


def excerpt(rule: Rule, query: str) -> list[Clause]:
    """A rule's first clause, and any later one that has most to say on the rest of the question.

    >>> excerpt(rulebook().rules["table.finish"], "do I need an exact roll to win")[-1].text
    "You don't need an exact roll to get there."
    """
    game = game_with(rule.id)
    first, *later = rule.clauses
    readings = (_understand(word, game) for word in _words_of(query[:_LONGEST_QUERY], game))
    unmet = {reading[0] for reading in readings if reading} - _terms(f"{rule.title} {first.text}")

    def worth(clause: Clause) -> float:
        terms = (term for term in unmet & _terms(clause.text) if not is_vague(term))
        return sum(_index(game)[term][rule.id] for term in terms)

    best = max(later, key=worth, default=None)
    return [first, best] if best and worth(best) else [first]


def _terms(text: str) -> set[str]:
    return set(map(term_for, words_in(text)))


def _named_by_id(query: str, game: GameName) -> list[str]:
    """Rules whose id is in the query: whole, begun or mistyped."""
    ids, named = list(rulebook(game).rules), []
    for typed in re.findall(r"[a-z]+\.[a-z-]*", query.casefold()):
        if begun := [rule_id for rule_id in ids if rule_id.startswith(typed)]:
            # A word and a full stop is usually just the end of a sentence.
            named += begun if not typed.endswith(".") or typed == query.strip() else []
        elif close := process.extractOne(typed, ids, scorer=OSA.distance, score_cutoff=2):
            named.append(close[0])
    return named


def _ranked(query: str, game: GameName) -> list[str]:
    index, words = _index(game), _words_of(query, game)
    understood = [reading for word in words if (reading := _understand(word, game))]
    if sum(sure for _, sure in understood) <= _LEAST_UNDERSTOOD * len(words):
        return []
    weights = {term: sure * (_VAGUE_WEIGHT if is_vague(term) else 1) for term, sure in understood}
    weights |= dict.fromkeys(_pairs([term for term, _ in understood]), _PAIR_WEIGHT)
    scores: defaultdict[str, float] = defaultdict(float)
    for term, weight in weights.items():
        for rule_id, score in index.get(term, {}).items():
            scores[rule_id] += weight * score
    least = _LEAST_SHARE_OF_BEST * max(scores.values(), default=0)
    return sorted((i for i in scores if scores[i] >= least), key=lambda i: -scores[i])


def _words_of(query: str, game: GameName) -> list[str]:
    """Join "pot hole" and part "punchline", to match the rulebook's spelling."""
    mended: list[str] = []
    for word in words_in(query):
        if mended and len(word) > 2 and _is_known(mended[-1] + word, game):
            mended[-1] += word
        elif _is_known(word, game):
            mended.append(word)
        else:
            halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
            known = (two for two in halves if all(_is_known(half, game) for half in two))
            mended += next(known, (word,))
    return mended


def _is_known(word: str, game: GameName) -> bool:
    return term_for(word) in _index(game)


def _understand(word: str, game: GameName) -> tuple[str, float] | None:
    """The known term that a typed word stands for, and how sure that is."""
    if _is_known(word, game):
        return term_for(word), 1.0
    if len(word) < 4 or not word.isalpha():
        return None
    known = _spellings(game)
    if whole := next((spelling for spelling in known if spelling.startswith(word)), None):
        return term_for(whole), _GUESS_WEIGHT
    slips = 1 if len(word) < 8 else 2
    close = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips)
    return (term_for(close[0]), _GUESS_WEIGHT) if close else None


def _pairs(terms: list[str]) -> list[str]:
    return [" ".join(sorted(pair)) for pair in pairwise(terms)]


@cache
def _asked() -> dict[str, list[str]]:
    return dict(read_data("asked.yaml"))


def _passages(rule: Rule, game: GameName) -> list[tuple[str, float]]:
    rows = [row for row in rule.table.rows if row.outcome.rule == rule.id] if rule.table else []
    switches = [rulebook(game).switches[name] for name in rule.switches]
    return [
        (rule.title, _IN_TITLE),
        (rule.id, _IN_ID),
        *((words, _IN_WORDS) for words in rule.words),
        *((clause.text, _IN_TEXT) for clause in rule.clauses),
        *((question, _IN_QUESTIONS) for question in _asked().get(rule.id, ())),
        # "On 3 to 6" doesn't mention a 5.
        *((f"roll {face}", _IN_TABLE) for row in rows for face in range(row.low, row.high + 1)),
        *((f"{switch.name} {switch.question}", _IN_SWITCH) for switch in switches),
    ]


@cache
def _spellings(game: GameName) -> list[str]:
    """Every word that search knows, the most used first, so that it wins a tie."""
    texts = [text for rule in rulebook(game).rules.values() for text, _ in _passages(rule, game)]
    return [word for word, _ in Counter([*words_in(" ".join(texts)), *synonyms()]).most_common()]


@cache
def _index(game: GameName) -> dict[str, dict[str, float]]:
    """For each term and pair of terms, its score in each rule that has it."""
    counts: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    lengths: Counter[str] = Counter()
    for rule in rulebook(game).rules.values():
        for text, weight in _passages(rule, game):
            terms = [term_for(word) for word in words_in(text)]
            lengths[rule.id] += len(terms)
            for term in (*terms, *_pairs(terms)):
                counts[term][rule.id] += weight
    usual = fmean(lengths.values())

    def score(count: float, rule_id: str, rules_with_it: int) -> float:
        rarity = log(1 + (len(lengths) - rules_with_it + 0.5) / (rules_with_it + 0.5))
        length = 1 + _LENGTH_PENALTY * (lengths[rule_id] / usual - 1)
        return rarity * count / (count + _SATURATION * length)

    return {
        term: {rule_id: score(count, rule_id, len(found)) for rule_id, count in found.items()}
        for term, found in counts.items()
    }
