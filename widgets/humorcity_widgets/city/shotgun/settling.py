"""Picking a square or a payment, and playing it out with the table's own dice."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.art.icons import icon
from humorcity.city.house_catalogue import MOST_DOLLARS
from humorcity.city.kinds import KINDS
from humorcity.city.narration import prompt_in_words
from humorcity.city.new_rules import NewRule
from humorcity.city.plan import BUSINESSES
from humorcity.city.rules import jokes
from humorcity.core.prompts import Option, Prompt
from humorcity.files.schema import whole_number
from humorcity.files.text import refusal
from humorcity.games.edition import Edition
from humorcity_widgets.city.shotgun.notes import Case
from humorcity_widgets.city.shotgun.situations import (
    Facts,
    Playing,
    Situation,
    new_rules_in,
    places_for,
    play,
    sign_for,
    situation_called,
)
from humorcity_widgets.city.table import answers
from humorcity_widgets.common.table.dice import face
from humorcity_widgets.common.table.story import lines
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.rule_cards import badge, dice_table, rule_card

_SUMS = {
    "multiplier": "Multiplier ($)",
    "inspection": "Inspection fee ($)",
    "atm": "ATM's multiplier ($)",
    "cash": "Driver's cash ($)",
}
_TICKS = {
    "pothole": "Pothole here too",
    "beverages": "Has beverages",
    "pursued": "Being chased",
    "towed": "Was towed in",
}
_RULES = {"fine": "fine.escort", "texting": "fine.escort", "bill": "garage.short"} | {
    "plain": "turn.plain",
    "turn": "move.dice",
    "missed": "joke.miss",
    "caught": "fine.speeding",
    "health": "sick.crying",
    "speed-trap": "texting.guilty",
}


def picker(
    ui: Controls, offered: Mapping[str, Situation], edition: Edition, pick: Callable[[str], object]
) -> h.Node:
    def button(name: str, situation: Situation) -> h.Node:
        sign = sign_for(situation, Facts())
        reach = 52 if situation.kind in BUSINESSES else 42
        picture = emblem(icon(replace(sign, limit=30), edition.house) if sign else (), reach, 36)
        label = [picture, h.span[situation.title(edition)]]
        return ui.button(label, partial(pick, name), f"pick:{name}", "sign")

    return h.div(".hc-signs")[[button(*pair) for pair in offered.items()]]


def settling(
    ui: Controls, case: Case, edition: Edition, leave: Action, read_a_joke: Action
) -> h.Node:
    situation = situation_called(case.name, edition)
    playing = play(case.name, case.facts, edition, case.moves)
    new_rules = new_rules_in(situation, case.facts, edition)
    rules = [rule.rule_id for rule in new_rules]
    rules.append(_RULES.get(case.name) or KINDS[situation.kind or ""].rule)
    may_miss = any(rule.when == "missed-joke" for rule in new_rules)

    def go(*moves: Option) -> None:
        case.moves = list(moves)

    asked = ui.asking((case.name, *playing.moves))
    undo = partial(go, *playing.moves[:-1])
    return [
        h.h2[situation.title(edition)],
        _places(ui, case, places_for(situation, edition)),
        _facts(ui, case, situation),
        _conditions(ui, case, new_rules),
        bool(playing.events)
        and h.ol(".hc-card.hc-story", aria_live="polite")[lines(playing.events)],
        _next(asked, case, playing, partial(go, *playing.moves), read_a_joke, may_miss=may_miss),
        h.div(".hc-pair")[
            ui.stepper("Undo", undo, "undo", "", disabled=not playing.moves),
            ui.button("Done", leave, "done", "" if playing.prompt else "primary"),
        ],
        h.details(".hc-more")[
            h.summary["The rules" if new_rules else "The rule"],
            [rule_card(in_force.get().rule(rule)) for rule in rules],
        ],
    ]


def _next(
    ui: Controls,
    case: Case,
    playing: Playing,
    go: Callable[[Option], object],
    read: Action,
    *,
    may_miss: bool,
) -> h.Node:
    prompt = playing.prompt
    if prompt is None or (case.name == "speeding" and playing.moves):
        return None
    if prompt.asks == jokes.ANSWER.asks:
        answering = [ui.button("Right answer", partial(go, "exact"), "hit")]
        answering += [ui.button("Missed it", partial(go, "wrong"), "miss")]
        return [
            ui.button("Read a joke", read, "read", "primary wide"),
            (may_miss or not playing.settled) and h.div(".hc-pair")[answering],
        ]
    return h.div(".hc-card.hc-prompt")[
        h.strong[prompt_in_words(playing.state)],
        _roll(ui, playing, prompt, go)
        if prompt.weights
        else answers.answers(ui, playing.state, go, None),
    ]


def _roll(ui: Controls, playing: Playing, prompt: Prompt, go: Callable[[Option], object]) -> h.Node:
    table = answers.table_for(playing.state, prompt)
    faces = [
        ui.button(face(n), partial(go, n), f"{prompt.asks}:{n}", "die", aria_label=f"Rolled {n}")
        for n in prompt.options
    ]
    return [
        dice_table(table) if table else _face_by_face(playing, prompt),
        h.p(".hc-hint")["Tap what the die shows:"],
        h.div(".hc-dice")[faces],
    ]


def _face_by_face(playing: Playing, prompt: Prompt) -> h.Node:
    """For a roll that has a sum in place of a table, the engine tries each face."""
    firsts = (playing.after(roll).events[0] for roll in prompt.options)
    rows = [h.tr[h.td[event.text, " ", badge(event.badge)]] for event in firsts]
    return h.table(".hc-dice-table")[h.tbody[rows]]


def _places(ui: Controls, case: Case, places: Mapping[str, Mapping[str, int]]) -> h.Node:
    def place(name: str) -> h.Node:
        there = replace(case.facts, **places[name])  # type: ignore[arg-type]
        go = partial(setattr, case, "facts", there)
        return ui.toggle(name, go, on=there == case.facts, key=f"place:{name}", style="")

    return bool(places) and h.div(".hc-row")[[place(name) for name in places]]


def _conditions(ui: Controls, case: Case, new_rules: Mapping[NewRule, str]) -> h.Node:
    def switch(rule: NewRule) -> None:
        case.facts = replace(case.facts, holding=tuple(sorted({*case.facts.holding} ^ {rule.id})))
        case.moves = []

    ticks = [
        ui.toggle(
            f"{rule.title}: {condition}",
            partial(switch, rule),
            on=rule.id in case.facts.holding,
            key=f"holds:{rule.id}",
            style="",
        )
        for rule, condition in new_rules.items()
        if condition
    ]
    hint = h.p(".hc-hint")["Tap what is true of the driver, and that rule is played:"]
    return bool(ticks) and [hint, h.div(".hc-row")[ticks]]


def _facts(ui: Controls, case: Case, situation: Situation) -> h.Node:
    facts = case.facts

    def note(fact: str, value: object) -> None:
        case.facts = replace(case.facts, **{fact: value})  # type: ignore[arg-type]
        if fact not in _SUMS:  # the same roll might now answer another question
            case.moves = []

    def sum_of(fact: str) -> h.Node:
        value = getattr(facts, fact)
        return ui.entry(
            _SUMS[fact],
            "" if value is None else value,
            lambda text: note(fact, _dollars(fact, text)),
            inputmode="numeric",
            placeholder="enough" if fact == "cash" else None,
        )

    def tick(fact: str) -> h.Node:
        on = getattr(facts, fact)
        return ui.toggle(_TICKS[fact], partial(note, fact, not on), on=on, key=fact, style="")

    speeds = {10 * n: f"{10 * n} mph" for n in (range(2, 13) if situation.highway else range(1, 7))}
    slows = {n: str(n) for n in range(1, 7)}
    fields = [sum_of(fact) for fact in situation.facts if fact in _SUMS]
    if "speed" in situation.facts:
        fields.append(ui.select("Speed", speeds, facts.speed, partial(note, "speed")))
    if "slow" in situation.facts:
        fields.append(ui.select("Its number", slows, facts.slow, partial(note, "slow")))
    ticks = [tick(fact) for fact in situation.facts if fact in _TICKS]
    return [bool(fields) and h.div(".hc-fields")[fields], bool(ticks) and h.div(".hc-row")[ticks]]


def _dollars(fact: str, typed: str) -> int | None:
    if fact == "cash" and not typed.strip():
        return None
    least = 0 if fact in ("cash", "inspection") else 1
    try:
        dollars = whole_number(typed, "$")
    except ValueError as error:
        raise refusal(f"{_SUMS[fact]}: {error}", None) from None
    if not least <= dollars <= MOST_DOLLARS:
        raise refusal(f"{_SUMS[fact]} must be from {least} to {MOST_DOLLARS:,}.", None)
    return dollars
