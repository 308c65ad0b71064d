import pickle
import runpy
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import humorcity.pettingzoo
from humorcity import Game, IllegalMove, InvalidInput, Race, load_scenario
from humorcity.bots import SensibleBot
from humorcity.games.base import state_of
from humorcity.games.edition import our_edition
from humorcity.pettingzoo import env
from humorcity.tools import simulate

GIFT = {"id": "gift", "title": "Gift", "when": "turn", "optional": True, "effects": {"gain": 9}}
PURPLE = [card.id for card in our_edition().deck.cards if card.colour == "purple"]
SPRINT = {
    "board": {
        "roads": [{"path": [[0, 0], [30, 0]]}],
        "features": [{"at": [30, 0], "kind": "finish"}],
    },
    "new-rules": [GIFT],
    "players": [{"name": name, "at": [x, 0]} for x, name in enumerate(["Ann", "Bo", "Cy"])],
}


def first_allowed(observation):
    return observation["action_mask"].argmax()


def play(table, policy, seed=0):
    table.reset(seed=seed)
    earned, endings = dict.fromkeys(table.agents, 0.0), set()
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        earned[agent] += reward
        endings |= {(terminated, truncated)} - {(False, False)}
        table.step(None if terminated or truncated else policy(observation))
    return earned, endings


@pytest.mark.parametrize("scenario", [None, SPRINT, our_edition().replace(new_rules=[GIFT])])
def test_pettingzoos_own_tests_pass(scenario):
    api_test(env(scenario, max_moves=600), num_cycles=100)
    seed_test(lambda: env(scenario), num_cycles=20)


def test_every_decision_of_a_whole_game_has_an_action_and_no_joke_or_roll_does():
    start = our_edition().replace(new_rules=[GIFT]).scenario().replace_player("Bo", cards=PURPLE)
    table, sensible, asked = env(start), SensibleBot(), set()

    def as_the_sensible_bot(observation):
        game = table.game
        allowed = np.flatnonzero(observation["action_mask"])
        assert len(allowed) == len(game.prompt.options)
        asked.add(game.prompt.asks)
        move, names = sensible(game), list(game.players)
        if game.prompt.asks == "target":
            move = (names.index(move) - names.index(game.prompt.who)) % len(names)
        return table.actions.index((game.prompt.asks, move))

    earned, endings = play(table, as_the_sensible_bot)
    assert endings == {(True, False)}
    assert {"direction", "visit", "use-rule", "play-card", "target"} <= asked
    assert not {"joke", "challenge", "vote", "move"} & {asks for asks, _ in table.actions}
    seats = [list(table.game.players).index(name) for name in table.game.report()["arrived"]]
    assert [earned[f"player_{seat}"] for seat in seats] == pytest.approx([1, 2 / 3, 1 / 3])
    assert sum(earned.values()) == pytest.approx(2)
    assert load_scenario(table.game).game().report() == table.game.report()


def test_a_long_game_is_truncated_with_no_reward():
    table = env(max_moves=50)
    earned, endings = play(table, first_allowed)
    assert (set(earned.values()), endings, len(table.game.moves)) == ({0}, {(False, True)}, 50)


@pytest.mark.parametrize(("skill", "answer"), [(0, "no-idea"), (1, "exact")])
def test_jokes_follow_the_joke_skill(skill, answer):
    table = env(joke_skill=skill, max_moves=100)
    play(table, first_allowed)
    assert {"no-idea", "exact"} & set(table.game.moves) == {answer}


def test_it_settles_a_challenge_by_itself():
    game = Game.new(["Ann", "Bo"])
    for move in (2, "funny"):
        game.apply(move)
    assert env(game).game.moves[2] == "accept"


def test_a_player_sees_their_own_cards_but_not_anothers_or_the_pile():
    def seen(bos_card):
        players = [{"name": "Ann"}, {"name": "Bo", "cards": [bos_card]}]
        table = env({"board": "city", "new-rules": [GIFT], "players": players})
        return [table.observe(agent)["observation"].tolist() for agent in table.agents]

    (ann, bo), (ann_again, bo_again) = seen(PURPLE[0]), seen(PURPLE[1])
    assert ann == ann_again
    assert bo != bo_again


def test_the_order_of_the_pile_and_anothers_prompt_are_hidden():
    table = env(our_edition().replace(new_rules=[GIFT]))
    before = table.observe("player_0")["observation"]
    s = state_of(table._game)
    s.pile = s.pile[::-1]
    assert (table.observe("player_0")["observation"] == before).all()
    other = table.observe("player_1")
    assert before[table.layout["asks"]].any()
    assert not (other["observation"][table.layout["asks"]].any() or other["action_mask"].any())


@pytest.mark.parametrize("action", [0, 10**6, None, "use", 1.5])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    table = env(SPRINT)
    with pytest.raises(IllegalMove, match="isn't an action that the mask allows Ann"):
        table.step(action)
    assert table.game.moves == []


def test_a_policy_plays_in_simulate_as_it_did_in_the_environment():
    table = env(SPRINT)
    bot = pickle.loads(pickle.dumps(table.bot(first_allowed)))
    assert bot(table.game) == "use"
    assert simulate(SPRINT, games=2, bots=bot, jobs=1).summary()["finished"] == 2
    with pytest.raises(InvalidInput, match="has 3 players, not 2"):
        bot(load_scenario({**SPRINT, "players": SPRINT["players"][:2]}).game())


def test_joyride_is_refused():
    with pytest.raises(InvalidInput, match="PettingZoo environment is for Humor City"):
        env(Race.new(["Ann", "Bo"]))


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ModuleNotFoundError, match="pip install pettingzoo"):
        runpy.run_path(humorcity.pettingzoo.__file__)


def test_it_takes_an_editions_folder(tmp_path):
    (tmp_path / "edition.yaml").write_text("house-rules: {starting-cash: 700}")
    environment = env(tmp_path)
    environment.reset(seed=0)
    assert max(player.cash for player in environment.unwrapped.game.players.values()) >= 700
