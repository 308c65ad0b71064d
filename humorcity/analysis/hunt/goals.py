"""What is hunted. A goal only watches events: it knows nothing of how they come about."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, Protocol, get_args

from humorcity.analysis.firing import NamedRule, cited_by, listed_names, read_rules
from humorcity.city.new_rules import NewRule
from humorcity.city.rules import chase, driving, traffic, traps, turn
from humorcity.city.state import State
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.events import Event

Window = Literal["turn", "chase", "round"]
WINDOWS: tuple[Window, ...] = get_args(Window)
JAMS_IN_A_GRIDLOCK = 3
TURNS_IN_A_LONG_WAIT = 5


class GoalProgress(NamedTuple):
    closeness: int
    memory: Any = None  # immutable, since lines of play that part share it


class Goal(Protocol):
    needed: int  # the closeness at which it is met
    title: str
    cites: Sequence[str]  # for the `expect` of what is found

    def begin(self, s: State) -> GoalProgress: ...

    def watch(self, seen: GoalProgress, s: State, events: Sequence[Event]) -> GoalProgress:
        """`s` is the state after the move that brought these events."""


class _Meeting:
    def __init__(self, rules: Sequence[NamedRule], within: Window) -> None:
        self.cites: Sequence[str] = [rule.name for rule in rules]
        self.needed = len(rules)
        self.title = f"{' + '.join(self.cites)} in one {within}"
        self._fires = {
            outcome: frozenset(rule.name for rule in rules if outcome in rule.outcomes)
            for rule in rules
            for outcome in rule.outcomes
        }


class InTurns(_Meeting):
    """In one turn, or in a round: as many turns running as there are players still driving."""

    def __init__(self, rules: Sequence[NamedRule], within: Window) -> None:
        super().__init__(rules, within)
        self._round = within == "round"

    def begin(self, s: State) -> GoalProgress:
        return GoalProgress(0, (frozenset(),))

    def watch(self, seen: GoalProgress, s: State, events: Sequence[Event]) -> GoalProgress:
        closeness, turns = seen
        for event in events:
            if event.kind is turn.BEGINS:
                span = max(1, len(s.cars) - len(s.arrived)) if self._round else 1
                turns = (frozenset(), *turns)[:span]
            if fired := self._fires.get(cited_by(event)):
                turns = (turns[0] | fired, *turns[1:])
            elif event.kind is not turn.BEGINS:
                continue
            if (closeness := len(frozenset().union(*turns))) == self.needed:
                break
        return GoalProgress(closeness, turns)


class InAChase(_Meeting):
    """All that befalls one driver, from speeding past the trap until the police let go."""

    def __init__(self, rules: Sequence[NamedRule], within: Window) -> None:
        super().__init__(rules, within)
        self.needed += 1  # the chase itself counts as one more thing seen

    def begin(self, s: State) -> GoalProgress:
        chased = [name for name, car in zip(s.names, s.cars, strict=True) if car.pursuers]
        return GoalProgress(bool(chased), {name: frozenset({""}) for name in chased})

    def watch(self, seen: GoalProgress, s: State, events: Sequence[Event]) -> GoalProgress:
        chases = dict(seen.memory)
        for event in events:
            if event.kind is traps.SPEEDING:
                chases.setdefault(event.who, frozenset())
            if event.who in chases:
                chases[event.who] |= self._fires.get(cited_by(event), frozenset())
                chases[event.who] |= {""} if event.kind is traps.ENGAGED else set()
        if all(len(fired) < self.needed for fired in chases.values()):
            chases = {name: fired for name, fired in chases.items() if _wanted_by_police(s, name)}
        return GoalProgress(max(map(len, chases.values()), default=0), chases)


def _wanted_by_police(s: State, name: str) -> bool:
    car = s.cars[s.names.index(name)]
    deciding = car is s.car and s.prompt is not None and s.prompt.asks == "engage"
    return deciding or bool(car.pursuers) or car.held_by is not None


class Gridlock:
    needed = JAMS_IN_A_GRIDLOCK
    title = f"Gridlock: {JAMS_IN_A_GRIDLOCK} turns in a row are stopped by a jam"
    cites: Sequence[str] = ("traffic.jam",)

    def begin(self, s: State) -> GoalProgress:
        return GoalProgress(0, False)

    def watch(self, seen: GoalProgress, s: State, events: Sequence[Event]) -> GoalProgress:
        run, jammed = seen
        for event in events:
            if event.kind in (traffic.JAMMED, traffic.SHUT_IN) and not jammed:
                run, jammed = run + 1, True
            elif event.kind is turn.BEGINS and run < self.needed:
                run, jammed = run if jammed else 0, False
        return GoalProgress(run, jammed)


class LongWait:
    needed = TURNS_IN_A_LONG_WAIT
    title = f"A long wait: a player has {TURNS_IN_A_LONG_WAIT} turns in a row without driving"
    cites: Sequence[str] = ()

    def begin(self, s: State) -> GoalProgress:
        return GoalProgress(0, (s.names[s.turn], s.drive is not None or turn.is_over(s), {}))

    def watch(self, seen: GoalProgress, s: State, events: Sequence[Event]) -> GoalProgress:
        driver, drove, waits = seen.memory
        for event in events:
            if event.kind is driving.DRIVES:
                drove, waits = True, {**waits, driver: 0}
            elif event.kind is turn.BEGINS:
                waits = waits if drove else {**waits, driver: waits.get(driver, 0) + 1}
                driver, drove = event.who, False
        return GoalProgress(max(waits.values(), default=0), (driver, drove, waits))


class Uncatchable:
    needed = 2
    title = "A speeder who can't be caught: traffic keeps the cruiser off the driver's own square"
    cites: Sequence[str] = ("traffic.jam:cruiser",)

    def begin(self, s: State) -> GoalProgress:
        return GoalProgress(any(car.pursuers for car in s.cars))

    def watch(self, seen: GoalProgress, s: State, events: Sequence[Event]) -> GoalProgress:
        for event in events:
            if event.kind is chase.HELD_UP:
                follows = next(e for e in events if e.kind is chase.FOLLOWS)
                if follows.facts["gap"] == 1:
                    return GoalProgress(self.needed)
        return self.begin(s)


TROUBLES: dict[str, Goal] = {
    "gridlock": Gridlock(),
    "long-wait": LongWait(),
    "uncatchable": Uncatchable(),
}


def read_goal(
    rules: str | Iterable[str], within: str, trouble: str | None, new_rules: Iterable[NewRule] = ()
) -> Goal:
    rules = listed_names(rules)
    if bool(trouble) == any(rules):
        reason = f"Hunt either for rules that meet, or for one trouble: {', '.join(TROUBLES)}."
    elif trouble in TROUBLES:
        return TROUBLES[trouble]
    elif trouble:
        reason = f"'{trouble}' is no kind of trouble. {suggest(trouble, TROUBLES)}"
    elif within in WINDOWS:
        return (InAChase if within == "chase" else InTurns)(
            read_rules(rules, new_rules=new_rules), within
        )
    else:
        reason = f"Rules can't meet within a '{within}'. {suggest(within, WINDOWS)}"
    raise InvalidInput([Problem(reason)])
