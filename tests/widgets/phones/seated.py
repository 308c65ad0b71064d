"""A host's browser and its guests' phones, in Python. They pass the messages that real ones do."""

import json
import re
from itertools import count
from types import SimpleNamespace

from tests.widgets import using

RELAY = {"state": "open", "table": "TABLE-ID", "join": "https://games.example/join.html"}


class Room:
    """`page` is the host's. It has been asked to invite phones."""

    def __init__(self, page):
        self.phones, self.stored, self.remembered = {}, dict(page.store), {}
        self.calls = []  # all that the host's browser was asked to do, in order
        self.is_cut_off = False  # the host's browser from its Python
        self._watch(page)
        using.press(page, "invite")
        self.connect()

    def _watch(self, page):
        self.page = page
        page.channel.send = lambda calls, _=(): self.is_cut_off or self._obey(calls)

    def _obey(self, calls):
        self.calls += calls
        for name, *args in json.loads(json.dumps(calls)):
            if name == "toGuest":
                self.phones[args[0]].receive(args[1])
            elif name == "remember":
                self.remembered[args[0]] = args[1]
            elif name == "write":
                self.stored = {k: v for k, v in (self.stored | dict(args[2])).items() if v}

    def tell(self, **news):
        using.send(self.page, {"guests": news})

    def connect(self, **relay):
        self.tell(relay={**RELAY, "onlyHere": False, **relay})
        self.tell(present=[name for name, phone in self.phones.items() if phone.is_online])

    def join(self, *keys):
        phone = Phone(self, f"guest-{len(self.phones)}")
        self.phones[phone.id] = phone
        phone.load()
        phone.press(*keys)
        return phone

    def reload(self):
        self.is_cut_off, address = False, self.page.browser.address
        self.page.close()
        self._watch(type(self.page)())
        using.arrive(self.page, self.stored, address, self.remembered)
        self.connect()
        for phone in self.phones.values():
            phone.ping()


class Phone:
    """It knows only what it has been sent. `using.keys` and `using.text` can read it."""

    _clients = count()

    def __init__(self, room, name):
        self.room, self.id, self.is_online = room, name, True
        self.log = []  # every message that reached it, as JSON
        self._html, self._outbox = {}, []

    @property
    def panels(self):
        names, drawn = ["page"], {}
        for name in names:
            drawn[name] = SimpleNamespace(html=self._html.get(name, ""))
            names += re.findall(r'data-panel="([^"]*)"', drawn[name].html)
        return SimpleNamespace(drawn=drawn)

    def load(self):
        self._html, self._outbox = {}, []
        self._begin()

    def _begin(self):
        unheard, self._outbox = self._outbox, []
        self.client, self.sent, self.got = f"client-{next(self._clients)}", 0, 0
        for event in ({"hello": True}, *(event for _, event in unheard)):
            self.send(event)

    def post(self, **message):
        if self.is_online:
            text = json.dumps({"client": self.client, "got": self.got, **message})
            self.room.tell(**{"from": self.id, "text": text})

    def send(self, event):
        self.sent += 1
        self._outbox.append((self.sent, event))
        self.post(n=self.sent, event=event)

    def receive(self, message):
        if not self.is_online or message["client"] != self.client:
            return
        self.log.append(json.dumps(message, ensure_ascii=False))
        self._outbox = [(n, event) for n, event in self._outbox if n > message.get("heard", 0)]
        if message.get("n") == self.got + 1:
            self.got += 1
            for name, what in message["calls"]:
                self._html |= what if name == "show" else {}

    def ping(self):
        """As channel.js and guest.js do, it then asks for or repeats whatever went missing."""
        before = len(self.log)
        self.post(ping=self.sent)
        answers = [json.loads(text) for text in self.log[before:]]
        if any("restart" in answer for answer in answers):
            self._begin()
            return
        if any(answer.get("sent", 0) > self.got for answer in answers):
            self.post(resend=True)
        for n, event in list(self._outbox):
            self.post(n=n, event={**event, "late": True})

    def control(self, key, *args):
        found = using.controls(self)
        assert key in found, f"no control {key!r} among {list(found)}"
        return {**{k: found[key].get(k) for k in ("panel", "key", "question")}, "args": list(args)}

    def press(self, *keys):
        for key in keys:
            self.send(self.control(key))

    def type(self, key, text):
        self.send(self.control(key, text))

    def news(self):
        """All that it has been sent since this was last asked."""
        log, self.log = self.log, []
        return "".join(log)
