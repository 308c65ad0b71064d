import json

import pytest

from humorcity_widgets.storage.saved_games import MOVES_TO_A_PAGE, Record, SavedGames, SaveSlot
from humorcity_widgets.storage.store import Store
from tests.widgets.play.sitting import alone, downloaded, moves, reloaded, together, visit, wait
from tests.widgets.using import hear_of, keys, press, text


class Storage:
    """A store, and how much it has asked the browser to write."""

    def __init__(self):
        self.stored, self.written = Store(self.call), 0

    def call(self, _write, _group, _number, entries):
        self.written += sum(len(text or "") for _, text in entries)


def record(played):
    return Record("Any game", "any set-up" * 1000, played, {"any": "note"})


def test_the_store_keeps_any_game_through_growth_and_undo_and_leaves_no_litter():
    storage = Storage()
    saved = SavedGames(storage.stored, "race")
    slot = SaveSlot(saved)
    for played in ([], list(range(350)), list(range(150)), [{"a": 1}] * 200, ["left"]):
        slot.save(record(played))
        assert saved.load(slot.name) == record(played)
    assert len(storage.stored) == len(["head", "set-up", "current"])


def test_a_late_move_writes_about_as_little_as_an_early_one():
    storage = Storage()
    slot, played, costs = SaveSlot(SavedGames(storage.stored, "race")), [], []
    for page in range(20):
        before = storage.written
        for move in range(MOVES_TO_A_PAGE):
            played.append(f"move {page:02}.{move:02}")
            slot.save(record(tuple(played)))
        costs.append(storage.written - before)
    assert costs[-1] < 1.5 * costs[1]


def test_every_move_by_a_bot_is_saved_and_the_bots_wait_after_a_reload():
    page = alone()
    press(page, "move:1", "no idea")
    while page.flow.match.is_bots_turn:
        back = reloaded(page)
        wait(back)
        assert moves(back) == moves(page)
        page.flow.pacer.advance()


def test_a_first_visit_and_a_reload_write_nothing():
    assert visit().store == {}
    page = alone()
    press(page, "move:1")
    assert reloaded(page).store == page.store


def rewritten(**changes):
    return lambda head: json.dumps({**json.loads(head), **changes})


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda head: head[:-9], "It is damaged"),
        (rewritten(format=3), "Another version"),
        (rewritten(pages=["gone"]), "Part of it is missing"),
        (rewritten(moves=[1, 9]), "Move 2"),
        (rewritten(notes={}), "set-up is damaged"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_kept_and_can_be_downloaded(damage, reason):
    page = alone()
    name, stored = page.flow.slot.name, dict(page.store)
    key = page.flow.saved.key(name)
    stored[key] = damage(stored[key])
    page = visit(stored)
    assert reason in text(page)
    press(page, "Practice game", "roll", "leave")
    assert json.loads(downloaded(page, f"Download:{name}"))[key] == stored[key]


def test_a_game_is_deleted_only_when_that_is_confirmed():
    page = alone()
    name = page.flow.slot.name
    press(page, "leave", f"Delete:{name}", f"Keep it:{name}")
    assert f"Open:{name}" in keys(reloaded(page))
    press(page, f"Delete:{name}", f"Delete for good:{name}")
    assert page.store == {}


def pass_on(source, tab):
    """As the browser tells one tab what another has written."""
    theirs, ours = source.store, dict(tab.store)
    for key in theirs.keys() | ours.keys():
        if theirs.get(key) != ours.get(key):
            hear_of(tab, {key: theirs.get(key)})


def test_two_tabs_that_play_on_differently_keep_both_games():
    one = together()
    two = reloaded(one)
    press(one, "move:1")
    pass_on(one, two)
    assert "changed in another tab" in text(two)
    assert len(two.flow.saved.names()) == 1
    press(two, "move:2")
    pass_on(two, one)
    assert "another tab" not in text(one) + text(two)
    for tab in (one, two):
        back = visit(one.store, f"http://127.0.0.1/?game={tab.flow.slot.name}")
        assert moves(back) == moves(tab)
    assert moves(one) != moves(two)


def test_a_tab_can_catch_up_with_another():
    one = together()
    two = reloaded(one)
    press(one, "move:1")
    pass_on(one, two)
    press(two, "Catch up")
    assert moves(two) == moves(one)
    assert len(two.flow.saved.names()) == 1


def test_a_game_deleted_in_another_tab_is_saved_whole_by_its_next_move():
    page = together()
    hear_of(page, dict.fromkeys(page.store))
    assert "deleted in another tab" in text(page)
    press(page, "move:1")
    assert moves(reloaded(page)) == moves(page)


def test_a_save_that_the_browser_refuses_for_another_tabs_goes_under_a_new_name():
    one = together()
    two, before = reloaded(one), dict(one.store)
    press(one, "move:1")
    press(two, "move:2")  # before it has heard of the other
    name = two.flow.slot.name
    hear_of(two, {key: one.store.get(key) for key in {*before, *two.store}}, refused=name)
    assert two.flow.slot.name != name
    for tab in (one, two):
        assert moves(visit(two.store, f"http://127.0.0.1/?game={tab.flow.slot.name}")) == moves(tab)


def test_drawing_changes_nothing():
    page = alone()
    press(page, "move:1")
    match, before = page.flow.match, dict(page.store)
    match.timeline.seek(1)  # to where a joke is due
    revision = match.revision
    page.panels.redraw_all()
    assert (match.timeline.moves, match.revision, page.store) == ((1,), revision, before)
