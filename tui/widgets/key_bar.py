"""A pane's actions, all in sight and a tap away. A phone's footer has room for only two."""

from collections.abc import Sequence

from rich.text import Text
from textual.binding import Binding
from textual.widget import Widget

from tui.locales.words import t
from tui.views.text import Lines, flowed, key_hint, span
from tui.widgets.document import Caption
from tui.widgets.offers import Offer


class KeyBar(Caption):
    """Each action is named by the short message `bar.<action>`."""

    def __init__(self, pane: Widget, bindings: Sequence[Binding]) -> None:
        super().__init__(lambda: Lines(self._hints))
        self._offers = [Offer(pane, binding, binding.key) for binding in bindings]

    def _hints(self, width: int) -> list[Text]:
        hints: dict[str, Text] = {}
        for each in (each for each in self._offers if each.allowed):
            action = each.binding.action
            if each.node.check_action(action, ()):
                hints[each.key] = key_hint(each.key, t(f"bar.{action}"), f"pane.{action}")
            else:  # it keeps its place, so that the others stay under the finger
                hints.setdefault(each.key, span(f"{each.key} {t(f'bar.{action}')}", "rule"))
        return flowed(hints.values(), width, gap=2)
