"""This module draws the entry grid, and holds the single Input that moves to the cell being edited."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.message import Message

from engine.errors import Refused
from engine.game import Result
from engine.names import WATER
from model.entry.draft import DATE, NOTE
from model.entry.grid import AMOUNT_KEYS, GridState, is_amounts
from model.entry.live import live_results
from tui.common.views.figures import money, number, sign_style
from tui.common.views.table import Column, Layout, Row, column, name_column, widest
from tui.common.views.text import BLANK, fit, span
from tui.common.widgets.fields import Field
from tui.common.widgets.lines import Line, LineView, with_cursor_mark
from tui.common.words import day_name, t
from tui.features.entry.views.results import rule_name

_HEADINGS_LINE = 2  # The column headings are on this line, under the date and the note.
_AMOUNT_WIDTH, _LONGEST_SUM = 8, 18
_COMMAND_KEYS = ("equals_sign", "slash", "ideographic_comma")


class Cell(Field):
    """A Cell is the entry grid's only text field. It moves to wherever the user is typing.

    If the user starts typing a name where an amount is expected, the search for a player opens.
    """

    @dataclass
    class NameBegun(Message):
        """This message says that the user has started to type a name where an amount was expected.

        The entry screen then opens the search for a player, starting with `text`.
        """

        text: str

    @dataclass
    class Pasted(Message):
        """This message says that the user pasted text that does not belong in a single cell.

        For example, the text may be a whole list of players and their results.
        """

        text: str

    def __init__(self, grid: GridState) -> None:
        super().__init__(replaces=False)
        self._grid = grid

    def follow(self) -> None:
        """Fill this text field with the contents of the grid cell that the cursor is now on."""
        self.prose = self._grid.row == NOTE
        self.reset(self._grid.text, selected=not self.prose)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not (self._grid.on_amount and key in _COMMAND_KEYS) and super().check_consume_key(
            key, character
        )

    def on_key(self, event: events.Key) -> None:
        typed = event.character or ""
        if not (self._grid.on_amount and self.check_consume_key(event.key, typed) and event.is_printable):
            return
        event.prevent_default()
        event.stop()
        plain = unicodedata.normalize("NFKC", typed)
        if plain not in AMOUNT_KEYS:
            self.post_message(self.NameBegun(typed))
        elif plain != " " or (self.value and not self.all_selected):
            self.write(plain.replace("。", "."))

    def take_paste(self, text: str) -> None:
        several = len(text.strip().splitlines()) > 1
        if (several and self._grid.row != NOTE) or (self._grid.on_amount and not is_amounts(text)):
            self.post_message(self.Pasted(text))
        else:
            super().take_paste(text)


class EntryGrid(LineView):
    """This widget draws the table in which a game is typed: the date, a note, and each player's amount.

    It also keeps the table's one text field positioned over the cell that the cursor is on.
    """

    @dataclass
    class Tapped(Message):
        row: str

    def __init__(self, grid: GridState, cell: Cell) -> None:
        super().__init__()
        self._grid, self._cell = grid, cell
        self._widest: Row | None = None  # This row holds each column's widest cell, for setting the widths.
        # This cache holds the table's drawn lines, keyed by everything that a line shows.
        self._line_cache: dict[tuple[object, ...], Line] = {}
        self._table: tuple[dict[str, list[Text]], Layout] | None = None

    def line_count(self, width: int) -> int:
        return len(self._grid.rows) + 1

    def measure_again(self) -> None:
        """Discard the cached column widths and drawn lines, so that the next paint works them out again.

        Call this when the players' names or their all-time totals change.
        """
        self._widest = self._table = None
        self._line_cache = {}

    def redraw(self) -> None:
        self.measure_again()
        super().redraw()

    @property
    def _cursor_line(self) -> int:
        place = self._grid.rows.index(self._grid.row)
        return place + (place >= _HEADINGS_LINE)

    def follow(self) -> None:
        """Repaint the grid from the draft, and scroll the cursor into sight."""
        self._table = None
        self.repaint()
        self.show_line(self._cursor_line, covered=self._cursor_line > _HEADINGS_LINE)
        self._place_cell()

    def on_resize(self) -> None:
        self.follow()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._place_cell()

    def _place_cell(self) -> None:
        window = self.window
        if not window.height:
            return
        y = self._cursor_line - window.y
        if y == 0 and window.y > _HEADINGS_LINE:
            y = -1  # The pinned headings cover the cursor's row, so the Input is hidden.
        if self._grid.on_amount:
            _, layout = self._laid_out(window.width)
            x, width = layout.start(1) + 2, layout.widths[1]
        else:
            x = self._label(self._grid.row).cell_len + 2
            width = max(window.width - x, 1)
        self._cell.styles.offset = (x, y)
        self._cell.styles.width = width

    def on_click(self, event: events.Click) -> None:
        line = self.window.y + event.y
        sticky = event.y == 0 and line > _HEADINGS_LINE
        if line != _HEADINGS_LINE and not sticky and line <= len(self._grid.rows):
            self.post_message(self.Tapped(self._grid.rows[line - (line > _HEADINGS_LINE)]))

    def _label(self, row: str) -> Text:
        return span(t("column.date" if row == DATE else "column.note") + "  ", "muted")

    def _text_line(self, row: str, width: int) -> Text:
        draft, label = self._grid.draft, self._label(row)
        text = span(draft.cells.get(row, ""), "error" if row == DATE else "")
        if row == DATE:
            with suppress(Refused):
                text = span(day_name(draft.day()))
        return label + fit(BLANK if row == self._grid.row else text, max(width - 2 - label.cell_len, 1))

    def _amount(self, row: str, amount: int | None) -> Text:
        text = self._grid.draft.cells.get(row, "").strip()
        if amount is None:
            return fit(span(text, "error"), min(cell_len(text), _LONGEST_SUM)) if text else span("·", "rule")
        return span(text, sign_style(amount)) if cell_len(text) <= _LONGEST_SUM else money(amount)

    def _row(self, row: str, amount: int | None = None, result: Result | None = None) -> list[Text]:
        known, history = self._grid.known, BLANK
        if known and row != WATER:
            total = known.history_of(row)
            history = span(t("board.new"), "warn") if total is None else number(total, "muted")
        name = span(row, "head" if row == WATER else "strong" if amount is not None else "")
        figures = (
            [number(result.tax, "muted"), money(result.net), rule_name(result)] if result else [BLANK] * 3
        )
        return [name, self._amount(row, amount), history, *figures]

    def _filled_rows(self) -> dict[str, list[Text]]:
        draft, known = self._grid.draft, self._grid.known
        amounts, faults = draft.amounts()
        results = live_results(draft, amounts, known) if known else {}
        return {row: self._row(row, amounts.get(row), results.get(row)) for row in (*amounts, *faults)}

    def _layout(self, filled: dict[str, list[Text]], width: int) -> Layout:
        if self._widest is None:
            rows = [self._row(row) for row in (*self._grid.names, WATER)]
            self._widest = widest(rows)
        # The minimum widths are generous, so that a typed digit moves no other row and sends few bytes.
        roomy = width >= 60
        typed = min(
            max(_AMOUNT_WIDTH, cell_len(self._grid.text) + 1 if self._grid.on_amount else 0), _LONGEST_SUM
        )
        columns = [
            name_column()._replace(least=10 * roomy),
            column("gross", least=typed),
            column("history", 3, least=6 + 3 * roomy),
            column("tax", 1, least=4 + 3 * roomy),
            column("net", 2, least=6 + 3 * roomy),
            Column("", 4, text=True, least=10),
        ]
        return Layout(columns, [self._widest, *filled.values()], width - 2)

    def _laid_out(self, width: int) -> tuple[dict[str, list[Text]], Layout]:
        if self._table is None or self._table[1].room != width - 2:
            filled = self._filled_rows()
            self._table = filled, self._layout(filled, width)
        return self._table

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        grid, (filled, layout) = self._grid, self._laid_out(width)
        rows: list[str | None] = [DATE, NOTE, None, *grid.rows[2:]]
        shown = rows[top : top + height]
        if top > _HEADINGS_LINE:
            shown[:1] = [None]  # The headings stay pinned to the top line.
        cached, self._line_cache = self._line_cache, {}
        for row in shown:
            if row in (DATE, NOTE):
                yield self.segments(with_cursor_mark(self._text_line(row, width), row == grid.row))
                continue
            cache_key = (
                row,
                row == grid.row,
                layout.gap,
                *layout.widths.items(),
                *map(str, filled.get(row or "", ())),
            )
            self._line_cache[cache_key] = cached.get(cache_key) or self._table_line(row, filled, layout)
            yield self._line_cache[cache_key]

    def _table_line(self, row: str | None, filled: dict[str, list[Text]], layout: Layout) -> Line:
        cells = list(layout.headings if row is None else filled.get(row) or self._row(row))
        if row == self._grid.row:
            cells[1] = BLANK  # The Input covers this cell.
        return self.segments(with_cursor_mark(layout.line(cells), row == self._grid.row))
