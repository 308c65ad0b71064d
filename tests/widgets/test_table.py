import asyncio
import random
from xml.dom.minidom import parseString

import pytest

from humorcity import Game, InvalidInput, load_scenario
from humorcity.city.art import motion
from humorcity.city.art.vehicles import spots
from humorcity.drawing.shapes import Frame
from humorcity.files.bundled import DATA
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text
from humorcity_widgets import Table
from humorcity_widgets.ui import page
from humorcity_widgets.ui.camera import Camera
from humorcity_widgets.ui.canvas import Layers
from tests.widgets.using import click, keys, markup, press, send, stage, text

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def table():
    return Table(load_scenario(DATA / "welcome.yaml"))


def ann(table):
    return table.game.report()["players"]["Ann"]["at"]


def test_a_click_on_a_reachable_square_rolls_and_steers_to_it(table):
    press(table, "move:2", "joke:exact")
    click(table, 5, 1)
    assert table.game.moves == [2, "exact", 3, "south"]


def test_undo_redo_and_reset_and_a_new_move_drops_what_was_undone(table):
    assert "Undo" not in keys(table)
    press(table, "move:2", "Undo")
    assert ann(table) == [1, 0]
    press(table, "Redo")
    assert ann(table) == [3, 0]
    press(table, "Reset", "move:1")
    assert ann(table) == [2, 0]
    assert "Redo" not in keys(table)


def test_a_refused_way_is_explained_and_changes_nothing(table):
    press(table, "move:2", "joke:exact", "move:3")
    click(table, 4, 0)
    assert "can't turn back west" in text(table)
    assert table.game.prompt.asks == "direction"


def test_a_fault_in_a_handler_is_shown_and_the_position_survives(table, monkeypatch):
    logged = []
    monkeypatch.delenv("HUMORCITY_RAISE")
    monkeypatch.setattr(page.log, "error", lambda _, exc_info: logged.append(exc_info))
    press(table, "move:2")
    table.act(lambda: 1 / 0)
    assert "Something went wrong on our side" in text(table)
    assert [type(error) for error in logged] == [ZeroDivisionError]
    press(table, "joke:exact")
    assert (ann(table), "went wrong" in text(table)) == ([3, 0], False)


def test_a_fault_in_a_background_task_is_shown_too(table, monkeypatch):
    monkeypatch.delenv("HUMORCITY_RAISE")

    async def fail():
        raise KeyError("lost")

    async def run():
        await asyncio.wait([table.spawn(fail())])

    asyncio.run(run())
    assert "KeyError" in text(table)


def test_a_scenario_with_a_wrong_move_is_refused_with_its_line():
    with pytest.raises(InvalidInput, match="line 2: Move 1"):
        Table(scenario_from_text("players: [Ann, Bo]\nmoves: [9]"))


def test_a_name_stays_text_on_the_page_and_in_the_picture():
    game = Game.new([HOSTILE, "Bo"])
    table = Table(game)
    assert HOSTILE in text(table)
    assert "<img" not in markup(table)
    assert not parseString(game._repr_svg_()).getElementsByTagName("img")


def test_every_prompt_of_a_long_game_can_be_drawn_and_answered_by_its_buttons():
    table, rng = Table(Game.new(["Ann", "Bo", "Cy", "Di"])), random.Random(5)
    table.session.rng.seed(5)
    for _ in range(400):
        asks = table.game.prompt.asks
        press(table, rng.choice([k for k in keys(table) if k == "roll" or k.startswith(asks)]))
    assert len(table.game.moves) == 400


def test_a_car_is_animated_through_each_square_of_its_route(table):
    before = table.game
    after = before.copy()
    events = after.apply(2)
    xs = [frame["car", 0].x for frame in motion.frames(state_of(before), state_of(after), events)]
    assert xs == sorted(xs)
    assert 200 in xs
    assert 100 < xs[0] < xs[-1] < spots(state_of(after))["car", 0].x


def test_the_camera_follows_only_when_it_must_and_never_leaves_the_board():
    camera = Camera(Frame(0, 0, 4000, 2000))
    camera.keep_in_view([(2000, 1000)])
    still = camera.frame
    camera.keep_in_view([(2100, 1000)])
    assert camera.frame == still
    camera.keep_in_view([(3950, 1950)])
    frame = camera.frame
    assert (frame.left + frame.width, frame.top + frame.height) == pytest.approx((4000, 2000))


def test_the_whole_board_fills_its_frame():
    camera = Camera(Frame(0, 0, 4000, 1500), width=366, tallest=300, zoom=0)
    assert camera.frame == pytest.approx(camera.bounds)


def test_a_short_frame_draws_back_to_show_all_that_a_question_is_about():
    points = [(500, 300), (500, 1000)]
    camera = Camera(Frame(0, 0, 4000, 2000), 366, 150, fills=True)
    camera.must_show = Frame.around(points, 75)
    camera.keep_in_view(points)
    assert camera.frame.top < 300 and camera.frame.top + camera.frame.height > 1000


@pytest.mark.parametrize(("x", "across"), [(0, -1), (5, 1)])
def test_a_first_arrow_that_points_off_the_board_puts_the_cursor_on_the_driver(x, across):
    road = "board: {roads: [{path: [[0, 0], [5, 0]]}]}"
    players = f"players: [{{name: Ann, at: [{x}, 0]}}, {{name: Bo, at: [2, 0]}}]"
    table = Table(scenario_from_text(f"{road}\n{players}"))
    for _ in range(2):
        send(table, {"stage": stage(table).name, "step": [across, 0]})
        assert 'aria-live="polite">plain road, Ann, ' in markup(table)


def test_a_painter_that_fails_does_not_stop_later_drawing(monkeypatch):
    layers, sent = Layers(), []
    manager = layers.widget[0]._canvas_manager
    monkeypatch.setattr(manager, "_send_custom", lambda *message: sent.append(message))
    with pytest.raises(ValueError, match="unpack"):
        layers.paint(Frame(0, 0, 9, 9), ["not a shape"], None)
    assert (manager._caching, sent) == (False, [])
    for _ in range(2):
        layers.paint(Frame(0, 0, 9, 9), [], None)
    assert len(sent) == 2
    assert sent[0] == sent[1]  # so each names its canvas, for a browser that missed the first
