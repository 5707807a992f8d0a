"""`TerminalApp` adapts Textual's app to a remote terminal.

It routes input through the gate (`gate.py`), which hands on one key or tap at a time. It also controls the
cursor and the mouse, and exits when the connection drops.
"""

import asyncio
import os
import signal
import threading

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Input
from textual.worker import WorkerFailed

from tui.terminal.driver import Packet, SshDriver
from tui.terminal.gate import InputGate, is_action

_GRACE_SECONDS = 1.5  # After a hang-up, the app has this long to exit before it is forced to.


class TerminalApp(App[None], inherit_bindings=False):
    ALLOW_SELECT = False  # Selecting by drag needs mouse movement reports, which the driver leaves off.
    # These two variables mirror the gate's attributes, so that widgets can watch them.
    dropped = var(0)
    busy = var(False)

    def __init__(self, mouse: bool) -> None:
        # Without ANSI colours, Textual would answer NO_COLOR with greys.
        super().__init__(driver_class=SshDriver, ansi_color=True if "NO_COLOR" in os.environ else None)
        self.crash: BaseException | None = None
        self.mouse = mouse
        self._caret_shown = False
        self.gate = InputGate(
            self, deliver=self._deliver, tap_ignored=self.tap_ignored, status_changed=self._follow_gate
        )

    def before_input(self, event: events.Event) -> None:
        """Override this to act just before each key, paste or tap that the gate hands on."""

    def tap_ignored(self, why: str) -> None:
        """Override this to tell the user that a tap was ignored. `why` is the reason's message key."""

    def on_load(self) -> None:
        self.run_worker(self.gate.run(), group="input")

    def on_packet(self, packet: Packet) -> None:
        for event in packet.events:
            self.gate.take(event)

    async def on_event(self, event: events.Event) -> None:
        # Textual sends an event that no widget used back here, marked as forwarded, so that it can reach the
        # bindings. Such an event has already been through the gate.
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.gate.take(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if is_action(event):
            self.before_input(event)
        if isinstance(event, events.Key | events.MouseEvent | events.Paste):
            await super().on_event(event)

    def _follow_gate(self) -> None:
        self.dropped, self.busy = self.gate.dropped, self.gate.busy

    def delay_update(self, delay: float = 0.05) -> None:
        """Disable Textual's own delaying of repaints, because the input gate decides when to paint."""

    def on_mount(self) -> None:
        if not self.is_headless:
            for number in (signal.SIGHUP, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, self._hang_up)

    def start_in(self, theme: str) -> None:
        """Set the theme with which the app starts.

        This avoids assigning to `App.theme`, which would parse the stylesheet twice before the first frame.
        """
        self.set_reactive(App.theme, theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self._refresh_truecolor_filter(self.ansi_theme)

    def use_mouse(self, wanted: bool) -> None:
        self.mouse = wanted
        if isinstance(self._driver, SshDriver):
            self._driver.use_mouse(wanted)

    def _hang_up(self) -> None:
        """Exit on SIGHUP or SIGTERM. Nothing is lost, because drafts are on disk and saves are atomic."""
        # Textual's orderly exit writes to the terminal, and can block for ever on a dead one.
        timer = threading.Timer(_GRACE_SECONDS, os._exit, (1,))
        timer.daemon = True
        timer.start()
        self.exit()

    def _handle_exception(self, error: Exception) -> None:
        if self.is_headless or os.environ.get("POKERLEDGER_DEBUG"):
            super()._handle_exception(error)
        else:
            self.crash = error.error if isinstance(error, WorkerFailed) else error
            self.exit()

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        """Paint a frame, and put the terminal's cursor where the user is typing.

        The cursor matters because Chinese input software opens its pop-up there. The input gate is also told
        about the frame, so that it can check a tap against what was on screen.
        """
        field = screen.focused
        typing = isinstance(field, Input) and bool(field.is_on_screen)
        if isinstance(field, Input) and typing:
            # Textual's offset is one cell too far right when the caret is at the end of the text.
            self.cursor_position = field.cursor_screen_offset - (field.cursor_at_end, 0)
        super()._display(screen, renderable)
        if renderable is None or self._batch_count:
            return  # Nothing was painted.
        if self.mouse:
            self.gate.frame_painted(screen)
        if typing != self._caret_shown and self._driver:
            self._caret_shown = typing
            self._driver.write("\x1b[?25h" if typing else "\x1b[?25l")
