"""A lesson's step under other rules than it was written for. It holds whole, or is left out."""

from dataclasses import replace
from typing import Any

from humorcity.city.new_rules import PASS
from humorcity.games import AnyEdition
from humorcity.teaching.blanks import filled_in
from humorcity.teaching.conditions import LeftOut, NoLongerHolds, require_jokes_if_told_of
from humorcity.teaching.replay import Replay, placed_under, replay_of, same_rules
from humorcity.teaching.rulebook import is_new, rulebook
from humorcity.teaching.step_checks import faults
from humorcity.teaching.tasks import (
    G,
    Goal,
    Hint,
    Prediction,
    Step,
    Walk,
    after,
    events_between,
    first_cited,
    holds,
)


def retold_step(step: Step[G], edition: AnyEdition) -> tuple[Step[G], list[LeftOut]]:
    """With its blanks filled, and any hints that had to go. Raises NoLongerHolds."""
    written: Any = step.scenario
    if same_rules(written, changed := placed_under(written, edition, own=())):
        return with_blanks_filled(replace(step, scenario=changed)), []
    if is_new(about := step.rule.partition(":")[0]) and about not in rulebook(edition).rules:
        raise NoLongerHolds(f"The rule that it teaches, {about}, is gone.")
    start = replay_of(written, changed)
    start.require_same_story()
    end = start.on(step.task.moves)
    end.require_same_story()
    _require_same_point(step, start, end)
    end.require_true(words := " ".join(_words_of(step)))
    require_jokes_if_told_of(words, edition)
    hints, gone = [], []
    for hint in step.hints:
        try:
            hints.append(_retold_hint(hint, start, end))
        except NoLongerHolds as why:
            gone.append(LeftOut("hint", filled_in(hint.text, written.edition), str(why)))
    scenario = replace(changed, moves=tuple(start.moves), expect={})
    # A walk may end where a new rule is on offer.
    task = step.task if isinstance(step.task, Walk) else replace(step.task, moves=tuple(end.moves))
    retold = with_blanks_filled(replace(step, scenario=scenario, task=task, hints=tuple(hints)))
    if fault := next(faults(retold), None):
        raise NoLongerHolds(fault)
    return retold, gone


def _require_same_point(step: Step[G], start: Replay[G], end: Replay[G]) -> None:
    task = step.task
    was, now = events_between(start.was, end.was), events_between(start.now, end.now)
    if not end.moves or (first_cited([step.rule], was) and not first_cited([step.rule], now)):
        raise NoLongerHolds("What it is about no longer happens.")
    passes = (PASS,) * (len(end.moves) - len(task.moves))
    if isinstance(task, Walk) and tuple(end.moves) != task.moves + passes:
        raise NoLongerHolds("It would take other moves than it talks through.")
    if isinstance(task, Prediction):
        answer = replace(task, moves=tuple(end.moves)).answer(start.now)
        # Only words that give the answer away can be wrong about it.
        if answer != task.answer(start.was) and (step.takeaway or step.hints):
            raise NoLongerHolds("It has another answer than the one that it explains.")


def _retold_hint(hint: Hint, start: Replay[G], end: Replay[G]) -> Hint:
    claim = start.on(hint.moves) if hint.moves else end
    claim.answered |= end.answered
    claim.require_true(hint.text)
    if hint.moves and not holds(hint.expect, start.now, claim.now):
        raise NoLongerHolds("Its moves no longer bring about what it says.")
    return replace(hint, moves=tuple(claim.moves)) if hint.moves else hint


def _words_of(step: Step[G]) -> list[str]:
    """All that it states. A wrong choice states nothing."""
    task, words = step.task, [step.text, step.ask, step.takeaway]
    if isinstance(task, Prediction):
        return [*words, str(task.answer(step.scenario.game()))] if task.choices else words
    beats = task.beats if isinstance(task, Walk) else ()
    return [*words, *(beat.say for beat in beats)]


def with_blanks_filled(step: Step[G]) -> Step[G]:
    """`play` is its moves. `before` and `after` are its players, as a report has them."""
    task: Prediction[G] | Goal = step.task
    facts: dict[str, Any] = {"play": task.moves}

    def fill(words: str) -> str:
        if "before" not in facts and ("{before[" in words or "{after[" in words):
            start = step.scenario.game()
            facts["before"] = start.report()["players"]
            facts["after"] = after(start, step.task.moves).report()["players"]
        return filled_in(words, step.scenario.edition, facts)

    if isinstance(task, Prediction):
        task = replace(task, choices={fill(label): it for label, it in task.choices.items()})
    else:
        task = replace(task, slips=tuple(it._replace(say=fill(it.say)) for it in task.slips))
    if isinstance(task, Walk):
        task = replace(task, beats=tuple(it._replace(say=fill(it.say)) for it in task.beats))
    hints = tuple(replace(hint, text=fill(hint.text)) for hint in step.hints)
    text, ask, takeaway = map(fill, (step.text, step.ask, step.takeaway))
    step = replace(step, because=tuple(map(fill, step.because)))
    return replace(step, text=text, ask=ask, takeaway=takeaway, task=task, hints=hints)
