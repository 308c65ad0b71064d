from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from humorcity import Game
from humorcity.city.plan import Plan, Road
from humorcity.files.city.boards import build, bundled
from humorcity.jokes.deck import PILES, Joke, JokeDeck, next_joke
from humorcity.jokes.files import bundled_jokes

CITY, OURS = bundled("city"), bundled_jokes()
BURBS, HIGHWAY = (15, 1), (8, 1)


def read_out(deck, cell, count, board=CITY, seed=0):
    read, rng = [], Random(seed)
    for _ in range(count):
        read.append(next_joke(deck, board, board.squares[cell], read, rng).id)
    return read


def deck_of(*piles):
    return JokeDeck("Test", tuple(Joke(str(pile), "Why?", "So.", pile=pile) for pile in piles))


def test_we_have_twenty_short_jokes_for_each_pile_and_none_twice():
    assert Counter(joke.pile for joke in OURS.jokes) >= Counter(dict.fromkeys(PILES, 20))
    assert len({joke.punch_line for joke in OURS.jokes}) == len(OURS.jokes)
    assert all(j.question.endswith("?") and len(j.punch_line.split()) <= 8 for j in OURS.jokes)


@pytest.mark.parametrize(
    ("cell", "pile"),
    [
        (BURBS, "green"),
        ((24, 1), "blue"),
        ((41, 5), "purple"),
        ((17, 19), "red"),
        ((36, 19), "orange"),
        ((41, 21), "orange"),  # the road in leads to the wharf
        (HIGHWAY, "highway"),
    ],
)
def test_the_square_decides_the_pile(cell, pile):
    assert {OURS.find(joke).pile for joke in read_out(OURS, cell, 30)} == {pile}


@pytest.mark.parametrize("seed", range(20))
def test_none_is_repeated_until_its_pile_is_used_up_nor_twice_running(seed):
    pile = sorted(joke.id for joke in OURS.jokes_for("green"))
    size, read = len(pile), read_out(OURS, BURBS, 3 * len(pile), seed=seed)
    assert [sorted(read[n : n + size]) for n in (0, size, 2 * size)] == [pile] * 3
    assert all(one != other for one, other in pairwise(read))


def test_the_seed_decides_the_order():
    assert read_out(OURS, BURBS, 9) == read_out(OURS, BURBS, 9) != read_out(OURS, BURBS, 9, seed=1)


@pytest.mark.parametrize(
    ("piles", "cell", "used"),
    [
        (("green", "red", None), BURBS, {"green", "None"}),
        (("blue", "red", "highway"), BURBS, {"blue", "red"}),
        (("blue", "red"), HIGHWAY, {"blue", "red"}),
        (("highway",), BURBS, {"highway"}),
    ],
)
def test_a_deck_that_lacks_a_pile_makes_do(piles, cell, used):
    assert set(read_out(deck_of(*piles), cell, 6)) == used


def test_a_board_without_neighbourhoods_uses_all_the_towns_jokes():
    board = build(Plan("Strip", (Road(((0, 0), (5, 0))),)))
    assert set(read_out(deck_of(*PILES), (2, 0), 10, board)) == set(PILES) - {"highway"}


def test_ids_from_another_deck_do_no_harm():
    assert OURS.find("gone") is None
    assert next_joke(deck_of("green"), CITY, CITY.squares[BURBS], ["gone"], Random(0)).id == "green"


def test_a_game_records_a_joke_by_its_id():
    game = Game.new(["Ann", "Bo"])
    game.apply(1)
    game.apply({"joke": OURS.jokes[0].id})
    assert OURS.find(game.moves[-1]["joke"]) is OURS.jokes[0]
