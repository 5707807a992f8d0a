"""The base of our Line-API widgets: it repaints only what changed, and in few bytes."""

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


def pointed(line: Text, here: bool, width: int = 0) -> Text:
    """A list's row, with the cursor's mark in front if it is on it."""
    if not here:
        return span("  ") + line
    line = span("▸ ", "key") + line
    line.pad_right(width - line.cell_len)
    return styled(line, "cursor")


def _backdrop(style: Style) -> tuple[object, ...]:
    return style.bgcolor, style.reverse, style.underline, style.meta  # a tap beside a key is not on it


def _strip(line: Line, base: Style, width: int) -> Strip:
    """Spaces join their neighbour where that looks the same, since each segment costs 25 bytes."""
    merged: list[Segment] = []
    for text, own, _ in Segment.adjust_line_length(line, width):
        style = base + own
        if merged and (last := merged[-1]).style is not None:
            blank = text.isspace() or last.text.isspace()
            if style == last.style or (blank and _backdrop(style) == _backdrop(last.style)):
                merged[-1] = Segment(last.text + text, last.style if text.isspace() else style)
                continue
        merged.append(Segment(text, style))
    return Strip(merged, width)


def _changed_width(old: Strip, new: Strip) -> int:
    """How far from the left the row must be sent again."""
    olds, news = (
        [(character, style) for text, style, _ in strip for character in text] for strip in (old, new)
    )
    while olds and news and olds[-1] == news[-1]:
        olds.pop(), news.pop()
    return cell_len("".join(character for character, _ in news))


class LineView(ScrollView, can_focus=False, inherit_bindings=False):
    """Subclasses give `line_count` and `lines`, and call `repaint` or `redraw` when they would change."""

    app = getters.app(BaseApp)
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._strips: list[Strip] = []
        self._drawn_for: Region | None = None
        self._drawn: list[Line] = []
        self._drawn_in: tuple[Style, int] | None = None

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
        self.app.look_changed.subscribe(self, self._restyle)

    def _restyle(self, _: None) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.repaint()
        if self.styles.overflow_y != "hidden":
            self.refresh_bindings()  # the footer says whether there is more

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.refresh_bindings()

    def _text_width(self, content_width: int) -> int:
        """A widget that scrolls always leaves room for the bar, so that nothing is wrapped twice."""
        return max(content_width - (self.styles.overflow_y != "hidden"), 1)

    @property
    def window(self) -> Region:
        """The part of the lines that is in sight."""
        return Region(0, round(self.scroll_y), self._text_width(self.size.width), self.size.height)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.line_count(self._text_width(width))

    def _draw(self) -> None:
        """A line that is the very list it was last time keeps its strip."""
        window, look = self.window, (self.rich_style, self.size.width)
        kept = dict(zip(map(id, self._drawn), self._strips, strict=True)) if look == self._drawn_in else {}
        lines = list(self.lines(window.y, window.height, window.width))[: window.height]
        lines += [_EMPTY] * (window.height - len(lines))
        self._strips = [kept.get(id(line)) or _strip(line, *look) for line in lines]
        self._drawn, self._drawn_for, self._drawn_in = lines, window, look

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != self.window:
            self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, self.rich_style)

    def redraw(self) -> None:
        """What is shown has changed. Subclasses forget what they had worked out."""
        self.repaint()

    def _count_lines(self) -> None:
        """A new layout is slow, so it is asked for only if the height or the scroll bar depends on it."""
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
        if not self.is_mounted or not self.size.width:
            self._drawn_for = None
            self.refresh(layout=True)
            return
        self._count_lines()
        if self._drawn_for != self.window:
            self._drawn_for = None
            self.refresh()
            return
        old = self._strips
        self._draw()
        rows = enumerate(zip(old, self._strips, strict=True))
        if changed := [Region(0, y, _changed_width(was, now), 1) for y, (was, now) in rows if was != now]:
            self.refresh(*changed)

    def scroll_line(self, y: int) -> None:
        self.scroll_target_y = self.scroll_y = max(min(y, self.max_scroll_y), 0)

    def show_line(self, y: int, covered: int = 0) -> None:
        """Scroll as little as will bring this line in sight, below `covered` rows at the top."""
        window = self.window
        if window.height:
            self.scroll_line(max(min(window.y, y - covered), y - window.height + 1))

    def action_step(self, lines: int) -> None:
        self.scroll_line(self.window.y + lines)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * max(self.size.height - 1, 1))
