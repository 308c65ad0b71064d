"""Humor City, set up for the lab."""

import gc
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

from humorcity.analysis.balance import audit, duration, playing, watching
from humorcity.analysis.balance.export import estimate_data, in_order
from humorcity.analysis.balance.intervals import Estimate, share
from humorcity.analysis.balance.luck import Luck
from humorcity.analysis.balance.observers import MEASURES, observe
from humorcity.analysis.balance.totals import Measure, Moment, Record, Totals
from humorcity.analysis.balance.trial import Alternative, Reading, ScenarioTrial
from humorcity.bots.own import stock_kind
from humorcity.city import house_catalogue
from humorcity.city.house import HouseRules
from humorcity.city.strategy.errands import planner_of
from humorcity.core.dice import faces_in_words
from humorcity.files.city.house import with_setting
from humorcity.files.composer import keyword
from humorcity.files.text import refusal
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario

MAX_TURNS = 3_000
# Two questions need a game played over again, so they are put to a sample of the games.
AUDIT_EVERY = 10
REMATCH_EVERY = 5
REMATCH_SKILLS = (0.2, 0.4, 0.6, 0.8)
_TABLES = ("waiting", "chases", "money_in", "money_out", "money_between", "halfway_leader")


@dataclass(frozen=True)
class CityTrial(ScenarioTrial[Scenario]):
    readings: audit.Readings
    skills: tuple[float, ...] = (playing.JOKE_SKILL,)  # one for all, or one for each seat
    max_turns: int = MAX_TURNS

    @property
    def measures(self) -> Mapping[str, Measure]:
        return MEASURES

    @property
    def note(self) -> str:
        return duration.ESTIMATE

    @property
    def seat_skills(self) -> tuple[float, ...]:
        return self.skills * len(self.names) if len(self.skills) == 1 else self.skills

    def checked(self) -> "CityTrial":
        if len(self.seat_skills) != len(self.names):
            reason = (
                f"There are {len(self.skills)} joke skills for {len(self.names)} players. "
                "Give one for everybody, or one for each seat."
            )
            raise refusal(reason, None)
        self._refuse_if_over("game")
        return self

    def play(self, seed: int, numbers: range, *, in_depth: bool) -> Iterator[Record]:
        opening = self.scenario.game()
        for number in numbers:
            with _uncollected():
                record = self._record(opening, seed, number, in_depth)
            yield record

    def story(
        self, opening: Game, luck: Luck, skills: Sequence[float] = (), **how: bool
    ) -> playing.Story:
        bots = self._seated(luck, skills or self.seat_skills)
        with self._minding_own_bots(luck):
            return playing.play(opening, luck, bots, self.max_turns, **how)

    def _record(self, opening: Game, seed: int, number: int, in_depth: bool) -> Record:
        story = self.story(opening, Luck(seed, number))
        record = observe(story)
        if in_depth and number % AUDIT_EVERY == 0:
            self._audit(story, record)
        if in_depth and number % REMATCH_EVERY == 0:
            self._rematch(opening, Luck(seed, number), number // REMATCH_EVERY, record)
        return record

    def alternatives(self) -> Iterator[Alternative]:
        yield from super().alternatives()
        house, seats = self.scenario.position.house, len(self.names)
        for setting, value in house_catalogue.steps(house):
            stepped = with_setting(house, setting, value, seats)
            yield Alternative(setting, value, _house_rule_in_words(setting, stepped))

    def measured(
        self, seed: int, numbers: Sequence[int], measure: str, *, watch: bool = False
    ) -> list[Reading]:
        found: list[Reading] = []
        how = {"until_won": MEASURES[measure].by_the_win, "leaders": measure == "lead_changes"}
        opening = self.scenario.game()
        planner_of(state_of(opening))  # made from the rules themselves, and not their stand-ins
        for number in numbers:
            game = opening.copy()
            consulted = watching.watch(state_of(game)) if watch else set()
            with _uncollected():
                record = observe(self.story(game, Luck(seed, number), (), **how))
            found.append((record.measures[measure], consulted.union(record.rules if watch else ())))
        return found

    def signs_of(self, changed: Self) -> Set[str] | None:
        if not all(map(stock_kind, self.bots)):  # there is no telling what those read
            return None
        return watching.signs_of_change(*(state_of(t.scenario.game()) for t in (self, changed)))

    def _audit(self, story: playing.Story, record: Record) -> None:
        decided: Counter[str] = Counter()
        for switch, moves in audit.decisions(story.start, story.moves, self.readings):
            decided[keyword(switch)] += 1
            record.firsts.setdefault(keyword(switch), moves)
        record.counts["audited"] = {"games": 1}
        record.counts["decided"] = decided
        record.counts["games_decided"] = dict.fromkeys(decided, 1)

    def _rematch(self, opening: Game, luck: Luck, count: int, record: Record) -> None:
        """The same dice, but one player has another skill. Every seat takes its turn at each."""
        lap, level = divmod(count, len(REMATCH_SKILLS))
        seat, skills = lap % len(self.names), list(self.seat_skills)
        skills[seat] = REMATCH_SKILLS[level]
        winner = self.story(opening, luck, skills, until_won=True, leaders=False).winner
        record.counts["rematches"] = {skills[seat]: 1}
        record.counts["rematches_won"] = {skills[seat]: int(winner == seat)}

    def details(self, totals: Totals) -> dict[str, Any]:
        counts = totals.counts
        switches = [keyword(switch) for switch in self.readings]
        return {
            "joke_skills": list(self.seat_skills),
            "max_turns": self.max_turns,
            "win_share_by_joke_skill": {
                str(skill): estimate_data(wins) for skill, wins in wins_by_skill(totals).items()
            },
            "rulings": {
                "games_checked": counts["audited"]["games"],
                "times_decided": {switch: counts["decided"][switch] for switch in switches},
                "games_decided": {switch: counts["games_decided"][switch] for switch in switches},
            },
            **{name: in_order(counts[name]) for name in _TABLES},
            **{
                name: {f"{x},{y}": count for (x, y), count in sorted(counts[name].items())}
                for name in ("traffic", "jams")
            },
        }

    def scenario_at(self, seed: int, moment: Moment) -> Scenario:
        story = self.story(self.scenario.game(), Luck(seed, moment.game))
        return self._played_to(moment, seed, story.moves)


def _house_rule_in_words(key: str, house: HouseRules) -> str:
    if number := house_catalogue.NUMBERS.get(key):
        return f"{number.title}: {house_catalogue.in_words(number, house)}"
    table, faces = house_catalogue.TABLES[key], house_catalogue.faces_of(house, key)
    results = (result for result in table.results if result in faces)
    rolls = (f"{result.replace('-', ' ')} on {faces_in_words(faces, result)}" for result in results)
    return f"{table.title}: {'; '.join(rolls)}"


@contextmanager
def _uncollected() -> Iterator[None]:
    """A game's events live as long as it does, so searching them for garbage is time lost."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def wins_by_skill(totals: Totals) -> dict[float, Estimate]:
    played, won = totals.counts["rematches"], totals.counts["rematches_won"]
    return {skill: share(won[skill], played[skill]) for skill in sorted(played)}
