"""Whom a screen is for, which settles what it may show and what it may answer."""

from typing import NamedTuple


class Viewer(NamedTuple):
    """The host's screen plays every seat that has no phone. A guest's plays its own, if any.

    >>> host, bo = Viewer(frozenset({"Bo"})), Viewer(frozenset({"Bo"}), is_host=False, seat="Bo")
    >>> host.plays("Ann"), host.plays("Bo"), bo.plays("Ann"), bo.plays("Bo")
    (True, False, False, True)
    """

    phones: frozenset[str] = frozenset()  # the seats that guests hold
    is_host: bool = True
    seat: str | None = None  # a guest's

    def plays(self, name: str) -> bool:
        """Whether this screen answers for that seat, and sees its secrets."""
        return name not in self.phones if self.is_host else name == self.seat

    @property
    def plays_all(self) -> bool:
        return self.is_host and not self.phones

    def waiting_for(self, name: str) -> str:
        """What is said in place of the controls that belong to another screen."""
        if self.is_host:
            return f"Waiting for {name}'s phone."
        where = "" if name in self.phones else ", at the host's screen"
        return f"Waiting for {name}{where}."


ONE_SCREEN = Viewer()
