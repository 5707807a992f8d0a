"""This module holds the field in which the user chooses a player."""

from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.message import Message

from engine.errors import finding
from model.entry.search import NameIndex
from tui.common.widgets.fields import Choice
from tui.common.widgets.shortcuts import shortcut


class PlayerChoice(Choice):
    """A PlayerChoice is a form field for picking one player.

    The user can step through the players with ← and →, or type the start of a name. Pinyin works for Chinese
    names. To see the full list, the user taps the field or presses Space.
    """

    BINDINGS = [shortcut("space", "list", "do.list"), Binding("backspace", "forget")]

    @dataclass
    class ListWanted(Message):
        field: "PlayerChoice"

    def __init__(self, index: NameIndex, chosen: str | None = None) -> None:
        names = index.matches("")
        super().__init__(names)
        self._index, self._typed, self.value = index, "", chosen or names[0]

    @property
    def label(self) -> str:
        return self.value

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and character.isprintable()) and key not in ("space", "question_mark")

    def on_key(self, event: events.Key) -> None:
        if not self.check_consume_key(event.key, event.character):
            self.action_forget()
            return
        event.stop()
        event.prevent_default()
        self._typed += event.character or ""
        if matches := self._index.matches(self._typed):
            self.choose(matches[0])
        else:
            self.app.halt(finding("names.no_match", text=self._typed))
            self.action_forget()

    def action_forget(self) -> None:
        """Clear the letters typed so far, so that the next letter starts a new search."""
        self._typed = ""

    on_blur = action_forget

    def action_list(self) -> None:
        self.post_message(self.ListWanted(self))

    def tapped(self) -> None:
        self.action_list()
