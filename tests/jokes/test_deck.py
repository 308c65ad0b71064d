from random import Random

import pytest
from pydantic import TypeAdapter

from humorcity import Game, InvalidInput
from humorcity.city.plan import Plan, Road
from humorcity.files.city.boards import build, bundled
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import PILES, Joke, JokeDeck, pile_at
from humorcity.jokes.files import read_jokes

CITY, OURS = bundled("city"), bundled_jokes()
BURBS, HIGHWAY = (15, 1), (8, 1)


def read_out(deck, cell, count, board=CITY, seed=0):
    read, rng = [], Random(seed)
    for _ in range(count):
        read.append(deck.draw(pile_at(board, board.squares[cell]), read, rng).id)
    return read


def deck_of(*piles):
    return JokeDeck("Test", tuple(Joke(str(pile), "Why?", "So.", pile=pile) for pile in piles))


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
    assert {OURS.find(joke).pile for joke in read_out(OURS, cell, 20)} == {pile}


@pytest.mark.parametrize("seed", range(5))
def test_its_own_pile_comes_first_then_every_other_joke_then_the_one_heard_longest_ago(seed):
    jokes = [Joke(f"{pile}{n}", "Why?", "So.", pile=pile) for pile in PILES for n in range(3)]
    read = read_out(JokeDeck("Test", tuple(jokes)), BURBS, 3 * len(jokes), seed=seed)
    assert sorted(read[:3]) == ["green0", "green1", "green2"]
    assert sorted(read[:18]) == sorted(joke.id for joke in jokes)
    assert read[:18] == read[18:36] == read[36:]


def test_a_joke_heard_twice_counts_from_the_later_time():
    assert deck_of("red", "blue").draw("red", ["red", "blue", "red"], Random(0)).id == "blue"


def test_a_retired_joke_is_found_but_never_dealt():
    deck = read_jokes(b"Id,Question,Answer,Retired\nold,Who?,Me,yes\nnew,Why?,So,\n")
    assert deck.find("old").punch_line == "Me"
    assert read_out(deck, BURBS, 3) == ["new"] * 3


def test_a_deck_for_children_deals_only_theirs_and_still_finds_the_rest():
    sheet = b"Id,Question,Answer,Kids\na,Who?,Me,x\nb,Why?,So,no\nc,How?,Thus,\n"
    deck = read_jokes(sheet).for_children()
    assert read_out(deck, BURBS, 3) == ["a"] * 3
    assert deck.find("b").punch_line == "So"
    with pytest.raises(InvalidInput, match="No joke in 'Test' is marked for children"):
        deck_of("red").for_children()


def test_a_saved_deck_is_as_it_always_was_but_for_the_marks_that_it_uses():
    saved = TypeAdapter(JokeDeck)
    plain = read_jokes(b"Id,Question,Answer\na,Half?,02-Jan\n")
    joke = {"id": "a", "question": "Half?", "punch_line": "02-Jan", "also": (), "pile": None}
    assert plain.warnings
    assert saved.dump_python(plain) == {"name": "Your jokes", "jokes": (joke,), "note": None}
    marked = read_jokes(b"Question,Answer,Children,Retired\nWho?,Me,yes,\nWhy?,So,,yes\n")
    for deck in (plain, marked):
        assert saved.validate_json(saved.dump_json(deck)) == deck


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
    assert set(read_out(deck_of(*piles), cell, len(used))) == used


def test_a_board_without_neighbourhoods_uses_all_the_towns_jokes():
    board = build(Plan("Strip", (Road(((0, 0), (5, 0))),)))
    assert set(read_out(deck_of(*PILES), (2, 0), 5, board)) == set(PILES) - {"highway"}


def test_ids_from_another_deck_do_no_harm():
    assert OURS.find("gone") is None
    assert deck_of("green").draw("green", ["gone"], Random(0)).id == "green"


def test_a_game_records_a_joke_by_its_id():
    game = Game.new(["Ann", "Bo"])
    game.apply(1)
    game.apply({"joke": OURS.jokes[0].id})
    assert OURS.find(game.moves[-1]["joke"]) is OURS.jokes[0]


def test_a_deck_shows_itself_briefly_and_as_text():
    deck = read_jokes(b"Question,Answer\n<b>Half?</b>,02-Jan\nWhy?,So.\n")
    assert repr(deck) == "<JokeDeck 'Your jokes', jokes: 2, warnings: 1>"
    assert "&lt;b&gt;Half?" in deck._repr_html_()
    assert "Row 2: the spreadsheet" in deck._repr_html_()
    assert list(deck.to_frame().punch_line) == ["02-Jan", "So."]
