"""A chase at a real table. Only the gaps are kept: the engine plays each move on a bare road."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from humorcity.city.board import Board
from humorcity.city.deck import NO_CARDS
from humorcity.city.plan import Feature, Plan, Road
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rules import chase
from humorcity.city.setup import set_up
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.games.edition import Edition
from humorcity_widgets.city.shotgun.situations import DRIVER, SHOTGUN

ONE_DIE_MOST = 6
_USUAL_GAPS = 60  # the road has room for these, and is lengthened for more
_TRAPS, _IN_TOWN, _RED_X, _TOWN_END, _ON_HIGHWAY, _ROAD_END = 10, 80, 90, 100, 170, 190
_NEWS = frozenset({"chase.follow", "chase.catch", "chase.escape", "chase.red-x"})


class Step(NamedTuple):
    """For a cruiser that `joins`, `squares` is how far the driver is past its checkpoint."""

    what: Literal["joins", "driver", "cruiser", "red-x"]
    squares: int = 0
    cruiser: int = 0


class Chase(NamedTuple):
    gaps: tuple[int, ...] = ()  # in the order the cruisers joined
    news: tuple[Event, ...] = ()  # of the last step
    caught: bool = False
    # The gaps at an escape, which is undone if a cruiser joined during that very move.
    outrun: tuple[int, ...] = ()
    cops: tuple[int, ...] = ()  # each cruiser's number, which it keeps if another drops out


def cop_name(cruiser: int) -> str:
    return f"Cop {cruiser + 1}" if cruiser else SHOTGUN


def follow(steps: Sequence[Step], edition: Edition) -> Chase:
    now = Chase()
    for step in steps:
        cops = list(now.cops if now.gaps or now.outrun else ())
        if step.what == "joins":
            cops.append(max(cops, default=-1) + 1)
        elif step.what == "red-x":
            del cops[step.cruiser]
        now = take(now, step, edition)._replace(cops=tuple(cops))
    return now


def has_room(now: Chase, edition: Edition) -> bool:
    return chase.next_cop(_set_out(now.gaps or now.outrun, _IN_TOWN, edition), 0) is not None


def take(now: Chase, step: Step, edition: Edition) -> Chase:
    gaps, x = list(now.gaps), _ON_HIGHWAY if step.squares > ONE_DIE_MOST else _IN_TOWN
    if step.what == "joins":
        driver = Player(DRIVER, (_TRAPS + step.squares, 0), "east")
        s = _set_up(driver, [CruiserOut((_TRAPS, 0), chasing=DRIVER)], edition)
        return Chase((*now.gaps, *now.outrun, len(s.cruisers[-1].trail)))
    if step.what == "driver":
        s = _set_out(gaps, x, edition)
        after = _read(s, s.apply(step.squares))
        return after if after.gaps else after._replace(outrun=tuple(g + step.squares for g in gaps))
    if step.what == "red-x":
        x, gaps[step.cruiser], step = _RED_X + 1, 2, step._replace(squares=1)
    s = _set_out(gaps, x, edition, step.cruiser, cop_name(now.cops[step.cruiser]))
    s.apply(s.prompt.options[0] if s.prompt else 1)
    after = _read(s, s.apply(step.squares))
    # Where the red X is on our road says nothing of the table's.
    return after._replace(news=after.news[1:]) if x == _RED_X + 1 else after


def _read(s: State, events: Sequence[Event]) -> Chase:
    gaps = tuple(len(s.cruisers[trap].trail) for trap in sorted(s.cars[0].pursuers))
    news = tuple(event for event in events if event.rule in _NEWS)
    return Chase(gaps, news, caught=s.cars[0].held_by is not None)


def _set_out(
    gaps: Sequence[int], x: int, edition: Edition, rolling: int | None = None, cop: str = SHOTGUN
) -> State:
    """For a cruiser to be `rolling`, it comes first, and the driver is too slow to move."""
    longer = max(gaps, default=0) // _USUAL_GAPS * _USUAL_GAPS
    x += longer
    cruisers = [CruiserOut((n + 1, 0), (x - gap, 0), DRIVER) for n, gap in enumerate(gaps)]
    if rolling is not None:
        cruisers.insert(0, cruisers.pop(rolling))
    driver = Player(DRIVER, (x, 0), "east", slowed=0 if rolling is None else ONE_DIE_MOST)
    return _set_up(driver, cruisers, edition, cop, longer)


def _set_up(
    driver: Player,
    cruisers: list[CruiserOut],
    edition: Edition,
    cop: str = SHOTGUN,
    longer: int = 0,
) -> State:
    players = (driver, Player(cop, (0, 0)))
    # The table sees the traffic, and enters the squares that were really driven.
    rulings = replace(edition.rulings, cruisers_obey_traffic=False)
    rules = replace(edition, rulings=rulings, deck=NO_CARDS, new_rules=())
    return set_up(_road(longer), Position(players, tuple(cruisers)), rules)


@cache
def _road(longer: int) -> Board:
    town_end, end = (_TOWN_END + longer, 0), (_ROAD_END + longer, 0)
    roads = (Road(((0, 0), town_end)), Road((town_end, end), "highway"))
    traps = (Feature((x + 1, 0), "speed-trap") for x in range(_TRAPS))
    others = (Feature((0, 0), "atm", multiplier=1), Feature((_RED_X + longer, 0), "red-x"))
    return Board(Plan("A bare road", roads, (*traps, *others)))
