"""Whatever was stored with a release opens in every later one.

The files in stored/ are as a release wrote them. Add to them, but never edit or remake one.
"""

import json
import re
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import sha256

import pytest

from humorcity.files.city import boards, decks
from humorcity.files.expectations import differences
from humorcity.files.joyride import tracks
from humorcity.games import load_scenario
from humorcity.jokes.files import read_jokes
from humorcity.site import sharing
from humorcity_widgets.city.builder.playground import Playground
from humorcity_widgets.city.course.contents import Contents
from humorcity_widgets.city.course.driving_test import DrivingTest
from humorcity_widgets.city.editor.page import BoardEditor
from humorcity_widgets.joyride.builder.playground import RacePlayground
from humorcity_widgets.joyride.play.page import RacePage
from tests.files.samples import STORED
from tests.widgets.play.sitting import visit
from tests.widgets.using import arrive, text, use

_ONLY_WORDS = {"name", "note", "title", "text", "side", "by_id"}


def stored_json(name):
    return json.loads((STORED / name).read_text("utf-8"))


def assert_ends_as_it_did(scenario):
    assert len(scenario.moves) > 100 and scenario.expect["players"]
    assert differences(scenario.expect, scenario.game().report()) == []


@pytest.mark.parametrize("name", ["city-game.yaml", "race.yaml"])
def test_a_saved_scenario(name):
    assert_ends_as_it_did(load_scenario(STORED / name))


def test_a_link_and_the_board_and_cards_that_went_into_it():
    scenario = sharing.from_link((STORED / "link.txt").read_text("utf-8"))
    assert_ends_as_it_did(scenario)
    assert boards.read_plan(boards.board_document(STORED / "board.yaml")) == scenario.edition.plan
    assert decks.deck_from_upload((STORED / "cards.yaml").read_bytes()) == scenario.edition.deck


@pytest.mark.parametrize("name", ["jokes.csv", "jokes.yaml"])
def test_jokes_keep_the_ids_that_saved_games_know_them_by(name):
    jokes = read_jokes((STORED / name).read_bytes(), name).jokes
    assert [(joke.id, joke.pile, joke.punch_line, joke.also) for joke in jokes] == [
        ("joke-d4208bb81bda", "green", "A plant.", ()),
        ("roller", "highway", "A flat rate.", ("A flat fee", "Flat fees")),
    ]


def test_a_game_kept_in_the_browser_or_downloaded_from_it():
    kept, uploaded = visit(stored_json("browser-game.json")), visit()
    file = (STORED / "downloaded-game.yaml").read_bytes()
    use(uploaded, "Upload a game or a board", "game.yaml", file)
    for page in (kept, uploaded):
        report = page.game.report()
        assert differences(stored_json("browser-game-outcome.json"), report) == []
        assert [seat.is_bot for seat in page.flow.match.seats] == [False, True, True]
        assert page.flow.match.jokes.jokes[0].punch_line == "It has nine lives."


def test_a_race_kept_in_the_browser_or_downloaded_from_it():
    kept, uploaded = arrive(RacePage(), stored_json("browser-race.json")), arrive(RacePage())
    file = (STORED / "downloaded-race.yaml").read_bytes()
    use(uploaded, "Upload a race or a track", "race.yaml", file)
    for page in (kept, uploaded):
        match, report = page.flow.match, page.game.report()
        assert differences(stored_json("browser-race-outcome.json"), report) == []
        assert [seat.driver for seat in match.seats] == ["person", "sensible", "random"]
        assert match.options.speed == "fast"


def test_the_builders_position_with_its_lines_and_unused_yaml():
    page = arrive(Playground(), stored_json("browser-builder.json"))
    assert (page.scenario.title, page.scenario.moves) == ("Café stop", (1, "wrong"))
    assert [line.played for line in page.draft.branches.lines] == [
        (1, "wrong", 6, 2),
        (1, "wrong", 1),
    ]
    assert page.draft.branches.current == 1 and "players: [oops" in text(page)
    assert "pullover.shift" in {event.rule for event in page.draft.branches.lines[0].end.events}


def test_the_joyride_builders_position_with_its_lines():
    page = arrive(RacePlayground(), stored_json("browser-race-builder.json"))
    assert page.scenario.moves == ("1+3", "left")
    assert page.draft.branches.lines[0].played == ("1+3", "straight")
    opening = page.draft.sketch
    assert opening.tokens[3, 1].hides == "bag" and (5, 2) not in opening.track.road


def test_the_editors_board_though_it_is_unfinished():
    page = arrive(BoardEditor(), stored_json("browser-editor.json"))
    plan = page.plan
    assert (plan.name, plan.note) == ("Café Town", "Half drawn")
    assert (len(plan.zones), len(plan.roads), len(plan.features)) == (2, 6, 12)
    assert "One-way dead end" in text(page)


def test_progress_in_the_lessons_and_the_driving_test():
    kept = stored_json("browser-lessons.json")
    assert re.search(r"\b1 of \d+ lessons done", text(arrive(Contents(), kept)))
    assert arrive(DrivingTest(), kept).sitting.marks == [False]


@cache
def bundled():
    return {
        **{f"board {name}": boards.bundled(name).plan for name in boards.BUNDLED},
        **{f"deck {name}": decks.bundled(name) for name in decks.BUNDLED},
        **{f"track {name}": tracks.bundled(name) for name in tracks.BUNDLED},
    }


def in_play(value):
    """Without its wording, and without defaults, so that the code is free to gain a field."""
    if is_dataclass(value):
        kept = (field for field in fields(value) if field.name not in _ONLY_WORDS)
        given = (field.name for field in kept if getattr(value, field.name) != field.default)
        return {name: in_play(getattr(value, name)) for name in given}
    return list(map(in_play, value)) if isinstance(value, tuple) else value


def fingerprint(name):
    return sha256(json.dumps(in_play(bundled()[name]), sort_keys=True).encode()).hexdigest()[:16]


def test_what_a_scenario_may_name_never_changes():
    lists = [stored_json(file.name) for file in STORED.glob("bundled*.json")]
    released = {name: mark for listed in lists for name, mark in listed.items()}
    now = {name: fingerprint(name) for name in bundled()}
    changed = [name for name in released if released[name] != now.get(name)]
    assert not changed, (
        f"Changed or gone: {', '.join(changed)}. Saved games and links name these and don't hold "
        "them, so they would play differently. Put the file back, save the new version under a "
        "new name, and add that to the end of BUNDLED. Only wording may change in place."
    )
    assert now == released, f"Put what is new in tests/files/stored/bundled-NAME.json: {now}"
