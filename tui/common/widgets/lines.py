"""This module holds the base class of the widgets that draw themselves line by line, such as long lists.

They repaint only what has changed, so that few bytes are sent over SSH.
"""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import getters
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui.common.base_app import BaseApp
from tui.common.views.text import span, styled
from tui.common.widgets.position import scroll_position

Line = list[Segment]
_EMPTY: Line = []


def with_cursor_mark(line: Text, here: bool, width: int = 0) -> Text:
    """Return one line of a list, with a two-cell margin in front for the cursor's mark.

    If `here` is true, the cursor is on this line. The margin then shows `▸`, and the line is highlighted and
    padded to `width`.
    """
    if not here:
        return span("  ") + line
    line = span("▸ ", "key") + line
    line.pad_right(width - line.cell_len)
    return styled(line, "cursor")


def _space_style(style: Style) -> tuple[object, ...]:
    """Return the parts of a style that matter for a blank space, such as the background colour.

    The text colour is left out, because a space looks the same in red or green. The tap action (`style.meta`)
    is kept, so that a space beside a link does not become part of the link.
    """
    return style.bgcolor, style.reverse, style.underline, style.meta


def _strip(line: Line, base: Style, width: int) -> Strip:
    """Convert a line to a Textual `Strip` that is `width` cells wide, with `base` as its default style.

    Every switch of style sends 25 bytes to the terminal. To save bytes, a space gets the style of the text
    beside it if the user would see no difference.
    """
    merged: list[Segment] = []
    for text, own, _ in Segment.adjust_line_length(line, width):
        style = base + own
        if merged and (last := merged[-1]).style is not None:
            blank = text.isspace() or last.text.isspace()
            if style == last.style or (blank and _space_style(style) == _space_style(last.style)):
                merged[-1] = Segment(last.text + text, last.style if text.isspace() else style)
                continue
        merged.append(Segment(text, style))
    return Strip(merged, width)


def _changed_width(old: Strip, new: Strip) -> int:
    """Return how many cells, counted from the left, must be repainted to turn `old` into `new`."""
    old_cells, new_cells = (
        [(character, style) for text, style, _ in strip for character in text] for strip in (old, new)
    )
    while old_cells and new_cells and old_cells[-1] == new_cells[-1]:
        old_cells.pop(), new_cells.pop()
    return cell_len("".join(character for character, _ in new_cells))


class LineView(ScrollView, can_focus=False, inherit_bindings=False):
    """A LineView is a scrolling widget that draws only the lines in sight, so that long content stays quick.

    Subclasses implement `line_count` and `lines`, and call `repaint` or `redraw` when their content changes.
    """

    app = getters.app(BaseApp)
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._strips: list[Strip] = []
        self._drawn_window: Region | None = None
        self._drawn_lines: list[Line] = []
        self._drawn_look: tuple[Style, int] | None = None

    def line_count(self, width: int) -> int:
        raise NotImplementedError

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        raise NotImplementedError

    def segments(self, text: Text) -> Line:
        return list(text.render(self.app.console))

    @property
    def position(self) -> str:
        return scroll_position(self)

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._restyle)

    def _restyle(self, _: None) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.repaint()
        if self.styles.overflow_y != "hidden":
            self.refresh_bindings()  # The footer says whether there is more to scroll to.

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.refresh_bindings()

    def _text_width(self, content_width: int) -> int:
        """Return the width available for text.

        A scrollable widget leaves room for the scroll bar even while the bar is not shown. Otherwise the text
        would have to be wrapped again when the bar appeared.
        """
        return max(content_width - (self.styles.overflow_y != "hidden"), 1)

    @property
    def window(self) -> Region:
        """Return the rectangle of content that is visible at the current scroll position."""
        return Region(0, round(self.scroll_y), self._text_width(self.size.width), self.size.height)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.line_count(self._text_width(width))

    def _draw(self) -> None:
        """Render the visible lines and keep them for painting, reusing any that have not changed."""
        window, look = self.window, (self.rich_style, self.size.width)
        kept = (
            dict(zip(map(id, self._drawn_lines), self._strips, strict=True))
            if look == self._drawn_look
            else {}
        )
        lines = list(self.lines(window.y, window.height, window.width))[: window.height]
        lines += [_EMPTY] * (window.height - len(lines))
        self._strips = [kept.get(id(line)) or _strip(line, *look) for line in lines]
        self._drawn_lines, self._drawn_window, self._drawn_look = lines, window, look

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_window != self.window:
            self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, self.rich_style)

    def redraw(self) -> None:
        """Repaint after the content has changed. Subclasses extend this method to clear their caches."""
        self.repaint()

    def _count_lines(self) -> None:
        """Tell Textual how many lines the content now has, so that scrolling covers all of them.

        Laying the screen out is slow, so it is requested only if the widget's height or scroll bar is
        affected.
        """
        size = Size(1, self.line_count(self.window.width))
        if size == self.virtual_size:
            return
        overflows = (
            self.styles.overflow_y != "hidden"
            and max(size.height, self.virtual_size.height) > self.size.height
        )
        grows = self.styles.is_auto_height and size.height != self.size.height
        self.virtual_size = size
        if overflows or grows:
            self.refresh(repaint=False, layout=True)
            self.scroll_y = min(self.scroll_y, self.max_scroll_y)
            self.refresh_bindings()

    def repaint(self) -> None:
        """Refresh the rows that have changed, or the whole widget if it has been scrolled or resized."""
        if not self.is_mounted or not self.size.width:
            self._drawn_window = None
            self.refresh(layout=True)
            return
        self._count_lines()
        if self._drawn_window != self.window:
            self._drawn_window = None
            self.refresh()
            return
        old = self._strips
        self._draw()
        rows = enumerate(zip(old, self._strips, strict=True))
        if changed := [Region(0, y, _changed_width(was, now), 1) for y, (was, now) in rows if was != now]:
            self.refresh(*changed)

    def scroll_line(self, y: int) -> None:
        """Scroll so that line `y` is at the top, or as near to the top as possible."""
        self.scroll_target_y = self.scroll_y = max(min(y, self.max_scroll_y), 0)

    def show_line(self, y: int, covered: int = 0) -> None:
        """Scroll just enough to bring line `y` into sight.

        `covered` is how many lines at the top are hidden by fixed headings. Line `y` is kept below them.
        """
        window = self.window
        if window.height:
            self.scroll_line(max(min(window.y, y - covered), y - window.height + 1))

    def action_step(self, lines: int) -> None:
        self.scroll_line(self.window.y + lines)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * max(self.size.height - 1, 1))
