"""The preview modal: the only way that the app saves anything."""

from collections.abc import Callable
from typing import TypeVar

from engine.errors import Finding, LedgerError, finding
from model.change import Change, Planner
from model.planners.review import needs_review, review
from model.session import Session
from tui.screens.scrolling import Document
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.text import Line
from tui.views.preview import preview_title, preview_view
from tui.words import t

_T = TypeVar("_T")
# Warnings that a queued `y` must not skip past.
_MUST_BE_SEEN = ("game.duplicate", "game.changed_since")
_VERBS = {"delete": "do.delete", "restore": "do.restore", "merge": "do.merge"}


class Preview(Document):
    modal = True

    def __init__(self, desk: Desk, planner: Planner) -> None:
        super().__init__(desk)
        self.planner = planner
        self._choices: tuple[Change, ...] = ()  # leaving the later games, and recalculating them
        self._recalculate_later = False
        self._unacknowledged = False

    @property
    def change(self) -> Change:
        assert self._choices, "the page is shown only once it is planned"
        return self._choices[self._recalculate_later]

    def plan(self, *notices: Finding) -> None:
        """Work the change out, then show it. `notices` must be seen before any key counts."""

        def first_look(session: Session) -> tuple[Change, bool]:
            change = self.planner(session)
            return change, needs_review(session, change)

        def show(outcome: tuple[Change, bool]) -> None:
            change, unreviewed = outcome
            self._shown(change)
            self.top = 0
            if self not in self.desk.stack:
                self.desk.push(self)
            if notices or any(warning.code in _MUST_BE_SEEN for warning in change.warnings):
                self.desk.halt(*notices, style="warn")
            if unreviewed:
                # Replaying years of games takes a while, so the figures are on screen meanwhile.
                self._work(lambda session: review(session, change), self._shown)
                self.desk.busy = finding("busy.review")

        self._work(first_look, show)

    def _work(self, job: Callable[[Session], _T], done: Callable[[_T], None]) -> None:
        def read() -> _T:
            with self.desk.ledger.reading() as session:
                return job(session)

        self.desk.work(read, done, self.refused)

    def _shown(self, change: Change) -> None:
        self._choices = change, change.with_later()
        self.rewrite()

    def refused(self, error: LedgerError) -> None:
        self.desk.close(self)
        raise error

    def load(self, session: Session) -> None:
        if self.change.revision != session.revision:
            # A `y` may already be on its way down a slow link, meant for the old figures.
            self._unacknowledged = True
            self.plan(finding("preview.stale_twice"))

    def title(self) -> str:
        return f"{t('preview.title')} · {preview_title(self.change)}"

    def lines(self, width: int) -> list[Line]:
        return preview_view(self.change, width, "key")

    def actions(self) -> list[Action]:
        actions = [
            Action(
                "y", t(_VERBS.get(self.change.action, "do.save")), self._save, not self.change.empty, True
            ),
            Action("n", t("do.back"), self.back, True),
        ]
        if self._choices[0].later:
            label = t("do.leave_later" if self._recalculate_later else "do.retax_later")
            actions.append(Action("t", label, self._toggle_later, True))
        return actions

    def _toggle_later(self) -> None:
        self._recalculate_later = not self._recalculate_later
        self.rewrite()

    def _save(self) -> None:
        change = self.change
        if self._unacknowledged:
            self._unacknowledged = False
            self.desk.halt(finding("preview.stale"), style="warn")
        elif change.empty:
            self.desk.halt(finding("preview.nothing"), style="warn")
        else:
            self.desk.work(lambda: self.desk.ledger.commit(change), self._committed, self.not_saved)

    def not_saved(self, error: LedgerError) -> None:
        if error.code != "ledger.stale":
            raise error
        self.plan(finding("preview.stale"))

    def _committed(self, change: Change) -> None:
        self.desk.revision = change.revision + 1
        self.desk.close(next(page for page in self.desk.stack if page.modal))
        self.desk.tell(finding("saved"), *(w for w in change.warnings if w.code == "backup.failed"))
        self.saved(change)

    def saved(self, change: Change) -> None:
        """After the commit, with the modals closed."""
