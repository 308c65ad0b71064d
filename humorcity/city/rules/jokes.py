"""Jokes: the answer, the challenge and the vote."""

from humorcity.city.rules import moments, turn
from humorcity.city.state import State
from humorcity.core.events import END, Outcome
from humorcity.core.machine import Step
from humorcity.core.prompts import Question

SECONDS = 10

ASKED = Outcome("joke.ask", "asked", "{shotgun} reads {who} a joke.")
ANSWERS = {
    "exact": Outcome("joke.hit", "exact", "{who} has the punch line, and rolls again."),
    "same": Outcome("joke.hit", "same", "{who}'s answer means the same, so {who} rolls again."),
    "funny": Outcome("joke.hit", "funny", "{who} makes everyone laugh, and rolls again."),
    "wrong": Outcome("joke.miss", "wrong", "{who}'s answer is wrong.", END),
    "no-idea": Outcome("joke.miss", "no-idea", "{who} has no idea.", END),
    "late": Outcome("joke.miss", "late", "{who} runs out of time.", END),
}
CHALLENGED = Outcome("joke.challenge", "challenged", "{who}'s answer is challenged: all vote.")
UPHELD = Outcome("joke.challenge", "upheld", "The answer stands: {ayes} for, {noes} against.")
VOTED_DOWN = Outcome(
    "joke.challenge", "voted-down", "The answer is voted down: {ayes} for, {noes} against.", END
)
OUT_OF_JOKES = Outcome(
    "turn.plain", "joke-limit", "{who} has had all the jokes one turn allows.", END
)
NOT_WHILE_PURSUED = Outcome("chase.no-stops", "no-joke", "{who} gets no jokes while pursued.", END)

ANSWER = Question("joke", tuple(ANSWERS))
CHALLENGE = Question("challenge", ("accept", "challenge"))
VOTE = Question("vote", ("for", "against"))


def ask(s: State, reward: Step) -> None:
    """Put a joke to the driver. A good answer leads to `reward`; any other ends the turn."""
    if s.car.pursuers and not s.rulings.chase_jokes:
        turn.conclude(s, NOT_WHILE_PURSUED)
        return
    if s.rulings.jokes_per_turn != "unlimited":
        if s.jokes >= s.rulings.jokes_per_turn:
            turn.conclude(s, OUT_OF_JOKES)
            return
        s.jokes += 1
    _read(s, reward)


def _read(s: State, reward: Step) -> None:
    s.tell(ASKED, shotgun=s.names[s.turn - 1])
    s.ask(s.turn, ANSWER, _answered, reward)


def is_open(s: State) -> bool:
    """From the reading of a joke until its answer stands or falls."""
    return s.prompt is not None and s.prompt.asks in (ANSWER.asks, CHALLENGE.asks, VOTE.asks)


def draw_another(s: State) -> None:
    """Set the open joke aside. The one that replaces it is played for the same reward."""
    *_, reward = s.withdraw_prompt()
    s.then(_read, reward)


def _answered(s: State, answer: str, reward: Step) -> None:
    if answer in ("same", "funny"):
        s.ask(s.shotgun, CHALLENGE, _challenge_decided, answer, reward)
        return
    s.tell(ANSWERS[answer])
    if answer == "exact":
        reward(s)
    else:
        _missed(s, reward)


def _missed(s: State, reward: Step) -> None:
    if s.new_rules is None:
        turn.end(s)
    else:
        moments.reach(s, "missed-joke", reward)


def _challenge_decided(s: State, choice: str, answer: str, reward: Step) -> None:
    if choice == "accept":
        s.tell(ANSWERS[answer])
        reward(s)
    else:
        s.tell(CHALLENGED)
        s.ask((s.turn + 1) % len(s.cars), VOTE, _voted, 0, 0, answer, reward)


def _voted(s: State, vote: str, ayes: int, noes: int, answer: str, reward: Step) -> None:
    ayes, noes = ayes + (vote == "for"), noes + (vote == "against")
    voter = (s.turn + 1 + ayes + noes) % len(s.cars)
    if voter != s.turn:
        s.ask(voter, VOTE, _voted, ayes, noes, answer, reward)
    elif ayes >= noes:
        s.tell(UPHELD, ayes=ayes, noes=noes)
        s.tell(ANSWERS[answer])
        reward(s)
    else:
        s.tell(VOTED_DOWN, ayes=ayes, noes=noes)
        _missed(s, reward)
