"""The form that sets an experiment up."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.analysis.balance.settings import number_from
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.core.errors import InvalidInput
from humorcity.files.text import decode
from humorcity.games.city import Scenario, new_game
from humorcity_widgets.city.editor.findings import findings_of
from humorcity_widgets.city.lab.choices import Choice, choices
from humorcity_widgets.city.lab.experiment import MOST_GAMES, Experiment, Mode, with_upload
from humorcity_widgets.city.lab.fields import Entries, setting_menu
from humorcity_widgets.city.tools.workbench import start_from
from humorcity_widgets.common.arrivals import FILE_TYPES
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page

MODES: dict[Mode, str] = {"one": "One version", "compare": "A against B", "sweep": "Sweep a number"}
_MOST_SEED = 999_999_999
_OWN_FIELDS = ("players", "joke-skill")


class Form:
    def __init__(self, page: Page, experiment: Experiment, run: Callable[[], object]) -> None:
        self.experiment = experiment
        self._page, self._run = page, run
        self._entries = Entries()

    def load(self, scenario: Scenario) -> None:
        loaded = self.experiment.on(scenario)
        loaded.trial.checked()
        self.experiment = loaded

    def edit(self, **fields: Any) -> None:
        """An edit that leaves a variant unplayable is refused, and changes nothing."""
        edited = replace(self.experiment, **fields)
        edited.trial.checked()
        if "b_changes" in fields or "b_scenario" in fields:
            edited.b_trial(edited.b_changes)
        self.experiment = edited

    def _change(self, field: str, setting: str, value: Any) -> None:
        changes = {**getattr(self.experiment, field), setting: value}
        self.edit(**{field: {name: v for name, v in changes.items() if v is not None}})

    def _run_if_sound(self) -> None:
        self._entries.check()
        self._run()

    def draw(self, ui: Controls) -> h.Node:
        with self._entries.redrawing():
            return self._draw(ui)

    def _draw(self, ui: Controls) -> h.Node:
        now = self.experiment
        menu = choices(now.trial)
        shared = {name: choice for name, choice in menu.items() if name not in _OWN_FIELDS}
        read = partial(with_upload, now.scenario)
        games = "Games" if now.mode == "one" else "Games of each"
        return h.div(".hc-card.hc-prompt.hc-lab-form")[
            ui.choices("Experiment", MODES.items(), now.mode, lambda mode: self.edit(mode=mode)),
            h.div(".hc-lab-sides")[
                h.div(".hc-stack")[
                    h.h2(".hc-label")["A" if now.mode == "compare" else "The game"],
                    h.p[h.strong[now.scenario.title]],
                    self._draw_warning(ui),
                    start_from(ui, self._page, self.load, read=read),
                    h.p(".hc-hint")["Upload a scenario, or just a board or a deck."],
                    h.div(".hc-lab-fields")[self._draw_table(ui)],
                    h.p(".hc-hint")["For a mixed table, give a share for each seat: 30%, 70%…"],
                    self._draw_changes(ui, "changes", "Change something", shared),
                ],
                now.mode == "compare" and self._draw_b(ui),
                now.mode == "sweep" and self._draw_sweep(ui, menu),
            ],
            h.div(".hc-lab-fields.go")[
                self._entries.entry(
                    ui, games, f"{now.games:,}", self._set_games, inputmode="numeric"
                ),
                self._entries.entry(ui, "Seed", now.seed, self._set_seed, inputmode="numeric"),
                ui.button("Play the games", self._run_if_sound, "run", "primary"),
            ],
            h.p(".hc-hint")[
                f"Up to {MOST_GAMES:,} games in a run. The same seed plays the same games."
            ],
        ]

    def _draw_warning(self, ui: Controls) -> h.Node:
        """Most staged positions are on a scrap of road, and bots would drive on it for minutes."""
        findings = findings_of(self.experiment.scenario.board.plan)
        if not (reasons := [found.reason for found in findings if found.kind == "unwinnable"]):
            return None
        city = partial(self.load, new_game())
        return h.div(".hc-faults.hc-stack", role="status")[
            h.strong["A new game on this board can't be won, so expect games to hit the turn cap."],
            h.ul[[h.li[reason] for reason in reasons]],
            h.div(".hc-row")[
                ui.button("Use our city instead", city, "Use our city instead", style="small")
            ],
        ]

    def _set_games(self, text: str) -> None:
        self.edit(games=number_from(text, "The number of games", 1, MOST_GAMES))

    def _set_seed(self, text: str) -> None:
        self.edit(seed=number_from(text, "The seed", 0, _MOST_SEED))

    def _draw_table(self, ui: Controls) -> h.Node:
        now = self.experiment
        fresh = now.scenario.position.new_game and not now.scenario.moves
        counts: dict[int | None, str] = {} if fresh else {None: "From this position"}
        for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
            counts[count] = str(count) if fresh else f"{count}, in a new game"
        players = len(now.trial.names) if fresh else now.changes.get("players")
        skills = ", ".join(f"{skill * 100:g}%" for skill in now.trial.skills)
        set_skill = partial(self._change, "changes", "joke-skill")
        return [
            ui.select("Players", counts, players, partial(self._change, "changes", "players")),
            self._entries.entry(ui, "Jokes known", skills, set_skill),
        ]

    def _draw_changes(
        self, ui: Controls, field: str, label: str, menu: Mapping[str, Choice]
    ) -> h.Node:
        side = "B: " if field == "b_changes" else ""
        changes = getattr(self.experiment, field)

        def row(setting: str) -> h.Node:
            choice = menu.get(setting) or Choice("", setting, None)
            title, change = side + choice.title, partial(self._change, field, setting)
            edit = h.div(".hc-lab-edit")[
                ui.select(title, choice.readings, changes[setting], change)
                if choice.readings
                else self._entries.entry(ui, title, changes[setting], change),
                ui.button(
                    "✕",
                    partial(change, None),
                    f"Remove {title}",
                    aria_label=f"Remove {title}",
                    style="small",
                ),
            ]
            usual = side and choice.now and h.p(".hc-hint")[f"Without this change: {choice.now}"]
            return [edit, usual]

        def add(setting: str) -> None:
            self._change(field, setting, menu[setting].first_try)

        unused = {name: choice for name, choice in menu.items() if name not in changes}
        return [
            [row(setting) for setting in changes if side or setting not in _OWN_FIELDS],
            h.div(".hc-field")[setting_menu(ui, label, unused, None, add)],
        ]

    def _draw_b(self, ui: Controls) -> h.Node:
        now = self.experiment

        def uploaded(name: str, raw: bytes) -> None:
            self.edit(
                b_scenario=with_upload(now.b_scenario or now.scenario, decode(raw, name), name)
            )

        try:
            menu = choices(now.b_trial({}))
        except InvalidInput:  # a change to A doesn't fit B: running it will say which
            menu = {}
        return h.div(".hc-stack")[
            h.h2(".hc-label")["B"],
            h.p[
                h.strong[now.b_scenario.title if now.b_scenario else "The same as A"], ", but for:"
            ],
            self._draw_changes(ui, "b_changes", "Change something in B", menu),
            h.div(".hc-row")[
                ui.upload("Upload B's board, deck or scenario", FILE_TYPES, uploaded),
                ui.button(
                    "Same as A", partial(self.edit, b_scenario=None), "Same as A", style="small"
                )
                if now.b_scenario
                else ui.button(
                    "Use our city",
                    partial(self.edit, b_scenario=new_game()),
                    "Use our city",
                    style="small",
                ),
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
