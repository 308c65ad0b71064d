"""What `humorcity simulate` prints for people."""

from rich.table import Table

from humorcity.analysis.balance import verdicts
from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.verdicts import bounds, figure
from humorcity.cli.output import console


def print_results(results: Results | Ranking) -> None:
    if isinstance(results, Ranking):
        _print_ranking(results)
        return
    out, first = console(), results.variants[0]
    out.print(first.trial.title, style="bold")
    for variant in results.variants:
        label = f"{variant.label}: " if len(results.variants) > 1 else ""
        totals = variant.totals
        wins = ", ".join(f"{name} {totals.wins[n]:,}" for n, name in enumerate(variant.trial.names))
        out.print(
            f"{label}{totals.games:,} games on seed {results.seed}: {totals.finished:,} finished, "
            f"{totals.capped:,} hit a cap. Wins: {wins}."
        )
    tables = [_against(results, other) for other in results.variants[1:]] or [_alone(first)]
    for table in tables:
        out.print()
        out.print(table, soft_wrap=False)
    out.print()
    out.print(verdicts.on_method(results.variants), style="dim")
    if len(results.variants) == 1:
        out.print(f"Rules that never fired: {', '.join(first.never_fired()) or 'none'}.")
    out.print(f"{results.verdict} {verdicts.on_caps(results.variants)}".strip(), style="bold")


def _print_ranking(ranking: Ranking) -> None:
    out, table = console(), plain_table(ranking.measure.title, "Real?", first="Change")
    out.print(ranking.base.trial.title, style="bold")
    out.print(f"{ranking.games:,} games with each change, on seed {ranking.seed}.\n")
    idle = [effect for effect in ranking.ranked if effect.idle]
    for effect in ranking.ranked:
        if not effect.idle:
            table.add_row(ranking.label(effect), ranking.in_words(effect), ranking.finding(effect))
    out.print(table, soft_wrap=False)
    out.print()
    if idle:
        out.print(f"The same in every game: {'; '.join(map(ranking.label, idle))}.")
    out.print(" ".join(ranking.notes), style="dim")
    out.print(ranking.verdict, style="bold")


def plain_table(*headings: str, first: str = "In a game") -> Table:
    table = Table(first, box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="right")
    return table


def _alone(variant: Variant) -> Table:
    table = plain_table("Average", "95% interval")
    for name, measure in variant.trial.measures.items():
        average = variant.average(name)
        table.add_row(measure.title, figure(average.value, measure), bounds(average, measure))
    return table


def _against(results: Results, other: Variant) -> Table:
    first = results.variants[0]
    table = plain_table(first.label, other.label, "Change", "Real?")
    for name, measure in first.trial.measures.items():
        gap = other.difference(name, verdicts.comparisons_among(results.variants))
        averages = (figure(variant.average(name).value, measure) for variant in (first, other))
        real = "yes" if gap.excludes(0) else "not shown"
        table.add_row(measure.title, *averages, bounds(gap, measure, "+"), real)
    return table
