"""Humor City set up for the lab, with the settings that a designer can change by name.

`players`, `joke-skill`, `joke-skill@2` for one seat, `cash`, `max-turns`, `joke-seconds`,
`prompt-seconds`, any ruling, any house rule, and a number on the board: `grocery.multiplier` for
all of a kind, or `grocery.multiplier@16,6` for one. `own_numbers` and `leaving_out` have the rest.
"""

import gc
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from humorcity.analysis.balance.city import duration, leaving_out, luck, playing, sensitivity, words
from humorcity.analysis.balance.city.observers import MEASURES, observe
from humorcity.analysis.balance.city.own_numbers import is_own_number, own_number
from humorcity.analysis.balance.city.words import NUMBERS
from humorcity.analysis.balance.export import estimate_data, in_order
from humorcity.analysis.balance.intervals import Estimate, share
from humorcity.analysis.balance.totals import Measure, Moment, Record, Totals
from humorcity.analysis.balance.trial import (
    MOST_TURNS,
    Alternative,
    Measurement,
    RandomStreams,
    Trial,
    number_from,
    typed,
)
from humorcity.bots.own import stock_kind
from humorcity.city import house_catalogue
from humorcity.city.deck import Deck
from humorcity.city.house import HouseRules
from humorcity.city.plan import FEATURE_KEYS, Feature
from humorcity.city.position import Player, Position
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.city.strategy.errands import planner_of
from humorcity.core.dice import faces_in_words
from humorcity.core.errors import suggest
from humorcity.core.prompts import Move
from humorcity.core.seating import NAMES
from humorcity.files.city.boards import FeatureSchema
from humorcity.files.city.house import is_house_setting, with_setting
from humorcity.files.city.scenarios import RulingsSchema
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import validate
from humorcity.files.text import refusal
from humorcity.games import AnyScenario
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.teaching.rulebook import rulebook

MAX_TURNS = 3_000
# Two questions need a game played over again, so they are put to a sample of the games.
AUDIT_EVERY = 10
REMATCH_EVERY = 5
REMATCH_SKILLS = (0.2, 0.4, 0.6, 0.8)
_TABLES = ("waiting", "chases", "money_in", "money_out", "money_between", "halfway_leader")
MOST_CASH = 1_000_000
MOST_SECONDS = 3_600
_DECISION = "decision."


@dataclass(frozen=True)
class CityTrial(Trial):
    scenario: Scenario
    readings: sensitivity.Readings
    skills: tuple[float, ...] = (playing.JOKE_SKILL,)  # one for all, or one for each seat
    max_turns: int = MAX_TURNS
    pace: duration.Pace = duration.OUR_GUESS
    whole_deck: Deck | None = None  # as it was, if cards have been left out
    by_lot: frozenset[tuple[int, str]] = frozenset()  # a seat, and what it decides at random

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        book = rulebook()
        readings = {s.field: [r.value for r in s.readings] for s in book.switches.values()}
        return cls(replace(scenario, expect={}), _rule_ids(scenario), readings)

    @property
    def measures(self) -> Mapping[str, Measure]:
        return MEASURES

    @property
    def note(self) -> str:
        return self.pace.note

    @property
    def seat_skills(self) -> tuple[float, ...]:
        return self.skills * len(self.names) if len(self.skills) == 1 else self.skills

    def changed(self, setting: str, value: object) -> Self:
        return cast(Self, _changed(self, setting, value))

    def checked(self) -> Self:
        if len(self.seat_skills) != len(self.names):
            reason = (
                f"There are {len(self.skills)} joke skills for {len(self.names)} players. "
                "Give one for everybody, or one for each seat."
            )
            raise refusal(reason, None)
        return super().checked()

    def play(self, seed: int, numbers: range, *, in_depth: bool) -> Iterator[Record]:
        opening = self.scenario.game()
        for number in numbers:
            with _gc_paused():
                record = self._record(opening, seed, number, in_depth)
            yield record

    def play_one(
        self, opening: Game, streams: RandomStreams, skills: Sequence[float] = (), **how: bool
    ) -> playing.PlayedGame:
        bots = self._seat_bots(streams, skills or self.seat_skills)
        for seat, bot in enumerate(bots):
            kinds = {kind for whose, kind in self.by_lot if whose == seat}
            if self.bots and stock_kind(self.bots[seat]) == "random":
                kinds.add("use-rule")  # or else an offer would use up the luck of its jokes
            if kinds:
                bots[seat] = luck.ByLot(bot, seat, kinds, streams)
        dealer = luck.Dealer(self.whole_deck, streams) if self.whole_deck else None
        with self._running_own_bots(streams):
            return playing.play(opening, streams, bots, self.max_turns, dealer, **how)

    def _record(self, opening: Game, seed: int, number: int, in_depth: bool) -> Record:
        played = self.play_one(opening, RandomStreams(seed, number))
        record = observe(played, self.pace)
        if in_depth and number % AUDIT_EVERY == 0:
            self._audit(played, record)
        if in_depth and number % REMATCH_EVERY == 0:
            self._rematch(opening, RandomStreams(seed, number), number // REMATCH_EVERY, record)
        return record

    def alternatives(self) -> Iterator[Alternative]:
        yield from super().alternatives()
        house, seats = self.scenario.edition.house, len(self.names)
        for setting, value in house_catalogue.steps(house):
            stepped = with_setting(house, setting, value, seats)
            yield Alternative(setting, value, _house_rule_in_words(setting, stepped))

    def parts(self, of: str) -> tuple[list[Alternative], str]:
        edition = self.scenario.edition
        if of == "decisions":
            return list(leaving_out.each_decision(edition)), words.METHODS[of]
        if not (found := list(leaving_out.each(edition, of.removesuffix("s")))):
            what = "new rules" if of == "rules" else of
            raise refusal(f"This game has no {what} to leave out.", None)
        return found, words.METHODS[of]

    def subject(self, setting: str) -> str:
        return words.subject(self.scenario.edition, setting)

    def in_words(self, setting: str, value: object) -> str:
        head, _, place = setting.partition("@")
        if (name := keyword(head)) in leaving_out.PARTS:
            return leaving_out.in_words(self.scenario.edition, name, place)
        if name.startswith(_DECISION):
            return leaving_out.decision_in_words(name.removeprefix(_DECISION), place or "1")
        return super().in_words(setting, value)

    def measured(
        self, seed: int, numbers: Sequence[int], measure: str, *, note_rules: bool = False
    ) -> list[Measurement]:
        found: list[Measurement] = []
        how = {"until_won": MEASURES[measure].by_the_win, "leaders": measure == "lead_changes"}
        opening = self.scenario.game()
        planner_of(state_of(opening))  # cached now, so that its reading of the rules isn't recorded
        for number in numbers:
            game = opening.copy()
            read = sensitivity.record_reads(state_of(game)) if note_rules else set()
            with _gc_paused():
                played = self.play_one(game, RandomStreams(seed, number), (), **how)
                record = observe(played, self.pace)
            used = read.union(record.rules, self._came_up(played)) if note_rules else read
            found.append(Measurement(record.measures[measure], used))
        return found

    def observed(self, moves: Sequence[Move]) -> Record:
        return observe(playing.replay(self.scenario.game(), moves), self.pace)

    def _came_up(self, played: playing.PlayedGame) -> Iterator[str]:
        """The cards that were drawn, and the decisions that each seat was asked for."""
        cards = self.scenario.edition.deck.by_id
        yield from (f"card@{m}" for m in played.moves if isinstance(m, str) and m in cards)
        yield from (f"{asks}@{self.names.index(who)}" for who, asks in played.asked)

    def rules_changed_in(self, changed: Self) -> Set[str] | None:
        ours, theirs = self.scenario.edition, changed.scenario.edition
        if ours == theirs and self.by_lot != changed.by_lot:
            return {f"{kind}@{seat}" for seat, kind in self.by_lot ^ changed.by_lot}
        # There is no telling what one's own bots read, or what ours meet as they weigh a new rule.
        # And any change to the board changes their plans.
        other_board = leaving_out.features_in(ours) != leaving_out.features_in(theirs)
        if not all(map(stock_kind, self.bots)) or ours.new_rules or other_board:
            return None
        if ours.deck != theirs.deck:
            return {f"card@{card}" for card in ours.deck.by_id.keys() - theirs.deck.by_id.keys()}
        return sensitivity.rules_that_differ(
            *(state_of(t.scenario.game()) for t in (self, changed))
        )

    def _audit(self, played: playing.PlayedGame, record: Record) -> None:
        decided: Counter[str] = Counter()
        for switch, moves in sensitivity.decisions(played.start, played.moves, self.readings):
            decided[keyword(switch)] += 1
            record.firsts.setdefault(keyword(switch), moves)
        record.counts["audited"] = {"games": 1}
        record.counts["decided"] = decided
        record.counts["games_decided"] = dict.fromkeys(decided, 1)

    def _rematch(self, opening: Game, streams: RandomStreams, count: int, record: Record) -> None:
        """The same dice, but one player has another skill. Every seat takes its turn at each."""
        lap, level = divmod(count, len(REMATCH_SKILLS))
        seat, skills = lap % len(self.names), list(self.seat_skills)
        skills[seat] = REMATCH_SKILLS[level]
        winner = self.play_one(opening, streams, skills, until_won=True, leaders=False).winner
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

    def scenario_at(self, seed: int, moment: Moment) -> AnyScenario:
        played = self.play_one(self.scenario.game(), RandomStreams(seed, moment.game))
        return self._played_to(moment, seed, played.moves)


def _rule_ids(scenario: Scenario) -> tuple[str, ...]:
    return (*rulebook().rules, *(rule.rule_id for rule in scenario.edition.new_rules))


def _house_rule_in_words(key: str, house: HouseRules) -> str:
    if number := house_catalogue.NUMBERS.get(key):
        return f"{number.title}: {house_catalogue.in_words(number, house)}"
    table, faces = house_catalogue.TABLES[key], house_catalogue.faces_of(house, key)
    results = (result for result in table.results if result in faces)
    rolls = (f"{result.replace('-', ' ')} on {faces_in_words(faces, result)}" for result in results)
    return f"{table.title}: {'; '.join(rolls)}"


@contextmanager
def _gc_paused() -> Iterator[None]:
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


def _changed(trial: CityTrial, setting: str, value: object) -> CityTrial:
    head, _, place = setting.partition("@")
    name, scenario = keyword(head), trial.scenario
    switches = [keyword(switch) for switch in trial.readings]
    if name == "joke-skill":
        return replace(trial, skills=_skills(trial, value, place))
    if name in duration.PACE_SETTINGS and not place:
        pace = trial.pace._replace(**{duration.PACE_SETTINGS[name]: _seconds(value)})
        return replace(trial, pace=pace)
    if name in NUMBERS:
        return _renumbered(trial, name, place, value)
    if name in leaving_out.PARTS:
        return _left_out(trial, name, place, value)
    if name.startswith(_DECISION):
        return _by_lot(trial, name.removeprefix(_DECISION), place, value)
    if is_own_number(setting):
        edition = own_number(scenario.edition, setting).set_to(scenario.edition, value)
        return replace(trial, scenario=scenario.with_edition(edition))
    position = scenario.position
    if is_house_setting(setting):
        house = with_setting(scenario.house, setting, value, len(position.players))
        return replace(trial, scenario=scenario.with_edition(house=house))
    known = ["players", "cash", "max-turns", *duration.PACE_SETTINGS, *switches]
    if name not in known or place:
        hint = suggest(
            name,
            [*known, "joke-skill", *house_catalogue.NUMBERS, *house_catalogue.TABLES, *NUMBERS],
        )
        raise refusal(f"'{setting}' isn't something that can be changed. {hint}", None)
    if name == "max-turns":
        return replace(trial, max_turns=number_from(value, "The turn cap", 1, MOST_TURNS))
    if name == "players":
        count = number_from(value, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)
        position = _new_game(position, count)
    elif name == "cash":
        cash = number_from(value, "Starting cash", 0, MOST_CASH)
        position = replace(position, players=tuple(replace(p, cash=cash) for p in position.players))
    else:
        given = validate(RulingsSchema, Document({name: value})).given()
        return replace(trial, scenario=scenario.with_rulings(**given))
    moves = () if name == "players" else scenario.moves
    return replace(trial, scenario=replace(scenario, position=position, moves=moves))


def _left_out(trial: CityTrial, part: str, which: str, value: object) -> CityTrial:
    if not which or keyword(typed(value)) != leaving_out.OUT:
        example = f"{part}@{which or ('X,Y' if part == 'square' else 'ID')}={leaving_out.OUT}"
        raise refusal(f"To leave a {part} out, write {example}.", None)
    scenario = leaving_out.without(trial.scenario, part, which)
    whole = trial.whole_deck or (trial.scenario.edition.deck if part == "card" else None)
    return replace(trial, scenario=scenario, rules=_rule_ids(scenario), whole_deck=whole)


def _by_lot(trial: CityTrial, kind: str, seat: str, value: object) -> CityTrial:
    if kind not in leaving_out.DECISIONS:
        hint = suggest(kind, leaving_out.DECISIONS)
        raise refusal(f"'{kind[:60]}' isn't a kind of decision. {hint}", None)
    if keyword(typed(value)) != leaving_out.RANDOM:
        example = f"{_DECISION}{kind}@{seat or 1}={leaving_out.RANDOM}"
        raise refusal(f"To have a seat decide at random, write {example}.", None)
    whose = number_from(seat or 1, "The seat", 1, len(trial.names)) - 1
    return replace(trial, by_lot=trial.by_lot | {(whose, kind)})


def _new_game(position: Position, count: int) -> Position:
    """Those who already have a seat keep their names and, in a new game, what they start with."""
    seated = [p if position.new_game else Player(p.name) for p in position.players]
    taken = {name.casefold() for name in position.names}
    spare = [Player(name) for name in NAMES if name.casefold() not in taken]
    return Position(tuple((seated + spare)[:count]))


def _skills(trial: CityTrial, value: object, seat: str) -> tuple[float, ...]:
    if seat:
        skills = list(trial.checked().seat_skills)
        skills[number_from(seat, "The seat", 1, len(skills)) - 1] = _skill(value)
        return tuple(skills)
    parts = values_in(value) if isinstance(value, str) else value
    return tuple(map(_skill, parts if isinstance(parts, list | tuple) else [parts]))


def _skill(value: object) -> float:
    text = str(value).strip()
    try:
        if 0 <= (skill := float(text.removesuffix("%")) / (100 if "%" in text else 1)) <= 1:
            return skill
    except ValueError:
        pass
    reason = f"Joke skill is a chance from 0 to 1, such as 0.5 or 50%, not '{text[:60]}'."
    raise refusal(reason, None)


def _seconds(value: object) -> float:
    text = str(value).strip()
    found = re.fullmatch(r"(\d*[.,]\d\d?|\d+) ?(s|secs?|seconds?)?", text, re.IGNORECASE)
    if found and (seconds := float(found[1].replace(",", "."))) <= MOST_SECONDS:
        return seconds
    reason = f"Give seconds from 0 to {MOST_SECONDS:,}, such as 20 or 4.5, not '{text[:60]}'."
    raise refusal(reason, None)


def _renumbered(trial: CityTrial, name: str, place: str, value: object) -> CityTrial:
    (kind, key), scenario = NUMBERS[name], trial.scenario
    features = leaving_out.features_in(scenario.edition)
    cells = {leaving_out.cell_of(f): f.at for f in features if f.kind == kind}
    place = leaving_out.as_cell(place)
    if not cells or (place and place not in cells):
        fix = f" Try {' or '.join(f'{name}@{cell}' for cell in cells)}." if cells else ""
        raise refusal(f"This board has no {kind}{place and f' at {place}'}.{fix}", None)

    def renumbered(feature: Feature) -> Feature:
        if feature.kind != kind or (place and feature.at != cells[place]):
            return feature
        keys = {other: getattr(feature, other) for other in ("at", "kind", *FEATURE_KEYS[kind])}
        checked = validate(FeatureSchema, Document({**keys, key: value}))
        return replace(feature, **{key: getattr(checked, key)})

    edition = leaving_out.with_features(scenario.edition, renumbered)
    return replace(trial, scenario=scenario.with_edition(edition))


def values_in(text: str) -> list[str]:
    """A list as people type one. Where commas with spaces part it, 1,000 is one value."""
    text = re.sub(r"\s+(%|mph)", r"\1", text).strip(" ,;")
    return re.split(r"\s*[,;]?\s+|;" if re.search(r"[\s;]", text) else ",", text)
