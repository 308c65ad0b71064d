"""The changes that a form makes to every variant, or to B alone."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import htpy as h

from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.city.house import HouseRules
from humorcity.files.city.house import is_house_setting
from humorcity_widgets.city.house_form import house_form
from humorcity_widgets.city.lab.choices import HOUSE_RULES, Choice, house_settings
from humorcity_widgets.city.lab.fields import Entries, setting_menu
from humorcity_widgets.ui.controls import Controls

OWN_FIELDS = ("players", "joke-skill")  # the form has a place for these


class Changes(NamedTuple):
    made: Mapping[str, object]
    trial_with: Callable[[Mapping[str, object]], CityTrial]
    edit: Callable[[Mapping[str, object]], object]
    side: str = ""  # what comes before the labels of B's

    def set(self, setting: str, value: object) -> None:
        """None takes the change back."""
        changes = {**self.made, setting: value}
        self.edit({name: value for name, value in changes.items() if value is not None})

    def _set_house(self, house: HouseRules) -> None:
        rest = {name: value for name, value in self.made.items() if not is_house_setting(name)}
        self.edit(rest | house_settings(self.trial_with(rest).scenario.house, house))

    def draw_house(self, ui: Controls, house: HouseRules) -> h.Node:
        return house_form(ui, house, self._set_house, self.side)

    def draw(
        self, ui: Controls, entries: Entries, label: str, menu: Mapping[str, Choice]
    ) -> h.Node:
        def elsewhere(setting: str) -> bool:
            return not self.side and (setting in OWN_FIELDS or is_house_setting(setting))

        def add(setting: str) -> None:
            self.set(setting, menu[setting].first_try)

        unused = {
            name: choice
            for name, choice in menu.items()
            if not (name in self.made or elsewhere(name) or choice.shelf == HOUSE_RULES)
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
