"""A table with a game on each line, whichever way round it is."""

from collections.abc import Iterable, Sequence
from typing import Literal

from engine.errors import Finding
from engine.names import name_key, read_name
from model.sheets.files.grid import Cell, column_letters
from model.sheets.headings import role_of
from model.sheets.layouts.account import Reason
from model.sheets.layouts.player_columns import Spans
from model.sheets.layouts.reader import Reader
from model.sheets.options import Answer
from model.sheets.sheet import (
    Reading,
    column_place,
    labelled,
    row_place,
)


class GameTable:
    """A *line* holds one game and a *field* one player: rows and columns, or columns and rows."""

    def __init__(self, reader: Reader, reading: Reading) -> None:
        self.reader, self.turned = reader, reading.layout == "down"
        height, width = len(reader.rows), len(reader.rows[0])
        if self.turned:
            self.header, self.fields = reading.columns["player"], list(range(reading.header, height))
            self.lines = [
                c for c in range(width) if c != self.header and reader.overrides.roles.get(c) != "skip"
            ]
            self.texts = [list(column) for column in zip(*reader.rows, strict=True)]
        else:
            self.header, self.fields = reading.header, list(range(width))
            self.lines, self.texts = list(range(reading.header + 1, height)), reader.rows
        self.headings = self.texts[self.header]
        self.roles = list(map(role_of, self.headings)) if self.turned else reader.roles(self.header)
        self.spans = None if self.turned else Spans(reader, self.header)
        if self.spans:
            self._join(self.spans)
        self.line_place = column_place if self.turned else row_place
        self.field_place = row_place if self.turned else column_place

    def _join(self, spans: Spans) -> None:
        """A player's columns become one field, which is filled if any of them is."""
        self.fields = [
            field for field in self.fields if field in spans.by_field or field not in spans.columns
        ]
        self.headings, self.texts = list(self.headings), [list(cells) for cells in self.texts]
        if spans.second_header is not None:
            self.lines = [line for line in self.lines if line != spans.second_header]
            beneath = self.reader.roles(spans.second_header)
            for field in (field for field in self.fields if not self.headings[field]):
                self.headings[field] = self.texts[spans.second_header][field]
                self.roles[field] = beneath[field]
        for field, (name, columns, _) in spans.by_field.items():
            self.headings[field], self.roles[field] = name, role_of(name)
            for cells in self.texts:
                cells[field] = next((cells[column] for column in columns.values() if cells[column]), "")

    def amount(self, line: int, field: int, faults: list[Finding]) -> int | None:
        if self.spans and field in self.spans.by_field:
            return self.spans.gross_and_tax(line, field, faults)[0]
        return self.reader.amount(self.cell(line, field), faults)

    def tax(self, line: int, field: int) -> int | None:
        """Return the tax that the sheet records for a result, or None if it has no column for it."""
        if self.spans and field in self.spans.by_field:
            return self.spans.gross_and_tax(line, field, [])[1]
        return None

    def name(self, field: int) -> str:
        if self.spans and field in self.spans.by_field:
            return read_name(self.headings[field])
        return self.reader.name(self.cell(self.header, field), self.reader.sheet.faults)

    def cell(self, line: int, field: int) -> Cell:
        return (field, line) if self.turned else (line, field)

    def has_amount(self, lines: list[int], fields: list[int]) -> bool:
        filled = ((line, field) for line in lines for field in fields if self.texts[line][field])
        return any(self.reader.is_amount(self._first_filled(line, field)) for line, field in filled)

    def _first_filled(self, line: int, field: int) -> Cell:
        span = self.spans and self.spans.by_field.get(field)
        if not span:
            return self.cell(line, field)
        return next((line, column) for column in span.columns.values() if self.reader.rows[line][column])

    def chosen_role(self, field: int) -> str:
        given = self.reader.overrides
        return (
            given.names.get(name_key(self.headings[field]), "") if self.turned else given.roles.get(field, "")
        )

    def field_label(self, field: int) -> Finding:
        return labelled(self.field_place(field), self.headings[field])

    def skip_field(self, field: int, reason: Reason) -> None:
        account = self.reader.account
        (account.mark_row if self.turned else account.mark_column)(field, reason, self.headings[field])

    def skip_line(self, line: int, reason: Reason, label: str = "") -> None:
        account = self.reader.account
        (account.mark_column if self.turned else account.mark_row)(line, reason, label)

    def account_for(self, lines: Sequence[int], money: Sequence[int], labels: Sequence[int]) -> None:
        """Record which lines are games, which fields hold their money, and which hold dates and notes."""
        account, headers = self.reader.account, [self.header]
        if self.turned:
            account.use(rows=money, columns=lines)
            account.label(rows=labels, columns=headers)
            return
        if self.spans:
            money = [*money, *self.spans.roles(money)]
            headers += [] if self.spans.second_header is None else [self.spans.second_header]
        account.use(rows=lines, columns=money)
        account.label(rows=headers, columns=labels)

    def is_kept(self, line: int) -> bool:
        """Return whether the user has said that this line is a game, however much it looks like a total."""
        reader = self.reader
        return line in reader.overrides.kept_columns if self.turned else line + 1 in reader.options.keep_rows

    def line_answer(self, verb: Literal["keep", "ignore"], line: int) -> Answer:
        """Return the option that keeps or ignores a line, such as `--keep-row 7`."""
        return Answer((f"{verb}-column", column_letters(line)) if self.turned else (f"{verb}-row", line + 1))

    def ignoring(self, fields: Iterable[int]) -> Answer:
        """Return the options that leave these fields out."""
        if self.turned:
            return Answer(*(("ignore-row", field + 1) for field in sorted(fields)))
        return Answer(*(("ignore-column", column_letters(field)) for field in sorted(fields)))
