"""The published schemas are those of today's readers, and an editor finds no fault in our files."""

import json
import re

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator

from humorcity.cli import main
from humorcity.cli.json_schemas import FILES
from humorcity.cli.schema import KINDS
from humorcity.files.comments import EVIDENCE, read_comment
from humorcity.files.document import Document
from humorcity.files.kinds import kind_of
from humorcity.games import load_scenarios
from humorcity.games.names import game_of
from humorcity.site.sharing import to_test
from tests.files.samples import CHECKOUT, STORED

SCHEMAS = CHECKOUT / "docs" / "schemas"
FOLDERS = (
    "humorcity/data/boards",
    "humorcity/data/examples",
    "humorcity/data/gallery",
    "humorcity/data/joyride/examples",
    "humorcity/data/joyride/tracks",
    "tests/cases",
    "tests/joyride/cases",
    "tests/files/stored",
)


def published(kind):
    return (SCHEMAS / f"{kind}.json").read_text("utf-8")


def faults(kind, data):
    return [e.message[:300] for e in Draft7Validator(json.loads(published(kind))).iter_errors(data)]


def as_an_editor_reads(text):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [data for data in yaml.load_all(text, loader) if data]


def schema_for(data):
    if "times" in data:
        return "evidence"
    kind = "edition" if "by" in data else kind_of(Document(data))
    if kind == "scenario" and game_of(Document(data)) == "joyride":
        return "joyride-scenario"
    return {"deck": "cards", "joke deck": "jokes"}.get(kind, kind)


@pytest.mark.parametrize("kind", FILES)
def test_the_published_schema_is_the_one_that_the_command_prints(kind):
    printed = CliRunner().invoke(main, ["schema", kind], catch_exceptions=False).output
    mend = f"Run: humorcity schema {kind} > docs/schemas/{kind}.json"
    assert json.loads(printed) == json.loads(published(kind)), mend
    Draft7Validator.check_schema(json.loads(printed))
    assert tuple(FILES) == KINDS


def test_every_file_of_ours_and_every_example_in_the_docs_is_valid():
    files = [file for folder in FOLDERS for file in (CHECKOUT / folder).rglob("*.yaml")]
    files += [CHECKOUT / "humorcity/data/cards.yaml", CHECKOUT / "tests/files/stored/jokes.yaml"]
    texts = {str(file): file.read_text("utf-8") for file in files}
    for page in ("formats.md", "decks.md", "joyride.md", "editions.md", "new-rules.md"):
        manual = (CHECKOUT / "docs" / page).read_text("utf-8")
        texts[page] = "---\n".join(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL))
    found = [(name, data) for name, text in texts.items() for data in as_an_editor_reads(text)]
    sample = (STORED / "format-2" / "downloaded-game.yaml").read_text("utf-8")
    found.append(("the evidence of a download", read_comment(EVIDENCE, sample)))
    assert {schema_for(data) for _, data in found} == set(FILES)
    assert [(name, fault) for name, data in found for fault in faults(schema_for(data), data)] == []


@pytest.mark.parametrize("file", ["cases/table-calls.yaml", "joyride/cases/switches.yaml"])
def test_what_humorcity_writes_is_valid(file):
    for scenario in load_scenarios(CHECKOUT / "tests" / file):
        (data,) = as_an_editor_reads(to_test(scenario).to_yaml())
        assert faults(schema_for(data), data) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("scenario", "title: No players"),
        ("scenario", "{players: [A, B], format: 3}"),
        ("scenario", "{players: [A, B], rulings: {catch: never}}"),
        ("scenario", "{players: [A, B], moves: [{cheet: A}]}"),
        ("scenario", "{players: [A, B], board: {road: []}}"),
        ("scenario", "players: [{name: A, cash: -1}]"),
        ("scenario", "players: [{name: A, cash: lots}]"),
        ("board", "{roads: [], features: [{at: [0, 0], kind: brids}]}"),
        ("board", "roads: [{path: [[0, 0, 0]]}]"),
        ("cards", "cards: [{title: A, colour: pink, effects: {gain: 5}}]"),
        ("cards", "cards: [{title: A, colour: red, effects: {gain: 5}, copies: 999}]"),
        ("jokes", "jokes: [{question: Why}]"),
        ("joyride-scenario", "players: [{name: A, items: [banana]}]"),
        ("track", "road: [{at: [0, 0], radios: 3}]"),
    ],
)
def test_an_editor_marks_a_mistake(kind, text):
    assert faults(kind, yaml.safe_load(text))
