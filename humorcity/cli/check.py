"""`humorcity check`."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from humorcity.cli.check_edition import check_edition, check_jokes, check_lesson
from humorcity.cli.edition_option import edition_option
from humorcity.cli.output import BAD_INPUT, UNMET, console, print_events
from humorcity.core.errors import InvalidInput
from humorcity.core.wording import counted
from humorcity.files.city.boards import read_board
from humorcity.files.city.decks import read_deck
from humorcity.files.document import Document, parse
from humorcity.files.expectations import differences
from humorcity.files.joyride.tracks import read_track
from humorcity.files.kinds import kind_of
from humorcity.files.text import read_bytes, read_text, refusal
from humorcity.games import read_scenario
from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition
from humorcity.games.edition_folders import apart_from_faq_and_lessons, files_by_edition, is_edition
from humorcity.jokes.files import SHEET_SUFFIXES, read_jokes

_READERS: dict[str, Callable[[Document, Path], object]] = {
    "board": read_board,  # which may name its picture
    "deck": lambda document, _: read_deck(document),
    "track": lambda document, _: read_track(document),
}


@click.command(short_help="Check scenarios against what they expect, or an edition.")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@edition_option
@click.pass_context
def check(context: click.Context, paths: tuple[Path, ...], edition: Edition | None) -> None:
    """Play scenario files and folders, and compare each result with its `expect`.

    Boards, decks and tracks in a folder are passed over. One that is named is checked for faults.
    A lesson is played, and any question or recap that its steps haven't taught is named.

    An edition's files are checked against each other, its FAQ and lessons are played, and what of
    ours no longer holds under it is listed. With --edition, scenarios play by it and jokes are
    checked against its board.
    """
    if paths:
        tally = Counter(result for path in paths for result in _check_path(path, edition))
    elif edition:
        tally = Counter(check_edition(edition, edition.title))
    else:
        raise click.UsageError("Give the PATHS to check, or --edition.")
    summary = [f"{tally['passed']} passed", f"{tally['failed']} failed"]
    summary += [
        f"{n} {result}" for result, n in tally.items() if result not in ("passed", "failed")
    ]
    click.echo(", ".join(summary))
    context.exit(BAD_INPUT if tally["refused"] else UNMET if tally["failed"] else 0)


def _check_path(path: Path, edition: Edition | None) -> list[str]:
    if path.is_dir():
        results = list(_check_folder(path, edition))
        return results or [_refused(refusal("This folder holds no scenario files.", str(path)))]
    if is_edition(path):
        return list(_check_edition_at(path, []))
    return list(_check_file(path, edition, named=True))


def _check_folder(folder: Path, edition: Edition | None) -> Iterator[str]:
    editions, files = files_by_edition(folder)
    for path, beside in editions.items():
        yield from _check_edition_at(path, beside)
    for file in files:
        yield from _check_file(file, edition, named=False)


def _check_edition_at(path: Path, beside: list[Path]) -> Iterator[str]:
    """Any other scenarios that are kept `beside` it play by it."""
    try:
        edition = load_edition(path)
    except InvalidInput as invalid:
        yield _refused(invalid)
        return
    yield from check_edition(edition, str(path))
    for file in apart_from_faq_and_lessons(beside, edition):
        yield from _check_file(file, edition, named=False)


def _check_file(file: Path, edition: Edition | None, *, named: bool) -> Iterator[str]:
    try:
        if file.suffix.lower() in SHEET_SUFFIXES:
            yield _check_jokes(file, edition)
            return
        documents = parse(read_text(file), str(file))
    except InvalidInput as invalid:
        yield _refused(invalid)
        return
    if not documents:
        yield _refused(
            refusal("This is empty. A scenario needs at least its 'players'.", str(file))
        )
    for document in documents:
        try:
            if document.has("steps"):
                yield check_lesson(document, file)
            elif (kind := kind_of(document)) == "scenario":
                yield _check_scenario(document, file, edition)
            elif named and kind == "joke deck":
                yield _check_jokes(file, edition)
            elif named:
                _READERS[kind](document, file.parent)
                yield "passed"
        except InvalidInput as invalid:
            yield _refused(invalid)


def _refused(invalid: InvalidInput) -> str:
    click.echo(invalid, err=True)
    return "refused"


def _check_jokes(file: Path, edition: Edition | None) -> str:
    deck = read_jokes(read_bytes(file), str(file), edition.board if edition else None)
    first = "".join(f" The first: {it.question} — {it.punch_line}" for it in deck.jokes[:1])
    click.echo(f"{file}: {counted(len(deck.jokes), 'joke')}.{first}")  # to show how it was read
    return check_jokes(deck, edition, str(file))


def _check_scenario(document: Document, file: Path, edition: Edition | None) -> str:
    scenario = read_scenario(document, file.parent, edition)
    game = scenario.game()
    if not scenario.expect:
        return "played with nothing to expect"
    if not (found := differences(scenario.expect, game.report())):
        return "passed"
    out = console()
    out.print(f"FAILED {file}, line {document.lines[()]}: {scenario.title}", style="bold red")
    for where, expected, got in found:
        shown = [json.dumps(value, ensure_ascii=False) for value in (expected, got)]
        out.print(f"  {where}: expected {shown[0]}, got {shown[1]}")
    out.print("What happened:")
    print_events(out, game.events)
    out.print()
    return "failed"
