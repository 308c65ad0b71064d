"""Where the minutes went, and the decisions that stalled a table."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from humorcity.analysis.review.collecting import TableGame
from humorcity.games.base import state_of
from humorcity.games.evidence import Timing
from humorcity.games.race_match import RaceMatch

TABLE_CALL = "table-call"  # stands for the prompt of a move that answers none
STALL_TIMES, STALL_SECONDS = 3, 15  # a stall is both so many times the usual, and so much over it
FEWEST_FOR_A_MEDIAN = 5
LEAST_SHARE_TIMED = 0.9  # of its moves, for a game's length to be known

_ACTIVITIES = {
    "Jokes": "joke",
    "Challenges and votes": "challenge vote",
    "Rolling to move": "move throw",
    "Choosing a way": "direction steer hard-turn roll drive",
    "Errands and cash": "withdraw price wallet visit stay pick-up stop-short atm",
    "The police": "texting engage chase fine",
    "Hazards and repairs": "pothole birds handgun bottles tow curve engine sickness health bill "
    "garage friend",
    "Cards": "card play-card target",
    "New rules": "use-rule rule-roll",
    "Locking dice": "lock",
    "Shifting gear": "shift",
    "Damage": "damage",
    "Items and abilities": "end discard recharge item drop",
    "Trashcans": "flip bag next-trashcan",
    "Corrections and table calls": TABLE_CALL,
}
_ACTIVITY_OF = {asks: title for title, prompts in _ACTIVITIES.items() for asks in prompts.split()}


class Decision(NamedTuple):
    """Any move that a person or a bot made. What was dealt is none."""

    move: int  # how many came before it
    who: str | None
    asks: str
    by_bot: bool
    seconds: float | None
    rules_on_show: frozenset[str]  # behind the last events, and any option that is struck out


def decisions_in(game: TableGame) -> Iterator[Decision]:
    playing, times = game.start.opening(), game.evidence.times
    events = state_of(playing).events  # type: ignore[misc]
    for number, move in enumerate(game.scenario.moves):
        prompt = None if isinstance(move, dict) else playing.prompt
        who, asks = (prompt.who, prompt.asks) if prompt else (None, TABLE_CALL)
        is_dealt = asks in RaceMatch.dealt_prompts or (isinstance(move, dict) and "joke" in move)
        if not is_dealt:
            timing = (times and Timing.read(times[number])) or Timing(None, who in game.bots)
            refusals = [event for _, event in prompt.refused] if prompt else []
            rules = frozenset(event.rule for event in (*events, *refusals))
            yield Decision(number, who, asks, timing.by_bot, timing.seconds, rules)
        events = playing.apply(move) or events


def seconds_taken(decisions: Sequence[Decision]) -> float | None:
    """With each that wasn't timed counted as an average one. None if too many weren't."""
    timed = [it.seconds for it in decisions if it.seconds is not None]
    if not timed or len(timed) < LEAST_SHARE_TIMED * len(decisions):
        return None
    return fmean(timed) * len(decisions)


def by_activity(decisions: Sequence[Decision]) -> dict[str, list[float]]:
    """The seconds of each that was timed."""
    found = defaultdict(list)
    for it in decisions:
        if it.seconds is not None:
            title = "Watching bots" if it.by_bot else _ACTIVITY_OF.get(it.asks, "Other decisions")
            found[title].append(it.seconds)
    return found


def peoples_seconds(decisions: Sequence[Decision]) -> dict[str, list[float]]:
    """By what was asked."""
    found = defaultdict(list)
    for it in decisions:
        if it.seconds is not None and not it.by_bot:
            found[it.asks].append(it.seconds)
    return found


def usual_seconds(decisions: Sequence[Decision]) -> dict[str, float]:
    """The median for each prompt. One that was seldom asked takes the median of them all."""
    by_prompt = peoples_seconds(decisions)
    everything = [seconds for each in by_prompt.values() for seconds in each]
    return {
        asks: median(each if len(each) >= FEWEST_FOR_A_MEDIAN else everything)
        for asks, each in by_prompt.items()
    }


def stalls(
    game: TableGame, decisions: Sequence[Decision], usual: Mapping[str, float], cited: Counter[str]
) -> Iterator[tuple[str, float]]:
    """The rule behind each stall, and the seconds over the usual.

    That is the first rule that was looked up meanwhile, or else the rarest that was on show.
    """
    looked_up = {it.move: it.rule for it in reversed(game.evidence.lookups)}
    for it in decisions:
        if it.seconds is None or it.by_bot:
            continue
        if it.seconds >= max(STALL_TIMES * usual[it.asks], usual[it.asks] + STALL_SECONDS):
            rarest = min(sorted(it.rules_on_show), key=cited.__getitem__, default=None)
            if rule := looked_up.get(it.move, rarest):
                yield rule, it.seconds - usual[it.asks]
