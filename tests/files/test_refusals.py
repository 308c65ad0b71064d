"""Bad boards, positions, decks and files are refused with every reason and its place."""

import pytest

from humorcity import InvalidInput, load_scenario
from humorcity.files.city.decks import deck_from_upload
from humorcity.games.city import scenario_from_text

ROADS = "{path: [[0, 0], [9, 0], [9, 5]]}, {path: [[9, 5], [9, 9]], kind: highway}"
ATM = "{at: [1, 0], kind: atm, multiplier: 100}"
TRAPS = ", ".join(f"{{at: [{x}, 0], kind: speed-trap, limit: 30}}" for x in (2, 3, 4, 5))
PLAYERS = "{name: Ann, at: [0, 0]}, {name: Bo, at: [8, 0]}"


def scenario(roads=ROADS, features=ATM, players=PLAYERS, more=""):
    """The roads are on line 1, the features on 2, the players on 3 and the rest from 4."""
    return f"board: {{roads: [{roads}]}}\nfeatures: [{features}]\nplayers: [{players}]\n{more}"


def problems(text, read=lambda text: scenario_from_text(text, "a.yaml").game()):
    with pytest.raises(InvalidInput) as invalid:
        read(text)
    return invalid.value.problems


def assert_refused(text, line, cell, reason):
    (problem,) = problems(text)
    assert reason in problem.reason
    assert (problem.file, problem.line, problem.cell) == ("a.yaml", line, cell)


@pytest.mark.parametrize(
    ("roads", "cell", "reason"),
    [
        ("", None, "at least one road"),
        ("{path: [[0, 0]]}", None, "two corners"),
        ("{path: [[0, 0], [0, 0], [9, 0]]}", (0, 0), "twice in a row"),
        ("{path: [[0, 0], [9, 1]]}", (0, 0), "such as [9, 0]"),
        ("{path: [[0, 0], [99999, 0]]}", None, "the limit is"),
        ("{path: [[0, 0], [9, 0]], one_way: true}", (9, 0), "One-way dead end"),
        (ROADS + ", {path: [[3, 0], [4, 0]], one_way: true}", (3, 0), "disagree"),
    ],
)
def test_bad_roads(roads, cell, reason):
    assert_refused(scenario(roads=roads), 1, cell, reason)


@pytest.mark.parametrize(
    ("features", "cell", "reason"),
    [
        ("{at: [4, 4], kind: gas}", (4, 4), "off the road"),
        ("{at: [9, 0], kind: gas}", (9, 0), "on a corner"),
        ("{at: [4, 0], kind: gas, side: east}", (4, 0), "can't be on that side"),
        ("{at: [4, 0], kind: gas}, {at: [4, 0], kind: birds}", (4, 0), "can't share"),
        ("{at: [4, 0], kind: pothole}", (4, 0), "needs a garage"),
        ("{at: [4, 0], kind: speed-trap, limit: 30}", (4, 0), "needs an ATM"),
        ("{at: [9, 7], kind: curve}", (9, 7), "two garages"),
        ("{at: [4, 0], kind: sickness}", (4, 0), "on the highway"),
        ("{at: [4, 0], kind: start}, {at: [5, 0], kind: start}", (5, 0), "only one START"),
        ("{at: [4, 0], kind: atm}", None, "needs 'multiplier'"),
        ("{at: [4, 0], kind: gas, limit: 3}", None, "takes no 'limit'"),
        ("{at: [4, 0], kind: brids}", None, "Did you mean 'birds'?"),
        ("{at: 4, kind: gas}", None, "[x, y]"),
    ],
)
def test_bad_features(features, cell, reason):
    assert_refused(scenario(features=features), 2, cell, reason)


@pytest.mark.parametrize(
    ("player", "cell", "reason"),
    [
        ("{name: Ann, at: [3, 0]}", None, "Two players are called Ann"),
        ("Cy", None, "has no square"),
        ("{name: Cy, at: [3, 3]}", (3, 3), "off the road"),
        ("{name: Cy, at: [3, 0], heading: north}", (3, 0), "east or west"),
        ("{name: Cy, at: [3, 0], place: inside}", (3, 0), "no business"),
        ("{name: Cy, at: [3, 0], place: driveway}", (3, 0), "no garage"),
        ("{name: Cy, at: [3, 0], place: cottage}", (3, 0), "finish square"),
        ("{name: Cy, at: [3, 0], sick: true}", (3, 0), "on the highway"),
        ("{name: Cy, at: [3, 0], friends: [red, red]}", (3, 0), "one of each colour"),
        ("{name: Cy, at: [3, 0], cash: -1}", None, "at least 0"),
        ("{name: Cy, at: [3, 0], cash: 1.000}", None, "whole number"),
        ("{name: Cy, at: [1, 0], place: inside, owes: 500}", (1, 0), "no cruiser is free"),
        ("{name: Cy, at: [3, 0], cards: [scratch-cart]}", None, "Did you mean 'scratch-card'?"),
        ("{name: Cy, at: [3, 0], cards: [overdue]}", None, "played at once"),
        ("{name: Cy, at: [3, 0], cards: [scratch-card, scratch-card]}", None, "only 1"),
        ("{name: Cy, at: [8, 0]}, {name: Di, at: [8, 0]}", (8, 0), "not 3"),
        ("{name: C, at: [8, 0]}, {name: D, at: [7, 0]}, {name: F, at: [7, 0]}", (8, 0), "pairs"),
        (
            "{name: Cy, at: [1, 0], place: inside}, {name: Di, at: [1, 0], place: inside}",
            (1, 0),
            "no room for Di",
        ),
    ],
)
def test_impossible_players(player, cell, reason):
    assert_refused(scenario(players=f"{PLAYERS}, {player}"), 3, cell, reason)


def test_a_debt_needs_a_place_where_it_can_be_owed():
    text = scenario(
        features=f"{ATM}, {TRAPS}", players=PLAYERS + ", {name: C, at: [6, 0], owes: 5}"
    )
    assert_refused(text, 3, (6, 0), "can only owe")


@pytest.mark.parametrize(
    ("cruisers", "cell", "reason"),
    [
        ("{trap: [6, 0], away: true}", (6, 0), "no speed trap"),
        ("{trap: [2, 0], away: true}, {trap: [2, 0], away: true}", (2, 0), "listed twice"),
        ("{trap: [2, 0], at: [2, 2], chasing: Bo}", (2, 2), "off the road"),
        ("{trap: [2, 0], away: true, chasing: Bo}", (2, 0), "chases nobody"),
        ("{trap: [2, 0]}", (2, 0), "either 'chasing'"),
        ("{trap: [2, 0], chasing: Anne}", (2, 0), "Did you mean 'Ann'?"),
        (", ".join(f"{{trap: [{x}, 0], chasing: Bo}}" for x in range(2, 6)), (5, 0), "At most 3"),
    ],
)
def test_impossible_cruisers(cruisers, cell, reason):
    text = scenario(features=f"{ATM}, {TRAPS}", more=f"cruisers: [{cruisers}]")
    assert_refused(text, 4, cell, reason)


@pytest.mark.parametrize(
    ("more", "line", "reason"),
    [
        ("turn: Zed", 4, "no player has that name"),
        ("format: 3\nnovelty: 1", 4, "Upgrade"),
        ("rulings: {cach: pass}", 4, "Did you mean 'catch'?"),
        ("rulings: {escape-gap: 0}", 4, "at least 1"),
        ("moves:\n  - 2\n  - 9", 6, "Move 2: 9 doesn't answer Ann's 'joke'"),
        ("moves:\n  - 2\n  - {helping: Ann}", 6, "Move 2: Ann is the driver"),
        ("moves:\n  - 2\n  - {cheet: Ann}", 6, "Did you mean 'cheat'?"),
        ("moves: [[1, 2, 3]]", 4, "one number or word"),
        ("moves: [1, 2", 4, "isn't valid YAML"),
        ("moves:\n\t- 1", 5, "tab"),
        ("players: []", 4, "already given on line 3"),
        ("title: *nothing", 4, "refers to nothing"),
        ("title: !!python/name:print x", 4, "Tags"),
        ("title: a\x07b", 4, "control character"),
        ("moves: " + "[" * 30 + "]" * 30, 4, "nested"),
        ("deck: ../cards.yaml", 4, "files can't be read from here"),
        ("deck:\n  cards:\n    - {title: A card, colour: red}", 6, "'effects' is missing"),
        ("expect: {plaiers: {}}", 4, "Did you mean 'players'?"),
    ],
)
def test_bad_scenario_text(more, line, reason):
    assert_refused(scenario(more=more), line, None, reason)


def test_every_reason_is_given_at_once():
    players = "\n  {name: Ann, at: [3, 3]},\n  {name: Bo, at: [3, 0], place: inside}"
    assert [str(problem) for problem in problems(scenario(players=players))] == [
        "a.yaml, line 4, square [3, 3]: Ann's car is off the road.",
        "a.yaml, line 5, square [3, 0]: Bo can't be inside: there is no business on this square.",
    ]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "isn't a text file"),
        (b"#" * 2_000_001, "over the limit"),
        (b"just some words", "should be a mapping"),
        (b"roads: []", "This is a board"),
        (b"cards: []", "This is a deck"),
        (b"players: [A, B]\n---\nplayers: [A, B]", "2 scenarios"),
        (b"players: [A, B]\nboard: lost.yaml", "no board at"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files(tmp_path, content, reason):
    file = tmp_path / "bad.yaml"
    if content is not None:
        file.write_bytes(content)
    (problem,) = problems(file, load_scenario)
    assert reason in problem.reason
    assert problem.file == str(file)


def test_a_fault_in_a_board_file_names_that_file(tmp_path):
    (tmp_path / "b.yaml").write_text("name: Bent\nroads:\n  - {path: [[0, 0], [3, 3]]}")
    (tmp_path / "s.yaml").write_text("board: b.yaml\nplayers: [A, B]")
    (problem,) = problems(tmp_path / "s.yaml", load_scenario)
    assert (problem.file, problem.line) == (str(tmp_path / "b.yaml"), 3)


def test_a_bad_deck_gets_every_reason_with_its_line():
    cards = {
        "{title: A, colour: pink, effects: {gain: 50}}": "red, purple",
        "{title: B, colour: red, effects: {gian: 50}}": "Did you mean 'gain'?",
        "{title: C, colour: red, effects: {gain: 50, pay: 50}}": "exactly one of",
        "{title: D, colour: red, effects: {take: 50, who: me}}": "needs another player",
        "{title: E, colour: red, effects: []}": "1 to 10 effects",
        "{title: F, colour: purple, effects: {gain: 50}, then: end}": "Delete its 'then'",
        "{title: G, id: keep, colour: red, effects: {gain: 50}}": "can't be an id",
        "{title: H, colour: red, effects: {gain: 50}, copies: 999}": "at most 100",
        "{title: I, colour: red, effects: {pay: 0}}": "at least 1",
    }
    found = problems("cards:\n" + "".join(f"  - {card}\n" for card in cards), deck_from_upload)
    for line, (problem, reason) in enumerate(zip(found, cards.values(), strict=True), start=2):
        assert problem.line == line
        assert reason in problem.reason


def test_two_cards_cannot_share_an_id():
    card = "  - {title: Twin, colour: red, effects: {gain: 50}}\n"
    (problem,) = problems("cards:\n" + card * 2, deck_from_upload)
    assert (problem.line, "Two cards are called 'twin'" in problem.reason) == (3, True)
