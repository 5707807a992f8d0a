"""This module defines the base classes of every screen and dialog."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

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
# Dialogs add these bindings, because the app's own keys do not reach a modal screen. Ctrl+L is needed because
# a field takes `l` as text.
LANGUAGE_KEYS = [
    shortcut("l", "app.language", "do.language"),
    shortcut("ctrl+l", "app.language", "do.language"),
]


class LedgerScreen(Screen[_T]):
    """This is the base class of the app's screens.

    It adapts to the window's size, shows messages and key hints at the bottom, and reloads when the ledger
    changes.
    """

    app = getters.app(BaseApp)
    # With `repaint` on, every move of the focus would resend the whole screen.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = _WIDTHS, _HEIGHTS
    # These actions have no key, and appear only in the `?` menu and the palette.
    MENU: ClassVar[Sequence[Binding]] = ()
    HELP = ""  # This is the message key of any text that the help shows below the keys.

    def __init__(self) -> None:
        # Set the CSS classes for the window's size now. Otherwise a phone would first be sent the layout
        # meant for a larger window.
        sizes = zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True)
        layouts = [max(point for point in points if point[0] <= size)[1] for size, points in sizes]
        super().__init__(classes=" ".join([*layouts, self.DEFAULT_CLASSES]))
        self.bottom = Bottom()

    @property
    def pane(self) -> Pane | None:
        """Return the widget that holds the content of the current tab or page, or None if there is none."""
        return None

    @property
    def position(self) -> str:
        """Return the footer's text for the user's place in a list, such as `3/48` for item 3 of 48."""
        return position_of(self.pane or self.focused)

    def body(self) -> ComposeResult:
        """Yield the screen's own widgets, which go above the shared message area and footer."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield self.bottom

    def on_mount(self) -> None:
        self.app.ledger_changed.subscribe(self, self._follow_if_active)

    def _follow_if_active(self, _: None) -> None:
        if self.is_active:
            self.app.guarded(self.follow_ledger)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Skip Textual's restyling on resume, because a change of theme already restyles every open screen.
        event.refresh_styles = False
        self._follow_if_active(None)

    def follow_ledger(self) -> None:
        """Reload what the screen shows, if the ledger has changed."""

    def close(self, result: _T | None = None) -> None:
        """Close this screen, but do nothing if it is not the top screen.

        Use this in place of Textual's `dismiss`, which removes the top screen even if that is a different
        one.
        """
        if self.is_active:
            self.dismiss(result)

    def action_back(self) -> None:
        self.close()


class TitleBar(Caption):
    """A TitleBar shows a page's title in place of the tabs. A tap on the title goes back."""

    def __init__(self, title: Callable[[], str]) -> None:
        super().__init__(
            lambda: Lines(lambda width: [tappable(fit(span(f"‹ {title()}", "strong"), width), "screen.back")])
        )


class Dialog(LedgerScreen[_T], ModalScreen[_T]):
    """A Dialog is a box over the screen beneath it. On a phone, the box fills the window."""

    BINDINGS = [BACK, Binding("question_mark", "app.help")]

    def heading(self) -> str:
        raise NotImplementedError

    def contents(self) -> ComposeResult:
        """Yield the widgets that go inside the dialog's frame."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self.box = Vertical(*self.contents(), id="box")
        self.retitle()
        yield self.box

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._translate)

    def _translate(self, _: None) -> None:
        self.retitle()
        self.call_after_refresh(self.refresh)  # This repaints the screen that shows around the box.

    def retitle(self) -> None:
        self.box.border_title = Content(capitalised(self.heading()))
