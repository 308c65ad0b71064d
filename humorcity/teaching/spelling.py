"""From what was typed to what was meant: slips, split or joined words, and a word half typed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from humorcity.teaching.vocabulary import stem

_SHORTEST = 4  # letters; a shorter word is one slip from too many others
_LEAST_LIKENESS = 0.79  # one slip in five letters


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        """The likeliest words come first, and win a tie."""
        self._words = dict.fromkeys(words)
        self._stems = set(map(stem, self._words))
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._by_initial[word[0]].append(word)

    def knows(self, word: str) -> bool:
        return word in self._words or stem(word) in self._stems

    def correct(self, words: Sequence[str]) -> list[str]:
        """
        >>> speller = Speller(["pothole", "speed", "trap", "wallet"])
        >>> speller.correct(["pothoel", "speedtrap", "wall"])
        ['pothole', 'speed', 'trap', 'wallet']
        """
        corrected: list[str] = []
        for number, word in enumerate(words, 1):
            if self.knows(word) or not word.isalpha():
                corrected.append(word)
            elif corrected and corrected[-1] + word in self._words:
                corrected[-1] += word
            else:
                whole = self._completed(word) if number == len(words) else None
                corrected += whole or self._closest(word) or self._split(word) or [word]
        return corrected

    def _completed(self, word: str) -> list[str]:
        wholes = (known for known in self._by_initial[word[0]] if known.startswith(word))
        return list(wholes)[:1] if len(word) >= _SHORTEST - 1 else []

    def _closest(self, word: str) -> list[str]:
        """Few slips are in the first letter, so only words that share it are compared."""
        rivals = self._by_initial[word[0]] if len(word) >= _SHORTEST else []
        close = process.extractOne(
            word, rivals, scorer=OSA.normalized_similarity, score_cutoff=_LEAST_LIKENESS
        )
        return [close[0]] if close else []

    def _split(self, word: str) -> list[str]:
        halves = ([word[:cut], word[cut:]] for cut in range(3, len(word) - 2))
        return next((two for two in halves if all(half in self._words for half in two)), [])
