"""What every pane shares: it reads the ledger when it comes into sight, and again whenever anyone saves."""

from textual import getters
from textual.containers import Container
from textual.message import Message
from textual.widget import Widget

from engine.errors import Refused, finding
from model.storage.session import Session, State
from tui.common.base_app import WIDE, BaseApp
from tui.common.widgets.position import position_of


class Pane(Container):
    app = getters.app(BaseApp)
    main: Widget  # which takes the keys
    HELP = ""  # This message key gives what the help says besides the keys.
    RESERVES_NOTICE_ROWS = False  # With rows kept for it, a short notice moves nothing under a finger.

    class Gone(Message):
        """What the pane showed is no longer in the ledger, as after an undo or a recovery."""

    class Shown(Message):
        """Its heading may have changed."""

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
        """For a pane that is a page of its own."""
        return ""

    def prepare(self, session: Session) -> None:
        """Before each `load`."""

    def load(self, session: Session) -> None:
        """Read what the pane shows."""

    def show(self) -> None:
        """Put what was read on screen."""

    def is_available(self, action: str) -> bool:
        """Whether this action makes sense just now."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.ready and self.is_available(action)

    def take_focus(self) -> None:
        self.screen.set_focus(self.main, scroll_visible=False)

    def on_mount(self) -> None:
        self.app.look_changed.subscribe(self, self._translate)

    def _translate(self, _: None) -> None:
        if self.ready:
            self.show()

    def others_have_saved(self, session: Session) -> bool:
        """Say whether anyone but this window has saved since the pane was last read."""
        return self._seen is not None and self.app.others_saved_between(self._seen, session.state)

    def follow_ledger(self) -> None:
        if self._seen is None or self._seen != self.app.state:
            self.reload()

    def reload(self) -> None:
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
