"""A class of visitors on one server, all arriving at once, on the loopback.

    python -m benchmarks.a_class [VISITORS]

The visitors have no browsers, so these are the server's times. A real visitor also waits for
their own device to fetch the scripts and draw, which benchmarks.site_speed includes.
"""

import asyncio
import sys
from collections.abc import Awaitable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import psutil

from benchmarks.light_visitor import LightVisitor
from tests.browser import servers

CLICK_EVERY_SECONDS = 3
ROLLS = 3


async def seconds_for(work: Awaitable[None]) -> float:
    start = monotonic()
    await work
    return monotonic() - start


async def play(visitor: LightVisitor, seat: int, delay: float) -> list[float]:
    """Rolls and takes it back. Each must see just their own roll."""
    roll, times = seat % 6 + 1, []
    await asyncio.sleep(delay)
    for key, expected in [(f"move:{roll}", [roll]), ("Undo", [])] * ROLLS:
        times.append(1000 * await seconds_for(visitor.press(key)))
        if (seen := [n for n in range(1, 7) if f"Ann rolls {n}." in visitor.sees]) != expected:
            raise SystemExit(f"Visitor {seat} pressed {key}, and sees the rolls {seen}.")
        await asyncio.sleep(CLICK_EVERY_SECONDS)
    return times


async def all_play(visitors: list[LightVisitor]) -> list[float]:
    gap = CLICK_EVERY_SECONDS / len(visitors)
    turns = (play(visitor, seat, seat * gap) for seat, visitor in enumerate(visitors))
    return [time for times in await asyncio.gather(*turns) for time in times]


async def arrive(count: int, site: str) -> tuple[list[LightVisitor], list[float]]:
    visitors = [LightVisitor(site) for _ in range(count)]
    return visitors, await asyncio.gather(*(seconds_for(v.open("index.ipynb")) for v in visitors))


async def all_leave(visitors: list[LightVisitor]) -> None:
    await asyncio.gather(*(visitor.leave() for visitor in visitors))


async def main(count: int, server: servers.Server) -> None:
    await all_leave((await arrive(1, server.address))[0])  # the first waits for the imports
    visitors, waits = await arrive(1, server.address)
    rows = {"One visitor": (await all_play(visitors), f"{waits[0]:.1f} s")}
    await all_leave(visitors)

    visitors, waits = await arrive(count, server.address)
    wait = f"median {median(waits):.1f} s, longest {max(waits):.1f} s"
    rows[f"{count} visitors"] = await all_play(visitors), wait
    process = psutil.Process(server.process.pid)
    memory = sum(p.memory_full_info().pss for p in (process, *process.children(True))) / 1e6

    designer = LightVisitor(server.address)
    await designer.open("design/lab.ipynb")
    await designer.press("Games", "20000")
    await designer.press("run")
    rows[f"{count}, and another simulating"] = await all_play(visitors), ""
    if 'data-key="Cancel"' not in designer.sees:
        raise SystemExit("The simulation ended before the clicks did.")
    await all_leave([*visitors, designer])

    print("| With | Click to redraw, median | Slowest | Wait for the page |\n|---|---|---|---|")
    for load, (clicks, wait) in rows.items():
        print(f"| {load} | {median(clicks):,.0f} ms | {max(clicks):,.0f} ms | {wait} |")
    print(f"\nMemory of the server and {count} kernels (proportional set size): {memory:,.0f} MB")
    print(f"Kernels once all have left: {len(server.kernels())}")


if __name__ == "__main__":
    class_size = int(sys.argv[1]) if sys.argv[1:] else 30
    with (
        TemporaryDirectory() as scratch,
        servers.site(Path(scratch) / "log", f"--max-visitors={class_size + 3}") as site,
    ):
        asyncio.run(main(class_size, site))
