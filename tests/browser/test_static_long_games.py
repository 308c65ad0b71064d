"""Only a browser's Python dies of a deep stack, so only here can these be seen."""

import pytest
from playwright.sync_api import expect

from tests.long_games import long_game, long_race

DIE_IN_A_TIMER = """
import asyncio

def overflow():
    chain = None
    for number in range(200_000):
        chain = (number, chain)

asyncio.get_event_loop().call_later(0.01, overflow)
None
"""
CITY = "play.ipynb", "Upload a game or a board", "Start the game"
JOYRIDE = "joyride/race.ipynb", "Upload a race or a track", "Start the race"


def playing(visit_static, scenario, page, upload, start):
    visitor = visit_static(page)
    file = {"name": "long.yaml", "mimeType": "text/plain", "buffer": scenario.to_yaml().encode()}
    visitor.does(lambda: visitor.control(upload).set_input_files(file))
    visitor.press(start)
    return visitor


@pytest.mark.parametrize(("make", "where"), [(long_game, CITY), (long_race, JOYRIDE)])
def test_a_long_game_is_reopened_left_and_deleted(visit_static, make, where):
    visitor = playing(visit_static, make(6_000), *where)
    visitor.reload()
    expect(visitor.page.locator("[data-move]")).to_have_attribute("data-move", "6000")
    name = visitor.page.url.partition("?game=")[2]
    visitor.press("leave", f"Delete:{name}", f"Delete for good:{name}")
    assert visitor.python("import gc; gc.collect(); 'alive'") == "alive"


def test_a_death_is_told_and_the_next_visit_opens_the_lobby(visit_static):
    visitor = playing(visit_static, long_game(10), *CITY)
    name = visitor.page.url.partition("?game=")[2]
    visitor.python(DIE_IN_A_TIMER)
    visitor.sees("The game has stopped unexpectedly")
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("button", name="Try again").click()
    visitor.wait_for_page().sees("This page stopped last time")
    visitor.faults.clear()  # Pyodide logs its death
    visitor.press(f"Open:{name}")
    visitor.reload()
    expect(visitor.page.locator("[data-move]")).to_have_attribute("data-move", "10")
