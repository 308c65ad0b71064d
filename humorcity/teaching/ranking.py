"""Which rule a question is most like, going by the rule's words, its questions and its cues.

Three scores are added, with weights fitted by cross-validation. The cosine between TF-IDF vectors
rewards rare words in common. Bernoulli naive Bayes also counts what a question leaves unsaid, so
that one about potholes with no chase in it isn't sent to potholes in a chase. Cues reward words
that tell only in combination.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import hypot, log
from typing import NamedTuple, Self

from humorcity.teaching.vocabulary import Sense, senses, stem, vocabulary, words_in

# Beside a term, which counts for 1: its kind, the word as typed, and two terms side by side.
_KIND, _WORDING, _PAIR = 0.5, 0.4, 0.4
_DAMPING = 0.33  # a power, so that what most of a rule's passages say doesn't drown the rest
_SMOOTHING = 3  # how many average passages each rule is smoothed with
_BAYES, _CUE = 0.0125, 0.063  # beside 1 for the cosine: a unit of log odds, a group of a cue
_SAME_TERMS = 0.2  # for having just the terms of one of a rule's sentences
_SENTENCE = 3  # words, at least

Features = dict[str, float]
Postings = dict[str, list[tuple[str, float]]]  # for each feature, what it adds to each label


class Cue(NamedTuple):
    needed: list[set[str]]
    barred: set[str]

    @classmethod
    def parse(cls, text: str) -> Self:
        groups = text.split()
        needed = [_named(group) for group in groups if not group.startswith("-")]
        return cls(needed, _named("|".join(group[1:] for group in groups if group[0] == "-")))

    def is_met(self, terms: set[str]) -> bool:
        return not any(map(terms.isdisjoint, self.needed)) and terms.isdisjoint(self.barred)


def _named(group: str) -> set[str]:
    return {vocabulary().term(word) for word in group.split("|") if word}


def terms_and_kinds(meant: Iterable[Sense]) -> Features:
    terms, kinds = [term for sense in meant for term in sense.terms], vocabulary().kinds
    found = {kind: _KIND for term in terms for kind in kinds.get(term, ())}
    return found | dict.fromkeys(terms, 1.0)


def _wording(meant: Sequence[Sense]) -> Features:
    filler = vocabulary().filler
    terms = (term for sense in meant for term in sense.terms)
    return {f"{min(pair)} {max(pair)}": _PAIR for pair in pairwise(terms)} | {
        f"~{stem(word)}": _WORDING
        for sense in meant
        for word in sense.words
        if word not in filler and sense.terms not in ((word,), (stem(word),))
    }


class Index:
    def __init__(self, passages: Mapping[str, Sequence[str]], cues: Mapping[str, str]) -> None:
        """Passages and cues are listed under their label, which is usually a rule's id."""
        self.spellings: Counter[str] = Counter()
        self._sentence_terms: set[tuple[str, frozenset[str]]] = set()
        terms: dict[str, list[Features]] = defaultdict(list)
        features: dict[str, list[Features]] = defaultdict(list)
        for label, texts in passages.items():
            for words in map(words_in, texts):
                self.spellings.update(words)
                meant = list(senses(words))
                terms[label].append(terms_and_kinds(meant))
                features[label].append(terms[label][-1] | _wording(meant))
                if len(words) >= _SENTENCE:
                    self._sentence_terms.add((label, frozenset(terms[label][-1])))
        uses = Counter(name for found in features.values() for each in found for name in each)
        count = sum(map(len, passages.values()))
        self.rarity = {feature: log(count / used) for feature, used in uses.items()}
        self._cues = [(label, Cue.parse(cue)) for label in cues for cue in cues[label].split(",")]
        self._centres: Postings = defaultdict(list)
        self._odds: Postings = defaultdict(list)
        self._priors: dict[str, tuple[float, float]] = {}
        usual = {term: used / count for term, used in uses.items()}
        for label in passages:
            self._learn_centre(label, features[label])
            self._learn_odds(label, terms[label], usual)

    def _vector(self, found: Features) -> Features:
        weights = {f: weight * self.rarity[f] for f, weight in found.items() if f in self.rarity}
        length = hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}

    def _learn_centre(self, label: str, passages: list[Features]) -> None:
        total: Features = defaultdict(float)
        for passage in passages:
            for feature, weight in self._vector(passage).items():
                total[feature] += weight
        length = hypot(*(weight**_DAMPING for weight in total.values()))
        for feature, weight in total.items():
            self._centres[feature].append((label, weight**_DAMPING / length))

    def _learn_odds(self, label: str, passages: list[Features], usual: Features) -> None:
        count, silent = len(passages) + _SMOOTHING, 0.0
        unheard = log(_SMOOTHING / count)
        for term, used in Counter(term for passage in passages for term in passage).items():
            chance = (used + _SMOOTHING * usual[term]) / count
            silent += log(1 - chance)
            self._odds[term].append((label, log(chance / usual[term] / (1 - chance)) - unheard))
        self._priors[label] = silent, unheard

    def cued(self, meant: Sequence[Sense]) -> dict[str, int]:
        """For each label with a cue that is met, the groups in the longest such."""
        terms, longest = set(terms_and_kinds(meant)), dict[str, int]()
        for label, cue in self._cues:
            if cue.is_met(terms):
                longest[label] = max(longest.get(label, 0), len(cue.needed))
        return longest

    def scores(self, meant: Sequence[Sense]) -> dict[str, float]:
        terms = terms_and_kinds(meant)
        known, cued = [term for term in terms if term in self.rarity], self.cued(meant)
        scores = {
            label: _BAYES * (silent + unheard * len(known)) + _CUE * cued.get(label, 0)
            for label, (silent, unheard) in self._priors.items()
        }
        said = frozenset(terms)
        for label in scores:
            scores[label] += _SAME_TERMS * ((label, said) in self._sentence_terms)
        for term in known:
            for label, odds in self._odds[term]:
                scores[label] += _BAYES * odds
        for feature, weight in self._vector(terms | _wording(meant)).items():
            for label, share in self._centres[feature]:
                scores[label] += weight * share
        return scores
