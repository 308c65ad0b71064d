"""Plays a step as it is read, so that its author hears of a fault before a learner meets it."""

from collections.abc import Iterator

from humorcity.core.errors import IllegalMove, suggest
from humorcity.teaching.punch_lines import quiz
from humorcity.teaching.rulebook import is_new, rule_called, rulebook
from humorcity.teaching.tasks import G, Goal, Prediction, Step, Walk, after, holds, rolls_in

MOST_ROLLS = 2  # in a goal, since the engine tries every way to it


def faults(step: Step[G]) -> Iterator[str]:
    start, task, edition = step.scenario.game(), step.task, step.scenario.edition
    if unknown := list(_unknown_new_rules(step)):
        yield from unknown
        return
    try:
        end = after(start, task.moves)
        claims = [(hint, after(start, hint.moves)) for hint in step.hints]
    except IllegalMove as illegal:
        yield f"Its moves can't be played. {illegal}"
        return
    if isinstance(task, Prediction):
        yield from _in_a_prediction(task, start)
    elif isinstance(task, Walk):
        yield from _in_a_walk(task, start)
    else:
        yield from _in_a_goal(task, start, end)
    for hint, game in claims:
        if not holds(hint.expect, start, game):
            yield f"The hint '{hint.text}' expects what its moves don't bring about."
    tabled = step.table.partition(":")[0]
    if tabled and not rule_called(tabled, edition if is_new(tabled) else None).table:
        yield f"The rule '{step.table}' has no dice table."


def _unknown_new_rules(step: Step[G]) -> Iterator[str]:
    task, cited = step.task, [step.rule, step.table]
    if isinstance(task, Goal):
        cited += [task.astray, *task.avoid, *(slip.rule for slip in task.slips)]
    for name in dict.fromkeys(it.partition(":")[0] for it in cited):
        if is_new(name) and name not in (known := rulebook(step.scenario.edition).rules):
            yield f"There is no rule '{name}'. {suggest(name, known)}"


def _in_a_prediction(task: Prediction[G], start: G) -> Iterator[str]:
    players = start.report()["players"]
    if task.subject and task.subject not in players:
        yield f"'of' must be one of its players: {', '.join(players)}."
    elif astray := task.off_the_road(start):
        yield f"{list(astray[0])} isn't on the road, so it can't be offered."
    elif len(options := task.options(start)) < 2:
        yield f"To predict '{task.kind}' there must be two answers or more to choose from."
    elif (answer := task.answer(start)) == "":
        yield f"Its moves don't give just one answer to 'predict: {task.kind}'."
    elif answer not in options:
        shown = list(answer) if isinstance(answer, tuple) else answer
        yield f"The right answer is {shown}, which isn't among those to choose from."


def _in_a_walk(task: Walk, start: G) -> Iterator[str]:
    for number, beat in enumerate(task.beats):
        prompt = after(start, task.moves[:number]).prompt
        if isinstance(beat.move, dict):
            yield "A walk can't hold a table call."
        elif beat.joke and not quiz(beat.joke):
            yield f"There is no joke '{beat.joke}' in the bundled deck."
        elif beat.joke and not (prompt and prompt.asks == "joke" and beat.move == "exact"):
            yield f"The joke '{beat.joke}' goes with 'play: exact', when a joke is asked for."


def _in_a_goal(task: Goal, start: G, end: G) -> Iterator[str]:
    if (rolls := rolls_in(start, task.moves)) > MOST_ROLLS:
        yield f"Its solution takes {rolls} rolls, and the limit is {MOST_ROLLS}. Split the step."
    elif any(isinstance(move, dict) for move in task.moves):
        yield "A solution can't hold a table call."
    elif task.way_on(start, end) != ():
        yield "Its solution doesn't meet its goal."
    elif holds(task.expect, start, start):
        yield "Its goal is met before any move."
