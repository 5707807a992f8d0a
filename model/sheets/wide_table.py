"""A table with a game on each line, whichever way round it is."""

from engine.errors import Finding
from engine.names import name_key
from model.sheets.grid import Cell
from model.sheets.reader import Reader
from model.sheets.sheet import (
    Reading,
    column_place,
    labelled,
    row_place,
)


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
        self.line_place = column_place if self.turned else row_place
        self.field_place = row_place if self.turned else column_place

    def cell(self, line: int, field: int) -> Cell:
        return (field, line) if self.turned else (line, field)

    def has_amount(self, lines: list[int], fields: list[int]) -> bool:
        filled = ((line, field) for line in lines for field in fields if self.texts[line][field])
        return any(self.reader.is_amount(self.cell(line, field)) for line, field in filled)

    def given_role(self, field: int) -> str:
        given = self.reader.given
        return (
            given.names.get(name_key(self.headings[field]), "") if self.turned else given.roles.get(field, "")
        )

    def field_label(self, field: int) -> Finding:
        return labelled(self.field_place(field), self.headings[field])

    def skip_field(self, field: int) -> None:
        self.reader.skip(self.field_place(field), self.headings[field])
