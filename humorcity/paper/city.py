"""What Humor City adds to its book. The kit has the same key to the board, and the same aid."""

from collections.abc import Iterator, Sequence

import htpy as h

from humorcity.city.art.icons import icon
from humorcity.city.art.palette import ASPHALT, HIGHWAY, PAPER, YELLOW
from humorcity.city.deck import Card
from humorcity.city.kinds import KINDS
from humorcity.city.plan import BUSINESSES, Feature, kind_title
from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge
from humorcity.core.wording import capitalised, counted
from humorcity.drawing.shapes import Shape, arrow, box
from humorcity.files.city import boards
from humorcity.games.city import Scenario
from humorcity.paper.lettering import BOLD, height_of
from humorcity.paper.parts import badge, dice_table, emblem, mark, mark_as_text
from humorcity.paper.sheets import Block
from humorcity.teaching.city.aid import Reminder, player_aid
from humorcity.teaching.city.new_rule_words import in_brief
from humorcity.teaching.rulebook import Basis, rulebook

AFTERWARDS: dict[Badge, str] = {
    FREE_ROLL: "roll again",
    JOKE: "answer a joke to roll again",
    END: "your turn is over",
}
# The least width of a column, and the type. They follow `.key` and `.aid` in paper.css.
_KEY_TEXT = 69, 9, 1.35
_AID_MM, _AID_TYPE = 56, (8.2, 1.27)
_SIGN_MM, _DIE_COLUMN_MM, _INDENT_MM = 14, 10.2, 3.2


def appendices(table: Scenario) -> dict[str, h.Node]:
    return {
        "Key to the board": key([block.content for block in key_entries(table)]),
        "Player aid": aid([block.content for block in aid_entries(table)]),
    }


def key(entries: list[h.Node]) -> h.Node:
    return h.div(".key")[entries]


def key_entries(scenario: Scenario) -> list[Block]:
    """One for each kind of sign, and for each garage and custom square that differs."""
    features = scenario.board.plan.features
    entries = {
        (kind, _entry_with_new_rules(feature, scenario)): feature
        for kind in KINDS
        for feature in reversed(features)
        if feature.kind == kind
    }
    house = scenario.edition.house
    signs = [
        _key_entry(icon(feature, house), 52 if kind in (*BUSINESSES, "custom") else 44, *said)
        for (kind, said), feature in entries.items()
    ]
    return [*signs, *_roads(scenario)]


def _roads(scenario: Scenario) -> Iterator[Block]:
    rules, roads = rulebook(scenario.edition).rules, scenario.board.plan.roads
    if any(road.one_way or road.kind == "entry" for road in roads):
        lane = rules["move.lane"].clauses[0]
        shapes = [box(0, 0, 88, 74, ASPHALT), arrow(48, 9, PAPER)]
        yield _key_entry(shapes, 44, "One-way street", lane.text, lane.basis)
    if any(road.kind == "highway" for road in roads):
        dice = rules["move.dice"].clauses[0]
        shapes = [box(0, 0, 88, 74, HIGHWAY), box(0, 0, 48, 4, YELLOW)]
        words = f"The darker road, to the cottages. {dice.text}"
        yield _key_entry(shapes, 44, "Highway", words, dice.basis)


def _key_entry(shapes: Sequence[Shape], reach: int, title: str, words: str, basis: Basis) -> Block:
    said = h.p[h.strong[title, "."], " ", words, mark(basis)]
    height = height_of(f"{title}. {words}{mark_as_text(basis)}", *_KEY_TEXT)
    return Block(
        h.div(".entry")[emblem(shapes, reach, _SIGN_MM), said], 2.4 + max(_SIGN_MM, height)
    )


def _entry_with_new_rules(feature: Feature, scenario: Scenario) -> tuple[str, str, Basis]:
    title, words, basis = _entry(feature, scenario)
    named = [rule for rule in scenario.edition.new_rules if rule.names(feature)]
    if feature.kind == "custom" and named:
        said = [f"{rule.title}. {in_brief(rule)}" for rule in named]
        idle = not feature.effects and feature.then == JOKE
        return title, " ".join(said if idle else [*said, "The square itself:", words]), "edition"
    book = rulebook(scenario.edition).rules
    cited = {clause.see for clause in book[KINDS[feature.kind].rule].clauses}
    for rule in scenario.edition.new_rules:
        # The line stands for every sign of its kind.
        if rule.rule_id in cited and feature.kind != "custom" and f"“{rule.title}”" not in words:
            words += f" See also “{rule.title}”."
    return title, words, basis


def _entry(feature: Feature, scenario: Scenario) -> tuple[str, str, Basis]:
    house = scenario.edition.house
    if feature.kind == "garage":
        words = (
            f"{counted(feature.bays, 'bay')}. A repair costs ${feature.inspection:,} + roll × "
            f"${feature.multiplier:,}. Its own ATM pays roll × ${feature.atm:,}."
        )
        ours = any(feature in boards.bundled(name).plan.features for name in boards.BUNDLED)
        return capitalised(feature.title), words, "stand-in" if ours else "edition"
    if feature.kind == "custom":
        when = "Each time you drive onto it:" if feature.when == "pass" else "When you land on it:"
        does = Card("", "", "red", feature.effects).summary
        no_joke = feature.then == JOKE and scenario.edition.rulings.jokes_per_turn == 0
        then = f"If you stop here, {AFTERWARDS[END if no_joke else feature.then]}."
        return capitalised(feature.title), f"{when} {does} {then}", "house-rule"
    rule = rulebook(scenario.edition).rules[KINDS[feature.kind].rule]
    title, first = capitalised(kind_title(feature.kind, house)), rule.clauses[0]
    if rule.aid and rule.aid.basis != "printed":  # the first clause would leave out what we add
        return title, rule.aid.text, rule.aid.basis
    if rule.table and not rule.aid:
        return title, f"Land here, and roll on the aid's table “{rule.table.title}”.", "printed"
    return title, first.text, first.basis


def aid(entries: list[h.Node]) -> h.Node:
    return h.div(".aid")[
        h.p(".marks")[
            [h.span[badge(kind), " ", words] for kind, words in AFTERWARDS.items()],
            h.span["* our ruling"],
        ],
        h.div(".columns")[entries],
    ]


def aid_entries(scenario: Scenario) -> list[Block]:
    """Each line, with its heading if it is the first under one, and then each dice table."""
    sheet = player_aid(scenario.edition)
    lines = [
        _aid_line(line, "" if number else section.title)
        for section in sheet.sections
        for number, line in enumerate(section.lines)
    ]
    return [*lines, *(Block(dice_table(table), _table_height(table)) for table in sheet.tables)]


def _aid_line(line: Reminder, heading: str) -> Block:
    height = height_of(line.text + mark_as_text(line.basis), _AID_MM - _INDENT_MM, *_AID_TYPE)
    content = h.section[heading and h.h3[heading], h.ul[h.li[line.text, mark(line.basis)]]]
    return Block(content, height + (6.5 if heading else 0))


def _table_height(table: DiceTable) -> float:
    def words(row: Row) -> str:
        endings = row.endings or [(row.badge or "", "")]
        return " ".join([row.label, *(f"{kind}. {when}" for kind, when in endings)])

    title = table.title + (mark_as_text(table.changed_by) if table.changed_by else "")
    rows = (height_of(words(row), _AID_MM - _DIE_COLUMN_MM, *_AID_TYPE) for row in table.rows)
    return 2 + height_of(title, _AID_MM / BOLD, *_AID_TYPE) + sum(0.9 + row for row in rows)
