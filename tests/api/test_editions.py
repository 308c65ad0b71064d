"""An edition is one value: read from a folder, a file or a zip, and handed on whole."""

import shutil

import pytest

from humorcity import InvalidInput, load_edition, load_scenario, parse_scenario
from humorcity.files.folders import zipped
from humorcity.files.limits import MAX_ZIP_BYTES
from humorcity.games.edition_files import edition_from_upload, files_of

FILES = {
    "edition.yaml": """format: 2
title: Second edition
by: Example Games
board: board.yaml
deck: cards.yaml
jokes: jokes.csv
rulings: {plain-square: end, catch: draw-level}
house-rules: {texting-fine: 200, starting-cash: [100, 300]}
faq: faq
lessons: [lessons/first.yaml]
""",
    "board.yaml": """name: Lane
zones: {docks: {title: The Docks, colour: blue}}
roads: [{path: [[0, 0], [20, 0]], zone: docks}]
features: [{at: [6, 0], kind: start}]
""",
    "cards.yaml": "cards: [{title: Windfall, colour: red, effects: {gain: 100}}]",
    "jokes.csv": "Question,Punch line,Neighbourhood\nWhat floats?,A buoy.,The Docks\n",
    "faq/plain.yaml": "board: ../board.yaml\nplayers: [Ann, Bo]\nmoves: [2]\n",
    "faq/.DS_Store": "\0",
    "lessons/first.yaml": "steps: [{title: Roll}]",
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (path := tmp_path / "second" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "second"


def upload(**changed):
    files = FILES | {name.replace("_", "."): text for name, text in changed.items()}
    return edition_from_upload(zipped({n: text.encode() for n, text in files.items()}), "e.zip")


def test_a_folder_its_file_and_any_zip_of_it_are_the_same_edition(folder):
    edition = load_edition(folder)
    assert (edition.title, edition.by, edition.plan.name) == (
        "Second edition",
        "Example Games",
        "Lane",
    )
    assert [(joke.punch_line, joke.pile) for joke in edition.jokes.jokes] == [("A buoy.", "blue")]
    assert [it.name for it in (*edition.faq, *edition.lessons)] == ["plain.yaml", "first.yaml"]
    nested = shutil.make_archive(folder.parent / "nested", "zip", folder.parent, folder.name)
    assert load_edition(folder / "edition.yaml") == load_edition(nested) == upload() == edition
    assert edition_from_upload(edition.to_zip(), "again.zip") == edition
    assert edition.to_zip() == load_edition(folder).to_zip()
    assert files_of(edition)["jokes.csv"] == FILES["jokes.csv"].encode()


def test_a_new_game_plays_by_it_whatever_the_number_of_seats(folder):
    edition = load_edition(folder)
    scenario = edition.scenario(["Ann", "Bo", "Cy"])
    assert [player.cash for player in scenario.game().players.values()] == [100, 300, 300]
    moved = scenario.replace(moves=[2])
    assert moved.game().prompt[:2] == ("Bo", "move")
    assert moved.edition == load_scenario(moved.game()).edition == edition
    linked = parse_scenario(moved.to_yaml())
    assert linked == moved and linked.edition == edition.replace(jokes=None, faq=None, lessons=None)


def test_keys_beside_an_edition_override_its_own_one_by_one(folder):
    (file := folder.parent / "case.yaml").write_text(
        "edition: second\nrulings: {catch: pass}\nhouse-rules: {gas-price: 1}\nplayers: [A, B]"
    )
    edition = load_scenario(file).edition
    assert (edition.rulings.plain_square, edition.rulings.catch) == ("end", "pass")
    assert (edition.house.texting_fine, edition.house.gas_price) == (200, 1)
    assert edition.jokes == load_edition(folder).jokes


def test_replace_keeps_all_that_it_is_not_given(folder):
    edition = load_edition(folder)
    changed = edition.replace(title="Third", house_rules=None, board="town")
    assert (changed.title, changed.house.texting_fine) == ("Third", 400)
    assert (changed.jokes, changed.faq, changed.deck) == (edition.jokes, edition.faq, edition.deck)
    assert load_edition().scenario().replace(edition=edition).edition == edition
    assert load_scenario({"edition": edition, "players": ["A", "B"]}).edition == edition


def test_an_upload_names_no_file_outside_itself(folder):
    for path in (folder / "board.yaml", "../second/board.yaml"):
        with pytest.raises(InvalidInput, match="There is no board at"):
            upload(edition_yaml=f"board: {path}")
    with pytest.raises(InvalidInput, match="files can't be read from here"):
        parse_scenario(f"edition: {folder}\nplayers: [A, B]")
    with pytest.raises(InvalidInput, match="files can't be read from here"):
        parse_scenario(f"edition: {{jokes: {folder}/jokes.csv}}\nplayers: [A, B]")


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"edition_yaml": "title: X\nrulngs: {}"}, r"e.zip/edition.yaml.*line 2.*rulings"),
        ({"edition_yaml": "jokes: gone.csv"}, "There is no jokes at"),
        ({"edition_yaml": "players: [A, B]"}, "This is a scenario, not an edition"),
        ({"board_yaml": "roads: [{path: [[0, 0], [2, 2]]}]"}, "e.zip/board.yaml"),
        ({"big": "\n" * MAX_ZIP_BYTES}, "over that limit"),
    ],
)
def test_a_fault_is_refused_with_its_place(changed, said):
    with pytest.raises(InvalidInput, match=said):
        upload(**changed)


def test_what_is_no_edition_is_refused(tmp_path):
    with pytest.raises(InvalidInput, match=r"There is no edition\.yaml"):
        load_edition(tmp_path)
    with pytest.raises(InvalidInput, match="no zip, or it is damaged"):
        edition_from_upload(load_edition().to_zip()[:-30], "cut.zip")


@pytest.mark.parametrize(
    ("keys", "home"),
    [
        ({"rulings": {"gas-price": 20}}, "house-rules"),
        ({"house-rules": {"plain-square": "end"}}, "rulings"),
        ({"texting-fine": 200}, "house-rules"),
    ],
)
def test_a_rule_under_the_wrong_heading_is_told_where_it_goes(keys, home):
    with pytest.raises(InvalidInput, match=f"Put it under '{home}:'"):
        load_edition(keys)
