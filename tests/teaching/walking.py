"""Ways through a step, found by asking the engine."""

from functools import cache

from humorcity.teaching.attempt import Attempt
from humorcity.teaching.city.lessons import CITY
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.punch_lines import quiz
from humorcity.teaching.tasks import Goal, Prediction, Walk, after

CITY_STEPS = {step.title: step for name in CITY.listings for step in CITY.lesson(name).steps}
RACE_STEPS = {
    f"Joyride: {step.title}": step
    for name in JOYRIDE.listings
    for step in JOYRIDE.lesson(name).steps
}
STEPS = CITY_STEPS | RACE_STEPS
GOALS = [title for title, step in STEPS.items() if isinstance(step.task, Goal)]
PREDICTIONS = [title for title in STEPS if title not in GOALS]


def played(title, *moves):
    attempt = Attempt(STEPS[title])
    for move in moves:
        attempt.play(move)
    return attempt


@cache
def attempts_at(title):
    return list(every_attempt(STEPS[title].task, STEPS[title].scenario.game()))


def _offered(goal, start, now):
    if not isinstance(goal, Walk):
        return now.prompt.options
    beat = goal.beats[len(now.moves) - len(start.moves)]
    return [beat.move, "wrong"] if beat.joke else [beat.move]


def every_attempt(goal, start, now=None):
    """Each position that a learner can reach in a goal, with its verdict."""
    now = now or start
    verdict = goal.met(start, now)
    yield now, verdict
    if verdict is None:
        for option in _offered(goal, start, now):
            yield from every_attempt(goal, start, after(now, [option]))


def keys_for(step, *, right=True):
    """The buttons that answer a step rightly, or wrongly."""
    task, start = step.task, step.scenario.game()
    if isinstance(task, Prediction):
        answer, options = task.answer(start), task.options(start)
        return [next(f"guess:{options[o]}" for o in options if (o == answer) == right)]
    if isinstance(task, Walk) and not right:
        joke = next(n for n, beat in enumerate(task.beats) if beat.joke)
        answers = quiz(task.beats[joke].joke).answers
        decoy = next(line for line in answers if answers[line] == "wrong")
        return [*keys_for(step)[:joke], f"joke:{decoy}"]
    failures = (game for game, verdict in every_attempt(task, start) if verdict is False)
    moves = task.moves if right else next(failures).moves[len(start.moves) :]
    keys, game = [], start.copy()
    for move in moves:
        keys += [f"{game.prompt.asks}:{move}"] * (game.prompt.asks != "hidden-item")
        game.apply(move)
    return keys
