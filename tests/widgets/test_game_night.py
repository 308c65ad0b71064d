"""Game night: the briefing, the seats and the kit all follow the game that is chosen."""

import html
import re

import pytest

from humorcity import load_edition
from humorcity.games.base import state_of
from humorcity.games.edition import our_edition
from humorcity.games.edition_addresses import query_pattern
from humorcity.teaching.city.briefing import briefing, minutes_to_read
from humorcity.tools import load_preset, playtest_kit
from humorcity_widgets import BookContents, GameNight, Play, ShotgunPage
from humorcity_widgets.ui.edition_links import carried_by
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, keys, markup, press, text, use

HERE = "http://192.0.2.7:8866/voila/render/game-night.ipynb"
NAMES = "Who is playing?"
MOOSE = {"id": "moose", "title": "Moose <b>", "when": "turn", "effects": {"gain": 70}}


def night(query="", edition=None, **how):
    return arrive(watched(GameNight(edition)), address=HERE + query, **how)


def downloaded(page):
    press(page, "Download the kit")
    return page.outbox.files["playtest-kit.html"].decode()


def test_the_briefing_is_of_the_game_that_is_chosen():
    page = night()
    assert "Collect three friends" in text(page) and "$1,700" in text(page)
    press(page, "Game:False")
    assert "Collect five friends" in text(page) and "$1,700" not in text(page)
    press(page, "Game:True", "way:box")
    assert "Collect five friends" in text(page) and "Download the kit" not in keys(page)
    press(page, "way:screen")
    assert "press Quick game" in text(page) and NAMES not in keys(page)


@pytest.mark.parametrize("edition", [our_edition(), load_preset("quick").edition])
def test_it_takes_two_minutes_and_each_point_has_a_picture(edition):
    points = briefing(edition)
    assert minutes_to_read(points) == 2
    assert len({repr(point.picture) for point in points}) == len(points) >= 7


def test_it_tells_house_rules_rulings_and_new_rules_and_nothing_that_is_out_of_play():
    changes = {"house-rules": {"tow-fee": 350, "speeding-fine": 250}, "new-rules": [MOOSE]}
    page = night(edition=load_edition(changes | {"rulings": {"jokes-per-turn": 0}}))
    said = text(page)
    assert all(words in said for words in ("$350", "The fine is $250", "rule: Moose <b>", "$70"))
    assert "Moose <b>" not in markup(page)
    assert "punch line" not in said and "A phone, for the jokes" not in said


def test_each_player_is_told_the_shotgun_and_cash_that_the_engine_gives_them():
    page, orders = night(), set()
    use(page, NAMES, " Ann,Bo ;  Cy, Di and Ed,")
    for _ in range(4):
        order = page.plans.order
        orders.add(tuple(order))
        assert sorted(order) == ["Ann", "Bo", "Cy", "Di", "Ed"]
        s = state_of(load_preset("quick", order).game())
        for s.turn, name in enumerate(order):
            told = rf"{name} has the \w+ car and \${s.cars[s.turn].cash:,}[^.]*\. Shotgun:\s+(\w+)"
            assert re.search(told, text(page))[1] == order[s.shotgun]
        press(page, "Draw the order")
    assert len(orders) > 1


def test_a_corrected_name_keeps_its_seat_and_all_is_remembered():
    page = night()
    use(page, NAMES, "Ann, Bo, Cy, Dj, Ed, <i>")
    before = page.plans.order
    use(page, NAMES, "Ann, Bo, Cy, Di, Ed, <i>")
    assert page.plans.order == [name.replace("Dj", "Di") for name in before]
    assert "<i>" not in markup(page)
    press(page, "way:box")
    remembered = page.browser.remembered
    assert night(remembered=remembered).plans == page.plans
    assert "Download the kit" in keys(night("?with=paper", remembered=remembered))
    for damaged in ("[", '{"paper": "scroll"}', '{"square": 3}'):
        assert "16 sheets" in text(night(remembered={"game-night": damaged}))


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Ann Bo Cy", "Put commas between them"),
        ("Ann, Bo, Ann", "Two players are called Ann"),
        ("a,b,c,d,e,f,g", "2 to 6 players, not 7"),
        ("Ann, " + "o" * 200, "characters at most"),
    ],
)
def test_names_that_cant_be_seated_are_refused_and_the_seats_stay(typed, why):
    page = night()
    use(page, NAMES, "Flo, Gus")
    use(page, NAMES, typed)
    assert why in text(page) and sorted(page.plans.order) == ["Flo", "Gus"]


def test_the_count_is_that_of_the_file_and_what_is_left_out_is_to_be_brought():
    page = night()
    assert "16 sheets." in text(page) and "Play money" not in text(page)
    assert downloaded(page).count('class="sheet"') == 16
    press(page, "part:money", "part:jokes")
    use(page, "Paper", "a3")
    use(page, "Squares", "30")
    parts = "briefing aid board pieces cards jokes"
    sheets = playtest_kit(preset="quick", parts=parts, paper="a3", square=30).sheets
    assert f"{sheets} sheets." in text(page)
    assert downloaded(page).count('class="sheet"') == sheets
    assert "Play money" in text(page) and "A phone, for the jokes" not in text(page)


def test_a_board_of_too_many_pages_says_so_and_the_rest_can_be_printed():
    page = night(edition=load_edition({"board": {"roads": [{"path": [[0, 0], [1700, 0]]}]}}))
    assert "limit for a kit is 200" in text(page) and "Download the kit" not in keys(page)
    press(page, "part:board")
    assert "A board" in downloaded(page)


def test_the_kits_code_and_the_pages_link_bring_a_phone_to_the_same_game():
    page = night("?gas-price=80")
    wanted = load_preset("quick", edition=page.edition).edition
    for source in (downloaded(page), markup(page)):
        link = html.unescape(re.search(r'href="([^"]*shotgun\.ipynb[^"]*)"', source)[1])
        assert arrive(ShotgunPage(), address=link).edition == wanted
    assert wanted.house.gas_price == 80 and "QR code" in markup(page)


def test_a_phone_that_had_the_quick_game_is_brought_back_to_the_boxs_rules():
    page, stored = night(), {}
    for way, friends in (("paper", 3), ("box", 5)):
        press(page, f"way:{way}")
        link = html.unescape(re.search(r'href="(shotgun[^"]*)"', markup(page))[1])
        phone = arrive(ShotgunPage(), stored, address=f"http://127.0.0.1/{link}")
        stored = {"shotgun.notes": phone.store.get("shotgun.notes")}
        assert phone.edition.house.friends_needed == friends


def test_there_is_no_code_for_an_address_that_phones_cant_reach():
    page = arrive(watched(GameNight()))
    assert "The kit has no QR code" in text(page) and "127.0.0.1" not in downloaded(page)


def test_play_and_the_book_lead_here():
    assert all("game-night.ipynb" in markup(arrive(page)) for page in (Play(), BookContents()))


@pytest.mark.parametrize(
    "pair",
    [
        "gas-price=80",
        "pothole=1-6",
        "edition=Ours",
        "by=-",
        "catch=pass",
        "rules=house",
        "plain-square=end",
        "catch=3,4",
        "rules=move.forty",
        "rule=turn.plain",
        "with=paper",
        "case=x",
        "run=1",
    ],
)
def test_the_menu_carries_just_what_a_widgets_link_does(pair):
    assert bool(re.match(query_pattern(), pair)) == any(carried_by(f"?{pair}"))
