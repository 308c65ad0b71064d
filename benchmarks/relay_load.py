"""The relay's memory and delay at 20 and 200 tables of a host and six guests, on the loopback.

    python -m benchmarks.relay_load

At every table a guest presses every two seconds, which is far faster than people play, and the
host answers all six. The delay is from the press to the last answer: two trips through the relay.
All the browsers are played by this one process, whose own delay is counted too.
"""

import asyncio
import json
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

import psutil
from tornado.websocket import WebSocketClientConnection, websocket_connect

from humorcity.site.relay.address import relay_address
from humorcity.site.relay.server import allow_sockets_for
from tests.browser import servers

TABLE_COUNTS, GUESTS = (20, 200), 6
PRESS_EVERY_SECONDS, PRESSES = 2, 8
PRESS, ANSWER = json.dumps("x" * 200), json.dumps("x" * 8000)


async def connect(address: str, number: int, **table: str) -> tuple[WebSocketClientConnection, str]:
    socket = await websocket_connect(address)
    await socket.write_message(json.dumps({"secret": f"{number:040x}", "opening": 1, **table}))
    return socket, (await news(socket))["table"]


async def news(socket: WebSocketClientConnection) -> dict:
    return json.loads((await socket.read_message()).partition(" ")[2])


async def lay_table(address: str, number: int) -> tuple[list[WebSocketClientConnection], list[str]]:
    """The host's socket and then the guests', and the guests' names."""
    host, table = await connect(address, number)
    guests = [(await connect(address, seat, table=table))[0] for seat in range(GUESTS)]
    for guest in guests:
        await news(guest)
    while len(names := (await news(host))["peers"]) < GUESTS:
        pass
    return [host, *guests], list(names)


async def play(
    sockets: list[WebSocketClientConnection], names: list[str], wait: float
) -> list[float]:
    (host, *guests), delays = sockets, []
    await asyncio.sleep(wait)
    for turn in range(PRESSES):
        start = monotonic()
        guests[turn % GUESTS].write_message(f"host {PRESS}")
        heard = [await host.read_message()]
        for name in names:
            host.write_message(f"{name} {ANSWER}")
        heard += [await guest.read_message() for guest in guests]
        delays.append(1000 * (monotonic() - start))
        if heard != [f"{names[turn % GUESTS]} {PRESS}", *[f"host {ANSWER}"] * GUESTS]:
            raise SystemExit("A message went astray.")
        await asyncio.sleep(PRESS_EVERY_SECONDS)
    return delays


async def measure(count: int, relay: servers.Server) -> str:
    process, address = psutil.Process(relay.process.pid), relay_address(relay.address)
    empty = process.memory_info().rss / 1e6
    tables = [await lay_table(address, number) for number in range(count)]
    process.cpu_percent()
    games = (play(*table, n * PRESS_EVERY_SECONDS / count) for n, table in enumerate(tables))
    delays = [delay for game in await asyncio.gather(*games) for delay in game]
    busy, full = process.cpu_percent(), process.memory_info().rss / 1e6
    for sockets, _ in tables:
        for socket in sockets:
            socket.close()
    return (
        f"| {count} | {full:.0f} MB | {1000 * (full - empty) / count:.0f} kB | {busy:.0f}% "
        f"| {median(delays):.1f} ms | {quantiles(delays, n=100)[-1]:.1f} ms |"
    )


def main() -> None:
    allow_sockets_for(max(TABLE_COUNTS))
    print("| Tables | Memory | For each table | Of one core | Delay, median | 99th percentile |")
    print("|---|---|---|---|---|---|")
    for count in TABLE_COUNTS:
        with TemporaryDirectory() as scratch, servers.relay(Path(scratch, "log")) as relay:
            print(asyncio.run(measure(count, relay)))


if __name__ == "__main__":
    main()
