"""The review of games that people have played: the function and the command."""

import json
import shutil
from functools import cache

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, load_scenario, load_scenarios
from humorcity.analysis.balance.simulation import trial_of
from humorcity.analysis.balance.totals import Moment
from humorcity.cli import main
from humorcity.files.folders import zipped
from humorcity.games.joyride import RaceEdition
from humorcity.tools import from_link, review, simulate
from tests.analysis.playtests import Playtest, quick_game
from tests.files.samples import CHECKOUT, STORED


@cache
def whole_game():
    return Playtest(1).to_the_end().file


def summary(folder, bot_games=0):
    return review(folder, bot_games=bot_games, jobs=1).summary()


def only_table(found):
    ((table,),) = (edition["tables"] for edition in found["editions"])
    return table


def people(table, what="value"):
    return {name: it["people"][what] for name, it in table["measures"].items() if it["people"]}


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("start", [quick_game(), RaceEdition().scenario(["Ann", "Bo"])])
def test_the_labs_own_game_measures_as_it_does_in_the_lab(start, tmp_path):
    played = trial_of(start).scenario_at(0, Moment(0, 10**6))
    (tmp_path / "game.yaml").write_text(played.to_yaml())
    lab = simulate(start, games=1, jobs=1).summary()
    found = summary(tmp_path, bot_games=1)
    table, averages = only_table(found), {k: it["value"] for k, it in lab["averages"].items()}
    del averages["capped"]
    assert {k: it["bots"]["value"] for k, it in table["measures"].items() if it["bots"]} == averages
    assert people(table) == {k: value for k, value in averages.items() if k != "minutes"}
    assert {k: it["events"] for k, it in found["editions"][0]["rules"].items()} == lab["rules"]


def test_the_minutes_are_those_that_the_table_took(tmp_path):
    test = Playtest(1).move().to_the_win().save(tmp_path / "game.yaml")
    found = summary(tmp_path)
    spent = {it["activity"]: it for it in found["editions"][0]["minutes"]}
    jokes = people(only_table(found))["jokes"]
    assert people(only_table(found))["minutes"] == pytest.approx(test.now / 60, abs=0.1)
    assert sum(it["minutes"] for it in spent.values()) == pytest.approx(test.now / 60, abs=0.1)
    assert (spent["Jokes"]["decisions"], spent["Jokes"]["minutes"]) == (jokes, jokes * 12 / 60)


def test_a_night_with_the_laptop_closed_adds_no_minutes(tmp_path):
    Playtest(1).to_move(50).move(36_000).to_the_end().save(tmp_path / "slept.yaml")
    (tmp_path / "whole.yaml").write_text(whole_game())
    slept, whole = (summary(tmp_path / f"{name}.yaml") for name in ("slept", "whole"))
    minutes = [people(only_table(it))["minutes"] for it in (slept, whole)]
    assert minutes[0] == pytest.approx(minutes[1], abs=0.2)
    assert (slept["editions"][0]["breaks"], slept["seconds"]["joke"]["mean"]) == (1, 12)


def test_a_game_counts_only_in_the_measures_that_it_settled(tmp_path):
    (tmp_path / "whole.yaml").write_text(whole_game())
    Playtest(2).to_the_win().save(tmp_path / "won.yaml")
    Playtest(3).to_move(40).save(tmp_path / "unfinished.yaml")
    left = Playtest(4).to_the_win()
    left.match.let_bots_take_over(True)
    left.to_the_end().save(tmp_path / "left-to-the-bots.yaml")
    found = summary(tmp_path)
    games = people(only_table(found), "games")
    assert [found[key] for key in ("games", "won", "unfinished")] == [4, 3, 1]
    assert (games["rounds"], games["minutes"], games["turns"]) == (3, 3, 1)
    assert only_table(found)["measures"]["rounds"]["people"]["low"] is None
    assert "3 games with a winner are too few" in only_table(found)["verdict"]


def test_editions_and_seatings_are_kept_apart_but_names_make_no_difference(tmp_path):
    starts = [quick_game(), quick_game(("Yan", "Zo")), quick_game(("Ann", "Bo", "Cy"))]
    starts += [quick_game().with_rulings(escape_gap=6), quick_game()]
    for seed, start in enumerate(starts):
        Playtest(seed, start, ["Bo"] * (seed == 4)).to_move(30).save(tmp_path / f"{seed}.yaml")
    usual, changed = summary(tmp_path)["editions"]
    tables = [(it["title"], it["games"]) for it in usual["tables"]]
    assert tables == [("2 people", 2), ("3 people", 1), ("1 person and 1 bot", 1)]
    assert (changed["games"], changed["changes"][0]) == (1, "escape-gap=6")


def test_thirty_games_can_show_that_people_differ_from_bots(tmp_path):
    unfunny = trial_of(quick_game(), {"joke-skill": 0.1})
    for game in range(30):
        played = unfunny.scenario_at(1, Moment(game, 10**6))
        (tmp_path / f"{game}.yaml").write_text(played.to_yaml())
    table = only_table(summary(tmp_path, bot_games=30))
    assert table["jokes"]["known"] / table["jokes"]["asked"] == pytest.approx(0.1, abs=0.03)
    assert table["verdict"].startswith("People and bots really differ in turns until all arrive")


def test_a_game_counts_once_however_often_it_was_downloaded(tmp_path):
    test = Playtest(1).to_move(20).flag("unclear").save(tmp_path / "z-early.yaml")
    test.after(1, test.match.undo).after(1, test.match.undo).to_move(60).flag("boring")
    test.save(tmp_path / "late.yaml").save(tmp_path / "late (1).yaml.txt")
    (tmp_path / "from-the-builder.yaml").write_text(test.match.scenario.to_yaml())
    (tmp_path / "all.zip").write_bytes(zipped({"games/late.yaml": test.file.encode()}))
    found = summary(tmp_path)
    assert (found["games"], found["timed"], len(found["repeats"])) == (1, 1, 4)
    assert [flag["words"] for flag in found["flags"]] == ["unclear", "boring"]


def test_two_tables_that_play_on_from_one_download_are_two_games(tmp_path):
    for seed in (2, 3):
        test = Playtest(1).to_move(20)
        test.rng.seed(seed)
        test.to_move(60).save(tmp_path / f"{seed}.yaml")
    assert summary(tmp_path)["games"] == 2


def test_a_stall_is_put_down_to_the_rule_that_was_looked_up(tmp_path):
    test = Playtest(1).to_move(60).until(lambda match: match.prompt.asks == "move")
    test.look_up("move.forty").move(63).to_move(90).save(tmp_path / "game.yaml")
    rules = summary(tmp_path)["editions"][0]["rules"]
    trouble = {r: (it["stalls"], it["seconds_lost"], it["looked_up"]) for r, it in rules.items()}
    assert {rule: it for rule, it in trouble.items() if any(it)} == {"move.forty": (1, 60, 1)}


def test_or_else_to_the_rarest_that_was_on_show(tmp_path):
    def has_picked_up(match):
        return any(event.rule == "friend.pick-up" for event in match.state.events)

    Playtest(1).until(has_picked_up).move(100).to_the_win().save(tmp_path / "game.yaml")
    rules = summary(tmp_path)["editions"][0]["rules"]
    assert [rule for rule, it in rules.items() if it["stalls"]] == ["friend.pick-up"]


def test_a_flag_is_a_short_scenario_of_its_position_with_none_of_its_words(tmp_path):
    test, positions = Playtest(1), []
    for move in (70, 140, 210):
        positions.append(test.to_move(move).flag("a secret").match.game.report())
    test.after(1, test.match.undo).save(tmp_path / "game.yaml")
    flags = json.loads(run("review", tmp_path, "--json", "--bot-games", 0).stdout)["flags"]
    assert [flag["undone"] for flag in flags] == [False, False, True]
    for flag, position in zip(flags, positions, strict=True):
        scenario = from_link(flag["link"])
        report = scenario.game().report()
        assert scenario == load_scenario(flag["scenario"])
        assert {**report, "events": None} == {**position, "events": None}
        assert "secret" not in scenario.to_yaml()
    # No file can say that the starter is still to be spared a trap, so the first has every move.
    assert [len(flag["scenario"]["moves"]) < 40 for flag in flags] == [False, True, True]


def test_a_flag_says_what_was_happening(tmp_path):
    test = Playtest(1).to_move(70).flag("boring")
    last, asked = test.match.game.events[-1].text, test.match.prompt.who
    test.after(1, test.match.undo).to_move(90).save(tmp_path / "game.yaml")
    (flag,) = summary(tmp_path)["flags"]
    assert asked in flag["moment"].rpartition(f"{last} ")[2] != flag["moment"]
    assert flag["moment"] in " ".join(run("review", tmp_path, "--bot-games", 0).stdout.split())


def test_a_rule_comes_up_once_in_a_move_however_many_events_cite_it(tmp_path):
    rule = "{id: tax, title: Heckler tax, when: missed-joke, effects: {pay: 25}}"
    game = f"new-rules: [{rule}]\nplayers: [Ann, Bo]\nmoves: [2, wrong, 1, wrong]"
    (tmp_path / "game.yaml").write_text(game)
    tax = summary(tmp_path)["editions"][0]["rules"]["house.tax"]
    assert (tax["events"], tax["came_up"]) == (4, 2)
    assert "Heckler tax 2 1" in " ".join(run("review", tmp_path).stdout.split())


def test_what_cannot_be_read_is_named_with_its_cause_and_the_rest_are_reviewed(tmp_path):
    files = {
        "good.yaml": whole_game(),
        "illegal.yaml": "players: [Ann, Bo]\nmoves: [9]",
        "board.yaml": "roads: [{path: [[0, 0], [9, 0]]}]",
        "empty.yaml": "",
        "photo.png": "\0",
        "notes.txt": "Bo was bored",
        "renamed.txt": "Players: [Ann, Bo]\nmoves: [9]",
        "broken.zip": "PK",
        "backup.humorcity": "\0",
        "cut-off.yaml": Playtest(2).to_move(30).file.partition(', "3"')[0],
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    result = run("review", tmp_path, "--json", "--bot-games", 0)
    found = json.loads(result.stdout)
    causes = {it["file"]: it["cause"] for it in found["unreadable"] + found["damaged"]}
    assert (result.exit_code, found["games"], found["timed"]) == (0, 2, 1)
    expected = {
        "illegal.yaml": "Line 2: Move 1: 9 doesn't answer",
        "board.yaml": "This is a board",
        "empty.yaml": "empty",
        "photo.png": "This is no game",
        "notes.txt": "This is no game",
        "renamed.txt": "Line 2: Move 1: 9 doesn't answer",
        "broken.zip": "no zip",
        "backup.humorcity": "This is a backup",
        "cut-off.yaml": "cut off or damaged",
    }
    assert {name: expected[name] in cause for name, cause in causes.items()} == dict.fromkeys(
        expected, True
    )


@pytest.mark.parametrize(("name", "cause"), [("gone", "no such folder"), (".", "no game here")])
def test_nothing_to_review_is_refused(tmp_path, name, cause):
    result = run("review", tmp_path / name)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_flags_words_stay_text(tmp_path):
    words = "<img src=x> [red]$1 :smile: $2"
    file = Playtest(1).to_move(5).flag(words).file.replace("<img", "\\u001b<img")
    (tmp_path / "\x1b[2J.yaml").write_text(file)
    printed, shown = run("review", tmp_path).stdout, review(tmp_path)._repr_html_()
    assert f"“{words}”" in printed and "\x1b" not in printed
    assert "&lt;img src=x&gt;" in shown and "<img" not in shown


def test_games_of_the_release_count_without_times(tmp_path):
    for name in ("downloaded-game.yaml", "downloaded-race.yaml", "format-1/plain-game.yaml"):
        shutil.copy(STORED / name, tmp_path)
    report = review(tmp_path, bot_games=0)
    assert (report.games, report.summary()["timed"], len(report.to_frame())) == (3, 0, 3)
    with pytest.raises(InvalidInput, match="None of these games has times"):
        simulate(changes=report.seconds)


def test_any_position_with_table_calls_and_corrections_can_be_reviewed(tmp_path):
    for number, case in enumerate(load_scenarios(CHECKOUT / "tests/cases/table-calls.yaml")):
        (tmp_path / f"{number}.yaml").write_text(case.to_yaml())
    found = summary(tmp_path)
    assert (found["games"] + len(found["repeats"]), found["unreadable"]) == (number + 1, [])


def test_measured_seconds_replace_the_labs_guess(tmp_path):
    (tmp_path / "game.yaml").write_text(whole_game())
    seconds = review(tmp_path, bot_games=0).seconds
    assert seconds == {"joke-seconds": 12, "prompt-seconds": 3}
    options = ("simulate", "--preset", "quick", "--games", 1, "--jobs", 1, "--json")
    guessed, measured = (
        json.loads(run(*options, *more).stdout) for more in ((), ("--times", tmp_path))
    )
    jokes = guessed["averages"]["jokes"]["value"]
    others = (guessed["averages"]["minutes"]["value"] * 60 - 20 * jokes) / 4
    assert measured["averages"]["minutes"]["value"] * 60 == pytest.approx(12 * jokes + 3 * others)
    assert "12 seconds for each joke, and 3 for" in measured["note"]
    assert simulate(preset="quick", games=1, jobs=1, changes=seconds).summary() == measured


@pytest.mark.parametrize("value", ["soon", "-1", "nan", "1,000", 3601])
def test_seconds_that_make_no_sense_are_refused(value):
    with pytest.raises(InvalidInput, match="Give seconds from 0 to 3,600"):
        trial_of(None, {"joke-seconds": value})
