"""What every screen shares: the three layouts, the notices and footer, and following the ledger."""

from collections.abc import Callable
from typing import TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import Reactive
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from tui.common.base_app import MEDIUM, TALL, WIDE, BaseApp
from tui.common.pane import Pane
from tui.common.views.text import Lines, fit, span, tappable
from tui.common.widgets.document import Caption
from tui.common.widgets.footer import Bottom
from tui.common.widgets.position import position_of
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import capitalised

_T = TypeVar("_T")
_WIDTHS = [(0, "-phone"), (MEDIUM, "-medium"), (WIDE, "-wide")]
_HEIGHTS = [(0, "-short"), (TALL, "-tall")]
BACK = shortcut("escape", "back", "do.back", footer=True)
# For dialogs, which the app's own keys do not reach. `l` is text wherever there is a field.
LANGUAGE_KEYS = [
    shortcut("l", "app.language", "do.language"),
    shortcut("ctrl+l", "app.language", "do.language"),
]


class LedgerScreen(Screen[_T]):
    app = getters.app(BaseApp)
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)  # or each move would resend the screen
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = _WIDTHS, _HEIGHTS
    HELP = ""  # a message key: what the help says besides the keys

    def __init__(self) -> None:
        # Without these classes from the start, a phone would first be sent the framed layout.
        sizes = zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True)
        layouts = [max(point for point in points if point[0] <= size)[1] for size, points in sizes]
        super().__init__(classes=" ".join([*layouts, self.DEFAULT_CLASSES]))

    @property
    def pane(self) -> Pane | None:
        """Return the pane that fills this screen, if it shows one."""
        return None

    @property
    def position(self) -> str:
        """For the footer: how much more there is to scroll to."""
        return position_of(self.pane or self.focused)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield Bottom()

    def on_mount(self) -> None:
        self.app.ledger_changed.subscribe(self, self._follow_if_active)

    def _follow_if_active(self, _: None) -> None:
        if self.is_active:
            self.app.guarded(self.follow_ledger)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are fresh: a change of theme reaches every open screen
        self._follow_if_active(None)

    def follow_ledger(self) -> None:
        """Catch up with the ledger, if it has changed."""

    def close(self, result: _T | None = None) -> None:
        """`dismiss` takes off whichever screen is on top."""
        if self.is_active:
            self.dismiss(result)

    def action_back(self) -> None:
        self.close()


class TitleBar(Caption):
    """In the tabs' place. A tap on it goes back."""

    def __init__(self, title: Callable[[], str]) -> None:
        super().__init__(
            lambda: Lines(lambda width: [tappable(fit(span(f"‹ {title()}", "strong"), width), "screen.back")])
        )


class Dialog(LedgerScreen[_T], ModalScreen[_T]):
    """A box over the screen beneath, or all of a phone's."""

    BINDINGS = [BACK, Binding("question_mark", "app.help")]

    def heading(self) -> str:
        raise NotImplementedError

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self.box = Vertical(*self.contents(), id="box")
        self.retitle()
        yield self.box

    def on_mount(self) -> None:
        self.app.look_changed.subscribe(self, self._translate)

    def _translate(self, _: None) -> None:
        self.retitle()
        self.call_after_refresh(self.refresh)  # for the screen that shows through

    def retitle(self) -> None:
        self.box.border_title = Content(capitalised(self.heading()))
