import re
from collections import Counter
from pathlib import Path

import pytest

from benchmarks import joke_repeats
from humorcity import load_jokes
from humorcity.jokes.bundled import FILE
from humorcity.jokes.deck import PILES

OURS = load_jokes()
BRITISH = re.compile(
    r"\b(mum|gran|grandad|postman|lorry|petrol|tyres?|windscreen|bonnet|gearstick|sat-?nav|motorway"
    r"|(dust)?bins?|rubbish|biscuits?|jumper|banknotes?|quid|spoilt|theatre|centre|grey|cheque"
    r"|in the boot|(col|fav|harb|hum|neighb|hon|flav)our\w*)\b",
    re.IGNORECASE,
)


def test_the_deck_passes_the_checks_that_an_upload_gets():
    checked = load_jokes(FILE)
    assert (checked.jokes, checked.retired) == (OURS.jokes, OURS.retired)
    assert (checked.note, checked.warnings) == (None, ())


def test_there_are_enough_in_every_pile_and_enough_for_children():
    for deck, in_all, in_each in ((OURS, 450, 45), (OURS.for_children(), 140, 20)):
        assert len(deck.jokes) >= in_all
        assert Counter(joke.pile for joke in deck.jokes) >= Counter(dict.fromkeys(PILES, in_each))


def test_each_asks_something_of_its_own_and_has_a_short_answer():
    assert len({joke.question for joke in OURS.jokes}) == len(OURS.jokes)
    assert [j.id for j in OURS.jokes if not j.question.rstrip("”").endswith(("?", "…"))] == []
    assert [j.id for j in OURS.jokes if len(j.punch_line.split()) > 8] == []


def test_they_are_written_for_dollars_and_gas():
    assert [j.id for j in OURS.jokes if BRITISH.search(f"{j.question} {j.punch_line}")] == []
    assert BRITISH.search(OURS.find("highway-sat-nav").question)


def test_every_id_that_a_saved_game_may_hold_is_still_found():
    released = (Path(__file__).parent / "released-ids.txt").read_text(encoding="utf-8").split()
    assert len(released) == 132
    assert [joke_id for joke_id in released if OURS.find(joke_id) is None] == []


# A sample of the games that benchmarks/joke_repeats.py plays.
@pytest.mark.parametrize("seed", range(8))
def test_a_full_game_of_four_repeats_no_joke(seed):
    heard = joke_repeats.play(seed, OURS).to_the_end
    assert len(set(heard)) == len(heard) > 150
