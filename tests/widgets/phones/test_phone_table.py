import json
from contextvars import Context

import pytest

from humorcity_widgets.common.phones import board, guest, table
from tests.widgets.phones.seated import Room
from tests.widgets.play.sitting import STREET, moves, on_the_street, together, visit, wait
from tests.widgets.using import keys, markup, press, text, use


@pytest.fixture
def room():
    """Ann is to roll, with dice that can be set."""
    page = together()
    use(page, "Jokes are", "real")  # so that no move is a joke being dealt
    return Room(page)


def test_the_invitation_has_a_code_only_where_a_phone_could_use_it(room):
    link = 'value="https://games.example/join.html#TABLE-ID"'
    assert link in markup(room.page) and "QR code" in markup(room.page)
    room.connect(onlyHere=True)
    assert link in markup(room.page) and "QR code" not in markup(room.page)
    assert "for a second window" in text(room.page)


def test_with_no_relay_the_button_says_what_is_needed():
    room = Room(together())
    room.tell(relay={"obstacle": "none", "state": "ended"})
    assert "humorcity relay" in text(room.page) and "Link to join" not in keys(room.page)
    assert room.page.phones.seating is None and not room.remembered["play.phones"]


def test_a_guest_takes_only_a_free_persons_seat():
    room = Room(on_the_street("person", "person", "sensible"))
    first, second = room.join(), room.join()
    assert keys(first) == ["seat:Ann", "seat:Bo", "watch"]
    taking = second.control("seat:Ann")
    first.press("seat:Ann")
    second.send(taking)
    assert keys(second) == ["seat:Bo", "watch"] and "move:1" in keys(first)
    assert "move:1" not in keys(room.page) and "Waiting for Ann's phone" in text(room.page)
    first.press("show:more", "leave-seat")
    assert "seat:Ann" in keys(second) and "move:1" in keys(room.page)


def test_only_a_seats_holder_answers_and_only_the_question_that_was_asked(room):
    ann, bo = room.join("seat:Ann"), room.join("seat:Bo")
    roll = ann.control("move:2")
    bo.send(roll)
    for key in ("Undo", "close-table", "free:Ann", "cheat:0", "Download"):
        for panel in ("bar", "phones", "calls", "settings", "turn"):
            bo.send({"panel": panel, "key": key})
    assert moves(room.page) == () and room.page.phones.viewer.phones == {"Ann", "Bo"}
    ann.send(roll)
    press(room.page, "Undo")
    ann.send({**roll, "late": True})
    assert moves(room.page) == () and "had moved on" in text(ann)
    assert "had moved on" not in text(room.page)


def test_a_freed_seat_cant_be_answered_by_a_phone_that_slept_through_it(room):
    ann = room.join("seat:Ann")
    ann.is_online = False
    room.connect()
    assert "phone is away" in text(room.page)
    ann.press("move:2")
    press(room.page, "free:Ann")
    ann.is_online = True
    ann.ping()
    assert moves(room.page) == () and "freed your seat" in text(ann) and "seat:Ann" in keys(ann)


ODD = [None, True, -1, 2**70, 1.5, "", "x" * 5000, "\ud83d", [], [[]], {}, {"a": 1}, ["2", "3"]]


def test_a_malformed_message_harms_nothing(room):
    ann = room.join("seat:Ann")
    roll = ann.control("move:2")
    whole = {"client": ann.client, "got": ann.got, "n": ann.sent + 1, "event": {"hello": True}}
    texts = ["", "{", "[" * 8000 + "]" * 8000, *map(json.dumps, ODD)]
    texts += [json.dumps({**whole, key: odd}) for key in ("got", "n") for odd in ODD]
    for sent in texts:
        room.tell(**{"from": ann.id, "text": sent})
    readable = [odd for odd in ODD if odd != "\ud83d"]
    events = [{**roll, key: odd} for key in ("panel", "key", "question") for odd in readable]
    events += [{**roll, "args": odd} for odd in (*readable, ["exact"]) if odd != []]
    events += [{name: odd} for name in ("rule", "stored", "address", "stage") for odd in readable]
    for event in (*readable, *events):
        ann.send(event)
    assert moves(room.page) == () and room.page.notice is None
    ann.press("move:2")
    assert moves(room.page) == (2,)


def test_names_stay_text():
    page, name = visit(), '<img src=x> <a href="y">'
    use(page, "Upload a game or a board", "s.yaml", STREET.replace("Ann", f"'{name}'").encode())
    press(page, "Start the game")
    room = Room(page)
    phone = room.join(f"seat:{name}", "show:board", "show:more")
    assert name in text(phone) and "<img" not in phone.news() + markup(page)


def test_a_guest_that_reloads_has_its_seat_and_its_board_back(room):
    ann = room.join("seat:Ann", "show:board")
    ann.load()
    assert "move:1" in keys(ann) and "<svg" in markup(ann)


@pytest.mark.parametrize("lost", ["the press", "the save", "the answer", "nothing"])
def test_a_press_that_the_hosts_reload_cuts_across_is_played_once(room, lost):
    ann, cy = room.join("seat:Ann"), room.join("seat:Cy")
    ann.press("move:1")
    cy.press("joke:exact")
    secret = room.page.phones.seating.secret
    ann.is_online = lost != "the press"
    room.is_cut_off = lost == "the save"
    if lost == "the answer":
        ann.receive = lambda _: None
    ann.press("move:2")
    vars(ann).pop("receive", None)
    ann.is_online = True
    room.reload()
    assert moves(room.page) == (1, "exact", 2)
    assert [call for call in room.calls if call[0] == "openTable"][-1][1] == secret
    cy.press("joke:exact")
    assert "move:1" in keys(ann)


def test_a_revision_is_never_used_again_after_a_reload_or_in_the_next_game(room):
    ann, cy = room.join("seat:Ann"), room.join("seat:Cy")
    old = [ann.control("move:1")]
    for _ in range(3):
        ann.press("move:1")
        cy.press("joke:exact")
        room.reload()
        before = moves(room.page)
        for event in old:
            ann.send(event)
        assert moves(room.page) == before
        old.append(ann.control("move:1"))
    press(room.page, "leave")
    assert "choosing the next game" in text(ann)
    on_the_street("person", "person", "sensible", page=room.page)
    assert int(ann.control("move:1")["question"]) > max(int(event["question"]) for event in old)
    assert keys(cy) == ["seat:Bo", "watch"]  # a bot has that seat now


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_a_new_tab_takes_up_a_closed_tabs_table_only_where_it_was_left(room, has_moved_on):
    ann = room.join("seat:Ann")
    left, secret = room.remembered["play.phones"], room.page.phones.seating.secret
    if has_moved_on:
        ann.press("move:2")
    room.remembered = {"play.phones.left": left}
    room.reload()
    if has_moved_on:
        assert room.page.phones.seating is None
    else:
        assert room.page.phones.seating.secret == secret
        ann.press("move:2")
        assert moves(room.page) == (2,)


def test_the_bots_carry_on_after_the_hosts_reload():
    room = Room(on_the_street("person", "sensible", "sensible"))
    ann = room.join("seat:Ann", "move:1", "no idea")
    assert "Skip ahead" not in keys(ann)
    room.reload()
    wait(room.page)
    assert "move:1" in keys(ann)


def test_a_move_is_saved_before_any_guest_is_told_of_it(room):
    ann = room.join("seat:Ann")
    room.calls.clear()
    ann.press("move:1")
    order = [call[0] for call in room.calls if call[0] in ("write", "remember", "toGuest")]
    assert list(dict.fromkeys(order)) == ["write", "remember", "toGuest"] and order[-2] != "toGuest"


def test_a_phone_that_is_far_behind_is_sent_no_more_and_then_catches_up(room):
    watcher = room.join("watch")
    watcher.is_online = False  # and the relay has yet to notice
    room.calls.clear()
    for _ in range(guest.MOST_UNACKNOWLEDGED // 2 + 3):
        press(room.page, "move:1", "joke:exact")
    assert sum(call[0] == "toGuest" for call in room.calls) <= guest.MOST_UNACKNOWLEDGED
    watcher.is_online = True
    watcher.ping()
    watcher.ping()
    assert f'data-move="{len(moves(room.page))}"' in markup(watcher)


def test_one_guest_cant_have_everything_sent_over_and_over(room, monkeypatch):
    monkeypatch.setattr(guest, "monotonic", lambda: 0)
    phone = room.join("watch")
    for _ in range(3 * guest.MOST_RESENDS):
        phone.load()
    assert phone.news().count('"n": 1,') == guest.MOST_RESENDS
    monkeypatch.setattr(guest, "monotonic", lambda: guest.RESEND_SECONDS)
    phone.ping()
    assert "Watching" in text(phone)


def test_guests_who_left_without_a_seat_are_forgotten(room, monkeypatch):
    monkeypatch.setattr(table, "MOST_REMEMBERED", 3)
    for key in ("seat:Ann", *["watch"] * 5):
        room.join(key).is_online = False
        room.connect()
    assert list(room.page.phones.seating.places) == ["guest-0", "guest-4", "guest-5"]


def test_a_closed_table_stays_closed_and_every_seat_is_the_hosts(room):
    ann, secret = room.join("seat:Ann"), room.page.phones.seating.secret
    press(room.page, "close-table")
    ann.press("move:1")
    assert ["closeTable"] in room.calls and moves(room.page) == () and "move:1" in keys(room.page)
    room.reload()
    assert room.page.phones.seating is None
    press(room.page, "invite")
    assert room.page.phones.seating.secret != secret


def test_a_guest_reads_a_rule_and_flags_a_move_without_troubling_the_host(room):
    bo = room.join("seat:Bo")
    bo.send({"rule": "card.play"})
    assert "before you roll to drive" in text(bo) and room.page.notice is None
    bo.press("Close", "flag", "flag:words")
    assert "can't be done" in text(bo) and room.page.notice is None
    bo.press("flag:unclear")
    evidence = room.page.match.recorder.evidence
    assert [(flag.words, flag.by) for flag in evidence.flags] == [("unclear", "Bo")]
    assert "card.play" in str(evidence)


TOLL = """
format: 2
new-rules:
  - {id: toll, title: The toll, text: Pay as you set off., when: turn, optional: true,
     effects: {pay: 50}}
"""


def test_a_new_rule_is_offered_and_explained_on_a_phone_that_has_been_asleep():
    page = visit()
    use(page, "Upload a game or a board", "toll.yaml", (TOLL + STREET).encode())
    press(page, "Start the game")
    room = Room(page)
    ann = room.join("seat:Ann")
    ann.send({"rule": "house.toll"})
    assert "hc-rule-card" in markup(ann) and "Pay as you set off." in text(ann)
    room.tell(present=[])
    Context().run(ann.press, "use-rule:use")  # a kernel may give each message a context of its own
    assert "$450" in text(ann) and page.notice is None


def test_a_phone_names_each_of_its_cars_troubles_once():
    page, slowed = visit(), STREET.replace("{name: Ann,", "{name: Ann, slowed: 2,")
    use(page, "Upload a game or a board", "slowed.yaml", slowed.encode())
    press(page, "Start the game")
    assert Room(page).join("seat:Ann").panels.drawn["own"].html.count("slowed by 2") == 1


def test_a_guests_board_is_sent_once_and_then_only_the_pieces_that_move():
    page = visit()
    press(page, "Quick game", "Start the game")
    phone = Room(page).join("watch")
    assert "<svg" not in phone.news()
    phone.press("show:board")
    whole = len(phone.news())
    phone.press("show:board", "show:board")
    assert '"background"' not in phone.news().replace('\\"background\\"', "")
    press(page, "roll")
    assert 0 < len(phone.news()) < whole / 10


def test_a_board_too_big_for_the_relay_is_not_sent(room, monkeypatch):
    monkeypatch.setattr(board, "MOST_CHARACTERS", 1000)
    phone = room.join("watch", "show:board")
    assert "too big" in text(phone) and "<svg" not in phone.news()
