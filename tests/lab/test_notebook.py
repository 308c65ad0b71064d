"""`simulate` as a designer calls it: with their own bots, on what they have in hand."""

import csv
import io
import random

import pytest

from humorcity import Game, IllegalMove, InvalidInput, Race, load_scenario
from humorcity.bots import RandomBot, SensibleBot
from humorcity.tools import simulate

SHORT = {"max-turns": 12}
TWO = {"title": "Two", "players": ["Ann", "Bo"]}


def played(*scenario, games=2, changes=SHORT, **options):
    return simulate(*scenario, games=games, changes=changes, jobs=1, **options)


def test_a_bot_is_asked_only_for_its_own_seats_decisions_and_cannot_upset_the_game():
    asked = []

    def meddler(game):
        asked.append(game.prompt)
        move = SensibleBot()(game)
        game.apply(game.prompt.options[-1])
        return move

    ours, theirs = played(TWO).summary(), played(bots=[meddler, SensibleBot()]).summary()
    assert {(p.who, p.weights, p.asks == "joke") for p in asked} == {("Ann", None, False)}
    assert (theirs["rules"], theirs["traffic"]) == (ours["rules"], ours["traffic"])
    assert theirs["changes"]["bots"] == "meddler,SensibleBot"


def test_a_bot_that_draws_on_random_plays_alike_each_time_and_leaves_it_as_it_was():
    def any_way(game):
        return random.choice(game.prompt.options)

    before = random.getstate()
    results = played(bots=any_way)
    assert random.getstate() == before
    random.random()
    assert played(bots=any_way).summary() == results.summary()
    assert results.summary()["traffic"] != played().summary()["traffic"]
    assert len(results.scenario_at("capped").game().moves) > 12


@pytest.mark.parametrize("answer", ["sideways", None, [1], {"cheat": "Bo"}])
def test_an_illegal_answer_names_the_game_and_the_bot(answer):
    def stubborn(game):
        return answer

    with pytest.raises(IllegalMove, match=r"^Game 1\. The bot stubborn"):
        played(bots=stubborn)


def test_bots_race_too_and_can_be_what_b_changes():
    changes = {"max-rounds": 2}
    results = played(Race.new(["Ann", "Bo"]), changes=changes, against={"bots": RandomBot()})
    a = results.summary()
    assert a["rules"] != a["variants"][0]["rules"]
    assert results.verdict.endswith("B is A with bots=RandomBot.")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"scenario": TWO, "bots": [RandomBot()] * 3}, "each of the 2 seats"),
        ({"bots": [RandomBot, RandomBot]}, "is a class"),
        ({"scenario": 7}, "a mapping or the path"),
        ({"against": 7}, "a mapping or the path"),
        ({"changes": ["players"]}, "by name"),
        ({"sweep": "escape-gap"}, "a setting and its values"),
        ({"games": 2.5}, "whole number"),
    ],
)
def test_what_will_not_do_is_named(options, words):
    with pytest.raises(InvalidInput, match=words):
        played(**options) if "scenario" not in options else simulate(**options)


def test_a_game_a_mapping_and_a_path_are_the_same_start(tmp_path):
    game = Game.new(["Ann", "Bo"])
    game.apply(2)
    (file := tmp_path / "two.yaml").write_text("players: [Ann, Bo]\nmoves: [2]")
    starts = game, {**TWO, "moves": [2]}, file, str(file)
    first, *rest = (played(start).summary()["traffic"] for start in starts)
    assert rest == [first] * 3 and first != played(TWO).summary()["traffic"]
    assert game.moves == [2]


def test_the_verdict_and_every_export_say_what_b_was():
    a = load_scenario({**TWO, "rulings": {"stop-short": True}})
    b = {**TWO, "rulings": {"escape-gap": 8}, "moves": [2]}
    results = played(a, against=b)
    said = "escape-gap=8, the usual stop-short, other moves"
    assert results.verdict.endswith(f"B is A with {said}.")
    assert results.summary()["variants"][0]["differs_by"] == said
    assert ["B", "differs_by", "", said, "", ""] in csv.reader(io.StringIO(results.to_csv()))
    assert set(results.to_frame()["differs_by"]) == {"", said}
    assert played(a, against=a).verdict.endswith("B is A with no change.")


def test_a_row_a_game_adds_up_to_the_averages():
    results = played(TWO, games=3, changes={}, per_game=True)
    frame, summary = results.to_frame(), results.summary()
    assert list(frame["game"]) == [1, 2, 3]
    assert [sum(frame["winner"] == name) for name in TWO["players"]] == summary["wins_by_seat"]
    for name, average in summary["averages"].items():
        assert frame[name].mean() == pytest.approx(average["value"], abs=1e-5)
    assert summary["per_game"] == frame.to_dict("records")
    assert [row["winner"] for row in csv.DictReader(io.StringIO(results.to_csv()))] == list(
        frame["winner"]
    )


def test_results_show_as_a_small_table_with_a_short_repr():
    results = played(TWO, against={"players": 2, "bots": lambda game: game.prompt.options[0]})
    html = results._repr_html_()
    assert len(repr(results)) < 200 and len(html) < 6_000
    assert "Minutes to the win" in html and "an estimate" in html and "&lt;lambda&gt;" in html
    frame = results.to_frame().set_index(["variant", "measure"])
    assert frame.loc[("B", "turns"), ["value", "change"]].tolist() == [12, 0]
