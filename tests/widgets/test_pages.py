"""What every page gets from the layer beneath it."""

import pytest
import traitlets

import humorcity_widgets as widgets
from humorcity import Game, InvalidInput, Race
from humorcity.tools import load_case
from humorcity_widgets.ui.channel import Channel
from humorcity_widgets.ui.controls import Controls
from tests.widgets.using import arrive, keys, press, text

GAMES = {
    Game: "Builder ComparePage HuntPage OddsDesk Play Playground Table",
    Race: "RaceBuilder RaceComparePage RacePage RacePlayground RaceTable",
}
OPENED_AT = {
    "Lesson": (Game, "traffic"),
    "RaceLesson": (Race, "taxi"),
    "Reference": (Game, "move.forty"),
    "RaceReference": (Race, "trash.twice"),
    **{name: (kind,) for kind, names in GAMES.items() for name in names.split()},
}


@pytest.mark.parametrize("name", OPENED_AT)
def test_game_is_a_copy_of_the_game_on_the_board(name):
    kind, *arguments = OPENED_AT[name]
    page = getattr(widgets, name)(*arguments)
    game, before = page.game, page.game.report()
    assert type(game) is kind
    game.apply(game.prompt.options[0])
    assert page.game.report() == before != game.report()
    assert "<svg" in page.static_html()


def test_two_controls_with_one_key_are_an_error():
    ui = Controls()
    ui.button("One", print, "key")
    with pytest.raises(KeyError, match="Two controls"):
        ui.asking(1).button("Two", print, "key")


def test_a_table_can_be_set_observed_and_linked():
    table, twin, reports = widgets.Table(Game.new(["Ann", "Bo"])), widgets.Table(), []
    traitlets.link((table, "scenario"), (twin, "scenario"))
    table.observe(lambda change: reports.append(change.new), "report")
    press(table, "move:2")
    assert twin.scenario.moves == (2,) and reports == [table.game.report()]
    press(twin, "Undo")
    assert table.game.moves == [] and len(reports) == 2
    table.scenario = case = load_case("empty-store")
    assert (twin.scenario, reports[-1]) == (case, case.game().report())
    assert "blocked" in text(twin).lower() and "Undo" in keys(twin)
    with pytest.raises(InvalidInput, match="Table is for Humor City"):
        table.scenario = Race.new(["Ann", "Bo"])
    assert table.scenario == case and len(reports) == 3


def test_a_story_under_house_rules_marks_them_and_links_to_them():
    case = load_case("empty-store").replace(house_rules={"speeding-fine": 150})
    page = widgets.Table(case)
    assert "speeding-fine=150" in page.static_html() and "house rule" in text(page)
    assert "house rule" not in text(widgets.Table(load_case("empty-store")))


@pytest.mark.parametrize("page", ["ComparePage", "RaceComparePage"])
def test_each_question_of_either_game_can_be_compared_and_ruled_on(page):
    shown = arrive(getattr(widgets, page)())
    for name in shown.book.switches:
        shown.act(lambda name=name: shown.ask(name))
        assert shown.found.differ, name
    press(shown, "rule:1")
    assert (
        arrive(getattr(widgets, page)(), shown.store).rules == shown.rules != shown.spec.edition()
    )


def test_the_channel_delivers_once_and_in_order_and_sends_again_what_was_lost():
    events, sent, outages = [], [], []
    channel = Channel(lambda event, _: events.append(event), lambda: outages.append(1))
    channel.transmit = lambda message, buffers=(): sent.append(message)

    def hear(got=0, client="one", **message):
        channel.receive({"client": client, "got": got, **message}, ())

    for n in (1, 3, 1, 2, 3):
        hear(n=n, event=n)
    assert events == [1, 2, 3]
    channel.send(["first"])
    channel.send(["second"])
    hear(got=1, ping=3)
    assert sent[-1] == {"pong": 3, "heard": 3, "sent": 2}
    sent.clear()
    hear(got=1, resend=True)
    assert [message["calls"] for message in sent] == [["second"]] and outages
    hear(client="two", n=1, event="hello")
    hear(got=2, n=4, event="from the tab that was left")
    assert events[3:] == ["hello"]
