import asyncio
import re
from io import BytesIO

import pytest
from openpyxl import Workbook

from humorcity.city.art.palette import CARS
from humorcity.files import links
from humorcity.games.city import CITY
from humorcity_widgets import RacePage
from tests.widgets.play.sitting import CAT, STREET, downloaded, moves, reloaded, visit, wait
from tests.widgets.using import arrive, keys, markup, press, state, text, use

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page():
    page = visit()
    press(page, "New game")
    return page


def test_the_game_starts_as_it_was_set_up(page):
    press(page, "Add a player", "Remove player 2", "shuffle")
    use(page, "Player 1's name", "  Zoë   K ")
    use(page, "Player 1's car", "pink")
    use(page, "Player 3 is", "random")
    use(page, "Player 3's joke skill", "0.9")
    page.act(lambda: page.our_table.choose(CITY, "plain-square", "end"))
    press(page, "Start the game")
    for tab in (page, reloaded(page)):
        assert state(tab).names == ("Zoë K", "Cy", "Di")
        assert list(tab.view.colours) == [CARS["pink"], CARS["yellow"], CARS["lime"]]
        assert [(s.driver, s.joke_skill) for s in tab.flow.match.seats][2] == ("random", 0.9)
        assert state(tab).rulings.plain_square == "end"


def test_there_are_two_to_six_players(page):
    press(page, *["Add a player"] * 3)
    assert "Add a player" not in keys(page)
    press(page, *["Remove player 1"] * 4)
    assert "Remove player 1" not in keys(page)


def test_a_random_start_order_keeps_each_player_in_their_own_seat():
    starters = set()
    for seed in range(8):
        page = visit(seed=seed)
        press(page, "New game", "Start the game")
        starters.add(state(page).names[0])
        assert page.flow.match.bots == {"Bo", "Cy"}
        assert page.view.colours[state(page).names.index("Ann")] == CARS["yellow"]
    assert starters == {"Ann", "Bo", "Cy"}


@pytest.mark.parametrize(
    ("name", "reason"), [("Ann", "Two players are called Ann"), (" ", "Player 2 needs a name")]
)
def test_a_bad_name_is_refused_and_the_form_is_kept(page, name, reason):
    use(page, "Player 2's name", name)
    press(page, "Start the game")
    assert reason in text(page)
    assert page.flow.match is None
    assert page.flow.draft.seats[1].name == name.strip()


@pytest.mark.parametrize("name", [MARKUP, "no", "2", "{who}", "# table: {}", "🚗 “Zoë”"])
def test_any_name_is_shown_as_typed_and_survives_a_save_and_a_file(page, name):
    use(page, "Player 1's name", name)
    press(page, "Start the game")
    wait(page)
    other = visit()
    use(other, "Upload a game or a board", "game.yaml", downloaded(page).encode())
    for tab in (page, reloaded(page), other):
        assert f"Shotgun: {name}" in text(tab)
        assert "<img" not in markup(tab)
        assert moves(tab) == moves(page)


def test_own_decks_are_played_and_kept_with_the_game(page):
    sheet = "Jokes;\r\n\r\nQUESTION;Punch Line\r\nWhy’s it shut?;It’s “late”\r\n".encode("cp1252")
    cards = b"name: Ours\ncards: [{title: Sock, colour: red, effects: {gain: 100}}]"
    use(page, "Upload jokes", "ours.csv", sheet)
    assert "read as Windows-1252, which gives" in text(page)
    use(page, "Upload cards", "ours.yaml", cards)
    press(page, "Start the game")
    other = visit()
    use(other, "Upload a game or a board", "game.yaml", downloaded(page).encode())
    for tab in (reloaded(page), other):
        assert [joke.punch_line for joke in tab.flow.match.jokes.jokes] == ["It’s “late”"]
        assert state(tab).pile == ("sock",)


def test_a_bad_row_is_named_and_the_deck_is_left_as_it_was(page):
    use(page, "Upload jokes", "ours.csv", b"Question,Punch line\nWhy?,Because.\nWho?,\n")
    assert "row 3" in text(page).lower()
    assert page.flow.draft.edition.jokes is None


def test_a_linked_board_is_played_from_start_or_from_its_position():
    address = f"http://127.0.0.1/play.ipynb{links.fragment(STREET)}"
    for begin, square in (((), (4, 0)), (("Begin:True",), (10, 0))):
        page = visit(address=address)
        assert "The board is “Long Street”. It has no cottages" in text(page)
        press(page, *begin, "Start the game")
        assert state(page).cars[0].at.cell == square


def test_a_linked_board_with_no_start_is_played_from_its_position():
    no_start = STREET.replace("{at: [4, 0], kind: start}, ", "")
    page = visit(address=f"http://127.0.0.1/{links.fragment(no_start)}")
    press(page, "Start the game")
    assert state(page).cars[0].at.cell == (10, 0)


def test_a_board_file_can_be_uploaded(page):
    board = b"name: Lane\nroads: [{path: [[0, 0], [9, 0]]}]\nfeatures: [{at: [4, 0], kind: start}]"
    use(page, "Upload a board", "lane.yaml", board)
    press(page, "Start the game")
    assert state(reloaded(page)).board.plan.name == "Lane"


def test_a_file_with_a_wrong_move_is_refused_by_its_number():
    page = visit()
    use(page, "Upload a game or a board", "game.yaml", b"players: [Ann, Bo]\nmoves: [1, 9]")
    assert "Move 2" in text(page)
    assert "New game" in keys(page)


def test_a_reload_keeps_the_names_and_the_uploaded_deck_and_shows_its_first_jokes():
    page = visit()
    press(page, "New game")
    use(page, "Player 2's name", "Ann")  # not yet a legal table
    use(page, "Upload jokes", "jokes.csv", CAT.encode())
    page.act(lambda: page.our_table.choose(CITY, "texting-fine", "$200"))
    again = visit(page.store, page.browser.address)
    assert again.flow.draft == page.flow.draft
    assert "Why is the cat so calm? It has nine lives." in text(again)
    use(again, "Player 2's name", "Zed")
    press(again, "Start the game")
    assert again.game.report()["players"].keys() == {"Ann", "Zed", "Cy"}
    assert state(again).house.texting_fine == 200
    assert not [key for key in again.store if "setup" in key]


@pytest.mark.parametrize("extra", [0, 3])
def test_the_quick_game_is_for_several_coached_newcomers_and_says_that_it_is_ours(extra):
    page = visit()
    press(page, "Quick game", *["Add a player"] * extra)
    assert "not the publisher's" in text(page) and "Friends needed : 3" in text(page)
    use(page, "Jokes for", "True")
    press(page, "Start the game")
    assert [car.cash for car in state(page).cars] == [100 + 400 * n for n in range(3 + extra)]
    assert "Ann has the yellow car" in text(page) and "house rule" in text(page)
    while not page.flow.match.joke:
        press(page, next(key for key in keys(page) if key.startswith(("roll", "direction:"))))
    assert page.flow.match.joke.children


def test_set_up_says_how_long_the_game_should_take():
    async def length(page):
        await asyncio.gather(*page._tasks, return_exceptions=True)
        return re.search(r"Until somebody wins: (about \S+ \w+)", text(page))[1]

    async def both():
        page = visit()
        press(page, "Quick game")
        quick = await length(page)
        press(page, "Game:city")
        return quick, await length(page), text(page)

    quick, whole, shown = asyncio.run(both())
    assert quick.endswith("minutes") and whole != quick and "an estimate" in shown


def test_a_sheet_of_jokes_given_to_the_lobby_sets_a_game_up_with_them():
    book, saved = Workbook(), BytesIO()
    for row in (("Question", "Punch line"), ("Why?", "Because.")):
        book.active.append(row)
    book.save(saved)
    sheets = {"ours.xlsx": saved.getvalue(), "OURS.CSV": b"Question,Punch line\nWhy?,Because.\n"}
    for name, content in sheets.items():
        page = visit()
        use(page, "Upload a game or a board", name, content)
        press(page, "Start the game")
        assert [joke.punch_line for joke in page.flow.match.jokes.jokes] == ["Because."]
        use(race := arrive(RacePage()), "Upload a race or a track", name, content)
        assert "upload it on Humor City's Play page" in text(race)
