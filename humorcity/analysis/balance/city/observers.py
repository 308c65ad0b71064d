"""Statistics, read off the events of a finished game. None of this is known to the rules."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise
from operator import attrgetter, itemgetter
from typing import Any

from humorcity.analysis.balance.city import duration
from humorcity.analysis.balance.city.playing import PlayedGame
from humorcity.analysis.balance.totals import Measure, Record
from humorcity.city.rules import (
    chase,
    custom_squares,
    driving,
    effects,
    fines,
    garages,
    jokes,
    stops,
    traffic,
    traps,
    turn,
)
from humorcity.city.state import State
from humorcity.core.events import Event, Outcome

MEASURES = {
    "rounds": Measure("Rounds to the win", by_the_win=True),
    "minutes": Measure("Minutes to the win", parts=60, by_the_win=True),
    "jokes": Measure("Jokes to the win", by_the_win=True),
    "turns": Measure("Turns until all arrive"),
    "first_seat_wins": Measure("Wins for the first seat", share=True, by_the_win=True),
    "lead_changes": Measure("Lead changes", by_the_win=True),
    "waiting": Measure("Turns spent waiting"),
    "chases": Measure("Chases"),
    "catches": Measure("Drivers caught"),
    "jams": Measure("Jams"),
    "spent": Measure("Dollars spent"),
    "capped": Measure("Games that hit the cap", share=True),
}

# Each way that money moves: its table, its name there, and the fact that holds the sum.
_MONEY = {
    stops.WITHDRAWS: ("money_in", "atm", "amount"),
    stops.WITHDRAWS_AGAIN: ("money_in", "atm", "amount"),
    **{o: ("money_in", "atm-in-debt", "amount") for debt in fines.RAISES.values() for o in debt},
    stops.FINDS_WALLET: ("money_in", "wallets", "amount"),
    chase.COP_WALLET: ("money_in", "wallets", "amount"),
    stops.BUYS: ("money_out", "{goods}", "price"),
    stops.FILLS_UP: ("money_out", "gas", "price"),
    garages.PAYS: ("money_out", "repairs", "bill"),
    fines.PAYS_SPEEDING: ("money_between", "fines", "fine"),
    fines.PAYS_TEXTING: ("money_between", "fines", "fine"),
    fines.PAYS_IN_THE_END: ("money_between", "fines", "fine"),
}
# The same, for the effects that cards, custom squares and new rules share.
_MONEY_BY_EFFECT = {
    effects.GAINS: "money_in",
    effects.PAYS: "money_out",
    effects.HANDS_OVER: "money_between",
}
_NEW_RULES = "new-rules"
_CHASE_ENDINGS = {
    chase.ESCAPES: "escaped",
    chase.PASSES: "caught",
    chase.DRAWS_LEVEL: "caught",
    chase.RED_X: "red-x",
    chase.RED_X_ONE: "red-x",
    chase.CALLED_OFF: "off-the-road",
}
_SHAKEN_OFF = {"cards": "card", "squares": "square", _NEW_RULES: "new-rule"}
# Why a turn went by with no driving, by the first of these rules, or chapters, that it cites.
_WAITING = {
    "traffic": "jam",
    "garage": "garage",
    "fine": "police",
    "sick": "sickness",
    "store": "shopping",
    "atm": "shopping",
    "move.slowed:stalled": "slowed",
}


class Log:
    """The events of a game, indexed by kind."""

    def __init__(self, told: Sequence[Sequence[Event]]) -> None:
        """`told` has the set-up's events, and then each move's."""
        self.events = list(chain.from_iterable(told))
        self.kinds: list[Outcome] = list(map(attrgetter("kind"), self.events))
        self._ends = list(accumulate(map(len, told)))
        places = self._places = defaultdict[Outcome, list[int]](list)
        for place, kind in enumerate(self.kinds):
            places[kind].append(place)

    def moves_by(self, place: int) -> int:
        """How many had been played when the event in this place was told."""
        return bisect_right(self._ends, place)

    def places_of(self, *kinds: Outcome) -> list[int]:
        return sorted(chain.from_iterable(self._places.get(kind, ()) for kind in kinds))

    def sources(self, effect: Outcome) -> dict[Outcome, str]:
        """The kinds of event that tell of this effect here, each with what had the effect."""
        by_rules = (k for k in self._places if k.name == effect.name and _is_new_rule(k.rule))
        found = {effect: "cards", effects.ON_A_SQUARE[effect]: "squares"}
        return found | dict.fromkeys(by_rules, _NEW_RULES)

    def events_of(self, *kinds: Outcome) -> Iterator[Event]:
        return map(self.events.__getitem__, self.places_of(*kinds))

    def of(self, *kinds: Outcome) -> list[tuple[int, Event]]:
        """These kinds of event in order, each with the moves played by then."""
        return [(self.moves_by(place), self.events[place]) for place in self.places_of(*kinds)]

    def count(self, *kinds: Outcome, moves: range) -> int:
        """Of those that these moves told, counting from 1."""
        if not moves:
            return 0
        places, start, stop = (
            self.places_of(*kinds),
            self._ends[moves[0] - 1],
            self._ends[moves[-1]],
        )
        return bisect_left(places, stop) - bisect_left(places, start)

    def rules(self) -> tuple[Counter[str], dict[str, int]]:
        """The events that cite each rule, and the moves played when one first did."""
        times: dict[str, int] = {}
        firsts: dict[str, int] = {}
        for kind, places in self._places.items():
            times[kind.rule] = times.get(kind.rule, 0) + len(places)
            if kind.rule not in firsts:
                firsts[kind.rule] = self.moves_by(places[0])
        return Counter(times), firsts


def _is_new_rule(rule: str) -> bool:
    return rule.startswith("house.") and rule != custom_squares.RULE


def observe(played: PlayedGame, pace: duration.Pace = duration.OUR_GUESS) -> Record:
    log, end, last = Log(played.told), played.end, len(played.moves)
    rules, firsts = log.rules()
    if capped := end.prompt is not None:
        firsts["capped"] = last

    won_at = min([moves for moves, _ in log.of(turn.WINS)] or [0 if end.arrived else last])
    turns, waiting, longest_wait = _turns(log)
    begun = log.count(turn.BEGINS, moves=range(1, won_at))
    begun += sum(not moves for moves, _ in log.of(turn.BEGINS)[1:])  # a rule ended the first turns
    rounds = begun // len(end.names) + 1
    chases, longest_chase = _chases(log, played.start)
    money = _money(log)
    leaders = played.leaders + list(end.arrived[:1])
    lead_changes = sum(before != after for before, after in pairwise(leaders))
    jams = log.of(traffic.JAMMED, traffic.SHUT_IN, chase.HELD_UP)
    routes = [event.facts["route"] for event in log.events_of(driving.DRIVES)]
    answered = log.count(*jokes.ANSWERS.values(), moves=range(1, won_at + 1))
    measures = {
        "rounds": rounds,
        "minutes": pace.seconds(won_at, answered),
        "jokes": answered,
        "turns": turns,
        "first_seat_wins": int(played.winner == 0),
        "lead_changes": lead_changes,
        "waiting": waiting.total(),
        "chases": chases.total(),
        "catches": chases["caught"],
        "jams": len(jams),
        "spent": money["money_out"].total(),
        "capped": int(capped),
    }
    counts: dict[str, Mapping[Any, int]] = {
        **money,
        "capped_by": {played.cap: 1} if played.cap else {},
        "waiting": waiting,
        "chases": chases,
        "halfway_leader": _halfway_leader(played),
        "traffic": Counter(map(itemgetter(0), chain.from_iterable(routes))),
        "jams": Counter(event.at for _, event in jams),
    }
    highs = {
        "longest-game": (rounds if end.arrived else 0, won_at),
        "most-lead-changes": (lead_changes, won_at),
        "longest-wait": longest_wait,
        "longest-chase": longest_chase,
    }
    highs = {name: high for name, high in highs.items() if high[0]}
    lows = {"shortest-game": (rounds, won_at)} if end.arrived else {}
    return Record(not capped, played.winner, rules, measures, firsts, counts, highs, lows)


def _turns(log: Log) -> tuple[int, Counter[str], tuple[int, int]]:
    """How many there were, why some had no driving, and one driver's longest run of those."""
    count, longest = 0, (0, 0)
    waiting: Counter[str] = Counter()
    in_a_row: dict[str, int] = {}
    kinds, events, trips = log.kinds, log.events, log.sources(effects.GOES_TO)
    for start, stop in pairwise([0, *log.places_of(turn.BEGINS, turn.GAME_OVER)]):
        moves = log.moves_by(stop)
        if kinds[start] is not turn.BEGINS or start == stop:
            count += moves > 0  # the position was set in mid-turn
            continue
        count += 1
        driver = events[start].who
        if driving.DRIVES in kinds[start:stop] or any(
            event.kind in trips and event.who == driver for event in events[start:stop]
        ):
            in_a_row[driver] = 0
            continue
        waiting[next(filter(None, map(_reason_to_wait, events[start:stop])), "other")] += 1
        in_a_row[driver] = in_a_row.get(driver, 0) + 1
        if in_a_row[driver] > longest[0]:
            longest = in_a_row[driver], moves
    return count, waiting, longest


def _reason_to_wait(event: Event) -> str | None:
    if _is_new_rule(event.rule):  # one with a badge has taken the place of the printed rule
        return _NEW_RULES if event.badge else None
    chapter = event.rule.partition(".")[0]
    return _WAITING.get(chapter) or _WAITING.get(f"{event.rule}:{event.outcome}")


def _chases(log: Log, start: State) -> tuple[Counter[str], tuple[int, int]]:
    """How each ended, and the most rolls that the police made in one."""
    cruisers = Counter(
        {n: len(car.pursuers) for n, car in zip(start.names, start.cars, strict=True)}
    )
    rolls: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    longest = 0, 0
    shaken_off = log.sources(effects.SHAKES_OFF)
    ends = _CHASE_ENDINGS | {kind: _SHAKEN_OFF[by] for kind, by in shaken_off.items()}
    for moves, event in log.of(traps.ENGAGED, chase.FOLLOWS, chase.CLOSES, *ends):
        who = event.who
        if event.kind is traps.ENGAGED:
            cruisers[who] += 1
        elif event.kind not in ends:
            rolls[who] += 1
            if rolls[who] > longest[0]:
                longest = rolls[who], moves
        elif event.kind is chase.RED_X_ONE and cruisers[who] > 1:
            cruisers[who] -= 1
        elif cruisers[who]:  # a new rule may call off a chase that has just ended in a catch
            endings[ends[event.kind]] += 1
            cruisers[who] = rolls[who] = 0
    return endings + Counter({"unfinished": len(+cruisers)}), longest


def _money(log: Log) -> dict[str, Counter[str]]:
    tables: dict[str, Counter[str]] = {table: Counter() for table, _, _ in _MONEY.values()}
    for _, event in log.of(*_MONEY):
        table, name, amount = _MONEY[event.kind]
        tables[table][name.format_map(event.facts)] += event.facts[amount]
    for effect, table in _MONEY_BY_EFFECT.items():
        sources = log.sources(effect)
        for event in log.events_of(*sources):
            tables[table][sources[event.kind]] += event.facts["amount"]
    return tables


def _halfway_leader(played: PlayedGame) -> dict[str, int]:
    if played.winner is None or not played.leaders:
        return {}
    return {"won" if played.leaders[len(played.leaders) // 2] == played.winner else "lost": 1}
