"""This module holds the preview dialog, which shows a change and saves it when the user confirms.

Buy-ins, cash-outs and their cancellations at the live table are saved without a preview.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button

from engine.errors import Alert, Finding, LedgerError, finding
from model.errors import DraftSaved, Stale
from model.planners.review import needs_review, review, reviewed
from model.storage.change import Change, Planner
from model.storage.freshness import is_up_to_date
from model.storage.ledger import Saved
from model.storage.session import Session
from model.storage.steps import Recalculation, Unmarking
from tui.common.catalog import MessageKey
from tui.common.screens.base import LANGUAGE_KEYS, Dialog
from tui.common.screens.dialogs import Confirm
from tui.common.views.preview import ChangeView
from tui.common.widgets.long_document import LongDocument
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import capitalised, t

_T = TypeVar("_T")
# A preview ends with the saved change, a refusal, or None if the user goes back.
Outcome = Change | LedgerError | None

# A preview may offer an optional extra step, such as recalculating later games. This dict maps each action to
# the type of step that it toggles, and to whether that step must already be accepted for the action to be
# available.
_OFFERS = {
    "retax_later": (Recalculation, False),
    "leave_later": (Recalculation, True),
    "clear_marks": (Unmarking, False),
    "keep_marks": (Unmarking, True),
}


class _Button(Button, can_focus=False):
    """This is a preview's button. It never takes the focus, so a stray Enter cannot press it and save."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id, action=f"screen.{id}")
        self.active_effect_duration = 0

    def show(self, key: str, label: MessageKey) -> None:
        self.label = Content(f"{key} {capitalised(t(label))}")


class Preview(Dialog[Change | LedgerError]):
    BINDINGS = [
        shortcut("y", "save", "do.confirm_change", footer=True),
        shortcut("n", "back", "do.back", footer=True),
        shortcut("t", "retax_later", "do.retax_later", footer=True),
        shortcut("t", "leave_later", "do.leave_later", footer=True),
        shortcut("m", "clear_marks", "do.clear_marks", footer=True),
        shortcut("m", "keep_marks", "do.keep_marks", footer=True),
        *LANGUAGE_KEYS,
    ]

    def __init__(self, planner: Planner, view: type[ChangeView]) -> None:
        super().__init__()
        self.planner, self._view_type = planner, view
        self._planned: Change | None = None
        self._with_offer: Change | None = None
        self._warn_before_saving = False
        self._document = LongDocument(self.view)
        self._save, self._back = _Button("save"), _Button("back")

    @property
    def change(self) -> Change:
        assert self._planned, "the screen is shown only once it is planned"
        return self._with_offer or self._planned

    @property
    def _change_view(self) -> ChangeView:
        return self._view_type(self.change, by="key")

    def open(
        self,
        saved: Callable[[Change], object] | None = None,
        refused: Callable[[LedgerError], object] | None = None,
    ) -> None:
        """Plan the change in the background, and then show the preview.

        If the user confirms, `saved` is called with the saved change. If the change is refused, the error is
        passed to `refused`, or else shown to the user.
        """

        def finish(outcome: Outcome) -> None:
            with self.app.refusals():
                if isinstance(outcome, Change) and saved:
                    saved(outcome)
                elif isinstance(outcome, LedgerError):
                    if not refused:
                        raise outcome
                    refused(outcome)

        self._finish = finish
        self.plan()

    def plan(self, *notices: Finding) -> None:
        """Run the planner against the ledger as it is now, and show its change in the preview.

        `notices` are messages for the user, such as "the ledger has changed". If there is a notice or a
        serious warning, keys typed ahead are dropped, so that an early `y` cannot save the change unread.
        """

        def plan_change(session: Session) -> tuple[Change, bool]:
            change = self.planner(session)
            return change, needs_review(session, change)

        def show(outcome: tuple[Change, bool]) -> None:
            change, unreviewed = outcome
            self._show(change)
            if change.base.state.missing:
                self.app.halt()  # No notice is needed, because the preview has its own warning.
            elif notices or any(isinstance(warning, Alert) for warning in change.warnings):
                self.app.halt(*notices, style="warn")
            if unreviewed:
                # Checking the effect on later games can be slow, so the preview is shown while that check
                # runs.
                self._work(lambda session: review(session, change), self._show, self._refused, "busy.review")

        def refused(error: LedgerError) -> None:
            if notices:
                self.app.tell(finding("preview.withdrawn"), style="warn")
            self._refused(error)

        self._work(plan_change, show, refused, "busy.working")

    def _work(
        self,
        job: Callable[[Session], _T],
        done: Callable[[_T], None],
        refused: Callable[[LedgerError], None],
        doing: MessageKey,
    ) -> None:
        """Run the query `job` on a worker thread. Pass its result to `done`, or its error to `refused`.

        The footer shows the message `doing` meanwhile.
        """
        ledger = self.app.ledger

        def read() -> _T:
            with ledger.reading() as session:
                return job(session)

        self.app.work(read, done, refused, finding(doing))

    def _refused(self, error: LedgerError) -> None:
        (self.close if self._planned else self._finish)(error)

    def _show(self, change: Change) -> None:
        first, self._planned = not self._planned, change
        self._with_offer = change.with_offer() if self._with_offer else None
        if first:
            self.app.push_screen(self, self._finish)
        elif self.is_mounted:
            self._document.scroll_line(0)
            self._redraw_change()

    def _redraw_change(self) -> None:
        self._document.redraw()
        self.retitle()
        self.refresh_bindings()

    def follow_ledger(self) -> None:
        """Plan the change again if another save has made the preview out of date."""
        if self.app.gate.at_rest.is_set() and self.app.state != self.change.base.state:
            if self.app.read(partial(is_up_to_date, change=self.change)):
                return
            # A `y` that was meant for the old figures may still be crossing a slow link, so the next `y` only
            # shows a warning. If the ledger file is missing, the warning is not needed, because `y` then asks
            # for confirmation anyway.
            self._warn_before_saving = not (self.app.state and self.app.state.missing)
            self.plan(finding("preview.stale_twice"))

    def heading(self) -> str:
        return f"{t('preview.title')} · {self._change_view.title()}"

    def retitle(self) -> None:
        super().retitle()
        self._save.show("y", self._change_view.save_label())
        self._save.display = not self.change.empty
        self._back.show("n", "do.back")

    def view(self) -> RenderableType:
        return self._change_view.whole()

    def contents(self) -> ComposeResult:
        yield self._document
        yield Horizontal(self._save, self._back, id="buttons")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in _OFFERS:
            return True
        kind, taken = _OFFERS[action]
        offered = self._planned is not None and isinstance(self._planned.offer, kind)
        return offered and (self._with_offer is not None) == taken

    def _toggle_offer(self) -> None:
        self._with_offer = None if self._with_offer else self.change.with_offer()
        self._redraw_change()

    action_retax_later = action_leave_later = action_clear_marks = action_keep_marks = _toggle_offer

    @writes
    def action_save(self) -> None:
        if self._warn_before_saving:
            self._warn_before_saving = False
            self.app.halt(finding("preview.stale"), style="warn")
        elif self.change.empty:
            self.app.halt(finding("preview.nothing"), style="warn")
        elif self.change.base.state.missing:
            self.app.push_screen(
                Confirm(t("missing.ask"), no=t("missing.no"), yes=t("missing.yes")), self._commit
            )
            self.app.halt()
        else:
            self._commit(agreed=True)

    def _commit(self, agreed: bool | None) -> None:
        if agreed:
            planner = reviewed(self.planner, take_offer=self._with_offer is not None)
            self.app.save(
                partial(self.app.ledger.commit, self.change, planner), self._committed, self._not_saved
            )

    def _not_saved(self, error: LedgerError) -> None:
        if isinstance(error, Stale):
            self.plan(finding("preview.stale"))
        elif isinstance(error, DraftSaved):
            self.close(error)
        else:
            raise error

    def _committed(self, saved: Saved) -> None:
        self.app.tell(self._view_type(saved.change, by="key").saved_message(), *saved.remarks)
        self.close(saved.change)
