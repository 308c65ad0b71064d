"""What the editor's board plays by, and making it Our table's."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.core.wording import counted
from humorcity.files.saving import file_name
from humorcity.games.edition import Edition, our_edition
from humorcity.games.plans import plan_to_yaml
from humorcity.games.settings import changed_settings
from humorcity_widgets.city.editor import findings
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.common.builder.share import YAML
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page


def table_card(
    ui: Controls,
    page: Page,
    drawing: EditedBoard,
    play_by: Callable[[Edition], object],
    make_it_the_tables: Action,
) -> h.Node:
    table, plan = page.our_table, drawing.plan
    is_the_tables = table.edition.board.plan == plan
    is_valid = findings.is_valid(findings.findings_of(drawing.edition))
    has_rules = not drawing.plays_as(our_edition())

    def download_alone() -> None:
        page.browser.download(file_name(plan.name, ".yaml"), plan_to_yaml(plan), YAML)

    def button(label: str, action: Action, key: str, **attrs: h.Attribute) -> h.Node:
        return ui.button(label, action, key, "small", **attrs)

    return h.div(".hc-card", data_key="our-table")[
        h.h2(".hc-label")["Play on it"],
        h.p(".hc-hint", role="status")[
            ["✓ This is the board of ", page_link("our-table.ipynb", "Our table"), "."]
            if is_the_tables
            else _invitation(drawing, is_valid=is_valid)
        ],
        has_rules and h.p(".hc-hint")[_rules_in_words(drawing.edition)],
        h.div(".hc-row")[
            not is_the_tables
            and button(
                "Make it Our table's board", make_it_the_tables, "to-table", disabled=not is_valid
            ),
            not drawing.plays_as(table.edition)
            and button("Use Our table's rules here", partial(play_by, table.edition), "by-table"),
            has_rules and button("Download the board alone", download_alone, "board-alone"),
        ],
    ]


def _invitation(drawing: EditedBoard, *, is_valid: bool) -> str:
    words = "Our table's board is the one that every page of this browser plays on."
    if not is_valid:
        return f"{words} This one can be, once it is valid."
    if (picture := drawing.plan.picture) and picture.show == "art":
        return f"{words} Its picture shows there. A link alone holds no picture."
    return words


def _rules_in_words(edition: Edition) -> str:
    changed = len(changed_settings(edition, our_edition()))
    own = [counted(changed, "changed rule")] * bool(changed)
    own += [counted(len(edition.new_rules), "new rule")] * bool(edition.new_rules)
    own += ["its own cards"] * (edition.deck != our_edition().deck)
    return (
        f"It goes with {' and '.join(own) or edition.title}, here and in the links above. "
        "Download keeps it all, as a scenario."
    )
