"""A host and three phones play a quick game to its end, whatever happens to the network."""

import json
import re
from dataclasses import replace
from math import inf
from random import Random

import pytest

from humorcity import load_scenario
from humorcity.games.base import state_of
from humorcity.jokes.files import read_jokes
from tests.browser.relayed import PRESS, invite, relayed_site, sit_down, turn_on
from tests.browser.servers import wait_until
from tests.browser.skipping import upload
from tests.browser.visitor import Visitor

SEATS, HOST = ("Ann", "Bo", "Cy"), "the-host"
# Each secret is a word that can be found wherever it is put, even in an id.
SECRET = re.compile(r"(?:punch|purple)\d+x")
JOKES = "Question,Answer\n" + "".join(f"Which is number {n}?,punch{n}x\n" for n in range(400))
CARDS = "cards:\n" + "".join(
    f"  - {{title: purple{n}x, text: It is purple{n}x., colour: purple, effects: {{gain: 300}}}}\n"
    for n in range(40)
)
FINISH = "Let bots finish it"


class Table:
    def __init__(self, browser, site):
        self.site, self.proxy = site, site.proxy
        self.presses = {}  # each key, by the number of moves made before it
        self.received = []  # for each message to a phone: its seat, the latest press, its secrets
        self.refusals = []
        # The proxy tells them apart by these names.
        self.host = site.host(browser, user_agent=f"Mozilla/5.0 Chrome/140 {HOST}")
        self.phones = {
            seat: Visitor(browser, site.address, phone=True, user_agent=f"phone-of-{seat}")
            for seat in SEATS
        }
        for seat, visitor in {HOST: self.host, **self.phones}.items():
            visitor.page.on("websocket", self._listener(seat))

    def _listener(self, seat):
        def note(message):
            if message.startswith("relay ") and "code" in (news := json.loads(message[6:])):
                self.refusals.append(news["code"])
            if seat != HOST:
                secrets = set(SECRET.findall(message.lower()))
                self.received.append((seat, max(self.presses, default=-1), secrets))

        return lambda socket: "shard=" in socket.url and socket.on("framereceived", note)

    def begin(self):
        host = self.host.open("play.ipynb")
        host.press("Quick game")
        upload(host, "Upload jokes", "jokes.csv", JOKES)
        upload(host, "Upload cards", "cards.yaml", CARDS)
        host.press("Start the game")
        link = invite(host)
        for seat, phone in self.phones.items():
            sit_down(phone, link, seat)
        self.phones["Bo"].press("show:board", "show:more")

    def moves_made(self, least=0):
        return turn_on(self.host, least)[0]

    def next_press(self):
        """Waits until every screen shows the last press's outcome. None is ever made again."""
        made = self.moves_made(max(self.presses, default=-1) + 1)
        shown = {seat: turn_on(phone, made) for seat, phone in self.phones.items()}
        assert [number for number, _ in shown.values()] == [made] * len(SEATS)
        ((seat, key),) = ((seat, key) for seat, (_, key) in shown.items() if key)
        return Press(self, seat, made, key)

    def sockets_of(self, seat):
        return "shard=", HOST if seat == HOST else f"phone-of-{seat}"


class Press:
    """One press, and the ways in which it may go wrong."""

    def __init__(self, table, seat, made, key):
        self.table, self.seat, self.made, self.key = table, seat, made, key
        self.phone = table.phones[seat]

    def plainly(self):
        self.table.presses[self.made] = self.key
        self.phone.page.evaluate(PRESS, self.key)

    def _outage(self, seat, *directions, **options):
        return self.table.proxy.outage(*directions, having=self.table.sockets_of(seat), **options)

    def _unheard(self):
        self.plainly()
        wait_until(lambda: self.table.proxy.swallowed or self.table.moves_made() > self.made)

    def _played(self):
        self.plainly()
        self.table.moves_made(self.made + 1)

    def lost_before_the_relay(self):
        with self._outage(self.seat, "up"):
            self._unheard()

    def lost_after_the_relay(self):
        with self._outage(HOST, "down"):
            self._unheard()

    def answer_lost_before_the_relay(self):
        with self._outage(HOST, "up"):
            self._played()

    def answer_lost_after_the_relay(self):
        with self._outage(self.seat, "down"):
            self._played()

    def so_slowly_that_it_is_asked_after(self):
        with self.table.proxy.delay(1.2, self.table.sockets_of(self.seat)):
            self._played()

    def to_a_slow_host(self):
        with self.table.proxy.delay(0.3, self.table.sockets_of(HOST)):
            self._played()

    def into_a_socket_that_only_looks_open(self):
        with self._outage(self.seat, "up", "down", ever_ends=False):
            self.plainly()

    def then_the_phone_reloads(self):
        with self._outage(self.seat, "down"):
            self._played()
            self.phone.page.reload()

    def the_host_reloads_before_hearing(self):
        with self._outage(HOST, "down"):
            self._unheard()
            self.table.host.reload()

    def the_host_reloads_before_answering(self):
        with self._outage(HOST, "up"):
            self._played()
            self.table.host.reload()

    def while_the_relay_restarts(self):
        host, site = self.table.host, self.table.site
        faults = list(host.faults)
        with site.restart():
            self.plainly()
        if not site.is_static:  # its kernel went with the server
            host.reload().faults = faults


MISHAPS = [
    Press.lost_before_the_relay,
    Press.lost_after_the_relay,
    Press.answer_lost_before_the_relay,
    Press.answer_lost_after_the_relay,
    Press.so_slowly_that_it_is_asked_after,
    Press.to_a_slow_host,
    Press.into_a_socket_that_only_looks_open,
    Press.then_the_phone_reloads,
    Press.the_host_reloads_before_hearing,
    Press.the_host_reloads_before_answering,
    Press.while_the_relay_restarts,
]


def who_may_know(scenario):
    """For each secret: its holder, the move that gave it to them, and the move that told all."""
    punch_lines = {
        joke.id: joke.punch_line for joke in read_jokes(JOKES.encode(), "jokes.csv").jokes
    }
    game, secrets = replace(scenario, moves=()).game(), {}
    for number, move in enumerate(scenario.moves):
        s, prompt = state_of(game), game.prompt
        if isinstance(move, dict):  # dealt with the move before, and answered by the next
            secrets[punch_lines[move["joke"]]] = [s.names[s.shotgun], number - 1, number + 1]
        elif prompt.asks == "card":
            secrets.setdefault(move, [prompt.who, number, inf])
        elif prompt.asks == "play-card" and move in secrets:
            secrets[move][-1] = min(secrets[move][-1], number)
        game.apply(move)
    return secrets


@pytest.mark.parametrize("host", ["voila", "static"])
def test_no_move_is_lost_or_played_twice_and_no_secret_goes_astray(
    host, browser, request, tmp_path
):
    export = request.getfixturevalue("export") if host == "static" else None
    mishaps = dict(zip(Random(1).sample(range(60), len(MISHAPS)), MISHAPS, strict=True))
    with relayed_site(tmp_path / "log", export) as site:
        table = Table(browser, site)
        table.begin()
        press = table.next_press()
        while not table.host.control(FINISH).count():
            mishaps.pop(len(table.presses), Press.plainly)(press)
            press = table.next_press()
        table.host.press(FINISH)  # which is as fast as a game ever goes
        for phone in table.phones.values():
            phone.page.locator(".hc-podium").wait_for()
        scenario = load_scenario(table.host.download("Download"))
        visitors = [table.host, *table.phones.values()]
        faults = [fault for one in visitors for fault in one.faults if "WebSocket" not in fault]
        for visitor in visitors:
            visitor.leave()

    assert (mishaps, faults, table.refusals, scenario.game().prompt) == ({}, [], [], None)
    by_people = {
        n: m for n, m in enumerate(scenario.moves[: press.made]) if not isinstance(m, dict)
    }
    assert by_people.keys() == table.presses.keys()
    for number, key in table.presses.items():
        assert key == "roll" or key.endswith(f":{by_people[number]}")

    secrets, told_to_holders = who_may_know(scenario), set()
    for seat, pressed, sent in table.received:
        latest = inf if pressed == max(table.presses) else pressed  # the bots have played on
        for secret in sent:
            holder, given, revealed = secrets[secret]
            if latest < revealed or revealed == inf:
                assert (seat, latest >= given) == (holder, True), secret
                told_to_holders.add(secret.rstrip("0123456789x"))
    assert told_to_holders == {"punch", "purple"}
