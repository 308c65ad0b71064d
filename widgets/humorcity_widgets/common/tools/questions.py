"""What the compare page can ask: each question has two answers, which change a scenario."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from humorcity.analysis.compare import under
from humorcity.games import AnyScenario
from humorcity.games.spec import AnySpec
from humorcity.teaching.errata import Erratum
from humorcity.teaching.examples import examples_of
from humorcity.teaching.rulebook import Switch, rulebook


class Answer(NamedTuple):
    words: str
    applied: Callable[[Any], AnyScenario]  # to a scenario of its own game
    erratum: Erratum | None = None  # if it is a ruling, which a table may choose


class Question(NamedTuple):
    words: str
    answers: tuple[Answer, Answer]
    example: Callable[[], AnyScenario]  # that tells them apart


def about_a_switch(spec: AnySpec, switch: Switch, rulings: object) -> Question:
    """The usual reading, against the table's own if that is another."""
    usual, other = (reading.value for reading in switch.readings[:2])
    mine = getattr(rulings, switch.field)
    a, b = (
        Answer(
            Erratum(switch, v).answer, partial(under, changes={switch.name: v}), Erratum(switch, v)
        )
        for v in (usual, other if mine == usual else mine)
    )

    def example() -> AnyScenario:
        rule = next(r for r in rulebook(spec.name).rules.values() if switch.name in r.switches)
        shown: AnyScenario = examples_of(spec).example(rule.id, switch.name).scenario
        return shown

    return Question(switch.question, (a, b), example)
