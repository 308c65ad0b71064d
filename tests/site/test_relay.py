"""The relay, over real sockets on the loopback."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import wraps

import pytest
from click.testing import CliRunner
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import websocket_connect

from humorcity.cli import main
from humorcity.site import listening
from humorcity.site.relay import limits
from humorcity.site.relay.address import relay_address
from humorcity.site.relay.handler import RelayHandler
from humorcity.site.relay.tables import Tables


class Browser:
    def __init__(self, socket):
        self.socket = socket

    async def hears(self):
        sender, _, data = (await self.socket.read_message()).partition(" ")
        return sender, json.loads(data)

    async def told(self, key):
        """The relay's next news of this kind."""
        while True:
            sender, news = await self.hears()
            if sender == "relay" and key in news:
                return news[key]

    async def inbox(self):
        """All that others have sent so far. The answer to a ping comes after it."""
        self.says("relay", "ping")
        heard = []
        while (message := await self.hears()) != ("relay", {}):
            heard.append(message)
        return [message for message in heard if message[0] != "relay"]

    async def refusal(self):
        code = await self.told("code")
        assert await self.socket.read_message() is None
        return code

    def says(self, to, data):
        self.socket.write_message(f"{to} {json.dumps(data)}")


class Relay:
    def __init__(self, port):
        self.address, self.sockets = f"ws://127.0.0.1:{port}/", []

    async def connect(self, **headers):
        self.sockets.append(await websocket_connect(HTTPRequest(self.address, headers=headers)))
        return Browser(self.sockets[-1])

    async def arrive(self, number, opening=1, **table):
        browser = await self.connect()
        hello = {"secret": f"{number:040x}", "opening": opening, **table}
        await browser.socket.write_message(json.dumps(hello))
        return browser

    async def host(self, number=0, **options):
        browser = await self.arrive(number, **options)
        browser.table = await browser.told("table")
        browser.peers = await browser.told("peers")
        return browser

    async def guest(self, host, number, **options):
        guest = await self.host(number, table=host.table, **options)
        guest.name = [*await host.told("peers")][-1]
        return guest


@asynccontextmanager
async def running(most_tables=5, **options):
    listener, port = bind_unused_port()
    routes = [(".*", RelayHandler, {"tables": Tables(most_tables), **options})]
    server, relay = HTTPServer(Application(routes)), Relay(port)
    server.add_socket(listener)
    yield relay
    server.stop()
    for socket in relay.sockets:
        socket.close()


def in_a_loop(test):
    return wraps(test)(lambda **given: asyncio.run(asyncio.wait_for(test(**given), 120)))


@in_a_loop
async def test_a_guest_and_the_host_hear_each_other_and_nobody_else_does():
    async with running() as relay:
        host, other_host = await relay.host(), await relay.host(1)
        ann, bo = await relay.guest(host, 2), await relay.guest(host, 3)
        other_host.says(ann.name, "from another table")
        assert await other_host.inbox() == []
        ann.says("host", {"from": bo.name, "é": "\n"})
        assert await host.hears() == (ann.name, {"from": bo.name, "é": "\n"})
        host.says(ann.name, "the punch line")
        assert await ann.hears() == ("host", "the punch line")
        ann.says(bo.name, "psst")
        assert await ann.refusal() == "bad-message"
        assert await bo.inbox() == await other_host.inbox() == []
        assert await host.told("peers") == {bo.name: 1}
        assert bo.peers == {"host": 1}


@in_a_loop
async def test_after_a_restart_all_meet_at_the_same_link_under_the_same_names_in_any_order():
    async with running() as relay:
        before = await relay.host()
        ann = await relay.guest(before, 1)
        elsewhere = await relay.guest(await relay.host(2), 1)
    async with running() as relay:
        early = await relay.host(1, table=before.table)
        host = await relay.host(opening=2)
        assert (early.peers, await early.told("peers")) == ({}, {"host": 2})
        assert (host.table, host.peers) == (before.table, {ann.name: 1})
    assert elsewhere.name != ann.name


@in_a_loop
async def test_a_link_does_not_make_its_holder_the_host():
    async with running() as relay:
        host = await relay.host()
        guest, posing = await relay.guest(host, 1), await relay.connect()
        posing.socket.write_message(json.dumps({"secret": host.table, "opening": 9}))
        guest.says("relay", "close")
        assert await posing.refusal() == await guest.refusal() == "bad-message"
        assert await host.inbox() == []


@pytest.mark.parametrize("is_guest", [False, True])
@in_a_loop
async def test_the_later_tab_wins_whichever_connects_last(is_guest):
    async with running() as relay:
        where = {"table": (await relay.host(9)).table} if is_guest else {}
        first, second = await relay.host(opening=1, **where), await relay.host(opening=2, **where)
        assert await first.refusal() == "elsewhere"
        assert await (await relay.arrive(0, opening=1, **where)).refusal() == "elsewhere"
        assert await second.inbox() == []
        # Its own new socket replaces one that has died unnoticed.
        assert await (await relay.host(opening=2, **where)).inbox() == []


@in_a_loop
async def test_closing_a_table_tells_its_guests_and_makes_room_for_another():
    async with running(most_tables=1) as relay:
        host = await relay.host()
        guest = await relay.guest(host, 1)
        assert await (await relay.arrive(2)).refusal() == "full"
        host.says("relay", "close")
        assert await guest.refusal() == await host.refusal() == "closed"
        await relay.host(2)


@in_a_loop
async def test_guests_left_at_an_old_link_give_way_to_a_host_but_not_to_other_guests():
    async with running(most_tables=1) as relay:
        waiting = await relay.host(table="0" * 26)
        assert await (await relay.arrive(1, table="1" * 26)).refusal() == "full"
        await relay.host(2)
        assert await waiting.refusal() == "full"


@in_a_loop
async def test_a_full_table_refuses_a_new_guest_but_not_one_that_is_back_or_its_host():
    async with running() as relay:
        host = await relay.host()
        for number in range(limits.MOST_GUESTS):
            await relay.guest(host, number)
        assert await (await relay.arrive(99, table=host.table)).refusal() == "table-full"
        await relay.guest(host, 0, opening=2)
        assert len((await relay.host(opening=2)).peers) == limits.MOST_GUESTS


@in_a_loop
async def test_a_message_at_the_limit_passes_and_one_byte_more_is_refused():
    async with running() as relay:
        host = await relay.host()
        guest = await relay.guest(host, 1)
        most = "x" * (limits.HOST_LIMITS.message_bytes - len(f'{guest.name} ""'))
        host.says(guest.name, most)
        assert await guest.hears() == ("host", most)
        less = "x" * (limits.GUEST_LIMITS.message_bytes - len('host ""'))
        guest.says("host", less)
        guest.socket.write_message(f'host "é{less[1:]}"')
        assert await guest.refusal() == "too-big"
        assert await host.inbox() == [(guest.name, less)]
        host.says(guest.name, most + "x")
        assert await host.refusal() == "too-big"


@pytest.mark.parametrize(
    ("data", "passed_on"), [("", 200), ("x" * 15_000, 10)], ids=["many", "big"]
)
@in_a_loop
async def test_a_guest_that_floods_is_cut_off_and_the_table_goes_on(data, passed_on, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    async with running() as relay:
        host = await relay.host()
        guest = await relay.guest(host, 1)
        for _ in range(passed_on + 5):
            guest.says("host", data)
        assert await guest.refusal() == "too-fast"
        assert passed_on - 1 <= len(await host.inbox()) <= passed_on


def test_a_steady_rate_is_allowed_for_ever_and_a_rest_earns_only_one_burst(monkeypatch):
    times = iter([*range(1001), 5000, 5000])
    monkeypatch.setattr(limits, "monotonic", lambda: next(times))
    rate = limits.RateLimit(3)
    assert all(rate.allows(3) for _ in range(1000))
    assert rate.allows(3 * limits.BURST_SECONDS)
    assert not rate.allows(1)


@in_a_loop
async def test_a_guest_that_stops_reading_is_let_go_and_the_others_are_not_held_up():
    async with running() as relay:
        host = await relay.host()
        asleep, awake = await relay.guest(host, 1), await relay.guest(host, 2)
        for _ in range(35):  # far more than the system's own buffers take
            host.says(asleep.name, "x" * 900_000)
        host.says(awake.name, "your turn")
        assert await host.told("peers") == {awake.name: 1}
        assert await awake.hears() == ("host", "your turn")


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ("", "bad-message"),
        ("[" * 15_000, "bad-message"),
        (b"\xff", "bad-message"),
        ('{"secret": "1234", "opening": 1}', "bad-message"),
        (json.dumps({"secret": "0" * 40, "opening": "1"}), "bad-message"),
        *(
            (json.dumps({"secret": "0" * 40, "opening": 1, "table": table}), "bad-link")
            for table in ("", None, "0" * 25, "0" * 26 + ".")
        ),
    ],
    ids=range(9),
)
@in_a_loop
async def test_a_bad_first_message_is_refused(hello, code):
    async with running() as relay:
        browser = await relay.connect()
        browser.socket.write_message(hello, binary=isinstance(hello, bytes))
        assert await browser.refusal() == code


@pytest.mark.parametrize("limit", ["HELLO_WITHIN_SECONDS", "MOST_NEWCOMERS"])
@in_a_loop
async def test_sockets_that_say_nothing_are_not_kept(limit, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_WITHIN_SECONDS", 1000)
    monkeypatch.setattr(limits, limit, 0)
    async with running() as relay:
        assert await (await relay.connect()).refusal() == "full"


@in_a_loop
async def test_only_a_relay_by_itself_serves_other_sites_and_it_answers_a_health_check():
    async with running() as relay:
        with pytest.raises(HTTPClientError, match="403"):
            await relay.connect(Origin="https://example.org")
    async with running(any_origin=True) as relay:
        await relay.connect(Origin="https://example.org")
        answer = await AsyncHTTPClient().fetch(relay.address.replace("ws", "http"))
        assert b"humorcity relay" in answer.body


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" HTTPS://Relay.Example.org ", "wss://relay.example.org/"),
        ("http://192.168.1.20:8866/", "ws://192.168.1.20:8866/"),
        ("wss://example.org/Game/relay", "wss://example.org/Game/relay"),
    ],
)
def test_a_relays_address_is_taken_as_people_type_it(typed, address):
    assert relay_address(typed) == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "must begin with"),
        ("relay.example.org:8866", "must begin with"),
        ("wss://ann:pass@example.org", "login"),
        ("wss://example.org:port", "Port"),
        ("ws://0.0.0.0:8866", "address that it prints"),
        ("ws://[::1]:8866", "IPv4"),
        ("wss://example.org;script-src *", "The host must be"),
        ('wss://example.org/"', "between its slashes"),
    ],
)
def test_an_export_refuses_a_bad_address_before_it_does_anything(typed, cause, tmp_path):
    result = CliRunner().invoke(main, ["export", str(tmp_path / "site"), "--relay", typed])
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "site").exists()


def test_phones_are_sent_to_the_home_network_only_if_the_server_lets_them_in(monkeypatch):
    monkeypatch.setattr(listening, "public_ips", lambda: ["172.17.0.1", "10.8.0.2", "192.168.1.20"])
    assert listening.address_for_others("0.0.0.0", 8866) == "http://192.168.1.20:8866"
    assert listening.address_for_others("127.0.0.1", 8866) is None
