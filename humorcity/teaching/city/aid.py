"""The player aid: as much of the rulebook as fits on one printed page."""

from dataclasses import dataclass

from humorcity.core.dice import DiceTable
from humorcity.games.edition import Edition
from humorcity.teaching.rulebook import Basis, Chapter, rulebook


@dataclass(frozen=True, slots=True)
class Reminder:
    text: str
    rule: str
    basis: Basis


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[Reminder, ...]


@dataclass(frozen=True, slots=True)
class PlayerAid:
    sections: tuple[Section, ...]
    tables: tuple[DiceTable, ...]


def player_aid(edition: Edition | None = None) -> PlayerAid:
    """One-line reminders by chapter, and each dice table once, in the rulebook's order."""
    book = rulebook(edition or "city")
    sections = (Section(chapter.title, _reminders(chapter)) for chapter in book.chapters)
    tables = dict.fromkeys(rule.table for rule in book.rules.values() if rule.table)
    return PlayerAid(tuple(section for section in sections if section.lines), tuple(tables))


def _reminders(chapter: Chapter) -> tuple[Reminder, ...]:
    return tuple(
        Reminder(rule.aid.text, rule.id, rule.aid.basis) for rule in chapter.rules if rule.aid
    )
