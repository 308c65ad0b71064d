"""One game of Humor City between sensible bots, kept just long enough to be looked over."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from humorcity.analysis.balance.trial import Luck
from humorcity.bots.city.errands import planner_for
from humorcity.bots.city.players import SensibleBot
from humorcity.bots.city.standing import turns_to_go
from humorcity.bots.moves import roll
from humorcity.city.rules.turn import BEGINS
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.prompts import Option
from humorcity.games.base import state_of
from humorcity.games.city import Game

MAX_MOVES = 50_000  # a driver who never misses a joke may never end a turn
CLEAR_LEAD = 1.0  # in turns: a car takes the lead only by getting this far ahead


@dataclass
class Story:
    start: State
    end: State
    told: list[Sequence[Event]]  # by the number of moves played, so the set-up comes first
    moves: list[Option] = field(default_factory=list)
    leaders: list[int] = field(default_factory=list)  # after each round, until somebody has won

    @property
    def winner(self) -> int | None:
        return self.end.arrived[0] if self.end.arrived else None


def play(
    opening: Game, luck: Luck, skills: Sequence[float], max_turns: int, *, until_won: bool = False
) -> Story:
    game = opening.copy()
    s = state_of(game)
    seats = {name: seat for seat, name in enumerate(s.names)}
    bots = [SensibleBot(luck[seat, "joke"], skill) for seat, skill in enumerate(skills)]
    last = next(s.newest_first())
    story = Story(state_of(opening), s, [last.events if last.move is None else ()])
    turns = 1
    for _ in range(MAX_MOVES):
        if (prompt := game.prompt) is None or turns > max_turns or (until_won and s.arrived):
            break
        seat = seats[prompt.who]
        move = roll(prompt, luck[seat, prompt.asks]) if prompt.weights else bots[seat].choose(game)
        events = game.apply(move)
        story.moves.append(move)
        story.told.append(events)
        for event in events:
            if event.kind is BEGINS:
                if turns % len(bots) == 0 and not (s.arrived or until_won):
                    story.leaders.append(_leader(s, story.leaders))
                turns += 1
    return story


def _leader(s: State, so_far: list[int]) -> int:
    planner = planner_for(s.board, s.rulings)
    to_go = [turns_to_go(planner, car) for car in s.cars]
    best = to_go.index(min(to_go))
    return so_far[-1] if so_far and to_go[so_far[-1]] - to_go[best] < CLEAR_LEAD else best
