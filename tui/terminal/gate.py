"""The input gate hands on each key, paste or tap only after the previous one has had all its effects.

Over SSH, keys arrive together, and stock Textual would then apply them out of order.
"""

import asyncio
import math
import unicodedata
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from time import monotonic

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.keys import _character_to_key
from textual.screen import Screen
from textual.worker import Worker, WorkerError

from tui.terminal.waiting import drain, nodes_with_messages, sweep
from tui.terminal.write_guard import DOUBLE_TAP, JUST_CHANGED, WriteGuard

# Input waits for the workers of this group. Never await a dialog in such a worker, because the dialog would
# wait for a key that cannot arrive.
HOLDS_INPUT = "holds-input"
_QUIT = ("ctrl+q", "ctrl+c")
_KEY_ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace", "shift+tab": "up", "tab": "down"}
_MOST_SWEEPS = 50  # This limit stops a widget that keeps posting messages from blocking the keyboard.
_BUSY_AFTER = 0.08  # A job that takes fewer seconds than this does not flash "working".
_LONGEST_WAIT = 1.0


def _normalise(key: events.Key) -> None:
    """Rename a key event in place, so that different forms of a key match the same binding.

    For example, `Y` and the full-width `ｙ` of a Chinese input method both become `y`. A text field still
    gets the character that was typed. A few control keys are renamed too: for example, Tab becomes Down.
    """
    character = unicodedata.normalize("NFKC", key.character or "").lower()
    if key.is_printable and len(character) == 1:
        key.key = _character_to_key(character)
    elif key.key in _KEY_ALIASES:
        key.key, key.character = _KEY_ALIASES[key.key], None


def _is_tap(event: events.Event) -> bool:
    return isinstance(event, events.MouseDown | events.MouseUp)


def _needs_paint(event: events.Event) -> bool:
    """Return whether the screen must be brought up to date before this event is handled.

    A tap needs this because it acts on whatever is painted. PageUp, PageDown and End need it because they
    depend on the layout.
    """
    return _is_tap(event) or (isinstance(event, events.Key) and event.key in ("pageup", "pagedown", "end"))


def is_action(event: events.Event) -> bool:
    """Return whether the event counts as one user action: a key, a paste, or the release that ends a tap.

    Pressing the mouse button down and scrolling do not count.
    """
    return isinstance(event, events.MouseUp) or not isinstance(event, events.MouseEvent)


class InputGate:
    """The InputGate passes keys, pastes and taps to the app one at a time, so that they act in order.

    Over SSH, several keys can arrive together, and Textual alone may apply them out of order. The gate also
    delays repainting the screen, so that a burst of keys is painted only once.
    """

    def __init__(
        self,
        app: App[None],
        deliver: Callable[[events.Event], Awaitable[None]],
        tap_ignored: Callable[[str], object],
        status_changed: Callable[[], object],
    ) -> None:
        """Set up a gate that passes key presses, pastes and taps to `deliver`, one at a time.

        The gate calls `tap_ignored` when it discards a tap, with the name of a message that says why. It
        calls `status_changed` so that the app can show that it is busy, or that key presses were dropped.
        """
        self._app, self._deliver = app, deliver
        self._tap_ignored, self._status_changed = tap_ignored, status_changed
        self.write_guard = WriteGuard()
        self.dropped = 0  # This many keys have been dropped since the last key that was handed on.
        self.busy = False  # This is true once input has waited for a worker long enough to tell the user.
        self.at_rest = asyncio.Event()  # This event is set while no input is queued or being handled.
        self._woken = asyncio.Event()
        self._queue: deque[events.Event] = deque()
        self._paint_hold = ExitStack()
        # While painting is paused, this holds the functions passed to `before_paint`. Otherwise it is None.
        self._deferred_draws: dict[Callable[[], None], None] | None = None
        self._ignore_before = 0.0
        self._screen_shown_at = 0.0

    def take(self, event: events.Event) -> None:
        """Queue an event from the terminal, so that the app handles events one at a time and in order.

        If the app has shown something that the user must read, such as an error, input typed before it
        appeared is dropped.

        Ctrl+Q and Ctrl+C are not queued. They exit the app, after waiting up to a second for earlier input to
        be handled.
        """
        if isinstance(event, events.Key):
            _normalise(event)
            if event.key in _QUIT:
                self._app.run_worker(self._quit_when_at_rest(), group="input")
                return
        if event.time < self._ignore_before:
            self._set_status(dropped=self.dropped + is_action(event), busy=self.busy)
        else:
            self._queue.append(event)
            self.wake()

    def wake(self) -> None:
        """Wake the gate's main loop, so that it waits for pending messages and jobs, and then paints.

        Call this after a change that no key or tap caused, such as one made by a timer or a worker.
        """
        self.at_rest.clear()
        self._woken.set()

    def before_paint(self, draw: Callable[[], None]) -> None:
        """Call `draw` just before the next paint, or at once if no input is being handled.

        However many keys in one burst ask for the same `draw`, it is called only once.
        """
        if self._deferred_draws is None:
            draw()
        else:
            self._deferred_draws[draw] = None

    def frame_painted(self, screen: Screen[object]) -> None:
        self.write_guard.frame_painted(screen, screen._compositor.render_strips(), monotonic())

    def require_new_look(self) -> None:
        """Block saves until the user has had time to read the screen again.

        Call this when the screen's content changes, so that an Enter meant for the old content saves nothing.
        """
        if self._app.screen_stack:
            self.write_guard.require_new_look(self._app.screen, monotonic())
        self.wake()

    def drop_typed_ahead(self) -> None:
        """Drop queued input, and ignore new input until the screen has been painted.

        A `y` that was typed ahead then cannot confirm something that the user has not seen.
        """
        self._set_status(dropped=self.dropped + sum(map(is_action, self._queue)), busy=self.busy)
        self._queue.clear()
        self._ignore_before = math.inf
        self.require_new_look()

    def _set_status(self, dropped: int, busy: bool) -> None:
        self.dropped, self.busy = dropped, busy
        self._status_changed()

    async def _quit_when_at_rest(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.at_rest.wait(), _LONGEST_WAIT)
        self._app.exit()

    async def run(self) -> None:
        """Run the gate's main loop until the app ends: wait for input, deliver it in order, and paint."""
        app = self._app
        await drain(app)
        await self._settle()
        self.wake()  # This makes the loop report the first screen to the write guard as complete.
        while True:
            if not self._queue and not self._woken.is_set():
                self.at_rest.set()
                await self._woken.wait()
            self._woken.clear()
            screen = app.screen
            await self._hand_on_burst()
            await self._wait_for_paint()
            if not app.screen_stack:
                return
            if app.screen is not screen:
                self._screen_shown_at = monotonic()
            if not self._blocking_workers():
                self.write_guard.screen_complete(app.screen, monotonic())
                if self._ignore_before == math.inf:
                    self._ignore_before = monotonic()

    async def _hand_on_burst(self) -> None:
        """Pass the queued input events to the app, and repaint once at the end instead of after each.

        Stop before an event that needs an up-to-date screen, such as a tap. That event stays in the queue.
        """
        self._hold_paint()
        size = self._app.size
        if self._blocking_workers() or nodes_with_messages(self._app):
            await self._settle()
        while self._queue:
            await self._hand_on(self._queue.popleft())
            if self._queue and _needs_paint(self._queue[0]):
                break
        await self._release_paint()
        if self._app.size != size and self._app.screen_stack:
            self._app.screen.refresh()  # The resize's own repaint was lost while painting was held.

    def _hold_paint(self) -> None:
        self._deferred_draws = {}
        self._paint_hold.enter_context(self._app.batch_update())

    async def _release_paint(self) -> None:
        draws, self._deferred_draws = self._deferred_draws, None
        if draws:
            for draw in draws:
                self._app.call_later(draw)
            await drain(self._app)
        self._paint_hold.close()

    async def _hand_on(self, event: events.Event) -> None:
        """Deliver one key, paste or tap to the app, and wait until all its effects have been handled.

        Two kinds of tap are ignored. One is the second tap of a double tap, if the first tap saved something.
        The other is a tap that was made before the current screen appeared.
        """
        app, guard = self._app, self.write_guard
        if is_action(event) and app.screen_stack:
            guard.judge(event, app.screen)
        repeats_a_write = isinstance(event, events.MouseUp) and guard.objection == DOUBLE_TAP
        its_screen_has_gone = _is_tap(event) and event.time < self._screen_shown_at
        if repeats_a_write or its_screen_has_gone:
            if is_action(event):
                app.call_later(self._tap_ignored, guard.objection or JUST_CHANGED)
                await drain(app)
            return
        if is_action(event):
            self._set_status(dropped=0, busy=self.busy)
        app.call_later(self._deliver, event)
        await drain(app)
        await self._settle()

    def _blocking_workers(self) -> list[Worker[object]]:
        return [
            worker
            for worker in self._app.workers
            if not worker.is_finished
            and (worker.group == HOLDS_INPUT or isinstance(worker.node, CommandPalette))
        ]

    async def _settle(self) -> None:
        """Wait until the widgets have handled all their messages, and all input-blocking jobs have ended."""
        for _ in range(_MOST_SWEEPS):
            if not await sweep(self._app) and not self._blocking_workers():
                break
            for worker in self._blocking_workers():
                await self._wait_for(worker)
        self._set_status(dropped=self.dropped, busy=False)

    async def _wait_for(self, worker: Worker[object]) -> None:
        """Wait for a worker to finish. If the worker is slow, allow painting in the meantime."""

        async def finish() -> None:
            with suppress(WorkerError):
                await worker.wait()

        finished = asyncio.create_task(finish())
        await asyncio.wait([finished], timeout=_BUSY_AFTER)
        if not finished.done() and self._app.screen_stack:
            self._set_status(dropped=self.dropped, busy=worker.group == HOLDS_INPUT)
            await self._release_paint()
            self._app.screen.check_idle()
            await finished
            self._hold_paint()

    async def _wait_for_paint(self) -> None:
        painted = asyncio.Event()
        if self._app.screen_stack and self._app.call_after_refresh(painted.set):
            self._app.screen.check_idle()  # Textual wakes the app when painting resumes, but not the screen.
            with suppress(TimeoutError):
                await asyncio.wait_for(painted.wait(), _LONGEST_WAIT)
