"""What a game records of its table: times, flags and look-ups."""

import html
import re

import pytest

from humorcity import parse_scenario
from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.limits import MAX_FLAGS
from humorcity.games import evidence
from humorcity_widgets.common.play import records
from humorcity_widgets.joyride.play.page import RacePage
from tests.widgets.play import sitting
from tests.widgets.play.sitting import alone, downloaded, moves, reloaded, visit, wait
from tests.widgets.using import arrive, markup, press, send, text, use


class Clock:
    now = 1000.0

    def press(self, page, seconds, key):
        self.now += seconds
        press(page, key)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(evidence, "monotonic", lambda: clock.now)
    return clock


def together():
    page = sitting.together()
    use(page, "Jokes are", "typed")
    return page


def recorded(page):
    return page.flow.match.recorder.evidence.as_data()


def uploaded(file):
    page = visit()
    use(page, "Upload a game or a board", "game.yaml", file.encode())
    return page


def test_a_decision_is_timed_from_the_move_before_and_setting_up_is_not(clock):
    page = together()
    for seconds, key in ((90, "move:1"), (12.34, "no idea"), (3, "move:2")):
        clock.press(page, seconds, key)
    assert recorded(page)["times"] == ["?", "-", "12.3", "3", "-"]  # the jokes are dealt


def test_the_bots_moves_are_told_apart(clock):
    page = alone()
    press(page, "move:1", "no idea")
    clock.now += 0.9
    page.flow.pacer.advance()
    assert recorded(page)["times"][-2:] == ["0", "b0.9"]


def test_a_break_is_no_decision_but_a_long_dispute_is(clock):
    page = together()
    press(page, "move:1")
    clock.press(page, 8 * 3600, "no idea")
    clock.now += 240
    send(page, {"lookedUp": "move.forty"})
    clock.press(page, 240, "move:1")
    assert (recorded(page)["times"][2:4], recorded(page)["breaks"]) == (["?", "480"], 1)


def test_neither_a_reload_nor_a_replay_is_timed(clock):
    page = together()
    press(page, "move:1")
    clock.press(page, 7, "no idea")
    clock.press(page := reloaded(page), 20, "move:1")
    press(page, "Replay")
    clock.press(page, 60, "end-replay")
    clock.press(page, 2, "no idea")
    assert recorded(page)["times"] == ["?", "-", "7", "?", "-", "?"]


def test_undone_time_is_kept_apart_and_redo_brings_it_back(clock):
    page = together()
    press(page, "move:1")
    clock.press(page, 7, "no idea")
    clock.press(page, 5, "Undo")
    assert recorded(reloaded(page))["undone"] == {"moves": 1, "seconds": 12}
    press(page, "Redo")
    assert (recorded(page)["times"][-1], recorded(page)["undone"]) == ("7", {"seconds": 5})
    press(page, "Undo")
    clock.press(page, 2, "no idea")
    assert (recorded(page)["times"][-1], recorded(page)["undone"]["seconds"]) == ("2", 12)


def test_a_flag_keeps_its_position_when_its_moves_are_undone():
    page = together()
    press(page, "move:1", "no idea", "move:2", "flag", "flag:disputed")
    disputed = moves(page)
    press(page, "Undo", "move:3", "Undo", "Undo", "Undo", "move:4")
    (flag,) = reloaded(page).flow.match.recorder.evidence.flags
    assert (flag.moves_in(moves(page)), flag.kind) == (disputed, "disputed")


def test_a_flag_is_of_the_moment_when_it_was_begun():
    page = alone()
    press(page, "move:1", "no idea", "flag")
    wait(page)
    use(page, "Or in a few words", "  too\x1b  slow ")
    press(page, "flag", "flag:boring")
    assert recorded(page)["flags"] == [{"move": 3, "words": "boring: too slow"}]


def test_a_flag_needs_words_counts_once_and_can_be_taken_back():
    page = together()
    press(page, "flag", "flag:words")
    assert "type a few words" in text(page)
    press(page, "flag:unclear", "flag", "flag:unclear")
    assert len(recorded(page)["flags"]) == 1
    press(page, "flag", "flag:remove")
    assert recorded(reloaded(page)) == {}


def test_a_flag_past_the_limit_is_refused():
    recorder = together().flow.match.recorder
    for number in range(MAX_FLAGS):
        recorder.flag(str(number))
    with pytest.raises(InvalidInput, match="at most 200 flags"):
        recorder.flag("boring")


def test_only_the_tab_in_use_notes_a_rule_that_is_found_in_the_reference():
    page = together()
    press(page, "move:1")
    idle = reloaded(page)
    for tab in (page, idle):
        for rule in ("move.forty", "move.forty", "race.crash", "<b>"):
            send(tab, {"lookedUp": rule, "elsewhere": True})
    assert recorded(reloaded(page))["lookups"] == [{"move": 2, "rule": "move.forty"}]
    assert "lookups" not in recorded(idle)


def a_flagged_game():
    page = together()
    press(page, "move:1", "no idea", "flag")
    use(page, "Or in a few words", "a secret\n# table: <b>“word”</b>")
    press(page, "flag:words")
    return page


def test_a_download_brings_it_all_back_and_is_still_a_plain_scenario():
    page = a_flagged_game()
    file = downloaded(page)
    assert recorded(uploaded(file.replace("\n", "\r\n"))) == recorded(page)
    assert parse_scenario(file) == page.flow.match.scenario.with_edition(jokes=None)


def test_a_download_whose_moves_were_changed_opens_without_it():
    page = uploaded(downloaded(a_flagged_game()).replace(", no-idea]", "]"))
    assert "opened without its times and flags" in text(page)
    assert (len(moves(page)), recorded(page)) == (2, {})


def test_no_link_holds_any_of_it():
    page, race = a_flagged_game(), arrive(RacePage())
    use(race, "Upload a race or a track", "game.yaml", downloaded(page).encode())
    press(page, "Replay")
    for shown in (page, race):
        (link,) = re.findall(r'href="([^"]*#s1=[^"]*)"', markup(shown))
        assert not re.search("evidence|secret", links.unpack(html.unescape(link)))


def test_playing_on_from_a_replay_counts_nothing_twice():
    page = a_flagged_game()
    press(page, "Replay", "Last move", "Play on from here")
    assert recorded(page) == {}


def test_a_download_with_no_room_for_it_says_so_and_keeps_the_game(monkeypatch):
    page = a_flagged_game()
    monkeypatch.setattr(records, "MAX_BYTES", len(page.flow.match.scenario.to_yaml()) + 450)
    file = downloaded(page)
    assert "downloaded without your own jokes or its times and flags" in text(page)
    assert moves(uploaded(file)) == moves(page)
