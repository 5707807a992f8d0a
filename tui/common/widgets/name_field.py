"""This module holds the field in which a player's name is typed, above a list of matches."""

import unicodedata
from dataclasses import dataclass

from textual import events
from textual.message import Message

from model.entry.grid import AMOUNT_KEYS
from tui.common.widgets.fields import Field


class NameField(Field):
    """A NameField keeps an amount from being added to the end of a name that the user has finished typing."""

    # The field's owner sets this once the user has turned to the matches, as with Tab.
    name_is_finished = False

    @dataclass
    class AmountBegun(Message):
        text: str

    def on_key(self, event: events.Key) -> None:
        typed = unicodedata.normalize("NFKC", event.character or "")
        if self.name_is_finished and typed in AMOUNT_KEYS - {" "}:
            event.prevent_default()
            event.stop()
            self.post_message(self.AmountBegun(typed))
