"""What ten times the squares, hexes, moves or jokes cost, in CPU time.

    python benchmarks/big_files.py

Each figure is the best of three. The commands run in this process, with no board remembered
from one to the next, so start-up isn't counted. The larger files are near the stated limits.
"""

import gc
import platform
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from click.testing import CliRunner

from humorcity.cli import main as humorcity
from humorcity.files.city import boards
from humorcity.games import load_scenario, scenario_from_text
from humorcity.games.bots import roll

ERRANDS = (
    "atm, multiplier: 100",
    "grocery, multiplier: 50",
    "gas",
    "birds",
    "wallet, multiplier: 9",
)


def squares(count: int) -> str:
    """One winding street, with something on every tenth square and START at its far end."""
    rows = range(count // 100)
    path = [[x, 2 * y] for y in rows for x in ((0, 98), (98, 0))[y % 2]]
    features = [
        f"  - {{at: [{x}, {2 * y}], kind: {ERRANDS[x // 10 % len(ERRANDS)]}}}\n"
        for y in rows
        for x in range(5, 98, 10)
    ]
    return (
        f"board: {{roads: [{{path: {path}}}]}}\n"
        f"features:\n{''.join(features)}  - {{at: [2, 0], kind: start}}\n"
        "players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [3, 0]}]\nmoves: [{cheat: Bo}]\n"
    )


def hexes(count: int) -> str:
    radius = round((count / 3) ** 0.5)
    road = [[q, r] for q in range(-radius, radius) for r in range(-radius, radius)]
    road = [[q, r] for q, r in road if abs(q + r) < radius]
    rows = [
        {"at": min(row), "to": max(row)}
        for r in range(-radius, radius)
        if (row := [at for at in road if at[1] == r])
    ]
    return f"track: {{road: {rows}}}\nplayers: [{{name: A, at: [0, 0]}}, {{name: B, at: [0, 2]}}]\n"


def played_at_random(opening: str) -> Callable[[int], str]:
    def with_moves(count: int) -> str:
        game, rng = scenario_from_text(opening).game(), Random(1)
        for _ in range(count):
            prompt = game.prompt
            assert prompt, "The game ended too soon."
            # Turning friends down means that nobody ever leaves town.
            choice = "decline" if prompt.asks == "pick-up" else rng.choice(prompt.options)
            game.apply(roll(prompt, rng) if prompt.weights else choice)
        return f"{opening}\nmoves: {game.moves}\n"

    return with_moves


def jokes(count: int) -> str:
    return "Question,Answer\n" + "".join(f"Why {n}?,Because {n}.\n" for n in range(count))


def command(*words: str) -> Callable[[Path], object]:
    def run(file: Path) -> None:
        arguments = [word.format(file=file) for word in words]
        result = CliRunner().invoke(humorcity, arguments, catch_exceptions=False)
        assert result.exit_code < 2, result.output

    return run


STEPS: dict[str, Callable[[Path], object]] = {
    "load": load_scenario,
    "run": command("run", "{file}"),
    "run --json": command("run", "{file}", "--json"),
    "check": command("check", "{file}"),
    "load, to_yaml": lambda file: load_scenario(file).to_yaml(),
    "picture": command("picture", "{file}", "{file}.svg", "--force"),
    "lint": command("lint", "{file}"),
}
BUT_LINT = [step for step in STEPS if step != "lint"]
RACE = "track: lot\nplayers: [{name: A, at: [0, 0]}, {name: B, at: [0, 2]}]"
KINDS: list[tuple[str, Callable[[int], str], int, list[str]]] = [
    ("squares.yaml", squares, 1_900, list(STEPS)),
    ("moves.yaml", played_at_random("players: [Ann, Bo, Cy, Di]"), 5_000, BUT_LINT),
    ("hexes.yaml", hexes, 450, BUT_LINT),
    ("race moves.yaml", played_at_random(RACE), 5_000, BUT_LINT),
    ("jokes.csv", jokes, 1_000, ["check"]),
]


def seconds(step: Callable[[Path], object], file: Path) -> float:
    boards.build.cache_clear()
    gc.collect()
    start = process_time()
    step(file)
    return process_time() - start


def main() -> None:
    print(f"Python {platform.python_version()}, CPU seconds")
    with TemporaryDirectory() as folder:
        for name, make, count, steps in KINDS:
            files = [Path(folder, f"{size} {name}") for size in (count, 10 * count)]
            for file, size in zip(files, (count, 10 * count), strict=True):
                file.write_text(make(size), encoding="utf-8")
            print(f"{Path(name).stem:<16}{count:>9,}{10 * count:>9,}")
            for step in steps:
                few, many = (min(seconds(STEPS[step], file) for _ in range(3)) for file in files)
                print(f"  {step:<14}{few:9.3f}{many:9.3f}{many / few:7.1f}×", flush=True)


if __name__ == "__main__":
    main()
