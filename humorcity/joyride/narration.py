"""The prompt, its answers and the position, in a player's words."""

from humorcity.core.prompts import Move
from humorcity.core.wording import capitalised
from humorcity.joyride import catalogue
from humorcity.joyride.dice import in_words, option_dice, together
from humorcity.joyride.downtown import spikes, taxi
from humorcity.joyride.hexes import HEADINGS, Hex, beside, distance, option_hex
from humorcity.joyride.race import moves, shifting, steering
from humorcity.joyride.state import State, gear_name, title_of

_PROMPTS = {
    "order": "Draw for the next place on the starting grid.",
    "lock": "{who}, which dice will you lock?",
    "steer": "{who}, will you steer before you drive?",
    "hard-turn": "{who}, will you spend Hard Turn to steer again?",
    "shift": "{who}, will you change gear?",
    "roll": "{who}, how will you begin your Roll move?",
    "throw": "{who}, throw the dice.",
    "drive": "{who}, will you drive with these dice?",
    "end": "{who}, anything more before your turn ends?",
    "damage": "{who}, which slot does the damage block?",
    "discard": "{who}, which item will you give up?",
    "recharge": "{who}, which ability will you recharge?",
    "item": "{who}, draw an item.",
    "hidden-item": "Draw an item, unseen, to lie face down.",
    "drop": "{who}, where will you drop it?",
    "flip": "{who}, flip the trashcan.",
    "bag": "{who}, where does the Rubbish Bag go?",
    "next-trashcan": "{who}, which trashcan flips next?",
}
_ANSWERS = {
    "none": "Lock no dice",
    "straight": "Straight on",
    "left": "Steer left",
    "right": "Steer right",
    "pass": "Stay put",
    "drive": "Drive",
    "end": "End my turn",
    "rocket": "Fire the Rocket",
    "here-please": "Here Please",
    "buy-item": f"Buy an item (${taxi.ITEM_PRICE})",
}
_NAMED = {
    "lock": "A lock slot: lock one die fewer",
    "item": "An item slot: hold one item fewer",
    "gear": "A gear slot: lose your top gear",
    "boxes": "Cardboard Boxes",
    "bag": "Rubbish Bag",
    "face-down": "Face-down item",
}
HEX_PROMPTS = ("drop", "bag", "next-trashcan")  # their options are hexes
_NAMING_PROMPTS = ("damage", "discard", "recharge", "item", "hidden-item", "flip")
_BEARINGS = ("ahead", "ahead left", "behind left", "behind", "behind right", "ahead right")


def name_of(thing: str) -> str:
    """A token, an item or an ability."""
    return _NAMED.get(thing) or title_of(thing)


def prompt_in_words(s: State) -> str:
    if s.prompt is None:
        return f"The race is over. {s.names[s.winner or 0]} won."
    return _PROMPTS[s.prompt.asks].format(who=s.prompt.who)


def answer_in_words(s: State, move: Move) -> str:
    """The label for one of the prompt's options, offered or refused."""
    word, asks = str(move), s.prompt and s.prompt.asks
    if asks == "order":
        return word
    if asks in HEX_PROMPTS:
        return spot_in_words(s, option_hex(word))
    if asks in _NAMING_PROMPTS:
        return name_of(word)
    if word[0].isdigit():
        return ("Lock " if asks == "lock" else "") + in_words(option_dice(word))
    if word in shifting.SHIFT_OPTIONS:
        return _shift_in_words(s, shifting.SHIFT_OPTIONS[word])
    if word.startswith(moves.RETHROW):
        return f"Second Chance: rethrow {in_words(option_dice(word.removeprefix(moves.RETHROW)))}"
    if word.startswith(taxi.CHANGE):
        price = taxi.LOCKED_DIE_PRICE if s.step == "lock" else taxi.ROLLED_DIE_PRICE
        return f"Change a {word.removeprefix(taxi.CHANGE).replace('-to-', ' to a ')} (${price})"
    if asks == "hard-turn":
        return "Keep Hard Turn" if word == steering.STRAIGHT else f"Hard Turn {word}"
    return _ANSWERS.get(word) or f"Drop the {title_of(word)}"


def _shift_in_words(s: State, shift: shifting.Shift) -> str:
    gear, way = s.car.gear + shift.by, "up" if shift.by > 0 else "down"
    to = f" to {gear_name(gear)}" if gear >= 0 else ""
    if shift.outcome is shifting.DOUBLES:
        return f"Double Shift {way}{to}"
    if shift.outcome is shifting.SLAMS:
        return f"Down two{to} (1 damage)"
    return f"{way.capitalize()}{to}" if shift.by else f"Stay in {gear_name(gear)}"


def spot_in_words(s: State, at: Hex) -> str:
    """As seen from the driver's seat. No two hexes read alike."""
    _, front, heading = s.car.pose
    for turn in range(6):
        for straight in range(1, distance(front, at) + 1):
            rest = distance(front, at) - straight
            if beside(beside(front, heading + turn, straight), heading + turn + 1, rest) == at:
                legs = ((straight, _BEARINGS[turn]), (rest, _BEARINGS[(turn + 1) % 6]))
                ordered = legs[::-1] if turn in (2, 5) else legs
                return ", ".join(f"{count} {bearing}" for count, bearing in ordered if count)
    return "Under your nose"


def hex_in_words(s: State, at: Hex) -> str:
    if at not in s.track.open:
        return "Wall."
    seat, kind = s.seat_at(at), s.kind_at(at)
    words = [s.track.gate_name(n) for n, gate in enumerate(s.track.gates) if at in gate]
    words += [name_of(kind)] if kind else []
    if seat is not None:
        half = "front" if at == s.cars[seat].pose.front else "back"
        words.append(f"the {half} of {s.names[seat]}'s car")
    text = ", ".join(words) or "empty road"
    return f"{capitalised(text)}."


def position_in_words(s: State, *, coordinates: bool = False) -> list[str]:
    lines = [_car_in_words(s, seat, coordinates) for seat in range(len(s.cars))]
    for kind in catalogue.TOKENS:
        if hexes := sorted(at for at, token in s.tokens.items() if token.kind == kind):
            where = [str(list(at)) if coordinates else spot_in_words(s, at) for at in hexes]
            seen = "" if coordinates else f", from {s.names[s.turn]}'s nose"
            lines.append(f"{name_of(kind)}{seen}: {'; '.join(where)}.")
    return lines


def _car_in_words(s: State, seat: int, coordinates: bool) -> str:
    car, fares = s.cars[seat], taxi.fares(s, seat)
    where = f"at {list(car.pose.front)}, " if coordinates else ""
    if not coordinates and seat != s.turn:
        where = f"{spot_in_words(s, car.pose.front)} of {s.names[s.turn]}, "
    facts = [
        f"{where}facing {HEADINGS[car.pose.heading]}",
        f"in {gear_name(car.gear)} with {in_words(together(car.dice, car.locked))}",
    ]
    if seat != s.winner and s.track.gates[car.passed]:
        facts.append(f"on lap {car.laps + 1}, heading for {s.track.gate_name(car.passed)}")
    facts += [f"with ${fares} on the meter"] * (fares is not None)
    facts += [f"with {len(car.damage) + car.hits} damage"] * bool(car.damage or car.hits)
    facts += [f"holding {' and '.join(map(title_of, car.items))}"] * bool(car.items)
    facts += ["oiled"] * car.oiled + ["spiked"] * spikes.is_spiked(s, seat)
    return f"{s.names[seat]} is {', '.join(facts)}."
