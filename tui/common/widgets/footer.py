"""These widgets form the bottom of every screen: messages to the user, and a line of the most useful keys."""

from rich.console import Group, RenderableType
from rich.segment import Segments
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.errors import finding
from tui.common.views.figures import remarks
from tui.common.views.text import ByWidth, Lines, fit, key_hint, span, spread, tappable
from tui.common.widgets.document import Caption
from tui.common.widgets.position import position_of
from tui.common.widgets.shortcuts import Shortcut, shortcuts
from tui.common.words import say, t

_SMALLEST_WINDOW = 24, 8  # A window with fewer columns or rows than this shows a warning.
_NOTICE_ROWS = 2


class Notices(Caption):
    """This widget shows messages to the user above the footer.

    It also reports problems, such as a ledger that cannot be read or a window that is too small.
    """

    def __init__(self) -> None:
        super().__init__(lambda: ByWidth(self._view))

    def on_mount(self) -> None:
        for name in ("notices", "trouble", "dropped"):
            self.watch(self.app, name, self.redraw, init=False)

    def _view(self, width: int) -> RenderableType:
        app, console = self.app, self.app.console
        if app.size.width < _SMALLEST_WINDOW[0] or app.size.height < _SMALLEST_WINDOW[1]:
            return remarks([finding("window.small")], "warn")
        noticed = [notice.finding for notice in app.notices]
        trouble = remarks([found for found in app.trouble if found not in noticed], "error")
        messages = Group(trouble, *(remarks([found], style) for found, style in app.notices))
        dropped = remarks([finding("keys.dropped", count=app.dropped)] if app.dropped else [], "warn")
        lines = console.render_lines(messages, console.options.update_width(width), new_lines=True)
        max_lines = app.size.height // 2 - 1
        if len(lines) <= max_lines:
            return Group(messages, dropped)
        kept = Segments(segment for line in lines[: max_lines - 1] for segment in line)
        return Group(kept, fit(span(t("notice.more"), "warn"), width), dropped)


class KeyFooter(Caption):
    """The footer shows as many key hints as fit, and the scroll position.

    The hints for the screen's main key and for going back get room first. While the app is busy, the footer
    shows what it is doing instead.

    Textual's `Footer` is not used, because it is cut off in mid-word at 40 columns, and makes the entry grid
    take 1.6 times as long to open.
    """

    def __init__(self) -> None:
        super().__init__(lambda: Lines(lambda width: [self._line(width)]))
        self._shortcuts: list[Shortcut] = []
        self._position = ""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._follow_bindings)
        for name in ("busy", "doing"):
            self.watch(self.app, name, self.redraw, init=False)

    def _follow_bindings(self, _: object) -> None:
        self.app.gate.before_paint(self._list_keys)

    def _list_keys(self) -> None:
        if not self.is_attached:
            return
        shown = [
            each for each in shortcuts(self.screen) if each.binding.show and each.key and not each.obstacle
        ]
        position = position_of(self.screen)
        if (shown, position) != (self._shortcuts, self._position):
            self._shortcuts, self._position = shown, position
            self.redraw()

    def redraw(self) -> None:
        self._position = position_of(self.screen)
        super().redraw()

    def _line(self, width: int) -> Text:
        if self.app.busy:
            return fit(span(say(self.app.doing), "warn"), width)
        line, position = key_hint("?", t("do.help"), "app.help"), span(self._position, "warn")
        if t("scroll.more") in self._position:
            position = tappable(position, "app.simulate_key('pagedown')")
        hints = [
            span("  ") + key_hint(o.key, o.short_label, f"run({n})") for n, o in enumerate(self._shortcuts)
        ]
        # In a narrow window, the hints for the screen's main key and for leaving the screen are placed first.
        keys = [each.binding.key for each in self._shortcuts]
        main = keys.index("enter") if "enter" in keys else 0
        leaves = [each.binding.key == "escape" or each.binding.action == "back" for each in self._shortcuts]
        order = sorted(range(len(hints)), key=lambda n: (n != main, not leaves[n]))
        room, shown = width - line.cell_len - position.cell_len - bool(position), []
        for number in order:
            if hints[number].cell_len <= room:
                room -= hints[number].cell_len
                shown.append(number)
        return spread(Text.assemble(line, *(hints[number] for number in sorted(shown))), position, width)

    def action_run(self, number: int) -> None:
        if number < len(self._shortcuts):
            self._shortcuts[number].run()


class Bottom(Vertical):
    """This container holds the messages to the user and the line of key hints, at the bottom of a screen."""

    def __init__(self) -> None:
        super().__init__()
        self._notices = Notices()

    def compose(self) -> ComposeResult:
        yield from (self._notices, KeyFooter())

    def reserve_rows(self, reserve: bool) -> None:
        """Reserve blank rows for notices if `reserve` is true, and release them otherwise.

        With the rows reserved, a short notice does not shift the content that the user is about to tap.
        """
        self._notices.styles.min_height = _NOTICE_ROWS if reserve else 0
