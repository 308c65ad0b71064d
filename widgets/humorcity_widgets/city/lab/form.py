"""The form that sets an experiment up, with its fields and its lists of changes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

import htpy as h

from humorcity.analysis.balance.city.duration import OUR_GUESS, PACE_SETTINGS
from humorcity.analysis.balance.city.observers import MEASURES
from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.city.words import METHODS
from humorcity.analysis.balance.trial import SETTINGS, number_from
from humorcity.analysis.lint import lint_board
from humorcity.city.house import HouseRules
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.core.errors import InvalidInput
from humorcity.files.composer import keyword
from humorcity.files.text import decode
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition, our_edition
from humorcity.games.presets import load_preset
from humorcity.games.settings import changed_settings, is_setting
from humorcity_widgets.city.house_form import house_form, house_list
from humorcity_widgets.city.lab.choices import (
    HOUSE_RULES,
    NUMBER_RULINGS,
    Choice,
    choices,
    pace_choices,
    things_to_leave_out,
)
from humorcity_widgets.city.lab.experiment import MOST_GAMES, Experiment, Mode
from humorcity_widgets.city.lab.simulating import slower_here
from humorcity_widgets.city.rules_form import rules_form
from humorcity_widgets.city.tools.workbench import (
    rules_to_keep,
    start_from,
    starts_for,
    with_upload,
)
from humorcity_widgets.common.arrivals import start_menu
from humorcity_widgets.common.builder.edits import with_moves_that_fit
from humorcity_widgets.common.rules_line import own_rules_line, rulings_list
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

OWN_FIELDS = ("players", "joke-skill", *PACE_SETTINGS)  # the form has a place for these
MODES: dict[Mode, str] = {
    "one": "One version",
    "compare": "A against B",
    "sweep": "Sweep a number",
    "rank": "What matters most?",
}
_RANKED = {
    SETTINGS: "Rulings and house rules",
    "cards": "Cards",
    "squares": "Squares",
    "rules": "New rules",
    "decisions": "Decisions",
}
_EACH_SETTING = (
    "Each ruling is read the other way, and each house rule is moved a step down and "
    "a step up: some seventy changes."
)
_MOST_SEED = 999_999_999


class Entries:
    """Text fields that remember a refusal, so that no run starts while one shows bad text."""

    def __init__(self) -> None:
        self._refused: dict[str, InvalidInput] = {}
        self._values: dict[str, object] = {}

    def entry(
        self, ui: Controls, label: str, value: object, typed: Callable[[str], object], **attrs: str
    ) -> h.Node:
        def remembered(text: str) -> None:
            self._refused.pop(label, None)
            try:
                typed(text)
            except InvalidInput as invalid:
                self._refused[label] = invalid
                raise

        self._values[label] = value
        return ui.entry(label, value, remembered, **attrs)

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """A field that goes, or is given a new value, no longer shows what was refused."""
        before, self._values = self._values, {}
        yield
        for label in list(self._refused):
            if self._values.get(label) != before.get(label):
                del self._refused[label]

    def check(self) -> None:
        if self._refused:
            raise InvalidInput(p for invalid in self._refused.values() for p in invalid.problems)


def setting_menu(
    ui: Controls,
    label: str,
    menu: Mapping[str, Choice],
    value: str | None,
    chosen: Callable[[str], object],
) -> h.Node:
    bound = ui.bind(label, lambda setting: setting in menu and chosen(setting))
    return h.select(bound, aria_label=label)[
        value not in menu and h.option(value="", selected=True)[f"{label}…"],
        [
            h.optgroup(label=group)[
                [
                    h.option(value=name, selected=name == value)[choice.title]
                    for name, choice in menu.items()
                    if choice.group == group
                ]
            ]
            for group in dict.fromkeys(choice.group for choice in menu.values())
        ],
    ]


class Changes(NamedTuple):
    """The changes that the form makes to every variant, or to B alone."""

    made: Mapping[str, object]
    trial_with: Callable[[Mapping[str, object]], CityTrial]
    edit: Callable[[Mapping[str, object]], object]
    side: str = ""  # what comes before the labels of B's

    def set(self, setting: str, value: object) -> None:
        """None takes the change back."""
        changes = {**self.made, setting: value}
        self.edit({name: value for name, value in changes.items() if value is not None})

    def set_rules(self, edition: Edition) -> None:
        rest = {name: value for name, value in self.made.items() if not is_setting(edition, name)}
        changes: dict[str, object] = {
            **changed_settings(edition, self.trial_with(rest).scenario.edition)
        }
        rulings = {keyword(name): value for name, value in asdict(edition.rulings).items()}
        self.edit(rest | changes | {name: rulings[name] for name in changes if name in rulings})

    def draw_house(self, ui: Controls, edition: Edition) -> h.Node:
        def chosen(house: HouseRules) -> None:
            self.set_rules(replace(edition, house=house))

        return house_form(ui, edition.house, chosen, self.side)

    def draw(
        self, ui: Controls, entries: Entries, label: str, menu: Mapping[str, Choice]
    ) -> h.Node:
        def elsewhere(setting: str) -> bool:
            """The form of rules has only a switch's usual readings, and not any number."""
            in_the_form = is_setting(our_edition(), setting) and setting not in NUMBER_RULINGS
            return not self.side and (setting in OWN_FIELDS or in_the_form)

        def add(setting: str) -> None:
            self.set(setting, menu[setting].first_try)

        unused = {
            name: choice
            for name, choice in menu.items()
            if not (name in self.made or elsewhere(name) or choice.group == HOUSE_RULES)
        }
        rows = [
            self._row(ui, entries, name, menu.get(name) or Choice("", name, None))
            for name in self.made
            if not elsewhere(name)
        ]
        return [rows, h.div(".hc-field")[setting_menu(ui, label, unused, None, add)]]

    def _row(self, ui: Controls, entries: Entries, setting: str, choice: Choice) -> h.Node:
        title, change = self.side + choice.title, partial(self.set, setting)
        remove = f"Remove {title}"
        edit = h.div(".hc-lab-edit")[
            ui.select(title, choice.readings, self.made[setting], change)
            if choice.readings
            else entries.entry(ui, title, self.made[setting], change),
            ui.button("✕", partial(change, None), remove, "small", aria_label=remove),
        ]
        usual = self.side and choice.now and h.p(".hc-hint")[f"Without this change: {choice.now}"]
        return [edit, usual]


@lru_cache(maxsize=8)
def _why_unwinnable(edition: Edition) -> list[str]:
    return [found.reason for found in lint_board(edition) if found.kind == "unwinnable"]


def _name_of(game: Scenario) -> str:
    return "our city" if game.edition.plan == our_edition().plan else game.edition.plan.name


class Form:
    def __init__(self, page: Page, experiment: Experiment, run: Callable[[], object]) -> None:
        self.experiment = experiment
        self._page, self._run = page, run
        self._entries = Entries()

    def load(self, scenario: Scenario) -> None:
        self.experiment = self.experiment.on(scenario).checked()

    def _restart(self, scenario: Scenario) -> None:
        self.experiment = self.experiment.restarted_on(scenario).checked()

    def _use_the_tables(self, scenario: Scenario) -> None:
        """Its rules, in place of the scenario's own. The form's changes stay."""
        self.edit(scenario=with_moves_that_fit(scenario))

    def edit(self, **fields: Any) -> None:
        """An edit that leaves a variant unplayable is refused, and changes nothing."""
        edited = replace(self.experiment, **fields).checked()
        if "b_changes" in fields or "b_scenario" in fields:
            edited.b_trial(edited.b_changes)
        self.experiment = edited

    @property
    def _shared(self) -> Changes:
        now = self.experiment
        return Changes(now.changes, now.a_trial, lambda c: self.edit(changes=c))

    @property
    def _b_alone(self) -> Changes:
        now = self.experiment
        return Changes(now.b_changes, now.b_trial, lambda c: self.edit(b_changes=c), "B: ")

    def _run_if_valid(self) -> None:
        self._entries.check()
        self._run()

    def draw(self, ui: Controls) -> h.Node:
        with self._entries.redrawing():
            return self._draw(ui)

    def _draw(self, ui: Controls) -> h.Node:
        now = self.experiment
        trial = now.trial
        menu, edition = choices(trial), trial.scenario.edition
        games = "Games" if now.mode == "one" else "Games of each"
        counted = "rank_games" if now.mode == "rank" else "games"
        return h.div(".hc-card.hc-prompt.hc-lab-form")[
            ui.choices("Experiment", MODES.items(), now.mode, lambda mode: self.edit(mode=mode)),
            h.div(".hc-lab-sides")[
                h.div(".hc-stack")[
                    h.h2(".hc-label")["A" if now.mode == "compare" else "The game"],
                    h.p[h.strong[now.scenario.title]],
                    self._draw_warning(ui, edition),
                    start_from(ui, self._page, now.scenario, self._restart, load_whole=self.load),
                    h.p(".hc-hint")["Upload a scenario, or just a board or a deck."],
                    own_rules_line(ui, self._page, now.scenario, self._use_the_tables),
                    h.div(".hc-lab-fields")[self._draw_table(ui)],
                    h.p(".hc-hint")["For a mixed table, give a share for each seat: 30%, 70%…"],
                    self._draw_pace(ui),
                    self._shared.draw(ui, self._entries, "Change something", menu),
                    rulings_list(edition),
                    house_list(edition.house),
                    rules_form(ui, edition, self._shared.set_rules),
                ],
                now.mode == "compare" and self._draw_b(ui),
                now.mode == "sweep" and self._draw_sweep(ui, menu),
                now.mode == "rank" and self._draw_rank(ui),
            ],
            h.div(".hc-lab-fields.go")[
                self._entries.entry(
                    ui,
                    games,
                    f"{getattr(now, counted):,}",
                    partial(self._set_games, counted),
                    inputmode="numeric",
                ),
                self._entries.entry(ui, "Seed", now.seed, self._set_seed, inputmode="numeric"),
                ui.button("Play the games", self._run_if_valid, "run", "primary"),
            ],
            h.p(".hc-hint")[
                f"Up to {MOST_GAMES:,} games in a run. The same seed plays the same games."
            ],
            slower_here(),
        ]

    def _draw_warning(self, ui: Controls, edition: Edition) -> h.Node:
        """Most staged positions are on a scrap of road, and bots would drive on it for minutes."""
        if not (reasons := _why_unwinnable(edition)):
            return None
        whole = self._new_game()
        label = f"Use {_name_of(whole)} instead"
        return h.div(".hc-faults.hc-stack", role="status")[
            h.strong["A new game on this board can't be won, so expect games to hit a cap."],
            h.ul[[h.li[reason] for reason in reasons]],
            h.div(".hc-row")[
                whole != self.experiment.scenario
                and ui.button(label, partial(self._restart, whole), label, style="small")
            ],
        ]

    def _new_game(self) -> Scenario:
        """On the table's board, by A's rules."""
        return rules_to_keep(self._page, self.experiment.scenario).scenario()

    def _set_games(self, field: str, text: str) -> None:
        self.edit(**{field: number_from(text, "The number of games", 1, MOST_GAMES)})

    def _set_seed(self, text: str) -> None:
        self.edit(seed=number_from(text, "The seed", 0, _MOST_SEED))

    def _draw_table(self, ui: Controls) -> h.Node:
        now = self.experiment
        fresh = now.scenario.position.new_game and not now.scenario.moves
        counts: dict[object, str] = {} if fresh else {None: "From this position"}
        for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
            counts[count] = str(count) if fresh else f"{count}, in a new game"
        players = len(now.trial.names) if fresh else now.changes.get("players")
        skills = ", ".join(f"{skill * 100:g}%" for skill in now.trial.skills)
        set_skill = partial(self._shared.set, "joke-skill")
        return [
            ui.select("Players", counts, players, partial(self._shared.set, "players")),
            self._entries.entry(ui, "Jokes known", skills, set_skill),
        ]

    def _draw_pace(self, ui: Controls) -> h.Node:
        fields = [
            self._entries.entry(
                ui, it.title, it.now, partial(self._shared.set, setting), inputmode="decimal"
            )
            for setting, it in pace_choices(self.experiment.trial).items()
        ]
        review = page_link("design/review.ipynb", "A review of your own games")
        guess = f"Our guess is {OUR_GUESS.joke} and {OUR_GUESS.prompt}. "
        return [h.div(".hc-lab-fields")[fields], h.p(".hc-hint")[guess, review, " measures them."]]

    def _draw_b(self, ui: Controls) -> h.Node:
        now = self.experiment

        def uploaded(name: str, raw: bytes) -> None:
            self.edit(
                b_scenario=with_upload(now.b_scenario or now.scenario, decode(raw, name), name)
            )

        try:
            plain, edition = now.b_trial({}), now.b_trial(now.b_changes).scenario.edition
            menu = choices(plain) | things_to_leave_out(plain)
        except InvalidInput:  # a change to A doesn't fit B: running it will say which
            menu, edition = {}, None
        whole = self._new_game()
        starts = {
            "Same as A": None,
            f"Use {_name_of(whole)}": whole,
            "Use our quick game": load_preset("quick", edition=whole.edition),
        }
        shelves, _ = starts_for(self._page, now.scenario, lambda b: self.edit(b_scenario=b))
        my_work = {name: held for name, held in shelves.items() if name.startswith("My work")}
        title = now.b_scenario.title if now.b_scenario else "The same as A"
        return h.div(".hc-stack")[
            h.h2(".hc-label")["B"],
            h.p[
                h.strong[title],
                ", but for:"
                if now.b_changes
                else ""
                if now.b_scenario
                else ", until you change it.",
            ],
            self._b_alone.draw(ui, self._entries, "Change something in B", menu),
            edition is not None and self._b_alone.draw_house(ui, edition),
            any(my_work.values()) and start_menu(ui, my_work, "Take B from My work"),
            h.div(".hc-row")[
                ui.upload("Upload B's board, deck or scenario", uploaded),
                [
                    ui.button(label, partial(self.edit, b_scenario=start), label, "small")
                    for label, start in starts.items()
                    if start != now.b_scenario and start != now.scenario
                ],
            ],
        ]

    def _draw_rank(self, ui: Controls) -> h.Node:
        now = self.experiment
        titles = {key: measure.title for key, measure in MEASURES.items()}

        def chosen(of: str) -> None:
            self.edit(of=of, measure="first_seat_wins" if of == "decisions" else now.measure)

        return h.div(".hc-stack")[
            h.h2(".hc-label")["The ranking"],
            ui.select("What to rank", _RANKED, now.of, chosen),
            ui.select("Rank by", titles, now.measure, lambda key: self.edit(measure=key)),
            h.p(".hc-hint")[
                METHODS.get(now.of, _EACH_SETTING), " All are played on the same luck."
            ],
        ]

    def _draw_sweep(self, ui: Controls, menu: Mapping[str, Choice]) -> h.Node:
        now = self.experiment
        numbers = {name: choice for name, choice in menu.items() if choice.sweep}

        def chosen(setting: str) -> None:
            self.edit(swept=setting, values=numbers[setting].sweep)

        return h.div(".hc-stack")[
            h.h2(".hc-label")["The sweep"],
            h.label(".hc-field")[
                h.span["Number"], setting_menu(ui, "Number", numbers, now.swept, chosen)
            ],
            self._entries.entry(ui, "Values", now.values, lambda text: self.edit(values=text)),
            h.p(".hc-hint")["Each value is compared with the first."],
        ]
