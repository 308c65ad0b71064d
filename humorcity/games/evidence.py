"""What a table leaves behind besides its moves: times, flags, and the rules that it looked up."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from time import monotonic
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, Field

from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.files.comments import EVIDENCE, read_comment
from humorcity.files.document import Document
from humorcity.files.limits import MAX_FLAG_LENGTH, MAX_FLAGS, MAX_LOOKUPS, MAX_MOVES
from humorcity.files.schema import FORMAT, Format, Schema, at_most, validate
from humorcity.files.text import CONTROL, refusal

FLAG_KINDS = ("unclear", "disputed", "boring")
BREAK_SECONDS = 300  # with nothing pressed for longer, the table is taken to have left the game
NOT_RECORDED = "-"  # a move that was dealt, or played before the game came to this table


def _on_one_line(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return CONTROL.sub("", " ".join(text.split()))


Words = Annotated[str, Field(max_length=MAX_FLAG_LENGTH), AfterValidator(_on_one_line)]
MoveCount = Annotated[int, Field(ge=0, le=MAX_MOVES)]


class Timing(NamedTuple):
    """Who made a move, and how long after the one before. It is written as 3.2, or b0.9 for a bot.

    >>> Timing.read("b0.9"), str(Timing(None, by_bot=False))
    (Timing(seconds=0.9, by_bot=True), '?')
    """

    seconds: float | None  # None across a break or a reload
    by_bot: bool

    @classmethod
    def read(cls, text: str) -> Self | None:
        if text == NOT_RECORDED:
            return None
        return cls(None if "?" in text else float(text.removeprefix("b")), text.startswith("b"))

    def __str__(self) -> str:
        seconds = "?" if self.seconds is None else f"{self.seconds:.1f}".removesuffix(".0")
        return "b" * self.by_bot + seconds


class Flag(Schema):
    """Its position is the game's after `move` moves, and `then` any that were later undone."""

    move: MoveCount
    then: Annotated[list[Move], at_most(MAX_MOVES, "moves")] = Field(default_factory=list)
    words: Words
    by: Words | None = None

    @classmethod
    def at(cls, moves: Sequence[Move], game: Sequence[Move], words: str, by: str | None) -> Self:
        """After these moves, in a game that has gone like that."""
        shared = moves_in_common(game, moves)
        return cls(move=shared, then=list(moves[shared:]), words=words, by=by)

    @property
    def kind(self) -> str:
        first = self.words.partition(":")[0].casefold()
        return first if first in FLAG_KINDS else "other"

    def moves_in(self, game: Sequence[Move]) -> tuple[Move, ...]:
        return (*game[: self.move], *self.then)


class Lookup(Schema):
    move: MoveCount
    rule: Words


class Undone(Schema):
    moves: Annotated[int, Field(ge=0, le=10**9)] = 0
    seconds: Annotated[float, Field(ge=0, le=10**9)] = 0


class Evidence(Schema):
    format: Format = FORMAT
    times: Annotated[
        list[Annotated[str, Field(pattern=r"^(-|b?(\?|[0-9]{1,7}(\.[0-9])?))$")]],
        at_most(MAX_MOVES, "times"),
    ] = Field(default_factory=list)
    flags: Annotated[list[Flag], at_most(MAX_FLAGS, "flags")] = Field(default_factory=list)
    lookups: Annotated[list[Lookup], at_most(MAX_LOOKUPS, "look-ups")] = Field(default_factory=list)
    undone: Undone = Field(default_factory=Undone)
    breaks: Annotated[int, Field(ge=0, le=10**9)] = 0

    @classmethod
    def read(cls, data: Any, moves: int, file: str | None) -> Self:
        """Raises InvalidInput unless it can be that of a game of so many moves."""
        evidence = validate(cls, Document(data, file))
        marked = [it.move for it in evidence.flags] + [it.move for it in evidence.lookups]
        if len(evidence.times) not in (0, moves) or max(marked, default=0) > moves:
            raise refusal("Its evidence is of other moves than those that are here.", file)
        return evidence

    @classmethod
    def in_file(cls, text: str, moves: int, file: str | None) -> Self:
        """That of a downloaded game. An older one has none, which is no fault."""
        try:
            data = read_comment(EVIDENCE, text)
        except ValueError as damaged:
            raise refusal(str(damaged), file) from None
        return cls.read(data or {}, moves, file)

    def as_data(self) -> dict[str, Any]:
        """Empty if nothing has been recorded."""
        data = self.model_dump(exclude_defaults=True)
        return data and {"format": FORMAT, **data}


def moves_in_common(one: Sequence[object], other: Sequence[object]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


class Recorder:
    """Keeps the evidence of one timeline. Its clock starts at the first move that it sees.

    So setting up, finding seats and getting one's bearings after a reload are never timed.
    """

    def __init__(self, timeline: Timeline[Any]) -> None:
        self._timeline = timeline
        self._waited: float | None = None  # for the move in hand, unless that can't be known
        self._last_press = 0.0
        self.resume(Evidence())

    def resume(self, evidence: Evidence) -> None:
        """Carry on from what was recorded of the timeline's moves."""
        self._times = list(evidence.times) or [NOT_RECORDED] * len(self._timeline)
        self._flags, self._lookups = list(evidence.flags), list(evidence.lookups)
        self._undone, self._breaks = evidence.undone, evidence.breaks

    @property
    def evidence(self) -> Evidence:
        """Of the moves up to the cursor. Any after it count as undone."""
        cursor = self._timeline.cursor
        times, taken_back = self._times[:cursor], self._times[cursor:]
        timings = filter(None, map(Timing.read, taken_back))
        return Evidence.model_construct(
            times=times if times.count(NOT_RECORDED) < cursor else [],
            flags=[self._before_the_cursor(flag) for flag in self._flags],
            lookups=[
                Lookup(move=cursor, rule=it.rule) if it.move > cursor else it
                for it in self._lookups
            ],
            undone=self._more_undone(len(taken_back), sum(t.seconds or 0 for t in timings)),
            breaks=self._breaks,
        )

    @property
    def is_timing(self) -> bool:
        """Whether people are playing here now."""
        return self._waited is not None and monotonic() - self._last_press <= BREAK_SECONDS

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Round any play on the timeline, which drops the moves that had been undone."""
        kept = self.evidence if self._timeline.cursor < len(self._timeline) else None
        yield
        if kept:
            self.resume(kept)
        self._times += [NOT_RECORDED] * (len(self._timeline) - len(self._times))

    def time(self, first: int, count: int, *, by_bot: bool) -> None:
        """These moves have just been played at one press, so the first took all the time."""
        timings = [Timing(self._restart_clock(), by_bot), *[Timing(0, by_bot)] * (count - 1)]
        self._times[first : first + count] = map(str, timings)

    def note_undo(self) -> None:
        """Or a redo. The time that led up to it was no move's."""
        self._undone = self._more_undone(0, self._restart_clock() or 0)

    def stop_clock(self) -> None:
        """Until the next move."""
        self._waited = None

    def flag(self, words: str, by: str | None = None, moves: Sequence[Move] | None = None) -> None:
        """Flag the position after these moves, or else the one at the cursor."""
        if not (words := _on_one_line(words)):
            raise refusal("Say unclear, disputed or boring, or type a few words.", None)
        if len(words) > MAX_FLAG_LENGTH:
            raise refusal(f"A flag can have at most {MAX_FLAG_LENGTH} characters.", None)
        played = self._timeline.moves
        flag = Flag.at(played if moves is None else moves, played, words, by)
        if flag in self.evidence.flags:
            return
        if len(self._flags) >= MAX_FLAGS:
            raise refusal(f"A game can have at most {MAX_FLAGS} flags.", None)
        self._note_press()
        self._flags.append(flag)

    def remove_last_flag(self, words: str, by: str | None = None) -> None:
        said = _on_one_line(words), by and _on_one_line(by)
        if found := [n for n, flag in enumerate(self._flags) if (flag.words, flag.by) == said]:
            del self._flags[found[-1]]

    def look_up(self, rule: str) -> None:
        """A rule counts once for each position, and not at all past the limit."""
        self._note_press()
        lookup = Lookup(move=self._timeline.cursor, rule=rule)
        if lookup not in self._lookups and len(self._lookups) < MAX_LOOKUPS:
            self._lookups.append(lookup)

    def _before_the_cursor(self, flag: Flag) -> Flag:
        if flag.move <= (cursor := self._timeline.cursor):
            return flag
        undone = [move for _, move in self._timeline.history()][cursor : flag.move]
        return flag.model_copy(update={"move": cursor, "then": [*undone, *flag.then]})

    def _more_undone(self, moves: int, seconds: float) -> Undone:
        so_far = self._undone
        return Undone(moves=so_far.moves + moves, seconds=round(so_far.seconds + seconds, 1))

    def _note_press(self) -> None:
        before, self._last_press = self._last_press, monotonic()
        if self._waited is None:
            return
        self._waited += (gap := self._last_press - before)
        if gap > BREAK_SECONDS:
            self._waited, self._breaks = None, self._breaks + 1

    def _restart_clock(self) -> float | None:
        self._note_press()
        waited, self._waited = self._waited, 0
        return waited
