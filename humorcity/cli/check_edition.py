"""What `humorcity check` does with an edition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from humorcity.analysis.edition_check import card_warnings, joke_warnings
from humorcity.cli.lint import finding_in_words
from humorcity.files.document import Document
from humorcity.games.edition import Edition
from humorcity.games.names import game_of
from humorcity.jokes.deck import JokeDeck


def check_edition(edition: Edition, place: str) -> Iterator[str]:
    """A result for its board, its cards, its jokes, each FAQ entry and each lesson."""
    from humorcity.analysis.lint import lint_board
    from humorcity.teaching import faq
    from humorcity.teaching.left_out import left_out, lesson_faults, lesson_remarks

    tell_what_is_left_out(left_out(edition))  # first, as a long list would bury a failure
    findings = lint_board(edition)
    for finding in findings:
        click.echo(f"{place}: {finding_in_words(finding)}")
    yield "failed" if any(finding.kind != "odd" for finding in findings) else "passed"
    for warning in card_warnings(edition):
        click.echo(f"{place}: {warning}")
    yield "passed"
    if edition.jokes:
        yield check_jokes(edition.jokes, edition, place)
    yield from ("passed" for _ in faq.entries(edition))
    for fault in faq.faults(edition):
        click.echo(fault, err=fault.scenario is None)
        yield "failed" if fault.scenario else "refused"
    for lesson in edition.lessons:
        faults = lesson_faults(alone := replace(edition, lessons=(lesson,)))
        for reason in faults or lesson_remarks(alone):
            click.echo(reason, err=bool(faults))
        yield "refused" if faults else "passed"


def check_lesson(document: Document, file: Path) -> str:
    """One that is in no edition, and so is written for our rules."""
    from humorcity.teaching.fairness import unfair
    from humorcity.teaching.left_out import COURSES

    for remark in unfair(COURSES[game_of(document, "city")].lesson(file)):
        click.echo(f"{file}: {remark}")
    return "passed"


def check_jokes(deck: JokeDeck, edition: Edition | None, place: str) -> str:
    against_the_board = joke_warnings(deck, edition.board) if edition else ()
    for remark in filter(None, (deck.note, *deck.warnings, *against_the_board)):
        click.echo(f"{place}: {remark}")
    return "passed"


def tell_what_is_left_out(gone: Sequence[object]) -> None:
    if gone:
        click.echo("These of humorcity's own no longer hold under your rules, and are left out:")
        click.echo("\n".join(f"  {it}" for it in gone))
