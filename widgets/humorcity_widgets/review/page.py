"""The review's page: where its games come from, and the work of reporting on them."""

from functools import partial
from itertools import chain, count

import htpy as h

from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.review import words
from humorcity.analysis.review.collecting import Collection, TableGame
from humorcity.analysis.review.report import BOT_GAMES, Review, play_bots, replay_games
from humorcity.analysis.work import Progress, Work
from humorcity.core.wording import counted
from humorcity.files.limits import MAX_FILES_IN_A_ZIP, MAX_ZIP_BYTES
from humorcity.files.text import refusal
from humorcity.games.city import CITY, Scenario
from humorcity.games.edition import Edition
from humorcity_widgets.city.house_form import house_list
from humorcity_widgets.city.new_rules.showing import new_rules_list
from humorcity_widgets.city.play.match import SavedCityMatch
from humorcity_widgets.city.tools.workbench import tools_nav, when_scenario_arrives
from humorcity_widgets.common.arrivals import may_reopen
from humorcity_widgets.common.play.lobby import begun
from humorcity_widgets.common.play.records import SavedMatch, from_record
from humorcity_widgets.common.rules_line import rulings_list
from humorcity_widgets.joyride.play.draft import SavedRace
from humorcity_widgets.review import cards
from humorcity_widgets.storage.saved_games import SavedGames
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

BOT_GAMES_IN_A_BROWSER = 30
MOST_UPLOADED_BYTES = 50_000_000
_KINDS: dict[str, type[SavedMatch]] = {"play": SavedCityMatch, "race": SavedRace}


class ReviewPage(Page):
    """Report on this browser's saved games, and on any that are uploaded.

    >>> ReviewPage()
    ReviewPage()
    """

    has_edition_line = False  # each game has its own

    def __init__(self) -> None:
        super().__init__()
        self.job = Job(self)
        self.report: Review | None = None
        self._summary: words.Data = {}
        self._shown = 0  # the edition, by its place in the report
        self._saves = {kind: SavedGames(self.store, prefix) for prefix, kind in _KINDS.items()}
        self._with_saves = True
        self._reviewed: list[str | None] = []  # the saves as they then stood
        self._uploads: dict[str, bytes] = {}
        self._passing: Scenario | None = None  # from one tool's tab, on its way to another's
        self.browser.when_ready(self._begin)
        when_scenario_arrives(self, partial(setattr, self, "_passing"))
        self.update()

    def rules_in_force(self) -> InForce:
        if self.report and self.report.editions:
            return InForce(self.report.editions[self._shown].edition)
        return InForce(self._passing.edition if self._passing else self.edition)

    def _begin(self) -> None:
        self._include_saves(may_reopen(self, "Your saved games are left out, but still saved."))

    def _include_saves(self, wanted: bool) -> None:
        self._with_saves = wanted
        self._review()

    def _upload(self, name: str, content: bytes) -> None:
        if content in self._uploads.values():
            self.tell(f"{name} is here already, and counts once.")
            return
        size = len(content) + sum(map(len, self._uploads.values()))
        if size > MOST_UPLOADED_BYTES or len(self._uploads) >= MAX_FILES_IN_A_ZIP:
            limit = f"{MAX_FILES_IN_A_ZIP:,} files and {MOST_UPLOADED_BYTES:,} bytes"
            raise refusal(f"This page takes {limit}. humorcity review takes any number.", name)
        names = chain([name], (f"{number}/{name}" for number in count(2)))
        self._uploads[next(it for it in names if it not in self._uploads)] = content
        self._review()

    def _forget_uploads(self) -> None:
        self._uploads.clear()
        self._review()

    def _heads(self) -> list[str | None]:
        return [saves.head_text(name) for saves in self._saves.values() for name in saves.names()]

    def _review(self) -> None:
        self._reviewed = self._heads()
        self.job.start(self._reading(), self._take)

    def _reading(self) -> Work[Review]:
        found = Collection()
        kept = [(kind, name) for kind, saves in self._saves.items() for name in saves.names()]
        for done, (kind, name) in enumerate(reversed(kept) if self._with_saves else ()):
            yield Progress("Reading saved games", done, len(kept))
            when = begun(name, self.browser.time_zone).removeprefix("Begun ")
            called = f"Saved {kind.spec.noun}, {when or name}"
            found.attempt(called, partial(self._saved_game, kind, name, called))
        for name, content in list(self._uploads.items()):
            yield from found.add_upload(name, content)
        return (yield from replay_games(found))

    def _saved_game(self, kind: type[SavedMatch], name: str, called: str) -> TableGame:
        match = from_record(kind, self._saves[kind].load(name))
        bots, evidence = frozenset(match.bots), match.recorder.evidence
        return TableGame(called, match.scenario, match.timeline, bots, evidence)

    def _take(self, report: Review) -> None:
        """People's figures are shown while the bots play."""
        self._shown = 0
        self._show(report)
        games = BOT_GAMES if host().can_start_processes else BOT_GAMES_IN_A_BROWSER
        self.job.start(play_bots(report, games, 0, Workers.for_a_visitor()), self._show)
        self.job.if_cancelled = partial(self._show, report)

    def _show(self, report: Review) -> None:
        self.report, self._summary = report, report.summary()

    def _download(self, report: Review) -> None:
        self.browser.download("review.json", report.to_json(), "application/json")

    def draw(self, ui: Controls) -> h.Node:
        # Links are slow to pack, and a game in another tab redraws this page at every move.
        same = self.report, self._summary, self._shown
        return h.div(".hc-stack.hc-review")[
            ui.panel("tools", lambda _: tools_nav("review", self._passing)),
            ui.panel("games", self._draw_games),
            self.job.draw(ui),
            ui.panel("report", self._draw_report, "hc-stack", same=same),
        ]

    def _draw_games(self, ui: Controls) -> h.Node:
        if not self.browser.ready:
            return h.p(".hc-hint")["Looking at this browser's saved games…"]
        report, heads = self.report, self._heads()
        saved = f"{'✓ ' * self._with_saves}{counted(len(heads), 'saved game')}"
        left_out = words.left_out(self._summary) if report else []
        return h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question", role="status")[self._headline()],
            report is not None
            and not report.games
            and h.p[
                page_link(CITY.pages.play, "Play a game"),
                ", or upload some that others have downloaded. A game times itself, and anybody "
                "can press Flag this.",
            ],
            h.div(".hc-row")[
                ui.upload("Upload games, or a zip", self._upload, MAX_ZIP_BYTES, several=True),
                bool(heads)
                and ui.toggle(
                    f"{saved} from this browser",
                    partial(self._include_saves, not self._with_saves),
                    on=self._with_saves,
                    key="saves",
                ),
                bool(self._uploads)
                and ui.button(
                    f"Forget {counted(len(self._uploads), 'upload')}",
                    self._forget_uploads,
                    "forget",
                    "small",
                ),
                (self.job.cancelled or (self._with_saves and heads != self._reviewed))
                and ui.button("Bring it up to date", self._review, "again", "small primary"),
                report is not None
                and bool(report.games)
                and ui.button("Download as JSON", partial(self._download, report), "json", "small"),
            ],
            bool(self._uploads) and h.p(".hc-hint")["Uploads are kept until you leave this page."],
            bool(left_out) and h.ul(".hc-review-left-out")[[h.li[it] for it in left_out]],
        ]

    def _headline(self) -> str:
        if self.report is None:
            return "Your games"
        return words.in_all(self._summary) if self.report.games else "No games to review yet."

    def _draw_report(self, ui: Controls) -> h.Node:
        if self.report is None or not self.report.games:
            return None
        editions = self._summary["editions"]
        titles = {
            n: f"{it['title']}: {counted(it['games'], 'game')}" for n, it in enumerate(editions)
        }
        edition, games = editions[self._shown], self.report.editions[self._shown]
        return [
            cards.flags(self._summary, self.report),
            h.div(".hc-review-edition")[
                ui.select("Edition", titles, self._shown, partial(setattr, self, "_shown"))
                if len(editions) > 1
                else h.h2[edition["title"]],
                h.p(".hc-hint")[words.in_all(edition)],
                rulings_list(games.edition),
                isinstance(games.edition, Edition)
                and [house_list(games.edition.house), new_rules_list(games.edition.new_rules)],
            ],
            h.div(".hc-review-cards")[
                [cards.measures(table) for table in edition["tables"]],
                cards.minutes(edition, games.tables[0].trial.scenario),
                cards.rules(edition),
            ],
        ]
