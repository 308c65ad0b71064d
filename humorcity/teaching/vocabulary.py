"""From text to search terms: "Cops", "police" and "cruiser's" are all one term."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from humorcity.teaching.rulebook import read_data

_APOSTROPHE_OR_ACCENT = re.compile(r"['’`\u0300-\u036f]")
_NEGATION = re.compile(r"\b(cant|cannot|dont|doesnt|didnt|isnt|arent|wont|havent)\b")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")
# Applied in order. A stem needn't be a word, so long as a word's forms all share it.
_STEMMING = (
    (re.compile(r"(?<=\w\w)ie[sd]$"), "y"),
    (re.compile(r"(?<=\w{3})(?<!s)s$"), ""),
    (re.compile(r"(?<=\w{3})(ing|(?<!e)ed|e)$"), ""),
    (re.compile(r"(?<=\w\w)([a-z])\1$"), r"\1"),
)


class _Vocabulary(NamedTuple):
    filler: frozenset[str]
    vague: frozenset[str]  # stems
    synonyms: tuple[str, ...]
    usual_stem: dict[str, str]
    phrases: tuple[tuple[re.Pattern[str], str], ...]


@cache
def _vocabulary() -> _Vocabulary:
    data = read_data("vocabulary.yaml")
    usual = {word.casefold(): same[0].casefold() for same in data["synonyms"] for word in same}
    return _Vocabulary(
        frozenset(data["filler"].split()),
        frozenset(map(_stem, data["vague"].split())),
        tuple(usual),
        {_stem(word): _stem(first) for word, first in usual.items()},
        tuple((re.compile(rf"\b({said})\b"), meant) for meant, said in data["phrases"].items()),
    )


def words_in(text: str) -> list[str]:
    """The words that matter, in lower case."""
    plain = _APOSTROPHE_OR_ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))
    plain = _NEGATION.sub("not", " ".join(plain.split()))
    for phrase, meant in _vocabulary().phrases:
        plain = phrase.sub(meant, plain)
    words = _WORD_OR_NUMBER.findall(plain)
    return [word for word in words if word not in _vocabulary().filler]


@lru_cache(maxsize=4096)
def term_for(word: str) -> str:
    stem = _stem(word)
    return _vocabulary().usual_stem.get(stem, stem)


def is_vague(term: str) -> bool:
    return term in _vocabulary().vague


def synonyms() -> tuple[str, ...]:
    return _vocabulary().synonyms


def _stem(word: str) -> str:
    for ending, replacement in _STEMMING:
        word = ending.sub(replacement, word)
    return word
