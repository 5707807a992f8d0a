"""The real app under Textual's Pilot, driven one step at a time so that tests read straight down."""

import asyncio
import re
import sys
from contextlib import AsyncExitStack, redirect_stderr, redirect_stdout, suppress

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.css.parse import parse
from textual.strip import Strip
from textual.widgets import DirectoryTree
from textual.worker import WorkerError

from model.storage.ledger import Ledger
from tui.app import LedgerApp
from tui.terminal.decoding import Decoder
from tui.terminal.driver import Packet
from tui.terminal.waiting import nodes_with_messages

PHONE = (40, 16)
NAMED = {"⏎": "enter", "⌫": "backspace", "⎋": "escape", "↑": "up", "↓": "down", "←": "left", "→": "right"}
NAMED |= {"⇞": "pageup", "⇟": "pagedown", "⇱": "home", "⇲": "end"}

_parsed = {}


class Clock:
    """The input gate's clock. It moves only when a test says that time has passed."""

    def __init__(self):
        self.time = 0.0

    def __call__(self):
        self.time += 1e-6  # No two moments are the same.
        return self.time


def parse_once(*source, variable_tokens, **options):
    """Parse each piece of CSS once, because Textual would parse it again for each of hundreds of apps."""
    variables = ((name, *tokens) for name, tokens in variable_tokens.items())
    key = (source, *options.items(), *variables)
    if (rules := _parsed.get(key)) is None:
        rules = _parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
    return rules


def keys_of(packet):
    """Yield the key events that a string spells. `^s` is Ctrl+S, and symbols such as ⏎ are in `NAMED`."""
    for token in re.findall(r"\^[a-z]|.", packet):
        if len(token) == 2 or token in NAMED:
            yield events.Key(NAMED.get(token) or f"ctrl+{token[1]}", None)
        else:
            yield from Decoder().feed(token.encode(), now=0)


def mouse(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y)


def tap_at(x, y):
    return [mouse(events.MouseDown, x, y), mouse(events.MouseUp, x, y)]


class Window:
    """Time stands still between calls, so the ledger is polled only by `poll`."""

    def __init__(self, home, clock, size=(80, 24), read_only=False, **chosen):
        self._clock = clock
        self._runner, self._open = asyncio.Runner(), AsyncExitStack()
        self._run(self._start(home, size, read_only, chosen))

    async def _start(self, home, size, read_only, chosen):
        ledger = Ledger(home / "ledger.db", read_only, wait=0.05)
        self.app = LedgerApp(ledger, home / "state", chosen, mouse=True)
        self.app.animation_level = "none"
        self.pilot = await self._open.enter_async_context(self.app.run_test(size=size))

    def _run(self, step, background=True):
        async def run():
            await step
            await asyncio.wait_for(self._settle(background), 30)
            if self.app.is_running and not self.app.return_code:
                self._read_screen()

        self._wait(run())
        if self.app.return_code:
            self.close()  # Leaving `run_test` raises the exception that stopped the app.
        return self

    def _wait(self, step):
        # A running app takes the standard streams, which commands run meanwhile need.
        with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
            return self._runner.run(step)

    async def _settle(self, background):
        """Wait until the app has nothing left to do, or has ended."""
        app, painted = self.app, None
        while app.is_running and not app.return_code:
            if not self._is_quiet():
                painted = None
            elif painted is None:
                painted = asyncio.Event()
                app.screen.call_after_refresh(painted.set)  # This runs after the app's own such callbacks.
            elif painted.is_set():
                await self.pilot.pause(0)  # This wakes every widget, so it is too slow to poll with.
                if not await self._finish_work(background) and self._is_quiet():
                    break
                painted = None
            if app.screen_stack:
                await self.pilot.wait_for_animation()  # This also paints at once, and not at the next frame.
            await asyncio.sleep(0 if painted else 0.001)

    def _is_quiet(self):
        app = self.app
        return bool(app.screen_stack) and app.gate.at_rest.is_set() and not nodes_with_messages(app)

    async def _finish_work(self, background):
        """Wait for the background workers, and return whether there were any."""
        working = [w for w in self.app.workers if background and w.group != "input" and not w.is_finished]
        for worker in [w for w in working if isinstance(w.node, DirectoryTree)]:
            async with worker.node.lock:  # The tree's loader never ends, but holds this lock while it reads.
                working.remove(worker)
        for worker in working:
            with suppress(WorkerError):
                await worker.wait()
        return bool(working)

    def _read_screen(self):
        # The public way, `export_screenshot`, takes 36 ms where this takes 5, which would double each step.
        update = self.app.screen._compositor.render_update(True, self.app._background_screens)
        self.lines = ["".join(strip.text for strip in line) for line in update.strips]
        self.text = "\n".join(line.rstrip() for line in self.lines)
        self.words = " ".join(re.sub("[│╭╮╰╯─▸▁-▇]", " ", self.text).split())

    @property
    def focused_text(self):
        """Return the part of the screen that has the keys, without what shows round a dialog."""
        x, y, width, height = self.app.focused.region
        return "\n".join(
            Strip([Segment(line)]).crop(x, x + width).text for line in self.lines[y : y + height]
        )

    @property
    def clipboard(self):
        return self.app.clipboard

    def close(self):
        if self._runner:
            try:
                self._wait(self._open.aclose())
            finally:
                self._runner.close()
                self.app.unfinished.close()
                self._runner = None

    def feed(self, typed, background=True, after=1.0):
        """Send one packet, `after` so many seconds. Without `background`, workers may be left running."""
        self._clock.time += after

        async def post():
            packet = Packet(list(typed))
            for event in packet.events:
                event.time = self._clock()
            self.app.post_message(packet)

        return self._run(post(), background)

    def send(self, *packets, after=1.0):
        for packet in packets:
            self.feed(keys_of(packet), after=after)
        return self

    def wait_for_work(self):
        return self.feed([])

    def paste(self, text):
        return self.feed(events.Paste(text) for _ in range(1))

    def place(self, text):
        """Where the text first is on screen."""
        y = next((y for y, line in enumerate(self.lines) if text in line), None)
        assert y is not None, f"{text!r} is not on screen:\n{self.text}"
        return cell_len(self.lines[y].partition(text)[0]), y

    def tap(self, *texts):
        for text in texts:
            self.tap_at(self.place(text))
        return self

    def tap_at(self, where, after=1.0):
        return self.feed((event for _ in range(1) for event in tap_at(*where)), after=after)

    def wheel(self, text, clicks):
        kind, where = events.MouseScrollDown if clicks > 0 else events.MouseScrollUp, self.place(text)
        return self.feed(mouse(kind, *where) for _ in range(abs(clicks)))

    def style_at(self, text):
        return self.app.screen.get_style_at(*self.place(text))

    def resize(self, size):
        async def resize():
            await self.pilot.resize_terminal(*size)
            await asyncio.sleep(0.02)  # the app tells its screens by a timer

        return self._run(resize())

    def poll(self):
        self._clock.time += 0.5

        async def poll():
            self.app.call_later(self.app.poll)

        return self._run(poll())

    def ask(self, question):
        """Call a function that needs the app to be running."""

        async def answer():
            return question()

        return self._wait(answer())
