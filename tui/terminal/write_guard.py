"""The write guard stops a key or tap from saving a change if the user had no time to see the screen first.

The input gate reports each painted frame, key and tap to the guard. Before saving, code checks the guard's
`objection`, which is the reason to refuse, or None.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet, ref

from textual import events
from textual.command import CommandPalette
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Input

# These message keys give the reasons for ignoring a key or tap.
TYPED_AHEAD, DOUBLE_TAP, JUST_CHANGED = "keys.too_soon", "taps.double", "taps.just_changed"

# A tap that writes must come this many seconds after the previous tap, and after any change under the finger.
_TAP_PAUSE = 0.5
_DRIFT_PAUSE = 0.25  # A second tap this soon, one row up or down, counts as an accidental repeat.
_READING_PAUSE = 0.3  # The user is assumed to have read the screen only after a pause in input this long.
_FRAMES_KEPT = 32
# These keys move through a form or submit it. Any other key may leave the form.
_FORM_KEYS = {"enter", "ctrl+s", "up", "down", "left", "right", "home", "end", "pageup", "pagedown"}


class _Frame(NamedTuple):
    time: float
    screen: ref[Screen[object]]
    rows: Sequence[Strip]

    def at(self, x: int, y: int) -> object:
        """Return a value that identifies what this frame shows at column `x` of row `y`.

        Comparing the values from two frames tells whether the thing under a tap has changed.
        """
        end = 0
        for segment in self.rows[y] if y < len(self.rows) else ():
            end += segment.cell_length
            if x < end:
                meta = segment.style.meta if segment.style else {}
                return self.screen, segment.text.strip(" ▸"), meta
        return None


class _Tap(NamedTuple):
    time: float
    y: int
    objection_to_repeat: str | None

    def is_repeated_by(self, tap: events.MouseEvent) -> bool:
        pause = {0: _TAP_PAUSE, 1: _DRIFT_PAUSE}.get(abs(tap.screen_y - self.y), 0)
        return tap.time - self.time < pause


def _is_in_field(screen: Screen[object]) -> bool:
    """Return whether the focus is on a widget that takes typed text.

    The command palette's search box does not count, because what is typed there is never saved.
    """
    focused = screen.focused
    if focused is None or isinstance(screen, CommandPalette):
        return False
    return isinstance(focused, Input) or focused.check_consume_key("a", "a")


def _is_typing(event: events.Event) -> bool:
    if isinstance(event, events.Key):
        return event.is_printable or event.key in ("backspace", "delete")
    return isinstance(event, events.Paste)


def _is_stray(event: events.Event, screen: Screen[object]) -> bool:
    """Return whether the user typed or pasted something that does nothing on this screen.

    An example is a letter that has no shortcut, while no text field has the focus. This suggests that the
    user is not looking at the screen.
    """
    if not _is_typing(event) or _is_in_field(screen):
        return False
    return not isinstance(event, events.Key) or event.key not in screen.active_bindings


class WriteGuard:
    def __init__(self) -> None:
        self.objection: str | None = None  # This is the reason, if any, why the current input may not write.
        self._frames: deque[_Frame] = deque(maxlen=_FRAMES_KEPT)
        self._complete_at: WeakKeyDictionary[Screen[object], float] = WeakKeyDictionary()
        self._seen: WeakSet[Screen[object]] = WeakSet()
        self._last_input = 0.0
        self._typed_in: WeakSet[Screen[object]] = WeakSet()
        # This is the form that the user is filling in. It is cleared by any input that may leave the form.
        self._filled_form: Screen[object] | None = None
        self._last_tap: _Tap | None = None
        self._tapping = False

    def frame_painted(self, screen: Screen[object], rows: Sequence[Strip], now: float) -> None:
        self._frames.append(_Frame(now, ref(screen), rows))

    def screen_complete(self, screen: Screen[object], now: float) -> None:
        """Record when a screen was first fully painted, because the user cannot have read it earlier."""
        self._complete_at.setdefault(screen, now)

    def require_new_look(self, screen: Screen[object], now: float) -> None:
        """Block saves from a screen that has changed, until the user has had time to read it again."""
        self._complete_at.pop(screen, None)
        self._seen.discard(screen)
        self._last_input, self._filled_form = now, None

    def judge(self, event: events.Event, screen: Screen[object]) -> None:
        """Decide whether a key, paste or tap is allowed to save a change.

        Saving is allowed only if the user had time to see the screen. The answer goes in `self.objection`:
        None to allow the save, or the message key that says why not.
        """
        complete = event.time > self._complete_at.get(screen, event.time)
        if complete and event.time - self._last_input >= _READING_PAUSE:
            self._seen.add(screen)
        expected = screen in self._seen or self._filled_form in screen.app.screen_stack
        self._tapping = isinstance(event, events.MouseEvent)
        if isinstance(event, events.MouseEvent):
            self.objection = self._objection_to_tap(event, expected)
            self._last_tap = _Tap(event.time, event.screen_y, objection_to_repeat=self.objection)
        else:
            self.objection = None if expected else TYPED_AHEAD
        self._last_input = max(self._last_input, event.time)
        self._track_form_typing(event, screen)
        if _is_stray(event, screen):
            self._seen.discard(screen)

    def wrote(self) -> None:
        """Record that the current key or tap saved a change, so that a stray repeat cannot save another."""
        self._filled_form = None
        if self._tapping and self._last_tap:
            self._last_tap = self._last_tap._replace(objection_to_repeat=DOUBLE_TAP)

    def _objection_to_tap(self, tap: events.MouseEvent, expected: bool) -> str | None:
        """Return a message key that says why this tap must not save a change, or None if it is allowed to.

        This blocks accidental double taps, and taps on something that has only just appeared. `expected` is
        true if the user knows what is on the screen, for example because they have had time to read it.
        """
        last = self._last_tap
        if last and last.objection_to_repeat and last.is_repeated_by(tap):
            return last.objection_to_repeat
        return None if expected and self._spot_was_steady(tap) else JUST_CHANGED

    def _spot_was_steady(self, tap: events.MouseEvent) -> bool:
        """Return whether the tapped spot had shown the same thing for half a second before the tap."""
        found = []
        for frame in reversed(self._frames):
            found.append(frame.at(tap.screen_x, tap.screen_y))
            if frame.time <= tap.time - _TAP_PAUSE:
                return all(each == found[0] for each in found)
        return False

    def _track_form_typing(self, event: events.Event, screen: Screen[object]) -> None:
        """Keep track of whether the user is filling in a form.

        Normally a key may save only after the user has paused long enough to read the screen. Someone who has
        just filled in a form knows what they are saving, so they need not pause.
        """
        in_field = _is_in_field(screen)
        if in_field and _is_typing(event):
            self._typed_in.add(screen)
        stays_in_form = _is_typing(event) or (isinstance(event, events.Key) and event.key in _FORM_KEYS)
        self._filled_form = screen if in_field and stays_in_form and screen in self._typed_in else None
