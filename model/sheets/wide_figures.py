"""The amounts of such a table, and taking out of them whatever is no result."""

import re

from engine.errors import Finding, refuse
from model.sheets import sums
from model.sheets.headers import game_number
from model.sheets.reader import is_error
from model.sheets.stamps import is_date
from model.sheets.wide_table import WideTable


class Figures:
    """The amounts of every line and field, from which those that are no results are taken out."""

    def __init__(
        self, table: WideTable, special: dict[str, int], lines: list[int], fields: list[int]
    ) -> None:
        self.table, self.lines, self.fields, self.water = table, lines, fields, special.get("water")
        self.days = {line: table.texts[line][special["date"]] if "date" in special else "" for line in lines}
        self.dated = {line for line, text in self.days.items() if is_date(text)}
        self.faults: dict[tuple[int, int], Finding] = {}
        self.amounts: dict[int, dict[int, int | None]] = {line: {} for line in lines}
        known = {} if table.spans else table.reader.amounts  # a span's first cell is not its result
        wanted = fields if self.water is None else [*fields, self.water]
        for line, own in self.amounts.items():
            cells = table.texts[line]
            for field in wanted:
                own[field] = known[cells[field]] if cells[field] in known else self._read(line, field)

    def _read(self, line: int, field: int) -> int | None:
        faults: list[Finding] = []
        amount = self.table.amount(line, field, faults)
        if faults:
            self.faults[line, field] = faults[0]
        return amount

    def rows(self) -> list[list[int | None]]:
        return [[self.amounts[line][field] for field in self.fields] for line in self.lines]

    def _drop_fields(self, dropped: set[int]) -> None:
        for field in sorted(dropped):
            self.table.skip_field(field)
        self.fields = [field for field in self.fields if field not in dropped]

    def drop_idle_fields(self) -> None:
        table, lines = self.table, [line for line in self.lines if line in self.dated] or self.lines
        sure = {
            f for f in self.fields if table.given_role(f) or table.reader.known.roster.find(table.headings[f])
        }
        columns = {field: [self.amounts[line][field] for line in lines] for field in self.fields}
        self._drop_fields(sums.running_fields(columns) - sure)
        water = [self.amounts[line].get(-1 if self.water is None else self.water) for line in lines]
        # A player for certain stays in every sum, as water does.
        for field in sure:
            water = [(own or 0) + (more or 0) for own, more in zip(water, columns[field], strict=True)]
        unreadable = {field for _, field in self.faults}
        doubtful = {field: columns[field] for field in self.fields if field not in sure}
        found = sums.idle_fields(doubtful, water, unreadable, certain=len(sure))
        if len(found) > 1:
            places = [
                table.field_label(field) for field in sorted(set.union(*found) - set.intersection(*found))
            ]
            raise refuse("sheet.which_player", places=places)
        self._drop_fields(found[0] | {field for field in doubtful if self._holds_no_results(field, lines)})

    def _holds_no_results(self, field: int, lines: list[int]) -> bool:
        """Words or fractions, such as remarks or hours, beside games that balance without them."""
        faulty = [line for line in lines if (line, field) in self.faults]
        errors = any(is_error(self.table.texts[line][field]) for line in faulty)
        if errors or len(faulty) < 2 or any(self.amounts[line][field] == 0 for line in lines):
            return False
        others = [
            other
            for other in self.amounts[lines[0]]
            if other != field and other in (*self.fields, self.water)
        ]
        rests = [[self.amounts[line][other] or 0 for other in others] for line in lines]
        return all(any(rest) and not sum(rest) for rest in rests)

    def drop_totals(self) -> None:
        """Lines that sum others; and lines of statistics, which are headed by a word and are no games."""
        totals = sums.total_lines(self.rows(), dated=[line in self.dated for line in self.lines])
        dropped = {self.lines[place] for place in totals}
        for line in (line for line in self.lines if line not in self.dated and self.dated):
            label, own = self.days[line], self.amounts[line]
            outside = not min(self.dated) < line < max(self.dated)
            worded = (
                label and not re.search(r"\d", label) and not is_error(label) and game_number(label) is None
            )
            figures = [own[field] or 0 for field in self.fields]
            no_game = (
                min(figures) >= 0 or max(figures) <= 0 or any((line, f) in self.faults for f in self.fields)
            )
            if outside and worded and no_game:
                dropped.add(line)
        for line in sorted(dropped):
            self.table.reader.skip(self.table.line_place(line), self.days[line] or "Σ")
        self.lines = [line for line in self.lines if line not in dropped]

    def undo_running(self) -> None:
        """Any word in place of a total is someone who did not play."""
        for line, results in zip(self.lines, sums.differences(self.rows()), strict=True):
            self.amounts[line].update(zip(self.fields, results, strict=True))
        texts = self.table.texts
        self.faults = {
            (n, f): fault for (n, f), fault in self.faults.items() if re.search(r"\d|#", texts[n][f])
        }
        if self.water is not None and self.lines and sum(filter(None, self.amounts[self.lines[-1]].values())):
            waters = sums.differences([[self.amounts[line][self.water]] for line in self.lines])
            for line, (water,) in zip(self.lines, waters, strict=True):
                self.amounts[line][self.water] = water
