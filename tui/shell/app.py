"""The Textual app. It only routes: keys to the desk, and the desk's lines to the canvas."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Offset

from engine.errors import LedgerError
from model.drafts import Drafts
from model.ledger import Ledger
from tui.shell.canvas import Canvas
from tui.shell.desk import Desk
from tui.shell.frame import frame
from tui.shell.terminal import Packet, SshDriver, key_of

_POLL = 0.5
_BUSY_SHOWN_AFTER = 0.08  # a quick job should not flash "working"
_GRACE = 1.5


class LedgerApp(App[None], inherit_bindings=False):
    # The palette can save a screenshot, which a read-only guest must not be able to do.
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, ledger: Ledger, drafts: Drafts) -> None:
        super().__init__(driver_class=SshDriver, ansi_color=True)
        self.desk = Desk(ledger, drafts, self)
        self.crash: Exception | None = None
        self._canvas = Canvas(colour=not self.no_color)
        self._caret: tuple[int, int] | None = None

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        if not self.is_headless:
            for number in (signal.SIGHUP, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, self._hang_up)
        self.set_interval(_POLL, self._poll)
        self._paint()

    def _hang_up(self) -> None:
        """Drafts are already on disk and a save is atomic, so leaving is all there is to do."""
        # Textual's orderly exit writes to the terminal, and can block for ever on a dead one.
        timer = threading.Timer(_GRACE, os._exit, (1,))
        timer.daemon = True
        timer.start()
        self.exit()

    def _handle_exception(self, error: Exception) -> None:
        if self.is_headless or os.environ.get("POKERLEDGER_DEBUG"):
            super()._handle_exception(error)
        else:
            self.crash = error
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste):
            self.on_packet(Packet([key_of(event)]))
            return
        await super().on_event(event)
        if isinstance(event, events.Resize):
            self._paint()

    def on_packet(self, packet: Packet) -> None:
        self.desk.feed(packet.keys)
        self._paint_soon()

    def _poll(self) -> None:
        desk = self.desk
        before = desk.revision, desk.trouble
        desk.poll()
        if desk.busy or (desk.revision, desk.trouble) != before:
            self._paint()

    def in_background(self, job: Callable[[], Any], done: Callable[[Any], None]) -> None:
        def finish(outcome: Any) -> None:
            if isinstance(outcome, Exception) and not isinstance(outcome, LedgerError):
                raise outcome
            done(outcome)
            self._paint_soon()

        def run() -> None:
            try:
                outcome = job()
            except Exception as error:
                outcome = error
            with suppress(RuntimeError):  # the app closed meanwhile
                self.call_later(finish, outcome)

        threading.Thread(target=run, daemon=True).start()

    def _paint_soon(self) -> None:
        if self.desk.busy:
            self.set_timer(_BUSY_SHOWN_AFTER, self._paint)
        else:
            self._paint()

    def _paint(self) -> None:
        if not self._canvas.is_attached:
            return
        lines, caret, _ = frame(self.desk, *self.size)
        changed = self._canvas.show(lines)
        if caret != self._caret and self._driver:
            # The terminal's own cursor marks the caret, so that an input method opens there.
            self.cursor_position = Offset(*caret or (0, 0))
            move = f"\x1b[{caret[1] + 1};{caret[0] + 1}H" if caret and not changed else ""
            toggle = "" if caret and self._caret else "\x1b[?25h" if caret else "\x1b[?25l"
            self._driver.write(move + toggle)
            self._caret = caret
        if self.desk.halted:
            self.call_after_refresh(self.desk.painted)
