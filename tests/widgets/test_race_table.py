import random
import re

import pytest

from humorcity import Race
from humorcity.games import scenario_from_text
from humorcity.joyride.art.layout import centre, hex_at
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.joyride.course.lesson import RaceLesson
from humorcity_widgets.joyride.reference.page import RaceReference
from humorcity_widgets.joyride.table import RaceTable
from tests.widgets.using import (
    arrive,
    click_at,
    keys,
    labels,
    markup,
    played,
    press,
    send,
    stage,
    state,
    text,
    use,
)

RULES = rulebook("joyride")


def table(ann="dice: [1, 3], spent: all", more=""):
    players = f"players: [{{name: Ann, at: [0, 0], {ann}}}, {{name: Bo, at: [-1, 3]}}]"
    return RaceTable(scenario_from_text(f"game: joyride\ntrack: lot\n{players}\n{more}"))


def click_hex(page, at):
    click_at(page, centre(at))


def letters(page):
    """Each lettered flag, by its hex."""
    flags = [s for s in stage(page).scene.moving if re.fullmatch("[A-H]", getattr(s, "text", ""))]
    return {hex_at((flag.x, flag.y)): flag.text for flag in flags}


def point_at(page, option):
    send(page, {"panel": "side", "peek": option})


def test_each_lock_is_previewed_where_it_ends_and_a_click_there_takes_it():
    page = table(more="walls: [[4, 0]]")
    assert letters(page) == {(1, 0): "A", (3, 0): "B"}
    assert "Lock 3 3 hexes B Lock 1 and 3 3 hexes · crash" in text(page)
    click_hex(page, (3, 0))
    assert played(page) == (), "two options end there, so a click can't choose"
    assert "More than one choice ends there." in text(page)
    click_hex(page, (1, 0))
    click_hex(page, (1, -2))
    assert played(page) == (1, "left")
    assert page.game.report()["players"]["Ann"]["at"] == [1, -2]


def test_a_roll_is_previewed_with_its_chances_and_pointing_previews_one_option():
    page = table(more="walls: [[6, 0]]\nmoves: [none]")
    assert "Stay in gear 2 2–5 hexes · crash 11%" in text(page)
    assert "crash 11%" in labels(page)
    point_at(page, "up")
    assert "crash 63%" in labels(page)
    assert "crash 11%" not in labels(page)
    point_at(page, "")
    assert "crash 11%" in labels(page)


def test_a_bag_is_placed_by_a_click_and_its_buttons_name_no_coordinates():
    page = table(more="tokens: [{at: [2, 0], kind: bag}]\nmoves: [3, straight]")
    assert len(letters(page)) == 5
    assert not re.search(r"\d,-?\d", text(page))
    click_hex(page, (2, 1))
    assert page.game.report()["tokens"]["bag"] == [[2, 1]]


def test_a_taxi_with_no_fares_is_not_told_what_it_cant_buy():
    page = table("car: taxi, dice: [1, 3], fares: 0", "moves: [1+3]")
    assert any(why.outcome == "too-dear" for _, why in page.game.prompt.refused)
    assert "That costs" not in text(page)


def test_a_refused_option_is_shown_once_with_its_rule():
    page = table("car: taxi, dice: [1, 3], fares: 1", "moves: [1+3]")
    assert text(page).count("That costs $2, and Ann has $1.") == 1
    assert 'href="joyride/rules.ipynb?rule=taxi.meter"' in markup(page)
    send(page, {"rule": "taxi.meter"})  # as JupyterLab follows the link
    assert RULES.rules["taxi.meter"].clauses[0].text in text(page)


@pytest.mark.parametrize(
    ("token", "moves"),
    [("kind: trashcan, hides: boxes", ["lock:1", "steer:straight"]), ("kind: face-down", [])],
)
def test_a_face_down_item_is_drawn_unseen_and_undo_steps_over_the_draw(token, moves):
    page = table(more=f"tokens: [{{at: [1, 0], {token}}}]")
    press(page, *moves)
    drawn = state(page).tokens[1, 0]
    assert drawn.hides
    shown = text(page).replace("Taxi, Trashcans and Spike Strip", "")
    assert not re.search("mine|rocket|oil.slick|spike.strip|unseen", shown, re.IGNORECASE)
    assert ("Undo" in keys(page)) == bool(moves)
    if moves:
        press(page, "Undo")
        assert page.game.prompt.asks == "steer"
        press(page, "Redo")
        assert state(page).tokens[1, 0] == drawn


def test_the_dashboard_shows_the_whole_car():
    ann = "car: taxi, dice: [1, 3], fares: 5, damage: [gear], items: [mine], spent: all"
    page = table(ann, "moves: [3]")
    for fact in ("Gear 2", "Meter $5", "Mine 1 free slot", "top gear 4", "Here Please (spent)"):
        assert fact in text(page)
    assert 'aria-label="Locked: 3"' in markup(page)


def test_the_arrow_keys_reach_every_row_and_keep_to_their_column():
    board, at = stage(table()), centre((2, -3))
    for row in range(-2, 4):
        at = board.next_cell(at, 0, 1)
        assert hex_at(at)[1] == row
        assert abs(at[0] - centre((2, -3))[0]) < 50


def test_any_button_can_be_pressed_through_a_long_race():
    page, rng = RaceTable(Race.new(["Ann", "Bo", "Cy"])), random.Random(7)
    page.session.rng.seed(7)
    for _ in range(80):
        press(page, rng.choice([key for key in keys(page) if ":" in key or key == "roll"]))
        assert page.notice is None
    assert state(page).round > 1


def test_a_lesson_gives_no_answer_away_and_takes_a_guess_on_the_board():
    page = arrive(RaceLesson("base-game"))
    click_hex(page, (4, 0))
    assert "It is hex C, with the tick." in text(page)
    press(page, "step:4")
    assert letters(page) == {}
    assert "hexes" not in text(page)


def test_every_rule_can_be_read_watched_and_opened_in_the_builder():
    page = RaceReference()
    assert "from reviews" in text(page)
    for rule in RULES.rules.values():
        press(page, f"rule:{rule.id}", "watch")
        assert page.notice is None
        assert all(clause.text in text(page) for clause in rule.clauses)
        assert rule.id in {event.rule for event in page.try_it.session.timeline.game.events}
        assert 'href="joyride/playground.ipynb#' in markup(page)


@pytest.mark.parametrize("switch", RULES.switches.values(), ids=RULES.switches)
def test_each_reading_of_a_switch_plays_out_differently(switch):
    page = RaceReference(next(r.id for r in RULES.rules.values() if switch.name in r.switches))
    reports = set()
    for reading in switch.readings:
        press(page, f"{switch.name}:{reading.value}")
        reports.add(str(page.try_it.session.timeline.game.report()))
    assert len(reports) == len(switch.readings)
    assert ("Three readings." in text(page)) == (switch.name == "lap-fare")


def test_the_search_and_the_address_know_only_joyrides_rules():
    page = RaceReference()
    use(page, "Ask in your own words", page.sample_question)
    assert next(key for key in keys(page) if key.startswith("found:")) == "found:trash.twice"
    assert "There is no rule 'move.forty'." in text(RaceReference("move.forty"))
