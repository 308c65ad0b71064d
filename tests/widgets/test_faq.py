"""The FAQ from the builder to the reference and the book."""

import json
from urllib.parse import urlencode

import pytest

from humorcity import InvalidInput
from humorcity.site.places import notebooks
from humorcity.teaching.book import chapters
from humorcity.teaching.faq import entries, faults
from humorcity_widgets import Faq, OurTablePage, Playground, Reference
from tests.widgets.using import arrive, controls, keys, markup, played, press, send, text, use

SHOP = "Can a pullover close a shop?"
ANSWER = "Yes, <b>until</b> the fine is paid."
ADD = "Add to our FAQ"
FILE = "001-can-a-pullover-close-a-shop.yaml"


def builder_at(query, stored=()):
    return arrive(Playground(), stored, f"http://127.0.0.1/playground.ipynb?{query}")


def kept(page):
    return [(entry.question, entry.answer) for entry in entries(page.our_table.edition)]


@pytest.fixture
def builder():
    page = builder_at("case=empty-store")
    use(page, "Its answer", ANSWER)
    press(page, ADD)
    return page


def test_pressing_twice_adds_one_and_the_board_stays_as_it_was(builder):
    press(builder, ADD)
    assert kept(builder) == [(SHOP, ANSWER)]
    assert played(builder) == (1, "wrong", 6, 2)
    assert "Our FAQ has this already." in text(builder)


@pytest.mark.parametrize("query", ["", "case=own-atm"])
def test_an_entry_made_at_a_table_with_house_rules_does_not_hold_them(builder, query):
    builder.our_table.change(lambda it: it.replace(house_rules={"gas-price": 80}, faq=None))
    page = builder_at(query, builder.store)
    use(page, "Its question", "Why?")
    use(page, "Its answer", "Because.")
    press(page, ADD)
    (file,) = page.our_table.edition.faq
    assert "Because." in file.text
    assert "house-rules" not in file.text


def test_an_entry_needs_an_answer_and_the_question_is_not_lost():
    page = builder_at("")
    use(page, "Its question", "Why?")
    press(page, ADD)
    assert "Type the answer" in text(page)
    assert kept(page) == []
    assert 'value="Why?"' in markup(builder_at("", page.store))


def test_an_entry_is_opened_reworded_removed_and_brought_back(builder):
    page = builder_at(urlencode({"faq": FILE}), builder.store)
    assert played(page) == (1, "wrong", 6, 2)
    use(page, "Its question", "Shut?")
    press(page, "faq:replace")
    assert kept(page) == [("Shut?", ANSWER)]
    removal = controls(page)[f"faq:remove:{FILE}"]
    send(page, removal)
    send(page, removal)
    assert kept(page) == []
    press(page, "faq:undo")
    assert kept(page) == [("Shut?", ANSWER)]
    press(page, "faq:undo")
    assert kept(page) == [(SHOP, ANSWER)]
    assert "has no entry “gone.yaml”" in text(builder_at("faq=gone.yaml", page.store))


def test_the_reference_has_it_in_its_list_its_search_and_under_its_rules(builder):
    page = arrive(Reference("birds.roll"), builder.store)
    assert text(page).count(SHOP) == 1
    press(page, "rule:pullover.blocks")
    assert text(page).count(SHOP) == 2
    use(page, "Ask in your own words", "can cops close a store")
    assert text(page).count(ANSWER) == 3
    assert "<b>until" not in markup(page)
    use(page, f"near:{FILE}", "")
    assert "Play it in the builder" in text(page)
    assert "To the FAQ" not in keys(arrive(Reference()))


def test_enter_keeps_a_question_that_was_asked_before_in_sight(builder):
    page = arrive(Reference(), builder.store)
    use(page, "Ask in your own words", SHOP)
    press(page, "best match")
    assert page.rule is None and "Asked before" in text(page) and "No rule fits" not in text(page)


def test_it_closes_one_chapter(builder):
    assert ANSWER in text(arrive(Faq("police"), builder.store))
    assert "Questions and answers" not in text(arrive(Faq("driving"), builder.store))
    with pytest.raises(InvalidInput, match="Did you mean 'police'"):
        Faq("polise")


def test_an_entry_that_no_longer_holds_is_hidden_until_its_owner_mends_it(builder):
    builder.our_table.change(lambda it: it.replace(rulings={"plain-square": "end"}))
    for page in (Reference("pullover.blocks"), Faq("police"), Faq()):
        assert SHOP not in text(arrive(page, builder.store))
    table = arrive(OurTablePage(), builder.store)
    assert "1 question in our FAQ is hidden from readers." in text(table)
    assert "it no longer holds. line" in text(table)
    assert f"?faq={FILE}" in markup(table)
    page = builder_at("", builder.store)
    press(page, f"faq:edit:{FILE}")
    assert (played(page), "last 3 moves can't be played" in text(page)) == ((1,), True)
    press(page, ADD)
    assert (kept(page), faults(page.our_table.edition)) == ([(SHOP, ANSWER)], [])


@pytest.mark.parametrize("chapter", chapters("city"), ids=lambda chapter: chapter.listing.name)
def test_each_chapter_ends_with_its_own_questions(chapter):
    *_, last, _pager = json.loads((notebooks() / chapter.listing.page).read_bytes())["cells"]
    assert last["source"][-1] == f'Faq("{chapter.listing.name}")'
