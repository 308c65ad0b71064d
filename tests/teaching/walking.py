"""Ways through a step, found by asking the engine."""

from humorcity.teaching.tasks import Prediction, after


def every_attempt(goal, start, now=None):
    """Each position that a learner can reach in a goal, with its verdict."""
    now = now or start
    verdict = goal.met(start, now)
    yield now, verdict
    if verdict is None:
        for option in now.prompt.options:
            yield from every_attempt(goal, start, after(now, [option]))


def keys_for(step, *, right=True):
    """The buttons that answer a step rightly, or wrongly."""
    task, start = step.task, step.scenario.game()
    if isinstance(task, Prediction):
        answer, options = task.answer(start), task.options(start)
        return [next(f"guess:{options[o]}" for o in options if (o == answer) == right)]
    failures = (game for game, verdict in every_attempt(task, start) if verdict is False)
    moves = task.moves if right else next(failures).moves[len(start.moves) :]
    keys, game = [], start.copy()
    for move in moves:
        keys += [f"{game.prompt.asks}:{move}"] * (game.prompt.asks != "hidden-item")
        game.apply(move)
    return keys
