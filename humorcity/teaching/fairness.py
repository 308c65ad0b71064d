"""Whether a lesson teaches what it asks, and what its recap sums up. Its author is told if not.

Words are compared as search understands them, so "the cop" is "the police" and "ten" is 10.
No check can tell that an answer really follows. It makes the author point to words that a reader
can judge.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from humorcity.teaching.lesson_files import LessonData
from humorcity.teaching.reasons import reason
from humorcity.teaching.rulebook import rule_called
from humorcity.teaching.search import terms_in
from humorcity.teaching.tasks import Goal, Prediction, Step
from humorcity.teaching.vocabulary import FACES

_LEAST_SHARE = 2 / 3  # of the terms of a recap's phrase, that one step must have
_PHRASE_ENDS = re.compile(r"[.,;:!?](?:\s|$)")


def unfair(lesson: LessonData[Any, Any]) -> list[str]:
    """Each remark is a sentence or two. None of them stops the lesson from being played."""
    remarks = [
        f"Step “{step.title}” {fault}"
        for number, step in enumerate(lesson.steps)
        for fault in _in_a_question(step, lesson.steps[:number])
    ]
    told = [_terms(_all_words_of(step)) for step in lesson.steps]
    return remarks + [
        f"The recap says “{phrase}”, which no step has said."
        for line in lesson.recap
        for phrase in _PHRASE_ENDS.split(line.replace("**", ""))
        if not _was_said(_terms([phrase]), told)
    ]


def _in_a_question(step: Step[Any], earlier: Sequence[Step[Any]]) -> Iterator[str]:
    task, quoted = step.task, _terms(step.because)
    if untold := step.untold(earlier):
        yield f"rests on “{untold[0]}”, which hasn't been shown when it asks, so it is a guess."
    elif step.guess:
        if not step.takeaway and isinstance(task, Prediction):
            yield "is a guess, so it needs a 'takeaway' that teaches the answer."
    elif not step.because:
        yield "doesn't say what taught its answer. Quote it under 'because', or add 'guess: true'."
    elif quoted.isdisjoint(_terms(_deciding_words(step))):
        yield f"quotes words that have nothing in common with its rule, {step.reason.rule}."
    elif isinstance(task, Prediction) and task.kind == "ending":
        ending = task.options(start := step.scenario.game())[task.answer(start)]
        if not re.search(rf"\b{ending.split()[0]}", " ".join(step.because), re.IGNORECASE):
            yield f"has the answer “{ending}”, of which the words that it quotes say nothing."


def _deciding_words(step: Step[Any]) -> list[str]:
    slips = step.task.slips if isinstance(step.task, Goal) else ()
    reasons = [step.reason, *(reason(slip.rule, step.scenario.edition) for slip in slips)]
    return [clause.text for it in reasons for clause in it.clauses]


def _all_words_of(step: Step[Any]) -> list[str]:
    tabled = step.table.partition(":")[0]
    table = rule_called(tabled, step.scenario.edition).table if tabled else None
    rows = table.rows if table else ()
    cells = (f"{row.low} {row.high} {row.label} {row.badge or ''}" for row in rows)
    return [step.title, *step.told_in_all, *cells]


def _was_said(phrase: set[str], told: Sequence[set[str]]) -> bool:
    """By one step, in much the same terms and with the same numbers."""
    numbers = {term for term in phrase if term.isdigit()}
    enough = _LEAST_SHARE * len(phrase)
    return not phrase or any(numbers <= step and len(phrase & step) >= enough for step in told)


def _terms(passages: Iterable[str]) -> set[str]:
    """A number is the same whether or not search takes it for the face of a die."""
    return {str(FACES.get(term, term)) for term in terms_in(passages)}
