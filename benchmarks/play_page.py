"""What a move costs on the play page, early in a game and late: the bot, the save and the redraw.

    python benchmarks/play_page.py

Early and late moves are timed turn about, so that the machine's mood tells on both alike.
"""

from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

from humorcity.games.edition import our_edition
from humorcity_widgets.city.play.draft import GameDraft
from humorcity_widgets.city.play.page import Play
from tests.widgets.using import arrive

EARLY, LATE, TIMED = 50, 1_500, 150


def page_after(moves: int) -> Play:
    draft = GameDraft.new(our_edition())
    for _ in range(3):
        draft.add_seat()
    draft.seats = [replace(seat, driver="random") for seat in draft.seats]  # who never finish
    rng = Random(1)
    match = draft.start(rng)
    match.begin(rng)
    for _ in range(moves):
        match.step()
    page = Play()
    page.flow.rng.seed(1)
    arrive(page)
    page.act(lambda: page.flow.start(match))
    page.flow.pause(False)
    return page


def seconds_for_a_move(page: Play) -> float:
    cursor, start = page.timeline.cursor, process_time()
    page.flow.pacer.advance()
    assert page.timeline.cursor == cursor + 1
    return process_time() - start


def main() -> None:
    pages = page_after(EARLY), page_after(LATE)
    times = [[seconds_for_a_move(page) for page in pages] for _ in range(TIMED)]
    early, late = (median(column) for column in zip(*times, strict=True))
    print(f"From move {EARLY}: {early * 1000:.1f} ms a move")
    print(f"From move {LATE:,}: {late * 1000:.1f} ms a move, or {late / early:.2f} times as much")


if __name__ == "__main__":
    main()
