"""What every screen and widget may ask of the app: the ledger, slow work, and a line to the user."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from textual import events
from textual.reactive import var
from textual.screen import Screen
from textual.signal import Signal

from engine.errors import Failed, Finding, LedgerError, finding, refuse
from model.errors import Locked
from model.queries.board import Board
from model.queries.periods import ALL_TIME
from model.storage.files import missing_notice
from model.storage.ledger import Ledger, Saved
from model.storage.session import Session, State
from tui.common import settings
from tui.common.words import progress_line
from tui.terminal.app import TerminalApp
from tui.terminal.decoding import Unreadable
from tui.terminal.gate import HOLDS_INPUT

if TYPE_CHECKING:  # the first frame needs none of what writes
    from model.entry.unfinished import Unfinished

MEDIUM, WIDE, TALL = 60, 110, 20  # the columns and rows at which the layout changes
_T = TypeVar("_T")
_POLL = 0.5
_SCREEN_WAIT = 1.0  # the longest that drawing a screen waits for a lock
_QUIET_LOCK = 3.0  # any save locks the file for a moment; only a longer lock is news
_WORKING = finding("busy.working")


class Notice(NamedTuple):
    finding: Finding
    style: str


class BaseApp(TerminalApp):
    notices: var[tuple[Notice, ...]] = var(())  # They stay until the next key.
    trouble: var[tuple[Finding, ...]] = var(())  # why the ledger cannot be read just now
    doing = var(_WORKING)  # what keys are waiting for

    def __init__(self, ledger: Ledger, state: Path, mouse: bool) -> None:
        super().__init__(mouse)
        self.ledger, self._state_folder = ledger, state
        self.ledger_changed: Signal[None] = Signal(self, "ledger-changed")
        self.look_changed: Signal[None] = Signal(self, "look-changed")  # the language or the colours
        self.state: State | None = None  # the latest seen
        self.first_board: dict[State, Board] = {}  # summed during start-up, and used once
        self.period = ALL_TIME  # of the tabs
        self.last_notices: tuple[Notice, ...] = ()
        self._own_revisions: set[int] = set()
        self._announced: State | None = None
        self._locked_since: float | None = None

    @cached_property
    def unfinished(self) -> Unfinished:
        from model.entry.unfinished import Unfinished

        return Unfinished(self.ledger, self._state_folder)

    def on_mount(self) -> None:
        self.set_interval(_POLL, self.poll)

    @property
    def remembers(self) -> bool:
        """A guest with no name of their own would choose for everyone."""
        return bool(settings.member()) or not self.ledger.read_only

    def remember(self, setting: str, choice: str) -> None:
        if self.remembers:
            settings.remember(setting, choice)

    def tell(self, *findings: Finding, style: str = "ok") -> None:
        """Add to the notices at the bottom of the screen, so that one never hides another."""
        shown = [notice.finding for notice in self.notices]
        if added := [Notice(found, style) for found in findings if found not in shown]:
            self.notices = self.last_notices = (*self.notices, *added)

    def halt(self, *findings: Finding, style: str = "error") -> None:
        """Say something that must be seen before any further key counts."""
        self.tell(*findings, style=style)
        self.gate.drop_typed_ahead()

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Shows a refusal or a failure raised inside. Every action runs in one."""
        try:
            yield
        except LedgerError as error:
            self.halt(*error.findings)

    def guarded(self, step: Callable[..., object], *arguments: object) -> None:
        with self.refusals():
            step(*arguments)

    def before_input(self, event: events.Event) -> None:
        self.notices = ()
        if isinstance(event, Unreadable):
            self.halt(finding(event.why))

    def tap_ignored(self, why: str) -> None:
        self.tell(finding(why), style="warn")

    def require_seen(self) -> None:
        """Refuse the present key or tap unless the person had seen what it acts on."""
        if objection := self.gate.write_guard.objection:
            raise refuse(objection)
        self.gate.write_guard.wrote()

    def save(
        self,
        write: Callable[[], Saved],
        done: Callable[[Saved], object],
        failed: Callable[[LedgerError], object],
    ) -> None:
        """Write to the ledger for the present key or tap. Every save in the app goes through here."""

        def follow(saved: Saved) -> None:
            self._own_revisions.add(saved.change.base.state.revision + 1)
            done(saved)
            self.call_later(self.check_for_changes, self.ledger.wait)

        self.require_seen()
        self.work(write, follow, failed)

    def others_saved_between(self, then: State, now: State) -> bool:
        revisions = range(then.revision + 1, now.revision + 1)
        return any(revision not in self._own_revisions for revision in revisions)

    def work(
        self,
        job: Callable[[], _T],
        done: Callable[[_T], object],
        failed: Callable[[LedgerError], object] | None = None,
        doing: Finding = _WORKING,
    ) -> None:
        """Run a slow job off the UI thread, then `done` on it. Keys wait for both."""

        def run() -> None:
            outcome: Callable[[], object]
            try:
                outcome = partial(done, job())
            except LedgerError as error:
                outcome = partial(failed, error) if failed else partial(self.halt, *error.findings)
            self.call_later(self.guarded, outcome)

        self.doing = doing
        self.run_worker(run, group=HOLDS_INPUT, thread=True)
        self.gate.wake()

    def progress(self, stage: str, done: int, total: int) -> None:
        """For a job, from its thread."""
        self.call_later(setattr, self, "doing", finding("text", text=progress_line(stage, done, total)))

    def read(self, load: Callable[[Session], _T]) -> _T | None:
        """A quick read for a screen. None if the file is in trouble, which is shown and tried again."""
        try:
            with self.ledger.reading(wait=0 if self.trouble else _SCREEN_WAIT) as session:
                self._see(session.state)
                return load(session)
        except Failed as error:
            self.trouble, self._announced = error.findings, None
            return None

    def open_form(
        self, make: Callable[[Session], Screen[_T]], done: Callable[[_T | None], None] | None = None
    ) -> None:
        """Make a screen from what is in the ledger, and show it. A refusal is shown in its place."""
        with self.refusals():
            if form := self.read(make):
                self.push_screen(form, done)

    def go_home(self) -> None:
        """Close every page and dialog that lies over the tabs."""
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _see(self, state: State) -> None:
        self.state = state
        if state.missing:
            self.trouble = (missing_notice(self.ledger.path),)

    def poll(self) -> None:
        """Notice other people's saves, and a file that has been replaced or removed."""
        if self.gate.at_rest.is_set():
            self.check_for_changes()

    def check_for_changes(self, wait: float = 0) -> None:
        try:
            state = self.ledger.state(wait)
        except Failed as error:
            self._locked_since = self._locked_since or time.monotonic()
            if not isinstance(error, Locked) or time.monotonic() - self._locked_since > _QUIET_LOCK:
                self.trouble, self._announced = error.findings, None
            return
        self._locked_since = None
        if not state.missing:
            self.trouble = ()
        self._see(state)
        if state != self._announced:
            self._announced = state
            self.ledger_changed.publish(None)
