import pytest

from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.city.reference.aid import PlayerAid
from humorcity_widgets.city.reference.page import Reference
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, keys, markup, press, send, text, use

BOOK = rulebook()


@pytest.fixture(scope="module")
def reference():
    return Reference()


@pytest.mark.parametrize("rule", BOOK.rules.values(), ids=BOOK.rules)
def test_every_rule_is_listed_and_has_its_words_its_id_and_an_example_to_watch(reference, rule):
    press(reference, f"rule:{rule.id}", "watch")
    shown = text(reference)
    assert rule.id in shown
    assert all(clause.text in shown for clause in rule.clauses)
    assert ("in 6" in shown) == (rule.table is not None)
    assert "The story so far" in shown


@pytest.mark.parametrize("rule", [r for r in BOOK.rules.values() if r.switches], ids=lambda r: r.id)
def test_both_readings_of_a_switch_can_be_played_and_differ(reference, rule):
    press(reference, f"rule:{rule.id}")
    for name in rule.switches:
        results = []
        for reading in BOOK.switches[name].readings:
            press(reference, f"{name}:{reading.value}")
            results.append(reference.try_it.session.timeline.game.report())
        assert results[0] != results[1]


def test_a_search_lists_rules_and_nonsense_says_so():
    page = Reference()
    use(page, "Ask in your own words", "cop blocking the bank")
    assert "found:pullover.blocks" in keys(page)
    use(page, "Ask in your own words", "<b>zzzqqq</b>")
    assert "No rule fits" in text(page)
    assert "<b>" not in markup(page)


def test_a_result_shows_the_clause_that_answers_and_enter_opens_the_best():
    page = Reference()
    use(page, "Ask in your own words", "zzzqqq")
    press(page, "best match")
    assert page.rule is None
    use(page, "Ask in your own words", "do I need an exact number to win")
    assert "You don't need an exact roll to get there." in text(page)
    press(page, "best match")
    assert page.rule.id == "table.finish"


def test_the_address_picks_the_rule_and_a_mistyped_one_gets_a_suggestion(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "rule=pullover.shift")
    assert Reference().rule.id == "pullover.shift"
    monkeypatch.setenv("QUERY_STRING", "rule=pullover.shfit")
    assert "Did you mean 'pullover.shift'?" in text(Reference())


def test_the_aid_shows_every_reminder_and_table():
    aid, shown = player_aid(), text(PlayerAid())
    assert all(line.text in shown for section in aid.sections for line in section.lines)
    assert all(row.label in shown for table in aid.tables for row in table.rows)


def test_a_rule_is_drawn_before_the_browser_is_asked_to_scroll_to_it():
    page, sent = arrive(Reference()), []
    page.channel.send = lambda calls, _files: sent.extend(calls)
    press(page, "rule:pullover.shift")
    assert [name for name, *_ in sent] == ["show", "setAddress", "reveal", "lookedUp"]


def test_back_goes_to_the_last_rule():
    page = watched(arrive(Reference()))
    press(page, "rule:pullover.shift", "rule:move.forty")
    assert page.outbox.calls["setAddress"] == ("?rule=move.forty", True)
    send(page, {"address": "http://127.0.0.1/rules.ipynb?rule=pullover.shift"})
    assert page.rule.id == "pullover.shift"
    send(page, {"address": "http://127.0.0.1/rules.ipynb"})
    assert page.rule is None


def test_back_from_a_result_and_a_reload_keep_the_search():
    page = arrive(watched(Reference()), address="http://127.0.0.1/?gas-price=75")
    use(page, "Ask in your own words", "gas & fines")
    searched = "http://127.0.0.1/" + page.outbox.last("setAddress")
    results = [key for key in keys(page) if key.startswith("found:")]
    press(page, results[0])
    opened = page.browser.address
    send(page, {"address": searched})
    for shown in (page, arrive(Reference(), address=searched)):
        assert (shown.query, shown.rule, shown.edition.house.gas_price) == ("gas & fines", None, 75)
        assert [key for key in keys(shown) if key.startswith("found:")] == results
    send(page, {"address": opened})
    assert (page.query, f"found:{page.rule.id}") == ("", results[0])


@pytest.mark.parametrize(
    ("question", "answer"), [("how many players", "Two to six"), ("what age", "give no age")]
)
def test_a_question_about_the_whole_game_is_answered_and_enter_leaves_it_there(question, answer):
    page = arrive(Reference())
    use(page, "Ask in your own words", question)
    press(page, "best match")
    assert answer in text(page) and "No rule fits" not in text(page)
