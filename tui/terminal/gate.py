"""Ordered input: the next key, paste or tap is handed on only when the last has had all its effects.

Over SSH keys arrive together, and stock Textual would then apply them out of order.
"""

import asyncio
import math
import unicodedata
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from time import monotonic

from rich.console import RenderableType
from textual import events
from textual.command import CommandPalette
from textual.keys import _character_to_key
from textual.reactive import var
from textual.screen import Screen
from textual.worker import Worker, WorkerError

from tui.terminal.base import TerminalApp
from tui.terminal.driver import Packet
from tui.terminal.settling import drain, sweep, with_messages
from tui.terminal.write_guard import DOUBLE_TAP, JUST_CHANGED, WriteGuard

# Keys wait for workers of this group. Never await a dialog in one: it would wait for a key.
HOLDS_INPUT = "holds-input"
_QUIT = ("ctrl+q", "ctrl+c")
_SAME_AS = {"ctrl+j": "enter", "ctrl+h": "backspace", "shift+tab": "up", "tab": "down"}
_MOST_SWEEPS = 50  # a widget that never stops talking must not stop the keyboard
_BUSY_AFTER = 0.08  # a quick job should not flash "working"
_LONGEST_WAIT = 1.0


def _plain(key: events.Key) -> None:
    """Bindings ignore case and width, so that an input method can stay on. What is typed is unchanged."""
    character = unicodedata.normalize("NFKC", key.character or "").lower()
    if key.is_printable and len(character) == 1:
        key.key = _character_to_key(character)
    elif key.key in _SAME_AS:
        key.key, key.character = _SAME_AS[key.key], None


def _is_tap(event: events.Event) -> bool:
    return isinstance(event, events.MouseDown | events.MouseUp)


def _needs_paint(event: events.Event) -> bool:
    """A tap is aimed at what is painted, and a page is as long as the window it is in."""
    return _is_tap(event) or (isinstance(event, events.Key) and event.key in ("pageup", "pagedown", "end"))


def _is_act(event: events.Event) -> bool:
    """One for each thing done: a tap is a press and a release, and scrolling does nothing."""
    return isinstance(event, events.MouseUp) or not isinstance(event, events.MouseEvent)


class OrderedApp(TerminalApp):
    dropped = var(0)  # keys ignored since the last one that counted
    busy = var(False)  # keys have been waiting for long enough to say so

    def __init__(self, mouse: bool) -> None:
        super().__init__(mouse)
        self._typed: deque[events.Event] = deque()
        self._woken, self.at_rest = asyncio.Event(), asyncio.Event()
        self._unpainted = ExitStack()
        self._put_off: dict[Callable[[], None], None] | None = None  # None while painting is not held
        self._deaf_until = 0.0
        self._screen_shown_at = 0.0
        self.write_guard = WriteGuard()

    def on_load(self) -> None:
        self.run_worker(self._hand_on(), group="input")

    def before_input(self, event: events.Event) -> None:
        """Called just before each key, paste or tap that counts."""

    def tap_ignored(self, why: str) -> None:
        """Called for a tap that repeats a write, or whose screen has gone. `why` is a message key."""

    def require_new_look(self) -> None:
        """Let no key or tap write until the person has had time to see the screen as it now is."""
        if self.screen_stack:
            self.write_guard.require_new_look(self.screen, monotonic())
        self.wake()

    def drop_typed_ahead(self) -> None:
        """Ignore all that arrives until the screen is painted: a queued `y` must not save what nobody saw."""
        self.dropped += sum(map(_is_act, self._typed))
        self._typed.clear()
        self._deaf_until = math.inf
        self.require_new_look()

    def before_paint(self, draw: Callable[[], None]) -> None:
        """Draw once, when the keys that came together have all been applied."""
        if self._put_off is None:
            draw()
        else:
            self._put_off[draw] = None

    def wake(self) -> None:
        """Have the gate see something through that no key began."""
        self.at_rest.clear()
        self._woken.set()

    def delay_update(self, delay: float = 0.05) -> None:
        """The gate decides when to paint, and must know when that has happened."""

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        super()._display(screen, renderable)
        if self.mouse and renderable is not None and not self._batch_count:
            self.write_guard.frame_painted(screen, screen._compositor.render_strips(), monotonic())

    async def on_event(self, event: events.Event) -> None:
        # An event that a widget did not use comes back here, forwarded, to reach the bindings.
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._take(event)
        else:
            await super().on_event(event)

    def on_packet(self, packet: Packet) -> None:
        for event in packet.events:
            self._take(event)

    def _take(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            _plain(event)
            if event.key in _QUIT:
                self.run_worker(self._quit_when_typed(), group="input")
                return
        if event.time < self._deaf_until:
            self.dropped += _is_act(event)
        else:
            self._typed.append(event)
            self.wake()

    async def _quit_when_typed(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.at_rest.wait(), _LONGEST_WAIT)
        self.exit()

    async def _hand_on(self) -> None:
        await drain(self)
        await self._settle()
        self.wake()  # The first screen, too, must be noted as complete.
        while True:
            if not self._typed and not self._woken.is_set():
                self.at_rest.set()
                await self._woken.wait()
            self._woken.clear()
            screen = self.screen
            await self._burst()
            await self._painted()
            if self._deaf_until == math.inf and not self._holding():
                self._deaf_until = monotonic()
            if not self.screen_stack:
                return
            if self.screen is not screen:
                self._screen_shown_at = monotonic()
            if not self._holding():
                self.write_guard.screen_complete(self.screen, monotonic())

    async def _burst(self) -> None:
        """Keys that came together are painted once, and only after their draft is stored."""
        self._hold_paint()
        size = self.size
        if self._holding() or with_messages(self):
            await self._settle()
        while self._typed:
            await self._press(self._typed.popleft())
            if self._typed and _needs_paint(self._typed[0]):
                break
        await self._release_paint()
        if self.size != size and self.screen_stack:
            self.screen.refresh()  # the resize's own repaint fell in the batch

    def _hold_paint(self) -> None:
        self._put_off = {}
        self._unpainted.enter_context(self.batch_update())

    async def _release_paint(self) -> None:
        put_off, self._put_off = self._put_off, None
        if put_off:
            for draw in put_off:
                self.call_later(draw)
            await drain(self)
        self._unpainted.close()

    async def _press(self, event: events.Event) -> None:
        if _is_act(event) and self.screen_stack:
            self.write_guard.judge(event, self.screen)
        repeated = isinstance(event, events.MouseUp) and self.write_guard.objection == DOUBLE_TAP
        if repeated or (_is_tap(event) and event.time < self._screen_shown_at):
            if _is_act(event):
                self.call_later(self.tap_ignored, self.write_guard.objection or JUST_CHANGED)
                await drain(self)
            return
        if _is_act(event):
            self.dropped = 0
            self.call_later(self.before_input, event)
        if isinstance(event, events.Key | events.MouseEvent | events.Paste):
            self.call_later(super().on_event, event)  # in the app's own task, as a key normally is
        await drain(self)
        await self._settle()

    def _holding(self) -> list[Worker[object]]:
        return [
            worker
            for worker in self.workers
            if not worker.is_finished
            and (worker.group == HOLDS_INPUT or isinstance(worker.node, CommandPalette))
        ]

    async def _settle(self) -> None:
        for _ in range(_MOST_SWEEPS):
            if not await sweep(self) and not self._holding():
                break
            for worker in self._holding():
                await self._wait_for(worker)
        self.busy = False

    async def _wait_for(self, worker: Worker[object]) -> None:
        async def finish() -> None:
            with suppress(WorkerError):
                await worker.wait()

        finished = asyncio.create_task(finish())
        await asyncio.wait([finished], timeout=_BUSY_AFTER)
        if not finished.done() and self.screen_stack:
            self.busy = worker.group == HOLDS_INPUT
            await self._release_paint()
            self.screen.check_idle()
            await finished
            self._hold_paint()

    async def _painted(self) -> None:
        painted = asyncio.Event()
        if self.screen_stack and self.call_after_refresh(painted.set):
            self.screen.check_idle()  # ending a batch wakes the app, but not the screen
            with suppress(TimeoutError):
                await asyncio.wait_for(painted.wait(), _LONGEST_WAIT)
