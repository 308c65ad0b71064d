"""What a card, a square, a new rule or a decision is worth."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, Race, load_scenario
from humorcity.analysis.balance.city.luck import Dealer
from humorcity.analysis.balance.city.observers import observe
from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.ranking import TOO_SMALL, Ranking
from humorcity.analysis.balance.simulation import trial_of
from humorcity.analysis.balance.trial import RandomStreams
from humorcity.bots import RandomBot
from humorcity.cli import main
from humorcity.games.base import state_of
from humorcity.games.presets import load_preset
from humorcity.tools import simulate

QUICK = load_preset("quick", ["Ann", "Bo"])
BRIBE = {
    "id": "bribe",
    "title": "The bribe",
    "text": "Hand over $300.",
    "when": "caught",
    "optional": True,
    "times": 1,
    "effects": {"give": 300, "who": "cop"},
    "instead": True,
}
MOOSE = {
    "id": "moose",
    "when": "turn",
    "if": {"cash": {"at-least": 100}},
    "table": [{"faces": "1-4"}, {"faces": "5-6", "effects": [{"pay": 7}, {"pay": 3}]}],
}
BACK = {"go-to": [0, 0]}
TIP = {"id": "tip", "when": "missed-joke", "optional": True, "table": [{"faces": "1-6"}]}


def card(title, effects):
    return {"title": title, "colour": "red", "copies": 3, "effects": effects}


def lane(*rules, features=()):
    """One road to the finish. The tar and the glue send a car back, and the rest are duds."""
    squares = [
        {"at": [3, 0], "kind": "start"},
        *({"at": [x, 0], "kind": "knock-knock"} for x in range(5, 11)),
        {"at": [13, 0], "kind": "custom", "name": "Tar", "effects": BACK},
        {"at": [15, 0], "kind": "custom", "name": "Coin", "effects": {"gain": 1}},
        {"at": [16, 0], "kind": "red-x"},
        {"at": [20, 0], "kind": "finish"},
        *features,
    ]
    cards = [card("Glue", BACK), card("Penny", {"gain": 1}), card("Toll", {"pay": 1})]
    roads = [{"path": [[0, 0], [20, 0]], "one-way": True}]
    return load_scenario(
        {
            "board": {"name": "Lane", "roads": roads, "features": squares},
            "deck": {"name": "Planted", "cards": cards},
            "new-rules": list(rules),
            "players": ["Ann", "Bo"],
        }
    )


def real(ranking):
    return [row["setting"] for row in ranking.summary()["ranking"] if row["real"]]


def played(trial, number=0):
    return trial.play_one(trial.scenario.game(), RandomStreams(0, number))


def events(story):
    return [event for told in story.told for event in told]


def test_a_ranking_finds_a_planted_card_and_not_the_duds():
    duds = [{**card(f"Dud {n}", {"gain": n}), "copies": 1} for n in range(1, 11)]
    planted = lane().replace(deck={"name": "Planted", "cards": [card("Glue", BACK), *duds]})
    ranking = simulate(planted, rank="turns", of="cards", games=100, jobs=1)
    assert real(ranking) == ["card@glue"] and len(ranking.effects) == 11
    assert "The most: Without the card “Glue”: −" in ranking.verdict
    assert TOO_SMALL in ranking.verdict and "@" not in ranking.verdict


def test_a_ranking_finds_a_planted_square_and_names_those_that_the_board_needs():
    ranking = simulate(lane(), rank="turns", of="squares", games=60, jobs=1)
    assert real(ranking)[0] == "square@13,0"
    assert not {"square@15,0", "square@16,0"} & set(real(ranking))
    assert ranking.summary()["not_tried"] == ["square@3,0=out", "square@20,0=out"]
    assert "the finish at [20, 0]. The game can't do without that square." in ranking.notes[-1]


def test_a_ranking_finds_a_planted_rule_and_that_the_way_to_drive_matters():
    nap = {"id": "nap", "when": "turn", "times": 3, "instead": True, "then": "end"}
    assert real(simulate(lane(nap, MOOSE), rank="turns", of="rules", games=30, jobs=1)) == [
        "rule@nap"
    ]
    lost = simulate(QUICK, against={"decision.direction@2": "random"}, games=6, jobs=1)
    assert lost.variants[1].totals.wins[1] < lost.variants[0].totals.wins[1]
    assert lost.verdict.endswith("with seat 2 choosing at random which way to drive.")


@pytest.mark.parametrize("of", ["cards", "decisions"])
@pytest.mark.parametrize("changes", [{}, {"card@overdue": "out", "card@sofa-safari": "out"}])
def test_a_game_that_is_not_played_again_would_have_gone_the_same(of, changes):
    trial = trial_of(QUICK, changes)
    usual, spared = trial.measured(0, range(2), "turns", note_rules=True), 0
    games = [played(trial, number).moves for number in range(2)]
    effects = Ranking(trial, "turns", 2, 0, of).effects
    for effect in effects:
        for number, moves in enumerate(games):
            if not trial.rules_changed_in(effect.trial) & usual[number].rules_used:
                assert played(effect.trial, number).moves == moves, effect.name
                spared += 1
    assert 0 < spared < 2 * len(effects)


@pytest.mark.parametrize("of", ["cards", "squares", "rules", "decisions"])
def test_under_new_rules_a_ranking_is_the_same_the_long_way(of, monkeypatch):
    def ranked():
        ranking = simulate(lane(MOOSE, TIP), rank="turns", of=of, games=5, jobs=1)
        return {effect.name: +effect.differences for effect in ranking.effects}

    short = ranked()
    monkeypatch.setattr(CityTrial, "rules_changed_in", lambda *_: None)
    assert ranked() == short


def test_the_other_cards_fall_as_they_did_and_stay_fair():
    whole = state_of(lane().game())
    without = state_of(trial_of(lane(), {"card@penny": "out"}).scenario.game())

    def dealt(state, number):
        s, dealer, cards = state.copy(), Dealer(whole.deck, RandomStreams(0, number)), []
        for _ in range(3):
            cards.append(dealer.deal(s, 0))
            s.pile = s.deck.without(cards)
        return cards

    pairs = [(dealt(whole, n), dealt(without, n)) for n in range(1000)]
    assert all(a[0] in ("penny", b[0]) for a, b in pairs)
    after = [a[1] == b[1] for a, b in pairs if a[0] == "penny" != a[1]]
    assert sum(after) / len(after) > 0.85  # by chance, half
    hands = Counter(b.count("glue") for _, b in pairs)
    assert [hands[n] / 1000 for n in range(4)] == pytest.approx([0.05, 0.45, 0.45, 0.05], abs=0.04)


def test_each_new_rule_has_its_own_luck():
    def rolls(*rules):
        story = played(trial_of(lane(*rules), {"bots": RandomBot()}))
        told = [e for e in events(story) if e.rule == "house.moose" or e.rule.startswith("joke")]
        return [(e.who, e.outcome, e.facts.get("roll")) for e in told]

    moose = {**MOOSE, "if": {}}
    assert rolls(moose) == rolls(TIP, moose) and len(rolls(moose)) > 8


def test_games_under_new_rules_agree_on_any_workers(tmp_path):
    (file := tmp_path / "lane.yaml").write_text(lane(MOOSE, TIP).to_yaml())

    def command(jobs, *more):
        line = ["simulate", str(file), "--games", "12", "--json", "--jobs", jobs, *more]
        return json.loads(CliRunner().invoke(main, line, catch_exceptions=False).stdout)

    alone = command("1")
    assert command("2") == alone and alone["rules"]["house.moose"] > 0
    ranked = "--rank", "turns", "--of", "cards"
    assert command("2", *ranked) == command("1", *ranked)


def test_the_observers_count_what_new_rules_do():
    nap = {"id": "nap", "when": "turn", "times": 2, "effects": {"pay": 5}, "instead": True}
    never = {**BRIBE, "id": "never"}
    changes = {"cash": 50, "square@knock-knock": "out", "square@13,0": "out"}
    found = simulate(
        lane({**nap, "then": "end"}, never), changes=changes, games=1, jobs=1
    ).summary()
    assert found["money_out"] == {"new-rules": 20} and found["averages"]["spent"]["value"] == 20
    assert found["waiting"]["new-rules"] == 4 and "house.never" in found["never_fired"]


@pytest.mark.parametrize("when", ["caught", "turn"])
def test_a_chase_that_a_new_rule_ends_is_counted_once(when):
    rule = {"id": "off", "when": when, "if": {"pursued": True}, "effects": {"clear": "chase"}}
    trial = trial_of(
        QUICK.replace(new_rules=[rule]),
        {"speed-trap.limit": 10, "escape-gap": 30, "bots": RandomBot(), "max-turns": 80},
    )
    stories = [played(trial, number) for number in range(3)]
    endings = sum((Counter(observe(story).counts["chases"]) for story in stories), Counter())
    acts = sum((e.rule, e.outcome) == ("house.off", "acts") for s in stories for e in events(s))
    assert endings["caught" if when == "caught" else "new-rule"] == acts > 0
    assert when == "turn" or not endings["new-rule"]


@pytest.mark.parametrize(
    ("setting", "value", "in_its_file"),
    [
        ("custom.gain@[15, 0]", "$75", "{gain: 75}"),
        ("rule.give@bribe", 150, "{give: 150, who: cop}"),
        ("rule.times@Bribe", "3", "times: 3"),
        ("rule.if.cash.at-least@moose", 250, "at-least: 250"),
        ("rule.row-2.pay-2@moose", 9, "{pay: 7}, {pay: 9}"),
        ("rule.table@moose", "1+3/2+4-6", "faces: [1, 3]"),
    ],
)
def test_any_number_of_a_custom_square_or_new_rule_can_be_changed(setting, value, in_its_file):
    scenario = lane(BRIBE, MOOSE)
    changed = trial_of(scenario, {setting: value}).scenario.to_yaml()
    assert in_its_file in changed and in_its_file not in scenario.to_yaml()
    assert ("Hand over $300" in changed) == ("bribe" not in setting.lower())


def test_verdicts_use_words():
    def verdict(scenario, **how):
        return simulate(scenario, games=1, changes={"max-turns": 1}, jobs=1, **how).verdict

    assert verdict(QUICK, against={"grocery.multiplier@12,1": 50}).endswith(
        "B is A with the dollars a pip for the grocery store at [12, 1] set to 50."
    )
    assert verdict(lane(), against=lane(BRIBE)).endswith("B is A with the new rule “The bribe”.")
    swept = simulate(lane(MOOSE), sweep=("rule.row-2.pay@moose", [1, 40]), games=30, jobs=1).verdict
    assert "Against 1: " in swept and " with 40" in swept
    assert swept.endswith("The sweep is of the dollars paid on 5 or 6 in “Moose”.")


def test_a_rule_and_the_square_that_is_only_for_it_go_together():
    pond = {"at": [17, 0], "kind": "custom", "name": "Pond"}
    both = lane({**MOOSE, "when": "land", "square": "Pond"}, features=[pond])
    for setting in ("rule@moose", "square@17,0"):
        assert replace(trial_of(both, {setting: "out"}).scenario, title="") == replace(
            lane(), title=""
        )


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ({"of": "cards"}, "Give a measure to rank them by too"),
        ({"rank": "turns", "of": "crads"}, "cards"),
        ({"rank": "turns", "of": "rules"}, "no new rules to leave out"),
        ({"against": {"card@gleu": "out"}}, "no card 'gleu'.*glue"),
        ({"against": {"card@glue": 0}}, "write card@glue=out"),
        ({"against": {"custom.pay@15,0": 5}}, "Try custom.gain@15,0"),
        ({"against": {"decision.turn@1": "random"}}, "isn't a kind of decision"),
    ],
)
def test_mistakes_are_refused(how, reason):
    with pytest.raises(InvalidInput, match=reason):
        simulate(lane(), games=1, jobs=1, **how)


def test_joyride_has_only_its_switches_to_rank():
    with pytest.raises(InvalidInput, match="Only Humor City's cards"):
        simulate(Race.new(["Ann", "Bo"]), rank="rounds", of="cards")
