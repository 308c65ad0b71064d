"""An edition's own site, exported and then used."""

import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from humorcity import load_edition, load_scenario
from humorcity.cli import main
from humorcity.games.site_edition import VARIABLE
from humorcity.site import places
from humorcity.site.static import published
from tests.browser import exports
from tests.browser.static_visitor import StaticVisitor

PAGES = ["index.ipynb", "learn/index.ipynb", "learn/lesson.ipynb", "play.ipynb", "rules.ipynb"]
PAGES += ["learn/roll-and-drive.ipynb"]  # which every export runs before its snapshot
RELAY = "wss://relay.example/"  # nobody invites phones here, so it is never connected to


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds the edition `mine` and its `site`: only these pages, packed in haste."""
    top = tmp_path_factory.mktemp("edition")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(top)
        patch.setenv(VARIABLE, "")
        patch.setattr(places, "pages", lambda: PAGES)
        patch.setattr(published, "_EFFORT", 1)
        for command in ("new mine", f"export site --edition mine --relay {RELAY}"):
            result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
            assert result.exit_code == 0, result.output
    return top


def test_its_pages_are_its_own_before_python_starts(folder):
    site = folder / "site"
    assert json.loads((site / "manifest.webmanifest").read_bytes())["name"] == "My Humor City"
    assert "<title>My Humor City: learn" in (site / "index.html").read_text("utf-8")
    rules = (site / "rules.html").read_text("utf-8")
    assert "$200" in rules.partition('id="rule-texting.guilty"')[2].partition("</article>")[0]
    assert "Idiomorph" in (site / "licences.txt").read_text("utf-8")


def test_its_pages_and_its_guests_page_name_its_relay(folder):
    play, join = (
        (folder / "site" / name).read_text("utf-8") for name in ("play.html", "join.html")
    )
    assert all(f'href="join.html" data-relay="{RELAY}"' in page for page in (play, join))
    assert "<title>Join a game · My Humor City" in join


def test_a_lesson_a_rule_and_a_game_follow_it_and_are_saved_apart(folder, browser):
    edition = load_edition(folder / "mine")
    with exports.FileHost(folder / "site") as host:
        visitor = StaticVisitor(browser, host.address).open("learn/index.ipynb")
        expect(visitor.page.locator(".site-name")).to_have_text("My Humor City")
        visitor.follow("Shopping at the Corner Shop")
        visitor.press("move:3", "visit:park", "next", "guess:$350", "next")
        visitor.sees("Lesson complete!")

        visitor.open("rules.ipynb?rule=texting.guilty")
        expect(visitor.page.locator("article").first).to_contain_text("$200")
        visitor.sees("Who keeps a texting fine?")

        visitor.open("play.ipynb").press("Referee a real game", "Start the game", "move:1")
        game = load_scenario(visitor.reload().download("Download"))
        assert (game.edition, game.moves[0]) == (edition.as_in_a_link(), 1)
        keys = visitor.page.evaluate("Object.keys(localStorage)")
        assert {key.partition("/")[0] for key in keys} == {f"humorcity@{edition.id}"}
        visitor.leave()
    assert visitor.faults == []
