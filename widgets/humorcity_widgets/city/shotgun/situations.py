"""What can come up at a real table, each as a small position for the engine to play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from humorcity.city.board import Board
from humorcity.city.deck import NO_CARDS
from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import Moment, NewRule
from humorcity.city.plan import COLOURS, Feature, Plan, Road, kind_title
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rules import chase, jokes, turn
from humorcity.city.rulings import Rulings
from humorcity.city.setup import set_up
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.prompts import Option, Prompt
from humorcity.core.wording import capitalised
from humorcity.games.edition import Edition, our_edition
from humorcity.teaching.rulebook import is_new
from humorcity.teaching.terms import terms_of
from humorcity_widgets.city.shotgun.new_rules import (
    confirmed,
    for_the_table,
    on_the_little_board,
    rules_at,
    to_be_confirmed,
)

DRIVER, SHOTGUN = "Driver", "Shotgun"
PLENTY = 10**9  # dollars, for a driver whose cash nobody has given


@dataclass(frozen=True)
class Facts:
    """What only the table can see. The numbers are those printed on its board."""

    cash: int | None = None
    multiplier: int = 100
    inspection: int = 100
    atm: int = 100  # the multiplier of the one that a debt is raised at
    slow: int = 2
    speed: int = 40
    pothole: bool = False
    pursued: bool = False
    beverages: bool = False
    towed: bool = False
    holding: tuple[str, ...] = ()  # the ids of the new rules whose conditions are met


class Situation(NamedTuple):
    kind: str | None  # of the feature that is met
    facts: tuple[str, ...] = ()  # those that make a difference
    name: str = ""
    highway: bool = False
    moments: tuple[Moment, ...] = ()  # at which new rules are played
    custom: Feature | None = None

    def title(self, edition: Edition) -> str:
        return self.name or capitalised(kind_title(str(self.kind), edition.house))


_ON_LANDING: tuple[Moment, ...] = ("land", "missed-joke")
_AT_AN_ATM: tuple[Moment, ...] = ("missed-joke",)  # where a debt is raised
_NAMES = {
    "speed-trap": "Speed trap's checkpoint",
    "groovy": "Feeling Groovy, if carsick",
    "finish": "Finish, in first place",
}
LANDINGS = {
    **{
        kind: Situation(kind, spec.facts, _NAMES.get(kind, ""), spec.on_highway, _ON_LANDING)
        for kind, spec in KINDS.items()
        if kind not in ("start", "custom")
    },
    "health": Situation(
        "sickness", name="Health check, if carsick", highway=True, moments=("missed-joke",)
    ),
    "plain": Situation(None, ("pursued",), "Empty square", moments=_ON_LANDING),
}
PAYMENTS = {
    "fine": Situation("speed-trap", ("cash", "atm"), "Speeding fine", moments=_AT_AN_ATM),
    "texting": Situation("speed-trap", ("cash", "atm"), "Texting fine", moments=_AT_AN_ATM),
    "bill": Situation(
        "garage",
        ("multiplier", "inspection", "atm", "cash", "towed"),
        "Repair bill",
        moments=_AT_AN_ATM,
    ),
}
SPEEDING = {"speeding": Situation("speed-trap", ("speed",), "Sped past a speed trap")}
# These are offered only where the edition has a new rule for their first moment.
MOMENTS = {
    "turn": Situation(None, (), "Start of a turn", moments=("turn",)),
    "missed": Situation(None, (), "Missed a joke", moments=("missed-joke",)),
    "caught": Situation(
        "speed-trap", ("cash", "atm"), "Caught by a cruiser", moments=("caught", *_AT_AN_ATM)
    ),
}
SITUATIONS = LANDINGS | PAYMENTS | SPEEDING | MOMENTS

_IN_TOWN, _TOWN_END, _ON_HIGHWAY, _ROAD_END = 20, 30, 50, 70
_HOME_TRAP = (2, 0)
_SOLD_AT = {"grocery": "groceries", "beverage": "beverages"}
_ON_A_SIGN = ("multiplier", "inspection", "atm", "slow")
# Where the page's part ends: the table drives on from here, or the chase counter does.
_HANDED_BACK = frozenset({"move", "chase"})
# True only of the little board, whose distances and addresses aren't the table's.
_OUR_OUTCOMES = frozenset({turn.BEGINS, turn.CARRIED, jokes.ASKED, chase.STILL_CLOSE})
_OUR_RULES = ("move.", "pullover.", "table.goal", "trap.speeding")


class Playing(NamedTuple):
    state: State
    events: list[Event]
    moves: list[Option]

    @property
    def prompt(self) -> Prompt | None:
        """None once there is nothing more to settle."""
        prompt, drivers_turn = self.state.prompt, self.state.turn == 0
        return prompt if prompt and drivers_turn and prompt.asks not in _HANDED_BACK else None

    @property
    def settled(self) -> bool:
        """A joke that earns only another roll leaves nothing to settle. One at an ATM does."""
        if self.prompt and self.prompt.asks == jokes.ANSWER.asks:
            return self.after("exact").prompt is None
        return self.prompt is None

    def after(self, move: Option) -> "Playing":
        """With only the events that this move brings."""
        twin = self.state.copy()
        return Playing(twin, _worth_telling(twin.apply(move)), [move])


def added_by(edition: Edition) -> dict[str, Situation]:
    """For its new rules: each custom square that one names, and the moments that are no landing."""
    squares = {
        f"custom:{sign.title}": Situation(
            "custom", (), capitalised(sign.title), moments=_ON_LANDING, custom=sign
        )
        for sign in edition.plan.adding(edition.features).features
        if sign.kind == "custom" and any(rule.names(sign) for rule in edition.new_rules)
    }
    met = {rule.when for rule in edition.new_rules}
    if edition.rulings.jokes_per_turn == 0:
        met.discard("missed-joke")
    return squares | {name: it for name, it in MOMENTS.items() if it.moments[0] in met}


def situation_called(name: str, edition: Edition) -> Situation:
    return SITUATIONS.get(name) or added_by(edition)[name]


def new_rules_in(situation: Situation, facts: Facts, edition: Edition) -> dict[NewRule, str]:
    """Those that may act, each with what the table must first say is so."""
    signs, moments = _signs(situation, facts), set(situation.moments)
    if any(sign.kind in ("pothole", "curve") for sign in signs):
        moments.add("broken-axle")
    return {rule: to_be_confirmed(rule, signs) for rule in rules_at(moments, signs, edition)}


def play(name: str, facts: Facts, edition: Edition, moves: Sequence[Option] = ()) -> Playing:
    """As far as the moves fit, which they may not after the facts have changed."""
    situation = situation_called(name, edition)
    facts = Facts(**{fact: getattr(facts, fact) for fact in (*situation.facts, "holding")})
    playing = _opening(name, situation, facts, edition)
    for move in moves:
        if playing.prompt is None or move not in playing.prompt.options:
            break
        playing.events.extend(_worth_telling(playing.state.apply(move)))
        playing.events.extend(_next_turns_of_a_debtor(playing.state))
        playing.moves.append(move)
    if name in SPEEDING:  # which square the driver came to rest on is for the table to say
        playing.events[:] = [event for event in playing.events if event.rule.startswith("trap.")]
    return playing


def _next_turns_of_a_debtor(s: State) -> Iterator[Event]:
    """A debt takes turns to pay, so the Shotgun's own are passed over until the driver must act."""
    while s.cars[0].owes and s.turn != 0:
        s.car.slowed = 1  # so that a roll of 1 ends the turn
        events = s.apply(1)
        begins = next(n for n, event in enumerate(events) if event.kind is turn.BEGINS)
        yield from (events[begins], *_worth_telling(events[begins:]))


def sign_for(situation: Situation, facts: Facts) -> Feature | None:
    if situation.kind is None:
        return None
    at = (_ON_HIGHWAY if situation.highway else _IN_TOWN, 0)
    if custom := situation.custom:
        return replace(custom, at=at, side=None, effects=on_the_little_board(custom.effects))
    if situation.kind == "friend":
        return Feature(at, "friend", "the friend", colour="red")
    sign = Feature(at, situation.kind, multiplier=facts.multiplier, slow=facts.slow)
    return replace(sign, bays=1, inspection=facts.inspection, atm=facts.atm)


def _signs(situation: Situation, facts: Facts) -> list[Feature]:
    sign, pothole = sign_for(situation, facts), Feature((_IN_TOWN, 0), "pothole")
    return [*([sign] if sign else []), *([pothole] if facts.pothole else [])]


def places_for(situation: Situation, edition: Edition) -> dict[str, dict[str, int]]:
    """Those on the edition's own board, with the facts on each one's sign. Ours is on no table."""
    features = edition.plan.adding(edition.features).features
    wanted = [fact for fact in _ON_A_SIGN if fact in situation.facts]
    if features == our_edition().plan.features or situation.kind == "speed-trap" or not wanted:
        return {}
    places = {}
    for sign in (feature for feature in features if feature.kind == situation.kind):
        facts = {fact: getattr(sign, fact) for fact in wanted}
        numbers = ", ".join(f"{n}" if fact == "slow" else f"${n:,}" for fact, n in facts.items())
        places[f"{capitalised(sign.title)} ({numbers})"] = facts
    return places


def _opening(name: str, situation: Situation, facts: Facts, edition: Edition) -> Playing:
    board = _board(situation, facts, terms_of(edition).own_garages or ())
    x, pips = _ON_HIGHWAY if situation.highway else _IN_TOWN, facts.speed // 10
    new_rules = tuple(
        confirmed(
            rule, pursued=facts.pursued or name == "caught", sick=name in ("health", "groovy")
        )
        for rule, unless_told in new_rules_in(situation, facts, edition).items()
        if not unless_told or rule.id in facts.holding
    )
    # So that a rule has goods to take, unless the driver is here to buy them.
    at_stake = {it.what for rule in new_rules for it in rule.all_effects if it.kind == "lose"}
    at_stake -= {*situation.facts, _SOLD_AT.get(name)}
    driver = Player(
        DRIVER,
        (x - pips, 0),
        "east",
        cash=PLENTY if facts.cash is None else facts.cash,
        friends=() if name == "friend" else COLOURS,
        groceries=situation.highway or "groceries" in at_stake,
        beverages=situation.highway or facts.beverages or "beverages" in at_stake,
    )
    lead_in: list[Option] = [pips]
    match name:
        case "speeding":
            driver = replace(driver, at=(x, 0))
        case "health":
            driver, lead_in = replace(driver, at=(x, 0), heading="west", sick=True), []
        case "groovy":
            driver = replace(driver, at=(x + pips, 0), heading="west")
        case "bill":
            driver, lead_in = replace(driver, at=(x, 0), place="inside"), []
        case "turn":
            lead_in = []
        case "missed":
            lead_in = [pips, "wrong"]
        case "fine" | "caught":  # the driver is too slow to move, and the cruiser rolls past
            driver, lead_in = replace(driver, slowed=1), [1, 6]
    behind = (x - pips - 1, 0)
    chased = facts.pursued or name in ("fine", "caught")
    cruisers = (CruiserOut(_HOME_TRAP, behind, DRIVER),) if chased else ()
    # The table draws its own cards, and it has said whether the driver is still being chased.
    rules = replace(edition, deck=NO_CARDS, rulings=replace(edition.rulings, escape_gap=_ROAD_END))
    rules = replace(rules, new_rules=new_rules)
    if name == "missed":
        rules = replace(rules, rulings=replace(rules.rulings, plain_square=Rulings().plain_square))
    if cruisers and not rules.house.most_cruisers:
        rules = replace(rules, house=replace(rules.house, most_cruisers=1))
    # The Shotgun's own turn is no part of this, and nor is the Shotgun's purse.
    used = tuple(sorted((rule.id, 1) for rule in new_rules if rule.when == "turn"))
    position = Position((driver, Player(SHOTGUN, (0, 0), cash=PLENTY, used=used)), cruisers)
    s = set_up(board, position, rules)
    # No position can say these two.
    s.car.sick |= name == "groovy"
    s.car.towed_to = s.car.at if facts.towed else None
    events = [event for move in lead_in for event in s.apply(move)]
    if name in MOMENTS:  # how the moment came about is for the table to say
        events = [event for event in events or s.events if is_new(event.rule)]
    return Playing(s, [] if name == "fine" else _worth_telling(events), [])


@lru_cache(maxsize=8)
def _board(situation: Situation, facts: Facts, named: tuple[str | None, ...]) -> Board:
    end = _ON_HIGHWAY if situation.kind == "finish" else _ROAD_END
    roads = (Road(((0, 0), (_TOWN_END, 0))), Road(((_TOWN_END, 0), (end, 0)), "highway"))
    places = zip_longest(("the first garage", "the second garage"), named)
    garages = [name or place for place, name in places] if situation.highway else ["a garage"]
    features = [
        Feature(_HOME_TRAP, "speed-trap"),
        Feature((4, 0), "atm", multiplier=facts.atm),
        *(Feature((6 + n, 0), "garage", name, bays=1) for n, name in enumerate(garages)),
        *_signs(situation, facts),
    ]
    return Board(Plan("A short road", roads, tuple(features)))


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    told = (e for e in events if e.kind not in _OUR_OUTCOMES and not e.rule.startswith(_OUR_RULES))
    return [for_the_table(event) for event in told]
