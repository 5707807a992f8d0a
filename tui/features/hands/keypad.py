"""This module builds the line of keys that is shown while a poker hand is entered card by card.

The line says what each key does. Tapping a key there is the same as pressing it.
"""

from collections.abc import Sequence

from textual.binding import Binding

from tui.common.views.text import flow, key_hint
from tui.common.widgets.document import Caption
from tui.common.widgets.shortcuts import key_shown
from tui.common.words import t


def keypad(keys: Sequence[Binding]) -> Caption:
    """Return a line that lists the `keys` and what each does. Tapping one is the same as pressing it."""
    return Caption(
        lambda: flow(
            [key_hint(key_shown(key), t(key.description), f"screen.{key.action}") for key in keys], gap=2
        )
    )
