"""A joke on the page: the question, the countdown, the punch line and the ways to answer."""

from functools import partial

import htpy as h

from humorcity.city.narration import answer_in_words
from humorcity.core.events import END
from humorcity.files.limits import MAX_WORDING
from humorcity.games.city_match import AnsweredJoke
from humorcity_widgets.city.joke_parts import LETTERS_READ_A_SECOND, joke_card, timer
from humorcity_widgets.city.play.match import CoachedMatch
from humorcity_widgets.city.table import answers
from humorcity_widgets.common.table.view import Submit
from humorcity_widgets.ui.controls import Controls

SECONDS_TO_READ_A_REAL_CARD = 6


def countdown(match: CoachedMatch, wait: float = 0) -> h.Node:
    """Only a prompt to hurry: nothing happens when it runs out."""
    seconds = match.options.countdown
    return bool(seconds) and timer(seconds, match.timeline.cursor, wait, held=match.coaching)


def joke_prompt(ui: Controls, match: CoachedMatch, submit: Submit) -> h.Node:
    """For a person who has been asked a joke."""
    s, joke, attempt = match.state, match.joke, match.attempt
    kinds = answers.answers(ui, s, submit, None)
    if joke is None or match.joke_style == "real":
        return [countdown(match, SECONDS_TO_READ_A_REAL_CARD), kinds]
    card = joke_card(joke, revealed=attempt.revealed)
    if not attempt.revealed:
        reveal = partial(setattr, attempt, "revealed", True)
        return [
            card,
            countdown(match, len(joke.question) / LETTERS_READ_A_SECOND),
            _answer_form(ui, match, submit)
            if match.joke_style == "typed"
            else [
                h.p(".hc-hint")[f"{s.names[s.turn]} answers out loud first."],
                ui.button("Reveal the punch line", reveal, "reveal", "primary wide"),
            ],
        ]
    if match.joke_style == "spoken" or not attempt.typed:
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
        ),
        h.button(".hc-button.primary", ui.bind("answer", answer), type="submit")["Answer"],
        ui.button(answer_in_words(match.state, "no-idea"), partial(submit, "no-idea"), "no idea"),
    ]


def answered_card(answered: AnsweredJoke) -> h.Node:
    missed = answered.verdict.badge == END
    return h.div(class_={"hc-told": True, "missed": missed})[
        h.p[h.strong["✗ " if missed else "✓ ", answered.verdict.text]],
        h.p(dir="auto")[answered.joke.question, " ", h.b[answered.joke.punch_line]],
        bool(answered.typed)
        and missed
        and h.p(".hc-hint")[f"The answer given was “{answered.typed}”."],
    ]
