"""This module reads the amounts in an imported table of games by players.

It drops rows and columns that hold no results, such as remarks, and checks any totals in the table. It can
also turn running totals into each game's wins and losses.
"""

import re
from collections.abc import Sequence

from engine.errors import Finding, finding, refuse
from model.sheets.dates import is_date
from model.sheets.headings import game_number
from model.sheets.layouts import sums
from model.sheets.layouts.game_table import GameTable
from model.sheets.layouts.number_tracker import Reason
from model.sheets.layouts.reader import is_error
from model.sheets.layouts.sheet_totals import (
    TotalChecker,
    taken_as_game_warning,
    taken_as_total_warning,
    wrong_total_warning,
)

# A field is taken for remarks only if it has at least this many unreadable cells, because one may be a typo.
_LEAST_UNREADABLE_CELLS = 2
_SAMPLE_GAMES = 200  # A field is judged by its amounts in this many games.


class TableAmounts:
    """TableAmounts holds the amounts in an imported table, by game and by player.

    A "line" is the row or column for one game, and a "field" is the column or row for one player. At first,
    `lines` and `fields` may include other things, such as totals and remarks. The `drop_` methods remove
    those.
    """

    def __init__(
        self, table: GameTable, field_by_role: dict[str, int], lines: list[int], fields: list[int]
    ) -> None:
        self.table = table
        self.lines = lines
        self.fields = fields
        self.water = field_by_role.get("water")  # This is the field that holds the water, if there is one.
        self.days = {
            line: table.texts[line][field_by_role["date"]] if "date" in field_by_role else ""
            for line in lines
        }
        self.dated = {line for line, text in self.days.items() if is_date(text)}
        # A game's number, such as `Game 3`, is in this field. It may be written in place of the date.
        self._number_field = field_by_role.get("game", field_by_role.get("date"))
        self.faults: dict[tuple[int, int], Finding] = {}
        self.amounts: dict[int, dict[int, int | None]] = {line: {} for line in lines}
        # The reader's cache is no use if players have several columns, because a result is then not one cell.
        cached = {} if table.column_groups else table.reader.amounts
        wanted = fields if self.water is None else [*fields, self.water]
        for line, line_amounts in self.amounts.items():
            cells = table.texts[line]
            for field in wanted:
                line_amounts[field] = (
                    cached[cells[field]] if cells[field] in cached else self._read(line, field)
                )

    def _read(self, line: int, field: int) -> int | None:
        """Return the amount for one game (`line`) and one player or the water (`field`).

        Return None if the cell is blank or cannot be read. If it cannot be read, the reason is kept in
        `self.faults`.
        """
        faults: list[Finding] = []
        amount = self.table.amount(line, field, faults)
        if faults:
            self.faults[line, field] = faults[0]
        return amount

    def rows(self, limit: int | None = None) -> list[list[int | None]]:
        """Return one list for each game, holding each player's amount in that game.

        A blank or unreadable cell gives None. Games and players that have been dropped from the table are
        left out.
        """
        return [[self.amounts[line][field] for field in self.fields] for line in self.lines[:limit]]

    def look_like_running_totals(self) -> bool:
        """Return whether the amounts seem to be each player's total so far, and not one game's result."""
        return sums.look_like_running_totals(self.rows(limit=_SAMPLE_GAMES))

    def _drop_fields(self, dropped: set[int], reason: Reason) -> None:
        for field in sorted(dropped):
            self.table.skip_field(field, reason)
        self.fields = [field for field in self.fields if field not in dropped]

    def drop_non_player_fields(self) -> None:
        """Leave out the columns that are not players' results, such as running totals, costs and remarks.

        The main clue is that each game sums to 0 once those columns are gone. If it is unclear which columns
        to leave out, raise a refusal that asks the user to choose.

        In a table with one player on each row, rows are left out instead.
        """
        table = self.table
        lines = [line for line in self.lines if line in self.dated] or self.lines
        known_players = {
            field
            for field in self.fields
            if table.chosen_role(field) or table.reader.known.roster.find(table.headings[field])
        }
        sample = [self.amounts[line] for line in lines[:_SAMPLE_GAMES]]
        columns = {field: [amounts[field] for amounts in sample] for field in self.fields}
        water = [None if self.water is None else amounts[self.water] for amounts in sample]
        if not sums.most_games_balance([*columns.values(), water]):
            self._drop_fields(sums.running_total_fields(columns) - known_players, "running")
        # The water and the known players stay in every sum, so they are added up once.
        fixed_sums = water
        for field in known_players:
            fixed_sums = [
                (total or 0) + (amount or 0) for total, amount in zip(fixed_sums, columns[field], strict=True)
            ]
        unreadable = {field for _, field in self.faults}
        doubtful = {field: columns[field] for field in self.fields if field not in known_players}
        droppable_sets = sums.non_player_fields(
            doubtful, fixed_sums, unreadable, known_player_count=len(known_players)
        )
        if len(droppable_sets) > 1 and any(
            fault.facts["what"].code != "sheet.not_amount" for fault in self.faults.values()
        ):
            return  # The sums prove nothing while some of their numbers cannot be read.
        if len(droppable_sets) > 1:
            places = [
                table.field_label(field)
                for field in sorted(set.union(*droppable_sets) - set.intersection(*droppable_sets))
            ]
            raise refuse(
                "sheet.which_player", places=places, suggestions=list(map(table.ignoring, droppable_sets))
            )
        remark_fields = {
            field for field in unreadable & doubtful.keys() if self._holds_no_results(field, lines)
        }
        self._drop_fields(droppable_sets[0] | remark_fields, "not_needed")

    def _holds_no_results(self, field: int, lines: list[int]) -> bool:
        """Return whether a column was mistaken for a player's results, as a column of notes might be.

        There are two signs, and both are needed: several of its cells are not amounts, and every game sums to
        0 without it. In a table with a player per row, `field` is a row.
        """
        faulty = [line for line in lines if (line, field) in self.faults]
        has_errors = any(is_error(self.table.texts[line][field]) for line in faulty)
        if (
            has_errors
            or len(faulty) < _LEAST_UNREADABLE_CELLS
            or any(self.amounts[line][field] == 0 for line in lines)
        ):
            return False
        others = [
            other
            for other in self.amounts[lines[0]]
            if other != field and other in (*self.fields, self.water)
        ]
        other_amounts = [[self.amounts[line][other] or 0 for other in others] for line in lines]
        return all(any(amounts) and not sum(amounts) for amounts in other_amounts)

    def drop_statistics(self) -> None:
        """Leave out rows of statistics, such as `Average`, so that they are not read as games.

        These rows come before or after all the dated games, and have a word in place of a date. A row with
        both a winner and a loser may be a real game, so it is kept if all its amounts can be read.
        """
        if not self.dated:
            return
        first, last = min(self.dated), max(self.dated)
        dropped = set()
        for line in self.lines:
            if first <= line <= last or self.table.is_kept(line):
                continue
            label = self.days[line]
            amounts = [self.amounts[line][field] or 0 for field in self.fields]
            has_word_label = (
                label and not re.search(r"\d", label) and not is_error(label) and game_number(label) is None
            )
            unreadable = any((line, field) in self.faults for field in self.fields)
            if has_word_label and (min(amounts) >= 0 or max(amounts) <= 0 or unreadable):
                self.table.skip_line(line, "summary", label)
                dropped.add(line)
        self.lines = [line for line in self.lines if line not in dropped]

    def matches_total(self, total_line: int) -> bool:
        """Return whether the table's totals are right: each must equal the sum of that player's results.

        `total_line` is the index of the row or column that holds the totals.
        """
        return all(
            self.table.amount(total_line, field, [])
            == sum(self.amounts[line][field] or 0 for line in self.lines)
            for field in self.fields
        )

    def _has_game_number(self, line: int) -> bool:
        field = self._number_field
        return field is not None and bool(game_number(self.table.texts[line][field]))

    def drop_unlabelled_totals(self) -> None:
        """Leave out rows that add up other rows but have no `Total` label.

        Otherwise they would be imported as games. A real game can equal such a sum by chance, so a row with a
        date or a game number is usually kept. The user is warned either way.
        """
        table = self.table
        warnings = table.reader.sheet.warnings
        looks_like_game = {line for line in self.lines if line in self.dated or self._has_game_number(line)}
        rows = self.rows()
        found = sums.find_total_lines(
            rows,
            looks_like_game=[line in looks_like_game or not looks_like_game for line in self.lines],
            kept={place for place, line in enumerate(self.lines) if table.is_kept(line)},
        )
        for place, summed, is_total in found:
            line = self.lines[place]
            if is_total:
                table.skip_line(line, "checked", self.days[line])
                warnings.append(
                    taken_as_total_warning(
                        table.line_place(line), summed, table.line_suggestion("keep", line)
                    )
                )
            else:
                warnings.append(
                    taken_as_game_warning(
                        table.line_place(line), summed, table.line_suggestion("ignore", line)
                    )
                )
        for line, summed in sums.further_subtotals(
            {line: zip(self.fields, row, strict=True) for line, row in zip(self.lines, rows, strict=True)},
            subtotal_lines={*table.ignored_lines(), *(self.lines[each.place] for each in found)},
            kept=set(filter(table.is_kept, self.lines)),
        ):
            warnings.append(
                taken_as_game_warning(table.line_place(line), summed, table.line_suggestion("ignore", line))
            )
        totals = {each.place for each in found if each.is_total}
        self.lines = [line for place, line in enumerate(self.lines) if place not in totals]

    def _figures(self, line: int) -> dict[tuple[int, str], int]:
        """Return each player's pre-tax result, tax and after-tax result in the game at index `line`.

        For example, a win of 100 with a tax of 20 in column 2 gives `{(2, "gross"): 100, (2, "tax"): 20, (2,
        "after_tax"): 80}`.
        """
        figures: dict[tuple[int, str], int] = {}
        for field in self.fields:
            gross, tax = self.amounts[line][field] or 0, self.table.tax(line, field) or 0
            figures |= {(field, "gross"): gross, (field, "tax"): tax, (field, "after_tax"): gross - tax}
        return figures

    def check_totals(self, total_lines: Sequence[int]) -> None:
        """Warn if a total written in the sheet differs from the sum of that player's results."""
        table = self.table
        results = {line: self._figures(line) for line in self.lines}
        checker = TotalChecker(results.values())
        for line in sorted([*results, *total_lines]):
            if line in results:
                checker.add(results[line])
                continue
            written = {
                (field, role): total
                for field in self.fields
                for role, total in table.totals(line, field).items()
            }
            for (field, role), true_sum in checker.disagreements(written).items():
                name: str | Finding = table.headings[field]
                if role != "gross":
                    name = finding("sheet.players_part", name=name, role=finding(f"role.{role}"))
                warning = wrong_total_warning(table.line_place(line), name, written[field, role], true_sum)
                table.reader.sheet.warnings.append(warning)

    def running_totals_to_results(self) -> None:
        """Turn running totals into each game's results, so that totals of 100, 250 become 100, 150.

        A cell with a word in it, such as `absent`, is accepted as a game that the player missed.
        """
        for line, results in zip(self.lines, sums.differences(self.rows()), strict=True):
            self.amounts[line].update(zip(self.fields, results, strict=True))
        texts = self.table.texts
        self.faults = {
            (line, field): fault
            for (line, field), fault in self.faults.items()
            if re.search(r"\d|#", texts[line][field])
        }
        if self.water is not None:
            self._convert_running_water(self.water)

    def _convert_running_water(self, field: int) -> None:
        """Convert an imported water column from running totals to an amount per game, if that fits better.

        For example, 20, 40, 70 becomes 20, 20, 30. The conversion is made only if it makes more games sum to
        0.
        """
        results = [sum(filter(None, row)) for row in self.rows()]
        written = [self.amounts[line][field] for line in self.lines]
        per_game = [water for (water,) in sums.differences([[water] for water in written])]

        def games_balanced(waters: list[int | None]) -> int:
            return sum(total + (water or 0) == 0 for total, water in zip(results, waters, strict=True))

        if games_balanced(per_game) > games_balanced(written):
            for line, water in zip(self.lines, per_game, strict=True):
                self.amounts[line][field] = water
