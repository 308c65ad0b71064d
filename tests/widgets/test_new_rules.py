"""New rules are written with controls, go wherever an edition's rules go, and can be played."""

import html
import re
from dataclasses import replace
from random import Random

import pytest

import humorcity_widgets as widgets
from humorcity import load_edition
from humorcity.city.deck import Effect
from humorcity.files import links
from humorcity.files.city.new_rules import new_rule_data, read_new_rules
from humorcity.games.city import scenario_from_text
from humorcity.games.edition import our_edition
from humorcity.games.edition_files import edition_from_upload
from humorcity_widgets.city.new_rules.starters import STARTERS
from humorcity_widgets.city.our_table.page import OurTablePage
from humorcity_widgets.storage import our_table
from tests.widgets.play.sitting import STREET, moves, reloaded, visit, wait
from tests.widgets.test_backup import restored
from tests.widgets.using import arrive, click, controls, keys, markup, press, state, text, use

SITE = "http://humor.example/"
TOLL = """
new-rules:
  - id: toll
    title: The <b>toll</b>
    text: Pay <i>up</i>.
    when: land
    optional: true
    effects: {pay: 100}
    table: [{faces: 1-5, text: Thank you.}, {faces: 6, text: A lift!, effects: {go-to: [50, 0]}}]
    instead: true
    then: end
"""


def table(stored=(), address=f"{SITE}our-table.ipynb"):
    return arrive(OurTablePage(), stored, address)


def with_starters(page, *ids):
    press(page, *(f"new-rules:add:{rule}" for rule in ids))
    return page


def fill(page, rule, *steps):
    for key, *typed in steps:
        use(page, f"new-rules:{rule}:{key}", *typed)
        assert not page.notice, (key, text(page)[-300:])


def ids(page):
    return [rule.id for rule in page.edition.new_rules]


def builder(scenario):
    return arrive(widgets.Playground(), (), f"{SITE}playground.ipynb{links.fragment(scenario)}")


def link_in(page, pattern):
    return SITE + html.unescape(re.search(rf'href="[^"]*?({pattern}[^"]*)"', markup(page))[1])


def test_every_key_of_a_rule_can_be_written_and_is_kept():
    page = with_starters(table(), "my-rule")
    fill(
        page,
        "my-rule",
        ("Title", " <Toll> "),
        ("When", "land"),
        ("Which square", "Rex's Garage"),
        ("Choice", "True"),
        ("Times a game, for each player", "2"),
        *(("A condition", name) for name in ("cash", "sick", "zone", "road")),
        ("cash:At most", "$1,000"),
        ("sick:Is carsick:False",),
        ("amount:1", "75"),
        ("Another effect", "Go to a square"),
        ("to:2:Square (x, y)", "[22, 3]"),
        ("add-row",),
        ("row:2:face:1",),
        ("row:2:What happens", "Oops."),
        ("row:2:Another effect", "Give to a player"),
        ("row:2:whom:1", "shotgun"),
        ("Afterwards:True",),
        ("Then", "end"),
        ("row:1:Then", "free-roll"),
        ("In your own words", "Pay up."),
        ("Its id, for files and links", "Toll road"),
    )
    oops = {"faces": [1, 4, 5, 6], "text": "Oops.", "effects": {"give": 50, "who": "shotgun"}}
    cash = {"at-least": 100, "at-most": 1000}
    written = {
        "id": "toll-road",
        "title": "<Toll>",
        "text": "Pay up.",
        "when": "land",
        "square": "Rex's Garage",
        "if": {"cash": cash, "sick": False, "zone": "plaza", "road": "street"},
        "optional": True,
        "times": 2,
        "effects": [{"pay": 75}, {"go-to": [22, 3]}],
        "table": [{"faces": "2-3", "then": "free-roll"}, oops],
        "instead": True,
        "then": "end",
    }
    (rule,) = table(page.store).edition.new_rules
    assert (rule,) == read_new_rules([written])
    assert rule.sentence in text(page) and "<Toll>" not in markup(page)


def test_an_upper_bound_below_the_lower_takes_its_place():
    page = with_starters(table(), "my-rule")
    fill(page, "my-rule", ("A condition", "cash"), ("cash:At most", "50"))
    assert new_rule_data(page.edition.new_rules[0])["if"] == {"cash": {"at-most": 50}}


def test_a_rules_controls_outlast_a_change_of_its_id():
    page = with_starters(table(), "my-rule")
    fill(page, "my-rule", ("Its id, for files and links", "toll"), ("Title", "Toll"))
    assert [(rule.id, rule.title) for rule in page.edition.new_rules] == [("toll", "Toll")]
    with_starters(page, "my-rule")
    fill(page, "my-rule", ("Title", "Another"))
    assert [rule.title for rule in page.edition.new_rules] == ["Toll", "Another"]


@pytest.mark.parametrize(
    ("key", "typed", "words"),
    [
        ("speed:At least", [""], "press its ×"),
        ("Times a game, for each player", ["0"], "must be at least 1"),
        ("Its id, for files and links", ["bribe"], "Another rule has the id"),
        ("Its id, for files and links", ["square"], "Choose another"),
        ("to:1:Square (x, y)", ["23, 2"], "The nearest square is [22, 2]"),
        ("to:1:Square (x, y)", ["garage"], "two numbers"),
        ("row:1:face:1", [], "Every face needs a row"),
    ],
)
def test_a_mistake_is_refused_with_its_fix(key, typed, words):
    page = with_starters(table(), "bribe", "moose")
    fill(page, "moose", ("Another effect", "Go to a square"))
    before = page.edition
    use(page, f"new-rules:moose:{key}", *typed)
    assert words in text(page) and page.edition == before


def test_no_use_of_the_controls_makes_a_rule_that_would_not_open():
    rng, page = Random(1), with_starters(table(), "bribe")
    for _ in range(60):
        key = rng.choice([key for key in keys(page) if re.match("new-rules:(?!add:moose)", key)])
        menu = re.search(rf'<select[^>]*"{re.escape(key)}"(.*?)</select>', markup(page))
        if menu:
            use(page, key, html.unescape(rng.choice(re.findall('value="(.*?)"', menu[1]) or [""])))
        elif re.search(rf'<input[^>]*"{re.escape(key)}"', markup(page)):
            use(page, key, rng.choice(["", "3", "no", "22, 3"]))
        else:
            press(page, key)
        assert not page.our_table.is_unreadable
    assert page.edition.new_rules


def test_rules_are_reordered_and_removed_with_undo():
    page = with_starters(table(), "bribe", "tow-truck", "bribe")
    press(page, "new-rules:tow-truck:up", "new-rules:bribe:remove")
    assert ids(page) == ["tow-truck", "bribe-2"]
    press(page, "new-rules:undo-edit")
    assert ids(page) == ["tow-truck", "bribe", "bribe-2"]
    page.act(lambda: page.our_table.change(lambda it: replace(it, new_rules=())))
    assert "new-rules:undo-edit" not in controls(page), "it would undo another tab's work"


def test_a_tables_rules_travel_by_link_zip_and_backup():
    page = with_starters(table(), "tow-truck", "bribe", "moose")
    rules = page.edition.new_rules
    assert rules == tuple(STARTERS.values())[:3]
    assert edition_from_upload(page.edition.to_zip(), "it.zip").new_rules == rules
    assert table(restored({}, dict(page.store)).store).edition.new_rules == rules
    other = table((), link_in(page, r"our-table.ipynb\?"))
    assert other.edition.new_rules == rules and not other.our_table.edition.new_rules
    press(other, "adopt")
    play = visit(other.store)
    assert "3 changes" in text(play)
    press(play, "Quick game")
    assert "with 3 new rules" in text(play) and rules[1].sentence in text(play)


def test_the_shotguns_phone_keeps_the_new_rules_of_the_code_that_it_scanned():
    link = link_in(with_starters(table(), "bribe"), r"our-table.ipynb\?")
    phone = arrive(widgets.ShotgunPage(), (), link.replace("our-table", "shotgun"))
    assert ids(arrive(widgets.ShotgunPage(), phone.store, f"{SITE}shotgun.ipynb")) == ["bribe"]


def test_rules_that_are_too_long_for_a_qr_code_are_said_to_be():
    noise = Random(1).randbytes
    data = [{"id": f"r{n}", "when": "turn", "text": noise(140).hex()} for n in range(30)]
    editions = our_table.site_editions().having(load_edition({"new-rules": data}))
    stored = {our_table.KEY: our_table.as_text(editions)}
    assert "The new rules are too big for a QR code" in text(table(stored))
    aid = arrive(widgets.PlayerAid(), stored, f"{SITE}aid.ipynb")
    assert "The new rules are too long for this code" in text(aid)


def test_the_moose_is_met_on_our_city():
    edition = replace(our_edition(), new_rules=(STARTERS["A moose crossing"],))
    game, rng, asked = edition.scenario().game(), Random(1), set()
    for _ in range(300):
        asked.add(game.prompt.asks)
        game.apply(rng.choice(game.prompt.options))
    assert "rule-roll" in asked


def test_a_rule_is_played_in_the_builder_and_its_link_opens_it():
    page = builder(STREET + TOLL)
    press(page, "play", "move:2")
    assert "Pay <i>up</i>." in text(page) and "<i>up" not in markup(page)
    press(page, "use-rule:use")
    assert "A lift!" in re.search("hc-dice-table.*</table>", markup(page))[0]
    press(page, "rule-roll:6")
    assert (state(page).cars[0].at.cell, state(page).cars[0].cash) == ((50, 0), 400)
    address = link_in(page, r"rules.ipynb\?rule=house.toll")
    reference = arrive(widgets.Reference("house.toll"), (), address)  # asked before the rules come
    assert reference.rule.id == "house.toll" and "Pay <i>up</i>." in text(reference)
    assert not reference.notice


def test_a_cars_uses_are_set_and_follow_their_rule():
    page = with_starters(builder(STREET), "bribe")
    use(page, "bribe:Times used: The bribe", "1")
    fill(page, "bribe", ("Its id, for files and links", "tip"))
    assert page.scenario.position.players[0].used == (("tip", 1),)
    press(page, "new-rules:bribe:remove")  # its controls keep their keys
    assert not page.draft.problems and page.scenario.position.players[0].used == ()


def test_a_custom_square_that_a_rule_names_needs_no_effects():
    page = with_starters(builder(STREET), "moose")
    press(page, "tool:custom:Custom square")
    click(page, 12, 0)
    use(page, "Its name", "Moose")
    fill(page, "moose", ("Which square", "Moose"))
    press(page, "drop:1")
    assert scenario_from_text(page.scenario.to_yaml()).edition.features[0].effects == ()
    use(page, "Another effect", "Go to a square")
    assert page.scenario.edition.features[0].effects == (Effect("go-to", to=(55, 0)),)


def test_a_scenarios_new_rules_can_be_made_ours():
    page = builder(STREET + TOLL.replace("[50, 0]", "[45, 0]"))
    press(page, "edition-line:Make these ours")
    ours = table(page.store)
    assert ids(ours) == ["toll"] and "can't happen on this board" in text(ours)


def started(rules, *drivers):
    page = visit()
    use(page, "Upload a game or a board", "street.yaml", (STREET + rules).encode())
    for number, driver in enumerate(drivers, start=1):
        use(page, f"Player {number} is", driver)
    use(page, "Dice", "True")
    press(page, "Start the game")
    return page


def test_a_game_with_real_dice_and_bots_plays_a_rule_through_undo_and_reload():
    page = started(TOLL, "person", "sensible", "random")
    press(page, "move:2", "use-rule:use")
    page = reloaded(page)
    assert "A lift!" in text(page)
    press(page, "rule-roll:1")
    wait(page)
    assert state(page).prompt.who == "Ann" and len(moves(page)) > 5
    page.act(lambda: page.flow.undo(page.match))
    assert moves(page) == (2, "use")


def test_rules_that_end_every_turn_do_not_hold_up_the_bots():
    stuck = {"id": "nap", "when": "turn", "instead": True, "then": "end"}
    page = started(f"new-rules: [{stuck}]", "sensible", "person", "person")
    assert "set aside" in text(page)
    assert (page.flow.pacer.delay() or 0) <= 10
