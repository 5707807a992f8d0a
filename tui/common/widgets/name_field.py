"""This module holds the field in which a player's name is typed, above a list of matches."""

import unicodedata
from dataclasses import dataclass

from textual import events
from textual.message import Message

from model.entry.grid import AMOUNT_KEYS
from tui.common.widgets.fields import Field


class NameField(Field):
    """A NameField is a text field for a player's name, which keeps an amount out of the name.

    The parent widget sets `name_is_finished` when the user presses Tab. From then on, a digit or a sign posts
    `AmountBegun` and is not added to the name. So `Ann`, Tab, `300` never gives `Ann300`.
    """

    # The parent widget sets this flag when the user starts choosing among the matching names, as with Tab.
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
