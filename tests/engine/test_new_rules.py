"""New rules beyond single positions, which are in tests/cases/new-rules.yaml."""

from dataclasses import replace
from random import Random

import pytest

from humorcity import InvalidInput, load_edition, load_scenario
from humorcity.city import narration
from humorcity.city.rules import moments
from humorcity.files.city.new_rules import new_rule_data, read_new_rules
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text
from humorcity.games.edition import Edition
from humorcity.games.edition_files import edition_from_upload
from humorcity.site.sharing import from_link, to_link
from tests.engine.test_random_games import CROWDED, WITH_NEW_RULES, played, random_answer

TIP = {"id": "tip", "when": "turn", "effects": {"gain": 10}}
MOOSE = {"id": "moose", "when": "land", "square": "Moose", "effects": {"go-to": [17, 10]}}
MOOSE_SQUARE = {"at": [15, 10], "kind": "custom", "name": "Moose"}
BIRDS = {
    "id": "birds",
    "when": "land",
    "square": "Gulls",
    "instead": True,
    "table": [
        {"faces": "1-3", "then": "free-roll"},
        {"faces": "4-5", "then": "end"},
        {"faces": 6, "effects": {"lose-friends": 1}},
    ],
}


def game_with(*rules):
    return load_scenario({"players": ["Ann", "Bo"], "new-rules": rules}).game()


def test_the_birds_written_as_a_new_rule_play_the_same_games():
    printed = Edition(plan=CROWDED)
    plain = [cell for cell, square in printed.board.squares.items() if not square.features]
    (birds,) = (feature for feature in CROWDED.features if feature.kind == "birds")
    others = tuple(feature for feature in CROWDED.features if feature is not birds)
    flocks = tuple(replace(birds, at=cell) for cell in plain[::3])
    gulls = tuple(replace(flock, kind="custom", name="Gulls") for flock in flocks)
    printed = Edition(plan=replace(CROWDED, features=others + flocks))
    written = Edition(plan=replace(CROWDED, features=others + gulls)).replace(new_rules=[BIRDS])
    seen = set()
    for seed in range(6):
        rng, (one, other) = Random(seed), (e.scenario().game() for e in (printed, written))
        for _ in range(500):
            asks = other.prompt.asks.replace("rule-roll", "birds")
            assert other.prompt._replace(asks=asks, refused=()) == one.prompt._replace(refused=())
            move = random_answer(rng, one.prompt)
            seen |= {(event.rule, event.outcome) for event in one.apply(move)}
            other.apply(move)
            assert narration.troubles_of(state_of(one).car) == narration.troubles_of(
                state_of(other).car
            )
            for a, b in zip(state_of(one).cars, state_of(other).cars, strict=True):
                assert (a.at.cell, a.place, a.cash, a.friends) == (
                    b.at.cell,
                    b.place,
                    b.cash,
                    b.friends,
                )
    assert {("birds.miss", "miss"), ("birds.splat", "splat"), ("birds.hit", "friend-lost")} <= seen


@pytest.mark.parametrize("seed", WITH_NEW_RULES[:4])
def test_a_game_under_random_rules_replays_from_a_link(seed):
    scenario, game = played(seed)
    assert from_link(to_link(scenario)).game().report() == game.report()
    rules = scenario.edition.new_rules
    assert read_new_rules(list(map(new_rule_data, rules))) == rules


def test_a_zip_holds_the_rules_and_a_scenario_beside_it_overrides_them():
    edition = load_edition({"features": [MOOSE_SQUARE], "new-rules": [MOOSE, TIP]})
    assert edition_from_upload(edition.to_zip(), "e.zip") == edition
    keys = {"players": ["Ann", "Bo"], "edition": {"new-rules": [TIP]}}
    for own, ids in ((None, ["tip"]), ([], []), ([TIP | {"id": "other"}], ["other"])):
        rules = load_scenario(keys | {"new-rules": own}).edition.new_rules
        assert [rule.id for rule in rules] == ids


def test_an_editions_rules_go_along_to_a_small_board_and_into_its_link():
    edition = {
        "features": [MOOSE_SQUARE],
        "new-rules": [MOOSE | {"square": None}, MOOSE | {"id": "b"}],
    }
    players = [{"name": "Ann", "at": [0, 0]}, {"name": "Bo", "at": [5, 0]}]
    board = {"roads": [{"path": [[0, 0], [9, 0]]}]}
    scenario = load_scenario({"edition": edition, "board": board, "players": players, "moves": [2]})
    assert scenario.game().report()["players"]["Ann"]["at"] == [2, 0]
    assert from_link(to_link(scenario)) == scenario


def test_a_board_keeps_opening_once_the_rule_for_its_square_is_gone():
    edition = load_edition({"features": [MOOSE_SQUARE], "new-rules": [MOOSE]})
    scenario = replace(edition, new_rules=()).scenario()
    assert scenario_from_text(scenario.to_yaml()) == scenario


def test_prompts_name_the_rule():
    game = game_with(TIP | {"title": "{Tip}", "optional": True, "table": [{"faces": "1-6"}]})
    s = state_of(game)
    assert narration.prompt_in_words(s) == "Ann, will you use “{Tip}”?"
    assert [narration.answer_in_words(s, it) for it in s.prompt.options] == ["Use “{Tip}”", "Pass"]
    game.apply("use")
    assert narration.prompt_in_words(s) == "Ann, roll for “{Tip}”."


def test_only_a_count_that_can_run_out_tells_states_apart():
    for times, alike in ((None, True), (2, False)):
        offer = game_with(
            {"id": "a", "when": "turn", "optional": True, "times": times, "text": "Sing."}
        )
        used, passed = offer.copy(), offer.copy()
        used.apply("use")
        passed.apply("pass")
        assert (state_of(used).key() == state_of(passed).key()) == alike
        assert state_of(offer).times_used(0, "a") == 0


def test_fifty_rules_that_let_nobody_move_come_to_an_end():
    busy = [TIP | {"id": f"r{n}", "effects": [{"gain": 1, "who": "others"}]} for n in range(49)]
    game = game_with(*busy, {"id": "nap", "when": "turn", "instead": True, "then": "end"})
    assert game.prompt.asks == "move"
    acts = [event for event in game.events if event.outcome == "acts"]
    assert len(acts) <= moments.MOST_ACTS_BETWEEN_MOVES + 50
    assert [event.rule for event in game.events if event.outcome == "set-aside"] == ["house.nap"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("when: turn, efects: {gain: 1}", "Did you mean 'effects'?"),
        ("when: cought, instead: true", "Did you mean 'caught'?"),
        ("instead: true", "'when' is missing"),
        ("when: turn", "does nothing"),
        ("when: turn, effects: {give: 1, who: cop}", "needs 'when: caught'"),
        ("when: land, table: [{faces: 1-6, effects: {give: 1, who: cop}}]", "needs 'when: caught'"),
        ("when: turn, square: birds, instead: true", "Write 'when: land'"),
        ("when: land, square: brids, instead: true", "Did you mean 'birds'?"),
        ("when: land, table: [{faces: 1-5}]", "face 6 is missing"),
        ("when: land, table: [{faces: 1-4}, {faces: 4-6}]", "face 4 is given more than once"),
        ("when: land, table: [{faces: 1-7}]", "isn't a face"),
        ("when: land, effects: {go-to: [900, 0]}", "The nearest square is"),
        ("when: land, effects: {gain: 1}, then: end", "Add 'instead: true'"),
        ("when: land, instead: true, times: 0", "at least 1"),
        ("when: land, instead: true, if: {cahs: 1}", "Did you mean 'cash'?"),
        ("when: land, instead: true, if: {cash: {at-lest: 1}}", "Did you mean 'at-least'?"),
        ("when: land, instead: true, if: {cash: {at-least: 2, at-most: 1}}", "Swap them"),
        ("when: land, instead: true, if: {cash: lots}", "isn't a whole number"),
        ("when: land, instead: true, if: {zone: atlantis}", "no zone 'atlantis'"),
        ("when: land, instead: true, if: {road: hiway}", "Did you mean 'highway'?"),
    ],
)
def test_a_mistake_in_a_rule_is_refused_with_its_line_and_the_fix(keys, said):
    assert_refused(
        f"new-rules:\n  - {{id: a, when: turn, instead: true}}\n  - {{id: b, {keys}}}", 4, said
    )


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (
            "new-rules:\n" + "  - {id: a, when: turn, instead: true}\n" * 2,
            4,
            "Two rules have the id",
        ),
        ("new-rules:\n  - {id: Square, when: turn, instead: true}", 3, "'square' is taken"),
        ("new-rules: [" + "{id: a}, " * 51 + "]", 2, "the limit is 50"),
        ("features:\n  - {at: [15, 10], kind: custom}", 3, "or a new rule that names it"),
        (
            "features:\n  - {at: [15, 10], kind: custom, effects: {go-to: [0, 99]}}",
            3,
            "off the road",
        ),
        (
            "deck:\n  cards:\n  - {title: Up, colour: red, effects: {go-to: [0, 99]}}",
            4,
            "off the road",
        ),
        ("deck:\n  cards:\n  - {title: Up, colour: red, effects: {pay: 1, who: cop}}", 4, "caught"),
    ],
)
def test_a_mistake_around_the_rules_is_refused_likewise(text, line, said):
    assert_refused(text, line, said)


def assert_refused(text, line, said):
    with pytest.raises(InvalidInput) as refused:
        scenario_from_text(f"players: [Ann, Bo]\n{text}").game()
    (problem,) = refused.value.problems
    assert (problem.line, said in problem.reason) == (line, True), problem


def test_only_a_rule_that_exists_can_have_been_used():
    players = [{"name": "Ann", "used": {"tips": 1}}, "Bo"]
    with pytest.raises(InvalidInput, match="Did you mean 'tip'"):
        load_scenario({"players": players, "new-rules": [TIP]}).game()
