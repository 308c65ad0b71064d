"""A new rule is shown, found and taught like any other, and makes no page state a false one."""

import re
from dataclasses import replace
from importlib import import_module

import pytest
import yaml

from humorcity import load_edition
from humorcity.analysis.rule_examples import NONE_FOUND, example_for
from humorcity.files.bundled import DATA
from humorcity.files.city.new_rules import read_new_rules
from humorcity.games.base import state_of
from humorcity.paper import city as paper
from humorcity.paper.table_rules import table_rules
from humorcity.teaching.book import chapters
from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import CITY
from humorcity.teaching.errata import errata_sheet
from humorcity.teaching.faq import entries
from humorcity.teaching.left_out import left_out_of_the_book, lesson_faults
from humorcity.teaching.retelling import example_under
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.search import search
from humorcity_widgets import Lesson, PlayerAid, Reference, Rule, ShotgunPage
from humorcity_widgets.city.play.coach import Coach, gist
from tests.widgets.using import arrive, keys, markup, press, text

printed_book = import_module("humorcity.paper.book")
ODD_TITLE = "Tow {truck} <b>*2*</b>"
EDITION = f"""
format: 2
features: [{{at: [25, 6], kind: custom, name: Moose}}]
faq: faq
lessons: [bribing.yaml]
new-rules:
  - id: bribe
    title: The bribe
    text: Once a game, slip the cop an envelope, and drive on.
    when: caught
    optional: true
    times: 1
    effects: {{give: 300, who: cop}}
    instead: true
  - {{id: tow, title: "{ODD_TITLE}", when: broken-axle, optional: true, effects: {{pay: 300}},
     instead: true, then: end}}
  - id: moose
    title: Moose crossing
    when: land
    square: Moose
    instead: true
    table:
      - {{faces: 1-4, text: It ambles off., then: free-roll}}
      - {{faces: 5-6, text: "It licks your ``` windshield.", effects: {{slow: 2}}, then: end}}
"""
CAUGHT = """
board:
  roads: [{path: [[0, 0], [14, 0]]}]
  features: [{at: [3, 0], kind: speed-trap, limit: 30}, {at: [1, 0], kind: atm, multiplier: 100}]
players: [{name: Ann, at: [9, 0], cash: 1000}, {name: Bo, at: [0, 0]}]
cruisers: [{trap: [3, 0], at: [7, 0], chasing: Ann}]
moves: [1, wrong, 6]
"""
STEP = {"title": "Pay up", "ask": "Get off.", "rule": "house.bribe", "solution": ["use"]}
STEP |= {"scenario": yaml.safe_load(CAUGHT), "goal": {"players": {"Ann": {"cash": 700}}}}


def written(folder, step=STEP):
    entry = yaml.safe_load(CAUGHT) | {"question": "Who gets it?", "answer": "The cop."}
    entry["moves"].append("use")
    (folder / "faq").mkdir()
    (folder / "faq/who.yaml").write_text(yaml.safe_dump(entry))
    lesson = {"title": "Bribing", "steps": [step], "recap": ["house.bribe"]}
    (folder / "bribing.yaml").write_text(yaml.safe_dump(lesson))
    (folder / "edition.yaml").write_text(EDITION)
    return load_edition(folder)


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    return written(tmp_path_factory.mktemp("edition"))


def having(**rule):
    return load_edition().replace(new_rules=[{"id": "mine", **rule}])


def test_its_page_has_its_words_its_table_and_an_example(edition):
    page = arrive(Reference("house.moose", edition))
    assert "When you land on Moose" in text(page)
    assert re.search(r"1–4 It ambles off\. free roll 4 in 6", text(page))
    press(page, "watch")
    assert ("house.moose", "rolled") in [(e.rule, e.outcome) for e in page.game.events]


def test_the_example_is_the_authors_if_the_faq_has_one(edition):
    (entry,) = entries(edition)
    assert example_for(rulebook(edition).rules["house.bribe"], edition).scenario.position == (
        entry.scenario.position
    )
    assert "Who gets it?" in text(arrive(Reference("house.bribe", edition)))


def test_a_page_says_so_if_no_example_is_found():
    never = having(when="turn", effects={"gain": 1}, **{"if": {"speed": 1}})
    assert NONE_FOUND in text(arrive(Reference("house.mine", never)))


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can I bribe the cop?", "house.bribe"),
        ("envelope", "house.bribe"),
        ("what happens if I hit a moose", "house.moose"),
        ("mose", "house.moose"),
        ("house.tow", "house.tow"),
        ("can I hang a left doing 50?", "move.forty"),
        ("cop blocking the bank", "pullover.blocks"),
    ],
)
def test_search_finds_it_and_still_finds_the_others(edition, question, rule):
    assert search(question, of=edition)[0].id == rule


def test_a_rule_that_it_replaces_links_to_it(edition):
    page = arrive(Reference("fine.speeding", edition))
    assert "“The bribe” replaces the pullover and the fine" in text(page)
    assert 'data-rule="house.bribe"' in markup(page)
    early = rulebook(having(when="land", square="birds", effects={"gain": 1})).rules
    noticed = {rule.id for rule in early.values() if rule.clauses[-1].see}
    assert noticed == {"birds.miss", "birds.splat", "birds.hit"}


@pytest.mark.parametrize("when", ["turn", "land", "missed-joke", "broken-axle", "caught"])
def test_some_printed_rule_gives_notice_of_each_moment(when):
    rules = rulebook(having(when=when, instead=True)).rules.values()
    assert any(gist(rule).endswith(rule.clauses[-1].text) for rule in rules if rule.clauses[-1].see)


def test_it_stands_as_text_in_the_book_the_aid_and_the_kit(edition):
    table = edition.scenario()
    pages = [Rule("house.square", edition=edition), Rule("house.tow", edition=edition)]
    shown = [markup(arrive(page)) for page in (*pages, PlayerAid(edition))]
    key, aid = map(str, paper.appendices(table).values())
    for html in (*shown, aid, str(table_rules(table))):
        assert "Tow {truck} &lt;b&gt;*2*" in html
        assert ODD_TITLE not in html
    assert "Moose crossing. When you land on Moose: Roll on its table." in key


def test_the_printed_book_has_it_with_its_example(edition, monkeypatch):
    cards = [chapter for chapter in chapters("city") if "house.square" in chapter.all_of("rule")]
    monkeypatch.setattr(printed_book, "chapters", lambda _: cards)  # the whole book is slow
    html = printed_book.book(edition)
    assert re.search(r'id="house\.moose".*?It ambles off.*?Example\..*?</article>', html, re.S)
    assert set(re.findall(r'href="#(house\.[\w-]+)"', html)) <= set(re.findall('id="(.*?)"', html))


def test_the_errata_sheet_states_it_and_gives_its_keys(edition):
    sheet = errata_sheet(edition)
    assert r"**Tow {truck} &lt;b&gt;\*2\*&lt;/b&gt;:** When you break an axle" in sheet
    keys_given = yaml.safe_load(re.search(r"````yaml\n(.*)\n````", sheet, re.S)[1])
    assert read_new_rules(keys_given["new-rules"]) == edition.new_rules


def test_the_coach_explains_it_when_it_is_offered(edition):
    scenario = entries(edition)[0].scenario
    coach = Coach()
    coach.notice(state_of(replace(scenario, moves=scenario.moves[:-1]).game()), [])
    coach.resume([], coach.tips, edition)
    assert coach.tips[-1].rule == "house.bribe"


def test_a_lesson_teaches_it_by_its_id(edition):
    assert lesson_faults(edition) == []
    page = arrive(Lesson("edition/bribing.yaml", edition=edition))
    press(page, "use-rule:pass")
    assert "Give $300 to the cop" in text(page)
    page = arrive(Lesson("edition/bribing.yaml", edition=edition))
    press(page, "use-rule:use")
    assert "Right!" in text(page)
    press(page, "recap")
    assert "The bribe. Once a game, slip the cop" in text(page)


def test_a_lesson_that_mistypes_its_id_is_told_the_right_one(tmp_path):
    (fault,) = lesson_faults(written(tmp_path, STEP | {"rule": "house.bribes"}))
    assert re.search(r"line \d+.*no rule 'house.bribes'.*house\.bribe'", fault)


@pytest.mark.parametrize("when", ["turn", "land", "missed-joke", "caught"])
def test_our_teaching_passes_on_a_rule_that_is_offered(when):
    chased = {"if": {"pursued": True}}
    offered = having(when=when, optional=True, effects={"gain": 10}, instead=True, **chased)
    example = example_under("chase.catch", offered)
    assert example.caption
    assert "pass" in example.scenario.moves
    assert CITY.lesson("chase-and-pullover", offered).left_out == ()
    assert exam.question("chase.catch", 0, offered).reason.rule == "chase.catch"


def test_what_a_rule_makes_untrue_is_left_out_and_listed():
    pardon = having(when="caught", instead=True)
    assert example_under("pullover.park", pardon) is None
    assert any("no longer comes into it" in it.why for it in left_out_of_the_book(pardon))
    assert any("Mine" in it.why for it in CITY.lesson("chase-and-pullover", pardon).left_out)


def phone(edition, *buttons):
    page = arrive(ShotgunPage(edition))
    press(page, *buttons)
    return page


def test_the_shotgun_plays_each_at_its_moment(edition):
    page = phone(edition, "tab:landed", "pick:custom:Moose", "rule-roll:5")
    assert "2 comes off Driver's next roll" in text(page)
    press(page, "done", "pick:pothole", "pothole:6", "use-rule:use")
    assert "Driver pays $300" in text(page)
    press(page, "tab:chase", "joins:1", "Who moves:0", "cruiser:6", "fine", "use-rule:use")
    assert "Driver hands $300 to Shotgun" in text(page)
    press(page, "undo", "use-rule:pass")
    assert "fine:6" in keys(page)


def test_the_table_says_whether_a_condition_holds():
    poor = having(when="turn", effects={"gain": 100}, **{"if": {"cash": {"at-most": 50}}})
    page = phone(poor, "tab:landed", "pick:turn")
    assert "Driver gets $100" not in text(page)
    press(page, "holds:mine")
    assert "Driver gets $100" in text(page)


def test_the_shotgun_plays_a_missed_joke_and_names_no_square_of_the_little_board():
    home = having(when="missed-joke", effects={"go-to": [25, 6]})
    page = phone(home, "joke:red", "reveal", "missed")
    assert "Driver goes straight to the roadside" in text(page)
    assert "[25, 6]" in text(page)
    assert "[1, 0]" not in text(page)


def test_the_starters_commented_rule_is_a_real_one():
    starter = (DATA / "starter/edition.yaml").read_text("utf-8")
    commented = re.search(r"^# new-rules:\n(#.*\n)+", starter, re.M)[0]
    (rule,) = read_new_rules(yaml.safe_load(re.sub("(?m)^# ", "", commented))["new-rules"])
    assert rule.id == "bribe"
