"""Trashcans, and the Cardboard Boxes and Rubbish Bags that they hide."""

from collections.abc import Iterator

from humorcity.core.errors import Problem
from humorcity.core.events import Outcome
from humorcity.core.prompts import Option, Question
from humorcity.joyride.hexes import Hex, hex_option, neighbours, option_hex
from humorcity.joyride.hooks import Module
from humorcity.joyride.position import Position
from humorcity.joyride.state import State, Token, one_fewer

TRASHCAN, BAG, BOXES = "trashcan", "bag", "boxes"
SIDES = (BOXES, BAG)
EACH = 3
MOST_TRASHCANS = EACH * len(SIDES)
_UNSEEN = "unseen trashcans"  # the sides that no token is yet known to have
_MOVED = "moved bags"  # where those that have moved this turn now lie

SHUFFLED = Outcome("trash.setup", "shuffled", "The road has {count:#trashcan} on it, face down.")
FLIPS = Outcome("trash.flip", "flips", "{who} loses 1 movement, and flips the trashcan.")
PUSHES = Outcome("trash.push", "blocked", "{who} would push {victim} into a {what}.")
FINDS_BOXES = Outcome("trash.boxes", "found", "Cardboard Boxes! They give way to a face-down item.")
FINDS_BAG = Outcome("trash.bag", "found", "It hid a Rubbish Bag.")
BAG_MOVES = Outcome("trash.bag", "moves", "{who} moves the Rubbish Bag to the next hex.")
HITS_BAG = Outcome("trash.hit-bag", "hits", "{who} loses 1 movement to the Rubbish Bag.")
SQUEEZES = Outcome("trash.hit-bag", "enters", "{who} meets the Rubbish Bag, and still moves in.")
NO_ROOM = Outcome("trash.no-room", "removed", "The Bag has nowhere to go, and leaves the game.")
TWICE = Outcome("trash.twice", "removed", "The Bag has moved this turn, so it leaves the game.")
BLOWN = Outcome("trash.damage", "flips", "The blast flips a trashcan, at no cost in movement.")


class Trashcans(Module):
    name = "trashcans"
    tokens = obstacles = (TRASHCAN, BAG)
    targets = (TRASHCAN,)

    def problems(self, position: Position) -> Iterator[Problem]:
        sides = [t.hides or t.kind for t in position.tokens or () if t.kind in self.tokens]
        if len(sides) > MOST_TRASHCANS:
            reason = f"There are {MOST_TRASHCANS} trashcans, counting bags, not {len(sides)}."
            yield Problem(reason, ("tokens",))
        for side, title in ((BOXES, "Cardboard Boxes"), (BAG, "a Rubbish Bag")):
            if sides.count(side) > EACH:
                reason = f"Only {EACH} trashcans have {title}, not {sides.count(side)}."
                yield Problem(reason, ("tokens",))

    def set_up(self, s: State, position: Position) -> None:
        if position.tokens is None:
            s.tokens.update((at, Token(TRASHCAN)) for at in s.track.trashcans if s.is_empty(at))
        sides = [token.hides or token.kind for token in s.tokens.values()]
        s.notes[_UNSEEN] = tuple(side for side in SIDES for _ in range(EACH - sides.count(side)))
        s.notes[_MOVED] = frozenset()
        if count := sum(token.kind == TRASHCAN for token in s.tokens.values()):
            s.tell(SHUFFLED, count=count)

    def on_obstacle_hit(self, s: State, at: Hex, pushed: int | None) -> None:
        can = s.tokens[at].kind == TRASHCAN
        if pushed is not None:
            s.tell_at(at, PUSHES, victim=s.names[pushed], what=TRASHCAN if can else "Rubbish Bag")
        squeezes = not can and s.left == 1 and s.rulings.bag_last_point == "enters"
        s.left -= not squeezes
        s.tell_at(at, FLIPS if can else SQUEEZES if squeezes else HITS_BAG)
        if can:
            _flip(s, at)
        elif at in s.notes[_MOVED]:
            _remove_bag(s, at, TWICE)
        else:
            _move_bag(s, at)

    def on_blast(self, s: State, area: list[Hex]) -> None:
        s.then(_flip_each, tuple(hex_option(at) for at in area if s.kind_at(at) == TRASHCAN))

    def on_end_phase(self, s: State, seat: int, downshifted: bool) -> None:
        s.notes[_MOVED] = frozenset()


def _flip_each(s: State, cans: tuple[str, ...]) -> None:
    if cans:
        s.ask(s.turn, Question("next-trashcan", cans), _blow_over, cans)


def _blow_over(s: State, can: Option, cans: tuple[str, ...]) -> None:
    s.then(_flip_each, one_fewer(cans, can))
    s.tell_at(option_hex(can), BLOWN)
    _flip(s, option_hex(can))


def _flip(s: State, at: Hex) -> None:
    if known := s.tokens[at].hides:
        _reveal(s, known, at)
        return
    unseen = s.notes[_UNSEEN]
    sides = tuple(dict.fromkeys(unseen))
    s.ask(s.turn, Question("flip", sides, tuple(map(unseen.count, sides))), _seen, at)


def _seen(s: State, side: Option, at: Hex) -> None:
    s.notes[_UNSEEN] = one_fewer(s.notes[_UNSEEN], side)
    _reveal(s, side, at)


def _reveal(s: State, side: Option, at: Hex) -> None:
    if side == BOXES:
        del s.tokens[at]
        s.tell_at(at, FINDS_BOXES)
        s.base.lay_face_down_item(s, at)
    else:
        s.tokens[at] = Token(BAG)
        s.tell_at(at, FINDS_BAG)
        _move_bag(s, at)


def _move_bag(s: State, at: Hex) -> None:
    if spots := tuple(hex_option(spot) for spot in neighbours(at) if s.is_empty(spot)):
        s.ask(s.turn, Question("bag", spots), _put_bag, at)
    else:
        _remove_bag(s, at, NO_ROOM)


def _put_bag(s: State, spot: Option, at: Hex) -> None:
    to = option_hex(spot)
    s.tokens[to] = s.tokens.pop(at)
    s.notes[_MOVED] |= {to}
    s.tell_at(to, BAG_MOVES)


def _remove_bag(s: State, at: Hex, why: Outcome) -> None:
    del s.tokens[at]
    s.notes[_MOVED] -= {at}
    s.tell_at(at, why)
