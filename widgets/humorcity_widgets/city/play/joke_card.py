"""A joke on the page: the question, the countdown, the punch line and the ways to answer."""

from functools import partial

import htpy as h

from humorcity.city.narration import answer_in_words
from humorcity.city.rules import jokes
from humorcity.core.events import END
from humorcity.core.prompts import Prompt
from humorcity.files.limits import MAX_WORDING
from humorcity.games.city_match import AnsweredJoke, JokeStyle
from humorcity_widgets.city.joke_parts import LETTERS_READ_A_SECOND, joke_card, timer
from humorcity_widgets.city.play.match import CoachedMatch
from humorcity_widgets.city.table import answers
from humorcity_widgets.common.table.board import answering
from humorcity_widgets.common.table.view import Submit
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Controls

SECONDS_TO_READ_A_REAL_CARD = 6


def countdown(match: CoachedMatch, wait: float = 0) -> h.Node:
    """Only a prompt to hurry: nothing happens when it runs out."""
    seconds = match.options.countdown
    return bool(seconds) and timer(seconds, match.timeline.cursor, wait, held=match.coaching)


def _style(match: CoachedMatch, viewer: Viewer) -> JokeStyle:
    """A bot can't judge what is said into a phone, so its Sidekick types."""
    s = match.state
    unheard = s.names[s.turn] in viewer.phones and s.names[s.shotgun] in match.bots
    return "typed" if match.joke_style == "spoken" and unheard else match.joke_style


def who_settles(match: CoachedMatch, prompt: Prompt, viewer: Viewer) -> str:
    """The Shotgun judges a spoken answer, and says whether anyone challenges one.

    If that is a bot, the driver judges, and the nearest person speaks for the table.
    """
    s = match.state
    if prompt.asks == jokes.CHALLENGE.asks:
        backwards = (s.names[s.turn - n] for n in range(1, len(s.names)))
        return next((name for name in backwards if name not in match.bots), prompt.who)
    is_spoken = prompt.asks == jokes.ANSWER.asks and _style(match, viewer) != "typed"
    return s.names[s.shotgun] if is_spoken and s.names[s.shotgun] not in match.bots else prompt.who


def _time_to_answer(match: CoachedMatch) -> h.Node:
    if match.joke is None or match.joke_style == "real":
        return countdown(match, SECONDS_TO_READ_A_REAL_CARD)
    return countdown(match, len(match.joke.question) / LETTERS_READ_A_SECOND)


def disputed_joke(match: CoachedMatch, prompt: Prompt) -> h.Node:
    """It has been answered, so its punch line is no secret now."""
    return [
        joke_card(match.joke, revealed=True) if match.joke else None,
        bool(match.attempt.typed) and h.p[f"The answer given was “{match.attempt.typed}”."],
        prompt.asks == jokes.CHALLENGE.asks and countdown(match),
    ]


def joke_for_onlookers(ui: Controls, match: CoachedMatch, prompt: Prompt, viewer: Viewer) -> h.Node:
    """For a screen that doesn't settle it. The driver's can still give up."""
    s, settler = match.state, who_settles(match, prompt, viewer)
    waiting = h.p(".hc-hint")[viewer.waiting_for(settler)]
    if prompt.asks != jokes.ANSWER.asks:
        return [disputed_joke(match, prompt), waiting]
    joke = None if match.joke_style == "real" else match.joke
    card = joke_card(joke, revealed=viewer.seat == s.names[s.shotgun]) if joke else None
    if not viewer.plays(prompt.who):
        return [card, _time_to_answer(match), waiting]
    asked, submit = answering(ui, match)
    return [
        card,
        _time_to_answer(match),
        h.p[f"{prompt.who}, say your answer out loud. {settler} judges it."],
        _give_up(asked, match, submit),
    ]


def joke_prompt(ui: Controls, match: CoachedMatch, submit: Submit, viewer: Viewer) -> h.Node:
    """For the screen that settles the answer to a joke."""
    s, joke, attempt, style = match.state, match.joke, match.attempt, _style(match, viewer)
    kinds = answers.answers(ui, s, submit, None)
    if joke is None or style == "real":
        return [_time_to_answer(match), kinds]
    if viewer.seat == s.names[s.shotgun]:  # nobody else sees this screen
        return [joke_card(joke, revealed=True), _time_to_answer(match), kinds]
    card = joke_card(joke, revealed=attempt.revealed)
    if not attempt.revealed:
        reveal = partial(setattr, attempt, "revealed", True)
        return [
            card,
            _time_to_answer(match),
            _answer_form(ui, match, submit)
            if style == "typed"
            else [
                h.p(".hc-hint")[f"{s.names[s.turn]} answers out loud first."],
                ui.button("Reveal the punch line", reveal, "reveal", "primary wide"),
            ],
        ]
    if style == "spoken" or not attempt.typed:
        return [card, kinds]
    return [
        card,
        h.p[h.strong["Close! "], f"You said “{attempt.typed}”. Does that mean the same?"],
        h.div(".hc-answers")[
            ui.button("It means the same", partial(submit, "same"), "claim", "primary"),
            ui.button("No, I missed it", partial(submit, "wrong"), "concede"),
        ],
    ]


def _answer_form(ui: Controls, match: CoachedMatch, submit: Submit) -> h.Node:
    answer = partial(match.submit_typed_answer, match.revision)
    typed = partial(setattr, match.attempt, "typed")
    # Outside a dialog, this method makes Enter press the button and sends the form nowhere.
    return h.form(".hc-guess", method="dialog", data_key=f"guess:{match.timeline.cursor}")[
        ui.entry(
            "Your punch line",
            match.attempt.typed,
            typed,
            class_="primary",
            maxlength=MAX_WORDING,
            enterkeyhint="go",
            placeholder="Your punch line",
        ),
        h.button(".hc-button.primary", ui.bind("answer", answer), type="submit")["Answer"],
        _give_up(ui, match, submit),
    ]


def _give_up(ui: Controls, match: CoachedMatch, submit: Submit) -> h.Node:
    return ui.button(answer_in_words(match.state, "no-idea"), partial(submit, "no-idea"), "no idea")


def answered_card(answered: AnsweredJoke) -> h.Node:
    missed = answered.verdict.badge == END
    return h.div(class_={"hc-told": True, "missed": missed})[
        h.p[h.strong["✗ " if missed else "✓ ", answered.verdict.text]],
        h.p(dir="auto")[answered.joke.question, " ", h.b[answered.joke.punch_line]],
        bool(answered.typed)
        and missed
        and h.p(".hc-hint")[f"The answer given was “{answered.typed}”."],
    ]
