import pytest

from humorcity import InvalidInput
from humorcity.analysis.hunt.goals import read_goal
from humorcity.analysis.hunt.hunting import hunt
from humorcity.games.base import state_of
from humorcity.games.city import scenario_from_text

THREE = ["chase.catch", "pullover.shift", "fine.escort"]
STREET = """
board:
  name: Street
  roads: [{path: [[0, 0], [20, 0]]}]
  features: [{at: [1, 0], kind: speed-trap, limit: 30}, {at: [19, 0], kind: atm, multiplier: 100}]
"""
CHASED = (
    STREET
    + """
players: [{name: Ann, at: [4, 0], cash: 2000}, {name: Bo, at: [10, 0]}, {name: Cy, at: [14, 0]}]
cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
"""
)


def told(scenario):
    return [f"{event.rule}:{event.outcome}" for event in scenario.game().events]


def meets(moves, rules=(), within="turn", trouble=None, start=CHASED):
    goal, game = read_goal(rules, within, trouble), scenario_from_text(start).game()
    seen = goal.begin(state_of(game))
    for move in moves:
        events = game.apply(move)
        seen = goal.watch(seen, state_of(game), events)
        if seen.closeness >= goal.needed:
            return True
    return False


def test_the_three_rules_meet_in_one_chase_on_the_city_and_the_find_replays():
    found = hunt(THREE, within="chase")
    replayed = scenario_from_text(found.scenario.to_yaml())
    assert replayed.expect == {"rules": THREE}
    assert replayed.position.new_game and replayed.edition.plan.name == "Humor City"
    assert len(replayed.position.players) == 2 and len(replayed.moves) <= 30
    events = replayed.game().events
    last = {event.rule: n for n, event in enumerate(events)}
    caught, shifted, escorted = (last[rule] for rule in THREE)
    assert caught < shifted < escorted and events[caught].who == events[escorted].who
    assert events[shifted].outcome in ("ahead", "behind")
    assert "home" not in [e.outcome for e in events[shifted:escorted]]


def test_a_find_is_shrunk_to_the_fewest_players_and_moves():
    found = hunt("chase.catch", start=scenario_from_text(CHASED), budget=3_000)
    assert found.scenario.position.names == ("Ann", "Bo") and len(found.scenario.moves) == 3
    assert "Shrunk from 3 players" in found.summary
    assert hunt("chase.catch", start=scenario_from_text(CHASED), budget=3_000) == found


def test_a_hunt_goes_on_from_the_scenarios_own_moves():
    found = hunt("chase.catch", start=scenario_from_text(CHASED + "moves: [2]"), budget=2_000)
    assert found.scenario.moves[0] == 2 and len(found.scenario.moves) == 3


def test_it_stops_at_its_budget_and_never_says_impossible():
    found = hunt("birds.hit", start=scenario_from_text(CHASED), budget=1_500)
    assert (found.scenario, found.tried) == (None, 1_500)
    assert (
        found.summary.startswith("Not found in 1,500 moves") and "impossible" not in found.summary
    )


@pytest.mark.parametrize(
    ("trouble", "event", "times"),
    [
        ("gridlock", "traffic.jam:stopped", 3),
        ("uncatchable", "traffic.jam:cruiser", 1),
    ],
)
def test_trouble_with_traffic_is_found_in_the_city(trouble, event, times):
    assert told(hunt(trouble=trouble, budget=20_000).scenario).count(event) >= times


def test_rules_meet_only_within_their_window():
    bo_jokes = [3, "wrong", 1, 1, "exact"]
    assert not meets(bo_jokes, "chase.follow,joke.hit", "turn")
    assert meets(bo_jokes, "chase.follow,joke.hit", "round")
    assert not meets(bo_jokes, "chase.follow,joke.hit", "chase")
    assert meets([3, "exact", 1, "wrong", 1], "chase.follow,joke.hit", "turn")
    a_round_on = [3, "wrong", 1, 1, "late", 1, "late", 1, "exact"]
    assert not meets(a_round_on, "joke.miss:wrong,joke.hit", "round")
    assert meets(a_round_on, "joke.miss:wrong,joke.hit", "chase")


def test_a_chase_is_over_once_the_police_let_go():
    released = [1, "wrong", 6, 1, 1, "late", 1, "late"]
    assert meets(released, "chase.catch,pullover.park:released", "chase")
    assert not meets([*released, 1, "exact"], "chase.catch,joke.hit", "chase")


def test_a_speeder_who_is_let_off_has_had_no_chase():
    start = STREET + "players: [{name: Ann, at: [0, 0]}, {name: Bo, at: [15, 0]}]"
    assert not meets([4, 1], "trap.speeding,trap.let-off", "chase", start=start)
    assert meets([4, 6], "trap.speeding", "chase", start=start)


def test_a_speeder_is_uncatchable_only_on_a_shared_square():
    assert meets([6, "wrong", 6, 1, "late", 1, "late"], trouble="uncatchable") is False
    near = CHASED.replace("[10, 0]", "[6, 0]")
    assert meets([2, "wrong", 6], trouble="uncatchable", start=near)


def test_a_long_wait_counts_whole_turns_without_driving():
    start = STREET + "players: [{name: Ann, at: [19, 0], place: inside, owes: 9000}, "
    start += "{name: Bo, at: [4, 0]}]"
    a_round = [1, "wrong", 1, "wrong"]
    assert not meets(a_round * 4, trouble="long-wait", start=start)
    assert meets(a_round * 5, trouble="long-wait", start=start)
    found = hunt(trouble="long-wait", start=scenario_from_text(start), budget=2_000)
    assert "Ann" not in [e.who for e in found.scenario.game().events if e.rule == "move.speed"]


@pytest.mark.parametrize(
    ("how", "said"),
    [
        ({}, "either for rules"),
        ({"rules": "joke.hit", "trouble": "gridlock"}, "either for rules"),
        ({"trouble": "gridlok"}, "Did you mean 'gridlock'"),
        ({"rules": "joke.hit", "within": "game"}, "can't meet within"),
        ({"rules": "joke.hit", "budget": 0}, "from 1 up"),
    ],
)
def test_a_hunt_that_makes_no_sense_is_refused(how, said):
    with pytest.raises(InvalidInput, match=said):
        hunt(**how)
