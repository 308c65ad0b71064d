"""The course's and the book's pages follow the page's edition, which may change once open."""

from humorcity.teaching.progress import Progress
from humorcity_widgets import Contents, Lesson, Rule, Table
from tests.teaching.test_other_rules import by, with_a_lesson
from tests.widgets.using import arrive, markup, press, text

HERE = "http://127.0.0.1/"


def test_a_lesson_follows_the_rules_that_arrive():
    page = Lesson("roll-and-drive")
    assert "Ann's first turn" in text(page)
    arrive(page, address=f"{HERE}?plain-square=end")
    assert "Ann's first two turns" in text(page)


def test_a_lesson_that_is_done_at_one_table_has_its_other_steps_to_do_at_another():
    page = Lesson("friends", edition=by(friends_needed=3))
    arrive(page)
    for number in range(len(page.steps)):
        page.go_to(number)
        page.step.make(*page.steps[number].task.moves)
    assert page.progress.done
    stored = {page.data.key: page.store.get(page.data.key)}
    assert not Progress.from_text(stored[page.data.key]).done
    arrive(usual := Contents(), stored)
    assert "2 of 3 steps" in text(usual)
    arrive(theirs := Contents(), stored, f"{HERE}?friends-needed=3")
    assert "1 of 16 lessons done" in text(theirs)


def test_an_editions_lesson_is_listed_and_opens_by_its_address():
    edition, contents = with_a_lesson(by(gas_price=75)), Contents()
    contents.update(lambda: contents.give_edition(edition))
    assert "17 lessons" in text(contents) and "lesson=fill.yaml" in markup(contents)
    arrive(page := Lesson(edition=edition), address=f"{HERE}?lesson=fill.yaml")
    press(page, "guess:$25", "next")
    assert "Lesson complete!" in text(page)
    arrive(page := Lesson(), address=f"{HERE}?lesson=fill.yaml")
    assert "has no such lesson" in text(page)


def test_a_chapter_states_the_rules_and_hides_the_paragraphs_that_they_make_untrue():
    page = Rule("gas.fill", edition=by(gas_price=75))
    assert "$75" in page.static_html() and "$50" not in page.static_html()
    assert ".relies-on-gas-price{display:none}" in markup(page)
    assert Rule("garage.tow", board="town").edition.plan != page.edition.plan


def test_the_welcome_board_follows_the_rules_and_a_notebooks_scenario_keeps_its_own():
    welcome, given = Table(), Table({"players": ["Ann", "Bo"]})
    for page in (welcome, given):
        arrive(page, address=f"{HERE}?plain-square=end")
    assert welcome.scenario.edition.rulings.plain_square == "end"
    assert given.scenario.edition.rulings.plain_square == "joke"
