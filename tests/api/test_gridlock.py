"""In a jam that no roll can clear, every tool calls gridlock as a table would."""

from random import Random

from humorcity import load_scenario, tools
from humorcity.bots import RandomBot, SensibleBot
from humorcity.games.bots import next_move

CALL = {"gridlock": True}
STUCK = load_scenario(
    {
        "players": [
            {"name": name, "at": [x, 10], "heading": "east"}
            for name, x in (("Ann", 15), ("Bo", 15), ("Cy", 16))
        ],
        "cruisers": [{"trap": [x, 10], "at": [17, 10], "chasing": "Ann"} for x in (19, 24)],
        "moves": [6, 6, 6, 6, 6, 1, 1, 1, 1, 1],
    }
)


def test_a_bot_calls_it_but_not_for_a_person():
    assert SensibleBot()(STUCK.game()) == RandomBot()(STUCK.game()) == CALL
    assert next_move(STUCK.game(), {}, Random(0)) in range(1, 7)


def test_odds_play_on_past_it_and_say_so():
    found = tools.odds(STUCK, "traffic.gridlock,chase.catch")
    assert found.outcomes["traffic.gridlock"].exact == 1
    heat = tools.heat_map(STUCK)
    assert len(heat.chances) > 1
    for odds in (found, heat.squares):
        assert "The table calls gridlock as soon as it can." in odds.choices
    assert "gridlock" not in tools.heat_map({"players": ["Ann", "Bo"]}).squares.choices


def test_the_hunter_gets_out_of_it_and_can_still_find_the_jam():
    found = tools.hunt("joke.ask", start=STUCK, budget=600).scenario
    assert "joke.ask" in [event.rule for event in found.game().events]
    assert CALL in tools.hunt("traffic.gridlock", start=STUCK, budget=100).scenario.moves
    assert all(tools.hunt(trouble="gridlock", start=STUCK, budget=10, seed=n)[0] for n in range(6))


def test_a_comparison_plays_on_past_it():
    found = tools.compare_rulings(STUCK, {}, {"plain-square": "end"})
    assert found.differ and CALL in found.a.scenario.moves
