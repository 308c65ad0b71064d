"""The driving test: which rules to ask about, and a fresh question for each, from a seed."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from math import ceil
from random import Random
from typing import Any, NamedTuple

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.files.document import Document
from humorcity.files.schema import validate
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.games.edition import Edition, our_edition
from humorcity.teaching.city.lessons import StepSchema, course, step_of
from humorcity.teaching.city.positions import fresh
from humorcity.teaching.city.predictions import CityPrediction
from humorcity.teaching.conditions import (
    NoLongerHolds,
    changed_from,
    plays_otherwise,
    require_usual,
)
from humorcity.teaching.contents import Listing
from humorcity.teaching.progress import as_text
from humorcity.teaching.replay import placed_under, replay_of, same_rules
from humorcity.teaching.rulebook import read_data
from humorcity.teaching.step_retelling import with_blanks_filled
from humorcity.teaching.tasks import (
    Goal,
    Guess,
    Prediction,
    Step,
    after,
    events_between,
    first_cited,
)

STORAGE_KEY = "driving-test"
PASS_KEY = "driving-test.pass"  # the best pass, which outlasts later tests
QUESTIONS = 12
MOST_BROUGHT_BACK = 8  # so that a test never covers only old mistakes
PASS_SHARE = 0.8
MOST_TRIES = 500
MOST_TRIES_BY_OTHER_RULES = 60  # by which a rule may never decide anything
SUMS_ON_OFFER = 4


class Pattern(NamedTuple):
    lesson: Listing
    cites: list[str]  # the first of these that the engine cites explains the answer
    otherwise: str | None  # explains it when the point is that none of them applies
    picks: dict[str, list[Any]]
    relies_on: list[str]  # see conditions.py
    step: dict[str, Any]

    @property
    def rules(self) -> list[str]:
        return sorted({cite.partition(":")[0] for cite in (*self.cites, self.otherwise) if cite})


@cache
def patterns() -> list[Pattern]:
    file, found = read_data("driving-test.yaml"), []
    for name, entries in file["lessons"].items():
        for step in entries:
            step["scenario"] = {"board": file["board"], **step["scenario"]}
            about = step.pop("rules", []), step.pop("otherwise", None), step.pop("pick")
            found.append(Pattern(course()[name], *about, step.pop("relies-on", []), step))
    return found


@cache
def lessons_by_rule() -> dict[str, Listing]:
    """The rules that can be asked about, each with the first lesson that teaches it."""
    lessons: dict[str, Listing] = {}
    for pattern in patterns():
        for rule in pattern.rules:
            lessons.setdefault(rule, pattern.lesson)
    return lessons


def question(rule: str, seed: object, edition: Edition | None = None) -> Step[Game]:
    """Positions are drawn until the engine plays one out in which this rule decides.

    Raises NoLongerHolds if none comes of the edition's rules.
    """
    edition, rng = edition or our_edition(), Random(f"{seed} {rule}")
    changed = changed_from(our_edition(), edition).keys()
    suitable = [it for it in patterns() if rule in it.rules and changed.isdisjoint(it.relies_on)]
    if not suitable:
        relied_on = [name for it in patterns() if rule in it.rules for name in it.relies_on]
        require_usual(dict.fromkeys(relied_on), changed)
    for _ in range(MOST_TRIES_BY_OTHER_RULES if plays_otherwise(edition) else MOST_TRIES):
        step = draw(rng.choice(suitable), rng, edition)
        if step and step.reason.rule == rule:
            return step
    raise NoLongerHolds("None of its positions turns on this rule any more.")


def draw(pattern: Pattern, rng: Random, edition: Edition | None = None) -> Step[Game] | None:
    """None if chance made a position that can't be played, or a question with no answer."""
    data = fresh(pattern.step, pattern.picks, rng)
    schema = validate(StepSchema, Document({**data, "rule": pattern.rules[0]}))
    try:
        scenario = Scenario.read(Document(data["scenario"]))
        step, start = step_of(schema, scenario), scenario.game()
        after(start, step.task.moves)
        step = _under(step, edition or our_edition())
    except (InvalidInput, IllegalMove, NoLongerHolds):
        return None
    start = step.scenario.game()
    end = after(start, step.task.moves)
    cited, task = first_cited(pattern.cites, events_between(start, end)), step.task
    if isinstance(task, CityPrediction) and task.kind == "cash":
        task = replace(task, among=_sums(task, start, rng))
    if isinstance(task, Goal):
        answerable = bool(task.met(start, end))
    else:
        answerable = task.answer(start) in task.options(start)
    why = cited or pattern.otherwise
    return replace(step, task=task, rule=why) if why and answerable else None


def _under(step: Step[Game], edition: Edition) -> Step[Game]:
    """A question states its dice and asks what they bring, so they stay and the answer changes."""
    written: Any = step.scenario
    if same_rules(written, changed := placed_under(written, edition)):
        return with_blanks_filled(replace(step, scenario=changed))
    start = replay_of(written, changed)
    start.require_same_story()
    end = start.on(step.task.moves, same_dice=isinstance(step.task, Prediction))
    start.require_true(step.ask)
    end.require_asked(step.ask)
    if not end.moves:
        raise NoLongerHolds("There is nothing left to play.")
    scenario = replace(changed, moves=tuple(start.moves))
    task = replace(step.task, moves=tuple(end.moves))
    return with_blanks_filled(replace(step, scenario=scenario, task=task))


def _sums(task: CityPrediction, start: Game, rng: Random) -> tuple[Guess, ...]:
    """The right sum, the one that the player began with, and some near them."""
    right = task.answer(start)
    assert isinstance(right, int)
    sums = {right, state_of(start).cars[task.seat(start)].cash}
    while len(sums) < SUMS_ON_OFFER:
        sums.add(max(0, right + rng.choice((-400, -300, -200, -100, -50, 50, 100, 200, 300))))
    return tuple(sorted(sums))


def pass_mark(questions: int) -> int:
    return ceil(PASS_SHARE * questions)


@dataclass
class Sitting:
    """One go at the test. This is all that the browser keeps: the seed remakes each position."""

    seed: int
    rules: list[str]  # one for each question
    brought_back: list[str] = field(default_factory=list)
    marks: list[bool] = field(default_factory=list)

    @classmethod
    def new(cls, seed: int, missed: Iterable[str] = ()) -> "Sitting":
        """Missed rules come back, and the other questions go to lessons that have none yet."""
        rng, lessons = Random(seed), lessons_by_rule()
        missed = sorted(set(missed) & set(lessons))
        back = rng.sample(missed, min(len(missed), MOST_BROUGHT_BACK))
        covered = {lessons[rule] for rule in back}
        others = [listing for listing in course().values() if listing not in covered]
        rules = back + [
            rng.choice([rule for rule in lessons if lessons[rule] == listing])
            for listing in rng.sample(others, QUESTIONS - len(back))
        ]
        rng.shuffle(rules)
        return cls(seed, rules, back)

    def question(self, number: int, edition: Edition | None = None) -> Step[Game]:
        """A rule that the edition leaves no question about gives way to another, for good."""
        title, wanted = f"Question {number + 1} of {len(self.rules)}", self.rules[number]
        lessons = lessons_by_rule()
        others = [rule for rule in lessons if rule not in self.rules]
        Random(f"{self.seed} {number}").shuffle(others)
        others.sort(key=lambda rule: lessons[rule] != lessons[wanted])
        for rule in (wanted, *others):
            with suppress(NoLongerHolds):
                step = question(rule, self.seed, edition)
                self.rules[number] = rule
                return replace(step, title=title)
        raise LookupError("These rules leave nothing more to ask.")

    @property
    def over(self) -> bool:
        return len(self.marks) == len(self.rules)

    @property
    def score(self) -> int:
        return sum(self.marks)

    @property
    def passed(self) -> bool:
        return self.over and self.score >= pass_mark(len(self.rules))

    def to_text(self) -> str:
        return as_text(**asdict(self))

    def unless_behind(self, kept: str | None) -> str | None:
        """What to store: this, unless another tab has got as far, or has begun another test."""
        other = self.from_text(kept)
        ahead = other and (other.seed != self.seed or len(other.marks) >= len(self.marks))
        return kept if ahead else self.to_text()

    def unless_bettered(self, kept: str | None) -> str | None:
        other = self.from_text(kept)
        return kept if other and other.score >= self.score else self.to_text()

    @classmethod
    def from_text(cls, text: str | None) -> "Sitting | None":
        """None for what can't be read, or asks about a rule that there is no question for."""
        try:
            kept = json.loads(text or "")
            rules, marks = list(kept["rules"]), [bool(mark) for mark in kept["marks"]]
            sitting = cls(int(kept["seed"]), rules, list(kept["brought_back"]), marks)
            askable = rules and set(rules) <= set(lessons_by_rule())
        except (ValueError, TypeError, KeyError, OverflowError):
            return None
        return sitting if askable and len(marks) <= len(rules) else None


def best_pass(stored: Mapping[str, str]) -> Sitting | None:
    sittings = (Sitting.from_text(stored.get(key)) for key in (PASS_KEY, STORAGE_KEY))
    passes = [sitting for sitting in sittings if sitting and sitting.passed]
    return max(passes, key=lambda sitting: sitting.score, default=None)
