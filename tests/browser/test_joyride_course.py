import re

from playwright.sync_api import expect

from humorcity.joyride.art.layout import centre
from humorcity.joyride.art.palette import ASPHALT, PAPER
from humorcity.teaching.joyride.lessons import JOYRIDE
from tests.teaching.walking import keys_for


def click_hex(visitor, at):
    visitor.click_square(*(n / 100 for n in centre(at)))


def test_each_lesson_is_done_by_clicking(visit_static):
    visitor = visit_static("joyride/index.ipynb")
    flag = [n / 100 for n in centre((1, 0))]
    visitor.sees_colour(PAPER, flag[0] - 0.17, flag[1])
    visitor.control("lock:1").hover()  # the other options' flags give way to its preview
    visitor.sees_colour(ASPHALT, flag[0] - 0.17, flag[1])
    click_hex(visitor, (0, 0))
    visitor.sees("Ann locks 1.")
    link = "Start with lesson 1"
    for name in JOYRIDE.listings:
        visitor.follow(link)
        visitor.sees("from reviews")
        for number, step in enumerate(JOYRIDE.lesson(name).steps):
            visitor.sees(step.ask)
            if number == 0 and step.task.kind == "hex":  # later, the board may still be changing
                click_hex(visitor, step.task.answer(step.scenario.game()))
            else:
                visitor.press(*keys_for(step))
            visitor.sees("Right!")
            visitor.press("next")
        visitor.sees("Lesson complete!")
        link = "Next lesson"
    visitor.inspect()
    visitor.open("joyride/index.ipynb").sees("4 of 4 lessons done")


def test_a_question_leads_to_its_rule_its_readings_and_the_builder(visit):
    visitor = visit("joyride/rules.ipynb")
    visitor.control("Ask in your own words").press_sequentially("fare for a lap")
    expect(visitor.control("found:taxi.lap")).to_be_visible()
    visitor.press("found:taxi.lap")
    expect(visitor.page).to_have_url(re.compile(r"joyride/rules\.ipynb\?rule=taxi\.lap$"))
    visitor.page.wait_for_selector(".hc-screen[data-frame]")
    visitor.wait_for_page().reload().press("lap-fare:twice")
    visitor.sees("The lap pays Ann $2.")
    assert visitor.barriers() == []
    visitor.page.get_by_role("link", name="Open in the builder").click()
    visitor.page.wait_for_url(re.compile("joyride/playground"))
    visitor.wait_for_page().sees("The lap pays Ann $2.")
