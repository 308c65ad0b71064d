from collections import Counter

import pytest

from humorcity import InvalidInput
from humorcity.teaching.book import chapter_of, chapters, check_edge_cases
from humorcity.teaching.city.gallery import cases
from humorcity.teaching.joyride.gallery import shelves
from humorcity.teaching.rulebook import rulebook

EVERY = [*chapters("city"), *chapters("joyride")]


@pytest.mark.parametrize("game", ["city", "joyride"])
def test_every_rule_is_demonstrated_in_exactly_one_chapter(game):
    told = Counter(rule for chapter in chapters(game) for rule in chapter.all_of("rule"))
    assert told == Counter(list(rulebook(game).rules))


def test_every_gallery_case_closes_exactly_one_chapter():
    asked = Counter(name for chapter in EVERY for name in chapter.all_of("case"))
    assert asked == Counter([*cases(), *shelves()])
    for chapter in EVERY:
        kinds = [passage.kind == "case" for passage in chapter.passages]
        assert kinds == sorted(kinds)


@pytest.mark.parametrize("chapter", EVERY, ids=lambda chapter: chapter.listing.name)
def test_the_list_knows_where_each_rule_is_told(chapter):
    assert {chapter_of(rule) for rule in chapter.all_of("rule")} == {chapter.listing}


@pytest.mark.parametrize("chapter", EVERY, ids=lambda chapter: chapter.listing.name)
def test_the_narrative_is_plain_words_with_no_figure_for_a_house_rule_to_contradict(chapter):
    words = " ".join([*chapter.all_of("heading"), *chapter.all_of("paragraph")])
    assert len(words.split()) > 100
    assert set(words).isdisjoint("0123456789$*_`[]<>")


def test_a_mistyped_case_gets_a_suggestion():
    with pytest.raises(InvalidInput, match="Did you mean 'empty-store'"):
        check_edge_cases("city", "emty-store")
