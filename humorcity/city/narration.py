"""The prompt, its answers and the position, in a player's words."""

from humorcity.city.deck import KEEP, Card
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import USE
from humorcity.city.plan import kind_title
from humorcity.city.rules import cards, helping, moments, nearest, pullover
from humorcity.city.square import Square
from humorcity.city.state import Car, Cruiser, State
from humorcity.core.prompts import Intervention, Move
from humorcity.core.wording import capitalised

# `who` must answer; `driver` has the turn; `what` stands on the driver's square.
_PROMPTS = {
    **{kind: spec.prompt for kind, spec in KINDS.items() if spec.prompt},
    "move": "{who}, roll to drive.",
    "direction": "{who}, which way?",
    "joke": "{shotgun} reads a joke. How does {who} answer?",
    "challenge": "{who}, does anyone at the table challenge {driver}'s answer?",
    "vote": "{who}, should {driver}'s answer stand?",
    "visit": "{who}, will you stop at {what}?",
    "stop-short": "{who}, will you give up the rest of your roll to stop at {what}?",
    "pick-up": "{who}, will you pick up {what}?",
    "stay": "{who}, leave now, or stay and try a joke for a second withdrawal?",
    "withdraw": "{who}, roll for a withdrawal.",
    "price": "{who}, roll for the price.",
    "bill": "{who}, roll for the repair bill.",
    "friend": "{who}, which of {sidekick}'s friends leaves?",
    "garage": "{who}, two garages are equally near. Which does {driver} go to?",
    "atm": "{who}, two ATMs are equally near. Which is {driver} taken to?",
    "bottles": "{who}, roll to see whether the bottles survive.",
    "tow": "{who}, roll to see where you are towed.",
    "health": "{who}, roll a health check.",
    "texting": "{who}, as the police, roll to see whether {driver} was texting.",
    "engage": "{who}, as the police, roll to see whether you chase {driver}.",
    "chase": "{who}, roll for the cruiser that is chasing {driver}.",
    "fine": "{who}, roll for {driver}'s fine.",
    "card": "{who}, draw a Knock-Knock card.",
    "play-card": "{who}, will you play a card before you roll?",
    "target": "{who}, who gets “{card}”?",
    "use-rule": "{who}, will you use “{rule}”?",
    "rule-roll": "{who}, roll for “{rule}”.",
}
_HELPERS_ATM = "{who}, at which ATM will you raise the money for your hint?"
_CALLS = {
    "cheat": "{} cheated",
    "helping": "{} gave a hint",
    "gridlock": "Gridlock is called",
    "turn": "The turn goes to {}",
    "correct": "A correction for {}",
    "joke": "A joke is read",
}
_ANSWERS = {
    "exact": "The exact punch line",
    "same": "Same meaning",
    "funny": "Different, but funny",
    "wrong": "Wrong answer",
    "no-idea": "No idea",
    "late": "Too late",
    "accept": "Nobody does",
    "for": "It stands",
    "against": "It doesn't",
    "decline": "Drive on",
}
PLACES = {
    "road": "on the road",
    "roadside": "at the roadside",
    "inside": "parked",
    "garage-atm": "at the garage's ATM",
    "driveway": "on the driveway",
    "cottage": "at a cottage",
}


def prompt_in_words(s: State) -> str:
    if s.prompt is None:
        return f"The game is over. {s.names[s.arrived[0]]} won."
    feature, card = s.car.at.feature, cards.being_aimed(s)
    rule = moments.being_played(s)
    wording = _PROMPTS[s.prompt.asks] if helping.choosing(s) is None else _HELPERS_ATM
    return wording.format(
        card=card and card.title,
        rule=rule and rule.title,
        sidekick=s.names[(s.names.index(s.prompt.who) + 1) % len(s.names)],
        who=s.prompt.who,
        driver=s.names[s.turn],
        shotgun=s.names[s.shotgun],
        what=feature and feature.title,
    )


def answer_in_words(s: State, move: Move) -> str:
    """The label for one of the prompt's options, or for an intervention."""
    if isinstance(move, dict):
        return _call_in_words(move)
    word, asks = str(move), s.prompt and s.prompt.asks
    if asks == "target":
        return word
    if asks == "play-card":
        return "Keep my cards" if word == KEEP else f"Play “{s.deck[word].title}”"
    if word == USE and (rule := moments.being_played(s)):
        return f"Use “{rule.title}”"
    if asks == "card":
        return s.deck[word].title
    for place in (*s.board.garages, *s.board.atms) if "," in word else ():
        if nearest.option_for(place) == word:
            return _place_in_words(s, place)
    return _ANSWERS.get(word) or capitalised(word.replace("-", " "))


def _call_in_words(call: Intervention) -> str:
    return next(wording.format(call[kind]) for kind, wording in _CALLS.items() if kind in call)


def _place_in_words(s: State, place: Square) -> str:
    helper = helping.choosing(s)
    bearing = _bearing((s.car if helper is None else s.cars[helper]).at, place)
    where = f"to the {bearing}" if bearing else "right here"
    pays = "" if helper is None else f", paying ${place.site.multiplier:,} a pip"
    return capitalised(f"{place.site.title} {where}{pays}")


def _bearing(start: Square, end: Square) -> str:
    east, south = end.cell[0] - start.cell[0], end.cell[1] - start.cell[1]
    legs = ((south, "north", "south"), (east, "west", "east"))
    return " and ".join(f"{more if n > 0 else less} by {abs(n)}" for n, less, more in legs if n)


def square_in_words(s: State, square: Square) -> str:
    """Where a square is, by the nearest landmark and the neighbourhood."""
    zones = {zone.name: zone.title for zone in s.board.plan.zones}
    area = f" in {zones.get(square.zone, square.zone)}" if square.zone else ""
    area = " on the highway" if square.highway else area
    landmarks = [s.board.squares[feature.at] for feature in s.board.plan.features]
    if not landmarks:
        west, north = (min(axis) for axis in zip(*s.board.squares, strict=True))
        bearing = _bearing(Square((west, north)), square)
        return f"{bearing} from the top left" if bearing else "at the top left"
    x, y = square.cell
    landmark = min(landmarks, key=lambda at: abs(at.cell[0] - x) + abs(at.cell[1] - y))
    feature = landmark.feature or landmark.features[0]
    title = (
        feature.title
        if landmark.feature
        else feature.name or f"the {kind_title(feature.kind, s.house)}"
    )
    if landmark is square:
        return f"at {title}{area}"
    return f"{_bearing(landmark, square)} from {title}{area}"


def features_in_words(square: Square, house: HouseRules = USUAL) -> str:
    return (
        " and ".join(f.name or kind_title(f.kind, house) for f in square.features) or "plain road"
    )


def pins_of(car: Car) -> list[str]:
    goods = [name for name in ("groceries", "beverages") if getattr(car, name)]
    return [f"{colour} friend" for colour in car.friends] + goods


def cards_of(s: State, car: Car) -> list[Card]:
    return [s.deck[card] for card in car.cards]


def troubles_of(car: Car) -> list[str]:
    """Whatever is hanging over a car, in a few words each."""
    notes = (
        (car.pursuers, "pursued"),
        (car.pulled_over, "pulled over"),
        (car.debt, f"owes ${car.debt:,}"),
        (car.slowed, f"slowed by {car.slowed}"),
        (car.sick, "carsick"),
        (car.opening == "await-bay", "waiting for a bay"),
        (car.opening == "bill", "in for repair"),
        (car.may_u_turn, "may U-turn"),
    )
    return [note for applies, note in notes if applies]


def position_in_words(s: State, *, coordinates: bool = False) -> list[str]:
    def where(vehicle: Car | Cruiser) -> str:
        spot = f"at {list(vehicle.at.cell)}" if coordinates else square_in_words(s, vehicle.at)
        facing = f", heading {vehicle.heading}" if vehicle.place in ("road", "roadside") else ""
        return f"{PLACES.get(vehicle.place, 'in its bay')} {spot}{facing}"

    lines = []
    for name, car in zip(s.names, s.cars, strict=True):
        pins = ", ".join(pins_of(car)) or "no pins"
        troubles = "".join(f"; {trouble}" for trouble in troubles_of(car))
        troubles += "".join(f"; holds “{card.title}”" for card in cards_of(s, car))
        lines.append(f"{name} is {where(car)}, with ${car.cash:,} and {pins}{troubles}.")
    for cruiser in s.cruisers:
        if cruiser.chasing is not None:
            gap = f"{len(cruiser.trail)} behind {s.names[cruiser.chasing]}"
            lines.append(f"{s.names[cruiser.cop]}'s cruiser is {where(cruiser)}, {gap}.")
        elif cruiser.place not in ("bay", "away"):
            lines.append(f"{s.names[cruiser.cop]}'s cruiser is {where(cruiser)}.")
    return lines + [f"{capitalised(shut.site.title)} is blocked." for shut in pullover.blocked(s)]
