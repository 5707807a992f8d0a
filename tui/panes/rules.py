"""The rules: four pages, and the ways to change the house's."""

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
from tui.locales.words import t
from tui.panes import requests
from tui.panes.pane import Pane
from tui.views import poker_rules
from tui.views.differences import audit_view
from tui.views.house_rules import house_rules
from tui.views.plot import load_plotext_meanwhile
from tui.views.text import NOTHING, READING_WIDTH, span, tappable, wrapped
from tui.widgets.document import Aside, Document
from tui.widgets.offers import offer, writes
from tui.widgets.tab_bar import TabBar

PAGES = ("house", "rankings", "holdem", "omaha")
_MOST_DIFFERENCES = 2000


class RulesPane(Pane):
    BINDINGS = [
        offer("right", "turn(1)", "do.pane", footer=True, shown_as="←→"),
        Binding("left", "turn(-1)"),
        offer("w", "what_if", "do.what_if", footer=True),
        offer("e", "change", "do.change_rules", footer=True),
        offer("f", "fit", "do.fit", footer=True),
        offer("c", "confirm", "do.confirm", footer=True),
        offer("a", "audit", "do.audit"),
        offer("t", "retax", "do.retax"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._page = PAGES[0]
        self._tabs = TabBar({page: partial(t, f"pane.{page}") for page in PAGES}, id="pages")
        self._document = self.main = Document(self._view, classes="panel")
        self._contents = Aside(self._headings, id="contents", classes="panel")

    def on_mount(self) -> None:
        self.call_after_refresh(load_plotext_meanwhile)  # for the editor, while this page is being read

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
        page = (
            house_rules(self._book, self._rules)
            if self._page == "house"
            else getattr(poker_rules, self._page)()
        )
        return Constrain(page, READING_WIDTH)

    def _headings(self) -> RenderableType:
        titles = self._document.headings()
        return Group(
            *(wrapped(tappable(span(title), f"pane.jump({n})"), hang=2) for n, title in enumerate(titles))
        )

    def offered(self, action: str) -> bool:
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
        self._document.scroll_line(list(self._document.headings().values())[heading])

    def action_what_if(self) -> None:
        self.post_message(requests.TryRules(self._rules))

    def action_fit(self) -> None:
        self.post_message(requests.FitRules())

    @writes
    def action_change(self) -> None:
        self.post_message(requests.ChangeRules())

    @writes
    def action_confirm(self) -> None:
        self.post_message(requests.Propose(plan_confirm))

    @writes
    def action_retax(self) -> None:
        self.post_message(requests.Propose(plan_retax))

    def action_audit(self) -> None:
        def compare() -> tuple[list[Difference], Roster]:
            with self.app.ledger.reading() as session:
                return audit(session), session.roster

        def show(found: tuple[list[Difference], Roster]) -> None:
            self.post_message(requests.ShowNote("do.audit", partial(audit_view, *found, _MOST_DIFFERENCES)))

        self.app.work(compare, show)
