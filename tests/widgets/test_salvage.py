"""Kept work that can't be opened is never lost, in either builder or in the editor."""

import json

import pytest

from humorcity_widgets.city.builder.playground import Playground
from humorcity_widgets.city.editor.page import BoardEditor
from humorcity_widgets.joyride.builder.playground import RacePlayground
from tests.files.samples import STORED
from tests.widgets.outbox import watched
from tests.widgets.using import arrive, keys, press, text, use

WARNING = "couldn't be opened"


def kept_by(name):
    return json.loads((STORED / f"browser-{name}.json").read_text("utf-8"))


def downloaded_copy(page):
    press(page, "download-copy")
    (file,) = page.outbox.files.values()
    return file.decode()


@pytest.mark.parametrize(("spoilt", "reason"), [("format: 2", "Upgrade"), ("format: [", "line ")])
@pytest.mark.parametrize(
    ("kind", "name", "field"),
    [
        (Playground, "builder", "Title"),
        (RacePlayground, "race-builder", "Title"),
        (BoardEditor, "editor", "Name of the board"),
    ],
)
def test_it_outlasts_new_work_until_it_is_discarded(kind, name, field, spoilt, reason):
    kept = {key: value.replace("format: 1", spoilt) for key, value in kept_by(name).items()}
    page = arrive(kind(), kept)
    assert reason in text(page) and "back" not in keys(page)
    assert page.store.items() >= kept.items()
    use(page, field, "Something new")
    page = arrive(watched(kind()), page.store)
    copy = downloaded_copy(page)
    assert all(value in copy for value in kept.values())
    press(page, "discard-copy")
    page = arrive(kind(), page.store)
    assert WARNING not in text(page) and "Something new" in text(page)


def test_what_is_discarded_at_once_does_not_come_back():
    page = arrive(BoardEditor(), {"editor.board": "format: 2"})
    page = arrive(BoardEditor(), page.store)
    assert len(page.store) == 2
    press(page, "discard-copy")
    assert page.store == {}


@pytest.mark.parametrize("lines", ['{"format":2,"tree":[]}', '{"format":1,"lines":[[1,'])
def test_the_position_opens_without_its_lines_and_their_copy_can_be_uploaded(lines):
    page = arrive(watched(Playground()), {**kept_by("builder"), "playground.lines": lines})
    assert WARNING in text(page) and page.scenario.moves == (1, "wrong")
    copy, other = downloaded_copy(page), arrive(Playground())
    use(other, "Upload", "copy.yaml", copy.encode())
    assert lines in copy and other.scenario == page.scenario
    press(page, "discard-copy")
    assert arrive(Playground(), page.store).scenario == page.scenario
