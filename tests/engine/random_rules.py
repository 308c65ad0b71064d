"""Seeded new rules that use every key, as a person would write them."""

from dataclasses import replace

from humorcity.city.new_rules import MOMENTS
from humorcity.city.plan import Feature
from humorcity.files.city.effects import EffectSchema
from humorcity.files.city.new_rules import read_new_rules

ENDINGS = ("joke", "free-roll", "end")


def random_effect(rng, board, when=None):
    kind, value = rng.choice(
        (
            *((kind, rng.choice((10, 300))) for kind in ("gain", "pay", "take", "give")),
            *((kind, rng.randint(1, 2)) for kind in ("slow", "lose-friends")),
            *((kind, rng.choice(("groceries", "beverages"))) for kind in ("lose", "get")),
            ("clear", rng.choice(("slow-downs", "chase"))),
            ("go-to", list(rng.choice(list(board.squares)))),
        )
    )
    whom = ["target", "others", "shotgun"] + ["cop"] * 2 * (when == "caught")
    return {kind: value, "who": rng.choice(whom + ["me"] * 4 * (kind not in ("take", "give")))}


def random_conditions(rng, board):
    zones = sorted({square.zone for square in board.squares.values() if square.zone})
    conditions = {
        "cash": {rng.choice(("at-least", "at-most")): 200},
        "friends": rng.choice((3, {"at-least": 1, "at-most": 4})),
        "slowed": rng.choice((0, {"at-least": 1})),
        "speed": {rng.choice(("at-least", "at-most")): 30},
        "road": rng.choice(("street", "entry", "highway")),
        "zone": rng.choice(zones or [None]),
        **{flag: rng.random() < 0.7 for flag in ("groceries", "beverages", "pursued", "sick")},
    }
    return dict(rng.sample(list(conditions.items()), rng.choice((0, 0, 1, 1, 2))))


def random_rule(rng, board, number):
    when, instead = rng.choice(MOMENTS), rng.random() < 0.5

    def outcome():
        effects = [random_effect(rng, board, when) for _ in range(rng.randint(0, 2))]
        return {"effects": effects, "then": rng.choice((*ENDINGS, None)) if instead else None}

    rule = {
        "id": f"rule-{number}",
        "title": rng.choice(("No", "{who} & <b>", "007")),
        "when": when,
        "if": random_conditions(rng, board),
        "optional": rng.random() < 0.5,
        "times": rng.choice((None, None, 1, 3)),
        "instead": instead,
        **outcome(),
    }
    if when == "land" and rng.random() < 0.6:
        feature = rng.choice(board.plan.features)
        rule["square"] = feature.name or feature.kind
    if rng.random() < 0.3 or not (instead or rule["effects"]):
        faces, cut = rng.sample(range(1, 7), 6), rng.randint(1, 5)
        rule["table"] = [
            {"faces": f, "text": "{0}", **outcome()} for f in (faces[:cut], faces[cut:])
        ]
    return rule


def with_random_rules(rng, edition):
    """And two custom squares, which have the same effects to draw on."""
    board = edition.board
    rules = read_new_rules([random_rule(rng, board, n) for n in range(rng.randint(3, 9))])
    empty = [cell for cell, square in board.squares.items() if not square.features]
    squares = tuple(
        Feature(cell, "custom", when=when, effects=(effect,))
        for cell, when in zip(rng.sample(empty, 2), ("land", "pass"), strict=True)
        for effect in [EffectSchema.model_validate(random_effect(rng, board)).effect()]
    )
    return replace(edition, new_rules=rules, features=squares)
