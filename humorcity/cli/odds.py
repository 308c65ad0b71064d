"""`humorcity odds`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from humorcity.analysis.odds.model import POLICIES
from humorcity.analysis.odds.result import Chance, Odds, percent
from humorcity.analysis.odds.solve import Limits
from humorcity.cli.edition_option import edition_option, loader
from humorcity.cli.output import console
from humorcity.cli.progress import with_progress
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition

_LONGEST_FRACTION_SHOWN = 60


@click.command(
    context_settings={"show_default": True},
    short_help="Work out the chance that a rule fires first.",
)
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--until",
    metavar="RULE,...",
    multiple=True,
    help="The rules that race. RULE:OUTCOME picks one result of a rule.",
)
@click.option(
    "--next",
    "span",
    type=click.Choice(["roll", "turn"], case_sensitive=False),
    help="Instead, the squares that the next roll, or this turn, can end on.",
)
@click.option(
    "--only",
    metavar="NAME",
    help="The others skip their turns, even one under way, but still act as Shotgun and police.",
)
@click.option(
    "--joke-skill",
    metavar="P",
    default="1/2",
    help="The chance of knowing a joke: 0.25, 1/4 or 25%.",
)
@click.option(
    "--policy",
    type=click.Choice(POLICIES, case_sensitive=False),
    default=POLICIES[0],
    help="How choices are made.",
)
@click.option(
    "--most-states",
    type=click.IntRange(0),
    help="Past this many states, sample. 0 always samples.  [default: 20000, or 2000 with "
    "Joyride's slower sensible bot]",
)
@click.option(
    "--samples",
    type=click.IntRange(1),
    help="Most plays to sample. Where plays average over 50 moves there are fewer, down to 100.  "
    "[default: 10000, or 400 with Joyride's sensible bot]",
)
@click.option("--seed", default=0, help="For sampling.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON result a line.")
@edition_option
def odds(
    file: Path,
    until: tuple[str, ...],
    span: str | None,
    only: str | None,
    joke_skill: str,
    policy: str,
    as_json: bool,
    edition: Edition | None,
    **limits: int,
) -> None:
    """The chance that each of some rules is the first to fire, after the moves in FILE."""
    from humorcity.analysis.odds.heat import heat
    from humorcity.analysis.odds.question import first_to_fire, model_for

    if bool(until) == bool(span):
        raise click.UsageError("Give either --until RULE,... or --next roll|turn.")
    if span and only:
        raise click.UsageError("--next follows whoever has the turn, so it takes no --only.")
    for scenario in loader(edition).load_scenarios(file):
        if span:
            if not isinstance(scenario, Scenario):
                raise refusal("Heat maps are for Humor City. For Joyride, use --until.", str(file))
            found = with_progress(heat(scenario.game(), span, policy, joke_skill, Limits(**limits)))
            squares = {str(list(at)): p for at, p in sorted(found.squares.outcomes.items())}
            rows = {**squares, **found.troubles.outcomes}
            report, how = found.report(), found.troubles
        else:
            model = model_for(scenario, only, policy, joke_skill)
            how = with_progress(first_to_fire(model, until, Limits(**limits)))
            report, rows = how.report(), how.outcomes
        if as_json:
            click.echo(json.dumps(report))
        else:
            _tell(scenario.title, rows, how)


def _tell(title: str, rows: Mapping[str, Chance], how: Odds[Any]) -> None:
    out = console()
    out.print(title, style="bold")
    rows = {**rows, **({"none of these": how.never} if how.never.p else {})}
    width = max(map(len, rows), default=0)
    for name, chance in rows.items():
        out.print(f"  {name:<{width}}  {chance.p:.6f}  {_detail(chance)}".rstrip())
    if how.never.p:
        out.print(f"In {percent(how.never.p)} of play, none of them ever comes about.")
    out.print(how.working)
    out.print(how.choices)


def _detail(chance: Chance) -> str:
    if chance.interval:
        return "{:.4f} to {:.4f}".format(*chance.interval)
    fraction = "" if chance.exact is None else str(chance.exact)
    return fraction if len(fraction) <= _LONGEST_FRACTION_SHOWN else "(--json has the fraction)"
