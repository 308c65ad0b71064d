"""Games at the limit of moves, and pages that crashed the last time."""

import pytest

from humorcity import parse_scenario
from humorcity_widgets import Play, Playground, RacePage, RacePlayground
from humorcity_widgets.ui.host import host
from tests.long_games import long_game, long_race
from tests.widgets.play.sitting import downloaded, moves, wait
from tests.widgets.using import arrive, keys, played, press, text, use

LIMIT = 300
PLAY_PAGES = pytest.mark.parametrize(
    ("kind", "make", "upload", "start"),
    [
        (Play, long_game, "Upload a game or a board", "Start the game"),
        (RacePage, long_race, "Upload a race or a track", "Start the race"),
    ],
)
BUILDERS = pytest.mark.parametrize(
    ("kind", "make"), [(Playground, long_game), (RacePlayground, long_race)]
)


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr("humorcity.games.session.MAX_MOVES", LIMIT)


def among_bots(kind, scenario, upload, start):
    page = arrive(kind())
    use(page, upload, "long.yaml", scenario.to_yaml().encode())
    for seat in range(len(scenario.position.names)):
        use(page, f"Player {seat + 1} is", "random")
    press(page, start)
    return page


@PLAY_PAGES
def test_bots_stop_at_the_limit_and_nothing_is_lost(low_limit, kind, make, upload, start):
    page = among_bots(kind, make(LIMIT - 9), upload, start)
    press(page, "Skip ahead")
    wait(page)
    assert len(moves(page)) == LIMIT
    again = arrive(kind(), page.store)
    assert "has reached the limit" in text(again)
    assert parse_scenario(downloaded(again)).moves == moves(page)
    press(again, "Replay", "Last move", "Previous move", "Play on from here")
    assert len(again.flow.saved.names()) == 2


@PLAY_PAGES
def test_a_long_games_link_is_made_when_asked_for(monkeypatch, kind, make, upload, start):
    monkeypatch.setattr("humorcity_widgets.common.play.controls.MOST_MOVES_LINKED_UNASKED", 10)
    page = among_bots(kind, make(20), upload, start)
    press(page, "Replay", "Last move")
    assert "Open in the builder" not in text(page)
    press(page, "make-link")
    assert "Open in the builder" in text(page)


@BUILDERS
def test_the_builder_refuses_a_move_past_the_limit(low_limit, kind, make):
    page = arrive(kind())
    page.scenario = make(LIMIT)
    page.act(lambda: page.editor.board.submit(page.game.prompt.options[0]))
    assert f"can't be longer than {LIMIT} moves" in text(page)
    assert played(page) == make(LIMIT).moves


@PLAY_PAGES
def test_after_a_crash_the_lobby_opens_and_has_the_game(monkeypatch, kind, make, upload, start):
    page = among_bots(kind, make(20), upload, start)
    name = page.flow.slot.name
    monkeypatch.setattr(host(), "crashed", True)
    again = arrive(kind(), page.store, f"http://127.0.0.1/?game={name}")
    assert "stopped last time" in text(again)
    assert f"Delete:{name}" in keys(again)
    assert again.browser.address == "http://127.0.0.1/"
    press(again, f"Open:{name}")
    assert moves(again) == moves(page)


@BUILDERS
def test_after_a_crash_the_builder_leaves_its_work_closed(monkeypatch, kind, make):
    page = arrive(kind())
    page.scenario = make(20)
    use(page, "Title", "Risky")
    assert len(played(arrive(kind(), page.store))) == 20
    monkeypatch.setattr(host(), "crashed", True)
    again = arrive(kind(), page.store, page.browser.address)
    assert "still in My work" in text(again)
    assert again.scenario.title != "Risky"
    assert again.store == page.store
