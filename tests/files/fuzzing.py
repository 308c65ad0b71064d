"""Real files, spoilt at random. Each must give a result or a refusal.

For a longer run than the tests': python -m tests.files.fuzzing FIRST_SEED COUNT
"""

import json
import sys
import traceback
from copy import deepcopy
from functools import cache
from random import Random
from xml.etree import ElementTree

from humorcity import InvalidInput
from humorcity.analysis.lint import lint_board
from humorcity.files import links, writing
from humorcity.files.city.decks import deck_from_upload
from humorcity.files.city.writing import deck_data
from humorcity.files.document import parse
from humorcity.files.expectations import differences
from humorcity.files.text import data_files, decode
from humorcity.games import load_scenarios, scenario_from_text
from humorcity.games.plans import plan_from_text, plan_to_yaml
from humorcity.jokes.files import read_jokes
from humorcity.site import sharing
from tests.files.samples import CHECKOUT, STORED

SCRAPS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"#&'*,-:<>?[\\]{|}!%@`09\x1b\x85\xa0\xff"),
    *(b"---\n", b"<<: ", b"&a ", b"*a", b"\\ud83d", b"\\U0011FFFF", b"!%ff ", b"\xef\xbb\xbf"),
    *("\u2028".encode(), "²٣".encode(), b"9" * 30, b"```\n", b"%YAML 1.3\n", b"? "),
]
ODD_VALUES = [
    *(None, "", " ", "0", "-1", "1", "2", "7", "999999999999", "1e3", "true", "²", "{who}", "<&>"),
    *("a\nb", "李", "none", "all", "R", "1,2", "1+2", "../x", "a" * 200, [], {}, [[]], [None]),
    *(["0", "0"], ["1", "0"], ["-20000", "20000"], {"name": "Ann"}, {"cheat": "Ann"}),
]


@cache
def scenarios():
    folders = ("tests/cases", "humorcity/data/examples", "humorcity/data/joyride/examples")
    files = [file for folder in folders for file in data_files(CHECKOUT / folder)]
    return [s for file in files if file.parent.name != "boards" for s in load_scenarios(file)]


def spoil_bytes(raw, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(raw) + 1), rng.randrange(len(raw) + 1)
        put = rng.choice([rng.choice(SCRAPS), b"", rng.randbytes(1), raw[other : other + 20]])
        raw = raw[:at] + put + raw[at + rng.choice([0, 0, 1, 1, 8, len(raw)]) :]
    return raw


def places(data):
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def spoil_data(text, donor, rng):
    """Values go missing, go odd, move by one, or come from another real file."""
    data, donated = parse(text)[0].data, list(places(parse(donor)[0].data))
    for _ in range(rng.choice([1, 1, 2, 3])):
        holder, key = rng.choice(list(places(data)) or [({}, "")])
        source, name = rng.choice(donated)
        match rng.randrange(6):
            case 0 if holder:
                del holder[key]
            case 1 | 2 if holder and str(holder[key]).isascii() and str(holder[key]).isdigit():
                holder[key] = str(int(holder[key]) + rng.choice([-2, -1, 1, 2]))
            case 3 if isinstance(holder, list):
                holder.insert(key, deepcopy(holder[key]))
            case 3 | 4 if isinstance(source, dict):
                alike = [h for h, _ in places(data) if isinstance(h, dict) and h.keys() & source]
                rng.choice(alike or [data])[name] = deepcopy(source[name])
            case _:
                holder[key] = deepcopy(rng.choice(ODD_VALUES))
    if isinstance(data.get("moves"), list) and rng.random() < 0.5:
        del data["moves"][rng.randint(0, len(data["moves"])) :]
    return json.dumps(data, ensure_ascii=False).encode()


def use_scenario(scenario, rng):
    game = scenario.game()
    report = json.loads(json.dumps(game.report()))
    differences(scenario.expect, report)
    assert scenario_from_text(scenario.to_yaml()).game().report() == report
    if rng.random() < 0.2:
        ElementTree.fromstring(sharing.to_picture(scenario))
    if rng.random() < 0.01:
        sharing.to_picture(scenario, "png")
    for _ in range(40):
        if game.prompt:
            game.apply(rng.choice(game.prompt.options))


def use_board(raw):
    plan = plan_from_text(decode(raw, None), None)
    lint_board(plan)
    assert plan_from_text(plan_to_yaml(plan), None).roads == plan.roads


def use_cards(raw):
    deck = deck_from_upload(raw)
    assert deck_from_upload(writing.to_yaml(deck_data(deck))).by_id.keys() == set(deck.by_id)


OTHER_FILES = {
    "board.yaml": use_board,
    "cards.yaml": use_cards,
    "jokes.yaml": read_jokes,
    "jokes.csv": read_jokes,
}
KINDS = ("scenario", "link", *OTHER_FILES)


def fuzz(kind, seed):
    """Whether the spoilt file was still good."""
    rng = Random(f"{kind} {seed}")
    if kind in OTHER_FILES:
        text = donor = (STORED / kind).read_text("utf-8")
    else:
        first = rng.choice(scenarios())
        same_game = [other for other in scenarios() if type(other) is type(first)]
        text, donor = first.to_yaml(), rng.choice(same_game).to_yaml()
    by_bytes = kind == "jokes.csv" or rng.random() < 0.3
    raw = spoil_bytes(text.encode(), rng) if by_bytes else spoil_data(text, donor, rng)
    try:
        if kind in OTHER_FILES:
            OTHER_FILES[kind](raw)
            return True
        if kind == "scenario":
            scenario = scenario_from_text(decode(raw, None))
        else:
            link = links.fragment(raw.decode(errors="replace")).encode()
            link = spoil_bytes(link, rng) if rng.random() < 0.5 else link
            scenario = sharing.from_link(link.decode(errors="surrogateescape"))
        scenario.game()
    except InvalidInput as invalid:
        assert all(problem.reason for problem in invalid.problems) and invalid.problems
        return False
    use_scenario(scenario, rng)  # what has been accepted mustn't be refused later
    return True


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for kind in KINDS:
        good = 0
        for seed in range(first, first + count):
            try:
                good += fuzz(kind, seed)
            except Exception:
                print(f"fuzz({kind!r}, {seed})", traceback.format_exc(-2), flush=True)
        print(f"{kind}: {good:,} of {count:,} were still good", flush=True)
