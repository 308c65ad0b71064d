"""Opens the play page from Python, and plays on it."""

import json

from humorcity.city.strategy.sensible import sensible_choice
from humorcity.games.base import state_of
from humorcity_widgets.city.play.page import Play
from tests.widgets.using import arrive, keys, press, state, use

STREET = """
board:
  name: Long Street
  roads: [{path: [[0, 0], [60, 0]]}]
  features: [{at: [4, 0], kind: start}, {at: [55, 0], kind: atm, multiplier: 100}]
players:
  - {name: Ann, at: [10, 0], cash: 500}
  - {name: Bo, at: [20, 0], cash: 500}
  - {name: Cy, at: [30, 0], cash: 500}
"""
CAT = "Question,Punch line\nWhy is the cat so calm?,It has nine lives.\n"


def visit(stored=(), address="http://127.0.0.1/", seed=1):
    page = Play()
    page.flow.rng.seed(seed)
    return arrive(page, stored, address)


def reloaded(page):
    return visit(json.loads(json.dumps(dict(page.store))))


def on_the_street(*drivers, jokes=CAT, page=None):
    """Ann, Bo and Cy on an empty road, with dice that can be set. Ann is to roll."""
    page = page or visit()
    use(page, "Upload a game or a board", "street.yaml", STREET.encode())
    for number, driver in enumerate(drivers, start=1):
        use(page, f"Player {number} is", driver)
    use(page, "Upload jokes", "jokes.csv", jokes.encode())
    use(page, "Dice", "True")
    press(page, "Start the game")
    return page


def alone(**options):
    return on_the_street("person", "sensible", "sensible", **options)


def together(**options):
    return on_the_street("person", "person", "person", **options)


def answer(page, typed):
    use(page, "Your punch line", typed)
    press(page, "answer")


def wait(page):
    """Let the bots do all that they would, given time."""
    while page.flow.pacer.delay() is not None:
        page.flow.pacer.advance()


def play_a_move(page):
    """As a sensible person with no sense of humour."""
    wait(page)
    if key := next((k for k in ("got it", "roll", "no idea") if k in keys(page)), None):
        press(page, key)
    elif prompt := state(page).prompt:
        press(page, f"{prompt.asks}:{sensible_choice(state_of(page.game))}")


def moves(page):
    return page.flow.match.timeline.moves


def downloaded(page, key="Download"):
    files = []
    page.browser.download = lambda _, content: files.append(content)
    press(page, key)
    return files[0]
