"""A key bar shows a page's actions as tappable hints, because a phone's footer fits only two hints."""

from collections.abc import Sequence

from rich.text import Text
from textual.binding import Binding
from textual.widget import Widget

from tui.common.views.text import Lines, flowed, key_hint, span
from tui.common.widgets.document import Caption
from tui.common.widgets.shortcuts import Shortcut, key_shown
from tui.common.words import t


class KeyBar(Caption):
    """A KeyBar is a row of tappable hints, each showing a key and a short label for the key's action.

    The label is the message `bar.<action>`.
    """

    def __init__(self, pane: Widget, bindings: Sequence[Binding], id: str | None = None) -> None:
        super().__init__(lambda: Lines(self._hints), id=id)
        self._shortcuts = [Shortcut(pane, binding, key_shown(binding)) for binding in bindings]

    def _hints(self, width: int) -> list[Text]:
        hints: dict[str, Text] = {}
        for each in (each for each in self._shortcuts if each.allowed):
            action, owner = each.binding.action, "screen" if each.node is self.screen else "pane"
            if each.node.check_action(action, ()):
                hints[each.key] = key_hint(each.key, t(f"bar.{action}"), f"{owner}.{action}")
            else:
                # An unavailable action keeps its place, so that the other hints do not move under a finger.
                hints.setdefault(each.key, span(f"{each.key} {t(f'bar.{action}')}", "rule"))
        return flowed(hints.values(), width, gap=2)
