"""What YAML would quietly cut short or drop is read as it was meant, or refused with its line."""

import json

import pytest

from humorcity.city.position import Player, Position
from humorcity.files.city.decks import deck_from_upload
from humorcity.games import scenario_from_text
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition
from humorcity.games.plans import plan_from_text
from humorcity.jokes.files import read_jokes
from tests.files.samples import TWO, refused

ROAD = "roads: [{path: [[0, 0], [9, 0]], zone: docks}]\n"
SHEET = "Question,Answer\nWhy?,So.\n"


def feature(text):
    atm = "{at: [1, 0], kind: atm, multiplier: 1}"
    return plan_from_text(f"{ROAD}features: [{{at: [3, 0], {text}}}, {atm}]", None).features[0]


@pytest.mark.parametrize(
    ("typed", "cash"),
    [("$1,000", 1000), ("1,250,000", 1_250_000), ("$1,000.00", 1000), ("1,000$", 1000)],
)
@pytest.mark.parametrize("before", ["", "title: 李 👩‍🔧\r\n"])
def test_a_comma_in_a_sum_between_braces(typed, cash, before):
    text = f"{before}players: [{{name: A, cash: {typed}, slowed: 2}}, {{name: B, cash: {typed}}}]"
    first, second = scenario_from_text(text).position.players
    assert (first.cash, first.slowed, second.cash) == (cash, 2, cash)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("kind: speed_trap, limit: 40 mph", "limit", 40),
        ("Kind: Speed Trap, LIMIT: 40MPH", "kind", "speed-trap"),
        ("kind: atm, multiplier: x100", "multiplier", 100),
        ("kind: atm, multiplier: ×$100", "multiplier", 100),
        ("kind: friend, color: RED", "colour", "red"),
        ("kind: gas, side: N", "side", "north"),
        ("kind: gas, name: ", "name", None),
    ],
)
def test_a_feature_as_people_type_it(text, key, value):
    assert getattr(feature(text), key) == value


def test_a_square_without_its_brackets():
    assert scenario_from_text("players: [{name: A, at: 3,-2}]").position.players[0].at == (3, -2)


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_a_colour_after_a_hash_is_no_comment(end):
    plan = plan_from_text(f"{ROAD}zones:\n  docks:\n    colour: #FF8800{end}", None)
    assert plan.zones[0].colour == "#ff8800"


def test_comments_are_still_comments():
    text = f"format: 1 #1\ntitle: Case # 3\nturn: Bo #first\n{TWO}#4\nmoves:\n- wrong #2nd"
    scenario = scenario_from_text(text)
    assert (scenario.title, scenario.position.turn, scenario.moves) == ("Case", "Bo", ("wrong",))


def test_json_as_programs_and_editors_write_it():
    data = {"$schema": "scenario.json", "title": "Zoe\u0308 👩 \\ud83d", "players": ["A", "B"]}
    text = "// mine\n" + json.dumps(data, indent="\t")
    assert scenario_from_text(text).title == "Zoë 👩 \\ud83d"


def test_a_control_character_in_a_name_does_not_spoil_a_saved_game():
    saved = Scenario("T", Edition(), Position((Player("A\x1b"), Player("B"))))
    assert scenario_from_text(saved.to_yaml()).position.names == ("A", "B")


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (f"{TWO}title: Case #3", 2, "Put the whole text in quotes"),
        ("players:\n- A\n- {name: B, sick}", 3, "'sick' has no value"),
        ("players:\n- A\n- {name: B, cash:100}", 3, "Put a space after the colon"),
        ("players:\n- A\n- {name: B, Jr}", 3, "put quotes round text that has a comma"),
        ("players:\n- A\n- {name: B, cash: 1,5}", 3, "'1,5' isn't a whole number"),
        (f"title: A\n{TWO}Title: B", 3, "already given on line 1, as 'title'"),
        (f"{TWO}rulings:\n  red-x: whole-chase\n  red_x: that-cruiser", 4, "on line 3"),
        (f"{TWO}board:\n  zones:\n    Docks: {{}}\n    docks: {{}}", 5, "on line 4"),
        (f"{TWO}board:\n  {ROAD}  zones: [{{name: a}}, {{Name: A}}]", 4, "listed twice"),
        (f"{TWO}track:\n  road: [{{at: [0, 0], from: [1, 0]}}]", 3, "'at' and 'from' mean the"),
        (f"{TWO}track: ring\nexpect: {{tokens: {{oil: [], oil-slick: []}}}}", 3, "mean the same"),
        (f'{TWO}title: "\\e[31mRed"', 2, "control character"),
        (f"{TWO}{ROAD}", 2, "'roads' isn't a key"),
        ("jokes: []", 1, "This is a joke deck, not a scenario"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(text, line, reason):
    (problem,) = refused(scenario_from_text, text)
    assert reason in problem.reason
    assert problem.line == line


def test_players_whose_names_differ_only_in_case_are_two_players():
    text = "players: [Al, AL]\nexpect: {players: {Al: {cash: 1}, AL: {cash: 2}}}"
    assert scenario_from_text(text).expect["players"] == {"Al": {"cash": 1}, "AL": {"cash": 2}}


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (deck_from_upload, "jokes: []", "This is a joke deck, not a deck"),
        (deck_from_upload, "# nothing yet", "This is empty"),
        (lambda text: plan_from_text(text, None), "cards: []", "This is a deck, not a board"),
        (lambda text: plan_from_text(text, None), "game: joyride\nroad: []", "This is a track"),
        (lambda text: plan_from_text(text, None), "road: []", "Did you mean 'roads'?"),
    ],
)
def test_the_wrong_kind_of_file(read, text, reason):
    assert reason in " ".join(problem.reason for problem in refused(read, text))


@pytest.mark.parametrize(
    "text", [f"```csv\n{SHEET}```\n", f"\n~~~\n{SHEET}~~~", f"```\nsep=,\n{SHEET}```"]
)
def test_a_sheet_pasted_with_its_fence(text):
    assert read_jokes(text.encode()) == read_jokes(SHEET.encode())


def test_a_column_that_is_not_used_is_named():
    deck = read_jokes(b"Question,Answer,Where,\nWhy?,So.,red,\n")
    assert (deck.jokes[0].pile, deck.note) == (None, "These columns aren't used: 'Where'.")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("jokes:\n- {question: A, answer: B, punchline: C}", "'answer' and 'punchline' mean"),
        ("jokes:\n- question: Who is #1?\n  answer: Me", "would be a comment"),
        ("Question,Answer\nWhy?,\x1b[1mSo.", "control character"),
    ],
)
def test_a_joke_is_never_quietly_changed(text, reason):
    (problem,) = refused(read_jokes, text.encode())
    assert reason in problem.reason
