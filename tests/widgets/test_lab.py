import json

import pytest

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.workers import Workers
from humorcity.files import links
from humorcity.games.base import state_of
from humorcity.games.city import new_game
from humorcity.games.plans import plan_to_yaml
from humorcity.teaching.city.gallery import practice
from humorcity_widgets.city.lab.choices import choices
from humorcity_widgets.city.lab.city_balance import CityBalance
from humorcity_widgets.city.lab.experiment import Experiment
from humorcity_widgets.city.lab.page import Lab
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, keys, markup, press, text, use

DECK = b"name: Jars\ncards: [{title: Jar, colour: purple, effects: {gain: 50}}]"
SKILL = "Jokes known"


@pytest.fixture(autouse=True)
def games_are_played_here(monkeypatch):
    monkeypatch.setattr(Workers, "for_a_visitor", lambda: Workers(1))


@pytest.fixture
def lab():
    page = arrive(watched(Lab()))
    use(page, "Games", "3")
    return page


def test_a_run_shows_every_plot_opens_its_games_and_saves_them(lab):
    use(lab, "Players", "3")
    use(lab, SKILL, "20%, 0.5, 90%")
    press(lab, "run")
    for title in ("Game length", "Wins by seat", "Joke skill against luck", "Lead changes"):
        assert title in text(lab)
    for title in ("spent waiting", "Goes on", "How chases end", "Never fired", "rulings decide"):
        assert title in text(lab)
    assert "The hottest square, marked 1, is" in text(lab)
    assert "With people, that is about" in text(lab) and "Student's t" in text(lab)
    for name, words in (("store.buy", "pays $"), ("longest-game", "and wins!")):
        press(lab, f"open:{name}")
        assert words in text(lab)
    assert "playground.ipynb#s1=" in lab.panels.drawn["above"].html
    press(lab, "open:plain-square")
    assert next(state_of(lab.moment.board.game).newest_first()).events[-1].rule == "joke.ask"
    press(lab, "Back to the results", "csv", "json")
    assert "Undo" not in keys(lab)
    sheet, data = lab.outbox.files.values()
    assert sheet.startswith(b"\xef\xbb\xbfvariant,")
    changes = {"players": 3, "joke-skill": [0.2, 0.5, 0.9]}
    assert json.loads(data) == simulation.simulate(games=3, changes=changes).summary()
    use(lab, "Seed", "5")
    assert "The set-up has changed since" in text(lab)


def test_a_against_b_with_a_price_a_ruling_and_a_deck(lab):
    press(lab, "Experiment:compare")
    use(lab, "When does a cruiser catch you?", "draw-level")
    use(lab, "Change something in B", "grocery.multiplier")
    use(lab, "B: Every grocery store: dollars a pip", "$50")
    use(lab, "Upload B's board, deck or scenario", "deck.yaml", DECK)
    press(lab, "run", "Variant:1")
    a, b = (variant.trial.scenario for variant in lab.results.variants)
    assert {s.edition.rulings.catch for s in (a, b)} == {"draw-level"}
    assert {store.site.multiplier for store in b.board.having("grocery")} == {50}
    assert (a.edition.plan, a.edition.deck, b.edition.deck.name) == (
        new_game().edition.plan,
        new_game().edition.deck,
        "Jars",
    )
    assert "Change in B" in text(lab) and "3 games are too few" in text(lab)
    press(lab, "open:longest-game")
    assert lab.moment.scenario.edition.deck.name == "Jars"


def test_a_sweep(lab):
    press(lab, "Experiment:sweep")
    use(lab, "Number", "players")
    use(lab, "Values", "2 3")
    press(lab, "run")
    use(lab, "Measure", "jams")
    assert [variant.label for variant in lab.results.variants] == ["players 2", "players 3"]
    assert "Jams, with 95% intervals" in text(lab)


def test_every_change_and_sweep_on_the_menu_can_be_set_up():
    menu = choices(simulation.trial_of(None))
    assert len({choice.title for choice in menu.values()}) == len(menu)
    one_of_each = {setting.partition("@")[:2]: setting for setting in menu}
    for setting in one_of_each.values():
        choice = menu[setting]
        mode = "sweep" if choice.sweep else "one"
        changes = {setting: choice.first_try}
        plan = Experiment(new_game(), mode, 1, 0, changes, swept=setting, values=choice.sweep)
        assert (len(plan.results().variants) > 1) == bool(choice.sweep)


def test_refused_text_stops_a_run_until_it_is_put_right(lab):
    use(lab, "Games", "20001")
    assert "from 1 to 20,000" in text(lab)
    press(lab, "run")
    assert lab.results is None and "from 1 to 20,000" in text(lab)
    use(lab, "Games", "20,000")
    press(lab, "Experiment:compare", "Use our quick game", "run")
    assert lab.results is None and "40,000 games in all" in text(lab)


def test_a_link_to_a_board_that_cannot_be_won_shows_capped_games(lab):
    arrive(lab, address=f"http://127.0.0.1/{links.fragment(practice().to_yaml())}")
    use(lab, "Change something", "max-turns")
    use(lab, "Turn cap", "10")
    press(lab, "run", "Heat:jams", "open:capped")
    assert "3 of 3 games hit the turn cap" in text(lab)
    assert "Nobody had won 3 of the games" in text(lab)


def test_a_board_that_cannot_be_won_is_warned_of_before_any_game_is_played(lab):
    assert "can't be won" not in text(lab)
    use(lab, "Start from", "The practice block")
    assert "can't be won" in text(lab) and "There is no finish" in text(lab)
    press(lab, "Use our city instead")
    assert "can't be won" not in text(lab) and lab.form.experiment.scenario == new_game()


def test_b_starts_as_a_and_a_ruling_changed_in_it_says_what_it_replaces(lab):
    press(lab, "Experiment:compare", "run")
    assert lab.results is None and "Change something in B first" in text(lab)
    use(lab, "Change something in B", "escape-gap")
    assert "Without this change: Ten squares" in text(lab)
    use(lab, "Change something", "escape-gap")
    use(lab, "Escape gap, in squares", "12")
    assert "Without this change: 12" in text(lab)


def test_an_upload_is_a_board_or_text_but_never_a_path(lab):
    board = plan_to_yaml(new_game().edition.plan).replace("Humor City", "<b>Mine</b>")
    use(lab, "Upload", "board.yaml", board.encode("utf-16"))
    assert "A new game in &lt;b&gt;Mine" in markup(lab)
    use(lab, "Players", "2")
    use(lab, "Upload", "deck.yaml", DECK)
    trial = lab.form.experiment.trial
    assert (len(trial.names), trial.scenario.edition.deck.name) == (2, "Jars")
    use(lab, "Upload", "s.yaml", b"board: mine.yaml\nplayers: [A, B]")
    assert "files can't be read from here" in text(lab)
    use(lab, "Upload", "s.yaml", b"game: joyride\nplayers: [A, B]")
    assert "This is a Joyride scenario" in text(lab) and "Mine" in text(lab)


def test_the_reading_of_the_city_waits_for_a_browser_and_then_judges_each_aim():
    city = CityBalance(games=6)
    assert "Waiting for the first games" in city.static_html(city.length)
    arrive(city)
    assert "6 games played" in text(city)
    assert "Met." in city.static_html(city.length)
    assert "Too close to call." in city.static_html(city.seats)
    for section in (city.jokes, city.police, city.streets):
        assert "The aim:" in city.static_html(section)
