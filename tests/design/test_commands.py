import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from humorcity import load_scenario
from humorcity.cli import main
from humorcity.site.addresses import launch_link
from humorcity.teaching.city.gallery import cases, load_case


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*args, exits=0):
        result = CliRunner().invoke(main, args, catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.output

    Path("case.yaml").write_text(invoke("gallery", "empty-store"))
    return invoke


def test_the_gallery_is_listed_and_a_case_printed(command):
    listed = command("gallery")
    assert all(slug in listed for slug in cases())
    assert load_scenario("case.yaml") == load_case("empty-store")
    assert "Did you mean 'shut-in'?" in command("gallery", "shutin", exits=2)


def test_a_file_becomes_a_link_and_the_link_the_file(command):
    link = command("link", "case.yaml", "--site", "http://127.0.0.1:9/games/").strip()
    assert link.startswith("http://127.0.0.1:9/games/playground.html#s1=")
    assert command("link", link, "--yaml") == Path("case.yaml").read_text()
    assert "cut off or altered" in command("link", link[:-20], exits=2)


def test_the_short_link_of_a_case_is_read_too(command):
    link = "http://127.0.0.1:9/voila/render/playground.ipynb?case=empty-store"
    assert command("link", link, "--yaml") == Path("case.yaml").read_text()


def test_a_binder_link_is_read_too(command):
    page = command("link", "case.yaml").strip().partition("8866/")[2]
    link = launch_link("http://127.0.0.1:9/v2/gh/a/b/main", page)
    assert command("link", link, "--yaml") == Path("case.yaml").read_text()
    short = launch_link("http://127.0.0.1:9/v2/gh/a/b/main", "playground.ipynb?case=empty-store")
    assert command("link", short, "--yaml") == Path("case.yaml").read_text()


def test_a_picture_is_written_and_replaced_only_by_force(command):
    Path("board.PNG").write_text("mine")
    assert "already there" in command("picture", "case.yaml", "board.PNG", exits=2)
    assert Path("board.PNG").read_text() == "mine"
    command("picture", "case.yaml", "board.PNG", "--force")
    assert Path("board.PNG").read_bytes().startswith(b"\x89PNG")
    assert ".svg or .png" in command("picture", "case.yaml", "board.jpg", exits=2)
    assert "can't be written" in command("picture", "case.yaml", "no/board.svg", exits=2)
    assert sorted(path.name for path in Path().iterdir()) == ["board.PNG", "case.yaml"]


def test_a_saved_test_passes_check_until_the_outcome_changes(command):
    command("save-test", "case.yaml", "test.yaml")
    assert "1 passed" in command("check", "test.yaml")
    test = Path("test.yaml")
    test.write_text(test.read_text().replace("[1, wrong, 6, 2]", "[1, wrong, 6, 5]"))
    assert "players.Ann.cash: expected 400, got 100" in command("check", "test.yaml", exits=1)


def test_lint_exits_by_the_gravest_finding(command):
    assert "a game can be won" in command("lint", "city")
    assert "unwinnable: There is no START" in command("lint", "case.yaml", exits=1)
    Path("board.yaml").write_text("roads: [{path: [[0, 0], [4, 0]], one_way: true}]")
    [finding] = json.loads(command("lint", "board.yaml", "--json", exits=2))
    assert (finding["kind"], finding["cells"]) == ("invalid", [[4, 0]])
    assert "no such file" in command("lint", "nowhere.yaml", exits=2)
