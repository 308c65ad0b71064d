"""What the games under one edition show: their minutes, and the rules that they met."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Any

from humorcity.analysis.review import times
from humorcity.analysis.review.tables import Replayed, Table, tally
from humorcity.core.wording import counted
from humorcity.games import AnyEdition, spec_of
from humorcity.games.edition import Edition
from humorcity.games.settings import changed_settings
from humorcity.teaching.rulebook import rulebook


@dataclass
class EditionGames:
    edition: AnyEdition
    title: str
    tables: list[Table] = field(default_factory=list)

    def add(self, game: Replayed) -> None:
        table = next((it for it in self.tables if it.games[0].seating == game.seating), None)
        if table is None:
            self.tables.append(table := Table())
        table.games.append(game)

    @property
    def games(self) -> list[Replayed]:
        return [game for table in self.tables for game in table.games]

    @property
    def with_people(self) -> list[Replayed]:
        return [game for game in self.games if game.people]

    @property
    def decisions(self) -> list[times.Decision]:
        return [decision for game in self.with_people for decision in game.decisions]

    def summary(self) -> dict[str, Any]:
        evidence = [it.game.evidence for it in self.with_people]
        return {
            "title": self.title,
            "game": spec_of(self.edition).name,
            "changes": changes_in(self.edition),
            **tally(self.games),
            "tables": [table.summary() for table in self.tables],
            "minutes": self._minutes(),
            "moves_undone": sum(it.undone.moves for it in evidence),
            "breaks": sum(it.breaks for it in evidence),
            "seconds": pace(self.decisions) if isinstance(self.edition, Edition) else None,
            "rules": self._rules(),
        }

    def _minutes(self) -> list[dict[str, Any]]:
        rows: list[tuple[str, float, int | None, float | None]] = [
            (activity, sum(each), len(each), round(median(each), 1))
            for activity, each in times.by_activity(self.decisions).items()
        ]
        if undone := sum(it.game.evidence.undone.seconds for it in self.with_people):
            rows.append(("Moves that were undone", undone, None, None))
        total = sum(row[1] for row in rows)
        return [
            {
                "activity": activity,
                "minutes": round(seconds / 60, 2),
                "share": round(seconds / total, 4) if total else 0,
                "decisions": decisions,
                "median_seconds": middle,
            }
            for activity, seconds, decisions, middle in sorted(rows, key=lambda row: -row[1])
        ]

    def _rules(self) -> dict[str, dict[str, Any]]:
        """Those that gave most trouble come first."""
        cited, in_games, looked_up = Counter[str](), Counter[str](), Counter[str]()
        came_up = Counter[str]()
        for it in self.with_people:
            came_up.update(it.came_up)
            cited.update(it.record.rules)
            in_games.update(it.record.rules.keys())
            looked_up.update(lookup.rule for lookup in it.game.evidence.lookups)
        usual, stalled = times.usual_seconds(self.decisions), defaultdict[str, list[float]](list)
        for it in self.with_people:
            for rule, seconds in times.stalls(it.game, it.decisions, usual, cited):
                stalled[rule].append(seconds)
        book = rulebook(self.edition).rules
        rules = sorted(
            cited | looked_up, key=lambda r: (-sum(stalled[r]), -looked_up[r], -cited[r], r)
        )
        return {
            rule: {
                "title": book[rule].title if rule in book else rule,
                "events": cited[rule],
                "came_up": came_up[rule],
                "games": in_games[rule],
                "looked_up": looked_up[rule],
                "stalls": len(stalled[rule]),
                "seconds_lost": round(sum(stalled[rule]), 1),
            }
            for rule in rules
        }


def pace(decisions: list[times.Decision]) -> dict[str, dict[str, Any]]:
    """Means, as the lab multiplies them by the number of prompts."""
    by_prompt = times.peoples_seconds(decisions)
    by_prompt.pop(times.TABLE_CALL, None)
    jokes = by_prompt.pop("joke", [])
    others = [seconds for each in by_prompt.values() for seconds in each]
    return {
        kind: {"mean": round(fmean(each), 1) if each else None, "timed": len(each)}
        for kind, each in (("joke", jokes), ("prompt", others))
    }


def title_of(edition: AnyEdition) -> str:
    place = edition.plan.name if isinstance(edition, Edition) else edition.track.name
    title = edition.title if place == edition.title else f"{edition.title}, {place}"
    changes = changes_in(edition)
    return f"{title}, with {counted(len(changes), 'change')}" if changes else title


def changes_in(edition: AnyEdition) -> list[str]:
    """From our own rules and cards."""
    ours = spec_of(edition).edition()
    found = [f"{name}={value}" for name, value in changed_settings(edition, ours).items()]
    if isinstance(edition, Edition):
        found += [f"the new rule “{rule.title}”" for rule in edition.new_rules]
        found += [f"the deck “{edition.deck.name}”"] * (edition.deck != ours.deck)
        found += [counted(len(edition.features), "added square")] * bool(edition.features)
    return found
