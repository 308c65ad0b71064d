import html
from dataclasses import replace

import pytest

from humorcity.files import links
from humorcity.files.expectations import differences
from humorcity.games.city import scenario_from_text
from humorcity.site import sharing
from humorcity.teaching.city.gallery import load_case, practice
from humorcity_widgets.city.builder.playground import Playground
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, click, keys, markup, press, reply, state, text, use

SITE = "http://127.0.0.1:1/voila/render/playground.ipynb"


def opened(address="", stored=()):
    return arrive(watched(Playground()), stored, SITE + address)


def reloaded(page):
    return opened(stored=page.store)


def yaml_shown(page):
    return html.unescape(markup(page).partition("</textarea>")[0].rpartition(">")[2])


def test_a_case_opens_from_its_address_with_its_reason_and_shares_that_address():
    page = opened("?case=Garage-Ahead")
    assert "so both cars go one back" in text(page)
    assert page.scenario == load_case("garage-ahead")
    press(page, "Copy link")
    assert page.outbox.last("copy") == f"{SITE}?case=garage-ahead"
    press(page, "seek:2", "Copy link")
    assert sharing.from_link(page.outbox.last("copy")).moves == (1, "wrong")


@pytest.mark.parametrize("by_name", [True, False])
def test_a_link_brings_its_position_into_sight_and_offers_to_play_it_from_the_start(by_name):
    case = load_case("shut-in")
    unasked = links.fragment(replace(case, question=None).to_yaml())
    page = opened("?case=shut-in" if by_name else unasked)
    assert page.outbox.last("reveal") == ".hc-case"
    assert f"<h2>{case.title}</h2>" in html.unescape(markup(page))
    kept = dict(page.store)
    press(page, "seek:1", "watch")
    assert page.scenario.moves == case.moves and "hc-subtitles" in markup(page)
    assert dict(page.store) == kept


def test_a_link_with_no_moves_has_nothing_to_watch():
    page = opened(links.fragment(replace(practice(), title="Look here").to_yaml()))
    assert "<h2>Look here</h2>" in markup(page) and "Watch it" not in text(page)


def test_copied_is_said_only_once_the_browser_has_copied():
    page = opened("?case=garage-ahead")
    press(page, "Copy link")
    assert "Copied." not in text(page)
    reply(page, "copy")
    assert "Copied." in text(page)
    press(page, "Copy link")
    reply(page, "copy", worked=False)
    assert "Copied." not in text(page)
    assert "wouldn't copy it" in text(page)
    assert f'value="{SITE}?case=garage-ahead"' in markup(page)


def test_an_unknown_case_is_named_with_the_likely_one():
    page = opened("?case=empty-stor")
    assert "Did you mean 'empty-store'?" in text(page)
    assert page.scenario == practice()


def test_a_link_is_made_for_binder_when_the_site_runs_there(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "http://127.0.0.1:2/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/main")
    page = opened()
    press(page, "case:human-shield", "Copy link")
    assert page.outbox.last("copy").startswith("http://127.0.0.1:2/v2/gh/a/b/main?urlpath=")


def test_lines_the_cursor_and_unused_yaml_survive_a_reload():
    page = opened("?case=empty-store")
    press(page, "seek:2", "chase:1", "Undo")
    use(page, "This scenario", "players: [oops")
    assert page.outbox.last("setAddress").startswith("?work=")
    again = reloaded(page)
    assert again.scenario == page.scenario
    assert again.draft.branches.scripts == ((1, "wrong", 6, 2), (1, "wrong", 1))
    assert again.draft.branches.current == 1
    assert yaml_shown(again) == "players: [oops"


def test_an_illegal_position_survives_a_reload_and_a_download_but_gets_no_link():
    page = opened()
    press(page, "Carsick", "Copy link")
    assert "copy" not in page.outbox.calls
    assert "can't be played yet" in text(reloaded(page))
    press(page, "Download")
    other = opened()
    use(other, "Upload", "draft.yaml", page.outbox.files["my-scenario.yaml"])
    assert other.scenario == page.scenario


def test_following_a_link_does_not_overwrite_the_visitors_own_work():
    mine = opened()
    click(mine, 8, 0)
    page = opened(links.fragment(load_case("shut-in").to_yaml()), mine.store)
    press(page, "seek:1", "case:too-dear")
    assert page.outbox.last("setAddress") == "?case=too-dear"
    assert page.store == mine.store


def test_what_version_1_kept_still_opens():
    page = opened(
        stored={
            "playground": "format: 1\nplayers: [Ann, Bo]\nmoves: [2]",
            "playground.lines": '{"format":1,"lines":[[1],[2,{"cheat":"Bo"}]],"current":1,'
            '"playing":true,"refused_text":""}',
        }
    )
    press(page, "Redo")
    assert page.scenario.moves == (2, {"cheat": "Bo"})
    assert "line:1" in keys(page)


def test_the_yaml_follows_the_board_and_the_board_the_yaml():
    page = opened()
    click(page, 8, 0)
    assert "name: Ann, at: [8, 0]" in yaml_shown(page)
    typed = yaml_shown(page).replace("[8, 0]", "[3, 0]") + "moves: [2]  # a comment\n"
    use(page, "This scenario", typed)
    assert state(page).cars[0].at.cell == (5, 0)
    assert yaml_shown(page) == typed
    use(page, "This scenario", typed.replace("[2]", "[4]"))
    assert page.draft.branches.scripts == ((2,), (4,))
    press(page, "joke:wrong")
    assert "moves: [4, wrong]" in yaml_shown(page)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("players: [Ann, Bo]\nmoves: [9]", "line 2: Move 1"),
        ("players: [{name: Ann, at: [99, 99]}, Bo]", "off the road"),
        ("players: [{name: Ann, cards: [joker]}, Bo]", "no card 'joker'"),
        ("players: [Ann]", "2 to 6 players"),
        ("board: village.yaml\nplayers: [Ann, Bo]", "files can't be read from here"),
    ],
)
def test_yaml_that_cannot_be_used_is_kept_with_its_reason(typed, reason):
    page = opened()
    use(page, "This scenario", typed)
    assert reason in text(page)
    assert (page.scenario, yaml_shown(page)) == (practice(), typed)
    press(page, "discard-yaml")
    assert yaml_shown(page) == practice().to_yaml()


def test_an_expectation_is_judged_and_goes_when_the_position_changes():
    page = opened("?case=empty-store")
    assert "The outcome is as it expects" in text(page)
    use(page, "This scenario", yaml_shown(page).replace("[1, wrong, 6, 2]", "[3, wrong, 1]"))
    assert "blocked: expected [[7, 0]], got []" in text(page)
    press(page, "Undo")
    assert page.scenario.expect == {}


def test_downloads_hold_what_is_on_the_board():
    page = opened("?case=empty-store")
    use(page, "Title", "<b>Shop/shut</b>")
    press(page, "Download", "PNG", "SVG", "Save as test")
    assert "<b>Shop" not in markup(page)
    files = {name.removeprefix("b-shop-shut-b"): raw for name, raw in page.outbox.files.items()}
    assert scenario_from_text(files[".yaml"].decode()) == page.scenario
    assert files[".png"].startswith(b"\x89PNG")
    assert b"BLOCKED" in files[".svg"]
    test = scenario_from_text(files[".test.yaml"].decode())
    assert test.expect["blocked"] == [[7, 0]]
    assert differences(test.expect, test.game().report()) == []


def test_a_damaged_link_is_explained_and_the_kept_work_opens():
    mine = opened()
    click(mine, 8, 0)
    page = opened(links.fragment(practice().to_yaml())[:-9], mine.store)
    assert "cut off or altered" in text(page)
    assert page.scenario == mine.scenario
