"""The relay by itself, for a static site to use."""

import asyncio
import signal
import sys

import click
from tornado.web import Application

from humorcity.site import listening, places
from humorcity.site.relay import limits
from humorcity.site.relay.handler import RelayHandler
from humorcity.site.relay.tables import Tables


def serve_relay(host: str, port: int | None, most_tables: int) -> None:
    port = places.free_port(port, host)
    allow_sockets_for(most_tables)
    asyncio.run(_serve(host, port, Tables(most_tables)))


async def _serve(host: str, port: int, tables: Tables) -> None:
    # At every path, so that a proxy may put it under any.
    routes = Application([(".*", RelayHandler, {"tables": tables, "any_origin": True})])
    routes.listen(port, host, max_body_size=0, idle_connection_timeout=limits.HELLO_WITHIN_SECONDS)
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(stopped.set))
    click.echo(f"The relay is at {listening.address_here(host, port)}/")
    if shared := listening.address_for_others(host, port):
        click.echo(f"Others reach it by this machine's name or IP address: {shared}/")
    click.echo("Give its address to `humorcity export --relay`. Press Ctrl-C to stop.")
    await stopped.wait()


def allow_sockets_for(most_tables: int) -> None:
    """A process may usually open only 256 or 1,024 files, until it asks for more."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if usual != resource.RLIM_INFINITY:
            wanted = usual + most_tables * (limits.MOST_GUESTS + 1) + limits.MOST_NEWCOMERS
            allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
