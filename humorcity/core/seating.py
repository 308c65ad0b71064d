"""What every game asks of its list of players."""

from collections.abc import Iterator, Sequence

from humorcity.core.errors import Problem, suggest

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")  # for players who have been given none


def seating_problems(
    names: Sequence[str], turn: str | None, fewest: int, most: int
) -> Iterator[Problem]:
    if not fewest <= len(names) <= most:
        yield Problem(f"A game has {fewest} to {most} players, not {len(names)}.", ("players",))
    for number, name in enumerate(names):
        if not isinstance(name, str) or not name.strip():
            yield Problem(f"Player {number + 1} needs a name, as text.", ("players", number))
        elif name in names[:number]:
            yield Problem(f"Two players are called {name}. Rename one.", ("players", number))
    if turn is not None and turn not in names:
        reason = f"It can't be {turn}'s turn: no player has that name."
        yield Problem(f"{reason} {suggest(turn, names)}", ("turn",))
