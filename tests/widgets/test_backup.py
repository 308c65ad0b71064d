import gzip
import json

import pytest

from humorcity.teaching.city import exam
from humorcity.teaching.progress import Progress
from humorcity_widgets.backup import file
from humorcity_widgets.backup.page import Backup
from humorcity_widgets.storage.saved_games import SavedGames
from humorcity_widgets.storage.work import MyWork
from tests.files.samples import STORED
from tests.teaching.test_progress import WITH_MISSES
from tests.widgets.outbox import watched
from tests.widgets.test_my_work import builder
from tests.widgets.using import arrive, hear_of, press, reply, text, use

UPLOAD = "Upload a backup"


def released(*names):
    files = (STORED / f"browser-{name}.json" for name in names)
    return {k: v for path in files for k, v in json.loads(path.read_text("utf-8")).items()}


def restored(mine, theirs):
    source, page = arrive(watched(Backup()), theirs), arrive(Backup(), mine)
    press(source, "download")
    use(page, UPLOAD, *next(iter(source.outbox.files.items())))
    once = dict(page.store)
    use(page, UPLOAD, *next(iter(source.outbox.files.items())))
    assert page.store == once and "here already" in text(page)
    return page


def test_all_that_a_browser_keeps_reaches_an_empty_one():
    kept = {**released("game", "race", "lessons"), "of.a.later.version": "\ud83d ✓"}
    page = restored({}, {**kept, **released("builder")})
    assert page.store.items() >= kept.items()
    assert "2 saved games" in text(page) and "1 position or board" in text(page)
    assert builder(page.store).snapshot() == builder(released("builder")).snapshot()


def test_a_game_or_a_piece_of_work_that_differs_is_kept_beside_the_one_that_is_there():
    tab = builder.with_work("Earlier")
    theirs = {**released("game"), **tab.store}
    use(tab, "Title", "Later")
    mine = {k: v.replace("move 148", "move 149") for k, v in released("game").items()}
    mine |= tab.store
    page = restored(mine, theirs)
    assert page.store.items() >= mine.items()
    games = SavedGames(page.store, "play")
    assert [games.load(name).label[-3:] for name in games.names()] == ["148", "149"]
    assert list(MyWork(page.store).names("city").values()) == ["Earlier (from a backup)", "Later"]


def test_progress_jokes_and_rulings_merge_and_settings_stay():
    def browser(step, joke, rulings, **more):
        return {
            "lesson.cash": Progress((step,), step, 3).to_text(),
            "play.heard": json.dumps({"format": 1, "jokes": [joke]}),
            "errata": json.dumps({"format": 1, "rulings": rulings}),
            "play.setup": step,
            **more,
        }

    theirs = browser("B", "y", {"escape-gap": 8, "chase-jokes": False}, **{"play.setup.jokes": "x"})
    store = restored(browser("A", "x", {"escape-gap": 6}), theirs).store
    progress = Progress.from_text(store["lesson.cash"])
    assert (set(progress.solved), progress.at) == ({"A", "B"}, "A")
    assert json.loads(store["play.heard"])["jokes"] == ["y", "x"]
    assert json.loads(store["errata"])["rulings"] == {"escape-gap": 6, "chase-jokes": False}
    assert store["play.setup"] == "A" and "play.setup.jokes" not in store


def test_released_progress_and_missed_steps_merge_either_way_round():
    newer = {"lesson.highway": Progress(at="B", missed=("Got everything?", "B")).to_text()}
    for mine, theirs in ((newer, WITH_MISSES), (WITH_MISSES, newer)):
        store = dict(restored(mine, theirs).store)
        progress = Progress.from_text(store["lesson.highway"])
        assert (progress.solved, progress.missed) == (
            ("Got everything?", "Dead Man's Curve"),
            ("B",),
        )
        assert store.keys() >= WITH_MISSES.keys()
        assert dict(restored(store, theirs).store) == store


def stored(**fields):
    return json.dumps({"format": 1, **fields})


HEARD, RULINGS = stored(jokes=["x"]), stored(rulings={"escape-gap": 6})
SITTING = {"seed": 1, "rules": ["landing.birds"], "brought_back": []}


@pytest.mark.parametrize(
    ("key", "good", "bad", "named"),
    [
        ("play.heard", HEARD, stored(jokes=[1, None]), "jokes heard"),
        ("play.heard", HEARD, stored(jokes="abc"), "jokes heard"),
        ("play.heard", HEARD, "[", "jokes heard"),
        ("errata", RULINGS, stored(rulings={"no-such-switch": 1}), "rulings chosen"),
        ("errata", RULINGS, stored(rulings={"chase-jokes": [1]}), "rulings chosen"),
        ("joyride/errata", stored(rulings={}), RULINGS, "rulings chosen for Joyride"),
        ("lesson.cash", Progress().to_text(), stored(solved="ab", at="", steps=2), "progress"),
        ("driving-test.pass", stored(**SITTING), stored(**SITTING, marks="n"), "driving test"),
    ],
)
def test_a_damaged_entry_is_named_and_left_out_and_the_rest_arrives(key, good, bad, named):
    for mine in ({key: good}, {}):
        page = restored(mine, {key: bad, "missed.birds": "1"})
        assert page.store == {**mine, "missed.birds": "1"}
        assert named in text(page).partition("Left out")[2]


def test_a_good_list_of_jokes_heard_mends_a_damaged_one():
    assert restored({"play.heard": "["}, {"play.heard": HEARD}).store == {"play.heard": HEARD}


def test_a_pass_arrives_though_a_test_is_under_way():
    mine = released("lessons")
    passed = json.dumps({**json.loads(mine["driving-test"]), "marks": [True] * 12})
    store = restored(mine, {"driving-test": passed}).store
    assert exam.best_pass(store).score == 12 and store["driving-test"] == mine["driving-test"]


def test_it_merges_again_if_another_tab_wrote_first_and_says_if_there_is_no_room():
    page = arrive(Backup())
    use(page, UPLOAD, "b", file.pack({"work.city.5": "theirs"}))
    hear_of(page, {"work.city.5": "another tab's"}, refused="backup")
    assert page.store == {"work.city.5": "another tab's", "work.city.6": "theirs"}
    hear_of(page, {}, failing=True)
    assert "didn't all fit" in text(page) and "has been added" not in text(page)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "no backup"),
        (b"players: [Ann, Bo]", "no backup"),
        (file.pack({"a": "b"})[:-9], "damaged"),
        (file.pack({"a": 1}), "damaged"),
        (gzip.compress(b"null"), "no backup"),
        (gzip.compress(b'{"kind": "humorcity-backup", "format": 2}'), "newer humorcity"),
        (gzip.compress(b" " * 2_000), "more than a browser can keep"),
        (bytes(501), "over the limit"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_and_changes_nothing(content, reason, monkeypatch):
    monkeypatch.setattr(file, "MOST_UNPACKED", 1_000)
    monkeypatch.setattr(file, "MOST_BYTES", 500)
    page = arrive(Backup(), {"a": "mine"})
    use(page, UPLOAD, "old.humorcity", content)
    assert reason in text(page) and page.store == {"a": "mine"}


@pytest.mark.parametrize(("agrees", "told"), [(True, "It has agreed"), (False, "It hasn't agreed")])
def test_the_browser_is_asked_to_keep_it_all_and_its_answer_is_told(agrees, told):
    page = arrive(watched(Backup()))
    press(page, "keep")
    assert "persist" in page.outbox.calls and "agreed" not in text(page)
    reply(page, "persist", worked=agrees)
    assert told in text(page)
