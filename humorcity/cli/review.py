"""`humorcity review`."""

import json
from pathlib import Path

import click

from humorcity.core.errors import InvalidInput
from humorcity.games import AnyScenario
from humorcity.site.addresses import on_site
from humorcity.site.sharing import LOCAL_SITE, to_link


@click.command()
@click.argument("folders", metavar="FOLDER...", nargs=-1, required=True, type=Path)
@click.option(
    "--bot-games",
    type=click.IntRange(0),
    default=200,
    show_default=True,
    help="For each kind of table, to set beside people's.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="For the bots' games.")
@click.option("--jobs", type=int, help="Worker processes.  [default: one for each core]")
@click.option("--site", default=LOCAL_SITE, help="The address of the site that flags link to.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON.")
def review(
    *,
    folders: tuple[Path, ...],
    bot_games: int,
    seed: int,
    jobs: int | None,
    site: str,
    as_json: bool,
) -> None:
    """Report on games that people have played and downloaded.

    It gives the lab's measures beside the bots', where the minutes went, the rules that stalled
    people or were looked up, and each flag as a link to the builder. FOLDER may also be a zip or
    one game. A file that can't be read is named, and the rest are reviewed.
    """
    from humorcity.analysis.balance.workers import Workers
    from humorcity.analysis.review import words
    from humorcity.analysis.review.report import reviewing
    from humorcity.cli.output import console
    from humorcity.cli.progress import with_progress
    from humorcity.cli.simulate_report import plain_table

    on_site(site, "")  # a bad address is better refused before the games than after them
    report = with_progress(reviewing(folders, bot_games, seed, Workers(jobs)))
    summary, out = report.summary(), console()
    for data, flag in zip(summary["flags"], report.flags, strict=True):
        data["link"] = _link(flag.scenario, site)
    if as_json:
        click.echo(json.dumps(summary, allow_nan=False))
        return
    *sections, flags = words.sections(summary)
    for section in sections:
        if section.rows:
            table = plain_table(*section.columns, first=section.title)
            for row in section.rows:
                table.add_row(*map(words.printable, row))
            out.print(table, soft_wrap=False)
        else:
            out.print(words.printable(section.title), style="bold")
        for note in section.notes:
            out.print(words.printable(note))
        out.print()
    out.print(flags.notes[0] if flags.notes else flags.title, style="bold")
    for (said, where, moment), data in zip(flags.rows, summary["flags"], strict=True):
        out.print(f"“{words.printable(said)}”  {where}")
        out.print(f"  {words.printable(moment)}")
        out.print(f"  {data['link'] or 'It is too big for a link. --json has it.'}", style="dim")


def _link(scenario: AnyScenario, site: str) -> str | None:
    try:
        return to_link(scenario, site)
    except InvalidInput:
        return None
