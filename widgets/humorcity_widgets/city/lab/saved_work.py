"""The lab's settings and results as text, and where the browser keeps them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, fields, replace
from time import time_ns
from typing import Any, Literal, Self
from urllib.parse import parse_qs, urlsplit

from pydantic import BaseModel, ValidationError

from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.totals import Extreme, Histogram, Moment, Totals
from humorcity.analysis.balance.trial import SETTINGS
from humorcity.files.text import refusal
from humorcity.games import format_1
from humorcity.games.city import CITY
from humorcity_widgets.city.lab.experiment import Experiment, Mode
from humorcity_widgets.ui.page import Page

_Pairs = list[tuple[int | float | str | tuple[int, int], int]]  # JSON's keys can only be text
PREFIX = "lab."
MOST_KEPT = 4


class _Settings(BaseModel):
    scenario: str
    b_scenario: str | None
    mode: Mode
    games: int
    rank_games: int
    seed: int
    changes: dict[str, object]
    b_changes: dict[str, object]
    swept: str
    values: str
    measure: str
    of: str = SETTINGS

    @classmethod
    def taken_from(cls, experiment: Experiment) -> Self:
        given = {field.name: getattr(experiment, field.name) for field in fields(experiment)}
        texts = {name: given[name] and given[name].to_yaml() for name in _SCENARIOS}
        return cls(**given | texts)

    def experiment(self, *, as_run: bool = False) -> Experiment:
        given = self.model_dump()
        given |= {
            name: CITY.playable(given[name]) for name in _SCENARIOS if given[name] is not None
        }
        for name in _SCENARIOS:
            # So that a game which the results point to can be played again as it went.
            if as_run and given[name] and format_1.is_format_1(given[name]):
                given[name] = given[name].with_rulings(**format_1.OLD_READINGS)
        return Experiment(**given).checked()


class _Totals(BaseModel):
    games: int
    finished: int
    wins: Counter[int]
    rules: Counter[str]
    games_with_rule: Counter[str]
    measures: dict[str, Histogram]
    differences: dict[str, Histogram]
    counts: dict[str, _Pairs]
    firsts: dict[str, Moment]
    highs: dict[str, Extreme]
    lows: dict[str, Extreme]

    @classmethod
    def of(cls, totals: Totals) -> Self:
        pairs = {name: list(table.items()) for name, table in totals.counts.items()}
        return cls.model_validate(vars(totals) | {"counts": pairs})

    def totals(self) -> Totals:
        counts = {name: Counter(dict(pairs)) for name, pairs in self.counts.items()}
        if self.finished < self.games:  # results from the first release don't name the cap
            counts.setdefault("capped_by", Counter({"a cap": self.games - self.finished}))
        given: dict[str, Any] = dict(self, counts=counts)
        for name in ("measures", "differences", "counts"):
            given[name] = defaultdict(Counter, given[name])
        return Totals(**given)


class _Ranked(BaseModel):
    usual: Histogram
    effects: dict[str, tuple[Histogram, int]]


class _Saved(BaseModel):
    format: Literal[1] = 1
    form: _Settings
    played: tuple[_Settings, list[_Totals]] | None = None
    ranked: tuple[_Settings, _Ranked] | None = None


_SCENARIOS = ("scenario", "b_scenario")


@dataclass(frozen=True)
class LabWork:
    """The form, and the latest run and ranking, each with the form as it stood for it."""

    form: Experiment
    played: tuple[Experiment, Results] | None = None
    ranked: tuple[Experiment, Ranking] | None = None

    def to_text(self) -> str:
        kept = _Saved(form=_Settings.taken_from(self.form))
        if self.played:
            ran, results = self.played
            kept.played = (
                _Settings.taken_from(ran),
                [_Totals.of(v.totals) for v in results.variants],
            )
        if self.ranked:
            ran, ranking = self.ranked
            effects = {e.name: (e.differences, e.replayed) for e in ranking.ranked}
            usual = ranking.base.totals.measures[ranking.key]
            kept.ranked = _Settings.taken_from(ran), _Ranked(usual=usual, effects=effects)
        return kept.model_dump_json()

    @classmethod
    def from_text(cls, text: str) -> Self:
        try:
            kept = _Saved.model_validate_json(text)
        except ValidationError:
            raise refusal("It is damaged, or from another version of this site.", None) from None
        work = cls(kept.form.experiment())
        if kept.played:
            results = (ran := kept.played[0].experiment(as_run=True)).results()
            for variant, totals in zip(results.variants, kept.played[1], strict=False):
                variant.totals = totals.totals()
            work = replace(work, played=(ran, results))
        if kept.ranked:
            ranking, found = (
                (ran := kept.ranked[0].experiment(as_run=True)).ranking(),
                kept.ranked[1],
            )
            ranking.note_usual(found.usual)
            for effect in ranking.effects:
                effect.differences, effect.replayed = found.effects.get(effect.name, (Counter(), 0))
            work = replace(work, ranked=(ran, ranking))
        return work


class SavedRuns:
    """Each tab saves under a key of its own, which its address names."""

    def __init__(self, page: Page) -> None:
        self._store, self._browser = page.store, page.browser
        self._store.wants(PREFIX)
        self._key = self._text = ""  # as this tab last read or wrote them

    def in_the_address(self) -> str | None:
        """What a reload or Back returns to."""
        key = PREFIX + parse_qs(urlsplit(self._browser.address).query).get("run", [""])[0]
        if text := self._store.get(key):
            self._key, self._text = key, text
        return text

    def latest(self) -> str | None:
        """To go on from. The tab that made it may still be open, so a change is kept apart."""
        return self._store[keys[-1]] if (keys := self._keys()) else None

    def leave(self) -> None:
        """What comes next is other work, and mustn't replace this."""
        self._key = ""

    def keep(self, text: str) -> None:
        if not self._key or self._store.get(self._key) != self._text:
            self._key = f"{PREFIX}{time_ns() // 1_000:x}"
            for old in self._keys()[: 1 - MOST_KEPT]:
                self._store.put(old, None)
            self._browser.set_address(f"?run={self._key.removeprefix(PREFIX)}")
        self._text = text
        self._store.write(PREFIX, {self._key: text}, lambda: self.keep(self._text))

    def _keys(self) -> list[str]:
        """The oldest first."""
        return sorted(key for key in self._store if key.startswith(PREFIX))
