"""`humorcity check`."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from humorcity.cli.output import BAD_INPUT, UNMET, console, print_events
from humorcity.core.errors import InvalidInput
from humorcity.files.city.boards import read_board
from humorcity.files.city.decks import read_deck
from humorcity.files.document import Document, parse
from humorcity.files.expectations import differences
from humorcity.files.joyride.tracks import read_track
from humorcity.files.kinds import kind_of
from humorcity.files.text import data_files, read_text, refusal
from humorcity.games import read_scenario
from humorcity.jokes.files import SHEET_SUFFIXES, load_jokes

_READERS = {"board": read_board, "deck": read_deck, "track": read_track}


@click.command(short_help="Check scenarios against what they expect.")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.pass_context
def check(context: click.Context, paths: tuple[Path, ...]) -> None:
    """Play scenario files and folders, and compare each result with its `expect`.

    Boards, decks and tracks in a folder are passed over. One that is named is checked for faults.
    """
    tally = Counter(result for path in paths for result in _check_path(path))
    summary = [f"{tally['passed']} passed", f"{tally['failed']} failed"]
    summary += [
        f"{n} {result}" for result, n in tally.items() if result not in ("passed", "failed")
    ]
    click.echo(", ".join(summary))
    context.exit(BAD_INPUT if tally["refused"] else UNMET if tally["failed"] else 0)


def _check_path(path: Path) -> list[str]:
    if not path.is_dir():
        return list(_check_file(path, named=True))
    results = [result for file in data_files(path) for result in _check_file(file, named=False)]
    return results or [_refused(refusal("This folder holds no scenario files.", str(path)))]


def _check_file(file: Path, *, named: bool) -> Iterator[str]:
    try:
        if file.suffix.lower() in SHEET_SUFFIXES:
            yield _check_jokes(file)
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
            if (kind := kind_of(document)) == "scenario":
                yield _check_scenario(document, file)
            elif named and kind == "joke deck":
                yield _check_jokes(file)
            elif named:
                _READERS[kind](document)
                yield "passed"
        except InvalidInput as invalid:
            yield _refused(invalid)


def _refused(invalid: InvalidInput) -> str:
    click.echo(invalid, err=True)
    return "refused"


def _check_jokes(file: Path) -> str:
    deck = load_jokes(file)
    for remark in filter(None, (deck.note, *deck.warnings)):
        click.echo(f"{file}: {remark}")
    return "passed"


def _check_scenario(document: Document, file: Path) -> str:
    scenario = read_scenario(document, file.parent)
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
