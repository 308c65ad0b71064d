"""The compiled engine and the plain one are the same engine."""

import json
import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from humorcity import Game, compiled, load_scenarios
from humorcity.city.state import Drive
from humorcity.games.base import state_of
from tests.engine.test_random_games import WITH_HOUSE_RULES, WITH_NEW_RULES, played

TESTS = Path(__file__).parents[1]

needs_compiling = pytest.mark.skipif(
    not compiled.in_use(), reason="the engine isn't compiled: see docs/architecture.md"
)


def digests():
    """Of every case, and of random games under random rules, with interventions."""
    files = sorted((TESTS / "cases").glob("*.yaml"))
    games = [scenario.game() for file in files for scenario in load_scenarios(file)]
    games += [played(seed)[1] for seed in (*range(10), *WITH_HOUSE_RULES[:6], *WITH_NEW_RULES[:8])]
    whole = ([g.report(), g.moves, [(e.who, e.at) for e in g.events]] for g in games)
    return [sha256(json.dumps(game).encode()).hexdigest() for game in whole]


def printed_by(script, folder=TESTS.parent, **variables):
    command = [sys.executable, "-c", f"import json; from humorcity import compiled; {script}"]
    return json.loads(subprocess.check_output(command, cwd=folder, env=os.environ | variables))


@needs_compiling
def test_plain_python_gives_the_same_results():
    script = "from tests.engine.test_compiled import digests as d; "
    script += "print(json.dumps([compiled.in_use(), d()]))"
    assert printed_by(script, HUMORCITY_PLAIN="1") == [False, digests()]


@needs_compiling
def test_an_edited_rule_takes_effect_at_once(tmp_path):
    shutil.copytree(compiled.PACKAGE, tmp_path / "humorcity")
    script = "from humorcity.city.rules.jokes import SECONDS; "
    script += "print(json.dumps([compiled.in_use(), SECONDS]))"
    assert printed_by(script, tmp_path) == [True, 10]
    rule = tmp_path / "humorcity" / "city" / "rules" / "jokes.py"
    rule.write_text(rule.read_text("utf-8").replace("SECONDS = 10", "SECONDS = 150"), "utf-8")
    assert printed_by(script, tmp_path) == [False, 150]


def test_a_drive_is_copied_and_told_apart_by_every_field():
    square, other = state_of(Game.new(["Ann", "Bo"])).board.traps[:2]
    fresh = Drive(square, 1, 10, "road")
    changes = {"origin": other, "returned_to": other, "set_out_from": "inside"}
    changes |= {"pips": 2, "speed": 20, "route": (((0, 0), "east"),), "sped_past": ((0, 1),)}
    names = [name for name in dir(fresh) if name[0] != "_" and not callable(getattr(fresh, name))]
    assert set(changes) < set(names)
    for name in names:
        drive = fresh.copy()
        setattr(drive, name, changes.get(name, True))
        assert drive.copy().key() == drive.key() != fresh.key(), name
