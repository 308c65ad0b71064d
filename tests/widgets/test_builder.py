import pytest

from humorcity import InvalidInput
from humorcity.games.city import scenario_from_text
from humorcity.teaching.city.gallery import cases, load_case
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets import Builder
from humorcity_widgets.common.builder.draft import ScenarioDraft
from humorcity_widgets.common.builder.typed_moves import typed_moves
from tests.widgets.using import click, drag, keys, labels, played, press, stage, state, text, use


def dictate(page, moves):
    use(page, f"typed-moves:{len(played(page))}", moves)


def report(page):
    return page.scenario.game().report()


@pytest.fixture
def caught():
    page = Builder(load_case("empty-store"))
    press(page, "replay")
    return page


def test_every_fact_about_a_car_can_be_set():
    page = Builder()
    for key, value in {"Name": " Zoë ", "Cash ($)": "$1,250", "Slowed by": "2"}.items():
        use(page, key, value)
    use(page, "Heading", "west")
    use(page, "Cards", "doughnut-decoy")
    use(page, "Cards", "scratch-card")
    press(page, "pin:red friend", "pin:groceries", "card:1")
    use(page, "Place", "roadside")
    use(page, "Owes ($)", "2000")
    use(page, "Whose turn", "Bo")
    assert report(page)["players"]["Zoë"] == {
        "at": [5, 0],
        "heading": "west",
        "place": "roadside",
        "cash": 1250,
        "owes": 2000,
        "friends": ["red"],
        "groceries": True,
        "beverages": False,
        "slowed": 2,
        "sick": False,
        "pursued": False,
        "cards": ["doughnut-decoy"],
    }
    assert scenario_from_text(page.scenario.to_yaml()) == page.scenario


def test_setting_up_shows_the_position_before_its_first_turn_has_begun():
    page = Builder(load_case("two-debtors"))
    assert [car.place for car in page.draft.sketch.cars] == ["roadside", "roadside"]
    press(page, "play")
    assert [car.place for car in state(page).cars] == ["inside", "roadside"]


def test_a_car_is_made_sick_on_the_highway_and_put_at_the_atm_of_a_garage():
    page = Builder(load_case("sick-at-the-city"))
    press(page, "Carsick", "tool:car:1")
    click(page, 1, 4)
    use(page, "Place", "garage-atm")
    use(page, "Owes ($)", "300")
    assert report(page)["next"]["asks"] == "health"
    assert report(page)["players"]["Bo"]["place"] == "garage-atm"


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("Cash ($)", "lots", "isn't a whole number"),
        ("Cash ($)", "-5", "at least 0"),
        ("Name", "Bo", "Two players are called Bo"),
        ("Name", " ", "needs a name"),
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(key, typed, reason):
    page = Builder()
    before = page.scenario
    use(page, key, typed)
    assert reason in text(page)
    assert page.scenario == before
    assert "undo-edit" not in keys(page)


def test_three_pursuers_get_traps_of_their_own_and_a_fourth_is_marked():
    page = Builder()
    for x, tool in ((4, "Cruiser"), (3, "Another"), (2, "Another")):
        press(page, f"tool:cruiser:{tool}")
        click(page, x, 0)
    assert [cruiser["chasing"] for cruiser in report(page)["cruisers"]] == ["Ann"] * 3
    press(page, "tool:cruiser:Another")
    click(page, 0, 3)
    assert "At most 3 cruisers can chase Ann" in text(page)
    use(page, "Chasing", "Bo")
    assert report(page)["players"]["Bo"]["pursued"]
    use(page, "Chasing", "")
    assert report(page)["cruisers"][3]["place"] == "away"


def test_cars_and_cruisers_are_dragged_even_out_of_a_bay():
    page = Builder()
    drag(page, (5, 0.2), (7, 0))
    drag(page, (1, -0.7), (3, 0))
    drag(page, (3, 0.2), (4, 0))
    assert report(page)["players"]["Ann"]["at"] == [7, 0]
    assert report(page)["cruisers"] == [
        {"trap": [1, 0], "at": [4, 0], "place": "road", "chasing": "Ann"}
    ]


def test_an_illegal_position_stands_with_every_reason_marked_and_keeps_its_moves():
    page = Builder(load_case("empty-store"))
    press(page, "Carsick")
    use(page, "Owes ($)", "50")
    for reason in ("carsick out on the highway", "can only owe a fine", "can only be chased"):
        assert reason in text(page)
    assert {"1,2,4", "3"} <= set(labels(page))
    assert "play" not in keys(page)
    press(page, "Mode:False")
    assert page.editor.setting_up
    press(page, "undo-edit", "undo-edit", "replay")
    assert "Nobody can get into" in text(page)


def test_a_board_that_cannot_be_built_is_refused_and_the_square_marked():
    page = Builder()
    before = page.scenario
    press(page, "tool:atm:ATM")
    click(page, 10, 0)
    assert "can't stand on a corner" in text(page)
    assert "1" in labels(page)
    assert page.scenario == before


def test_a_feature_is_priced_named_and_erased():
    page = Builder()
    press(page, "tool:grocery:Grocery store")
    click(page, 7, -1)
    use(page, "Multiplier ($)", "250")
    use(page, "Its name", "Corner Shop")
    [store] = page.scenario.edition.features
    assert (store.side, store.multiplier, store.name) == ("north", 250, "Corner Shop")
    press(page, "tool:eraser:Eraser")
    click(page, 7, -1)
    assert page.scenario.edition.features == ()
    press(page, "undo-edit")
    assert page.scenario.edition.features == (store,)
    press(page, "redo-edit")
    assert page.scenario.edition.features == ()


def test_players_are_added_reseated_and_removed():
    page = Builder()
    press(page, *["Add a player"] * 4)
    assert "Add a player" not in keys(page)
    press(page, "tool:car:1", "earlier", "tool:car:2", "remove")
    assert list(report(page)["players"]) == ["Bo", "Ann", "Di", "Ed", "Flo"]
    assert report(page)["next"]["who"] == "Ann"


def test_the_timeline_is_scrubbed(caught):
    use(caught, "Timeline", "2")
    assert report(caught)["next"]["asks"] == "chase"
    press(caught, "seek:4")
    assert report(caught)["blocked"] == [[7, 0]]


def test_the_view_is_on_the_catch_when_it_is_replayed_and_on_the_next_driver_in_play(caught):
    assert stage(caught).scene.focus[0] == (700, 0)
    press(caught, "Undo", "fine:1")
    assert stage(caught).scene.focus[0] == (0, 0)


def test_a_different_move_branches_and_the_same_move_does_not(caught):
    press(caught, "seek:2", "chase:6")
    assert "line:1" not in keys(caught)
    press(caught, "Undo", "chase:1")
    assert caught.scenario.moves == (1, "wrong", 1)
    press(caught, "line:1")
    assert caught.scenario.moves == (1, "wrong", 6, 2)
    press(caught, "seek:2", "chase:1")
    assert caught.draft.branches.scripts == ((1, "wrong", 6, 2), (1, "wrong", 1))
    press(caught, "drop-line")
    assert caught.draft.branches.scripts == ((1, "wrong", 6, 2),)


def test_a_ruling_changed_in_play_replays_the_line_and_loses_no_move(caught):
    use(caught, rulebook().switches["cruiser-parks"].question, "behind")
    assert caught.scenario.moves == (1, "wrong", 6, 2)
    assert report(caught)["cruisers"][0]["at"] == [6, 0]


def test_moves_that_no_longer_fit_are_named_and_come_back_with_the_position(caught):
    press(caught, "Mode:True", "tool:cruiser:0", "remove", "replay")
    assert "no longer fit: wrong, 6, 2." in text(caught)
    press(caught, "Mode:True", "undo-edit", "replay")
    assert report(caught)["blocked"] == [[7, 0]]


def test_dice_are_dictated_all_or_none():
    page = Builder(load_case("empty-store"))
    press(page, "play")
    dictate(page, "1, wrong, 9")
    assert "Move 3 of those typed" in text(page)
    assert page.scenario.moves == ()
    dictate(page, "2 No idea; 1,")
    assert page.scenario.moves == (2, "no-idea", 1)


def test_a_square_is_dictated_in_brackets():
    garage = "kind: garage, bays: 1, inspection: 1, multiplier: 1, atm: 1"
    start = scenario_from_text(f"""
        board: {{roads: [path: [[0, 0], [9, 0]]]}}
        features: [{{at: [5, 0], kind: pothole}}, {{at: [3, 0], {garage}}},
                   {{at: [7, 0], {garage}}}]
        players: [{{name: Ann, at: [4, 0]}}, {{name: Bo, at: [0, 0]}}]""")
    assert typed_moves("1 6 [7, 0]", start.game()) == [1, 6, "7,0"]


def test_every_case_of_the_gallery_opens_as_it_is_written():
    for case in cases().values():
        assert ScenarioDraft(case.scenario).scenario == case.scenario


def test_what_is_not_a_scenario_is_named():
    with pytest.raises(InvalidInput, match="int"):
        Builder(7)


def test_the_builder_in_a_lesson_shows_no_yaml_or_gallery():
    assert not {"Copy link", "This scenario", "Start from"} & set(keys(Builder()))
