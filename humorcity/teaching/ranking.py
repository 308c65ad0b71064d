"""Which rule a question is most like, going by the rule's words, its questions and its cues."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot, log, sqrt
from typing import NamedTuple

from humorcity.teaching.vocabulary import Sense, senses, stem, vocabulary, words_in

# Beside a term, which counts for 1: its kind, the word as typed, and two terms side by side.
_KIND, _WORDING, _PAIR = 0.5, 0.4, 0.4
_NEAREST = 0.3  # for likeness to a rule's nearest passage, beside 1 for likeness to them all
_CUE = 0.06  # for each group of the longest cue that is met

Features = dict[str, float]


class Cue(NamedTuple):
    needed: list[set[str]]
    barred: set[str]

    @classmethod
    def parse(cls, text: str) -> "Cue":
        groups = text.split()
        needed = [_terms(group) for group in groups if not group.startswith("-")]
        return cls(needed, _terms(" ".join(group for group in groups if group.startswith("-"))))

    def strength(self, terms: set[str]) -> int:
        met = self.barred.isdisjoint(terms) and all(group & terms for group in self.needed)
        return len(self.needed) if met else 0


def _terms(group: str) -> set[str]:
    return set(map(vocabulary().term, group.replace("|", " ").replace("-", " ").split()))


def features(meant: Iterable[Sense]) -> Features:
    known, found = vocabulary(), {}
    terms: list[str] = []
    for sense in meant:
        terms += sense.terms
        for word in sense.words:
            if word not in known.filler and (word,) != sense.terms != (stem(word),):
                found[f"~{stem(word)}"] = _WORDING
    for term in terms:
        found |= dict.fromkeys(known.kinds.get(term, ()), _KIND)
    found |= {f"{min(pair)} {max(pair)}": _PAIR for pair in pairwise(terms)}
    return found | dict.fromkeys(terms, 1.0)


class Index:
    """Passages as TF-IDF vectors, compared with a question by the cosine."""

    def __init__(self, passages: Mapping[str, Sequence[str]], cues: Mapping[str, str]) -> None:
        words = [(label, words_in(text)) for label, texts in passages.items() for text in texts]
        found = [features(senses(passage)) for _, passage in words]
        self.spellings = Counter(word for _, passage in words for word in passage)
        self._labels = [label for label, _ in words]
        self._cues = [(label, Cue.parse(c)) for label in cues for c in cues[label].split(",")]
        uses = Counter(feature for passage in found for feature in passage)
        self.rarity = {feature: log(len(found) / count) for feature, count in uses.items()}
        self._in_passages: dict[str, list[tuple[int, float]]] = defaultdict(list)
        totals: dict[str, Features] = defaultdict(lambda: defaultdict(float))
        for number, passage in enumerate(found):
            total = totals[self._labels[number]]
            for feature, weight in self._vector(passage).items():
                self._in_passages[feature].append((number, weight))
                total[feature] += weight
        # Roots, so that what a rule's questions all say doesn't drown what only one says.
        self._in_labels: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for label, total in totals.items():
            whole = sum(total.values())
            for feature, weight in total.items():
                self._in_labels[feature].append((label, sqrt(weight / whole)))

    def _vector(self, found: Features) -> Features:
        weights = {f: weight * self.rarity[f] for f, weight in found.items() if f in self.rarity}
        length = hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}

    def scores(self, meant: Iterable[Sense]) -> dict[str, float]:
        found = features(meant)
        scores: dict[str, float] = defaultdict(float)
        likeness: dict[int, float] = defaultdict(float)
        for feature, weight in self._vector(found).items():
            for label, share in self._in_labels[feature]:
                scores[label] += weight * share
            for number, share in self._in_passages[feature]:
                likeness[number] += weight * share
        nearest: dict[str, float] = defaultdict(float)
        for number, like in likeness.items():
            nearest[self._labels[number]] = max(nearest[self._labels[number]], like)
        cued: dict[str, int] = defaultdict(int)
        terms = set(found)
        for label, cue in self._cues:
            cued[label] = max(cued[label], cue.strength(terms))
        return {k: score + _NEAREST * nearest[k] + _CUE * cued[k] for k, score in scores.items()}
