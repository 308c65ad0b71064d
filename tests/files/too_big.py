"""Files past each limit, and the worst of those within them, each with what it is told."""

import zlib
from base64 import urlsafe_b64encode

from humorcity import InvalidInput
from humorcity.games import scenario_from_text
from humorcity.jokes.files import read_jokes
from humorcity.site import sharing

TWO = "players: [Ann, Bo]\n"
ROAD = "{path: [[0, 0], [9000, 0]]}"


def many(item, count):
    return "[" + ",".join(item.replace("N", str(n)) for n in range(count)) + "]"


def played(text):
    return sharing.to_picture(scenario_from_text(text), "png")


def jokes(text):
    return read_jokes(text.encode())


def bomb():
    packer = zlib.compressobj(9)
    packed = b"".join(packer.compress(bytes(10**6)) for _ in range(100)) + packer.flush()
    return "#s1=" + urlsafe_b64encode(packed).decode()


def cases():
    laughs = "".join(f"k{n + 1}: &a{n + 1} {many(f'*a{n} ', 9)}\n" for n in range(12))
    board = f"{TWO}board: {{roads: [{ROAD}]}}\n"
    card = "{title: cN, colour: red, effects: {pay: 1}}"
    yield played, "#" * 2_000_001, "2,000,000 bytes"
    yield sharing.from_link, bomb(), "2,000,000 bytes"
    yield sharing.from_link, "#s1=" + "A" * 500_000, "too long"
    yield played, "[" * 22 + "]" * 22, "20 deep"
    yield played, "[" * 1_000_000, "nest"
    yield played, f"{TWO}---\n" * 2_001, "2,000 parts"
    yield played, f"title: {'a' * 10_001}", "10,000 characters"
    yield played, f"k0: &a0 x\n{laughs}", "100,000 values"
    yield played, f"title: &t {'a' * 10_000}\nmoves: {many('*t ', 10_000)}", "500,000 values"
    yield played, f"{TWO}moves: {many('1', 100_001)}", "the limit is 100,000"
    yield played, f"{TWO}track: ring\nmoves: {many('1', 100_001)}", "the limit is 100,000"
    yield played, f"players: {many('pN', 20_000)}", "the limit is 100"
    yield played, f"players: {many('pN', 7)}", "2 to 6 players"
    yield played, f"{TWO}cruisers: {many('{}', 101)}", "the limit is 100"
    yield played, f"{TWO}board: {{roads: {many(ROAD, 3)}}}", "the limit is 20,000"
    yield played, f"{TWO}board: {{roads: {many('{}', 5_001)}}}", "the limit is 5,000"
    yield played, f"{TWO}board: {{roads: [{{path: [[0, 0], [0, 99999999999]]}}]}}", "too far out"
    yield played, f"{TWO}features: {many('{}', 5_001)}", "the limit is 5,000"
    traps = many("{at: [N, 0], kind: speed-trap, limit: 1}", 101)
    yield played, f"{board}features: {traps}", "101 speed traps"
    zones = many("{path: [[0, N], [1, N]], zone: zN}", 101)
    yield played, f"{TWO}board: {{roads: {zones}}}", "101 zones"
    yield played, f"{TWO}deck: {{cards: {many(card, 1_001)}}}", "the limit is 1,000"
    yield played, f"{TWO}track: {{road: {{at: [0, 0], radius: 999999999}}}}", "too big"
    yield played, f"{TWO}track: {{road: [[99999999999, 0]]}}", "over 40 hexes"
    yield jokes, "Question,Answer\n" + "a,b\n" * 490_000, "10,000 jokes"
    yield jokes, f"jokes: {many('a', 10_001)}", "10,000 jokes"
    yield jokes, "a," * 990_000, "No row has the headings"

    yield played, f"{TWO}moves: {many('{a: 1}', 99_000)}", "isn't a key"
    yield played, f"{TWO}board: {{roads: [{{path: {many('a', 99_000)}}}]}}", "more faults"
    yield played, f"{TWO}features: {many('{at: [0, 0], kind: gas}', 5_000)}", "more faults"
    far = "{path: [[-20000, -20000], [-19990, -20000]], zone: a}, {path: [[20000, 9], [20000, 0]]}"
    cars = "players: [{name: A, at: [20000, 1]}, {name: B, at: [-20000, -20000]}]"
    yield played, f"{cars}\nboard: {{roads: [{far}]}}", "PNG"


if __name__ == "__main__":
    for read, text, wanted in cases():
        try:
            told = str(read(text)[:4])
        except InvalidInput as invalid:
            told = str(invalid)
        print("ok" if wanted in told and len(told) < 50_000 else f"No {wanted!r} in {told[:200]!r}")
