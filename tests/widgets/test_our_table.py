"""The Our table page, and the edition that every other page gets from it or from its address."""

import html
import json
import re
from dataclasses import replace

import pytest

from humorcity import load_edition
from humorcity.cli import main
from humorcity.files.city import boards
from humorcity.files.links import fragment
from humorcity.games import SPECS
from humorcity.games.edition import our_edition
from humorcity.games.edition_files import edition_from_upload
from humorcity.games.joyride import JOYRIDE
from humorcity.games.plans import plan_to_yaml
from humorcity.games.settings import settings_of, with_settings
from humorcity.games.site_edition import VARIABLE
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets import OurTablePage, Playground, RaceTable, Reference, Table
from humorcity_widgets.storage.our_table import KEY, site_editions
from humorcity_widgets.storage.work import Piece
from humorcity_widgets.ui.edition_links import carried_by, carrying, editions_carried
from humorcity_widgets.ui.links import page_link, rule_link
from humorcity_widgets.ui.page import Page
from tests.widgets.outbox import watched
from tests.widgets.test_backup import restored
from tests.widgets.using import arrive, hear_of, keys, markup, press, send, text, use

SITE = "https://game.example/voila/render/"
JOKES = b"Question,Punch line,Neighbourhood\nWhy?,Because.,docks\n"
PLAIN_SQUARE = rulebook().switches["plain-square"].question
LAP_FARE = rulebook("joyride").switches["lap-fare"].question


class AnyPage(Page):
    def __init__(self, edition=None):
        super().__init__(edition)
        self.told = []
        self.when_edition_changes(lambda: self.told.append(self.edition))
        self.update()

    def draw(self, ui):
        return [page_link("play.ipynb", "Play"), rule_link("gas.fill")]


def table(stored=(), address=""):
    return arrive(watched(OurTablePage()), stored, f"{SITE}our-table.ipynb{address}")


def visit(stored=(), address="", edition=None):
    return arrive(watched(AnyPage(edition)), stored, f"{SITE}rules.ipynb{address}")


def links(page):
    return [html.unescape(it) for it in re.findall(r'href="([^"]*)"', markup(page))][-2:]


def docks():
    """The city's own file, with one neighbourhood more."""
    return plan_to_yaml(our_edition().plan).replace("zones:\n", "zones:\n  docks: {}\n").encode()


@pytest.fixture(scope="module")
def club():
    """What a browser keeps of a table that has changed something of every kind."""
    page = table()
    use(page, PLAIN_SQUARE, "end")
    use(page, LAP_FARE, "twice")
    use(page, "gas-price", "80")
    use(page, "Title", " Thursday  <club> ")
    use(page, "Made by", "Ann & Bo")
    use(page, "Upload a board", "docks.yaml", docks())
    use(page, "Upload jokes", "ours.csv", JOKES)
    assert page.notice is None
    return dict(page.store)


def test_every_page_follows_the_table_says_so_and_has_a_way_back(club):
    page = visit(club)
    edition = page.edition
    assert page.told == [edition]
    assert (edition.title, edition.by) == ("Thursday <club>", "Ann & Bo")
    assert (edition.rulings.plain_square, edition.house.gas_price) == ("end", 80)
    assert [joke.question for joke in edition.jokes.jokes] == ["Why?"]
    assert page.edition_of(JOYRIDE).rulings.lap_fare == "twice"
    assert "Our table : Thursday <club> , 5 changes" in text(page)
    assert links(page) == ["play.ipynb", "rules.ipynb?rule=gas.fill"]
    press(page, "edition-line:Back to the usual rules")
    assert page.edition == our_edition() == visit(page.store).edition
    press(page, "edition-line:Undo")
    assert dict(page.store) == club


def test_a_browser_with_no_table_is_told_nothing():
    page = visit()
    assert "hc-edition-line" not in markup(page) and not page.told and not page.store


def test_a_notebooks_argument_comes_first_and_another_tab_is_followed(club):
    given = visit(club, "?gas-price=70", {"house-rules": {"gas-price": 60}})
    assert given.edition.house.gas_price == 60 and "hc-edition-line" not in markup(given)
    page = visit()
    hear_of(page, club)
    assert page.told == [visit(club).edition]


@pytest.mark.parametrize(
    ("query", "price"),
    [("?gas-price=70", 70), ("?edition=Humor+City", 50), ("?rules=printed", 50)],
)
def test_a_link_is_shown_under_its_own_rules_and_replaces_nothing(club, query, price):
    page = visit(club, query)
    assert page.edition.as_in_a_link() == load_edition({"house-rules": {"gas-price": price}})
    assert "This link's rules" in text(page) and dict(page.store) == club
    assert "See them" in text(page)
    for link in links(page):
        assert visit(club, "?" + link.partition("?")[2]).editions.now == page.editions.now
    page.browser.set_address("?rule=move.forty")
    assert visit(club, page.outbox.last("setAddress")).edition == page.edition
    press(page, "edition-line:Back to ours")
    assert page.outbox.last("setAddress") == "?rule=move.forty"
    assert page.edition == visit(club).edition


def test_other_words_in_an_address_are_not_rules_and_a_bad_rule_is_named(club):
    assert visit(club, "?rules=chase.catch&catch=4,2&seed=1").edition == visit(club).edition
    page = visit(club, "?plain-square=stop")
    assert "can't be read" in text(page) and "plain-square" in text(page)
    assert page.edition == visit(club).edition


def test_every_reading_goes_through_an_address():
    for spec in SPECS.values():
        usual = site_editions().of(spec)
        assert with_settings(usual, settings_of(usual).items()) == usual
        for switch in rulebook(spec.name).switches.values():
            for reading in switch.readings:
                rulings = replace(usual.rulings, **{switch.field: reading.value})
                editions = site_editions().having(replace(usual, rulings=rulings))
                carried = carried_by(carrying(editions).onto("rules.ipynb?rule=x"))
                assert editions_carried(carried, site_editions()) == editions


def test_a_scenarios_link_keeps_its_plain_rules_and_offers_them(club):
    address = f"{SITE}playground.ipynb{fragment(our_edition().scenario().to_yaml())}"
    page = arrive(Playground(), club, address)
    assert page.scenario.edition.house.gas_price == 50 and "its own rules" in text(page)
    assert page.store[KEY] == club[KEY]
    press(page, "edition-line:Make these ours")
    assert page.edition.house.gas_price == 50 and page.edition.jokes


@pytest.mark.parametrize(
    ("widget", "start", "carried"),
    [
        (Table, {"rulings": {"plain-square": "end"}}, "plain-square=end"),
        (Table, {}, "edition=Humor+City"),
        (RaceTable, {"game": "joyride", "rulings": {"lap-fare": "never"}}, "lap-fare=never"),
    ],
)
def test_a_rule_link_carries_the_rules_of_the_game_on_show(club, widget, start, carried):
    page = arrive(widget({"players": ["Ann", "Bo"], **start}), club)
    page.act(lambda: setattr(page, "notice", rule_link("gas.fill")))
    assert carried in html.unescape(str(page.notice)) and "has rules of its own" in text(page)


@pytest.mark.parametrize("has_table", [True, False])
def test_a_rules_copied_link_has_the_senders_rules_and_its_address_has_none(club, has_table):
    mine, theirs = (club, {}) if has_table else ({}, club)
    page = arrive(watched(Reference()), mine, f"{SITE}rules.ipynb")
    press(page, "rule:gas.fill", "Copy link")
    assert page.outbox.last("setAddress") == "?rule=gas.fill"
    opened = visit(theirs, page.outbox.last("copy").partition("rules.ipynb")[2])
    assert settings_of(opened.edition) == settings_of(page.edition)


def test_its_link_carries_all_but_the_jokes_and_its_code_says_what_it_cannot(club):
    page = table(club)
    press(page, "Copy the link")
    assert "too big for a QR code" in text(page) and "<svg" in markup(page)
    theirs = table({}, page.outbox.last("copy").partition("our-table.ipynb")[2])
    assert not theirs.store and "Thursday <club>" in text(theirs)
    press(theirs, "adopt")
    assert visit(theirs.store).editions.now == page.editions.now.having(page.edition.as_in_a_link())
    assert theirs.outbox.last("setAddress") == ""


def test_its_own_link_opens_it_for_changing(club):
    page = table(club)
    press(page, "Copy the link")
    page = table(club, page.outbox.last("copy").partition("our-table.ipynb")[2])
    use(page, "gas-price", "90")
    assert page.edition.house.gas_price == 90 and "adopt" not in keys(page)


def test_the_zip_is_the_edition_and_no_table_is_lost_to_an_upload(club):
    page = table(club)
    mine = page.editions.now
    press(page, "Download the zip")
    assert edition_from_upload(page.outbox.files["thursday-club.zip"], "it.zip") == mine.city
    for title in ("Second", "Third"):
        use(page, "Upload a zip", "it.zip", load_edition({"title": title}).to_zip())
    press(page, "reset")
    page = table(page.store)
    assert [it.city.title for it in page.our_table.set_aside.values()][:2] == ["Third", "Second"]
    press(page, "delete:2", "undelete", "bring-back:0")
    assert page.editions.now == mine


@pytest.mark.parametrize(
    ("control", "sent", "reason"),
    [
        ("Upload a zip", ("it.zip", b"PK nonsense"), "no zip"),
        ("Upload jokes", ("new.csv", JOKES.replace(b"docks", b"moon")), "moon"),
        ("Choose a board", ("town",), "jokes don't fit"),
        ("Upload a board", ("blank.yaml", b"name: Blank\nroads: []\n"), "can't be done"),
        ("Title", ("x" * 101,), "at most 100"),
        ("gas-price", ("lots",), "Price of gas"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(club, control, sent, reason):
    page = table(club)
    use(page, control, *sent)
    assert reason in text(page) and dict(page.store) == club


def test_an_uploaded_edition_comes_back_whole_with_its_id(tmp_path):
    main(["new", str(tmp_path / "mine")], standalone_mode=False)
    theirs, page = load_edition(tmp_path / "mine"), table()
    use(page, "Upload a zip", "mine.zip", theirs.to_zip())
    page = table(page.store)
    press(page, "Download the zip")
    back = edition_from_upload(*page.outbox.files.values(), "back.zip")
    assert back == theirs and back.id == theirs.id is not None and back.faq


def test_jokes_that_leave_a_neighbourhood_bare_get_a_warning():
    page = table()
    use(page, "Upload jokes", "ours.csv", JOKES.replace(b"docks", b"highway"))
    assert "No joke is for" in text(page) and "Because." in text(page)


def test_a_board_comes_from_my_work_and_can_be_undone():
    town = boards.bundled("town").plan
    page = table({"work.board.1": Piece(name="Mine", text=plan_to_yaml(town)).model_dump_json()})
    use(page, "Choose a board", "work.board.1")
    assert page.edition.plan == town
    press(page, "undo-board")
    assert KEY not in page.store


def test_a_change_is_made_again_on_top_of_another_tabs(club):
    page = table()
    use(page, "texting-fine", "200")
    hear_of(page, club, refused=KEY)
    house = visit(page.store).edition.house
    assert (house.texting_fine, house.gas_price) == (200, 80)


@pytest.mark.parametrize(
    "damaged", ["{", '{"format":2}', '{"format":1,"files":"AAAA"}', '{"format":1,"city":{"x":"1"}}']
)
def test_a_damaged_table_locks_nobody_out_and_is_not_destroyed(damaged):
    page = visit({KEY: damaged})
    assert page.edition == our_edition() and "can't be read" in text(page)
    page = table({KEY: damaged})
    press(page, "afresh")
    use(page, "gas-price", "80")
    assert page.edition.house.gas_price == 80 and list(page.our_table.set_aside) == [damaged]


def test_the_compare_pages_old_rulings_are_offered_and_change_nothing_unasked():
    old = {
        "errata": json.dumps({"format": 1, "rulings": {"escape-gap": 6}}),
        "joyride/errata": json.dumps({"format": 1, "rulings": {"strip-stays": False}}),
    }
    page = table(old)
    assert page.editions.now == site_editions()
    press(page, "old-rulings:add")
    assert page.edition.rulings.escape_gap == 6
    assert not page.edition_of(JOYRIDE).rulings.strip_stays and "old-rulings:add" not in keys(page)


def test_a_backup_brings_the_table_and_sets_it_aside_if_there_is_one(club):
    assert visit(restored({}, club).store).edition == visit(club).edition
    mine = table()
    use(mine, "gas-price", "60")
    both = table(restored(dict(mine.store), club).store)
    assert both.edition == mine.edition
    assert list(both.our_table.set_aside.values()) == [visit(club).editions.now]


def test_a_later_version_of_the_sites_edition_reaches_what_the_table_left(tmp_path, monkeypatch):
    def publish(version, keys):
        (path := tmp_path / f"{version}.zip").write_bytes(load_edition(keys).to_zip())
        monkeypatch.setenv(VARIABLE, str(path))

    publish(1, {"title": "Theirs", "house-rules": {"gas-price": 70, "tow-fee": 10}})
    page = table()
    assert "This browser has the usual rules" in text(page)
    use(page, "gas-price", "50")
    publish(2, {"title": "New", "board": "town", "house-rules": {"gas-price": 75, "tow-fee": 20}})
    edition = visit(page.store).edition
    assert (edition.title, edition.plan.name) == ("New", "Humor Town")
    assert (edition.house.gas_price, edition.house.tow_fee) == (50, 20)


def test_back_returns_to_the_rules_of_the_address_before():
    page = visit(address="?gas-price=70")
    send(page, {"address": f"{SITE}rules.ipynb"})
    assert [edition.house.gas_price for edition in page.told] == [70, 50]
