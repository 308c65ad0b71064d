import re
from dataclasses import fields
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
import yaml

from humorcity.city import rules as engine_rules
from humorcity.city.rulings import Rulings
from humorcity.files.bundled import DATA
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.rulebook import Basis, read_data, rulebook
from tests.teaching import doc_tables
from tests.teaching.engine_rules import cited_rules

BOOK = rulebook()
RULES = list(BOOK.rules.values())


def test_every_rule_that_the_engine_cites_is_in_the_book():
    assert {"move.forty", "joke.miss", "fine.raise", "pullover.shift"} <= cited_rules()
    assert cited_rules() - BOOK.rules.keys() == set()


def test_ids_and_titles_are_unique():
    assert sum(len(chapter.rules) for chapter in BOOK.chapters) == len(RULES)
    assert len({rule.title.lower() for rule in RULES}) == len(RULES)


def test_titles_are_short_enough_to_be_links():
    assert [rule.title for rule in RULES if not 2 <= len(rule.title.split()) <= 5] == []


def test_no_key_in_the_file_is_misspelt():
    rules = [rule for chapter in read_data("rules.yaml")["chapters"] for rule in chapter["rules"]]
    known = {"id", "title", "basis", "clauses", "switches", "words", "aid", "rows", "title-if"}
    assert {key for rule in rules for key in rule} == known


def test_every_clause_is_a_sentence_with_a_basis():
    for rule in RULES:
        assert rule.basis in {clause.basis for clause in rule.clauses}, rule.id
        for clause in filter(None, (*rule.clauses, rule.aid)):
            assert clause.basis in get_args(Basis), rule.id
            assert re.fullmatch(r"[A-Z].*\.", clause.text), rule.id


def test_a_player_meets_no_id_or_switch_name():
    texts = [f"{rule.title} {rule.text} {rule.aid.text if rule.aid else ''}" for rule in RULES]
    for switch in BOOK.switches.values():
        texts += [switch.question, *(reading.text for reading in switch.readings)]
    names = [*BOOK.rules, *(name for name in BOOK.switches if "-" in name)]
    assert [name for name in names if any(name in text for text in texts)] == []


def test_the_switches_are_the_engines_and_each_belongs_to_a_rule():
    assert [s.field for s in BOOK.switches.values()] == [field.name for field in fields(Rulings)]
    assert {name for rule in RULES for name in rule.switches} == BOOK.switches.keys()


@pytest.mark.parametrize("field", fields(Rulings), ids=lambda field: field.name)
def test_a_switch_has_the_engines_default_and_then_its_other_reading(field):
    default, other = (r.value for r in BOOK.switches[field.name.replace("_", "-")].readings)
    assert (default, type(default)) == (field.default, type(field.default))
    if get_origin(field.type) is Literal:
        assert (default, other) == get_args(field.type)
    else:
        assert type(other) is (bool if field.type is bool else int)


def test_every_dice_table_in_the_engine_is_shown_by_each_of_its_rules():
    sources = Path(engine_rules.__file__).parent.glob("*.py")
    in_engine = sum(source.read_text("utf-8").count("DiceTable(") for source in sources)
    shown = {rule.table for rule in RULES if rule.table}
    assert len(shown) == in_engine
    for table in shown:
        assert all(BOOK.rules[row.outcome.rule].table is table for row in table.rows)


def test_the_aid_has_every_table_once_and_few_enough_lines_for_a_page():
    aid = player_aid()
    lines = [line for section in aid.sections for line in section.lines]
    assert 20 <= len(lines) <= 32
    assert max(len(line.text) for line in lines) <= 110
    assert sorted(map(id, aid.tables)) == sorted({id(rule.table) for rule in RULES if rule.table})


def test_the_aid_never_passes_off_a_ruling_as_printed():
    aid = player_aid()
    ours = {line.rule for s in aid.sections for line in s.lines if line.basis != "printed"}
    assert ours == {
        "turn.plain",
        "turn.order",
        "joke.ask",
        "move.forty",
        "move.exit",
        "stop.offer",
        "chase.follow",
    }
    rows = {f"{table.name}:{row.result}" for table in aid.tables for row in table.rows if row.ruled}
    assert rows == {
        "pothole:bang",
        "chase-pothole:bang",
        "health:crying",
        "engage:let-off",
        "engage:lenient",
        "curve:hold",
    }
    assert BOOK.rules["table.starter-exempt"].clauses[-1].basis == "ruling"


def test_every_roll_that_settles_the_turn_shows_its_badge():
    bare = {table.name for table in player_aid().tables for row in table.rows if not row.badge}
    assert bare == {"bottles", "tow"}


def test_all_bundled_data_loads_under_plain_pyyaml():
    files = sorted(DATA.rglob("*.yaml"))
    assert len(files) > 50
    for file in files:
        assert all(yaml.load_all(file.read_bytes(), yaml.CSafeLoader)), file


@pytest.mark.parametrize("page", doc_tables.PAGES, ids=lambda page: page.name)
def test_the_docs_tables_are_those_of_the_rule_data(page):
    mend = "Run: python -m tests.teaching.doc_tables"
    assert page.read_text("utf-8") == doc_tables.up_to_date(page), mend
