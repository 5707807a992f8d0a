"""This module supplies the footer's text for where the user is in a long list or page, such as `3/48`.

It also defines the keys that scroll such a list or page.
"""

from typing import Protocol, runtime_checkable

from textual.binding import Binding
from textual.widget import Widget

from tui.common.words import t


@runtime_checkable
class HasPosition(Protocol):
    @property
    def position(self) -> str:
        """Return the text for the footer, such as `3/48` or `↓more`."""


def position_of(part: object) -> str:
    """Return the footer's text for how far the user is through a list or page, such as `3/48`.

    Return an empty string if the widget `part` does not report this.
    """
    return part.position if isinstance(part, HasPosition) else ""


PAGING_KEYS = [
    Binding("up,k", "step(-1)"),
    Binding("down,j", "step(1)"),
    Binding("pageup,b", "page(-1)"),
    Binding("pagedown,space", "page(1)"),
    Binding("home", "step(-1000000000)"),
    Binding("end", "step(1000000000)"),
]


def scroll_position(widget: Widget) -> str:
    """Return the footer's hint about which ways a widget can scroll, such as `↑`, `↓more` or `↑↓more`."""
    return "↑" * (widget.scroll_y > 0) + (t("scroll.more") if widget.scroll_y < widget.max_scroll_y else "")
