"""The review's page, and where it leads: the builder, the FAQ and the lab."""

import html
import re

import pytest

from humorcity.games.joyride import RaceEdition
from humorcity_widgets import Lab, Playground, RacePage, ReviewPage
from humorcity_widgets.city.new_rules.starters import STARTERS
from humorcity_widgets.review import page as review_page
from tests.analysis.playtests import Playtest, quick_game
from tests.widgets.play.sitting import downloaded, visit
from tests.widgets.using import arrive, hear_of, keys, markup, press, text, use

UPLOAD = "Upload games, or a zip"


@pytest.fixture(autouse=True)
def no_bots(monkeypatch):
    monkeypatch.setattr(review_page, "BOT_GAMES", 0)


def playing(test):
    page = visit()
    use(page, "Upload a game or a board", "game.yaml", test.file.encode())
    return page


def link(page, label):
    (address,) = re.findall(rf'href="([^"]*)"[^>]*>{label}<', markup(page))
    return f"http://127.0.0.1/{html.unescape(address)}"


def test_a_games_story_points_to_the_replay_for_what_came_earlier():
    assert "The replay has what came earlier." in text(playing(Playtest(1).to_move(60)))


def test_with_no_games_it_says_how_to_get_some():
    assert "No games to review yet. Play a game" in text(arrive(ReviewPage()))


def test_saves_of_both_games_and_uploads_make_one_report():
    game, race = playing(Playtest(1).to_move(30).flag("<b>odd</b>")), arrive(RacePage())
    file = Playtest(2, RaceEdition().scenario(["Ann", "Bo"])).to_move(30).file
    use(race, "Upload a race or a track", "race.yaml", file.encode())
    stored = {**game.store, **race.store, "play.game.1": "{"}
    page = arrive(ReviewPage(), stored)
    assert "2 games: 0 with a winner, 2 unfinished, 2 with times." in text(page)
    assert "can't be read. It is damaged." in text(page)
    assert "&lt;b&gt;odd" in markup(page) and "<b>odd" not in markup(page)
    use(page, UPLOAD, "game.yaml", downloaded(game).encode())
    use(page, UPLOAD, "game.yaml", Playtest(3).to_move(30).file.encode())
    assert (page.report.games, len(page.report.flags)) == (3, 1)
    use(page, "Edition", "1")
    assert "Shifting gear" in text(page)
    press(page, "saves")
    assert page.report.games == 2
    assert page.store == stored


def test_it_offers_to_catch_up_with_a_game_in_another_tab():
    game = playing(Playtest(1).to_move(30))
    page = arrive(ReviewPage(), game.store)
    assert "again" not in keys(page)
    press(game, "flag", "flag:boring")
    hear_of(page, game.store)
    press(page, "again")
    assert [flag.words for flag in page.report.flags] == ["boring"]


def test_a_flag_opens_in_the_builder_and_goes_into_the_faq():
    test = Playtest(1).to_move(150).flag("disputed")
    page = arrive(ReviewPage(), playing(test).store)
    builder = arrive(Playground(), address=link(page, "Open in the builder"))
    assert builder.game.players == test.match.game.players
    use(builder, "Its question", "May Bo turn here?")
    use(builder, "Its answer", "Yes.")
    press(builder, "Add to our FAQ")
    assert len(builder.our_table.edition.faq) == 1


def test_its_seconds_go_to_the_lab_and_stay_there():
    page = arrive(ReviewPage(), playing(Playtest(1).to_move(60)).store)
    lab = arrive(Lab(), address=link(page, "Use these seconds in the lab"))
    trial = lab.form.experiment.trial
    assert (trial.pace, trial.scenario.edition.plan.name) == ((12, 3), "Humor Town")
    use(lab, "Seconds for a joke", "9,5 s")
    assert arrive(Lab(), lab.store).form.experiment.trial.pace == (9.5, 3)


def test_a_game_with_new_rules_is_reviewed_by_them():
    start = quick_game().with_edition(new_rules=(rule := STARTERS["A bribe"],))
    test = Playtest(1, start).to_move(200).look_up(rule.rule_id).flag("unclear")
    page = arrive(ReviewPage(), playing(test).store)
    assert f'data-rule="{rule.rule_id}"' in markup(page) and rule.title in text(page)
    assert rule.wording in text(page) and page.report.flags[0].moment in text(page)
    builder = arrive(Playground(), address=link(page, "Open in the builder"))
    assert builder.game.players == test.match.game.players
    assert builder.scenario.edition.new_rules == start.edition.new_rules
