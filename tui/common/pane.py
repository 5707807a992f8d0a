"""This module defines `Pane`, the base class of the content of every tab and page."""

from collections.abc import Sequence
from typing import ClassVar

from textual import getters
from textual.binding import Binding
from textual.containers import Container
from textual.message import Message
from textual.widget import Widget

from engine.errors import Refused, finding
from model.storage.session import Session, State
from tui.common.base_app import WIDE, BaseApp
from tui.common.widgets.position import position_of


class Pane(Container):
    """A Pane is the content of a tab or page. A visible pane reloads whenever the ledger changes.

    Subclasses override `load` to read their data, and `show` to display it.
    """

    app = getters.app(BaseApp)
    main: Widget  # This child widget gets the focus.
    HELP = ""  # This is the message key of any text that the help shows below the keys.
    # These actions have no key, and appear only in the `?` menu and the palette.
    MENU: ClassVar[Sequence[Binding]] = ()

    class Gone(Message):
        """This message says that the pane's subject, such as a game, is no longer in the ledger."""

    class Shown(Message):
        """This message says that the pane has been reloaded, so its heading may have changed."""

    def __init__(self) -> None:
        super().__init__()
        self.ready = False
        self._seen: State | None = None

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE

    @property
    def position(self) -> str:
        return position_of(self.main)

    @property
    def heading(self) -> str:
        """Return the title to show above this content when it is opened as a page and not as a tab."""
        return ""

    @property
    def saves_on_a_tap(self) -> bool:
        """Return whether a tap on this pane can save a change with no preview.

        For such a pane, the screen keeps blank lines free for messages at the bottom. Without those lines, a
        new message could shift the content just as the user taps.
        """
        return False

    def prepare(self, session: Session) -> None:
        """Override this to update the pane's settings, such as its date range, before its data is read."""

    def load(self, session: Session) -> None:
        """Override this to read the pane's data from the ledger."""

    def show(self) -> None:
        """Override this to put the pane's data on screen, after `load` has read it from the ledger."""

    def is_available(self, action: str) -> bool:
        """Return whether the action can run in the pane's current state. A pane may override this."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.ready and self.is_available(action)

    def take_focus(self) -> None:
        self.screen.set_focus(self.main, scroll_visible=False)

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._translate)

    def _translate(self, _: None) -> None:
        if self.ready:
            self.show()

    def others_have_saved(self, session: Session) -> bool:
        """Return whether anyone but this app has saved since the pane was last loaded."""
        return self._seen is not None and self.app.others_saved_between(self._seen, session.state)

    def follow_ledger(self) -> None:
        """Reload the pane if the ledger has changed since the pane was last loaded."""
        if self._seen is None or self._seen != self.app.state:
            self.reload()

    def reload(self) -> None:
        """Read the pane's data from the ledger again, and display it.

        If the pane's subject is gone, such as a game that was undone, this warns the user and asks for the
        page to close.
        """

        def load(session: Session) -> State:
            if self.others_have_saved(session):
                self.app.gate.require_new_look()
            self.prepare(session)
            self.load(session)
            return session.state

        try:
            self._seen = self.app.read(load)
        except Refused:
            self.app.halt(finding("page.gone"), style="warn")
            self.post_message(self.Gone())
            return
        if self._seen is not None:
            self.ready = True
            self.show()
            if self.is_mounted:
                self.refresh_bindings()
                self.post_message(self.Shown())
