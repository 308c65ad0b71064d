"""Who is connected to which table. That is all that a relay holds, so a restart loses nothing."""

import json
import re
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple, Protocol

from humorcity.site.relay.limits import MOST_GUESTS, Refusal

HOST = "host"  # its name at a table. A guest's is a digest
_SECRET = re.compile(r"[0-9a-f]{40}")
_TABLE = re.compile(r"[0-9a-f]{4}[\w-]{22}", re.ASCII)


class Hello(NamedTuple):
    """Who a browser has shown itself to be."""

    table: str
    name: str
    opening: int  # when its page began connecting, by that browser's clock


class Member(Protocol):
    hello: Hello

    def tell(self, **news: object) -> None: ...
    def deliver(self, sender: str, data: str) -> None: ...
    def refuse(self, refusal: Refusal) -> None: ...


def read_hello(text: str) -> Hello:
    """Names come from secrets, so nobody can choose one. A host names no table: it gets its own."""
    match _json_or_none(text):
        case {"secret": str(secret), "opening": int(opening), **rest} if _SECRET.fullmatch(secret):
            if "table" not in rest:
                # Both ends know the first digits before connecting, so a proxy can route by them.
                return Hello(secret[:4] + _digest(secret), HOST, opening)
            if isinstance(table := rest["table"], str) and _TABLE.fullmatch(table):
                return Hello(table, _digest(f"{table} {secret}"), opening)
            reason = "This link isn't whole. Scan the code again, or ask the host for the link."
            raise Refusal("bad-link", reason, final=True)
    raise not_understood()


def not_understood() -> Refusal:
    reason = "The relay didn't understand this page. They may be of different versions."
    return Refusal("bad-message", reason, final=True)


def _json_or_none(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _digest(text: str) -> str:
    return urlsafe_b64encode(sha256(text.encode()).digest()).decode()[:22]


class Tables:
    def __init__(self, most_tables: int) -> None:
        self.most_tables = most_tables
        self.newcomers: set[Member] = set()
        self._tables: dict[str, dict[str, Member]] = {}

    def join(self, member: Member) -> None:
        table_id, name, opening = member.hello
        if table_id not in self._tables:
            self._make_room(for_a_host=name == HOST)
        table = self._tables.setdefault(table_id, {})
        earlier = table.get(name)
        # The later tab wins whichever connects last, so two never keep throwing each other out.
        if earlier and earlier.hello.opening > opening:
            raise _open_elsewhere()
        if not earlier and name != HOST and len(table.keys() - {HOST}) >= MOST_GUESTS:
            reason = f"This table has {MOST_GUESTS} guests, which is the most. Waiting for a place."
            raise Refusal("table-full", reason)
        table[name] = member
        if earlier:
            earlier.refuse(_open_elsewhere())
        member.tell(table=table_id)
        self._tell_who_is_here(table, [member, *_hearers(table, name)])

    def leave(self, member: Member) -> None:
        table_id, name, _ = member.hello
        if (table := self._tables.get(table_id, {})).get(name) is member:
            del table[name]
            if not table:
                del self._tables[table_id]
            self._tell_who_is_here(table, _hearers(table, name))

    def pass_on(self, sender: Member, to: str, data: str) -> None:
        """Guests can reach only the host. What is for somebody absent is dropped."""
        table_id, name, _ = sender.hello
        if (name == HOST) == (to == HOST):
            raise not_understood()
        if receiver := self._tables[table_id].get(to):
            receiver.deliver(name, data)

    def close(self, table_id: str) -> None:
        self._turn_out(table_id, Refusal("closed", "The host has closed the table.", final=True))

    def _make_room(self, *, for_a_host: bool) -> None:
        """Phones left open at old links mustn't keep a new game out."""
        if len(self._tables) < self.most_tables:
            return
        full = Refusal("full", "The relay has all the tables that it can take. Waiting for room.")
        deserted = (table_id for table_id, table in self._tables.items() if HOST not in table)
        if not (for_a_host and (table_id := next(deserted, None))):
            raise full
        self._turn_out(table_id, full)

    def _turn_out(self, table_id: str, refusal: Refusal) -> None:
        for member in self._tables.pop(table_id).values():
            member.refuse(refusal)

    def _tell_who_is_here(self, table: dict[str, Member], members: list[Member]) -> None:
        for member in members:
            others = _hearers(table, member.hello.name)
            member.tell(peers={other.hello.name: other.hello.opening for other in others})


def _hearers(table: dict[str, Member], name: str) -> list[Member]:
    """The guests, for the host; and the host, for a guest."""
    return [member for other, member in table.items() if (other == HOST) != (name == HOST)]


def _open_elsewhere() -> Refusal:
    return Refusal("elsewhere", "This table is now open in another tab.", final=True)
