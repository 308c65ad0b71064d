"""Judging a typed answer, for a player who has no Shotgun to do it."""

from functools import lru_cache
from itertools import product
from typing import Literal

from rapidfuzz.distance import OSA, Hamming, Prefix
from snowballstemmer.english_stemmer import EnglishStemmer

from humorcity.jokes.deck import Joke
from humorcity.jokes.words import is_number, plain_words, with_digits

# A near miss is no hit by itself: the player may claim that it means the same.
Verdict = Literal["exact", "near", "wrong"]


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ARTICLES = _set_of("a an the teh hte")
_NEGATIONS = _set_of("not no never none nothing nobody nowhere neither nor without non")
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non")
_FILLERS = _set_of(
    "i you he she it we they me him her us them my your his its our their hes shes theyre theres "
    "am is are was were be been has have had do does did get gets got keep keeps kept "
    "to of in on at by for with from and so that there just always very some someone 1 ones"
)
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (x + y / 2, y) for y, row in enumerate(_KEYBOARD) for x, key in enumerate(row)}
_SHORT_WORD, _LONG_WORD = 5, 9  # letters


def judge(joke: Joke, typed: str) -> Verdict:
    """Forgives case, punctuation, articles, accents, spacing and slips; never sense."""
    verdicts = {_compare(answer, typed, joke.question) for answer in (joke.punch_line, *joke.also)}
    return "exact" if "exact" in verdicts else "near" if "near" in verdicts else "wrong"


def _compare(answer: str, typed: str, question: str) -> Verdict:
    right, given = plain_words(answer), plain_words(typed)
    if not right:  # all signs, such as "?!"
        return "exact" if answer.split() == typed.split() else "wrong"
    if _run_together(right) == _run_together(given):
        return "exact"
    right, given = _gist(right), _gist(given)
    if _run_together(right) == _run_together(given):
        return "exact"
    if _numbers_differ(right, given) or _negated(right, given):
        return "wrong"
    if _only_slips(right, given):
        return "exact"
    return "near" if _shares_key_words(right, given, plain_words(question)) else "wrong"


def _run_together(words: list[str]) -> str:
    return "".join(f"<{word}>" if is_number(word) else word for word in words)


def _gist(words: list[str]) -> list[str]:
    # A last word is never an article: think of vitamin A.
    kept = [word for word in words[:-1] if word not in _ARTICLES] + words[-1:]
    return with_digits(kept[1:] if kept[1:] and kept[0] == "because" else kept)


def _numbers_differ(right: list[str], given: list[str]) -> bool:
    ours, theirs = list(filter(is_number, right)), list(filter(is_number, given))
    # "One" may come or go, as in "a stern one".
    return ours != theirs and set(ours + theirs) != {"1"}


def _negated(right: list[str], given: list[str]) -> bool:
    if sum(word in _NEGATIONS for word in right) != sum(word in _NEGATIONS for word in given):
        return True
    ours, theirs = set(right) - set(given), set(given) - set(right)
    return any(_undoes(a, b) or _undoes(b, a) for a, b in product(ours, theirs))


def _undoes(word: str, other: str) -> bool:
    """As unhinged does hinged, and careless does careful."""
    if word.endswith("less") and not other.endswith("les") and other.startswith(word[:-4] or word):
        return True
    return len(other) > 2 and any(word == prefix + other for prefix in _NEGATING_PREFIXES)


def _only_slips(right: list[str], given: list[str]) -> bool:
    if len(right) == len(given):
        return all(map(_slip_for, right, given))
    ours, theirs = _run_together(right), _run_together(given)
    return len(ours) > _SHORT_WORD and OSA.distance(ours, theirs, score_cutoff=1) <= 1


def _slip_for(word: str, typed: str) -> bool:
    if word == typed or is_number(word) or is_number(typed):
        return word == typed
    allowed = 2 if len(word) >= _LONG_WORD else 1
    if OSA.distance(word, typed, score_cutoff=allowed) > allowed:
        return False
    if len(word) > _SHORT_WORD:
        return True
    # In a short word, one letter often makes another word: a hole is no slip for a mole.
    if len(word) == len(typed) and Hamming.distance(word, typed) == 1:
        at = Prefix.similarity(word, typed)
        return _keys_touch(word[at], typed[at])
    return max(len(word), len(typed)) > 3 or set(word) == set(typed)


def _keys_touch(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))


def _shares_key_words(right: list[str], given: list[str], question: list[str]) -> bool:
    """Half of the key words and no others, or most of them and few others."""
    keys = set(right) - _FILLERS or set(right)
    asked = set(map(_stem, question))  # repeating the question earns nothing
    keys = {key for key in keys if _stem(key) not in asked} or keys
    offered = set(given) - (_FILLERS - keys)
    found = sum(any(_related(key, word) for word in offered) for key in keys)
    strays = sum(not any(_related(ours, word) for ours in right + question) for word in offered)
    if strays:
        return 2 * found > len(keys) and strays <= found + 1
    return 2 * found >= len(keys)


def _related(word: str, typed: str) -> bool:
    """The same word but for a slip or its ending."""
    return _stem(word) == _stem(typed) or _slip_for(word, typed)


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    """The same for hog, hogs and hogging."""
    return str(EnglishStemmer().stemWord(word))
