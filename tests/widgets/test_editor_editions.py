"""The board editor keeps a whole edition, and its board's picture."""

from dataclasses import replace
from functools import cache

import pytest

from humorcity import load_edition, load_scenario
from humorcity.files import links
from humorcity.files.images import read_image
from humorcity.games import parse_scenario
from humorcity.games.edition import our_edition
from humorcity.games.plans import plan_from_text
from humorcity_widgets import OddsDesk, Playground
from humorcity_widgets.backup.merging import merged
from humorcity_widgets.city.editor.page import BoardEditor
from humorcity_widgets.city.editor.starts import village
from tests.photos import MARKED, photo, pixel_of
from tests.widgets.outbox import watched
from tests.widgets.test_editor import SITE, carried, opened, put
from tests.widgets.using import arrive, click, click_at, drag, markup, press, send, stage, text, use

PICTURE = "tool:picture:Photo or scan"
GIFT = {"colour": "red", "title": "Gift", "text": "Yours.", "effects": [{"gain": 100}]}


@cache
def theirs():
    rules = {"rulings": {"plain-square": "end"}, "house-rules": {"texting-fine": 200}}
    edition = load_edition({"title": "Theirs", "deck": {"cards": [GIFT]}, **rules})
    return replace(edition, plan=village())


def at_their_table():
    page = opened()
    page.our_table.change(lambda _: theirs())
    return opened(stored=page.store)


def reloaded(page):
    return opened(page.browser.address.removeprefix(SITE), page.store)


def downloaded(page, key="Download"):
    page.outbox.files.clear()
    press(page, key)
    [file] = page.outbox.files.items()
    return file


def upload(page, width=800):
    use(page, "Upload a picture", "photo.jpg", "", read_image(photo(width), "a").image.content)


@pytest.fixture
def traced():
    page = opened()
    press(page, PICTURE)
    upload(page)
    for cell in ((0, 0), (10, 4)):
        x, y = page.plan.picture.on_the_board(pixel_of(cell, 800))
        click_at(page, (x * 100, y * 100))
    use(page, "Squares right, A to B", "10")
    use(page, "Squares down, A to B", "4")
    use(page, "A's square (x, y)", "0, 0")
    return page


def pictures_kept(page):
    return [key for key in page.store if key.startswith("picture.")]


def test_it_starts_from_our_table_and_nothing_done_to_the_board_changes_the_rules():
    page = at_their_table()
    assert page.edited == theirs()
    assert not any(key.startswith("work.") for key in page.store)
    use(page, "Start from", "The practice block")
    wanted = replace(theirs(), plan=page.plan)
    assert reloaded(page).edited == wanted
    use(page, "Upload", *downloaded(page, "board-alone"))
    assert page.edited == wanted
    drag(page, (0, 0), (-3, 0))
    assert carried(page)["play"].edition == page.edited == replace(theirs(), plan=page.plan)
    work = {key: kept for key, kept in page.store.items() if key.startswith("work.")}
    assert opened(stored=work).edited == page.edited


def test_the_check_goes_by_the_editions_cards():
    ours, page = opened(), at_their_table()
    for each in (ours, page):
        put(each, "eraser:Eraser", (3, -1))
        each.edit(
            each.plan.adding((replace(village().features[0], at=(2, 0), kind="knock-knock"),))
        )
    assert [found.kind for found in ours.found] == ["odd"]  # one of our cards gives groceries
    assert [found.kind for found in page.found] == ["unwinnable"]


@pytest.mark.parametrize("is_valid", [True, False])
def test_a_download_keeps_the_rules(is_valid):
    page, other = at_their_table(), opened()
    if not is_valid:
        put(page, "one-way:One-way", (2, 0), (2, 2))
    use(other, "Upload", *downloaded(page))
    assert other.edited == page.edited
    if is_valid:
        assert parse_scenario(downloaded(page)[1].decode()).edition == theirs()


def test_the_players_go_on_though_their_position_no_longer_stands():
    players = [{"name": "Zoe", "at": [0, 2], "heading": "north"}, {"name": "Yan", "at": [3, 4]}]
    players[1]["heading"] = "east"
    scenario = load_scenario({"edition": theirs(), "players": players})
    page = opened(links.fragment(scenario.to_yaml()))
    put(page, "eraser:Eraser", (0, 2), (0, 2))
    onward = carried(page)["play"]
    assert (tuple(onward.position.names), onward.position.new_game) == (("Zoe", "Yan"), True)
    assert onward.edition == replace(theirs(), plan=page.plan)


def test_the_board_becomes_our_tables_and_its_rules_stay(traced):
    traced.our_table.change(lambda _: theirs())
    press(traced, "to-table")
    assert opened(stored=traced.store).edition == replace(theirs(), plan=traced.plan)
    press(traced, "by-table")
    assert traced.edited == traced.edition
    use(traced, "Show it", "art")
    press(traced, "to-table")
    assert traced.edition.plan.picture.show == "art"
    assert [editions.city for editions in traced.our_table.set_aside.values()] == [theirs()]


@pytest.mark.parametrize(("tool", "opens"), [("builder", Playground), ("odds", OddsDesk)])
def test_a_link_on_our_tables_board_gets_its_art_back(traced, tool, opens):
    use(traced, "Show it", "art")
    press(traced, "to-table")
    page = arrive(
        watched(opens()), traced.store, SITE + links.fragment(carried(traced)[tool].to_yaml())
    )
    assert stage(page).scene.background[0].image == traced.plan.picture.image


def test_a_notebook_gives_a_board_or_an_edition(traced, tmp_path):
    (tmp_path / "mine.zip").write_bytes(theirs().to_zip())
    (tmp_path / "board.yaml").write_bytes(downloaded(traced)[1])
    for given in (theirs(), tmp_path / "mine.zip", theirs().scenario()):
        assert arrive(watched(BoardEditor(given)), traced.store).edited == theirs()
    assert BoardEditor(edition=theirs()).edited == theirs()
    assert BoardEditor(our_edition()).plan == our_edition().plan
    both = BoardEditor(tmp_path / "board.yaml", edition=theirs())
    assert both.edited == replace(theirs(), plan=traced.plan)


def test_two_clicks_and_a_count_line_a_photo_up(traced):
    for cell in MARKED:
        assert traced.plan.picture.on_the_board(pixel_of(cell, 800)) == pytest.approx(
            cell, abs=0.03
        )
    lined_up = traced.plan
    drag(traced, (0, 0), (1, 2))
    drag(traced, (11, 6), (12, 6))
    assert traced.plan.picture.squares == ((1, 2), (12, 6))
    use(traced, "B's pixel (x, y)", "(500, 300.5)")
    assert traced.plan.picture.points[1] == (500, 300.5)
    press(traced, *["undo-edit"] * 3)
    for key, typed, reason in [
        ("A's pixel (x, y)", "left", "A's pixel (x, y): that isn't a point"),
        ("A's pixel (x, y)", "900, 5", "outside the picture, of 800 by 600"),
        ("Squares right, A to B", "5000", "over 250 squares across"),
    ]:
        use(traced, key, typed)
        assert reason in text(traced)
    click(traced, -9, 0)
    assert "off the picture" in text(traced)
    use(traced, "Upload a picture", "big.jpg", "pixels", b"0")
    assert "big.jpg: This is over the limit" in text(traced)
    assert traced.plan == lined_up


def test_the_picture_travels_in_my_work_its_downloads_and_a_backup(traced):
    assert reloaded(traced).plan == traced.plan
    assert opened(stored=merged({}, dict(traced.store)).writes).plan == traced.plan
    assert plan_from_text(downloaded(traced)[1].decode(), None) == traced.plan
    assert opened(links.fragment(traced.scenario.to_yaml()), traced.store).plan == traced.plan
    use(traced, "gas-price", "80")
    press(traced, "my-work")
    for key in ("Download", f"Download:{traced.open_work.autosave.key}"):
        use(other := opened(), "Upload", *downloaded(traced, key))
        assert reloaded(other).edited == traced.edited
    use(other, "Upload", "mine.zip", replace(theirs(), plan=traced.plan).to_zip())
    assert other.edited == replace(theirs(), plan=traced.plan)


def test_a_change_neither_saves_nor_sends_the_image_again(traced):
    press(traced, "trace")
    screen = {"width": 800, "tallest": 600, "density": 1, "reduced_motion": True}
    send(traced, {"stage": "board", "measure": screen})
    [sent], written = traced.stage._layers._sent.values(), []
    traced.store._call = lambda *call: written.append(call)
    drag(traced, (2, 0), (2, 4))
    start = traced.plan.picture.image.base64[:200]
    assert written
    assert list(traced.stage._layers._sent.values()) == [sent]
    assert start not in repr(written) + markup(traced)
    use(traced, "This board", traced._content.text.replace("trace", "art"))
    assert traced.plan.picture.show == "art"


def test_a_picture_is_kept_just_as_long_as_a_piece_has_it(traced):
    key, first = traced.open_work.autosave.key, traced.plan
    upload(traced, 400)
    assert len(pictures_kept(traced)) == 1
    press(traced, "undo-edit", "my-work", f"Delete:{key}")
    assert pictures_kept(traced) == []
    assert reloaded(traced).plan == first.with_picture(None)
    press(traced, "undelete", f"Copy:{key}", "remove")
    [copy] = set(traced.open_work.work.names("board")) - {key}
    press(traced, f"Open:{copy}")
    assert traced.plan.picture == first.picture
