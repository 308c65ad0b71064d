"""Most visits import nothing beyond the snapshot, so the other modules are fetched when needed."""

from collections.abc import Callable


class Fetcher:
    """Finds no module itself: it sees that the archive is there before Python looks in it."""

    def __init__(self, fetch: Callable[[], bool]) -> None:
        self._fetch = fetch

    def find_spec(self, name: str, *_: object) -> None:
        if name.partition(".")[0] in ("humorcity", "humorcity_widgets"):
            return
        if not self._fetch():
            raise ConnectionError("A part of the site hasn't been downloaded. Go online for this.")
