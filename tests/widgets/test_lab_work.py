"""The lab's house rules and ranking, and what it keeps in the browser."""

import json

import pytest

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import finish
from humorcity.files import links
from humorcity.games.presets import load_preset
from humorcity_widgets.city.lab.page import Lab
from humorcity_widgets.city.lab.saved_work import MOST_KEPT
from humorcity_widgets.storage.work import Content, MyWork
from humorcity_widgets.ui.host import Host
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, hear_of, keys, press, text, use

TWO = load_preset("quick", ["Ann", "Bo"])
SITE = "http://127.0.0.1/"
LINK = SITE + links.fragment(TWO.to_yaml())


@pytest.fixture(autouse=True)
def few_games_here(monkeypatch):
    every, few = CityTrial.alternatives, ("plain-square", "tow-fee", "pothole")
    monkeypatch.setattr(CityTrial, "alternatives", lambda t: (a for a in every(t) if a[0] in few))
    monkeypatch.setattr(Workers, "for_a_visitor", lambda: Workers(1))


@pytest.fixture
def lab():
    page = arrive(watched(Lab()), address=LINK)
    use(page, "Games", "2")
    return page


def again(lab, address=None):
    """A reload, or Back to it."""
    return arrive(watched(Lab()), dict(lab.store), address or lab.browser.address)


def houses(lab):
    return [variant.trial.scenario.to_dict().get("house-rules") for variant in lab.results.variants]


def test_house_rules_for_both_and_for_b_alone(lab):
    use(lab, "starting-cash", "300")
    press(lab, "Experiment:compare")
    use(lab, "B: gas-price", "$80")
    use(lab, "B: pothole:3", "smooth")
    use(lab, "texting-fine", "200")
    press(lab, "run")
    a, b = houses(lab)
    assert a == {"starting-cash": 300, "friends-needed": 3, "texting-fine": 200}
    assert b == a | {
        "gas-price": 80,
        "tables": {"pothole": {"smooth": "1-3", "bang": 4, "axle": "5-6"}},
    }
    said = "“Price of gas” set to 80, the faces for “Pothole” set to 1-3/4/5-6"
    assert f"B is A with {said}." in text(lab)
    assert "Without this change: $50" in text(lab)
    press(lab, "B: printed", "run")
    assert houses(lab) == [a, None]


def test_a_click_in_the_ranking_plays_that_a_against_b_and_the_ranking_stays(lab):
    press(lab, "Experiment:rank")
    use(lab, "Games of each", "30")
    press(lab, "run", "json")
    (top, *_) = json.loads(*lab.outbox.files.values())["ranking"]
    assert "The most: What happens when you land on" in text(lab) and "Game length" not in text(lab)
    press(lab, "try:plain-square=end")
    b = lab.results.summary()["variants"][0]
    assert (b["differs_by"], b["games"]) == ("plain-square=end", 30)
    assert b["differences"]["minutes"]["value"] == top["change"]
    assert "Change in B" in text(lab)
    press(lab, "Experiment:rank")
    assert "try:pothole=1-3/4-5/6" in keys(lab) and "has changed since" not in text(lab)
    back = again(lab)
    assert text(back) == text(lab) and back.ranking.summary() == lab.ranking.summary()


@pytest.mark.parametrize("mode", ["one", "sweep"])
def test_a_reload_brings_back_the_settings_and_every_figure(lab, mode):
    use(lab, "Change something", "stop-short")
    press(lab, f"Experiment:{mode}", "run")
    use(lab, "Seed", "7")
    back = again(lab)
    assert [v.totals for v in back.results.variants] == [v.totals for v in lab.results.variants]
    assert text(back) == text(lab) and "The set-up has changed since" in text(back)
    press(back, "open:longest-game")
    assert "and wins!" in text(back) and dict(back.store) == dict(lab.store)


def test_a_run_that_was_cut_short_can_be_finished_after_a_reload(lab, monkeypatch):
    use(lab, "Games", "12")
    with monkeypatch.context() as cancelled:
        cancelled.setattr(lab.job, "start", lambda work, _: next(work))
        press(lab, "run")
    back = again(lab)
    assert "No verdict after 10 of 12 games" in text(back)
    press(back, "rest")
    assert back.results.summary() == simulation.simulate(TWO, games=12, jobs=1).summary()


def test_a_ranking_that_was_cut_short_goes_on_to_the_same_end(lab):
    press(lab, "Experiment:rank")
    use(lab, "Games of each", "12")
    whole, parted = (lab.form.experiment.ranking() for _ in range(2))
    next(step for step in simulation.play(parted, Workers(1)) if step.done == 22)
    assert "Only 0 of 5 changes" in parted.verdict
    for ranking in (whole, parted):
        finish(simulation.play(ranking, Workers(1)))
    assert parted.summary() == whole.summary()


def test_each_tab_keeps_its_own_and_a_link_replaces_nothing(lab):
    twin = again(lab)
    use(lab, "Seed", "1")
    hear_of(twin, lab.store)
    use(twin, "Seed", "2")
    seeds = [again(twin, tab.browser.address).form.experiment.seed for tab in (lab, twin)]
    assert seeds == [1, 2]
    linked = again(twin, SITE + links.fragment("title: Other\nplayers: [Cy, Di]"))
    assert "Other" in text(linked) and dict(linked.store) == dict(twin.store)


def test_a_new_visit_goes_on_from_the_latest_and_only_a_few_are_kept(lab):
    for seed in range(1, MOST_KEPT + 3):
        lab = again(lab, SITE)
        assert (lab.form.experiment.seed, lab.form.experiment.scenario) == (seed - 1, TWO)
        use(lab, "Seed", str(seed))
    assert len(lab.store) == MOST_KEPT


@pytest.mark.parametrize("damage", [lambda kept: kept[:99], lambda kept: kept.replace("town", "x")])
def test_what_cannot_be_read_is_said_so_and_left_alone(lab, damage):
    stored = {key: damage(kept) for key, kept in lab.store.items()}
    back = arrive(watched(Lab()), stored, lab.browser.address)
    assert "last run can't be opened" in text(back)
    use(back, "Seed", "3")
    assert stored.items() < dict(back.store).items()


def test_in_a_browser_it_says_that_it_is_slower_and_suggests_fewer_games(lab, monkeypatch):
    assert "slower" not in text(lab)
    monkeypatch.setattr(Host, "can_start_processes", False)
    there = arrive(Lab())
    assert "many times slower" in text(there) and there.form.experiment.games == 100


def test_the_quick_game_and_the_visitors_own_work_are_among_the_starts():
    lab = arrive(Lab(), {"playground": "title: Kept from before\nplayers: [Ann, Bo]"})
    assert "Kept from before" in text(lab)
    use(lab, "Start from", "Our quick game")
    assert lab.form.experiment.scenario == load_preset("quick")


def test_a_ranking_of_decisions_survives_a_reload_and_any_row_can_be_b(lab):
    press(lab, "Experiment:rank")
    use(lab, "What to rank", "decisions")
    use(lab, "Games of each", "1")
    press(lab, "run")
    assert lab.ranking.key == "first_seat_wins"
    assert again(lab).ranking.summary() == lab.ranking.summary()
    press(lab, "try:decision.direction@1=random")
    assert "B is A with seat 1 choosing at random which way to drive." in text(lab)


def test_a_new_rule_is_swept_and_counted():
    rule = {"id": "tip", "title": "The tip", "when": "turn", "effects": {"gain": 10}}
    lab = arrive(watched(Lab(TWO.replace(new_rules=[rule]))))
    press(lab, "Experiment:sweep")
    use(lab, "Number", "rule.gain@tip")
    use(lab, "Games of each", "1")
    press(lab, "run")
    assert "The sweep is of the dollars gained in “The tip”." in text(lab)
    assert "open:house.tip" in keys(lab)


def test_b_can_be_a_piece_of_my_work(lab):
    work, mine = MyWork(lab.store), TWO.replace(title="Mine", house_rules={"tow-fee": 5})
    work.put(key := work.new_key("city"), "Mine", Content(mine.to_yaml()), lambda: None)
    press(lab, "Experiment:compare")
    use(lab, "Take B from My work", key)
    press(lab, "run")
    assert houses(lab)[1] == {"tow-fee": 5}
