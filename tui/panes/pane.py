"""What every pane shares: it reads the ledger when it comes into sight, and again whenever anyone saves."""

from textual import getters
from textual.containers import Container
from textual.message import Message
from textual.widget import Widget

from engine.errors import Refused
from model.session import Session
from tui.host import WIDE, Host


class Pane(Container):
    app = getters.app(Host)
    main: Widget  # which takes the keys

    class Gone(Message):
        """What the pane showed is no longer in the ledger, as after a recovery."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: int | None = None

    @property
    def ready(self) -> bool:
        return self._seen is not None

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE

    @property
    def position(self) -> str:
        return getattr(self.main, "position", "")

    def load(self, session: Session) -> None:
        """Read what the pane shows."""

    def show(self) -> None:
        """Put what was read on screen."""

    def offered(self, action: str) -> bool:
        """Whether this action makes sense just now."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.ready and self.offered(action)

    def take_focus(self) -> None:
        self.screen.set_focus(self.main, scroll_visible=False)

    def on_mount(self) -> None:
        self.app.look_changed.subscribe(self, self._translate)

    def _translate(self, _: None) -> None:
        if self.ready:
            self.show()

    def freshen(self) -> None:
        if not self.ready or self._seen != self.app.revision:
            self.reload()

    def reload(self) -> None:
        def load(session: Session) -> int:
            self.load(session)
            return session.revision

        try:
            revision = self.app.read(load)
        except Refused as error:
            self.app.halt(*error.findings)
            self.post_message(self.Gone())
            return
        if revision is not None:
            self._seen = revision
            self.show()
            if self.is_mounted:
                self.refresh_bindings()
        elif self.ready:
            self._seen = -1  # so that it is tried again
