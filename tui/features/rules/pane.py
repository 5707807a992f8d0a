"""This module holds the rules tab, where the user reads, tries out and changes the house rules.

The tab also has three pages on how poker is played: hand rankings, Hold'em and Omaha.
"""

from functools import partial

from rich.console import Group, RenderableType
from rich.constrain import Constrain
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from engine.replay import Difference
from model import clock
from model.planners.rules import audit, plan_confirm, plan_retax
from model.roster import Roster
from model.storage.session import Session
from tui import startup
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import Note
from tui.common.screens.preview import Preview
from tui.common.views.text import NOTHING, READING_WIDTH, span, tappable, wrapped
from tui.common.widgets.document import Document, Panel
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.widgets.tab_bar import TabBar
from tui.common.words import t
from tui.features.hands.views import poker_rules
from tui.features.rules import PAGES
from tui.features.rules.forms import RulesForm, TrialForm, WhatIf
from tui.features.rules.views.change import RulesChangeView
from tui.features.rules.views.differences import audit_view
from tui.features.rules.views.house_rules import house_rules

_POKER_PAGES = {"rankings": poker_rules.rankings, "holdem": poker_rules.holdem, "omaha": poker_rules.omaha}
_MOST_DIFFERENCES = 2000


class RulesPane(Pane):
    BINDINGS = [
        shortcut("right", "turn(1)", "do.pane", footer=True, shown_as="←→"),
        Binding("left", "turn(-1)"),
        shortcut("w", "what_if", "do.what_if", footer=True),
        shortcut("enter", "try", "do.try_rule", footer=True, short="bar.try_rule"),
        shortcut("e", "edit", "do.change_rules", footer=True),
    ]
    MENU = [
        menu_item("confirm", "do.confirm"),
        menu_item("fit", "do.fit"),
        menu_item("audit", "do.audit"),
        menu_item("retax", "do.retax"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._page = PAGES[0]
        self._tabs = TabBar({page: f"pane.{page}" for page in PAGES}, id="pages")
        self._document = self.main = Document(self._view, classes="panel")
        self._contents = Panel(self._headings, id="contents", classes="panel")

    def on_mount(self) -> None:
        # The rules form needs plotext, so it is imported while the user reads this page.
        self.call_after_refresh(startup.import_meanwhile, "plotext")

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield Horizontal(self._contents, self._document)

    def load(self, session: Session) -> None:
        self._book, self._rules = session.rules, session.rules.on(clock.today())

    def show(self) -> None:
        self._contents.border_title = Content(t("rules.contents"))
        self._document.redraw()
        self._contents.redraw()

    def _view(self) -> RenderableType:
        if not self.ready:
            return NOTHING
        page = house_rules(self._book, self._rules) if self._page == "house" else _POKER_PAGES[self._page]()
        return Constrain(page, READING_WIDTH)

    def _heading_lines(self) -> dict[str, int]:
        """Return the line number of each heading on the current rules page, keyed by the heading's text."""
        width = self._document.text_width if self._document.size else READING_WIDTH
        lines = self._document.caption.rendered.lines(self.app.console, width)
        starts = ((line[0].style, y) for y, line in enumerate(lines) if line)
        return {style.meta["heading"]: y for style, y in starts if style and "heading" in style.meta}

    def _headings(self) -> RenderableType:
        titles = self._heading_lines()
        return Group(
            *(wrapped(tappable(span(title), f"pane.jump({n})"), hang=2) for n, title in enumerate(titles))
        )

    def is_available(self, action: str) -> bool:
        return action != "confirm" or bool(self._rules.assumed)

    def on_tab_bar_tapped(self, tap: TabBar.Tapped) -> None:
        tap.stop()
        self.action_page(tap.name)

    def action_page(self, page: str) -> None:
        self._page = page
        self._tabs.mark(page)
        self._document.scroll_line(0)
        self.show()

    def action_turn(self, step: int) -> None:
        self.action_page(PAGES[(PAGES.index(self._page) + step) % len(PAGES)])

    def action_jump(self, heading: int) -> None:
        self._document.scroll_line(list(self._heading_lines().values())[heading])

    def action_what_if(self) -> None:
        self.app.push_screen(WhatIf(self._rules))

    def action_try(self) -> None:
        self.app.open_form(partial(TrialForm, draft={}))

    def action_fit(self) -> None:
        self.post_message(navigation.OpenPage("fit"))

    @writes
    def action_edit(self) -> None:
        self.app.open_form(partial(RulesForm, draft={}))

    @writes
    def action_confirm(self) -> None:
        Preview(plan_confirm, RulesChangeView).open()

    @writes
    def action_retax(self) -> None:
        Preview(plan_retax, RulesChangeView).open()

    def action_audit(self) -> None:
        def compare() -> tuple[list[Difference], Roster]:
            with self.app.ledger.reading() as session:
                return audit(session), session.roster

        def show(found: tuple[list[Difference], Roster]) -> None:
            self.app.push_screen(Note[None]("do.audit", partial(audit_view, *found, _MOST_DIFFERENCES)))

        self.app.work(compare, show)
