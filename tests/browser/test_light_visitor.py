"""The load test's client. It names no WebSocket subprotocol, as behind some proxies."""

import asyncio

from benchmarks.light_visitor import LightVisitor


def test_a_socket_with_no_subprotocol_carries_a_board_and_a_move(site):
    async def roll():
        visitor = LightVisitor(site.address)
        await visitor.open("index.ipynb")
        await visitor.press("move:2")
        await visitor.leave()
        return visitor.sees

    assert "Ann rolls 2." in asyncio.run(roll())
