"""The games a second that the lab plays on one core, beside bare bot games.

    python benchmarks/lab_speed.py [another checkout]

With another checkout, such as the last release, its lab is measured too. All are in CPU time, in
short turns about, so that a busy machine slows each alike. The bots' tables are filled first.
"""

import os
import subprocess
import sys
from pathlib import Path

GAMES, TURNS = 30, 8  # a multiple of 10 games holds the usual share of those played twice

LAB = """
from humorcity.tools import simulate
def play(games, seed):
    simulate(games=games, seed=seed, jobs=1)
"""
BARE = """
from bot_games import play as one
def play(games, seed):
    for number in range(games):
        one(seed * games + number, ["sensible"] * 4)
"""
TIMED = f"""
import sys, time
play({2 * GAMES}, {TURNS})
for seed in sys.stdin:
    start = time.process_time()
    play({GAMES}, int(seed))
    print(time.process_time() - start, flush=True)
"""


def start(code: str, checkout: Path) -> subprocess.Popen[str]:
    paths = os.pathsep.join(map(str, (checkout, checkout / "benchmarks")))
    return subprocess.Popen(
        [sys.executable, "-c", code + TIMED],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": paths},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def main(other: str | None = None) -> None:
    here = Path(__file__).resolve().parent.parent
    players = {"The lab": start(LAB, here), "Bare bot games": start(BARE, here)}
    if other:
        players["The other checkout's lab"] = start(LAB, Path(other).resolve())
    seconds = dict.fromkeys(players, 0.0)
    for seed in range(TURNS):
        for name, player in players.items():
            assert player.stdin and player.stdout
            print(seed, file=player.stdin, flush=True)
            seconds[name] += float(player.stdout.readline())
    for name, player in players.items():
        player.communicate()
        rate, ratio = GAMES * TURNS / seconds[name], seconds[name] / seconds["The lab"]
        print(f"{name}: {rate:.1f} games a second. The lab plays {ratio:.2f}× that.")


if __name__ == "__main__":
    main(*sys.argv[1:])
