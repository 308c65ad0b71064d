"""`humorcity simulate` and the function under it."""

import csv
import io
import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput
from humorcity.analysis.balance.city.trial import values_in
from humorcity.analysis.balance.export import as_text
from humorcity.analysis.balance.results import play_batch
from humorcity.analysis.balance.simulation import simulate, trial_of
from humorcity.analysis.balance.totals import Totals
from humorcity.cli import main
from humorcity.games.city import new_game, scenario_from_text
from humorcity.games.joyride import RaceEdition
from humorcity.games.plans import plan_to_yaml
from humorcity.teaching.rulebook import rulebook

RING = """board: {roads: [{path: [[0, 0], [6, 0], [6, 6], [0, 6], [0, 0]]}]}
players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [3, 0]}]
"""


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ring.yaml").write_text(RING)
    (tmp_path / "race.yaml").write_text("game: joyride\ntrack: ring\nplayers: [Ann, Bo]")
    (tmp_path / "board.yaml").write_text(
        plan_to_yaml(replace(new_game().edition.plan, name="Mine"))
    )

    def invoke(line):
        arguments = ["simulate", "--jobs", "1", "--games", "2", *line.split()]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return invoke


@pytest.fixture(scope="module")
def results():
    return simulate(games=12, seed=3, jobs=1)


def test_the_json_has_the_totals_and_is_the_same_every_time(command):
    text = command("--games 4 --players 3 --seed 7 --json").stdout
    data = json.loads(text)
    assert (data["games"], data["finished"], data["capped"]) == (4, 4, 0)
    assert (len(data["wins_by_seat"]), sum(data["wins_by_seat"])) == (3, 4)
    assert data["rules"]["table.start"] == 4
    assert sorted([*data["rules"], *data["never_fired"]]) == sorted(rulebook().rules)
    assert command("--games 4 --players 3 --seed 7 --json").stdout == text
    assert json.loads(command("--games 4 --players 3 --json").stdout)["rules"] != data["rules"]


def test_games_that_hit_the_cap_are_counted_and_shown(command):
    data = json.loads(command("ring.yaml --set max-turns=20 --json").stdout)
    assert (data["games"], data["finished"], data["capped"]) == (2, 0, 2)
    assert (data["wins_by_seat"], data["histograms"]["turns"]) == ([0, 0], {"20": 2})
    assert "2 of 2 games hit the turn cap" in command("ring.yaml --set max-turns=20").stdout


def free_rolls(**last):
    """A ring on which every square pays ten times over, and gives a free roll."""
    paying = {"kind": "custom", "when": "pass", "then": "free-roll", "effects": [{"gain": 1}] * 10}
    ring = [[x, y] for x in range(5) for y in range(5) if {x, y} & {0, 4}]
    features = [{"at": at, **paying} for at in ring]
    features[-1] |= last
    return {
        "board": {"roads": [{"path": [[0, 0], [4, 0], [4, 4], [0, 4], [0, 0]]}]},
        "players": [
            {"name": "Ann", "at": [1, 0]},
            {"name": "Bo", "at": [2, 4], "place": "roadside"},
        ],
        "features": features,
    }


def test_a_turn_that_never_ends_is_stopped_soon_and_its_cap_is_named():
    results = simulate(free_rolls(), games=1, jobs=1)
    assert results.summary()["capped_by"] == {"the cap of 2,000 moves in one turn": 1}
    assert "1 of 1 games hit the cap of 2,000 moves in one turn." in results._repr_html_()
    assert len(results.scenario_at("capped").moves) == 2_000


@pytest.mark.parametrize(("limit", "noun"), [("MAX_EVENTS", "events"), ("MAX_MOVES", "moves")])
def test_a_game_of_long_turns_is_stopped_before_it_fills_memory(monkeypatch, limit, noun):
    monkeypatch.setattr(f"humorcity.analysis.balance.city.playing.{limit}", 300)
    results = simulate(free_rolls(then="end"), games=1, jobs=1)
    assert results.summary()["capped_by"] == {f"the cap of 300 {noun} in a game": 1}
    assert 300 <= len(getattr(results.scenario_at("capped").game(), noun)) < 400


@pytest.mark.parametrize("name", ["bots-stay-jammed", "gridlock-city"])
def test_games_from_a_jam_finish_and_can_be_opened(name):
    results = simulate(Path(__file__).parent.parent / f"bots/jams/{name}.yaml", games=3, jobs=1)
    assert results.summary()["finished"] == 3
    assert ("traffic.gridlock" in results.summary()["rules"]) or name != "gridlock-city"
    assert results.scenario_at("longest-game").game().report()["arrived"]


def test_a_board_file_a_comparison_and_a_sweep(command):
    assert "A new game in Mine" in command("board.yaml --against escape-gap=6").stdout
    assert json.loads(command("--against board.yaml --json").stdout)["variants"][0]["title"] == (
        "A new game in Mine"
    )
    sweep = json.loads(command("--sweep players=2,3,5 --json").stdout)
    assert [len(variant["players"]) for variant in (sweep, *sweep["variants"])] == [2, 3, 5]


def test_joyride_by_flag_and_by_file(command):
    data = json.loads(command("--game joyride --players 2 --set laps=1 --json").stdout)
    assert (data["games"], data["finished"], sum(data["wins_by_seat"])) == (2, 2, 2)
    assert data["rules"]["race.drive"] > 0 and "race.drive" not in data["never_fired"]
    capped = json.loads(command("race.yaml --set max-rounds=1 --set lap-fare=never --json").stdout)
    assert capped["capped_by"] == {"the round cap": 2}
    assert (capped["capped"], capped["players"]) == (2, ["Ann", "Bo"])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--games 0", "at least 1 game"),
        ("--jobs 0", "Jobs must be 1 or more"),
        ("--players 7", "from 2 to 6"),
        ("--joke-skill 50", "such as 0.5 or 50%"),
        ("--joke-skill nan", "such as 0.5 or 50%"),
        ("--joke-skill 0.2,0.4", "2 joke skills for 4 players"),
        ("--set joke-skill@5=1", "from 1 to 4"),
        ("--set escape-gab=8", "Did you mean 'escape-gap'?"),
        ("--set escape-gap=0", "at least 1"),
        ("--set escape-gap", "NAME=VALUE"),
        ("--set grocery.multiplier@1,1=50", "grocery.multiplier@16,6"),
        ("ring.yaml --set grocery.multiplier=50", "no grocery"),
        ("ring.yaml --players 3", "START"),
        ("--set texting-fin=200", "Did you mean 'texting-fine'?"),
        ("--set starting-cash@5=200", "a seat from 1 to 4"),
        ("--against pothole=1-3/5/6", "face 4 is missing"),
        ("--rank ronds", "Did you mean 'rounds'?"),
        ("--rank rounds --against cash=1", "makes its own variants"),
        ("--preset quik", "Did you mean 'quick'?"),
        ("ring.yaml --preset quick", "not both"),
        ("--preset quick --game joyride", "Leave --game out"),
        ("--per-game", "add --json or --csv"),
        ("--sweep cash=1", "two different values"),
        ("--sweep cash=1,2,3,4,5,6,7,8,9", "At most 8"),
        ("--sweep cash=1,2 --against cash=3", "not both"),
        ("--against race.yaml", "different games"),
        ("ring.yaml --game joyride", "Leave --game out"),
        ("race.yaml --joke-skill 1", "in Joyride"),
        ("missing.yaml", "missing.yaml"),
        ("--csv ring.yaml", "already there"),
        ("--csv nowhere/out.csv", "no folder"),
    ],
)
def test_bad_input_is_named_before_any_game_is_played(command, line, words):
    result = command(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_settings_change_what_they_name_and_no_more():
    changes = {
        "grocery.multiplier@[16, 6]": "$1,000",
        "Grocery.Multiplier": 50,
        "joke-skill@3": "80 %",
        "Escape Gap": "7",
        "cash": 400,
        "players": 3,
    }
    trial = trial_of(None, changes)
    prices = {store.cell: store.site.multiplier for store in trial.scenario.board.having("grocery")}
    assert (prices.pop((16, 6)), set(prices.values())) == (1_000, {50})
    assert trial.seat_skills == (0.5, 0.5, 0.8)
    assert trial.scenario.edition.rulings.escape_gap == 7
    assert [player["cash"] for player in trial.scenario.game().report()["players"].values()] == [
        400
    ] * 3
    atms = [[atm.site for atm in s.board.atms] for s in (trial.scenario, new_game())]
    assert atms[0] == atms[1]


def test_house_rules_are_settings_and_outlast_a_change_of_players():
    scenario = new_game().replace(house_rules={"gas-price": 0, "starting-cash": [0, 1, 2, 3]})
    changes = {"starting-cash@2": "$200", "pothole": "1-3/4-5/6", "players": 3}
    assert trial_of(scenario, changes).scenario.to_dict()["house-rules"] == {
        "starting-cash": [0, 200, 2],
        "gas-price": 0,
        "tables": {"pothole": {"smooth": "1-3", "bang": "4-5", "axle": 6}},
    }


def test_a_sweep_of_a_dice_table_plays_each_table(command):
    line = "--set max-turns=60 --sweep pothole=1-6,none/none/1-6 --per-game --json"
    data = json.loads(command(line).stdout)
    assert ["pothole.axle" in v["rules"] for v in (data, *data["variants"])] == [False, True]
    assert [row["variant"] for row in data["per_game"]][1:3] == [
        "pothole 1-6",
        "pothole none/none/1-6",
    ]


def test_what_a_custom_square_takes_is_money_spent():
    toll = "features: [{at: [4, 0], kind: custom, name: Toll, when: pass, effects: {pay: 30}}]"
    results = simulate(scenario_from_text(RING + toll), games=1, changes={"max-turns": 9}, jobs=1)
    assert results.summary()["money_out"]["squares"] >= 30


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("8,10", ["8", "10"]),
        (" 8 , 10, ", ["8", "10"]),
        ("500, 1,000", ["500", "1,000"]),
        ("20 mph; 30 mph", ["20mph", "30mph"]),
        ("20 % 40%", ["20%", "40%"]),
    ],
)
def test_a_list_as_people_type_it(typed, values):
    assert values_in(typed) == values


def test_every_rule_and_outlier_opens_its_own_moment(results):
    summary = results.summary()
    for rule in list(summary["rules"])[::9]:
        scenario = results.scenario_at(rule)
        assert rule in {event.rule for event in scenario.game().events}
        earlier = replace(scenario, moves=scenario.moves[:-1]).game().events
        assert not scenario.moves or rule not in {event.rule for event in earlier}
    report = scenario_from_text(results.scenario_at("longest-game").to_yaml()).game().report()
    turns = [e for e in report["events"] if e["text"].startswith(f"It is {report['arrived'][0]}")]
    assert len(turns) == max(map(int, summary["histograms"]["rounds"]))
    with pytest.raises(InvalidInput, match="never came up"):
        results.scenario_at("table.cheat")


def test_a_race_opens_at_its_moment_too():
    results = simulate(RaceEdition().scenario(), games=1, changes={"players": 2, "laps": 1}, jobs=1)
    assert results.scenario_at("longest-game").game().prompt is None
    scenario = results.scenario_at("race.drive")
    for moves, fired in ((scenario.moves, True), (scenario.moves[:-1], False)):
        events = replace(scenario, moves=moves).game().events
        assert ("race.drive" in {event.rule for event in events}) == fired


def test_play_goes_on_from_the_end_of_a_scenarios_moves(results):
    won = results.scenario_at("shortest-game")
    seat = won.position.names.index(won.game().report()["arrived"][0])
    later = simulate(won, games=2, jobs=1)
    assert later.summary()["wins_by_seat"][seat] == 2
    assert "table.start" in later.summary()["never_fired"]
    assert later.scenario_at("move.dice").moves[: len(won.moves)] == won.moves


def test_totals_are_the_same_in_any_batches_and_do_not_grow_with_the_games(results):
    merged = Totals()
    for numbers in (range(7, 12), range(1), range(1, 7)):
        merged.merge(play_batch([trial_of(None)], 3, numbers)[0])
    assert merged == results.variants[0].totals
    many = Totals()
    for _ in range(100):
        many.merge(merged)
    assert len(pickle.dumps(many)) < 1.2 * len(pickle.dumps(merged))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a;=1", "a\n=1"])
def test_text_that_a_spreadsheet_would_run_is_made_safe(text):
    assert "'" in as_text(text)
    assert (as_text(-1.5), as_text("Ann-Marie")) == (-1.5, "Ann-Marie")


def test_the_csv_holds_the_figures_with_users_text_as_text(command, tmp_path):
    (tmp_path / "s.yaml").write_text("title: '=SUM(A1)'\nplayers: ['@Zoë', 'Bo, \"B\"']", "utf-8")
    data = json.loads(command("s.yaml --against cash=900 --csv out.csv --json").stdout)
    rows = list(csv.reader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig"))))
    cells = {tuple(row[:3]): row[3] for row in rows}
    assert (data["title"], cells["A", "title", ""]) == ("=SUM(A1)", "'=SUM(A1)")
    assert (cells["A", "players", "1"], cells["B", "players", "2"]) == ("'@Zoë", 'Bo, "B"')
    assert int(cells["A", "rules", "joke.ask"]) == data["rules"]["joke.ask"]
    change = data["variants"][0]["differences"]["rounds"]["value"]
    assert float(cells["B", "differences", "rounds"]) == change
