"""The sensible bot under new rules."""

import pytest

from humorcity import load_scenario
from humorcity.bots import SensibleBot
from humorcity.games.edition import our_edition
from humorcity.tools import simulate
from tests.bots.test_sensible import at_the_t

STRIP = "tests/cases/boards/strip.yaml"


def rule(when, **keys):
    return {"id": "ours", "title": "Ours", "when": when, **keys}


def answer(rules, moves=(), ann=None, **keys):
    players = [{"name": "Ann", "at": [10, 0], **(ann or {})}, {"name": "Bo", "at": [25, 0]}]
    rules = [{"optional": True, **one, "id": f"rule-{n}"} for n, one in enumerate(rules)]
    file = {"board": STRIP, "new-rules": rules, "players": players, "moves": list(moves)}
    game = load_scenario({**file, **keys}).game()
    assert game.prompt.asks == "use-rule"
    before = game.report()
    (choice,) = {SensibleBot(seed)(game) for seed in range(2)}
    assert game.report() == before
    return choice


def answers_in_the_city(offer, games=1):
    """To every offer that random rolls lead to."""
    found = []
    for seed in range(games):
        game = our_edition().replace(new_rules=[offer]).scenario().game()
        bot = SensibleBot(seed)
        while game.prompt:
            move = bot(game)
            found += [move] * (game.prompt.asks == "use-rule")
            game.apply(move)
    assert len(found) > 3
    return set(found)


@pytest.mark.parametrize(("price", "choice"), [(100, "use"), (3_000, "pass")])
def test_it_pays_for_a_repair_that_is_cheaper_than_the_garage(price, choice):
    repair = rule("broken-axle", effects={"pay": price}, instead=True, then="end")
    pothole = [{"at": [12, 0], "kind": "pothole"}]
    assert answer([repair], [2, 6], {"cash": 3_000}, features=pothole) == choice


def test_it_takes_a_free_repair_wherever_the_garage_is():
    repair = rule("broken-axle", optional=True, instead=True, then="end")
    assert answers_in_the_city(repair, games=3) == {"use"}


@pytest.mark.parametrize("when", ["turn", "land", "missed-joke"])
def test_it_passes_on_a_rule_that_only_costs(when):
    assert answers_in_the_city(rule(when, optional=True, effects={"pay": 10})) == {"pass"}


def test_it_takes_a_small_gift_on_any_square():
    assert answers_in_the_city(rule("land", optional=True, effects={"gain": 10})) == {"use"}


@pytest.mark.parametrize(
    ("bribe", "cash", "choice"),
    [(300, 300, "use"), (300, 1_000, "use"), (300, 9_000, "use"), (2_000, 2_000, "pass")],
)
def test_it_bribes_the_cop_if_the_fine_is_bigger(bribe, cash, choice):
    offer = rule("caught", effects={"give": bribe, "who": "cop"}, instead=True)
    chase = {
        "features": [{"at": [3, 0], "kind": "speed-trap", "limit": 30}],
        "cruisers": [{"trap": [3, 0], "at": [7, 0], "chasing": "Ann"}],
    }
    assert answer([offer], [1, "wrong", 6], {"cash": cash}, **chase) == choice


@pytest.mark.parametrize(("wins", "loses", "choice"), [("1-5", "6", "use"), ("1", "2-6", "pass")])
def test_it_weighs_a_table_by_its_odds(wins, loses, choice):
    table = [{"faces": wins, "effects": {"gain": 100}}, {"faces": loses, "effects": {"pay": 100}}]
    assert answer([rule("turn", table=table)], ann={"cash": 500}) == choice


def test_it_waits_for_a_better_offer_at_the_same_moment():
    poor, rich = (rule("land", effects={"gain": gain}, instead=True) for gain in (10, 500))
    assert (answer([poor, rich], [1]), answer([rich, poor], [1])) == ("pass", "use")


@pytest.mark.parametrize("effects", [{"gain": 5_000}, {"slow": 6, "who": "others"}])
def test_it_does_not_give_up_every_roll_for_a_windfall(effects):
    offer = rule("turn", effects=effects, instead=True, then="end")
    assert answer([offer], ann={"cash": 10_000}) == "pass"


def test_it_answers_when_fifty_rules_with_tables_are_on_offer():
    table = [{"faces": face, "effects": {"gain": face}} for face in range(1, 7)]
    assert answer([rule("turn", table=table)] * 50) in ("use", "pass")


@pytest.mark.parametrize(("x", "towards", "away"), [(4, "west", "east"), (8, "east", "west")])
class TestAtAJunction:
    def way(self, x, effects, more="", square="kind: custom, name: Spot"):
        ours = f"{{id: ours, title: Ours, when: land, square: Spot, effects: {effects}}}"
        return at_the_t(f"{{at: [{x}, 6], {square}}}, {more}", "3", more=f"new-rules: [{ours}]")

    def test_it_keeps_off_a_square_where_a_rule_costs(self, x, towards, away):
        assert self.way(x, "{pay: 900}") == away

    def test_it_goes_where_a_rule_gives_a_pin(self, x, towards, away):
        assert self.way(x, "{get: groceries}") == towards

    def test_it_takes_a_go_to_that_is_a_short_cut(self, x, towards, away):
        far = 0 if x == 8 else 12
        friend = f"{{at: [{far}, 1], kind: friend, colour: red}}"
        assert self.way(x, "{gain: 1, who: others}", friend) == away
        assert self.way(x, f"{{go-to: [{far}, 5]}}", friend) == towards


TYPICAL = [
    rule("caught", optional=True, times=1, effects={"give": 300, "who": "cop"}, instead=True),
    rule("broken-axle", optional=True, effects={"pay": 300}, instead=True, then="end"),
    rule("missed-joke", optional=True, effects={"pay": 50}, instead=True),
    rule("turn", optional=True, effects={"gain": 400}, instead=True, then="end"),
    rule("land", square="atm", effects={"go-to": [2, 0]}, table=[{"faces": "1-6"}]),
    rule("land", square="grocery", instead=True),
    rule("land", square="speed-trap", optional=True, effects={"get": "groceries"}),
]


def test_bots_finish_games_under_many_new_rules():
    rules = [{**one, "id": f"rule-{n}"} for n, one in enumerate(TYPICAL)]
    start = {
        "board": "humorcity/data/village.yaml",
        "new-rules": rules,
        "players": ["Ann", "Bo", "Cy"],
    }
    assert simulate(start, games=5, jobs=1).summary()["finished"] == 5
