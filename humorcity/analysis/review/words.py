"""A review's summary as tables of text, which a terminal, a notebook and the page all show."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from humorcity.analysis.balance.city.duration import OUR_GUESS
from humorcity.analysis.balance.city.playing import JOKE_SKILL
from humorcity.analysis.balance.intervals import FEWEST_GAMES
from humorcity.analysis.balance.totals import Measure
from humorcity.analysis.balance.verdicts import figure
from humorcity.core.wording import counted, listed
from humorcity.games.evidence import BREAK_SECONDS

Data = Mapping[str, Any]
_COMMONEST = 10  # rules, where the rest can't be folded away
_FOR_THE_LAB = "humorcity simulate --times FOLDER uses them in place of the guess."
_FEW_TIMED = 100  # decisions of a kind


class Section(NamedTuple):
    title: str
    columns: Sequence[str] = ()  # but for the first, which names the rows
    rows: Sequence[Sequence[str]] = ()
    notes: Sequence[str] = ()


def printable(text: str) -> str:
    """A file's name, or what a file says, with nothing in it that a terminal would obey."""
    return "".join(it if it.isprintable() or it == "\u200d" else " " for it in text)


def sections(summary: Data) -> Iterator[Section]:
    yield Section(in_all(summary), notes=left_out(summary))
    for edition in summary["editions"]:
        yield Section(edition["title"], notes=about(edition))
        yield from map(measures, edition["tables"])
        yield from (minutes(edition), troubles(edition), came_up(edition, _COMMONEST))
    if any(kind["timed"] for kind in summary["seconds"].values()):
        yield Section("Seconds for the lab", notes=[pace(summary["seconds"]), _FOR_THE_LAB])
    yield flags(summary)


def in_all(counts: Data) -> str:
    parts = (
        f"{counts['won']:,} with a winner",
        f"{counts['unfinished']:,} unfinished",
        f"{counts['timed']:,} with times",
    )
    return f"{counted(counts['games'], 'game')}: {', '.join(parts)}."


def left_out(summary: Data) -> list[str]:
    found = [f"{it['file']} can't be read. {it['cause']}" for it in summary["unreadable"]]
    found += [f"{it['file']} is counted. {it['cause']}" for it in summary["damaged"]]
    if repeats := summary["repeats"]:
        found.append(f"Not counted again, as copies of other games here: {listed(repeats)}.")
    return list(map(printable, found))


def about(edition: Data) -> list[str]:
    changes = edition["changes"]
    return [in_all(edition), *[f"It is played with {listed(changes)}."] * bool(changes)]


def measures(table: Data) -> Section:
    def row(it: Data) -> list[str]:
        measure, people, middle = Measure("", it["share"]), it["people"], it["bots_range"]
        return [
            it["title"],
            _average(people, measure),
            f"{people['games']:,}" if people else "0",
            figure(it["bots"]["value"], measure) if it["bots"] else "–",
            " to ".join(f"{round(end):,}" for end in middle) if middle else "–",
        ]

    found, notes = table["measures"], [table["verdict"]]
    if found and table["bot_games"]:
        notes.append(
            f"Bots played {counted(table['bot_games'], 'game')} from the same start, "
            "and nine in ten fell in their range."
        )
    if found.get("minutes", {}).get("bots"):
        notes.append(
            f"Their minutes are our guess of {OUR_GUESS.joke} seconds a joke and "
            f"{OUR_GUESS.prompt} for the rest, with a person in every seat. People's are measured."
        )
    if found and (asked := table["jokes"]["asked"]):
        known = f"{table['jokes']['known']:,} of {counted(asked, 'joke')}"
        notes.append(f"People got {known}, and the bots get {JOKE_SKILL:.0%}.")
    title = f"{table['title']}: {counted(table['games'], 'game')}"
    columns = ("People", "Games", "Bots", "Bots' range")
    return Section(title, columns, [row(it) for it in found.values()], notes)


def _average(people: Data | None, measure: Measure) -> str:
    if people is None:
        return "–"
    value, games = people["value"], people["games"]
    if games < FEWEST_GAMES:
        plain = f"{value:,.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")
        return f"{round(value * games)} of {games}" if measure.share else plain
    low, high = (figure(people[end], measure) for end in ("low", "high"))
    return f"{figure(value, measure)} ({low} to {high})"


def minutes(edition: Data) -> Section:
    rows = [
        [
            it["activity"],
            f"{it['minutes']:,.1f}",
            f"{it['share']:.0%}",
            "–" if it["median_seconds"] is None else f"{it['median_seconds']:,.1f} s",
        ]
        for it in edition["minutes"]
    ]
    total = sum(it["minutes"] for it in edition["minutes"])
    notes = [f"{total:,.1f} minutes in all, unfinished games included."]
    if breaks := edition["breaks"]:
        notes.append(f"Left out: {counted(breaks, 'break')} of over {BREAK_SECONDS // 60} minutes.")
    notes = notes if rows else ["No decision by people was timed in these games."]
    return Section("Where the minutes went", ("Minutes", "Share", "Median"), rows, notes)


def troubling(edition: Data) -> dict[str, Data]:
    return {rule: it for rule, it in edition["rules"].items() if it["stalls"] or it["looked_up"]}


def troubles(edition: Data) -> Section:
    rows = [
        [
            it["title"],
            *(f"{it[key]:,.0f}" for key in ("stalls", "seconds_lost", "looked_up", "came_up")),
        ]
        for it in troubling(edition).values()
    ]
    note = (
        "A stall is a decision that took far longer than usual. It is put down to the rule that "
        "was looked up, or else the rarest one in play, so it is a lead and no proof."
    )
    columns = ("Stalls", "Seconds lost", "Looked up", "Came up")
    notes = [note if rows else "None was recorded."]
    return Section("Rules that gave trouble", columns, rows, notes)


def commonest(edition: Data) -> dict[str, Data]:
    rules = sorted(edition["rules"].items(), key=lambda rule: -rule[1]["came_up"])
    return {rule: it for rule, it in rules if it["came_up"]}


def came_up(edition: Data, most: int | None = None) -> Section:
    rows = [
        [it["title"], f"{it['came_up']:,}", f"{it['games']:,}"]
        for it in commonest(edition).values()
    ]
    notes = [] if rows else ["None did in a game with people."]
    if most and len(rows) > most:
        notes = [f"And {len(rows) - most} more, which the JSON has."]
    return Section("Rules that came up", ("Times", "Games"), rows[:most], notes)


def pace(seconds: Data) -> str:
    kinds = {"joke": "a joke", "prompt": "a roll or decision"}
    timed = {called: seconds[kind] for kind, called in kinds.items() if seconds[kind]["timed"]}
    said = [
        f"{it['mean']:g} seconds for {kind} ({it['timed']:,} timed)" for kind, it in timed.items()
    ]
    few = min(it["timed"] for it in seconds.values()) < _FEW_TIMED
    return (
        f"On average people took {listed(said)}, where we guess {OUR_GUESS.joke} and "
        f"{OUR_GUESS.prompt}.{' That is little to go on.' * few}"
    )


def place_of(flag: Data) -> str:
    by, undone = f"{flag['by']}, at move" if flag["by"] else "Move", " (later undone)"
    return printable(f"{by} {flag['move']:,}{undone * flag['undone']} of {flag['file']}")


def flags(summary: Data) -> Section:
    rows = [[it["words"], place_of(it), it["moment"]] for it in summary["flags"]]
    return Section(
        "Flags", ["Where", "What was happening"], rows, [] if rows else ["Nobody flagged anything."]
    )
