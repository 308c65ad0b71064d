"""Trying other rules on one scenario. Our table is left as it is."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from humorcity.games.edition import Edition
from humorcity.games.settings import with_settings
from humorcity_widgets.city.house_form import house_form
from humorcity_widgets.common.rulings_form import rulings_form
from humorcity_widgets.ui.controls import Controls


def rules_form(ui: Controls, edition: Edition, chosen: Callable[[Edition], object]) -> h.Node:
    return [
        rulings_form(ui, edition.rulings, lambda *ruling: chosen(with_settings(edition, [ruling]))),
        house_form(ui, edition.house, lambda house: chosen(replace(edition, house=house))),
    ]
