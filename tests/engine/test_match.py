"""Whole games, with no page: seats, bots, dealt jokes and stale answers."""

from random import Random

from humorcity import Race, load_scenario
from humorcity.games.city_match import CityMatch, CityOptions, CitySeat
from humorcity.games.match import Options, Seat
from humorcity.games.race_match import RaceMatch


def asked_a_joke():
    seats = [CitySeat("Ann", colour="red"), CitySeat("Bo", "sensible", colour="blue")]
    scenario = load_scenario({"players": ["Ann", "Bo"], "moves": [1]})
    return CityMatch(scenario, seats, CityOptions())


def test_nothing_is_dealt_before_a_match_begins():
    seats = [Seat("Ann"), Seat("Bo", "random")]
    race = RaceMatch(load_scenario(Race.new(["Ann", "Bo"])), seats, Options())
    for match in (asked_a_joke(), race):
        before = match.timeline.cursor
        match.changed()
        assert match.timeline.cursor == before
        match.begin(Random(1))
        assert match.timeline.cursor > before


def test_an_answer_to_an_earlier_question_is_dropped():
    match = asked_a_joke()
    match.begin(Random(1))
    shown, joke = match.revision, match.joke
    match.undo()
    match.redo()
    match.attempt.typed = joke.punch_line
    match.submit_typed_answer(shown)
    assert not match.submit(shown, "exact")
    assert (match.joke, match.answered) == (joke, None)
    match.submit_typed_answer(match.revision)
    assert (match.timeline.moves[-1], match.answered.joke) == ("exact", joke)


def test_a_match_with_no_memory_repeats_none_of_its_own_jokes():
    match, heard = asked_a_joke(), []
    match.begin(Random(1))
    while len(heard) < 30:
        if joke := match.joke:
            heard.append(joke.id)
            match.submit(match.revision, "no-idea")
        elif match.is_bots_turn:
            match.step()
        else:
            match.submit(match.revision, match.choose_bot_move())
    assert len(set(heard)) == 30
