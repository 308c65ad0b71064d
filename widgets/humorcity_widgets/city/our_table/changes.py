"""The list of what a table changes."""

import htpy as h

from humorcity.teaching.errata import errata
from humorcity_widgets.city.house_form import house_list
from humorcity_widgets.storage.our_table import Editions


def changes_list(editions: Editions) -> h.Node:
    changed = [it for edition in editions for it in errata(edition) if it.changed]
    return [
        bool(changed) and h.ul[[h.li[it.switch.question, " ", h.b[it.answer]] for it in changed]],
        house_list(editions.city.house),
    ]
