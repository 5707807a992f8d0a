"""The amounts of such a table, and taking out of them whatever is no result."""

import re
from collections.abc import Collection, Sequence

from engine.errors import Finding, refuse
from model.sheets.dates import is_date
from model.sheets.headings import game_number
from model.sheets.layouts import sums
from model.sheets.layouts.account import Reason
from model.sheets.layouts.game_table import GameTable
from model.sheets.layouts.reader import is_error
from model.sheets.layouts.sheet_totals import TotalChecker, taken_as_game, taken_as_total, wrong_total


class Figures:
    """The amounts of every line and field, from which those that are no results are taken out."""

    def __init__(
        self, table: GameTable, special: dict[str, int], lines: list[int], fields: list[int]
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

    def _drop_fields(self, dropped: set[int], reason: Reason) -> None:
        for field in sorted(dropped):
            self.table.skip_field(field, reason)
        self.fields = [field for field in self.fields if field not in dropped]

    def drop_idle_fields(self) -> None:
        table, lines = self.table, [line for line in self.lines if line in self.dated] or self.lines
        sure = {
            f
            for f in self.fields
            if table.chosen_role(f) or table.reader.known.roster.find(table.headings[f])
        }
        columns = {field: [self.amounts[line][field] for line in lines] for field in self.fields}
        water = [self.amounts[line].get(-1 if self.water is None else self.water) for line in lines]
        if not sums.mostly_balance([*columns.values(), water]):
            self._drop_fields(sums.running_fields(columns) - sure, "running")
        # A player for certain stays in every sum, as water does.
        for field in sure:
            water = [(own or 0) + (more or 0) for own, more in zip(water, columns[field], strict=True)]
        unreadable = {field for _, field in self.faults}
        doubtful = {field: columns[field] for field in self.fields if field not in sure}
        found = sums.idle_fields(doubtful, water, unreadable, certain=len(sure))
        if len(found) > 1 and any(
            fault.facts["what"].code != "sheet.not_amount" for fault in self.faults.values()
        ):
            return  # The sums prove nothing while some of their numbers cannot be read.
        if len(found) > 1:
            places = [
                table.field_label(field) for field in sorted(set.union(*found) - set.intersection(*found))
            ]
            raise refuse("sheet.which_player", places=places, answers=list(map(table.ignoring, found)))
        wordy = {field for field in doubtful if self._holds_no_results(field, lines)}
        self._drop_fields(found[0] | wordy, "not_needed")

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

    def drop_statistics(self) -> None:
        """Leave out a line, such as averages, that is outside the dated ones and has no loser or winner."""
        if not self.dated:
            return
        first, last, dropped = min(self.dated), max(self.dated), set()
        for line in self.lines:
            if first <= line <= last or self.table.is_kept(line):
                continue
            label, figures = self.days[line], [self.amounts[line][field] or 0 for field in self.fields]
            worded = (
                label and not re.search(r"\d", label) and not is_error(label) and game_number(label) is None
            )
            unreadable = any((line, field) in self.faults for field in self.fields)
            if worded and (min(figures) >= 0 or max(figures) <= 0 or unreadable):
                self.table.skip_line(line, "summary", label)
                dropped.add(line)
        self.lines = [line for line in self.lines if line not in dropped]

    def drop_unlabelled_totals(self, numbered: Collection[int]) -> None:
        """Leave out the lines that are totals by their sums, and warn of each that could be read either way.

        `numbered` holds the lines that have a game's number.
        """
        table, like_games = self.table, self.dated | set(numbered)
        found = sums.sum_lines(
            self.rows(),
            like_games=[line in like_games or not like_games for line in self.lines],
            kept={place for place, line in enumerate(self.lines) if table.is_kept(line)},
        )
        for place, summed, is_total in found:
            line, warnings = self.lines[place], table.reader.sheet.warnings
            if is_total:
                table.skip_line(line, "checked", self.days[line])
                warnings.append(
                    taken_as_total(table.line_place(line), summed, table.line_answer("keep", line))
                )
            else:
                warnings.append(
                    taken_as_game(table.line_place(line), summed, table.line_answer("ignore", line))
                )
        totals = {each.place for each in found if each.is_total}
        self.lines = [line for place, line in enumerate(self.lines) if place not in totals]

    def check_totals(self, total_lines: Sequence[int]) -> None:
        """Warn of each player's total, in a line labelled as totals, that is not the sum of their results."""
        table = self.table
        results = {
            line: {field: self.amounts[line][field] or 0 for field in self.fields} for line in self.lines
        }
        checker = TotalChecker(results.values())
        for line in sorted([*results, *total_lines]):
            if line in results:
                checker.add(results[line])
                continue
            written = {
                field: total for field in self.fields if (total := table.amount(line, field, [])) is not None
            }
            for field, read in checker.disagreements(written).items():
                place, name = table.line_place(line), table.headings[field]
                table.reader.sheet.warnings.append(wrong_total(place, name, written[field], read))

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
