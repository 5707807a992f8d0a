"""This module holds the More tab, a list of the pages and settings that are seldom needed."""

from collections.abc import Hashable, Iterator

from textual.app import ComposeResult
from textual.content import Content

from tui.common import settings
from tui.common.pane import Pane
from tui.common.views.table import Column, Row
from tui.common.views.text import BLANK, paragraph, span
from tui.common.widgets.pick_list import Part, PickList, PickTable
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import capitalised, t
from tui.features.more import PALETTE


def _row(name: str, about: str) -> Row:
    return [span(capitalised(name), "strong"), span(about, "muted")]


class MorePane(Pane):
    BINDINGS = [shortcut("enter", "open", "do.open", footer=True)]

    def __init__(self) -> None:
        super().__init__()
        self._list = self.main = PickList(self._parts, classes="panel")

    def compose(self) -> ComposeResult:
        yield self._list

    def _parts(self) -> Iterator[Part]:
        read_only = self.app.ledger.read_only
        # Each row is keyed by the app's action that opens it.
        rows: dict[Hashable, Row] = {
            f"show('{page.place}')": _row(t(page.label), t(f"more.{page.place}"))
            for page in PALETTE
            if page.is_offered(read_only)
        }
        rows["looks"] = _row(t("more.appearance"), t("do.looks"))
        rows["language"] = _row(t("do.language"), t("more.language"))
        yield PickTable([Column("", text=True), Column("", text=True, shrinks=True)], rows)
        if settings.role():
            role = t(f"choice.{settings.role()}")
            yield from (BLANK, paragraph(t("auth.connected", name=settings.member(), role=role), "muted"))
        if read_only:
            yield from (BLANK, paragraph(t("more.read_only"), "muted"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Allow every action even while the ledger cannot be read, so that the user can reach the backups."""
        return True

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        self._list.border_title = Content(t("tab.more"))
        self._list.redraw()

    def on_pick_list_tapped(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        self.app.call_later(self.app.run_action, str(self._list.selected))
