"""`humorcity lint`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from humorcity.cli.edition_option import edition_option
from humorcity.cli.output import BAD_INPUT, UNMET, console
from humorcity.files.city.boards import BUNDLED
from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition
from humorcity.games.edition_folders import is_edition

if TYPE_CHECKING:
    from humorcity.analysis.lint import Finding

_MOST_SQUARES_SHOWN = 6


@click.command()
@click.argument("board", required=False)
@edition_option
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.pass_context
def lint(context: click.Context, board: str | None, edition: Edition | None, as_json: bool) -> None:
    """Say what is invalid, unwinnable or unreachable on BOARD.

    BOARD is a board file, a scenario file, an edition or `city`, and may be left out with
    --edition. Exits with 2 if the board is invalid, and with 1 for any other finding.
    """
    from humorcity.analysis.lint import lint_board

    if board is None:
        if edition is None:
            raise click.UsageError("Give a BOARD, or --edition.")
        findings, board = lint_board(edition), edition.plan.name
    elif board not in BUNDLED and is_edition(Path(board)):
        findings = lint_board(load_edition(board))
    else:
        findings = lint_board(board, edition)
    if as_json:
        click.echo(json.dumps([finding._asdict() for finding in findings]))
    else:
        out = console()
        for finding in findings:
            out.print(f"{Path(board)}: {finding_in_words(finding)}")
        if not findings:
            out.print("The board is valid, every square can be reached, and a game can be won.")
    invalid = any(finding.kind == "invalid" for finding in findings)
    context.exit(BAD_INPUT if invalid else UNMET if findings else 0)


def finding_in_words(finding: "Finding") -> str:
    kind, reason, cells = finding
    where = [str(list(cell)) for cell in cells[:_MOST_SQUARES_SHOWN]]
    where += [f"and {len(cells) - len(where)} more"] * (len(cells) > len(where))
    return " ".join([f"{kind}: {reason}", *where])
