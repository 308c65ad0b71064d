"""A designer's work is never lost, in either builder or in the board editor."""

import html
import json
import re
from typing import NamedTuple

import pytest

from humorcity.files import links
from humorcity.teaching.city.gallery import load_case
from humorcity_widgets.city.builder.playground import Playground
from humorcity_widgets.city.editor.page import BoardEditor
from humorcity_widgets.city.tools.odds import OddsDesk
from humorcity_widgets.city.tools.pullovers import PulloverPage
from humorcity_widgets.joyride.builder.playground import RacePlayground
from humorcity_widgets.joyride.tools.compare import RaceComparePage
from humorcity_widgets.storage.work import MyWork
from tests.files.samples import STORED
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, drag, hear_of, keys, markup, press, send, text, use

SITE = "http://127.0.0.1/page"


class Tool(NamedTuple):
    page: type
    kind: str
    stored: str
    title: str  # the key of the field
    example: str

    def __call__(self, stored=(), address=SITE):
        return arrive(watched(self.page()), stored, address)

    def released(self):
        return json.loads((STORED / f"browser-{self.stored}.json").read_text("utf-8"))

    def names(self, page):
        return list(MyWork(page.store).names(self.kind).values())

    def with_work(self, name="Mine"):
        page = self()
        use(page, self.title, name)
        return page


builder = Tool(Playground, "city", "builder", "Title", "A new game in the city")
editor = Tool(BoardEditor, "board", "editor", "Name of the board", "A blank sheet")
race_builder = Tool(RacePlayground, "joyride", "race-builder", "Title", "A new race")
every_tool = pytest.mark.parametrize("tool", [builder, race_builder, editor], ids=lambda t: t.kind)


def title(page):
    return page.snapshot().title


def key(page):
    return page.open_work.autosave.key


def link_to(page, label):
    return SITE + "#" + html.unescape(re.search(rf'#([^"]*)"[^>]*>{label}<', markup(page))[1])


@every_tool
def test_an_example_or_an_upload_replaces_nothing_and_a_change_makes_a_new_piece(tool):
    assert tool().store == {}
    page = tool.with_work()
    mine, its_address, before = key(page), page.browser.address, dict(page.store)
    press(page, "Download")
    use(page, "Upload", "mine.yaml", page.outbox.files["mine.yaml"].replace(b"Mine", b"Theirs"))
    assert title(tool(page.store, page.browser.address)) == "Theirs"
    use(page, "Start from", tool.example)
    assert page.store == before and "undo-edit" not in keys(page)
    assert tool(page.store, page.browser.address).snapshot() == page.snapshot()
    use(page, tool.title, "Second")
    assert tool.names(page) == ["Second", "Mine"] and page.store[mine] == before[mine]
    assert title(tool(page.store)) == "Second"
    send(page, {"address": its_address})  # as Back does
    assert title(page) == "Mine" and "Saved as Mine" in text(page)


@every_tool
def test_a_piece_is_renamed_copied_opened_and_deleted_with_an_undo(tool):
    page = tool.with_work()
    first = key(page)
    press(page, "my-work")
    use(page, f"Name:{first}", " <b>No: 1</b> ")
    assert title(page) == "<b>No: 1</b>" and "<b>No" not in markup(page)
    use(page, f"Name:{first}", " ")
    assert "needs a name" in text(page)
    press(page, f"Copy:{first}")
    second = next(iter(MyWork(page.store).names(tool.kind)))
    use(page, f"Name:{second}", "Two")
    press(page, f"Open:{second}", "my-work")
    assert title(page) == "Two" and key(page) == second
    before = dict(page.store)
    press(page, f"Delete:{first}", f"Delete:{second}")
    assert tool.names(page) == [] and title(page) == "Two"
    press(page, "undelete", "undelete")
    assert page.store == before and key(page) == second


@every_tool
def test_renaming_undeleting_or_reopening_what_is_on_the_board_keeps_undo(tool):
    page = tool.with_work()
    use(page, tool.title, "Second")
    press(page, "my-work")
    use(page, f"Name:{key(page)}", "Third")
    assert tool.names(page) == ["Third"]
    press(page, f"Delete:{key(page)}", "undelete")
    press(page, f"Open:{key(page)}", "undo-edit", "undo-edit")
    assert title(page) == "Mine" and tool.names(page) == ["Mine"]


@every_tool
@pytest.mark.parametrize("heard_in_time", [True, False])
def test_two_tabs_both_keep_their_changes(tool, heard_in_time):
    one = tool.with_work()
    two, shared = tool(one.store, one.browser.address), key(one)
    use(one, tool.title, "First tab")
    if heard_in_time:
        hear_of(two, one.store)
        assert "Changed in another tab" in text(two)
    use(two, tool.title, "Second tab")
    if not heard_in_time:
        hear_of(two, {shared: one.store[shared]}, refused=shared)
    assert "Both versions are in My work" in text(two)
    assert title(tool(two.store, one.browser.address)) == "First tab"
    assert title(tool(two.store, two.browser.address)) == "Second tab"


def test_pieces_from_one_example_can_be_told_apart():
    page = builder()
    for _ in range(2):
        press(page, "case:empty-store", "seek:2", "chase:1")
    name = load_case("empty-store").title
    assert builder.names(page) == [f"{name} (2)", name]


@pytest.mark.parametrize("by_its_tab", [True, False])
def test_the_other_lines_outlast_a_visit_to_a_tool(by_its_tab):
    page = builder(address=SITE + "?case=empty-store")
    press(page, "seek:2", "chase:1")
    tool = arrive(PulloverPage(), page.store, link_to(page, "Pullover map"))
    back = builder(page.store, link_to(tool, "Builder") if by_its_tab else page.browser.address)
    press(back, "Mode:True")
    use(back, "Cash ($)", "777")
    assert len(builder.names(back)) == 1
    assert builder(back.store).draft.branches.scripts == ((1, "wrong", 6, 2), (1, "wrong", 1))


def test_a_board_comes_home_from_the_builder():
    page = editor.with_work()
    visited = builder(page.store, link_to(page, "Builder"))
    back = editor(page.store, link_to(visited, "Board editor"))
    drag(back, (2, 0), (2, 4))
    assert editor.names(back) == ["Mine"]


@every_tool
def test_what_the_release_kept_is_in_my_work_with_its_copies(tool):
    kept = tool.released()
    old, (yaml, *lines) = min(kept), kept.values()
    copy = re.sub(r"(?m)^(title|name): .*", r"\1: Set aside", yaml, count=1)
    kept[f"{old}.unreadable.0123456789ab"] = copy + "".join(f"\n# {line}" for line in lines)
    page = tool(kept)
    names = MyWork(page.store).names(tool.kind)
    assert sorted(names.values()) == sorted([title(page), "Set aside"])
    assert MyWork(page.store).piece(key(page)).content[:2] == (yaml, "".join(lines))
    notes = page.snapshot().content.notes
    press(page, "my-work", f"Open:{next(k for k in names if k != key(page))}")
    assert (title(page), page.snapshot().content.notes) == ("Set aside", notes)
    assert tool(kept).store.keys() == page.store.keys()


@every_tool
@pytest.mark.parametrize(("spoilt", "reason"), [("format: 3", "Upgrade"), ("format: [", "line ")])
def test_work_that_cannot_be_opened_says_why_and_can_be_downloaded(tool, spoilt, reason):
    kept = {key: value.replace("format: 1", spoilt) for key, value in tool.released().items()}
    page = tool(kept)
    assert reason in text(page)
    (unreadable,) = MyWork(page.store).names(tool.kind)
    use(page, tool.title, "Something new")
    press(page, "my-work", f"Download:{unreadable}")
    (file,) = page.outbox.files.values()
    assert all(value in file.decode() for value in kept.values())


@pytest.mark.parametrize("stored", ["{", '{"format":2,"name":"Later","text":""}'])
def test_a_piece_from_a_newer_version_is_left_as_it_is(stored):
    page = builder({"work.city.7": stored}, SITE + "?work=7")
    assert "from a newer humorcity" in text(page)
    use(page, "Title", "New")
    assert page.store["work.city.7"] == stored
    assert "kept in another browser" in text(builder(address=SITE + "?work=7"))


@pytest.mark.parametrize("lines", ['{"format":2,"tree":[]}', '{"format":1,"lines":[[1,'])
def test_a_position_opens_without_its_damaged_lines_and_they_are_not_written_over(lines):
    page = builder({**builder.released(), "playground.lines": lines})
    assert "damaged" in text(page) and page.scenario.moves == (1, "wrong")
    use(page, "Title", "New")
    work = MyWork(page.store)
    assert [work.piece(k).notes == lines for k in work.names("city")] == [False, True]


def test_a_download_from_my_work_brings_its_lines_to_another_browser():
    page, other = builder(builder.released()), builder()
    press(page, "my-work", f"Download:{key(page)}")
    use(other, "Upload", "mine.yaml", *page.outbox.files.values())
    assert builder(other.store).snapshot() == page.snapshot()


def test_the_tools_start_from_my_work():
    position, board, race = (tool.with_work(tool.kind) for tool in (builder, editor, race_builder))
    stored = {**position.store, **board.store, **race.store}
    odds, compare = arrive(PulloverPage(), stored), arrive(RaceComparePage(), stored)
    for page, piece in ((odds, position), (odds, board), (compare, race)):
        use(page, "Start from", key(piece))
        assert page.scenario == piece.scenario
    drawing = editor(stored)
    use(drawing, "Start from", key(position))
    assert drawing.plan == position.scenario.edition.plan


@pytest.mark.parametrize("tool", [OddsDesk, PulloverPage])
def test_a_tool_says_why_it_cannot_take_a_position_or_a_board(tool, monkeypatch):
    monkeypatch.setattr("humorcity_widgets.ui.jobs.Job.start", lambda *_: None)
    position, board = builder(), editor()
    press(position, "Carsick")
    press(board, "tool:one-way:One-way")
    drag(board, (2, 0), (2, 2))
    for source, reason in ((position, "only be carsick"), (board, "One-way dead end")):
        said = text(arrive(tool(), address=link_to(source, "Odds")))
        assert reason in said and "showing something else" in said


def test_work_too_big_for_a_link_is_saved_at_once(monkeypatch):
    monkeypatch.setattr(links, "MAX_LINK_LENGTH", 30)
    page = builder()
    use(page, "Upload", "big.yaml", b"title: Big\nplayers: [Zed, Yan]")
    assert title(builder(page.store, page.browser.address)) == "Big"
