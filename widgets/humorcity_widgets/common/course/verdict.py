"""What a learner is told once a step has been played."""

from typing import Any

import htpy as h

from humorcity.teaching.attempt import Attempt
from humorcity.teaching.tasks import Prediction, Walk
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.rule_cards import clause


def emphasised(text: str) -> list[h.Node]:
    """Lessons mark their key words with **two stars**."""
    return [h.strong[part] if n % 2 else part for n, part in enumerate(text.split("**"))]


def verdict(attempt: Attempt[Any]) -> h.Node:
    task, takeaway = attempt.step.task, emphasised(attempt.step.takeaway)
    if attempt.right is not False:
        praise = "Well played! " if isinstance(task, Walk) else "Right! "
        praise = "Like this. " if attempt.demonstrated else praise
        return h.p(".hc-verdict.right")[h.strong[praise], takeaway]
    happened, (rule, clauses) = attempt.mistake
    why: h.Node = happened
    if isinstance(task, Prediction):
        why = [_answer(task, attempt), " ", takeaway if attempt.step.takeaway else happened]
    return h.div(".hc-verdict.wrong")[
        h.p[h.strong["Not quite. "], why],
        h.p[rule_link(rule), ": ", [[clause(part), " "] for part in clauses]],
    ]


def _answer(task: Prediction[Any], attempt: Attempt[Any]) -> str:
    answer = task.answer(attempt.start)
    label = task.options(attempt.start)[answer]
    if isinstance(answer, tuple):
        return f"It is {task.kind} {label}, with the tick."
    return f"The answer is “{label}”."
