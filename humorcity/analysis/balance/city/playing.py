"""One game of Humor City between bots, with the caps that stop it if it won't end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from humorcity.analysis.balance.city.luck import Dealer, stream_for
from humorcity.analysis.balance.trial import RandomStreams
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
MAX_MOVES_IN_A_TURN = 2_000  # free rolls, or a driver who knows every joke, may never end one
MAX_MOVES, MAX_EVENTS = 50_000, 200_000  # in a game. Its events are kept, at about 400 bytes each.
CLEAR_LEAD = 1.0  # in turns: a car takes the lead only by getting this far ahead


@dataclass
class PlayedGame:
    """All that the statistics are read from."""

    start: State
    end: State
    told: list[Sequence[Event]]  # by the number of moves played, so the set-up comes first
    moves: list[Move] = field(default_factory=list)
    leaders: list[int] = field(default_factory=list)  # after each round, until somebody has won
    asked: set[tuple[str, str]] = field(default_factory=set)  # who was asked what, luck aside
    cap: str = ""  # the one that stopped the game, in words

    @property
    def winner(self) -> int | None:
        return self.end.arrived[0] if self.end.arrived else None


def moves_in(
    game: Game, streams: RandomStreams, bots: Sequence[Bot[Game]], dealer: Dealer | None = None
) -> Iterator[tuple[Prompt, Move, tuple[Event, ...]]]:
    """Plays the game on, a move at a time."""
    s = state_of(game)
    seats = {name: seat for seat, name in enumerate(s.names)}
    while prompt := s.prompt:
        who, asks, _, weights, _ = prompt
        if asks == "move" and (call := table_call(game)):
            yield prompt, call, game.apply(call)
            continue
        seat = seats[who]
        if not weights:
            move = bots[seat].choose(game)
        elif dealer and asks == "card":
            move = dealer.deal(s, seat)
        else:
            move = roll(prompt, streams[stream_for(s, seat, asks)])
        yield prompt, move, s.apply(move)


def play(
    opening: Game,
    streams: RandomStreams,
    bots: Sequence[Bot[Game]],
    max_turns: int,
    dealer: Dealer | None = None,
    *,
    until_won: bool = False,
    leaders: bool = True,
) -> PlayedGame:
    game = opening.copy()
    s, played = state_of(game), _begun(opening, game)
    turns, moves_in_turn, told = 1, 0, 0
    for prompt, move, events in moves_in(game, streams, bots, dealer):
        if not prompt.weights:
            played.asked.add((prompt.who, prompt.asks))
        played.moves.append(move)
        played.told.append(events)
        moves_in_turn, told = moves_in_turn + 1, told + len(events)
        for event in events:
            if event.kind is BEGINS:
                if leaders:
                    _note_leader(played, s, turns)
                turns, moves_in_turn = turns + 1, 0
        if s.prompt is None or (until_won and s.arrived):
            break
        if cap := _cap_reached(turns > max_turns, moves_in_turn, len(played.moves), told):
            played.cap = cap
            break
    return played


def replay(opening: Game, moves: Sequence[Move]) -> PlayedGame:
    """A game that people have played, to be measured as the bots' are. No cap stops it."""
    game = opening.copy()
    s, played, turns = state_of(game), _begun(opening, game), 1
    for move in moves:
        played.moves.append(move)
        played.told.append(events := game.apply(move))
        for _ in (event for event in events if event.kind is BEGINS):
            _note_leader(played, s, turns)
            turns += 1
    return played


def _begun(opening: Game, game: Game) -> PlayedGame:
    last = next(state_of(game).newest_first())
    return PlayedGame(state_of(opening), state_of(game), [last.events if last.move is None else ()])


def _note_leader(played: PlayedGame, s: State, turns: int) -> None:
    if turns % len(s.names) == 0 and not s.arrived:
        played.leaders.append(_leader(s, played.leaders))


def _cap_reached(out_of_turns: bool, moves_in_turn: int, moves: int, events: int) -> str:
    if out_of_turns:
        return "the turn cap"
    if moves_in_turn >= MAX_MOVES_IN_A_TURN:
        return f"the cap of {MAX_MOVES_IN_A_TURN:,} moves in one turn"
    if moves >= MAX_MOVES:
        return f"the cap of {MAX_MOVES:,} moves in a game"
    return f"the cap of {MAX_EVENTS:,} events in a game" if events >= MAX_EVENTS else ""


def _leader(s: State, so_far: list[int]) -> int:
    planner = planner_of(s)
    to_go = [turns_to_go(planner, car) for car in s.cars]
    best = to_go.index(min(to_go))
    return so_far[-1] if so_far and to_go[so_far[-1]] - to_go[best] < CLEAR_LEAD else best
