"""One game of Humor City between bots, kept just long enough to be looked over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from humorcity.analysis.balance.luck import Luck
from humorcity.city.rules.turn import BEGINS
from humorcity.city.state import State
from humorcity.city.strategy.errands import planner_of
from humorcity.city.strategy.standing import turns_to_go
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Prompt
from humorcity.games.base import state_of, table_call
from humorcity.games.bots import Bot, roll
from humorcity.games.city import Game

JOKE_SKILL = 0.5
MAX_MOVES = 50_000  # a driver who never misses a joke may never end a turn
CLEAR_LEAD = 1.0  # in turns: a car takes the lead only by getting this far ahead


@dataclass
class Story:
    start: State
    end: State
    told: list[Sequence[Event]]  # by the number of moves played, so the set-up comes first
    moves: list[Move] = field(default_factory=list)
    leaders: list[int] = field(default_factory=list)  # after each round, until somebody has won

    @property
    def winner(self) -> int | None:
        return self.end.arrived[0] if self.end.arrived else None


def moves_in(
    game: Game, luck: Luck, bots: Sequence[Bot[Game]]
) -> Iterator[tuple[Prompt, Move, tuple[Event, ...]]]:
    """Plays the game on, a move at a time."""
    s = state_of(game)
    seats = {name: seat for seat, name in enumerate(s.names)}
    while prompt := s.prompt:
        who, asks, _, weights, _ = prompt
        if asks == "move" and (call := table_call(game)):
            yield prompt, call, game.apply(call)
            continue
        move = roll(prompt, luck[seats[who], asks]) if weights else bots[seats[who]].choose(game)
        yield prompt, move, s.apply(move)


def play(
    opening: Game,
    luck: Luck,
    bots: Sequence[Bot[Game]],
    max_turns: int,
    *,
    until_won: bool = False,
    leaders: bool = True,
) -> Story:
    game = opening.copy()
    s = state_of(game)
    last = next(s.newest_first())
    story = Story(state_of(opening), s, [last.events if last.move is None else ()])
    turns = 1
    for _, move, events in islice(moves_in(game, luck, bots), MAX_MOVES):
        story.moves.append(move)
        story.told.append(events)
        for event in events:
            if event.kind is BEGINS:
                if leaders and turns % len(bots) == 0 and not s.arrived:
                    story.leaders.append(_leader(s, story.leaders))
                turns += 1
        if turns > max_turns or (until_won and s.arrived):
            break
    return story


def _leader(s: State, so_far: list[int]) -> int:
    planner = planner_of(s)
    to_go = [turns_to_go(planner, car) for car in s.cars]
    best = to_go.index(min(to_go))
    return so_far[-1] if so_far and to_go[so_far[-1]] - to_go[best] < CLEAR_LEAD else best
