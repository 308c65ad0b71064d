"""The bag that items are drawn from, and the two ways to get one."""

from humorcity.core.events import Event, Outcome
from humorcity.core.prompts import Option, Question
from humorcity.joyride.hexes import Hex
from humorcity.joyride.race.dashboard import free_slots
from humorcity.joyride.state import State, Token, title_of

MINE, ROCKET, OIL_SLICK = ITEMS = ("mine", "rocket", "oil-slick")
FACE_DOWN = "face-down"
EACH = 4

GAINS = Outcome("race.items", "gains", "{who} gains an item: {item}.")
NO_SLOT = Outcome("race.items", "no-slot", "{who} has no free slot for an item.")
NONE_LEFT = Outcome("race.items", "none-left", "There is no item left to draw.")
TAKES = Outcome("race.face-down", "takes", "{who} picks up the face-down item.")
TURNS_OVER = Outcome("race.face-down", "turns-over", "{who} turns it over: {item}.")
LEAVES = Outcome("race.face-down", "leaves", "{who} has no free slot, so the face-down item stays.")


def supply(s: State) -> dict[str, int]:
    """An item is in the bag whenever it is neither held nor on the road."""
    out = [item for car in s.cars for item in car.items]
    out += [token.hides or token.kind for token in s.tokens.values()]
    kinds = (*ITEMS, *(item for module in s.modules for item in module.items))
    return {kind: EACH - out.count(kind) for kind in kinds}


def _draw(s: State, asks: str) -> Question:
    left = {kind: count for kind, count in supply(s).items() if count}
    return Question(asks, tuple(left), tuple(left.values()))


def _has_room(s: State, seat: int) -> bool:
    return len(s.cars[seat].items) < free_slots(s.cars[seat].damage, "item")


def no_item_for(s: State, seat: int) -> Event | None:
    if _has_room(s, seat) and any(supply(s).values()):
        return None
    why = NONE_LEFT if _has_room(s, seat) else NO_SLOT
    return Event(why, s.names[seat], s.cars[seat].pose.front, {})


def gain_item(s: State, seat: int) -> None:
    if refusal := no_item_for(s, seat):
        s.events += (refusal,)
    else:
        s.ask(seat, _draw(s, "item"), _hold, seat, GAINS)


def _hold(s: State, item: Option, seat: int, outcome: Outcome) -> None:
    s.cars[seat].items = tuple(sorted((*s.cars[seat].items, str(item))))
    s.tell_of(seat, outcome, item=title_of(str(item)))


def lay_face_down_item(s: State, at: Hex) -> None:
    question = _draw(s, "hidden-item")
    if question.options:
        s.ask(s.turn, question, _hide, at)
    else:
        s.tell_at(at, NONE_LEFT)


def _hide(s: State, item: Option, at: Hex) -> None:
    s.tokens[at] = Token(FACE_DOWN, str(item))


def pick_up(s: State, seat: int, at: Hex) -> None:
    if _has_room(s, seat):
        s.tell_of(seat, TAKES)
        _hold(s, str(s.tokens.pop(at).hides), seat, TURNS_OVER)
    else:
        s.tell_of(seat, LEAVES)
