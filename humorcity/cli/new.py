"""`humorcity new`."""

import json
from pathlib import Path
from shlex import quote
from uuid import uuid4

import click

from humorcity.files.bundled import DATA
from humorcity.files.saving import write_file
from humorcity.files.text import refusal
from humorcity.games.edition_files import FILE_NAME

STARTER = DATA / "starter"


@click.command(short_help="Start an edition of your own.")
@click.argument("folder", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Write a small edition to FOLDER: a board, cards, jokes, rules, a FAQ entry and a lesson.

    It works as it is, and its files say how to change them. Nothing is ever overwritten.
    """
    paths = sorted(path for path in STARTER.rglob("*") if path.is_file())
    files = {folder / path.relative_to(STARTER): path.read_bytes() for path in paths}
    in_the_way = [path for path in files if path.exists() or path.is_symlink()]
    in_the_way += [path.parent for path in files if path.parent.is_file()]
    if in_the_way:
        reason = "This is already there, so nothing has been written. Name a new or empty folder."
        raise refusal(reason, str(in_the_way[0]))
    own_id = json.dumps(uuid4().hex[:12]).encode()
    files[folder / FILE_NAME] = files[folder / FILE_NAME].replace(b"NEW-ID", own_id)
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, content)
    click.echo(f"Wrote an edition to {folder}. Start with {folder / FILE_NAME}, then:")
    click.echo(f"  humorcity check {quote(str(folder))}")
    click.echo(f"  humorcity serve --edition {quote(str(folder))}")
