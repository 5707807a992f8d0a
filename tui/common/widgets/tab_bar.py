"""The tab bar shows every tab at once, on two rows if a phone has no room for them on one.

Textual's `Tabs` scrolls instead, which hides half of the tabs at 40 columns.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rich.text import Text
from textual.message import Message

from tui.common.catalog import MessageKey
from tui.common.views.text import Lines, flowed, span, spread, tappable
from tui.common.widgets.document import Caption
from tui.common.words import t


class TabBar(Caption):
    @dataclass
    class Tapped(Message):
        name: str

    def __init__(
        self,
        labels: Mapping[str, MessageKey],
        id: str,
        numbered: bool = False,
        remark: Callable[[], str] = str,
    ) -> None:
        """Set up the bar from `labels`, which maps each tab's name to the message key of its label.

        If `numbered` is true, each label starts with the digit that opens its tab. The text that `remark()`
        returns is shown at the right. A narrow window may leave out the digits, the remark, or both.
        """
        super().__init__(lambda: Lines(self._lines), id=id)
        self._labels, self._numbered, self._remark = labels, numbered, remark
        self._current = next(iter(labels))

    def _tabs(self, numbered: bool, padding: str = "") -> list[Text]:
        tabs = []
        for place, (name, label) in enumerate(self._labels.items()):
            text = padding + f"{place + 1} " * numbered + t(label) + padding
            tabs.append(tappable(span(text, "picked" if name == self._current else ""), f"tap('{name}')"))
        return tabs

    def _lines(self, width: int) -> list[Text]:
        remark = span(f" {self._remark()}".rstrip(), "strong")
        roomy = Text().join(self._tabs(self._numbered, padding=" "))
        tight, bare = (Text(" ").join(self._tabs(numbered)) for numbered in (self._numbered, False))
        for line in (roomy, tight, bare):
            if line.cell_len + remark.cell_len <= width:
                return [spread(line, remark, width)]
        if bare.cell_len <= width:
            return [bare]
        *first, last = flowed(self._tabs(self._numbered), width, gap=1)
        return [*first, spread(last, remark, width) if last.cell_len + remark.cell_len <= width else last]

    def mark(self, name: str) -> None:
        """Highlight the tab called `name` as the current tab."""
        self._current = name
        self.redraw()

    def action_tap(self, name: str) -> None:
        self.post_message(self.Tapped(name))
