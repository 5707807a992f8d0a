"""This module holds the search box that finds or adds a row of the entry grid by name."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.text import Text
from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input

from engine.errors import finding, refuse
from engine.names import read_name
from model.entry.grid import GridState, is_amounts
from model.sheets.layouts.chat import is_result
from tui.common.base_app import BaseApp
from tui.common.views.text import fit, flowed, span, tappable, wrap
from tui.common.widgets.document import Caption
from tui.common.widgets.lines import with_cursor_mark
from tui.common.widgets.name_field import NameField
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t
from tui.features.entry.live_text import LiveText

_MORE = " …↓"


class _NameField(NameField):
    class Emptied(Message):
        pass

    def __init__(self) -> None:
        super().__init__(hint="entry.name_hint", replaces=False)
        self.literal = False  # A search begun with `/` is literal, so even `?` is part of the name.

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.literal if key == "question_mark" else super().check_consume_key(key, character)

    def take_paste(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self.post_message(NameSearch.ResultsTyped(text))
        else:
            super().take_paste(text)

    def action_delete_left(self) -> None:
        self.post_message(self.Emptied()) if len(self.value) <= 1 else super().action_delete_left()


class _Matches(LiveText):
    async def action_choose(self, place: int) -> None:
        await self.app.run_action(f"choose({place})", self.query_ancestor(NameSearch))


class NameSearch(Vertical):
    app = getters.app(BaseApp)
    BINDINGS = [
        shortcut("enter", "choose", "do.choose", footer=True, priority=True),
        shortcut("down", "pick(1)", "do.pick", footer=True, shown_as="↑↓", priority=True),
        Binding("up", "pick(-1)", priority=True),
        shortcut("escape", "cancel", "do.back", footer=True),
    ]

    @dataclass
    class Found(Message):
        row: str | None  # The row is None if the search was cancelled.
        amount: str = ""  # This is the start of the row's amount, if the user has already begun it.

    @dataclass
    class ResultsTyped(Message):
        """This message says that the name search box holds results, such as "Ann 300", not just a name.

        Typed text counts as well as pasted text, because some terminals send a paste as ordinary keys.
        """

        text: str

    def __init__(self, grid: GridState, hint: Callable[[], Text]) -> None:
        """Build the search box that finds a player's row in `grid` by name.

        Until a search starts, the space for the matching names shows the text from `hint()`. Keeping that
        space stops the layout from shifting, which saves redrawing over SSH.
        """
        super().__init__()
        self._grid, self._hint, self._field = grid, hint, _NameField()
        self._matches = _Matches(self._lines)
        self._picked: int | None = None

    def compose(self) -> ComposeResult:
        yield Horizontal(Caption(lambda: span(t("entry.name"), "head"), id="name"), self._field)
        yield self._matches

    @property
    def active(self) -> bool:
        return self.screen.focused is self._field

    def begin(self, text: str) -> None:
        """Start a search for a player's name, with `text` already typed in the box.

        `text` is empty when the user presses `/` to search. In that case even a `?` or a number counts as
        part of the name.
        """
        self._field.literal = not text
        self._field.write(text)
        self.screen.set_focus(self._field, scroll_visible=False)

    def on_descendant_focus(self) -> None:
        self._typed()

    def on_descendant_blur(self) -> None:
        self._field.reset("")
        self._field.literal = False
        self._typed()

    def redraw(self) -> None:
        if self.is_attached:
            self._matches.redraw()

    def _search_and_amount(self) -> tuple[str, str]:
        """Return the typed text as (name to search for, amount), so `An 300` gives ("An", "300").

        The text is split only if it is an incomplete name followed by an amount. Anything else gives (text,
        ""), even `Ann 300` when Ann is a player's whole name.
        """
        text, index = self._field.value.strip(), self._grid.index
        name, _, amount = text.rpartition(" ")
        is_short_form = name and index.matches(name) and not index.exact(name)
        if is_short_form and is_amounts(amount) and not self._field.literal and not index.matches(text):
            return name, amount
        return text, ""

    @property
    def _text(self) -> str:
        return self._search_and_amount()[0]

    @property
    def _holds_results(self) -> bool:
        """Return whether the search text is a name with its amount, such as `李四 -280`."""
        return not self._field.literal and is_result(self._text, self._grid.index.exact)

    def _options(self) -> list[str | None]:
        """Return the names that match the typed text, to be listed under the search box.

        Unless the text is empty or is exactly a known name, the list ends with None. None stands for the
        choice "use what I typed", for example to add a new player.
        """
        index, text = self._grid.index, self._text
        return [*index.matches(text), *([None] if text and not index.exact(text) else [])]

    def _option(self, place: int, row: str | None) -> Text:
        if row:
            label = span(row) + span(f" {self._grid.draft.cells.get(row, '')}".rstrip(), "muted")
        else:
            label = span(t("entry.fill_in" if self._holds_results else "names.add", name=self._text), "warn")
        return tappable(with_cursor_mark(label, place == self._picked), f"choose({place})")

    def _lines(self, width: int) -> list[Text]:
        if not self.active:
            return wrap(span(" ") + self._hint(), width, hang=1)
        options = [self._option(*each) for each in enumerate(self._options())]
        room, most = max(width - len(_MORE), 1), max(self._matches.size.height, 1)
        options = [fit(option, min(option.cell_len, room)) for option in options]
        top = max(len(flowed(options[: (self._picked or 0) + 1], room, gap=1)) - most, 0)
        lines = flowed(options, room, gap=1)[top:]
        if len(lines) > most:
            lines[most - 1] += span(_MORE, "warn")
        return lines[:most]

    @on(Input.Changed)
    def _typed(self) -> None:
        self._picked, self._field.name_is_finished = None, False
        self.app.gate.before_paint(self.redraw)

    @on(_NameField.Emptied)
    def action_cancel(self) -> None:
        self.post_message(self.Found(None))

    def action_pick(self, step: int) -> None:
        if not (options := self._options()):
            return
        start = self._picked if self._picked is not None else -1 if step > 0 else 0
        self._picked = (start + step) % len(options)
        self._field.name_is_finished = True
        self.app.gate.before_paint(self.redraw)

    def on_name_field_amount_begun(self, begun: NameField.AmountBegun) -> None:
        """Finish the name search when the user starts typing an amount, as in `Ann` Tab `300`.

        Choose the highlighted name, unless it is the first in the list. Tab highlights that one as a side
        effect, so in that case go by the typed name.
        """
        with self.app.refusals():
            self._choose(None if self._picked == 0 else self._picked, amount=begun.text)

    def action_choose(self, place: int | None = None) -> None:
        self._choose(self._picked if place is None else place)

    def _choose(self, place: int | None, amount: str = "") -> None:
        """Finish the search for a player, and send the chosen name and any amount to the entry screen.

        The user types part of a name and sees a list of matches. `place` is the index of the match that they
        picked, or None if they picked none. Raise `Refused` if it is not clear which player they mean.
        """
        grid, (text, typed_amount) = self._grid, self._search_and_amount()
        amount = typed_amount + amount
        matches = grid.index.matches(text)
        if place is not None and (row := self._options()[place]):
            self.post_message(self.Found(row, amount))
        elif not text or grid.index.exact(text):
            self.post_message(self.Found(grid.index.exact(text), amount))
        elif self._holds_results:
            self.post_message(self.ResultsTyped(text))
        elif place is not None:
            self.post_message(self.Found(read_name(text), amount))
        elif not matches:
            self.post_message(self.Found(read_name(text), amount))
            self.app.tell(finding("entry.added", name=read_name(text)), style="warn")
        elif len(matches) == 1 and not grid.draft.cells.get(matches[0]):
            grid.draft.guessed[matches[0]] = text
            self.post_message(self.Found(matches[0], amount))
        else:
            self._field.name_is_finished = True
            raise refuse("entry.choose")
