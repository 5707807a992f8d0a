"""What a screen is: it takes keys, lists its actions and draws lines."""

import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from model.session import Session
from tui.text import Line

if TYPE_CHECKING:
    from tui.shell.desk import Desk


class Key(NamedTuple):
    name: str  # "text", "paste", "garbled", or a named key such as "enter"
    text: str = ""
    at: float = 0.0  # when it reached us

    @property
    def command(self) -> str:
        """The key as an action names it. Full-width forms count, so an input method can stay on."""
        return unicodedata.normalize("NFKC", self.text).lower() if self.name == "text" else self.name


class Action(NamedTuple):
    key: str  # empty if it is only in the help list
    label: str
    run: Callable[[], object] | None  # None only describes a key
    footer: bool = False
    writes: bool = False  # to the ledger, or touches any file: hidden when read-only


class Drawing(NamedTuple):
    lines: list[Line]
    caret: tuple[int, int] | None = None  # x, y
    position: str = ""  # for the footer: whether there is more to scroll to


class Page:
    modal = False
    typing = False  # plain keys are text here, not commands
    ready = True  # False until a page that needs the ledger has read it

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.seen: int | None = None  # the revision last loaded

    def title(self) -> str:
        """Shown on a modal's border, or in place of the tabs while typing."""
        return ""

    def takes_question_mark(self) -> bool:
        return False

    def load(self, session: Session) -> None:
        """Read what the page shows. Called again whenever anyone saves."""

    def actions(self) -> list[Action]:
        return []

    def press(self, key: Key) -> bool:
        """Typing and moving. False passes the key on to the actions."""
        return False

    def back(self) -> None:
        self.desk.pop()

    def draw(self, width: int, height: int) -> Drawing:
        raise NotImplementedError
