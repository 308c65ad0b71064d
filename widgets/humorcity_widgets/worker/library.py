"""A lesson imports nothing beyond the snapshot, so the other modules are fetched afterwards."""

from collections.abc import Callable


class Fetcher:
    """Finds no module itself: it sees that the download is there before Python looks in it.

    `fetch` takes the name of one of the export's parts, and says whether it is now there.
    """

    def __init__(self, fetch: Callable[[str], bool]) -> None:
        self._fetch = fetch

    def find_spec(self, name: str, *_: object) -> None:
        is_ours = name.partition(".")[0] in ("humorcity", "humorcity_widgets")
        if not self._fetch("modules" if is_ours else "library"):
            raise ConnectionError("A part of the site hasn't been downloaded. Go online for this.")
