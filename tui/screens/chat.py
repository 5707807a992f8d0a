"""Text for the group's chat: copied, and shown bare for terminals that cannot copy."""

from engine.errors import finding
from tui.screens.scrolling import Document
from tui.shell.desk import Desk
from tui.text import Line, paragraph


class ChatText(Document):
    def __init__(self, desk: Desk, text: str) -> None:
        super().__init__(desk)
        self._text = text

    def lines(self, width: int) -> list[Line]:
        return paragraph(self._text, width)


def share(desk: Desk, text: str) -> None:
    desk.host.copy_to_clipboard(text)
    desk.push(ChatText(desk, text))
    desk.tell(finding("chat.copied"))
