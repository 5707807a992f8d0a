"""`BaseApp` lets every screen and widget read and save the ledger, run slow jobs and show messages."""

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

if TYPE_CHECKING:  # The code that writes is imported later, because the first frame does not need it.
    from model.entry.unfinished import Unfinished

MEDIUM, WIDE, TALL = 60, 110, 20  # The layout changes at these two widths and this height.
_T = TypeVar("_T")
_POLL = 0.5  # The app checks the ledger for changes at this interval, in seconds.
_READ_WAIT_SECONDS = 1.0  # A screen's read waits at most this many seconds for a lock.
# Every save locks the file briefly, so the user is told of a lock only once it has lasted this many seconds.
_REPORT_LOCK_AFTER = 3.0
_WORKING = finding("busy.working")


class Notice(NamedTuple):
    finding: Finding
    style: str


class BaseApp(TerminalApp):
    notices: var[tuple[Notice, ...]] = var(())  # Notices stay on screen until the next key or tap.
    trouble: var[tuple[Finding, ...]] = var(())  # These findings say why the ledger cannot be read.
    doing = var(_WORKING)  # The footer shows this message while input waits for a job.

    def __init__(self, ledger: Ledger, state: Path, mouse: bool) -> None:
        super().__init__(mouse)
        self.ledger, self._state_folder = ledger, state
        self.ledger_changed: Signal[None] = Signal(self, "ledger-changed")
        # This signal is published when the language or the colours change.
        self.appearance_changed: Signal[None] = Signal(self, "look-changed")
        self.state: State | None = None  # This identifies the version of the ledger that was last read.
        # This leaderboard is computed during start-up, and used once.
        self.first_board: dict[State, Board] = {}
        self.period = ALL_TIME  # The leaderboard, the game list and the trend share this period.
        self.last_notices: tuple[Notice, ...] = ()
        self._own_revisions: set[int] = set()
        self._published_state: State | None = None
        self._locked_since: float | None = None

    @cached_property
    def unfinished(self) -> Unfinished:
        """Return the object that keeps the user's drafts on disk, such as a game that is half typed."""
        from model.entry.unfinished import Unfinished

        return Unfinished(self.ledger, self._state_folder)

    def on_mount(self) -> None:
        self.set_interval(_POLL, self.poll)

    @property
    def remembers(self) -> bool:
        """Return whether the user's settings, such as the theme, are saved for the next run.

        They are not saved for a read-only guest with no member name, because all such guests would share one
        set of settings.
        """
        return bool(settings.member()) or not self.ledger.read_only

    def remember(self, setting: str, choice: str) -> None:
        if self.remembers:
            settings.remember(setting, choice)

    def tell(self, *findings: Finding, style: str = "ok") -> None:
        """Add the findings to the messages at the bottom of the screen. The next key or tap clears them."""
        shown = [notice.finding for notice in self.notices]
        if added := [Notice(found, style) for found in findings if found not in shown]:
            self.notices = self.last_notices = (*self.notices, *added)

    def halt(self, *findings: Finding, style: str = "error") -> None:
        """Show the findings at the bottom of the screen, and drop any keys or taps that are still waiting.

        This stops input that was typed ahead from acting before the user has seen the message.
        """
        self.tell(*findings, style=style)
        self.gate.drop_typed_ahead()

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Catch a refusal or failure raised in the `with` block, and show it at the bottom of the screen."""
        try:
            yield
        except LedgerError as error:
            self.halt(*error.findings)

    def guarded(self, step: Callable[..., object], *arguments: object) -> None:
        """Call `step(*arguments)`, and show any refusal or failure at the bottom of the screen."""
        with self.refusals():
            step(*arguments)

    def before_input(self, event: events.Event) -> None:
        self.notices = ()
        if isinstance(event, Unreadable):
            self.halt(finding(event.why))

    def tap_ignored(self, why: str) -> None:
        self.tell(finding(why), style="warn")

    def require_seen(self) -> None:
        """Raise `Refused` if the current key or tap came before the user had time to see the screen.

        Call this method just before each save. It stops a key that was typed ahead from saving anything, and
        it stops a double tap from saving twice.
        """
        if objection := self.gate.write_guard.objection:
            raise refuse(objection)
        self.gate.write_guard.wrote()

    def save(
        self,
        write: Callable[[], Saved],
        done: Callable[[Saved], object],
        failed: Callable[[LedgerError], object],
    ) -> None:
        """Save to the ledger by calling `write` on a worker thread.

        Then call `done` with the result, or `failed` with the error.

        If the user pressed the key or tapped before they had time to see the screen, save nothing and raise
        `Refused` at once.
        """

        def after_save(saved: Saved) -> None:
            self._own_revisions.add(saved.change.base.state.revision + 1)
            done(saved)
            self.call_later(self.check_for_changes, self.ledger.wait)

        self.require_seen()
        self.work(write, after_save, failed)

    def others_saved_between(self, then: State, now: State) -> bool:
        """Return whether someone else saved a change to the ledger between `then` and `now`.

        Changes that this app saved do not count.
        """
        revisions = range(then.revision + 1, now.revision + 1)
        return any(revision not in self._own_revisions for revision in revisions)

    def work(
        self,
        job: Callable[[], _T],
        done: Callable[[_T], object],
        failed: Callable[[LedgerError], object] | None = None,
        doing: Finding = _WORKING,
    ) -> None:
        """Run a slow job on a worker thread, and then pass its result to `done` on the UI thread.

        Until `done` returns, keys and taps wait, and the footer shows the message `doing`.

        If the job raises a `LedgerError`, the error goes to `failed`. If `failed` is None, the error is shown
        to the user.
        """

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
        """Show a progress bar in the footer, for `done` items out of `total`. Any thread may call this.

        `stage` names the work in hand, such as `reading`, and selects the bar's label.
        """
        self.call_later(setattr, self, "doing", finding("text", text=progress_line(stage, done, total)))

    def read(self, load: Callable[[Session], _T]) -> _T | None:
        """Run the quick query `load` on the UI thread, and return its result.

        If the ledger cannot be read, show the reason and return None. The screen reloads by itself once the
        ledger is readable again.
        """
        try:
            with self.ledger.reading(
                wait=0 if self.trouble else _READ_WAIT_SECONDS, is_quick=True
            ) as session:
                self._record_state(session.state)
                return load(session)
        except Failed as error:
            self.trouble, self._published_state = error.findings, None
            return None

    def open_form(
        self, make: Callable[[Session], Screen[_T]], done: Callable[[_T | None], None] | None = None
    ) -> None:
        """Open the screen that `make` builds from the ledger, and pass its result to `done` when it closes.

        If `make` raises a refusal, show the refusal instead.
        """
        with self.refusals():
            if form := self.read(make):
                self.push_screen(form, done)

    def go_home(self) -> None:
        """Close every page and dialog that lies over the tabs."""
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _record_state(self, state: State) -> None:
        self.state = state
        if state.missing:
            self.trouble = (missing_notice(self.ledger.path),)

    def poll(self) -> None:
        """Check whether the ledger file has changed, unless the app is busy handling a key or a tap."""
        if self.gate.at_rest.is_set():
            self.check_for_changes()

    def check_for_changes(self, wait: float = 0) -> None:
        """Publish the `ledger_changed` signal if the ledger has been saved to, replaced or removed.

        If the ledger cannot be read, the screen shows why. A locked ledger is reported only after it has been
        locked for a few seconds.
        """
        try:
            state = self.ledger.state(wait)
        except Failed as error:
            self._locked_since = self._locked_since or time.monotonic()
            if not isinstance(error, Locked) or time.monotonic() - self._locked_since > _REPORT_LOCK_AFTER:
                self.trouble, self._published_state = error.findings, None
            return
        self._locked_since = None
        if not state.missing:
            self.trouble = ()
        self._record_state(state)
        if state != self._published_state:
            self._published_state = state
            self.ledger_changed.publish(None)
