"""Play and the designer's tools hold one edition. Changing the position never changes it."""

import html
import re
from dataclasses import replace
from random import Random

import pytest

import humorcity_widgets as widgets
from humorcity import load_edition
from humorcity.files import links
from humorcity.games import with_board_of
from humorcity.games.edition import our_edition
from humorcity.games.joyride import RaceEdition
from humorcity.games.settings import changed_settings, with_settings
from humorcity.jokes.files import read_jokes
from humorcity.teaching.city.gallery import load_case
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.city.new_rules.starters import STARTERS
from humorcity_widgets.storage import our_table
from humorcity_widgets.ui.jobs import Job
from tests.widgets.play.sitting import CAT, STREET, downloaded, visit
from tests.widgets.using import arrive, keys, markup, press, text, use

SITE = "http://127.0.0.1/"
SOCKS = "name: Socks\ncards: [{title: Sock, colour: red, effects: {gain: 100}}]"
LANE = """
name: Lane
roads: [{path: [[0, 0], [14, 0]]}]
features:
  - {at: [6, 0], kind: start}
  - {at: [9, 0], kind: speed-trap, limit: 30}
  - {at: [12, 0], kind: atm, multiplier: 100}
"""
CARDS = {"name": "Hats", "cards": [{"title": "Hat", "colour": "red", "effects": {"gain": 50}}]}
DETOUR = {  # neither its square nor its zone is on the small boards that the walk visits
    "id": "detour",
    "when": "land",
    "if": {"zone": "wharf"},
    "effects": {"go-to": [19, 7]},
}
LINKED = load_edition(
    {
        "title": "Second",
        "board": "town",
        "deck": CARDS,
        "rulings": {"plain-square": "end", "escape-gap": 8},
        "house-rules": {"texting-fine": 200, "starting-cash": [300, 400]},
        "new-rules": [DETOUR],
    }
)
TABLE = replace(
    load_edition({"board": "town", "rulings": {"catch": "draw-level"}}),
    jokes=read_jokes(CAT.encode(), "cat.csv", our_edition().board),
)
TABLE = with_settings(TABLE, [("tow-fee", 70), ("friends-needed", 4)])
TABLE = replace(TABLE, new_rules=(STARTERS["A bribe"], *LINKED.new_rules))
RACING = with_settings(RaceEdition(), [("lap-fare", "never")])
STORED = {our_table.KEY: our_table.as_text(our_table.Editions(TABLE, RACING))}
PAGES = {
    "playground": widgets.Playground,
    "odds": widgets.OddsDesk,
    "pullovers": widgets.PulloverPage,
    "hunt": widgets.HuntPage,
    "compare": widgets.ComparePage,
    "editor": widgets.BoardEditor,
    "lab": widgets.Lab,
    "review": widgets.ReviewPage,
    "play": widgets.Play,
}


@pytest.fixture(autouse=True)
def no_long_work(monkeypatch):
    monkeypatch.setattr(Job, "start", lambda *_: None)


def held(page):
    """The edition that the page's game plays by."""
    match page:
        case widgets.Lab():
            return page.form.experiment.trial.scenario.edition
        case widgets.BoardEditor():
            return page.edited
    return page.rules_in_force().edition


def rules(edition):
    return with_board_of(type(edition)(), edition).as_in_a_link()


class Tab:
    """A browser's tab, with its history and its storage."""

    def __init__(self, address):
        self.stored, self.behind, self.page = dict(STORED), [], None
        self.open(address)

    def open(self, address):
        remembered = self.page.browser.remembered if self.page else {}
        self.stored |= self.page.store if self.page else {}
        kind = PAGES[re.search(r"(\w+)\.ipynb", address)[1]]
        self.page = arrive(kind(), self.stored, address, remembered)

    def follow(self, href):
        self.behind.append((self.page.browser.address, rules(held(self.page))))
        self.open(SITE + re.search(r"\w+\.ipynb.*", href)[0])

    def moves(self, rng):
        """What can be done here that isn't meant to change the rules, by name."""
        page, usable = self.page, keys(self.page)
        moves = {"reload": lambda: self.open(page.browser.address)}
        if tools := re.findall(r'<a [^>]*?href="([^"]*)"[^>]*data-tool', markup(page)):
            href = html.unescape(rng.choice(tools))
            moves[f"tab to {href[:30]}"] = moves["tab"] = lambda: self.follow(href)
        if "Start from" in usable and not isinstance(page, widgets.BoardEditor):
            new_game = re.search(r'value="(A new game in [^"]*)"', markup(page))[1]
            start = rng.choice(["The practice block", new_game, load_case("empty-store").title])
            moves[f"start from {start}"] = lambda: use(page, "Start from", start)
        elif "Start from" in usable:
            board = re.findall(
                r'<option value="([^"]+)"', markup(page).partition("Start from…")[2]
            )[0]
            moves[f"draw on {board}"] = lambda: use(page, "Start from", html.unescape(board))
        for upload in {"Upload", "Upload a board"} & set(usable):
            moves["upload a board"] = lambda key=upload: use(page, key, "lane.yaml", LANE.encode())
        for key in ("Add a player", "Remove player 1", "case:empty-store", "Start the game"):
            if key in usable:
                moves[key] = lambda key=key: press(page, key)
        if "Game:quick" in usable:
            moves["quick and back"] = lambda: press(page, "Game:quick", "Game:city")
        if "Players" in usable:
            moves["three players"] = lambda: use(page, "Players", "3")
        if "Download" in usable:
            moves["download and upload"] = self.download_and_upload
        return moves

    def download_and_upload(self):
        files, name = [], re.search(r"\w+\.ipynb", self.page.browser.address)[0]
        self.page.browser.download = lambda _, content, *__: files.append(content)
        press(self.page, "Download")
        self.page = arrive(type(self.page)(), STORED, SITE + name)
        use(
            self.page,
            next(k for k in keys(self.page) if "Upload" in k),
            "it.yaml",
            files[0].encode(),
        )


@pytest.mark.parametrize("seed", range(4))
def test_a_random_walk_through_the_tools_changes_the_rules_only_when_asked(seed):
    rng = Random(seed)
    link = links.fragment(LINKED.scenario(["Zed", "Yan", "Xi"]).to_yaml()) if seed % 2 else ""
    tab = Tab(f"{SITE}{rng.choice(list(PAGES)[:4])}.ipynb{link}")
    expected, story = rules(LINKED if link else TABLE), []
    for _ in range(25):
        page, moves = tab.page, tab.moves(rng)
        if tab.behind and rng.random() < (0.4 if isinstance(page, widgets.Play) else 0.1):
            story.append("Back")
            address, expected = tab.behind.pop()
            tab.open(address)
        elif isinstance(page, widgets.Playground | widgets.Lab) and rng.random() < 0.3:
            story.append("try another gas price")
            use(page, "gas-price", str(price := rng.randrange(60, 99)))
            expected = with_settings(expected, [("gas-price", price)])
        elif "new-rules:add:tow-truck" in keys(page) and rng.random() < 0.3:
            story.append("write a rule")
            press(page, "new-rules:add:tow-truck")
            expected = replace(expected, new_rules=(*expected.new_rules, held(page).new_rules[-1]))
        else:
            story.append(rng.choice(list(moves)))
            moves[story[-1]]()
        if "This link can't be opened" in text(tab.page):  # such as to a board with no roads yet
            tab.open(tab.behind.pop()[0])
        now = rules(held(tab.page))
        assert now == expected, (changed_settings(now, expected), type(tab.page), story)
        assert tab.page.our_table.editions == (TABLE, RACING), story


@pytest.mark.parametrize("name", PAGES)
def test_each_tool_starts_from_our_table_and_follows_it(name):
    page = arrive(PAGES[name](), STORED, f"{SITE}{name}.ipynb")
    assert rules(held(page)) == rules(TABLE)
    page.act(lambda: page.our_table.change(lambda it: with_settings(it, [("tow-fee", 5)])))
    assert held(page).house.tow_fee == 5
    assert list(page.store) == list(STORED), "an untouched example is no piece of work"


@pytest.mark.parametrize("name", ["RacePage", "RacePlayground", "RaceComparePage"])
def test_joyride_keeps_its_rulings_too(name):
    page = arrive(getattr(widgets, name)(), STORED)
    assert held(page).rulings == RACING.rulings
    if name == "RacePage":
        press(page, "Practice race")
    else:
        use(page, "Start from", "A new race")
    assert held(page).rulings == RACING.rulings


def test_what_a_start_lays_over_the_rules_comes_off_with_it():
    page = arrive(widgets.Playground(), STORED)
    use(page, "Start from", "Our quick game")
    assert (held(page).house.friends_needed, held(page).house.tow_fee) == (3, 70)
    press(page, "case:far-side")
    assert changed_settings(held(page), TABLE) == {"blocks": "near-side"}
    use(page, "Start from", "The practice block")
    assert rules(held(page)) == rules(TABLE)


@pytest.mark.parametrize("name", ["playground", "odds", "lab"])
def test_an_uploaded_deck_changes_only_the_deck(name):
    page = arrive(PAGES[name](), STORED)
    before = held(page)
    use(page, "Upload", "socks.yaml", SOCKS.encode())
    assert held(page).deck.name == "Socks" and replace(held(page), deck=before.deck) == before


def test_a_game_has_the_tables_jokes_and_keeps_its_own_rules():
    page = visit(
        STORED, f"{SITE}play.ipynb{links.fragment(LINKED.scenario(['Zed', 'Yan']).to_yaml())}"
    )
    assert "its own, not Our table's" in text(page)
    press(page, "Start the game")
    other = visit(STORED)
    use(other, "Upload a game or a board", "game.yaml", downloaded(page).encode())
    for tab in (page, visit(page.store), other):
        assert tab.match.initial_scenario.edition == LINKED.with_extras_of(TABLE)
        assert tab.match.jokes == TABLE.jokes and set(tab.game.players) == {"Zed", "Yan"}
    assert rulebook().switches["plain-square"].question in text(page)
    for name in ("aid", "shotgun", "rules"):
        assert re.search(rf'href="[^"]*{name}.ipynb\?[^"]*plain-square=end', markup(page))


def test_a_saved_game_that_was_dealt_our_jokes_keeps_them():
    page = visit()
    use(page, "Upload a game or a board", "street.yaml", f"{STREET}moves: [1]".encode())
    press(page, "Start the game")
    later = visit({**page.store, **STORED})
    assert page.match.joke and later.match.joke == page.match.joke


def test_a_set_up_follows_our_table_but_for_what_was_uploaded():
    page = visit()
    press(page, "Quick game")
    use(page, "Upload cards", "socks.yaml", SOCKS.encode())
    later = visit({**page.store, **STORED}, page.browser.address)
    assert (held(later).house.friends_needed, held(later).house.tow_fee) == (3, 70)
    press(later, "Game:city")
    assert held(later) == replace(TABLE, deck=held(page).deck)
    press(later, "Use Our table's decks")
    assert held(later) == TABLE


@pytest.mark.parametrize("kind", [widgets.Play, widgets.Builder, widgets.OddsDesk, widgets.Lab])
def test_a_notebook_gives_an_edition_or_a_board(kind, tmp_path):
    assert held(arrive(kind(LINKED), STORED)) == LINKED
    (board := tmp_path / "lane.yaml").write_text(LANE)
    assert held(kind(board)).plan.name == "Lane"


def test_compare_keeps_a_house_rule_at_our_table_and_changes_nothing_else():
    tab = Tab(f"{SITE}compare.ipynb")
    use(tab.page, "gas-price", "80")
    tab.open(tab.page.browser.address)
    wanted = with_settings(TABLE, [("gas-price", 80)])
    assert held(tab.page) == tab.page.our_table.edition == wanted
    assert tab.page.asking == "house:gas-price"


def test_the_pullover_map_keeps_its_settings_through_a_trip_to_another_tool():
    tab = Tab(f"{SITE}pullovers.ipynb")
    press(tab.page, "Businesses:True", "Heading:west")
    use(tab.page, "Compare two readings of", "cruiser-leaves")
    tab.follow("odds.ipynb")
    tab.follow("pullovers.ipynb")
    page = tab.page
    assert (page.occupied, page.heading, page.against) == (True, "west", "cruiser-leaves")
