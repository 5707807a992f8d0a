"""This module holds the page on which the user lists, makes and restores backups of the ledger."""

from functools import partial
from pathlib import Path

from rich.console import RenderableType
from textual.app import ComposeResult

from engine.errors import Failed, Finding, finding
from model.storage import backups
from model.storage.check import check
from model.storage.files import backups_folder
from model.storage.recover import Recovery, plan_recovery, recover
from tui.common.pane import Pane
from tui.common.screens.dialogs import Confirm
from tui.common.views.table import Column, Row
from tui.common.views.text import paragraph, span
from tui.common.widgets.document import Caption
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.files.views.recovery import recovery_view


class _RecoveryQuestion(Confirm):
    """This dialog compares a backup with the ledger, and asks whether the backup should replace it."""

    def __init__(self, recovery: Recovery) -> None:
        super().__init__(t("action.recover"), no=t("backups.keep"), yes=t("backups.replace"))
        self._recovery = recovery

    def contents(self) -> ComposeResult:
        yield Caption(lambda: recovery_view(self._recovery))
        yield from super().contents()


def _row(backup: Path) -> Row:
    when, reason = backups.time_and_kind(backup)
    return [span(when), span(t(f"backups.reason_{reason}"), "muted")]


class BackupsPane(Pane):
    """This page lists backups without reading the ledger, so that it works when the ledger is damaged."""

    BINDINGS = [
        shortcut("enter", "recover", "do.recover", footer=True, short="do.restore"),
        shortcut("a", "add", "do.back_up", footer=True),
    ]
    MENU = [menu_item("check", "do.check")]

    def __init__(self) -> None:
        super().__init__()
        self._backups: list[Path] = []
        self._list = self.main = RowList(
            columns=lambda: [Column(t("column.date"), text=True), Column(t("column.note"), text=True)],
            rows=lambda first, count: map(_row, self._backups[first : first + count]),
            above=self._about,
        )

    @property
    def heading(self) -> str:
        return t("backups.title")

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel")

    def _about(self) -> RenderableType:
        return paragraph(t("backups.about"), "muted")

    def follow_ledger(self) -> None:
        with self.app.refusals():
            selected = self._backups[self._list.cursor] if self._backups else None
            self._backups = backups.existing(self.app.ledger.path)[::-1]
            self._list.cursor = self._backups.index(selected) if selected in self._backups else 0
        self.ready = True
        self.show()
        self.refresh_bindings()

    def show(self) -> None:
        self._list.show(len(self._backups))

    def is_available(self, action: str) -> bool:
        return action != "recover" or bool(self._backups)

    def on_row_list_tapped(self) -> None:
        self.action_recover()

    def _finished(self, outcome: Finding) -> None:
        self.app.tell(outcome)
        self.app.check_for_changes()
        self.follow_ledger()

    @writes
    def action_add(self) -> None:
        ledger = self.app.ledger

        def back_up() -> Finding:
            ledger.require_worth_copying()
            return finding("backups.made", path=backups.take(ledger.path, "manual"))

        self.app.work(back_up, self._finished)

    def action_check(self) -> None:
        ledger = self.app.ledger

        def verify() -> Finding:
            with ledger.reading() as session:
                report = check(session)
            if report.faults:
                raise Failed(*report.faults, finding("check.advice", path=backups_folder(ledger.path)))
            return finding("check.clean", games=report.games, players=report.players)

        self.app.work(verify, self._finished)

    @writes
    def action_recover(self) -> None:
        self.app.work(partial(plan_recovery, self.app.ledger, self._backups[self._list.cursor]), self._ask)

    def _ask(self, recovery: Recovery) -> None:
        ledger = self.app.ledger

        def replace() -> Finding:
            aside = recover(ledger, recovery)
            return finding("recover.done", path=aside) if aside else finding("saved")

        def answered(agreed: bool | None) -> None:
            if agreed:
                self.app.work(replace, self._finished)

        self.app.push_screen(_RecoveryQuestion(recovery), answered)
        self.app.halt()
