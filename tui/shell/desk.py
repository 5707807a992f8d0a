"""One window's state: its pages, and the queue that applies keys strictly in order.

Keys wait while a preview or a save is worked out. After a refusal they are dropped instead,
because a queued `y` would otherwise save something that nobody saw.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Protocol, TypeVar

from engine.errors import Failed, Finding, LedgerError, finding, refuse
from model.drafts import Drafts
from model.ledger import Ledger
from tui import settings
from tui.shell.page import Action, Key, Page
from tui.shell.tabs import TABS, page_for
from tui.words import language, set_language, t

_T = TypeVar("_T")
_SCREEN_WAIT = 1.0  # the longest that drawing a screen waits for a lock
_QUIET_LOCK = 3.0  # any save locks the file for a moment; only a longer lock is news


class Host(Protocol):
    """What the desk needs from the terminal's side."""

    def in_background(self, job: Callable[[], Any], done: Callable[[Any], None]) -> None:
        """Run `job` off the UI thread, then `done` on it with the result or the LedgerError raised."""

    def copy_to_clipboard(self, text: str) -> None: ...

    def exit(self) -> None: ...


class Desk:
    def __init__(self, ledger: Ledger, drafts: Drafts, host: Host) -> None:
        self.ledger, self.drafts, self.host = ledger, drafts, host
        self.tab = "board"
        self.kept: dict[str, Any] = {}  # pages and forms that keep their state between visits
        self.stack: list[Page] = [page_for(self, self.tab)]
        self.revision = -1
        self.notice: list[Finding] = []
        self.notice_style = ""
        self.trouble: list[Finding] = []  # why the ledger cannot be read just now
        self.busy: Finding | None = None
        self.dropped = 0
        self.halted = False  # until the reason has been painted
        self._deaf_until = 0.0
        self._locked_since: float | None = None
        self._keys: deque[Key] = deque()

    @property
    def page(self) -> Page:
        return self.stack[-1]

    def push(self, page: Page) -> None:
        page.seen = None
        self.stack.append(page)

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
        else:
            self.go("board")

    def close(self, page: Page) -> None:
        """Take this page, and all above it, off the stack."""
        if page in self.stack[1:]:
            del self.stack[self.stack.index(page) :]

    def go(self, tab: str) -> None:
        if tab == "entry":
            from tui.screens.entry.opening import open_entry

            open_entry(self)
            return
        page = page_for(self, tab)
        if page.typing:
            self.close(page)
        else:
            self.tab, self.stack = tab, []
        self.push(page)

    def tell(self, *findings: Finding, style: str = "ok") -> None:
        self.notice, self.notice_style = list(findings), style

    def halt(self, *findings: Finding, style: str = "error") -> None:
        """Say something that must be seen before any further key counts."""
        self.tell(*findings, style=style)
        self.dropped += len(self._keys)
        self._keys.clear()
        self.halted = True

    def painted(self) -> None:
        if self.halted:
            self.halted, self._deaf_until = False, time.monotonic()

    def feed(self, keys: Iterable[Key]) -> None:
        for key in keys:
            if key.name in ("ctrl+c", "ctrl+q"):
                self.host.exit()
            elif self.halted or 0 < key.at < self._deaf_until:
                self.dropped += 1
            else:
                self._keys.append(key)
        self._pump()

    def _pump(self) -> None:
        while self._keys and not self.busy:
            self.freshen()
            if self._keys and not self.busy:
                self.notice, self.dropped = [], 0
                self._guarded(partial(self._press, self._keys.popleft()))

    def _guarded(self, step: Callable[[], object]) -> None:
        try:
            step()
        except LedgerError as error:
            self.halt(*error.findings)

    def _press(self, key: Key) -> None:
        page = self.page
        if key.name == "garbled":
            raise refuse("keys.garbled")
        if key.command == "?" and not page.takes_question_mark():
            self.help()
        elif not (page.ready and page.press(key)):
            action = next((action for action in self._actions() if action.key == key.command), None)
            if action and action.writes:
                self.ledger.require_writable()
            if action and action.run:
                action.run()

    def _actions(self) -> list[Action]:
        page = self.page
        plain = not (page.modal or page.typing)
        actions = page.actions() if page.ready else []
        if len(self.stack) > 1 or self.tab != "board":
            back_key = any(action.run == page.back for action in actions)
            actions.append(Action("escape", t("do.back"), page.back, len(self.stack) > 1 and not back_key))
        if plain:
            actions.append(Action("n", t("do.new"), partial(self.go, "entry"), footer=True, writes=True))
        for number, tab in enumerate(TABS, 1):
            if not page.modal:
                actions.append(
                    Action(str(number) * plain, t(f"tab.{tab}"), partial(self.go, tab), writes=tab == "entry")
                )
        actions.append(
            Action("ctrl+l" if page.typing else "l", t("do.language"), self._switch_language, plain)
        )
        return [*actions, Action("q" if plain else "ctrl+q", t("do.quit"), self.host.exit, plain)]

    def actions(self) -> list[Action]:
        return [action for action in self._actions() if not (action.writes and self.ledger.read_only)]

    def help(self) -> None:
        from tui.screens.menu import Help

        if isinstance(self.page, Help):
            self.pop()
        else:
            self.push(Help(self, t("help.title"), sorted(self.actions(), key=lambda a: not a.run)))

    def _switch_language(self) -> None:
        set_language("zh" if language() == "en" else "en")
        if not self.ledger.read_only:
            settings.save_language(language())

    def work(
        self,
        job: Callable[[], _T],
        done: Callable[[_T], object],
        failed: Callable[[LedgerError], object] | None = None,
    ) -> None:
        """Run a slow job off the UI thread. Keys wait for it."""

        def finish(outcome: _T | LedgerError) -> None:
            self.busy = None
            if not isinstance(outcome, LedgerError):
                self._guarded(partial(done, outcome))
            elif failed:
                self._guarded(partial(failed, outcome))
            else:
                self.halt(*outcome.findings)
            self._pump()

        self.busy = finding("busy.working")
        self.host.in_background(job, finish)

    def progress(self, stage: str, done: int, total: int) -> None:
        if done % 250 == 1:
            self.busy = finding(f"busy.{stage}", done=done, total=total)

    def poll(self) -> None:
        """Notice other people's saves."""
        if self.busy:
            return
        try:
            with self.ledger.reading(wait=0) as session:
                self.revision = session.revision
        except Failed as error:
            self._locked_since = self._locked_since or time.monotonic()
            if error.code != "file.locked" or time.monotonic() - self._locked_since > _QUIET_LOCK:
                self.trouble = list(error.findings)
            return
        self._locked_since = None
        if self.trouble:
            self.trouble, self.page.seen = [], None

    def freshen(self) -> None:
        """Load the top page if it has not seen the latest revision."""
        page = self.page
        if page.seen == self.revision or self.busy:
            return
        try:
            with self.ledger.reading(wait=0 if self.trouble else _SCREEN_WAIT) as session:
                self.revision = session.revision
                page.load(session)
                page.ready = True
        except Failed as error:
            self.trouble = list(error.findings)  # `poll` tries again, so that keys need not wait
        except LedgerError as error:
            # What the page showed is gone: a recovery removed the game, or a merge the player.
            if not page.typing:
                self.close(page)
            self.halt(*error.findings)
        page.seen = self.revision
        self.freshen()
