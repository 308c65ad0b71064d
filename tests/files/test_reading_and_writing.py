"""A file as people save it reads like a clean one, and what is written reads back the same."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from humorcity import load_scenario
from humorcity.city.position import Player, Position
from humorcity.core.errors import InvalidInput
from humorcity.files import writing
from humorcity.files.city import boards, decks
from humorcity.files.city.writing import deck_data
from humorcity.files.document import parse
from humorcity.files.expectations import differences
from humorcity.files.text import decode
from humorcity.games.city import Scenario, scenario_from_text
from humorcity.games.edition import Edition

CLEAN = """format: 1
title: Café
board: {roads: [{path: [[0, 0], [9, 0]]}]}
features: [{at: [3, 0], kind: friend, colour: red}]
rulings: {plain-square: end}
players:
  - {name: Zoë, at: [0, 0], heading: east, cash: 1000}
  - {name: No, at: [8, 0]}
moves: [3, pick-up, {correct: No, cash: 50}]
"""


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("ë", "e\u0308").replace(": ", ":\xa0").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        CLEAN.replace("east", "\uff45ast").replace(": end", ": end.").encode(),
        f"---\n# mine\n{CLEAN}\n---\n".encode(),
        CLEAN.replace("colour: red", "Color: Red").replace("plain-square", "plain_square").encode(),
        CLEAN.replace("1000", "'$1,000'")
        .replace("east", "E")
        .replace("pick-up", "Pick Up")
        .encode(),
    ],
    ids=[
        "bom",
        "utf-16",
        "utf-16 with no mark",
        "crlf",
        "pasted",
        "fence",
        "slips",
        "markers",
        "keys",
        "values",
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(tmp_path, saved):
    (tmp_path / "s.yaml").write_bytes(saved)
    assert load_scenario(tmp_path / "s.yaml") == scenario_from_text(CLEAN)


@pytest.mark.parametrize(
    "name", ["No", "null", "007", "3", "1,000", "East", "keep", "a: b", "#1", "<b>{who}</b>", "李"]
)
def test_any_name_survives_as_a_player_a_target_and_a_call(name):
    players = (Player("Ann", cards=("scenic-route",)), Player(name), Player("Cy"))
    opening = Scenario(name, Edition(), Position(players))
    played = replace(opening, moves=("scenic-route", name, {"correct": name, "cash": 0}))
    report = scenario_from_text(played.to_yaml()).game().report()
    assert report == played.game().report()
    assert (report["players"][name]["slowed"], report["players"][name]["cash"]) == (3, 0)


def test_a_board_and_a_deck_in_other_files_are_written_out(tmp_path):
    (tmp_path / "b.yaml").write_text("roads: [{path: [[0, 0], [9, 0]]}]")
    (tmp_path / "d.yaml").write_text("cards: [{title: Jar, colour: purple, effects: {gain: 50}}]")
    (tmp_path / "s.yaml").write_text(
        "board: b.yaml\ndeck: d.yaml\nmoves: [jar]\n"
        "players: [{name: A, at: [0, 0], cards: [jar]}, {name: B, at: [5, 0]}]"
    )
    scenario = load_scenario(tmp_path / "s.yaml")
    alone = scenario_from_text(scenario.to_yaml())
    assert alone == scenario
    assert alone.game().report()["players"]["A"]["cash"] == 150


def test_defaults_are_left_out():
    assert scenario_from_text("title: T\nplayers: [A, B]").to_yaml() == (
        "format: 2\ntitle: T\nboard: city\nplayers:\n  - {name: A}\n  - {name: B}\n"
    )


def test_the_bundled_deck_survives_being_written_out():
    saved = writing.to_yaml(deck_data(decks.bundled())).encode("utf-16")
    assert decks.deck_from_upload(saved) == decks.bundled()


@pytest.mark.parametrize(
    ("title", "card"),
    [("Joe's Tip!", "joes-tip"), ("Keep", "card-keep"), ("50", "card-50"), ("N", "card-n")],
)
def test_a_title_gives_an_id_that_can_be_typed_as_a_move(title, card):
    deck = decks.deck_from_upload(
        f'cards: [{{title: "{title}", colour: red, effects: {{pay: 5}}}}]'
    )
    assert deck[card].title == title


def test_the_examples_in_the_manual_work():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    board, deck, text, _ = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert len(boards.read_board(parse(board)[0]).squares) == 18
    assert decks.deck_from_upload(deck)["lucky-sock"].copies == 2
    scenario = scenario_from_text(text)
    assert differences(scenario.expect, scenario.game().report()) == []


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "cp1250"), ("Irène", "cp1252")])
def test_a_file_in_an_old_encoding_is_refused_with_its_line(name, encoding, end):
    text = end.join(["title: Our game", "players: [Bo,", f"{name}]"])
    with pytest.raises(InvalidInput, match=r"line 3: .* Save as UTF-8"):
        decode(text.encode(encoding), "game.yaml")
