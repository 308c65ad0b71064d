"""`humorcity lint`."""

import json
from pathlib import Path

import click

from humorcity.cli.output import BAD_INPUT, UNMET, console

_MOST_SQUARES_SHOWN = 6


@click.command()
@click.argument("board")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.pass_context
def lint(context: click.Context, board: str, as_json: bool) -> None:
    """Say what is invalid, unwinnable or unreachable on BOARD.

    BOARD is a board file, a scenario file or `city`. Exits with 2 if the board is
    invalid, and with 1 for any other finding.
    """
    from humorcity.analysis.lint import lint_board

    findings = lint_board(board)
    if as_json:
        click.echo(json.dumps([finding._asdict() for finding in findings]))
    else:
        out = console()
        for kind, reason, cells in findings:
            where = [str(list(cell)) for cell in cells[:_MOST_SQUARES_SHOWN]]
            where += [f"and {len(cells) - len(where)} more"] * (len(cells) > len(where))
            out.print(" ".join([f"{Path(board)}: {kind}: {reason}", *where]))
        if not findings:
            out.print("The board is valid, every square can be reached, and a game can be won.")
    invalid = any(finding.kind == "invalid" for finding in findings)
    context.exit(BAD_INPUT if invalid else UNMET if findings else 0)
