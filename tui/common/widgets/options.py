"""This module adapts Textual's `OptionList` for the app's menus."""

from rich.segment import Segment
from textual.binding import Binding
from textual.strip import Strip
from textual.widgets import OptionList

from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t


def turn_page(options: OptionList, pages: int) -> None:
    """Move the highlight by a number of pages.

    Textual's own paging fails on a list that has no height, or has not been drawn yet.
    """
    if options.option_count:
        wanted = (options.highlighted or 0) + pages * max(options.size.height - 1, 1)
        options.highlighted = max(min(wanted, options.option_count - 1), 0)


class Options(OptionList):
    BINDINGS = [
        shortcut("enter", "select", "do.choose", footer=True),
        Binding("j", "cursor_down"),
        Binding("k", "cursor_up"),
        Binding("pagedown,space", "page(1)"),
        Binding("pageup,b", "page(-1)"),
    ]

    @property
    def position(self) -> str:
        return t("scroll.more") if self.scroll_y < self.max_scroll_y else ""

    def render_line(self, y: int) -> Strip:
        """Render a line, marking the highlighted option with `▸` so that it stands out without colour."""
        strip = super().render_line(y)
        if self._is_highlighted(strip) and not (y and self._is_highlighted(super().render_line(y - 1))):
            return Strip([Segment("▸", next(iter(strip)).style), *strip.crop(1)])
        return strip

    def _is_highlighted(self, strip: Strip) -> bool:
        style = next((segment.style for segment in strip), None)
        return bool(style and self.highlighted is not None and style.meta.get("option") == self.highlighted)

    def on_resize(self) -> None:
        self.call_after_refresh(self.refresh_bindings)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def action_page(self, pages: int) -> None:
        turn_page(self, pages)
