import html
import json
import re

import pytest

from humorcity.games.base import state_of
from humorcity.games.joyride import JOYRIDE
from humorcity.joyride.art import layout
from humorcity.joyride.strategy.sensible import sensible_choice
from humorcity.site import sharing
from humorcity_widgets.joyride.play.page import RacePage
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, click_at, keys, markup, press, state, text, use

UPLOAD = "Upload a race or a track"
BOXES_AHEAD = """
track: sprint
players: [{name: Ann, at: [0, 0], dice: [1, 3]}, {name: Bo, at: [0, 3]}]
tokens: [{at: [1, 0], kind: trashcan, hides: boxes}]
"""


def visit(stored=(), address="http://127.0.0.1/", seed=1):
    page = watched(RacePage())
    page.flow.rng.seed(seed)
    return arrive(page, stored, address)


def reloaded(page):
    return visit(json.loads(json.dumps(dict(page.store))))


def wait(page):
    while page.flow.pacer.delay() is not None:
        page.flow.pacer.advance()


def play_a_move(page):
    wait(page)
    if "roll" in keys(page):
        press(page, "roll")
    elif prompt := state(page).prompt:
        press(page, f"{prompt.asks}:{sensible_choice(state_of(page.game))}")


def moves(page):
    return page.flow.match.timeline.moves


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>{label}', markup(page))[1])


def sprint(*drivers):
    page = visit()
    press(page, "New race")
    use(page, "Track", "sprint")
    for number, driver in enumerate(drivers, start=1):
        use(page, f"Player {number} is", driver)
    press(page, "Start the race")
    return page


def test_the_practice_race_is_coached_to_a_finish_screen():
    page = visit()
    press(page, "Practice race")
    coached = 0
    while state(page).prompt:
        play_a_move(page)
        coached += "The coach would choose" in text(page)
        assert not [key for key in keys(page) if key.startswith(("throw:", "flip:", "item:"))]
    winner = state(page).names[state(page).winner]
    assert coached > 10 and f"{winner} wins! 1 lap of Back Alleys" in text(page)
    assert f"{winner} Over the line" in text(page) and text(page).count("short of") == 2
    assert sharing.from_link(link(page, "Open in the builder")).game().report()["winner"] == winner
    press(page, "again", "Start the race")
    assert state(page).round == 0 and len(page.flow.saved.names()) == 2


@pytest.mark.parametrize("off", ["Taxi", "Trashcans", "Spike Strip"])
def test_each_module_can_be_left_out(off):
    page = visit()
    press(page, "New race", off, "Start the race")
    report = page.game.report()
    has = {
        "Taxi": report["players"]["Ann"]["fares"] is not None,
        "Trashcans": bool(report["tokens"]["trashcan"]),
        "Spike Strip": report["supply"] == 16,
    }
    assert has == {module: module != off for module in has}


def test_the_set_up_reaches_the_race_and_a_bad_name_loses_none_of_it():
    page = visit()
    press(page, "New race", "Add a player", "Remove player 1")
    use(page, "The Taxi's driver", "2")
    use(page, "Player 2 is", "person")
    use(page, "Laps", "3")
    use(page, "Track", "ring")
    page.act(lambda: page.our_table.choose(JOYRIDE, "lap-fare", "never"))
    use(page, "Player 1's name", "Cy")
    press(page, "Start the race")
    assert "Two players are called Cy" in text(page)
    use(page, "Player 1's name", "  <b>Al</b>  ")
    press(page, "Start the race")
    s = state(page)
    assert (s.names, page.flow.match.bots) == (("<b>Al</b>", "Cy", "Di"), {"<b>Al</b>", "Di"})
    assert (s.track.name, s.track.laps, s.rulings.lap_fare) == ("The Ring", 3, "never")
    assert s.cars[2].model == "taxi" and "<b>Al" not in markup(page)


def test_every_move_is_back_after_a_reload_and_bots_then_wait():
    page = sprint("person", "sensible", "random")
    paused = 0
    for _ in range(12):
        play_a_move(page)
        again = reloaded(page)
        assert moves(again) == moves(page) and again.flow.match.seats == page.flow.match.seats
        if again.flow.match.is_bots_turn:
            paused += 1
            assert again.flow.pacer.delay() is None and "Carry on" in text(again)
    assert paused


def test_undo_goes_back_past_the_bots_but_not_before_the_grid():
    page = sprint()
    wait(page)
    assert "Undo" not in keys(page) and "Undo" not in keys(reloaded(page))
    while not page.flow.match.is_bots_turn:
        before = moves(page)
        play_a_move(page)
    wait(page)
    after = moves(page)
    press(page, "Undo")
    assert moves(page) == before
    press(page, "Redo")
    assert moves(page) == after


def test_bots_can_be_hurried_and_a_click_does_not_move_for_them():
    page = sprint("sensible")
    normal, before = page.flow.pacer.delay(), moves(page)
    click_at(page, layout.centre(state(page).car.pose.front))
    assert moves(page) == before
    press(page, "Pace:fast")
    assert page.flow.pacer.delay() < normal / 2
    press(page, "Skip ahead")
    wait(page)
    assert "wins!" in text(page)


def test_a_face_down_item_is_drawn_unasked_and_never_named():
    page = visit()
    use(page, UPLOAD, "boxes.yaml", BOXES_AHEAD.encode())
    press(page, "Start the race", "lock:1", "steer:straight")
    item = moves(page)[-1]
    assert state(page).tokens[1, 0].hides == item
    seen = [markup(page), markup(reloaded(page))]
    press(page, "Replay")
    for _ in moves(page):
        press(page, "Next move")
        seen.append(markup(page))
    shown = re.sub(r'href="[^"]*"|<p class="hc-sources">.*?</p>', "", "".join(seen)).lower()
    assert item not in shown and item.replace("-", " ") not in shown
    press(page, "end-replay", "Undo")
    assert moves(page) == (1,)


def test_a_downloaded_race_carries_on_in_another_browser():
    page = sprint("person", "random", "person")
    for _ in range(5):
        play_a_move(page)
    press(page, "Download")
    file = page.outbox.files["joyride-race.yaml"]
    assert JOYRIDE.scenario_from_text(file.decode()).game().report() == page.game.report()
    other = visit()
    use(other, UPLOAD, "race.yaml", b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"))
    assert (moves(other), other.flow.match.seats) == (moves(page), page.flow.match.seats)


def test_a_linked_position_is_raced_on_from_or_lined_up():
    address = sharing.to_link(JOYRIDE.scenario_from_text(BOXES_AHEAD + "moves: [none]"))
    page = visit(address=address)
    press(page, "Start the race")
    assert moves(page) == ("none",)
    page = visit(address=address)
    press(page, "line-up", "Start the race")
    assert state(page).round == 0


def test_a_track_with_no_finish_and_a_city_game_are_turned_away_with_a_way_on():
    page = visit()
    use(page, UPLOAD, "city.yaml", b"game: humor-city\nplayers: [Ann, Bo]")
    assert link(page, "Open it in Humor City").startswith("play.ipynb#")
    use(page, UPLOAD, "yard.yaml", b"name: Yard\nroad: [{at: [0, 0], radius: 4}]")
    press(page, "Start the race")
    assert "Yard has no finish line" in text(page) and page.flow.match is None


def test_a_damaged_save_is_left_alone():
    stored = dict(sprint().store)
    head = next(key for key, value in stored.items() if '"seats"' in value)
    stored[head] = stored[head].replace('"name":"Bo"', '"name":"Al"')
    page = visit(stored)
    assert "This race can't be opened" in text(page) and page.store == stored


def test_a_reload_keeps_a_race_that_is_being_set_up():
    page = visit()
    press(page, "New race")
    use(page, "Player 1's name", "")
    use(page, "Player 2's name", "Zed")
    use(page, "Laps", "3")
    again = arrive(RacePage(), page.store, page.browser.address)
    assert again.flow.draft == page.flow.draft
