import pytest

from humorcity_widgets.ui import page


@pytest.fixture(autouse=True)
def faults_are_raised(monkeypatch):
    """A page catches its own faults to show them. In a test they must not pass unseen."""

    def raise_it(_message, exc_info):
        raise exc_info

    monkeypatch.setattr(page.log, "error", raise_it)
