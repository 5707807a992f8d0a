"""A table with a game on each line, whichever way round it is."""

from engine.errors import Finding
from engine.names import name_key, read_name
from model.sheets.grid import Cell
from model.sheets.headers import role_of
from model.sheets.reader import Reader
from model.sheets.sheet import (
    Reading,
    column_place,
    labelled,
    row_place,
)
from model.sheets.wide_spans import Spans


class WideTable:
    """A *line* holds one game and a *field* one player: rows and columns, or columns and rows."""

    def __init__(self, reader: Reader, reading: Reading) -> None:
        self.reader, self.turned = reader, reading.layout == "down"
        height, width = len(reader.rows), len(reader.rows[0])
        if self.turned:
            self.header, self.fields = reading.columns["player"], list(range(reading.header, height))
            self.lines = [c for c in range(width) if c != self.header and reader.given.roles.get(c) != "skip"]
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
        if spans.second_header:
            self.lines.remove(spans.second_header)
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
            return self.spans.gross(line, field, faults)
        return self.reader.amount(self.cell(line, field), faults)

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

    def given_role(self, field: int) -> str:
        given = self.reader.given
        return (
            given.names.get(name_key(self.headings[field]), "") if self.turned else given.roles.get(field, "")
        )

    def field_label(self, field: int) -> Finding:
        return labelled(self.field_place(field), self.headings[field])

    def skip_field(self, field: int) -> None:
        self.reader.skip(self.field_place(field), self.headings[field])
