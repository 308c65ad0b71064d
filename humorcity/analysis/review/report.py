"""The review as a function, and the report that it returns."""

import json
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from humorcity.analysis.balance.city.duration import PACE_SETTINGS
from humorcity.analysis.balance.results import Results, play_games
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.review import words
from humorcity.analysis.review.collecting import Collection
from humorcity.analysis.review.editions import EditionGames, pace, title_of
from humorcity.analysis.review.positions import flagged_moment, flagged_position, flagged_timeline
from humorcity.analysis.review.tables import Replayed, tally
from humorcity.analysis.work import Progress, Work, finish
from humorcity.core.errors import IllegalMove, InvalidInput, Problem
from humorcity.core.wording import counted
from humorcity.drawing.tables import as_frame, as_html
from humorcity.files.text import refusal
from humorcity.games import AnyScenario
from humorcity.games.edition import Edition

if TYPE_CHECKING:
    from pandas import DataFrame

FORMAT = 1
BOT_GAMES = 200
Source = str | PathLike[str]


@dataclass(frozen=True)
class Flagged:
    """What somebody said, and the position that they said it of."""

    words: str
    kind: str  # "unclear", "disputed", "boring" or "other"
    by: str | None
    file: str
    edition: str  # its title in the review
    move: int
    undone: bool  # whether the game went another way in the end
    moment: str  # what was happening, in a few sentences
    scenario: AnyScenario


class Review:
    """One report on games that people have played."""

    def __init__(self, collection: Collection) -> None:
        self.flags: list[Flagged] = []
        self._collection = collection
        self.editions: list[EditionGames] = []

    @property
    def games(self) -> int:
        return sum(len(it.games) for it in self.editions)

    @property
    def seconds(self) -> dict[str, float]:
        """What people took in Humor City, as `changes` for `simulate`."""
        means = {name: self._pace()[kind]["mean"] for name, kind in PACE_SETTINGS.items()}
        if found := {name: seconds for name, seconds in means.items() if seconds is not None}:
            return found
        raise refusal("None of these games has times of people playing Humor City.", None)

    def summary(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        found = self._collection
        return {
            **tally([game for it in self.editions for game in it.games]),
            "format": FORMAT,
            "repeats": sorted(found.repeats),
            "unreadable": [{"file": name, "cause": cause} for name, cause in found.unreadable],
            "damaged": [{"file": name, "cause": cause} for name, cause in found.damaged],
            "seconds": self._pace(),
            "editions": [it.summary() for it in self.editions],
            "flags": [{**vars(it), "scenario": it.scenario.to_dict()} for it in self.flags],
        }

    def to_json(self) -> str:
        return json.dumps(self.summary(), allow_nan=False)

    def to_frame(self) -> "DataFrame":
        """A row for each game. A measure is missing where the game didn't settle it."""
        games = [(e, table, it) for e in self.editions for table in e.tables for it in table.games]
        measures = {name: it for _, table, _ in games for name, it in table.measures.items()}
        rows = [
            (
                *(it.game.name, edition.title, table.title, len(it.game.scenario.moves), it.won),
                *(
                    it.measures[name] / measure.parts if name in it.measures else None
                    for name, measure in measures.items()
                ),
            )
            for edition, table, it in games
        ]
        return as_frame(("file", "edition", "table", "moves", "won", *measures), rows)

    def __repr__(self) -> str:
        return f"<Review of {counted(self.games, 'game')}, with {counted(len(self.flags), 'flag')}>"

    def _repr_html_(self) -> str:
        return "".join(
            as_html([title, *columns], rows, notes if rows else [title, *notes], most=len(rows))
            for title, columns, rows, notes in words.sections(self.summary())
        )

    def _pace(self) -> dict[str, dict[str, Any]]:
        cities = (it for it in self.editions if isinstance(it.edition, Edition))
        return pace([decision for it in cities for decision in it.decisions])

    def _add(self, game: Replayed) -> Work[None]:
        edition = game.game.scenario.edition.as_in_a_link()
        group = next((it for it in self.editions if it.edition == edition), None)
        if group is None:
            title = title_of(edition)
            alike = sum(title_of(it.edition) == title for it in self.editions)
            group = EditionGames(edition, f"{title} (version {alike + 1})" if alike else title)
            self.editions.append(group)
        group.add(game)
        name, flags = game.game.name, game.game.flags_of(game.game)
        for done, flag in enumerate(sorted(flags, key=lambda flag: flag.move)):
            yield Progress("Finding the flagged positions", done, len(flags))
            try:
                timeline = flagged_timeline(game.game, flag)
                scenario = flagged_position(game.game, timeline)
            except (IllegalMove, InvalidInput):
                cause = f"The flag “{flag.words}” is left out, as its moves can't be played."
                self._collection.damaged.append((name, cause))
                continue
            said, move = (flag.words, flag.kind, flag.by), flag.move + len(flag.then)
            undone, moment = bool(flag.then), flagged_moment(game.game, timeline)
            self.flags.append(Flagged(*said, name, group.title, move, undone, moment, scenario))


def replay_games(found: Collection) -> Work[Review]:
    """All but the bots' figures."""
    report = Review(found)
    for done, game in enumerate(sorted(found.games, key=lambda game: game.name)):
        yield Progress("Replaying games", done, len(found.games))
        try:
            replayed = Replayed.of(game)
        except InvalidInput:
            found.unreadable.append((game.name, "This is set up as a game that is already over."))
            continue
        yield from report._add(replayed)
    report.editions.sort(key=lambda it: -len(it.games))
    return report


def play_bots(report: Review, games: int, seed: int, workers: Workers) -> Work[Review]:
    """For each table, the games that the lab would play. It goes on from where it was stopped."""
    tables = [table for it in report.editions for table in it.tables if table.has_measures]
    for number, table in enumerate(tables if games else ()):
        table.bots = table.bots or Results([("Bots", table.trial)], games, seed)
        if not table.bots.complete:
            with closing(play_games(table.bots, workers)) as work:
                for _, done, _ in work:
                    yield Progress("Bots are playing", number * games + done, len(tables) * games)
    return report


def reviewing(
    sources: Iterable[Source], bot_games: int, seed: int, workers: Workers
) -> Work[Review]:
    if not isinstance(bot_games, int) or bot_games < 0:
        raise refusal(f"The bots play a whole number of games, or 0, not {bot_games!r}.", None)
    found, paths = Collection(), [Path(source).expanduser() for source in sources]
    for path in paths:
        if not path.exists():
            raise refusal("There is no such folder or file. Check the name.", str(path))
    for path in paths:
        if path.is_dir():
            yield from found.add_folder(path, f"{path}/" if len(paths) > 1 else "")
        else:
            yield from found.add_file(str(path), path)
    report = yield from replay_games(found)
    if not report.games:
        none = Problem("There is no game here to review. The Play page's Download gives one.")
        causes = (Problem(words.printable(f"{name}: {cause}")) for name, cause in found.unreadable)
        raise InvalidInput([*causes, none._replace(file=", ".join(map(str, paths)) or None)])
    return (yield from play_bots(report, bot_games, seed, workers))


def review(
    games: Source | Iterable[Source],
    *,
    bot_games: int = BOT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
) -> Review:
    """Report on downloaded games: a folder, a zip or a file, or a list of those.

    Bots play `bot_games` from the same start as each kind of table, on `jobs` processes. A file
    that can't be read is named in the report. Raises InvalidInput if there is no game at all.
    """
    one = isinstance(games, str | PathLike)
    sources = [games] if one or not isinstance(games, Iterable) else list(games)
    if not all(isinstance(source, str | PathLike) for source in sources):
        raise refusal("Give the path of a folder of downloaded games, or a list of paths.", None)
    return finish(reviewing(sources, bot_games, seed, Workers(jobs)))  # type: ignore[arg-type]
