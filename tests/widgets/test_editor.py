import html
import re

import pytest

from humorcity.files import links
from humorcity.site import sharing
from humorcity.teaching.city.gallery import load_case
from humorcity_widgets.city.editor.page import BoardEditor
from humorcity_widgets.city.editor.starts import village
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, click, drag, keys, labels, markup, press, text, use

SITE = "http://127.0.0.1:1/voila/render/design/editor.ipynb"
SOUND = "a game can be won"


def opened(address="", stored=()):
    return arrive(watched(BoardEditor()), stored, SITE + address)


@pytest.fixture
def blank():
    page = opened()
    use(page, "Start from", "A blank sheet")
    return page


def put(page, tool, *squares):
    press(page, f"tool:{tool}")
    for square in squares:
        click(page, *square)


def carried(page):
    """By tool, the scenario in its link."""
    found = re.findall(r'<a href="([^"]*#[^"]*)"[^>]*data-tool="(\w+)"', markup(page))
    return {tool: sharing.from_link(html.unescape(link)) for link, tool in found}


def test_a_winnable_board_is_drawn_from_nothing_and_goes_on_to_every_tool(blank):
    assert "at least one road" in text(blank)
    drag(blank, (0, 0), (8, 3))
    put(blank, "street:Street", (8, 3), (0, 0))
    assert "There is no START" in text(blank)
    put(blank, "entry:Road in", (0, 9), (0, 3))
    put(blank, "highway:Highway", (8, 0), (12, 0))
    put(blank, "start:START", (0, 5), (0, 4))
    put(blank, "finish:Finish", (12, 0))
    put(blank, "friend:Friend", *((x, -1) for x in range(1, 6)))
    put(blank, "grocery:Grocery store", (2, 4))
    put(blank, "beverage:Beverage store", (4, 4))
    assert "Add an ATM" in text(blank)
    put(blank, "atm:ATM", (6, 4))
    use(blank, "Multiplier ($)", "$250")
    assert SOUND in text(blank)
    scenarios = carried(blank)
    assert {"builder", "odds", "pullovers", "hunt", "compare", "lab", "play"} <= set(scenarios)
    assert all(scenario.edition.plan == blank.plan for scenario in scenarios.values())
    assert scenarios["play"].position.new_game
    assert scenarios["play"].board.squares[6, 3].site.multiplier == 250


def test_an_invalid_board_is_marked_kept_and_saved_and_can_be_undone():
    page = opened()
    put(page, "one-way:One-way", (2, 0), (2, 2))
    assert "One-way dead end" in text(page)
    assert "1" in labels(page)
    assert opened(stored=page.store).plan == page.plan
    press(page, "show:1", "Download")
    other = opened()
    use(other, "Upload", "town.yaml", page.outbox.files["a-small-village.yaml"])
    assert other.plan == page.plan
    press(page, "undo-edit")
    assert page.plan == village()
    assert "undo-edit" not in keys(page)


def test_a_blank_sheet_comes_with_the_street_tool():
    page = opened()
    press(page, "tool:garage:Garage")
    use(page, "Start from", "A blank sheet")
    drag(page, (0, 0), (3, 0))
    assert len(page.plan.roads) == 1


def test_a_blank_sheet_survives_a_reload(blank):
    assert opened(blank.browser.address.removeprefix(SITE), blank.store).plan.roads == ()


def test_unreachable_squares_are_marked():
    page = opened()
    drag(page, (2, 2), (3, 2))
    assert "Unreachable. No car can drive here" in text(page)
    assert page.found[0].cells == ((2, 2), (3, 2))


def test_the_eraser_takes_the_feature_then_the_road_or_a_whole_box():
    page = opened()
    put(page, "eraser:Eraser", (3, -1))
    assert "the board has no: grocery store" in text(page)
    assert (3, 0) in page.scenario.board.squares
    click(page, 3, 0)
    assert (3, 0) not in page.scenario.board.squares
    drag(page, (-2, -2), (15, 9))
    assert (page.plan.roads, page.plan.features) == ((), ())


def test_a_neighbourhood_is_made_named_painted_and_removed():
    page = opened()
    press(page, "tool:zone:Neighbourhood", "New neighbourhood")
    use(page, "Its name", "The Docks")
    use(page, "Colour", "orange")
    drag(page, (0, 4), (3, 3))
    squares = page.scenario.board.squares
    assert [squares[x, 4].zone for x in (0, 3, 4)] == ["the-docks", "the-docks", "burbs"]
    assert opened(stored=page.store).plan == page.plan
    put(page, "friend:Friend", (2, 5))
    assert page.plan.features[-1].colour == "orange"
    press(page, "tool:zone:Neighbourhood")
    use(page, "Its name", "burbs")
    assert "a name of its own" in text(page)
    press(page, "remove")
    assert page.scenario.board.squares[2, 4].zone is None


def test_a_position_comes_with_its_board_and_goes_on_while_it_still_stands():
    mine, case = opened(), load_case("empty-store")
    drag(mine, (2, 0), (2, 4))
    page = opened(links.fragment(case.to_yaml()), mine.store)
    assert carried(page)["builder"] == case
    assert page.store == mine.store
    page = opened(links.fragment(case.to_yaml()))
    drag(page, (13, 0), (13, 3))
    assert carried(page)["builder"].position == case.position
    put(page, "eraser:Eraser", (6, 0))
    assert carried(page)["builder"].position.cruisers == ()


def test_the_city_is_sound_and_a_link_opens_it_edited():
    page = opened()
    use(page, "Start from", "The city")
    assert SOUND in text(page)
    drag(page, (14, 10), (12, 10))
    press(page, "Copy link")
    board = opened(page.outbox.last("copy").removeprefix(SITE)).scenario.board
    assert board.plan == page.plan
    assert board.squares[12, 10].town


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("roads: [path: [[0, 0], [3, 3]]]", "isn't straight"),
        ("roads: [path: [[0, 0], [1, 0]], path: [[900, 0], [901, 0]]]", "400 squares across"),
    ],
)
def test_a_board_that_cannot_be_drawn_is_refused(typed, reason):
    page = opened()
    use(page, "This board", typed)
    assert reason in text(page)
    assert page.plan == village()


def test_a_feature_typed_off_the_road_is_marked_and_can_be_erased(blank):
    use(blank, "This board", "roads: [path: [[0, 0], [3, 0]]]\nfeatures: [{at: [2, 5], kind: gas}]")
    assert "The gas station is off the road" in text(blank)
    put(blank, "eraser:Eraser", (2, 5))
    assert blank.plan.features == ()
