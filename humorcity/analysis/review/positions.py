"""The position that a flag marks, as a scenario short enough to edit and to keep in a FAQ."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from itertools import islice
from typing import Any

from humorcity.analysis.review.collecting import TableGame
from humorcity.city.rules.turn import BEGINS
from humorcity.city.square import Square
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.games import AnyScenario, spec_of
from humorcity.games.base import events_since, state_of
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.evidence import Flag

_TURNS_TRIED = 12
_EVENTS_TOLD = 3


def flagged_timeline(game: TableGame, flag: Flag) -> Timeline[Any]:
    """The game as far as the flag, through any moves that were later undone."""
    timeline = game.timeline.fork(flag.move)
    timeline.play(*flag.then)
    return timeline


def flagged_moment(game: TableGame, timeline: Timeline[Any]) -> str:
    """The latest news and the open question, which remind a reader what the flag was about."""
    s = state_of(timeline.game)
    latest = (event.text for entry in s.newest_first() for event in reversed(entry.events))
    news = list(islice(latest, _EVENTS_TOLD))
    return " ".join([*reversed(news), spec_of(game.scenario).prompt_in_words(s)]).strip()


def flagged_position(game: TableGame, timeline: Timeline[Any]) -> AnyScenario:
    """It has none of the flag's words, since it is what a link is made of."""
    whole = replace(game.start, title=f"A position from move {timeline.cursor:,}")
    if isinstance(whole, Scenario):
        # People often flag a thing once the turn has passed, so this begins a turn earlier.
        for cursor in islice(_turns_begun(timeline), 1, _TURNS_TRIED):
            with suppress(InvalidInput, IllegalMove):
                if short := _set_up_at(whole, timeline, cursor):
                    return short
    return replace(whole, moves=timeline.moves)


def _turns_begun(timeline: Timeline[Game]) -> Iterator[int]:
    """The moves played as each began, latest first."""
    entries = state_of(timeline.game).newest_first()
    for cursor, entry in zip(range(timeline.cursor, 0, -1), entries, strict=False):
        if any(event.kind is BEGINS for event in entry.events):
            yield cursor


def _set_up_at(start: Scenario, timeline: Timeline[Game], cursor: int) -> Scenario | None:
    """None unless the same then happens: a file can't set up all that play can reach."""
    then = timeline.game_at(cursor)
    report = CITY.position_report(state_of(then))
    players = [
        {"name": name, **{key: it for key, it in car.items() if key != "pursued"}}
        for name, car in report["players"].items()
    ]
    cruisers = [
        {key: it[key] for key in ("trap", "at", "chasing")}
        if it["chasing"]
        else {"trap": it["trap"], "away": True}
        for it in report["cruisers"]
        if it["chasing"] or it["place"] == "away"
    ]
    moves = list(timeline.moves[cursor:])
    short = start.replace(players=players, cruisers=cruisers, turn=then.driver.name, moves=moves)
    return (
        short if _outcome(short.game(), short.opening()) == _outcome(timeline.game, then) else None
    )


def _outcome(game: Game, since: Game) -> tuple[Any, ...]:
    s, before = state_of(game), state_of(since)
    told = [event.text for event in events_since(s, before)]
    # A car has more to it than a report says, such as a friend whom it may still pick up.
    cars = [getattr(car, it.name) for car in s.cars for it in fields(car)]
    unreported = [it.cell if isinstance(it, Square) else it for it in cars]
    return told, CITY.position_report(s), unreported, s.prompt and s.prompt[:3]
