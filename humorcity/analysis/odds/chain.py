"""A game as a Markov chain: every state that play can reach before the question is settled."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from math import gcd
from typing import Generic

from humorcity.analysis.odds.model import Answers, G, GameModel, Judge, L
from humorcity.analysis.work import Progress, Work

# Where one state leads, with whole-number weights. `~n` stands for the chain's nth ending.
Row = dict[int, int]
NEVER = ~0
_MOST_FORCED_MOVES = 8  # played without a state of their own; a loop of them needs one
_ROWS_A_SLICE = 2_000
_MOST_PASSES = 50


@dataclass
class Chain(Generic[L]):
    """Play starts in state 0. The first ending is None: the question is never settled."""

    rows: list[Row]
    endings: list[L | None]


def explore(model: GameModel[G], judge: Judge[G, L], most_states: int) -> Work[Chain[L] | None]:
    """None if there are more states than that."""
    states: dict[Hashable, int] = {model.key(model.start): 0}
    endings: dict[L | None, int] = {None: 0}
    waiting: deque[tuple[G, Answers]] = deque([(model.start, model.answers(model.start))])

    def follow(game: G, answers: Answers) -> int:
        for _ in range(_MOST_FORCED_MOVES):
            if (ending := judge(game, model.step(game, answers[0][0]))) is not None:
                return ~endings.setdefault(ending, len(endings))
            if (key := model.key(game)) in states:
                return states[key]
            if len(answers := model.answers(game)) != 1:
                break
        if not answers:
            return NEVER
        waiting.append((game, answers))
        return states.setdefault(key, len(states))

    rows: list[Row] = []
    while waiting:
        if len(states) > most_states:
            return None
        if len(rows) % 10 == 0:
            yield Progress("Following every roll, state by state", len(states), most_states)
        game, answers = waiting.popleft()
        row: Row = {}
        for answer in answers:
            target = follow(game.copy(), [answer])
            row[target] = row.get(target, 0) + answer[1]
        rows.append(row)
    return Chain(_without_dead_loops(rows), list(endings))


def _without_dead_loops(rows: list[Row]) -> list[Row]:
    """A state from which no outcome can be reached leads straight to NEVER."""
    sources: list[list[int]] = [[] for _ in rows]
    for state, row in enumerate(rows):
        for target in row:
            if target >= 0:
                sources[target].append(state)
    stack = [state for state, row in enumerate(rows) if min(row, default=0) < NEVER]
    live = set(stack)
    while stack:
        fresh = [source for source in sources[stack.pop()] if source not in live]
        live.update(fresh)
        stack += fresh
    return [row if state in live else {NEVER: 1} for state, row in enumerate(rows)]


def merged(rows: list[Row]) -> Work[list[Row]]:
    """The same chain with one state for all that have the same future, as on a ring road."""
    groups, count = [0] * len(rows), 1
    for _ in range(_MOST_PASSES):
        found: dict[Hashable, int] = {}
        finer = []
        for state, row in enumerate(rows):
            if state % _ROWS_A_SLICE == 0:
                yield Progress("Merging states that are alike", count, len(rows))
            future = groups[state], frozenset(_regrouped(row, groups).items())
            finer.append(found.setdefault(future, len(found)))
        if len(found) in (count, len(rows)):
            one_of_each = dict(zip(finer, rows, strict=True))
            return [_regrouped(one_of_each[group], finer) for group in range(len(found))]
        groups, count = finer, len(found)
    return rows


def _regrouped(row: Row, groups: list[int]) -> Row:
    summed: Row = {}
    for target, weight in row.items():
        group = target if target < 0 else groups[target]
        summed[group] = summed.get(group, 0) + weight
    return lowest_terms(summed)


def lowest_terms(row: Row) -> Row:
    common = gcd(*row.values())
    return row if common == 1 else {target: weight // common for target, weight in row.items()}
