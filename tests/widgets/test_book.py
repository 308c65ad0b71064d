import asyncio
import json
from itertools import product

import ipywidgets
import pytest

from humorcity import InvalidInput
from humorcity.site.places import notebooks
from humorcity.teaching.book import LIST
from humorcity.teaching.contents import series
from humorcity_widgets import (
    BookContents,
    EdgeCases,
    Faq,
    GameNight,
    RaceEdgeCases,
    RaceReference,
    RaceRule,
    Reference,
    Rule,
)
from humorcity_widgets.common.reference import book
from humorcity_widgets.worker.cells import Cell
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, keys, markup, played, press, text, use

CHAPTERS = series(LIST).listings


def run(chapter):
    cells, names = json.loads((notebooks() / CHAPTERS[chapter].page).read_bytes())["cells"], {}
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    return [(cell, *Cell("".join(cell["source"]), chapter).run(names)) for cell in code]


def read_through(page):
    while near := [key for key in keys(page) if key.startswith("near:")]:
        use(page, near[0], "")
        assert page.notice is None
    return page


def settings(control):
    if isinstance(control, ipywidgets.IntSlider):
        return range(control.min, control.max + 1, control.step)
    return getattr(control, "options", (False, True))


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_has_all_its_pictures_and_a_board_that_takes_every_setting(chapter):
    shown = run(chapter)
    for page in (page for cell, page in shown if not (cell["metadata"] or isinstance(page, Faq))):
        assert markup(read_through(page)).count("<figure") == text(page).count("▶ Play it") > 0
    (box,) = (box for cell, box in shown if cell["metadata"] == {"tags": ["show-code"]})
    *controls, table = box.children
    reports = set()
    for values in product(*map(settings, controls)):
        for control, value in zip(controls, values, strict=True):
            control.value = value
        reports.add(str(table.report))
    assert len(reports) > len(settings(controls[0])) / 2


def test_a_picture_is_drawn_first_when_the_reader_is_near():
    page = Rule("traffic.full", "traffic.jam")
    assert "printed Passing Rules & Traffic Jams" in text(page) and "<svg" not in markup(page)
    use(page, "near:traffic.jam", "")
    assert markup(page).count("<svg") == 2 and "Before" in text(page)


def test_a_picture_comes_alive_and_only_one_at_a_time():
    page = read_through(Rule("traffic.full", "move.forty"))
    press(page, "play:traffic.full")
    assert played(page) == (6,)
    press(page, "play:move.forty", "Undo", "move:4")
    assert played(page) == (4,) and "play:traffic.full" in keys(page)
    press(page, "rest:move.forty")
    assert "Undo" not in keys(page) and "play:move.forty" in keys(page)


def test_rules_that_share_a_dice_table_show_it_once():
    assert markup(Rule("birds.miss", "birds.splat", "birds.hit")).count("<table") == 1


def test_an_edge_case_is_a_question_with_an_answer_to_play():
    page = read_through(EdgeCases("empty-store"))
    assert "Can a pullover close a shop? " in text(page) and "Yes: Ann's bad luck" in text(page)
    press(page, "play:case-1")
    assert page.game.report()["blocked"] == [[7, 0]]


def test_a_wrong_name_is_refused_with_its_cause():
    with pytest.raises(InvalidInput, match=r"Did you mean 'pullover\.shift'"):
        Rule("pullover.shfit")
    with pytest.raises(InvalidInput, match=r"Joyride has no rule 'move\.forty'"):
        RaceRule("move.forty")
    with pytest.raises(InvalidInput, match="Did you mean 'empty-store'"):
        EdgeCases("own-atm", "emty-store")
    with pytest.raises(InvalidInput, match="Humor City's gallery has no 'Trashcans'"):
        EdgeCases("Trashcans")
    with pytest.raises(InvalidInput, match="Joyride's gallery has no 'empty-store'"):
        RaceEdgeCases("empty-store")


def test_a_chapter_that_is_never_scrolled_still_gets_all_that_it_prints(monkeypatch):
    monkeypatch.setattr(book, "SECONDS_BETWEEN_PICTURES", 0)

    async def left_open(page):
        await asyncio.gather(*arrive(page)._tasks)
        return markup(page)

    for page in (Rule("traffic.full", "traffic.jam"), EdgeCases("empty-store", "own-atm")):
        shown = asyncio.run(left_open(page))
        assert shown.count("<figure") == 2 and "hc-near" not in shown


def test_the_reference_leads_to_the_place_in_the_chapter():
    assert "book/police.ipynb?rule=pullover.shift" in markup(Reference("pullover.shift"))
    page = arrive(watched(Rule("pullover.shift")), address="http://127.0.0.1/?rule=pullover.shift")
    assert page.outbox.calls["reveal"] == ('[data-told="pullover.shift"]',)


@pytest.mark.parametrize(
    ("make", "key", "says"),
    [
        (BookContents, "Download the book", "$230"),
        (GameNight, "Download the kit", "$230"),
        (RaceReference, "Download the book", "Spike Strip"),
    ],
)
def test_the_files_to_print_follow_the_house_rules(make, key, says):
    address = "http://127.0.0.1/?texting-fine=230&starting-cash=100/150/200"
    page, files = arrive(make(), address=address), []
    page.browser.download = lambda _name, content, _type: files.append(content)
    press(page, key)
    assert says in files[0]
