"""Both ends of the store, with the test deciding when each message arrives."""

from importlib.resources import files

import pytest

from humorcity_widgets.storage.store import Store

_SCRIPT = (files("humorcity_widgets") / "static" / "storage.js").read_text(encoding="utf-8")
_SCRIPT = _SCRIPT.replace("export ", "").replace('"humorcity."', '""')
_RIG = """() => {
  const data = {}, told = [];
  const rig = { data, told, full: false };
  const localStorage = Object.create({
    getItem: (key) => data[key] ?? null,
    setItem(key, text) { if (rig.full) throw new Error("full"); data[key] = text; },
  });
  const addEventListener = (_, hear) => {
    rig.otherTab = (key, text) => { data[key] = text; hear({ key }); };
  };
  %s
  const send = ({ stored }, [bytes]) => told.push([stored, new TextDecoder().decode(bytes)]);
  return Object.assign(rig, openStore([""], send));
}"""


class Tab:
    def __init__(self, page):
        self.rig, self.sent, self.heard = page.evaluate_handle(_RIG % _SCRIPT), [], 0
        self.store = Store(lambda _, *write: self.sent.append([*write, self.heard]))
        self.store.wants("")
        self.settled()

    def does(self, script):
        return self.rig.evaluate(f"rig => rig.{script}")

    def settled(self):
        """What the browser holds once all messages have arrived."""
        for _ in range(10):
            while self.sent:
                self.rig.evaluate("(rig, write) => rig.write(...write)", self.sent.pop(0))
            if not (unheard := self.does("told")[self.heard :]):
                return self.does("data")
            for news, entries in unheard:
                self.heard += 1
                for action in self.store.hear(news, entries.encode()):
                    action()
        pytest.fail("The two ends are still refusing each other.")


@pytest.fixture
def tab(browser):
    with browser.new_page() as page:
        yield Tab(page)


def test_changes_on_their_way_are_each_merged_once_with_another_tabs(tab):
    for letter in "abc":
        tab.store.merge("solved", lambda text, letter=letter: (text or "") + letter)
        if letter == "a":
            tab.settled()
    tab.does("otherTab('solved', 'aX')")
    assert tab.settled() == {"solved": "aXbc"} == dict(tab.store)


def test_a_write_that_waited_for_room_replaces_nothing_newer(tab):
    refusals = []
    tab.does("full = true")
    tab.store.write("game", {"head": "move 10"}, lambda: refusals.append("game"))
    assert tab.settled() == {} and tab.store.failing
    tab.does("full = false")
    tab.does("otherTab('head', 'move 50')")
    tab.settled()
    tab.store.put("current", "game")
    assert tab.settled() == {"head": "move 50", "current": "game"}
    assert refusals == ["game"] and not tab.store.failing
