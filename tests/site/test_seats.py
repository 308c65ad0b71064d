from humorcity.site.seats import SEAT_KEPT_SECONDS, Seats


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_second_tab_needs_no_second_seat():
    seats = Seats(1)
    assert seats.take("ann", "lesson") and seats.take("ann", "rule")
    assert not seats.take("bo", "other")


def test_following_a_link_keeps_the_seat_and_leaving_frees_it():
    clock = Clock()
    seats = Seats(1, clock)
    seats.take("ann", "first")
    seats.give_up("first")
    assert not seats.take("bo", "other")
    assert seats.take("ann", "second")
    seats.give_up("second")
    clock.now += SEAT_KEPT_SECONDS
    assert seats.take("bo", "other")


def test_one_browser_cannot_open_pages_without_end():
    seats = Seats(3)
    assert sum(seats.take("ann", str(page)) for page in range(100)) == seats.most_pages == 16
    seats.give_up("0")
    assert seats.take("ann", "again")
