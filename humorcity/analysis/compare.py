"""One position and one set of dice under two sets of rules, as far as the first difference."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from itertools import zip_longest
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from humorcity.analysis.work import Progress, Work, finish
from humorcity.core.errors import IllegalMove, InvalidInput, Problem, suggest
from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import validate
from humorcity.files.text import refusal
from humorcity.games import AnyScenario, ScenarioLike, as_scenario, spec_of
from humorcity.games.base import BaseGame, state_of, table_call
from humorcity.games.bots import roll
from humorcity.games.city import Scenario
from humorcity.games.spec import AnySpec
from humorcity.teaching.rulebook import rulebook

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_MOVES = 2_000
_MOVES_PER_PROGRESS_UPDATE = 20
_ON_OR_OFF = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


class Side(NamedTuple):
    scenario: AnyScenario  # under its own rulings, with the moves as far as the halt
    events: tuple[Event, ...]  # of the last move
    only_here: tuple[str, ...]  # what is so on this side alone, in words

    def report(self) -> dict[str, Any]:
        rulings = self.scenario.edition.rulings
        return {
            "rulings": {keyword(f.name): getattr(rulings, f.name) for f in fields(rulings)},
            "house_rules": self.scenario.to_dict().get("house-rules", {}),
            **({"new_rules": ids} if (ids := _new_rule_ids(self.scenario)) else {}),
            "events": [{"rule": e.rule, "outcome": e.outcome, "text": e.text} for e in self.events],
            "only_here": list(self.only_here),
        }


class Comparison(NamedTuple):
    differ: bool
    a: Side
    b: Side
    seed: int  # of the dice that took over from the scenario's own moves
    summary: str

    def report(self) -> dict[str, Any]:
        sides = {"a": self.a.report(), "b": self.b.report()}
        return {**self._asdict(), "moves": list(self.a.scenario.moves), **sides}

    def to_frame(self) -> "DataFrame":
        """Where they part: a row for each event, and for all that is so on one side alone."""
        rows = [
            (label, *row)
            for label, side in zip("ab", (self.a, self.b), strict=True)
            for row in (
                *((event.rule, event.outcome, event.text) for event in side.events),
                *((None, None, line) for line in side.only_here),
            )
        ]
        return as_frame(("side", "rule", "outcome", "text"), rows if self.differ else ())

    def __repr__(self) -> str:
        return f"<Comparison: {brief(self.summary, 160)}>"

    def _repr_html_(self) -> str:
        events = ([event.text for event in side.events] for side in (self.a, self.b))
        rows = [
            *zip_longest(*events, fillvalue=""),
            *zip_longest(self.a.only_here, self.b.only_here, fillvalue=""),
        ]
        return as_html(("A", "B"), rows if self.differ else (), [self.summary])


def changed(spec: AnySpec, rulings: Any, changes: Mapping[str, object]) -> Any:
    """`changes` are written as under `rulings:` in a scenario."""
    return replace(rulings, **validate(spec.rulings_schema, Document(dict(changes))).given())


def under(scenario: AnyScenario, changes: Mapping[str, object]) -> AnyScenario:
    """With switches and house rules changed: each by its name, or grouped as in a scenario.

    A new rule goes by its id, `house.ID`, and is "on" or "off".
    """
    spec, switches = spec_of(scenario), {}
    new_rules = _new_rule_ids(scenario)
    known = [*rulebook(spec.name).switches, *spec.house_rules, *new_rules]
    for name, value in sorted(_ungrouped(changes), key=lambda change: "@" in change[0]):
        if (key := keyword(name.partition("@")[0])) not in known:
            kinds = "switch or house rule" if spec.house_rules else f"switch of {spec.title}"
            kinds = "new rule of this scenario" if key.startswith("house.") else kinds
            meant = f"house.{key}" if f"house.{key}" in known else key
            raise refusal(f"'{brief(name)}' is no {kinds}. {suggest(meant, known)}", None)
        if isinstance(scenario, Scenario) and key in new_rules:
            scenario = scenario if _is_on(key, value) else without_new_rule(scenario, key)
        elif key in spec.house_rules:
            scenario = spec.with_house_rule(scenario, name, value)
        else:
            switches[name] = value
    return scenario.with_edition(rulings=changed(spec, scenario.edition.rulings, switches))


def _new_rule_ids(scenario: AnyScenario) -> list[str]:
    return [r.rule_id for r in scenario.edition.new_rules] if isinstance(scenario, Scenario) else []


def _is_on(rule_id: str, value: object) -> bool:
    if (word := str(value).strip().lower()) not in _ON_OR_OFF:
        raise refusal(f"{rule_id} is 'on' or 'off', not '{brief(str(value))}'.", None)
    return _ON_OR_OFF[word]


def without_new_rule(scenario: Scenario, rule_id: str) -> Scenario:
    """Nobody has used it, either."""
    kept = tuple(rule for rule in scenario.edition.new_rules if rule.rule_id != rule_id)
    ids = {rule.id for rule in kept}
    players = tuple(
        replace(player, used=tuple(used for used in player.used if used[0] in ids))
        for player in scenario.position.players
    )
    position = replace(scenario.position, players=players)
    return replace(scenario, position=position).with_edition(new_rules=kept)


def _ungrouped(changes: object) -> Iterator[tuple[str, object]]:
    if not isinstance(changes, Mapping):
        example = '{"catch": "draw-level"} or {"texting-fine": 200}'
        raise refusal(f"Give each side as a mapping of changes, such as {example}.", None)
    for name, value in changes.items():
        if keyword(name) in ("rulings", "house-rules", "tables"):
            yield from _ungrouped(value)
        else:
            yield str(name), value


def compare_rulings(
    scenario: ScenarioLike,
    a: Mapping[str, object],
    b: Mapping[str, object],
    *,
    seed: int = 0,
    tries: int = 1,
) -> Comparison:
    """Play the scenario under its own rulings and house rules changed by `a`, and again by `b`.

    `{"house.ID": "off"}` leaves out a new rule.
    Once its moves run out, seeded dice and the sensible bot play on for both sides.
    With more `tries`, the seeds that follow are tried until one shows a difference.
    """
    scenario = as_scenario(scenario)
    return finish(comparing_tables(scenario, under(scenario, a), under(scenario, b), seed, tries))


def comparing_tables(
    scenario: AnyScenario, a: AnyScenario, b: AnyScenario, seed: int, tries: int
) -> Work[Comparison]:
    spec = spec_of(scenario)
    if a == b:
        switch = next(iter(rulebook(spec.name).switches.values()))
        change = f"{switch.name} to {switch.readings[1].value}"
        same = "rulings and house rules" if spec.house_rules else "rulings"
        if new_rules := _new_rule_ids(a):
            change, same = f"{new_rules[0]} to off", "rules"
        reason = f"Both sides have the same {same}. Change one, such as {change}."
        raise InvalidInput([Problem(reason)])
    if tries < 1:
        raise InvalidInput([Problem(f"Try at least one set of dice, not {tries}.")])
    scenario.game()
    tables = [replace(table, expect={}) for table in (a, b)]
    for attempt in range(tries):
        games: list[BaseGame[Any]] = [table.opening() for table in tables]
        shown = Progress("Trying sets of dice", attempt, tries)
        scripted = yield from _play_while_alike(spec, games, scenario.moves, seed + attempt, shown)
        if differ := not _alike(spec, *games):
            break
    moves = tuple(games[0].moves)
    one, other = (
        Side(replace(table, moves=moves), _last_events(game), _only_in(spec, game, twin))
        for table, game, twin in zip(tables, games, games[::-1], strict=True)
    )
    summary = _summary(differ, len(moves), scripted, seed + attempt, tries)
    return Comparison(differ, one, other, seed + attempt, summary)


def _play_while_alike(
    spec: AnySpec, games: list[BaseGame[Any]], script: tuple[Move, ...], seed: int, shown: Progress
) -> Work[int]:
    """Returns how many moves came from the script."""
    (one, other), rng = games, Random(seed)
    bot, scripted = spec.bot("sensible", rng), 0
    for played in range(len(script) + MOST_MOVES):
        if played % _MOVES_PER_PROGRESS_UPDATE == 0:
            yield shown
        if not _alike(spec, one, other) or one.prompt is None:
            break
        if played == scripted < len(script) and _fits(script[played], one, other):
            move, scripted = script[played], scripted + 1
        elif (call := table_call(one)) and call == table_call(other):
            move = call
        else:
            move = roll(one.prompt, rng) if one.prompt.weights else bot.choose(one)
        one.apply(move)
        other.apply(move)
    return scripted


def _fits(move: Move, *games: BaseGame[Any]) -> bool:
    """The scenario's moves were written for its own rulings, which may be neither side's."""
    try:
        for game in games:
            game.copy().apply(move)
    except IllegalMove:
        return False
    return True


def _last_events(game: BaseGame[Any]) -> tuple[Event, ...]:
    events: tuple[Event, ...] = next(state_of(game).newest_first()).events
    return events


def _asked(game: BaseGame[Any]) -> object:
    return (prompt := game.prompt) and (prompt.who, prompt.asks, prompt.options)


def _alike(spec: AnySpec, one: BaseGame[Any], other: BaseGame[Any]) -> bool:
    """Wording is left out: "needs 8" for "needs 10" is no difference in play."""
    told = [[(e.kind, e.who, e.at) for e in _last_events(game)] for game in (one, other)]
    reports = [spec.position_report(state_of(game)) for game in (one, other)]
    for report in reports:
        for player in report["players"].values():
            player.pop("used", None)  # only one side may have the rule, and its events show a use
    return told[0] == told[1] and _asked(one) == _asked(other) and reports[0] == reports[1]


def _only_in(spec: AnySpec, game: BaseGame[Any], twin: BaseGame[Any]) -> tuple[str, ...]:
    mine, theirs = (
        [*spec.position_in_words(state_of(side)), _next_in_words(spec, side, other)]
        for side, other in ((game, twin), (twin, game))
    )
    return tuple(line for line in mine if line not in theirs)


def _next_in_words(spec: AnySpec, game: BaseGame[Any], twin: BaseGame[Any]) -> str:
    """With the options, if the same question has others on the other side."""
    mine, theirs = game.prompt, twin.prompt
    same = mine and theirs and mine.asks == theirs.asks and mine.options != theirs.options
    ways = mine.options if mine and same else ()
    return f"Next: {spec.prompt_in_words(state_of(game))} {' or '.join(map(str, ways))}".strip()


def _summary(differ: bool, moves: int, scripted: int, seed: int, tries: int) -> str:
    dice = f"seeded dice (seed {seed}) and the sensible bot"
    if scripted == moves:
        source = " The moves are the scenario's own." if moves else ""
    elif scripted:
        source = f" After move {scripted:,} of the scenario's own, {dice} played on."
    else:
        source = f" The moves are by {dice}."
    if differ:
        return (
            f"They part at move {moves:,}." if moves else "They differ from the start."
        ) + source
    played = f"{moves:,} moves" if tries == 1 else f"{tries:,} sets of dice"
    return f"No difference found in {played}. Other dice or positions may show one.{source}"
