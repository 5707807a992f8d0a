"""A pane's actions, all in sight and a tap away. A phone's footer has room for only two."""

from collections.abc import Sequence

from rich.text import Text
from textual.binding import Binding
from textual.widget import Widget

from tui.views.text import Lines, flowed, key_hint
from tui.widgets.document import Caption
from tui.widgets.offers import Offer


class KeyBar(Caption):
    def __init__(self, pane: Widget, bindings: Sequence[Binding]) -> None:
        super().__init__(lambda: Lines(self._hints))
        self._offers = [Offer(pane, binding, binding.key) for binding in bindings]

    def _hints(self, width: int) -> list[Text]:
        hints = [
            key_hint(each.key, each.label, f"pane.{each.binding.action}")
            for each in self._offers
            if each.allowed and each.node.check_action(each.binding.action, ())
        ]
        return flowed(hints, width, gap=2)
