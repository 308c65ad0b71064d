"""The reference, aid, coach and Shotgun's page say what the engine does, under each reading."""

from dataclasses import replace

import pytest

from humorcity import load_scenario
from humorcity.games.edition import our_edition
from humorcity.jokes.bundled import bundled_jokes
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.story import told
from humorcity_widgets import Changes, PlayerAid, RaceReference, Reference
from humorcity_widgets.city.play.coach import gist
from humorcity_widgets.city.shotgun.page import ShotgunPage
from humorcity_widgets.city.shotgun.situations import MOMENTS, SITUATIONS, Facts, play
from tests.teaching.readings import OTHER_READINGS, all_at_once, edition_with
from tests.widgets.using import arrive, markup, press, send, text

SITE = "https://game.example/voila/render/"


def phone(query, *buttons, stored=()):
    page = arrive(ShotgunPage(), stored, f"{SITE}shotgun.ipynb?{query}")
    press(page, *buttons)
    return page


@pytest.fixture(scope="module")
def references():
    return {"city": arrive(Reference()), "joyride": arrive(RaceReference())}


@pytest.mark.parametrize(("game", "switch", "value", "rule", "gone", "there"), OTHER_READINGS)
def test_the_reference_and_the_coach_state_each_reading(
    references, game, switch, value, rule, gone, there
):
    page, book = references[game], rulebook(edition_with(game, {switch: value}))
    send(page, {"address": f"{SITE}rules.ipynb?rule={rule}&{switch}={str(value).lower()}"})
    assert there in text(page) and gone not in page.rule.text
    if switch in page.rule.switches:
        assert f"{book.switches[switch].answer(value)} (we play this)" in text(page)
        assert (
            f"{book.switches[switch].readings[0].text} (we play this)" not in text(page)
            or len(page.rule.switches) > 1
        )
    if game == "city":
        assert there in gist(book.rules[rule])


def test_the_aid_states_the_other_readings_and_marks_them_as_the_editions():
    edition = all_at_once("city")
    shown = text(arrive(PlayerAid(edition)))
    now, usual = (
        {it.text for part in player_aid(of).sections for it in part.lines} for of in (edition, None)
    )
    assert len(now - usual) >= 10
    assert all(f"{line} this edition" in shown for line in now - usual)
    assert not any(f"{line} *" in shown or f"{line} this" in shown for line in usual - now)


def test_one_page_lists_the_changes_of_both_games_and_links_to_their_rules():
    page = arrive(Changes(), address=f"{SITE}changes.ipynb?bang=end&gas-price=80&lap-fare=twice")
    for words in ("Your turn is over. this edition", "$80. house rule Was: $50. printed", "$2, as"):
        assert words in text(page)
    assert all(f"rule={rule}" in markup(page) for rule in ("pothole.bang", "gas.fill", "taxi.lap"))
    assert "Nothing." in text(arrive(Changes()))


CHASED = Facts(pursued=True)
ROWS = [
    ("pothole", Facts(), "pothole", 3),
    ("pothole", CHASED, "chase-pothole", 1),
    ("pothole", CHASED, "chase-pothole", 4),
    ("birds", Facts(), "birds", 1),
    ("engine", Facts(), "engine", 1),
    ("sickness", Facts(), "sickness", 1),
    ("health", Facts(), "health", 1),
]
BADGE_CHANGERS = [
    {},
    {"bang": "end"},
    {"chase-jokes": False},
    {"jokes-per-turn": 0},
    {"bang-decline": "as-bang"},
    {"bang-decline": "as-bang", "bang": "end"},
    {"escape-gap": 2},
]


def what_follows(playing):
    prompt = playing.state.prompt
    return (
        {"joke": "joke", "move": "free-roll"}.get(prompt.asks, "end")
        if playing.state.turn == 0
        else "end"
    )


@pytest.mark.parametrize("settings", BADGE_CHANGERS, ids=str)
def test_a_tables_badge_is_what_the_engine_does_next(settings):
    edition = edition_with("city", settings)
    tables = {table.name: table for table in player_aid(edition).tables}
    for name, facts, table, roll in ROWS:
        row = next(row for row in tables[table].rows if row.low <= roll <= row.high)
        badges = {kind for kind, when in row.endings if not when.startswith("if you")} or {
            row.badge
        }
        assert {what_follows(play(name, facts, edition, [roll]))} == badges, (table, roll)


@pytest.mark.parametrize("facts", [Facts(), Facts(pursued=True, pothole=True, cash=0)])
def test_the_shotgun_can_settle_everything_under_all_the_other_readings(facts):
    edition = all_at_once("city")
    for name in sorted(SITUATIONS.keys() - MOMENTS.keys()):  # those need a new rule
        playing = play(name, facts, edition)
        while playing.prompt and len(playing.moves) < 6 and name != "speeding":
            playing = play(name, facts, edition, [*playing.moves, playing.prompt.options[-1]])
        assert playing.events or playing.prompt, name


def test_the_shotguns_empty_square_ends_as_the_engines_does():
    keys = {
        "board": {"roads": [{"path": [[0, 0], [9, 0]]}]},
        "players": [{"name": "Ann", "at": [1, 0]}, {"name": "Bo", "at": [0, 0]}],
        "moves": [4],
    }
    for reading in ("joke", "end"):
        events = load_scenario({**keys, "rulings": {"plain-square": reading}}).game().events
        (badge,) = (line.badge for line in told(events) if line.badge)
        assert f"on this square. {badge}" in text(
            phone(f"plain-square={reading}", "tab:landed", "pick:plain")
        )


@pytest.mark.parametrize(
    ("query", "presses", "words"),
    [
        ("escape-gap=8", ["tab:chase", "joins:2", "driver:5"], "gets away"),
        ("catch=draw-level", ["tab:chase", "joins:1", "Who moves:0", "cruiser:2"], "Caught!"),
        (
            "red-x=that-cruiser",
            ["tab:chase", "joins:2", "joins:1", "Who moves:0", "red-x"],
            "2 squares ahead of Cop 2",
        ),
        ("cruiser-leaves=when-paid&gas-price=80", ["tab:landed", "pick:gas"], "pays $80"),
        (
            "pursued-wallet=false",
            ["tab:landed", "pick:wallet", "pursued"],
            "ignores the lost wallet",
        ),
        ("jokes-per-turn=3", [], "at most 3 jokes"),
    ],
)
def test_the_shotgun_plays_by_the_rulings(query, presses, words):
    assert words in text(phone(query, *presses))
    assert words not in text(phone("", *presses))


def test_the_shotgun_reads_the_editions_jokes_and_offers_its_stores():
    joke = bundled_jokes().jokes_for("red")[0]
    store = {"at": [3, 0], "kind": "grocery", "name": "Sam's", "multiplier": 70}
    edition = our_edition().replace(
        board={"roads": [{"path": [[0, 0], [9, 0]]}], "features": [store]}
    )
    page = arrive(ShotgunPage(replace(edition, jokes=replace(bundled_jokes(), jokes=(joke,)))))
    press(page, "joke:blue")
    assert joke.question in text(page)
    press(page, "tab:landed", "pick:grocery", "place:Sam's ($70)")
    assert page.notes.cases["landed"].facts.multiplier == 70


def test_house_rules_in_old_notes_still_hold_without_becoming_our_tables():
    page = phone("", stored={"shotgun.notes": '{"format": 1, "house": "gas-price=80"}'})
    assert page.edition.house.gas_price == 80 and page.our_table.edition == our_edition()
    press(page, "edition-line:Back to the usual rules")
    assert phone("", stored=page.store).edition == our_edition()
