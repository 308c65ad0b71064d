import asyncio

import pytest

from humorcity.site import visitor_limit
from humorcity.site.visitor_limit import SLOT_KEPT_SECONDS, Slots, UnconnectedPage, VisitorLimit


class Site:
    """With a clock of its own. A page is named after its visitor."""

    def __init__(self, slots, loop):
        self.now, self.ended, self.loop = 0.0, [], loop
        loop.time = lambda: self.now
        self.visitor_limit = VisitorLimit(Slots(slots, loop.time))

    def opens(self, name, *, browser=True):
        page = UnconnectedPage(name, browser, lambda: self.ended.append(name))
        admitted = self.visitor_limit.admit(name, page)
        self.hears_from(name)
        return admitted

    def hears_from(self, name):
        self.loop.call_soon(self.visitor_limit.await_connection, name)
        self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        self.loop.run_until_complete(asyncio.sleep(0))


@pytest.fixture
def site():
    loop = asyncio.new_event_loop()
    yield Site(2, loop)
    loop.close()


def test_a_page_that_never_connects_has_lost_its_slot_after_20_seconds(site):
    assert site.opens("ann") and site.opens("bo") and not site.opens("cy")
    site.visitor_limit.connected("bo")
    site.wait(20)
    assert site.ended == ["ann"]
    assert site.opens("cy") and not site.opens("di")


def test_a_slow_page_keeps_its_slot_while_it_calls_in(site):
    site.opens("ann")
    for _ in range(5):
        site.wait(visitor_limit.SILENCE_SECONDS - 1)
        site.hears_from("ann")
    assert site.ended == []
    site.wait(visitor_limit.SILENCE_SECONDS)
    assert site.ended == ["ann"]


def test_a_browser_takes_the_slot_of_a_preview_but_not_of_a_browser(site):
    assert site.opens("first", browser=False) and site.opens("second", browser=False)
    assert not site.opens("third", browser=False)
    assert site.opens("ann")
    assert site.ended == ["first"]
    assert site.opens("bo") and not site.opens("cy")
    assert site.ended == ["first", "second"]


def test_whatever_has_connected_keeps_its_slot(site):
    site.opens("script", browser=False)
    site.visitor_limit.connected("script")
    assert site.opens("ann") and not site.opens("bo")
    assert site.ended == []


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_second_tab_needs_no_second_slot():
    slots = Slots(1)
    assert slots.take("ann", "lesson") and slots.take("ann", "rule")
    assert not slots.take("bo", "other")


def test_following_a_link_keeps_the_slot_and_leaving_frees_it():
    clock = Clock()
    slots = Slots(1, clock)
    slots.take("ann", "first")
    slots.give_up("first")
    assert not slots.take("bo", "other")
    assert slots.take("ann", "second")
    slots.give_up("second")
    clock.now += SLOT_KEPT_SECONDS
    assert slots.take("bo", "other")


def test_one_browser_cannot_open_pages_without_end():
    slots = Slots(3)
    assert sum(slots.take("ann", str(page)) for page in range(100)) == slots.most_pages == 16
    slots.give_up("0")
    assert slots.take("ann", "again")
