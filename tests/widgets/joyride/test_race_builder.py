import html
import re
from dataclasses import replace

import pytest

from humorcity import InvalidInput
from humorcity.files.expectations import differences
from humorcity.games.joyride import JOYRIDE
from humorcity.joyride.art.layout import centre
from humorcity.site import sharing
from humorcity.teaching.city import gallery
from humorcity.teaching.joyride import gallery as race_gallery
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets import RaceBuilder
from humorcity_widgets.city.builder.playground import Playground
from humorcity_widgets.joyride.builder.playground import RacePlayground
from tests.widgets.outbox import watched
from tests.widgets.using import (
    arrive,
    click_at,
    drag_between,
    keys,
    labels,
    markup,
    press,
    text,
    use,
)

LOT = "track: lot\nplayers: [{name: Ann, at: [0, 0], dice: [1, 3]}, {name: Bo, at: [0, 3]}]\n"


def on_the_lot(more=""):
    return RaceBuilder(JOYRIDE.scenario_from_text(LOT + more))


def visit(stored=(), address="http://127.0.0.1/"):
    return arrive(watched(RacePlayground()), stored, address)


def click(page, *hexes):
    for at in hexes:
        click_at(page, centre(at))


def drag(page, start, end):
    drag_between(page, centre(start), centre(end))


def report(page):
    """By way of the file, so that all that is staged is known to be saved."""
    read_back = JOYRIDE.scenario_from_text(page.scenario.to_yaml())
    assert read_back == page.scenario
    return read_back.game().report()


def test_a_car_is_placed_turned_dragged_and_given_all_that_a_car_can_have():
    page = RaceBuilder()
    click(page, (1, 1), (1, 1))
    drag(page, (0, 2), (2, 2))  # by its back
    fields = {"Gear": "4", "Dice": "1+2+3+3", "Fares": "7", "Item 1": "rocket", "Laps done": "1"}
    fields |= {"Lock slots damaged": "2", "Heading for": "2", "Name": " Zed "}
    for label, value in fields.items():
        use(page, label, value)
    press(page, "Here Please spent", "Oiled")
    wanted = {"at": [3, 1], "heading": "north-east", "gear": 4, "dice": [1, 2, 3, 3], "fares": 7}
    wanted |= {"items": ["rocket"], "laps": 1, "damage": ["lock", "lock"], "passed": 2}
    assert wanted.items() <= report(page)["players"]["Zed"].items()
    use(page, "Gear", "0")
    use(page, "Car", "racer")
    zed = report(page)["players"]["Zed"]
    assert (zed["gear"], zed["dice"], zed["fares"], zed["oiled"]) == ("R", [3], None, True)


def test_tokens_and_walls_are_laid_changed_moved_and_erased():
    page = on_the_lot()
    press(page, "tool:trashcan")
    click(page, (3, 3))
    use(page, "It hides", "bag")
    drag(page, (3, 3), (1, 0))
    press(page, "tool:wall")
    click(page, (2, 0), (2, -1), (1, -1), (0, 1), (1, 1), (5, 0), (5, 0))
    press(page, "tool:mine")
    click(page, (6, 0))
    press(page, "tool:eraser")
    click(page, (6, 0), (7, 0))
    assert "nothing to erase" in text(page)
    press(page, "play", "lock:1", "steer:straight")
    assert "The Bag has nowhere to go" in text(page)
    assert len(page.scenario.position.walls) == 5 and not any(report(page)["tokens"].values())


def test_an_illegal_position_is_kept_with_every_reason_marked():
    page = on_the_lot()
    use(page, "Gear", "5")
    use(page, "Gear slots damaged", "1")
    press(page, "tool:bag")
    click(page, (0, 3))
    press(page, "tool:wall")
    click(page, (-1, 0))
    for reason in ("is in a wall", "no higher than gear 4", "can't be under Bo's car"):
        assert reason in text(page)
    assert {"1,2", "3"} <= set(labels(page)) and "play" not in keys(page)
    press(page, "undo-edit", "undo-edit", "undo-edit", "play")
    assert page.game.prompt.asks == "lock"


@pytest.mark.parametrize(
    "car", ["gear: 9", "dice: [7, 1]", "passed: 9", "laps: 9", "fares: 9", "spent: here-please"]
)
def test_a_file_with_an_impossible_car_opens_to_be_mended(car):
    page = RaceBuilder(JOYRIDE.scenario_from_text(LOT.replace("dice: [1, 3]", car)))
    assert "can't be played yet" in text(page)


def test_a_module_that_is_switched_off_takes_its_pieces_and_undo_brings_them_back():
    page = RaceBuilder()
    press(page, "Taxi", "Trashcans", "Spike Strip")
    now = report(page)
    assert now["players"]["Ann"]["car"] == "racer" and now["players"]["Bo"]["items"] == []
    assert now["tokens"]["trashcan"] == []
    press(page, *["undo-edit"] * 3)
    assert page.scenario == race_gallery.practice()


@pytest.mark.parametrize("track", ["alleys", "ring", "lot"])
def test_four_cars_fit_on_any_track_and_can_be_changed_there(track):
    page = RaceBuilder()
    press(page, "Add a player")
    use(page, "Track", track)
    press(page, "Add a player", "tool:car:3", "earlier")
    use(page, "Gear", "3")
    use(page, "Whose turn", "Di")
    press(page, "tool:car:1", "remove")
    now = report(page)
    assert (now["order"], now["turn"]) == (["Ann", "Di", "Cy"], "Di")
    assert len(now["tokens"]["trashcan"]) == (0 if track == "lot" else 6)


def test_moves_are_dictated_branched_and_played_again_under_another_ruling():
    page = on_the_lot("tokens: [{at: [1, 0], kind: trashcan}]")
    press(page, "play")
    use(page, "typed-moves:0", "3 + 1, straight, bag, [1, -1]")
    assert "1 ahead left" in text(page) and "1,-1" not in text(page)
    press(page, "seek:2", "flip:boxes")
    use(page, "Or choose it", "mine")
    assert "Face down" in text(page) and report(page)["players"]["Ann"]["items"] == ["mine"]
    press(page, "line:1")
    assert report(page)["tokens"]["bag"] == [[1, -1]]

    page = on_the_lot("tokens: [{at: [1, 0], kind: bag}]\nmoves: [1, straight, [1, 1]]")
    press(page, "replay")
    assert report(page)["players"]["Ann"]["at"] == [0, 0]
    use(page, rulebook("joyride").switches["bag-last-point"].question, "enters")
    assert report(page)["players"]["Ann"]["at"] == [1, 0]


def test_the_other_games_scenario_is_not_taken():
    with pytest.raises(InvalidInput, match="RaceBuilder is for Joyride"):
        RaceBuilder(gallery.practice())


def test_every_edge_case_and_every_rule_can_be_started_from():
    page = visit()
    cases = [key for key in keys(page) if key.startswith("case:")]
    assert len(cases) == 18
    for key in cases:
        press(page, key)
        assert page.scenario.question in text(page) and "as it expects." in text(page)
    assert sharing.from_link(page.outbox.last("setAddress")) == page.scenario
    for rule in rulebook("joyride").rules.values():
        use(page, "Start from", rule.title)
        assert page.scenario.expect["rules"][0].startswith(rule.id)


def test_work_is_kept_apart_from_the_citys_and_a_link_does_not_replace_it():
    page = visit({"playground": "players: [Zed, Yan]"})
    use(page, "This scenario", LOT + "moves: [3, left]")
    press(page, "seek:1", "steer:right")
    stored = dict(page.store)
    again = visit(stored)
    assert again.scenario == page.scenario and "line:1" in keys(again)
    linked = visit(stored, sharing.to_link(replace(race_gallery.practice(), title="Theirs")))
    assert linked.scenario.title == "Theirs" and linked.store == stored


def test_a_position_leaves_as_a_picture_and_as_a_test():
    page = visit()
    press(page, "play", "lock:1", "steer:left", "SVG", "Save as test")
    assert b"<svg" in page.outbox.files["a-practice-sprint.svg"]
    test = JOYRIDE.scenario_from_text(page.outbox.files["a-practice-sprint.test.yaml"].decode())
    assert test.expect and differences(test.expect, report(page)) == []


def test_a_visitors_text_opens_no_file(tmp_path):
    (track := tmp_path / "track.yaml").write_text("name: Secret\nroad: [{at: [0, 0], radius: 5}]")
    page = visit()
    use(page, "This scenario", LOT.replace("lot", str(track)))
    assert "files can't be read from here" in text(page)
    assert page.scenario == race_gallery.practice()


@pytest.mark.parametrize(
    ("kind", "foreign", "home"),
    [
        (RacePlayground, gallery.practice, "playground.ipynb"),
        (Playground, race_gallery.practice, "joyride/playground.ipynb"),
    ],
)
def test_the_other_games_link_or_file_points_to_its_own_page(kind, foreign, home):
    def way_on(page):
        return html.unescape(re.search(r'href="([^"]*)"[^>]*>Open it in', markup(page))[1])

    page = arrive(kind(), address=sharing.to_link(foreign()))
    by_link = way_on(page)
    use(page, "Upload", "theirs.yaml", foreign().to_yaml().encode())
    assert way_on(page) == by_link and by_link.startswith(f"{home}#")
    assert sharing.from_link(by_link) == foreign()


def test_the_odds_are_those_of_the_position_and_go_when_it_changes():
    page = visit()
    can = "tokens: [{at: [1, 0], kind: trashcan}, {at: [5, 0], kind: bag}]\n"
    use(page, "This scenario", f"{LOT}{can}moves: [3, straight]")
    press(page, "remove:race.checkpoint", "remove:race.crash", "remove:race.end")
    assert "Work it out" not in keys(page)
    for rule in ("trash.boxes", "trash.bag"):
        use(page, "Add a rule", rule)
    press(page, "Work it out")
    assert "exactly 3/5" in text(page) and "exactly 2/5" in text(page)
    press(page, "Undo")
    assert "exactly" not in text(page)


def test_a_piece_switches_its_module_on():
    page = RaceBuilder()
    press(page, "Taxi", "Spike Strip")
    use(page, "Car", "taxi")
    assert "taxi" in page.scenario.position.modules and not page.draft.problems
    assert "spike-strip" not in page.scenario.position.modules
