"""The rules screen: four panes, and the ways to change the house rules."""

from collections.abc import Callable
from functools import partial

from engine.replay import Difference
from model import clock
from model.planners.rules import audit, plan_confirm, plan_retax
from model.roster import Roster
from model.session import Session
from tui.screens.preview import Preview
from tui.screens.rule_forms import RulesForm, WhatIf
from tui.screens.scrolling import Document, Note
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key
from tui.text import Line, span, width_of
from tui.views import poker_rules
from tui.views.house_rules import audit_view, house_rules
from tui.words import t

_PANES = ("house", "rankings", "holdem", "omaha")
_READING_WIDTH, _MOST_DIFFERENCES = 100, 2000


class RulesPage(Document):
    ready = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pane = "house"

    def load(self, session: Session) -> None:
        self._book, self._rules = session.rules, session.rules.on(clock.today())
        self.rewrite()

    def press(self, key: Key) -> bool:
        if key.name not in ("left", "right"):
            return super().press(key)
        self._open(_PANES[(_PANES.index(self._pane) + (1 if key.name == "right" else -1)) % len(_PANES)])
        return True

    def _open(self, pane: str) -> None:
        self._pane, self.top = pane, 0
        self.rewrite()

    def actions(self) -> list[Action]:
        desk, house = self.desk, self._pane == "house"
        confirm = Action("c", t("do.confirm"), Preview(desk, plan_confirm).plan, house, True)
        return [
            Action("←→", t("do.pane"), None, True),
            Action("w", t("do.what_if"), lambda: desk.push(WhatIf(desk, self._rules)), house),
            Action("e", t("do.change_rules"), lambda: desk.push(RulesForm(desk, self._rules)), house, True),
            *[confirm] * bool(self._rules.assumed),
            Action("a", t("do.audit"), lambda: desk.work(self._audit, self._show_audit)),
            Action("t", t("do.retax"), Preview(desk, plan_retax).plan, writes=True),
            *(Action("", t(f"pane.{pane}"), partial(self._open, pane)) for pane in _PANES),
        ]

    def _audit(self) -> tuple[list[Difference], Roster]:
        with self.desk.ledger.reading() as session:
            return audit(session), session.roster

    def _show_audit(self, found: tuple[list[Difference], Roster]) -> None:
        self.desk.push(
            Note(self.desk, "do.audit", lambda width: audit_view(*found, width, _MOST_DIFFERENCES))
        )

    def lines(self, width: int) -> list[Line]:
        views: dict[str, Callable[[int], list[Line]]] = {
            "house": partial(house_rules, self._book, self._rules),
            "rankings": poker_rules.rankings,
            "holdem": poker_rules.holdem,
            "omaha": poker_rules.omaha,
        }
        return views[self._pane](min(width, _READING_WIDTH))

    def draw(self, width: int, height: int) -> Drawing:
        panes = [(f" {t(f'pane.{pane}')} ", "selected" if pane == self._pane else "dim") for pane in _PANES]
        if width_of(panes) > width:
            place = f" {_PANES.index(self._pane) + 1}/{len(_PANES)} ›"
            panes = span("‹ ", "dim") + [pane for pane in panes if pane[1] == "selected"] + span(place, "dim")
        above = [panes, []] if height > 16 else [panes]
        lines, _, position = super().draw(width, height - len(above))
        return Drawing(above + lines, None, position)
