"""The Python surface: moves, refusals, interventions, cards and the Timeline."""

import pickle

import pytest

from humorcity import Game, IllegalMove, InvalidInput
from humorcity.city import narration
from humorcity.city.rules import cards
from humorcity.core.timeline import Timeline
from humorcity.files.city import decks
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text

STREET = """
board:
  roads: [{path: [[0, 0], [20, 0]]}, {path: [[2, 0], [2, 4]]}]
  features:
    - {at: [2, 0], kind: forty}
    - {at: [1, 0], kind: knock-knock}
    - {at: [15, 0], kind: atm, multiplier: 100}
    - {at: [17, 0], kind: speed-trap, limit: 30}
players:
  - {name: Ann, at: [0, 0]}
  - {name: Bo, at: [9, 0]}
  - {name: Cy, at: [9, 0]}
  - {name: Di, at: [10, 0], friends: [red, blue]}
  - {name: Ed, at: [15, 0], place: inside, owes: 500}
"""


def street(*moves, text=STREET):
    game = scenario_from_text(text).game()
    for move in moves:
        game.apply(move)
    return game


def refusal(game, move):
    before = game.report(), game.moves
    with pytest.raises(IllegalMove) as refused:
        game.apply(move)
    assert (game.report(), game.moves) == before
    return refused.value


@pytest.mark.parametrize("move", [0, 7, "3", True, None, "east", [3], 2.5])
def test_a_move_that_is_no_option_is_refused(move):
    assert "doesn't answer Ann's 'move' prompt (1, 2, 3, 4, 5, 6)" in str(refusal(street(), move))


def test_a_refused_way_cites_its_rule():
    assert refusal(street(3), "west").rule == "move.lane"


def test_a_slip_gets_a_suggestion():
    assert "Did you mean 'south'?" in str(refusal(street(3), "suoth"))


@pytest.mark.parametrize("move", [1, {"cheat": "Ann"}])
def test_nothing_can_be_played_after_the_end(move):
    home = """
    board: {roads: [{path: [[0, 0], [3, 0]]}], features: [{at: [3, 0], kind: finish}]}
    players: [{name: Ann, at: [2, 0]}, {name: Bo, at: [3, 0], place: cottage}]
    """
    assert "the game is over" in str(refusal(street(1, text=home), move))


@pytest.mark.parametrize(
    ("names", "reason"),
    [(["Ann"], "2 to 6 players"), ("Ann", "as a list"), (["Ann", "Ann"], "Two"), ([1, 2], "text")],
)
def test_a_new_game_needs_proper_names(names, reason):
    with pytest.raises(InvalidInput, match=reason):
        Game.new(names)


@pytest.mark.parametrize(
    ("call", "reasons"),
    [
        ({}, ["exactly one of"]),
        ({3: 4}, ["isn't a key"]),
        ({"cheet": "Ann"}, ["Did you mean 'cheat'?"]),
        ({"cheat": "Anne"}, ["Did you mean 'Ann'?"]),
        ({"cheat": "Ann", "cash": 0}, ["takes no 'cash'"]),
        ({"cheat": "Ann"}, ["no START"]),
        ({"helping": "Ann"}, ["while a joke is open", "is the driver"]),
        ({"correct": "Ann"}, ["say what to correct"]),
        ({"correct": "Ann", "cash": -5, "heading": "up"}, ["at least 0", "'up' isn't known"]),
        ({"correct": "Ann", "at": [5, 5], "friends": ["red"] * 2}, ["off the road", "2 red"]),
        ({"correct": "Ann", "at": [9, 0], "heading": "north"}, ["two vehicles", "heading north"]),
        ({"correct": "Ann", "at": [10, 0]}, ["next to another pair"]),
        ({"correct": "Ann", "at": [15, 0], "place": "inside"}, ["is full"]),
        ({"correct": "Ann", "place": "cottage", "sick": True}, ["finish square", "highway"]),
        ({"correct": "Ann", "owes": 100}, ["write a debt off"]),
        ({"correct": "Ed", "at": [5, 0]}, ["owes $500"]),
        ({"correct": "Ann", "pins": [], "groceries": True}, ["either 'pins'"]),
    ],
)
def test_an_impossible_call_is_refused_with_every_reason(call, reasons):
    message = str(refusal(street(), call))
    assert [reason for reason in reasons if reason not in message] == []


def test_an_intervention_is_logged_in_one_spelling_and_cannot_be_changed_afterwards():
    call = {"Cash": "$300", "At": (5, 0), "correct": "Bo"}
    game = street(call)
    call.clear()
    game.moves[0]["at"].clear()
    assert game.moves == [{"correct": "Bo", "at": [5, 0], "cash": 300}]


def test_a_draw_is_weighted_by_the_copies_left():
    prompt = street(1).prompt
    weights = dict(zip(prompt.options, prompt.weights, strict=True))
    assert weights == {card.id: card.copies for card in decks.bundled().cards}
    assert weights["sofa-safari"] == 2
    assert state_of(street(1, "sofa-safari")).pile.count("sofa-safari") == 1


def test_card_prompts_name_the_card_and_the_victim():
    s = state_of(street(1, "fender-friender"))
    assert cards.being_aimed(s).title == "Fender Friender"
    assert narration.prompt_in_words(s) == "Ann, who gets “Fender Friender”?"
    s = state_of(street(1, "free-puppies", "exact", "free-puppies"))
    assert narration.prompt_in_words(s) == "Cy, which of Di's friends leaves?"


def test_the_bundled_deck_has_every_kind_of_card_in_round_sums():
    deck = decks.bundled().cards
    assert len(deck) >= 30
    assert {card.kind for card in deck} == {"bonus", "penalty", "harm"}
    assert {card.colour for card in deck} == {"red", "purple"}
    for card in deck:
        assert card.summary
        for effect in card.effects:
            if effect.kind in ("gain", "pay", "take", "give"):
                assert effect.amount % 50 == 0
                assert f"${effect.amount}" in card.text


def test_a_timeline_undoes_and_redoes_moves_and_interventions():
    timeline = Timeline(street(), [5, {"correct": "Bo", "cash": 900}, "wrong"])
    end = timeline.game.report()
    timeline.seek(1)
    assert (timeline.moves, len(timeline)) == ((5,), 3)
    assert timeline.game.report() == street(5).report()
    timeline.seek(99)
    assert timeline.game.report() == end
    timeline.seek(-1)
    assert timeline.game.report() == street().report()


def test_playing_after_an_undo_drops_what_was_undone():
    timeline = Timeline(street(), [5, "wrong"])
    timeline.seek(1)
    timeline.play()
    assert len(timeline) == 2
    timeline.play("exact", 1)
    assert (timeline.moves, len(timeline)) == ((5, "exact", 1), 3)


def test_a_timeline_plays_all_of_its_moves_or_none_and_leaves_its_opening_alone():
    opening = street()
    timeline = Timeline(opening, [5])
    with pytest.raises(IllegalMove):
        timeline.play("exact", 9)
    assert timeline.moves == (5,)
    assert timeline.game.report() == street(5).report()
    assert opening.moves == []


def test_a_game_says_why_it_cannot_be_pickled_but_its_events_can():
    game = Game.new(["Ann", "Bo"])
    with pytest.raises(TypeError, match="Keep its scenario"):
        pickle.dumps(game)
    assert pickle.loads(pickle.dumps(game.apply(2)))[0].text == "Ann rolls 2."


def test_a_correction_tells_its_amounts_and_is_refused_in_a_players_words():
    game = Game.new(["Ann", "Bo"])
    (told,) = game.apply({"correct": "Bo", "cash": 1300, "pins": ["red"], "slowed": 2})
    assert told.text == (
        "The table corrects Bo's cash from $100 to $1,300, friends (now red) "
        "and slow-down from 0 to 2."
    )
    with pytest.raises(IllegalMove, match=r"^The slow-down must be at least 0, not -1\.$"):
        game.apply({"correct": "Bo", "slowed": -1})
