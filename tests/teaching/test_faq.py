"""An edition's FAQ: written, played by its rules, found, printed and run as tests."""

import re
from base64 import b64decode
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from humorcity import InvalidInput, load_scenario
from humorcity.city.house_catalogue import steps
from humorcity.cli import main
from humorcity.games.edition import our_edition
from humorcity.games.edition_files import edition_from_upload, enclose, files_of, load_edition
from humorcity.games.settings import with_settings
from humorcity.paper.book import book
from humorcity.teaching.book import chapters
from humorcity.teaching.city.gallery import cases, load_case
from humorcity.teaching.errata import errata_sheet
from humorcity.teaching.faq import entries, faults
from humorcity.teaching.faq.editing import entry_data, with_entry, with_file, without_entry
from humorcity.teaching.faq.finding import citing, closing, matching
from humorcity.teaching.faq.telling import own_rules, pictures
from humorcity.teaching.rulebook import rulebook
from humorcity.testing import scenario_tests

OURS = our_edition()
SHOP, START = "Can a pullover close a shop?", "Who asks the first joke?"
FIRST_ROLL = load_scenario({"players": ["Ann", "Bo"], "moves": [2]})
MARKUP = "<script>x()</script> **a** [b](c) `d` &amp; | {e}: #f"


def adding(edition, scenario, question, answer="Yes."):
    return with_entry(edition, entry_data(edition, scenario, question, answer))


@pytest.fixture(scope="module")
def edition():
    shop = adding(OURS, load_case("empty-store"), SHOP, "Yes, until the fine is paid.")
    return adding(shop, FIRST_ROLL, START, "The Shotgun.")


def asked(found):
    return [it.question for it in found]


def test_every_edge_case_makes_an_entry_that_holds_and_tells_the_same_story():
    for case in cases().values():
        (entry,) = entries(adding(OURS, case.scenario, case.scenario.question, case.why))
        assert entry.scenario.game().report() == case.scenario.game().report()
        assert all(ElementTree.fromstring(svg)[3:] for svg in pictures(entry).values())


def test_an_entry_holds_only_what_differs_from_its_edition():
    table = OURS.replace(
        board="town", rulings={"plain-square": "end"}, house_rules={"gas-price": 9}
    )
    data = entry_data(table, replace(table.scenario(), moves=(2,)), "Why?", "Because.")
    assert list(data) == ["format", "title", "question", "answer", "players", "moves", "expect"]
    (entry,) = entries(with_entry(table, data).replace(house_rules={"tow-fee": 7}))
    assert entry.scenario.house.tow_fee == 7
    assert own_rules(entry.scenario, table.replace(house_rules={"tow-fee": 7})) == ""


def test_of_a_scenarios_own_rules_only_those_that_change_what_happens_are_kept():
    table = OURS.replace(house_rules={"gas-price": 80, "speeding-fine": 450})
    data = entry_data(table, load_case("empty-store"), SHOP, "Yes.")
    assert data["house-rules"] == {"speeding-fine": 400}


def test_any_rule_can_be_kept_and_told_to_the_reader(monkeypatch):
    monkeypatch.setattr("humorcity.teaching.faq.editing._nearest_to", lambda _, scenario: scenario)
    switches = rulebook().switches.values()
    readings = [(switch.name, it.value) for switch in switches for it in switch.readings[1:]]
    for setting in [*readings, *dict(steps(OURS.house)).items(), ("starting-cash", "100/300")]:
        changed = with_settings(OURS, [setting])
        for table, played in ((OURS, changed), (changed, OURS)):
            (entry,) = entries(adding(table, played.scenario(), "Why?"))
            assert entry.scenario.edition == played, setting
            assert "rules of its own" in own_rules(entry.scenario, table), setting


def test_a_change_of_rules_names_the_entry_and_the_difference(edition, tmp_path):
    dearer = edition.replace(house_rules={"speeding-fine": 450})
    (fault,) = faults(dearer)
    assert f'"{SHOP}" no longer holds' in str(fault)
    assert "players.Ann.cash: expected 400, got 350" in str(fault)
    assert asked(entries(dearer)) == [START]
    (tmp_path / "dearer.zip").write_bytes(dearer.to_zip())
    printed = tmp_path / "book.html"
    run = CliRunner().invoke(main, ["book", f"{printed}", "--edition", f"{tmp_path}/dearer.zip"])
    assert f'"{SHOP}" no longer holds' in run.output
    for shown in (printed.read_text("utf-8"), errata_sheet(dearer)):
        assert START in shown
        assert "Yes, until the fine is paid." not in shown
    assert not matching(dearer, SHOP)
    assert "Move 2" in str(faults(edition.replace(rulings={"plain-square": "end"}))[0])


def test_cash_in_mid_game_does_not_follow_the_starting_cash():
    players = [{"name": "Ann", "at": [41, 14], "heading": "north"}, {"name": "Bo", "at": [41, 17]}]
    edition = adding(OURS, load_scenario({"players": players}), "Why?")
    assert asked(entries(edition.replace(house_rules={"starting-cash": 900}))) == ["Why?"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("question: Why?\nplayers: [A, B]", "It has no 'answer'"),
        ("question: ' '\nanswer: So.\nplayers: [A, B]", "It has no 'question'"),
        ("question: Why?\nanswer: So.", "players"),
        ("# nothing", "It is empty"),
    ],
)
def test_a_file_that_is_no_entry_says_what_it_lacks(text, reason):
    edition = with_file(OURS, enclose(text, "faq/odd.yaml"))
    (fault,) = faults(edition)
    assert (entries(edition), fault.scenario) == ([], None)
    assert "odd.yaml" in str(fault)
    assert reason in str(fault)


def test_blank_or_overlong_words_are_refused():
    with pytest.raises(InvalidInput, match="Type the answer"):
        adding(OURS, FIRST_ROLL, "Why?", " ")
    with pytest.raises(InvalidInput, match="limit is 500"):
        adding(OURS, FIRST_ROLL, "?" * 501)


def test_one_of_several_entries_in_a_file_is_removed_alone():
    text = "---\n".join(f"question: {q}\nanswer: No\nplayers: [A, B]\n" for q in "XYZ")
    edition = with_file(OURS, enclose(text, "three.yaml"))
    assert asked(entries(without_entry(edition, entries(edition)[1].key))) == ["X", "Z"]


def test_entries_are_found_by_rule_by_chapter_and_by_question(edition):
    assert asked(citing(edition, "pullover.blocks")) == [SHOP]
    assert asked(citing(edition, "move.dice")) == [SHOP, START]
    names = [chapter.listing.name for chapter in chapters("city")]
    closed = {name: asked(held) for name in names if (held := closing(edition, name))}
    assert closed == {"driving": [START], "police": [SHOP]}
    assert asked(matching(edition, "does a pulover close the store")) == [SHOP]
    assert asked(matching(edition, "first jok")) == [START]
    assert matching(edition, "what if I hit a pothole") == matching(edition, "?") == []


def test_words_stay_text_in_the_zip_the_book_and_the_errata_sheet():
    answer = f"No\n---\n# {MARKUP}\n\n1. x\n- y\n> z\n    w\n===\nmoves: []"
    edition = adding(OURS, FIRST_ROLL, MARKUP, answer)
    (entry,) = entries(edition_from_upload(edition.to_zip(), "ours.zip"))
    assert (entry.question, entry.answer) == (MARKUP, answer)
    assert "<script>" not in book(edition.scenario())
    sheet = MarkdownIt().enable("table").render(errata_sheet(edition))
    section = sheet.partition("Questions and answers</h2>")[2]
    assert set(re.findall(r"<(\w+)", section)) == {"p", "h3", "img"}
    assert f"<h3>{MARKUP.replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;')}" in sheet
    drawn = [b64decode(it).decode() for it in re.findall(r'base64,([^"]+)', section)]
    assert drawn == list(pictures(entry).values())
    assert len(drawn) == 2


def failures(path):
    test = scenario_tests(path)
    found = []
    for tested in test.pytestmark[0].args[1]:
        try:
            found.append(test(tested))
        except pytest.fail.Exception as failure:
            found.append(str(failure))
    return found


def test_an_editions_folder_is_a_suite_of_regression_tests(edition, tmp_path):
    for name, content in files_of(edition).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert load_edition(tmp_path).faq == edition.faq
    assert failures(tmp_path) == [None, None]
    (tmp_path / "edition.yaml").write_text(
        "faq: faq\nhouse-rules: {speeding-fine: 450, starting-cash: 100}"
    )
    shop, start = failures(tmp_path)
    assert (SHOP in shop, "expected 400, got 350" in shop, start) == (True, True, None)
    (tmp_path / "ours.zip").write_bytes(load_edition(tmp_path).to_zip())
    assert SHOP in failures(tmp_path / "ours.zip")[0]
