"""What matters most."""

import csv
import io
import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from humorcity import Race
from humorcity.analysis.balance.city.observers import observe
from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.intervals import mean
from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.simulation import trial_of
from humorcity.analysis.balance.trial import RandomStreams
from humorcity.bots import SensibleBot
from humorcity.city.house_catalogue import NUMBERS, TABLES
from humorcity.cli import main
from humorcity.games.presets import load_preset
from humorcity.teaching.rulebook import rulebook
from humorcity.tools import simulate

TWO = load_preset("quick", ["Ann", "Bo"])
FEW = ("plain-square", "helping-price", "escort", "engine")


@pytest.fixture
def few(monkeypatch):
    every = CityTrial.alternatives
    monkeypatch.setattr(CityTrial, "alternatives", lambda t: (a for a in every(t) if a[0] in FEW))


def test_every_switch_is_tried_and_every_house_rule_a_step_each_way():
    tried = [effect.change for effect in Ranking(trial_of(TWO), "rounds", 1, 0).effects]
    assert {change.setting for change in tried} == {*rulebook().switches, *NUMBERS, *TABLES}
    assert [c.value for c in tried if c.setting == "friends-needed"] == ["2", "4"]
    assert len({change.title for change in tried}) == len(tried)


def test_for_every_change_a_game_that_is_not_played_again_would_have_gone_the_same():
    trial, numbers, spared = trial_of(TWO), range(8), 0
    usual = trial.measured(0, numbers, "turns", note_rules=True)

    def whole_game(trial, number):
        story = trial.play_one(trial.scenario.game(), RandomStreams(0, number))
        return story.moves, observe(story).measures

    games = [whole_game(trial, number) for number in numbers]
    for effect in Ranking(trial, "turns", len(numbers), 0).effects:
        signs = trial.rules_changed_in(effect.trial)
        for number in numbers:
            if signs is not None and not signs & usual[number][1]:
                assert whole_game(effect.trial, number) == games[number], effect.name
                spared += 1
    assert spared > 100


def test_a_ranking_is_the_same_with_its_shortcut_as_without(few, monkeypatch):
    def ranked():
        effects = simulate(TWO, rank="minutes", games=6, jobs=1).effects
        return {e.name: +e.differences for e in effects}, sum(e.replayed for e in effects)

    short, replayed = ranked()
    monkeypatch.setattr(CityTrial, "rules_changed_in", lambda *_: None)
    assert ranked() == (short, 6 * len(short)) and replayed < 6 * len(short)


def test_with_ones_own_bots_every_game_is_played_again():
    ours = trial_of(TWO)
    changed = replace(ours, scenario=trial_of(TWO, {"helping-price": 0}).scenario)
    assert ours.with_bots(SensibleBot()).rules_changed_in(changed) == {"helping_price"}
    assert ours.with_bots(lambda game: game.prompt.options[0]).rules_changed_in(changed) is None


def test_an_effect_is_that_of_a_against_b_with_an_interval_for_all_that_were_tried(few):
    ranking = simulate(TWO, rank="Minutes", games=30, jobs=1)
    top, *_, idle = ranking.summary()["ranking"]
    b = simulate(TWO, against={"plain-square": "end"}, games=30, jobs=1).variants[1]
    assert (top["setting"], top["value"], top["real"]) == ("plain-square", "end", True)
    assert [top[key] for key in ("change", "low", "high")] == pytest.approx(
        mean(b.totals.differences["minutes"], comparisons=6).over(60)
    )
    assert (idle["change"], idle["real"], top["games_replayed"]) == (0, False, 30)
    assert min(ranking.to_frame()["games_replayed"]) == 0
    most = f"even allowing for 6 changes tried at once. The most: {top['title'].rstrip('.')}: −"
    assert most in ranking.verdict and "=" not in ranking.verdict
    assert len(repr(ranking)) < 200 and "plain-square=end" in ranking._repr_html_()
    assert next(csv.DictReader(io.StringIO(ranking.to_csv())))["setting"] == "plain-square"


def test_the_command_prints_it_and_two_workers_agree_with_one(few):
    def command(*more):
        line = ["simulate", "--preset", "quick", "--games", "4", "--rank", "first-seat-wins", *more]
        return CliRunner().invoke(main, line, catch_exceptions=False).stdout

    alone = json.loads(command("--jobs", "1", "--json"))
    assert json.loads(command("--jobs", "2", "--json")) == alone
    assert (alone["measure"], len(alone["ranking"])) == ("first_seat_wins", 6)
    assert "too few to tell" in command("--jobs", "1")


def test_a_change_that_the_scenarios_own_moves_forbid_is_left_out_and_named(few):
    joke = simulate(TWO, games=1, jobs=1).scenario_at("shortest-game")
    ranking = Ranking(trial_of(joke), "turns", 1, 0)
    assert "plain-square=end" in ranking.summary()["not_tried"]
    assert "plain-square=end" in ranking.notes[-1]


def test_joyride_ranks_its_switches():
    race = Race.new(["Ann", "Bo"])
    ranking = simulate(race, rank="crashes", games=1, changes={"max-rounds": 1}, jobs=1)
    assert set(ranking.to_frame()["setting"]) == set(rulebook("joyride").switches)
