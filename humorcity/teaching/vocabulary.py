"""From text to search terms: "the fuzz", "police" and "cruiser's" are all one term."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from snowballstemmer.english_stemmer import EnglishStemmer

from humorcity.files.bundled import DATA
from humorcity.teaching.numbers import in_digits

FACES = {f"face{face}": face for face in range(1, 7)}

_UNSPOKEN = re.compile(r"['’`](ll\b|d\b)?|[\u0300-\u036f]|(?<=\d),(?=\d{3}\b)")
_WORD = re.compile(r"[^\W\d_]+|\d+(?:st|nd|rd)?|\$")
_RESPELT = {
    **dict.fromkeys(("me", "my", "him", "his", "her", "us", "our", "them", "their", "your"), "me"),
    "$": "dollar",
}
_ARTICLES = frozenset(("a", "an", "the"))
# "Rolled 5" and "a 5" are faces of a die, but "roll 2 dice" and "a 1 way street" are not.
_BEFORE_A_FACE = frozenset(("a", "roll", "rolls", "rolled", "rolling", "throw", "throws", "threw"))
_AFTER_A_COUNT = frozenset(("dice", "die", "way", "point", "player", "times", "too", "more"))
# So is the 4 in "came up 4" and "got 4 on the birds".
_BEFORE_A_RESULT = frozenset(("", "got", "get", "gets", "up", "was", "its", "or"))
_AFTER_A_RESULT = frozenset(("", "on", "at", "for", "and", "or", "what", "now"))
_TERSE = 3  # words, as in "engine trouble 5"

Terms = tuple[str, ...]


class Sense(NamedTuple):
    """A word or a phrase, and what it means."""

    words: tuple[str, ...]
    terms: Terms


class Vocabulary(NamedTuple):
    filler: frozenset[str]
    vague: frozenset[str]
    spellings: tuple[str, ...]
    by_word: dict[str, Terms]
    by_stem: dict[str, Terms]
    phrases: dict[str, list[tuple[list[str], Terms]]]  # by their first stem, the longest first
    kinds: dict[str, list[str]]

    def term(self, word: str) -> str:
        """The term that a word names in a cue."""
        return word if self.by_word.get(word) == (word,) else stem(word)


@cache
def vocabulary() -> Vocabulary:
    data = tomllib.loads((DATA / "vocabulary.toml").read_text("utf-8"))
    meanings: dict[str, str] = data["meanings"]

    def terms_of(text: str) -> Terms:
        return tuple(word if word in meanings else stem(word) for word in text.split())

    by_word: dict[str, Terms] = {word: (word,) for word in meanings if " " not in word}
    phrases, kinds = defaultdict(list), defaultdict(list)
    spellings = data["filler"].split()
    for meant, said in meanings.items():
        terms = terms_of(meant)
        for words in map(str.split, said.split(",")):
            spellings += words
            if len(words) == 1:
                by_word[words[0]] = terms
            else:
                phrases[stem(words[0])].append((list(map(stem, words)), terms))
    for rivals in phrases.values():
        rivals.sort(key=lambda phrase: -len(phrase[0]))
    for kind, members in data["kinds"].items():
        for member in terms_of(members):
            kinds[member].append(stem(kind))
    # "Shopping" and "doubles" have meanings that "shop" and "double" don't share.
    plurals_first = sorted(by_word, key=lambda word: not word.endswith("s"))
    by_stem = {stem(w): by_word[w] for w in plurals_first if not re.search(r"..(ing|ed)$", w)}
    return Vocabulary(
        frozenset([*data["filler"].split(), *_ARTICLES]),
        frozenset(terms_of(data["vague"])),
        (*spellings, *by_word),
        by_word,
        by_stem,
        dict(phrases),
        dict(kinds),
    )


def words_in(text: str) -> list[str]:
    """In lower case, with no accents or punctuation, and numbers in digits."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return in_digits(_RESPELT.get(word, word) for word in _WORD.findall(plain))


def senses(words: Sequence[str]) -> Iterator[Sense]:
    """What the words mean, in order, less the filler.

    >>> [sense.terms for sense in senses(words_in("The fuzz threw a five"))]
    [('police',), ('roll',), ('face5',)]
    """
    known = vocabulary()
    kept = [word for word in _with_faces(words) if word not in _ARTICLES]
    stems = list(map(stem, kept))
    at = 0
    while at < len(kept):
        word, length = kept[at], 1
        for phrase, terms in known.phrases.get(stems[at], ()):
            if stems[at : at + len(phrase)] == phrase:
                length = len(phrase)
                yield Sense(tuple(kept[at : at + length]), terms)
                break
        else:
            if word not in known.filler:
                meant = known.by_word.get(word) or known.by_stem.get(stems[at], (stems[at],))
                yield Sense((word,), meant)
        at += length


def _with_faces(words: Sequence[str]) -> Iterator[str]:
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        rolled = before in _BEFORE_A_FACE and after not in _AFTER_A_COUNT
        came_up = before in _BEFORE_A_RESULT and after in _AFTER_A_RESULT
        terse = len(words) <= _TERSE and not after and before not in ("rule", "minus")
        is_face = (rolled or came_up or terse) and f"face{word}" in FACES
        yield f"face{word}" if is_face else word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))
