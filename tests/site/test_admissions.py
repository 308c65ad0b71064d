import asyncio

import pytest

from humorcity.site import admissions
from humorcity.site.admissions import Admissions, UnconnectedPage
from humorcity.site.seats import Seats


class Site:
    """With a clock of its own. A page is named after its visitor."""

    def __init__(self, seats, loop):
        self.now, self.ended, self.loop = 0.0, [], loop
        loop.time = lambda: self.now
        self.admissions = Admissions(Seats(seats, loop.time))

    def opens(self, name, *, browser=True):
        page = UnconnectedPage(name, browser, lambda: self.ended.append(name))
        admitted = self.admissions.admit(name, page)
        self.hears_from(name)
        return admitted

    def hears_from(self, name):
        self.loop.call_soon(self.admissions.await_connection, name)
        self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        self.loop.run_until_complete(asyncio.sleep(0))


@pytest.fixture
def site():
    loop = asyncio.new_event_loop()
    yield Site(2, loop)
    loop.close()


def test_a_page_that_never_connects_has_lost_its_seat_after_20_seconds(site):
    assert site.opens("ann") and site.opens("bo") and not site.opens("cy")
    site.admissions.connected("bo")
    site.wait(20)
    assert site.ended == ["ann"]
    assert site.opens("cy") and not site.opens("di")


def test_a_slow_page_keeps_its_seat_while_it_calls_in(site):
    site.opens("ann")
    for _ in range(5):
        site.wait(admissions.SILENCE_SECONDS - 1)
        site.hears_from("ann")
    assert site.ended == []
    site.wait(admissions.SILENCE_SECONDS)
    assert site.ended == ["ann"]


def test_a_browser_takes_the_seat_of_a_preview_but_not_of_a_browser(site):
    assert site.opens("first", browser=False) and site.opens("second", browser=False)
    assert not site.opens("third", browser=False)
    assert site.opens("ann")
    assert site.ended == ["first"]
    assert site.opens("bo") and not site.opens("cy")
    assert site.ended == ["first", "second"]


def test_whatever_has_connected_keeps_its_seat(site):
    site.opens("script", browser=False)
    site.admissions.connected("script")
    assert site.opens("ann") and not site.opens("bo")
    assert site.ended == []
