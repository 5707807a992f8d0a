"""This module works out what a table's columns hold from their cells, when the headings do not say.

It relies on three facts: players' names repeat, dates can be parsed, and each game's amounts sum to 0. A
column's "role", such as "date" or "gross" (the pre-tax result), says what it holds.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from math import gcd
from typing import NamedTuple

from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets.dates import day_key, is_date, is_unmistakable_date
from model.sheets.headings import role_of
from model.sheets.layouts.buy_ins import RESULT_ROLES
from model.sheets.layouts.by_headings import name_columns_in, next_filled_rows
from model.sheets.layouts.overrides import HEADER_SEARCH_ROWS
from model.sheets.layouts.reader import Reader
from model.sheets.majority import is_majority, is_minority
from model.sheets.sheet import Reading

_SAMPLE_ROWS = 600  # The columns are judged by this many rows of results.
_MOST_COLUMNS = 30  # Only this many columns are considered, because every pair of them is tried.
# A row is taken as the first result only if this many rows below it have an amount in the same column.
_CONFIRMING_ROWS = 2
_MOST_DATES_AMONG_NAMES = 1  # A column with more dates than this is not a column of names.
# A column may hold the names if its `variety` score (see `_name_columns`) is at least this share of the best.
_LEAST_SHARE_OF_BEST_VARIETY = Fraction(9, 10)
# A column looks like buy-ins only if its smallest amount is at most this many times the amounts' GCD.
_MOST_UNITS_IN_A_BUY_IN = 4
# A game nearly balances if its sum is off by no more than its total losses divided by this number.
_NEAR_GAP_DIVISOR = 5
# These grades say how well a choice of amounts balances the games. A higher grade is better.
_NO_FIT, _NEAR_FIT, _EXACT_FIT = 0, 1, 2

_Groups = list[list[int]]  # Each group lists the rows of one day or game, by their index in the sample.
_Numbers = list[int]  # These are a column's amounts in hundredths, one for each row of the sample.


class _AmountChoice(NamedTuple):
    """An _AmountChoice is one guess at which columns of an imported table hold the amounts.

    `grosses` holds the win or loss that this guess gives for each row in a sample of the table. The amounts
    are in hundredths, so 12.50 is 1250.
    """

    columns: dict[str, int]
    grosses: _Numbers


def _first_result_row(reader: Reader) -> int | None:
    """Return the first row that looks like a player's result, or None if there is no such row.

    The row must hold a name and an amount, and the next rows must also have an amount in that column.
    """
    for row in range(min(HEADER_SEARCH_ROWS, len(reader.rows))):
        below = next_filled_rows(reader, row)[:_CONFIRMING_ROWS]
        numbers = [
            c
            for c, cell in enumerate(reader.rows[row])
            if reader.is_amount((row, c)) and not is_unmistakable_date(cell)
        ]
        amounts_continue = any(
            all(reader.is_amount((other, column)) for other in below) for column in numbers
        )
        if (
            below
            and amounts_continue
            and any(reader.text((below[0], column)) for column in name_columns_in(reader, row))
        ):
            return row
    return None


class _Sample:
    """A _Sample holds the first rows of results, with each column classed as dates, numbers or words."""

    def __init__(self, reader: Reader, first: int) -> None:
        self.reader = reader
        self.header = next((row for row in reversed(range(first)) if any(reader.rows[row])), -1)
        # `labelled_columns` and `chosen` both map a role, such as "date", to a column. `chosen` comes from
        # the `--column` options alone, and `labelled_columns` also uses the headings.
        self.labelled_columns = reader.columns_by_role(self.header)
        self.chosen = {role: column for column, role in reader.overrides.roles.items()}
        headings = reader.headings(self.header)
        last = min(first + _SAMPLE_ROWS, len(reader.rows))
        self.is_truncated = last < len(reader.rows)
        self.rows = [
            row
            for row in range(first, last)
            if sum(map(bool, reader.rows[row])) > 1
            and reader.rows[row] != headings
            and all(role_of(cell) not in ("total", "pool") for cell in reader.rows[row])
        ]
        self.texts = {
            column: texts
            for column in range(min(len(headings), _MOST_COLUMNS))
            if any(texts := [reader.rows[row][column] for row in self.rows])
            and reader.overrides.roles.get(column) != "skip"
        }
        self.dates = [
            c
            for c in self.texts
            if self._is_true_of_most(c, [is_unmistakable_date(text) for text in self.texts[c]])
        ]
        self.numbers = {
            column: [self._hundredths(row, column) for row in self.rows]
            for column in self.texts
            if column not in self.dates
            and self._is_true_of_most(column, [reader.is_amount((r, column)) for r in self.rows])
        }
        self.words = [
            column for column in self.texts if column not in self.dates and column not in self.numbers
        ]

    def _is_true_of_most(self, column: int, passed: Sequence[bool]) -> bool:
        """Return whether most of a column's filled cells passed a test. `passed` has a flag for each row."""
        return is_majority(sum(passed), sum(map(bool, self.texts[column])))

    def _hundredths(self, row: int, column: int) -> int:
        """Return a cell's amount times 100, so `12.50` gives 1250. Return 0 if the cell has no amount.

        The ledger stores only whole amounts, but a decimal is still a clue to which column holds the amounts.
        """
        if (amount := self.reader.amount((row, column), [])) is not None:
            return amount * 100
        decimal = re.fullmatch(
            r"[¥$€£]?([-+]?)[¥$€£]?([0-9]{1,9})[.,]([0-9]{1,2})", self.reader.text((row, column))
        )
        return int(f"{decimal[1]}{decimal[2]}{decimal[3]:0<2}") if decimal else 0

    def candidates(self, role: str, possible: Sequence[int]) -> list[int]:
        """Return the columns of an imported table that are worth trying for a role, such as "date".

        If a `--column` option or a clear heading names the column, return only that column. Otherwise return
        the columns in `possible` that the user has not given another role.
        """
        if role in self.chosen:
            return [self.chosen[role]]
        free = [column for column in possible if column not in self.reader.overrides.roles]
        return [self.labelled_columns[role]] if self.labelled_columns.get(role) in free else free

    def filled_down(self, column: int | None) -> list[str]:
        """Return a column's cells with each blank replaced by the cell above it, to undo merged cells."""
        texts = list(self.texts.get(-1 if column is None else column, [""] * len(self.rows)))
        for index in range(1, len(texts)):
            texts[index] = texts[index] or texts[index - 1]
        return texts

    def grouped(self, keys: Sequence[Hashable]) -> _Groups:
        """Group the sample's rows by a key, such as the date, and return each group's row indexes.

        For example, the keys `["Mon", "Mon", "Tue"]` give `[[0, 1], [2]]`. If the sample is only the start of
        the table, the last group may be incomplete. It is then dropped, unless it is the only one.
        """
        groups: dict[Hashable, list[int]] = {}
        for index, key in enumerate(keys):
            groups.setdefault(key, []).append(index)
        return list(groups.values())[: -1 if self.is_truncated and len(groups) > 1 else None]


def _has_clear_date(sample: _Sample, column: int) -> bool:
    """Return whether a column of possible dates has a clear one, such as `2026-03-06` or `3月6日`.

    A clear date has a year or 月 (Chinese for "month"). `1/2` is not clear, because it could be the poker
    blinds.
    """
    return any(re.search(r"\d{4}|\d[-/.]\d+[-/.]\d|月", text) for text in sample.texts.get(column, ()))


def _date_columns(sample: _Sample) -> list[int | None]:
    """Return the indexes of the columns of an imported table that may hold the games' dates.

    If there are none, return `[None]`, which stands for reading the table with no date column.
    """
    stated = sample.labelled_columns.get("date")
    if stated in sample.texts and any(map(is_date, sample.texts[stated])):
        return [stated]
    # Blinds such as 1/2 look like dates, so a column with a year is preferred, and then one that varies.
    with_year = [column for column in sample.dates if _has_clear_date(sample, column)]
    varied = [column for column in sample.dates if len(set(sample.texts[column]) - {""}) > 1]
    return [*sample.candidates("date", with_year or varied)] or [None]


def _name_columns(sample: _Sample, groups: _Groups) -> list[int]:
    """Return the columns that may hold the players' names.

    In a column of names, the values differ within a game but come back in other games. This rules out a
    status column, where `paid` repeats within a game. It also rules out remarks, which seldom repeat at all.
    """

    def variety(column: int) -> Fraction:
        """Return a score from 0 to 1 for how much a column looks like the players' names.

        Names differ on every row of a game, so `Ann, Bo, Cy` scores 1. `paid, owes, paid` scores 0, because a
        game needs at least three different names.
        """
        names = [{name_key(sample.texts[column][index]) for index in group} - {""} for group in groups]
        return Fraction(
            sum(len(group_names) for group_names in names if len(group_names) >= MIN_PLAYERS),
            sum(map(len, groups)),
        )

    def repeats(column: int) -> bool:
        """Return whether any text occurs more than once in the column."""
        return max(Counter(filter(None, sample.texts[column])).values()) > 1

    words = [c for c in sample.words if sample.labelled_columns.get("note") != c and variety(c)]
    words = [
        column
        for column in words
        if sum(map(is_unmistakable_date, sample.texts[column])) <= _MOST_DATES_AMONG_NAMES
    ]
    if len(groups) > 1 and any(map(repeats, words)):
        words = [column for column in words if repeats(column)]
    least_variety = max(map(variety, words), default=0) * _LEAST_SHARE_OF_BEST_VARIETY
    return sample.candidates("player", [column for column in words if variety(column) >= least_variety])


def _look_like_buy_ins(amounts: _Numbers) -> bool:
    """Return whether the amounts look like buy-ins: all positive, and multiples of one large unit.

    For example, 200, 500 and 300 are multiples of 100, but 215, 480 and 333 have no such unit. The unit must
    be at least a quarter of the smallest amount.
    """
    return min(amounts) > 0 and min(amounts) <= _MOST_UNITS_IN_A_BUY_IN * gcd(*amounts)


def _may_be_buy_in_and_cash_out(bought: _Numbers, cashed: _Numbers) -> bool:
    """Guess whether `bought` holds buy-ins and `cashed` holds cash-outs, and not the other way round.

    Buy-ins tend to be round and to repeat, as in 200, 200, 500. Return True unless the two columns are
    clearly swapped. A doubtful case is left for the user to check, because a wrong guess would turn winners
    into losers.
    """
    return not (
        _look_like_buy_ins(cashed) and not _look_like_buy_ins(bought) and len(set(cashed)) < len(set(bought))
    )


def _amount_choices(sample: _Sample) -> Iterator[_AmountChoice]:
    """Yield each guess at which columns of a table hold the players' wins and losses.

    A guess is either one column of results, or a pair of columns for buy-in and cash-out.
    """
    numbers = sample.numbers
    chosen = sample.chosen
    free = [column for column in numbers if column not in sample.reader.overrides.roles]
    chosen_chip_roles = chosen.keys() & {"buy_in", "cash_out"}
    result_columns = [chosen["gross"]] if "gross" in chosen else [] if chosen_chip_roles else free
    for column in result_columns:
        yield _AmountChoice({"gross": column}, numbers.get(column, [0] * len(sample.rows)))
    unsigned = [] if "gross" in chosen else [column for column in numbers if min(numbers[column]) >= 0]
    unsigned.sort(key=lambda column: len(set(numbers[column])))  # Buy-ins vary least, so they come first.
    for buy_in_column in sample.candidates("buy_in", unsigned):
        for cash_out_column in sample.candidates("cash_out", unsigned):
            buy_ins, cash_outs = (
                numbers.get(column, [0] * len(sample.rows)) for column in (buy_in_column, cash_out_column)
            )
            is_stated = (
                sample.labelled_columns.get("buy_in") == buy_in_column
                or sample.labelled_columns.get("cash_out") == cash_out_column
            )
            if (
                buy_in_column != cash_out_column
                and "gross" not in chosen
                and (is_stated or _may_be_buy_in_and_cash_out(buy_ins, cash_outs))
            ):
                grosses = [cash_out - buy_in for buy_in, cash_out in zip(buy_ins, cash_outs, strict=True)]
                yield _AmountChoice({"buy_in": buy_in_column, "cash_out": cash_out_column}, grosses)


def _grade_fit(grosses: _Numbers, groups: _Groups, water: _Numbers | None = None) -> int:
    """Rate how likely it is that `grosses`, numbers from an imported table, are the players' results.

    Return `_EXACT_FIT` if most games sum to 0, `_NEAR_FIT` if most nearly do, and otherwise `_NO_FIT`. A near
    miss is allowed because the file may leave out the water.

    `groups` lists the rows of each game, as in `[[0, 1, 2], [3, 4, 5]]`.
    """
    exact = near = 0
    for group in groups:
        gap = sum(grosses[index] for index in group) + (
            sum({water[index] for index in group}) if water else 0
        )
        losses = -sum(grosses[index] for index in group if grosses[index] < 0)
        exact += bool(losses) and not gap
        near += bool(losses) and _NEAR_GAP_DIVISOR * abs(gap) <= losses
    if is_majority(exact, len(groups)):
        return _EXACT_FIT
    return _NEAR_FIT if is_majority(near, len(groups)) else _NO_FIT


def _best_amount_choices(sample: _Sample, groups: _Groups) -> list[_AmountChoice]:
    """Return the best guesses at which columns hold the players' amounts.

    A guess might be "C is the result", or "C is the buy-in and D is the cash-out". The best guesses bring the
    games closest to summing to 0.
    """
    graded: list[tuple[int, _AmountChoice]] = []
    water_columns = sample.candidates(
        "water", [column for column, amounts in sample.numbers.items() if min(amounts) >= 0]
    )
    for choice in _amount_choices(sample):
        fit = _grade_fit(choice.grosses, groups)
        for column in water_columns if fit < _EXACT_FIT or "water" in sample.labelled_columns else ():
            if (
                column not in choice.columns.values()
                and _grade_fit(choice.grosses, groups, sample.numbers.get(column)) == _EXACT_FIT
            ):
                fit = _EXACT_FIT
                choice = choice._replace(columns={**choice.columns, "water": column})
                break
        graded.append((fit, choice))
    best = max((fit for fit, _ in graded), default=_NO_FIT)
    chosen_amount_roles = sample.chosen.keys() & {"gross", "buy_in", "cash_out"}
    found = [choice for fit, choice in graded if fit == best and (best != _NO_FIT or chosen_amount_roles)]
    with_heading = [
        each
        for each in found
        if any(sample.labelled_columns.get(role) == each.columns.get("gross", -1) for role in RESULT_ROLES)
    ]
    # A column of signed results is preferred to a pair of columns, which could be either way round.
    found = with_heading or [choice for choice in found if "gross" in choice.columns] or found
    return list({tuple(choice.grosses): choice for choice in reversed(found)}.values())[::-1]


def _tax_column(sample: _Sample, choice: _AmountChoice) -> dict[str, int]:
    """Find the tax column of an imported table. Return `{"tax": column}`, or `{}` if there is none.

    If no heading names the tax, look for columns where win - tax = win after tax. For example, in the row
    `Ann, 300, 40, 260`, the tax is 40, the smaller of the two parts.
    """
    if "tax" in sample.labelled_columns and sample.labelled_columns["tax"] not in choice.columns.values():
        return {"tax": sample.labelled_columns["tax"]}
    others = [
        c
        for c in sample.numbers
        if c not in choice.columns.values() and c not in sample.reader.overrides.roles
    ]
    for tax_column, net_column in permutations(others, 2):
        taxes, nets = sample.numbers[tax_column], sample.numbers[net_column]
        rows = list(zip(choice.grosses, taxes, nets, strict=True))
        if all(gross - tax == net for gross, tax, net in rows) and any(taxes):
            # Other columns, such as a buy-in, can also satisfy gross - tax = net. A real tax is smaller
            # overall than the net, and is never charged to a loser.
            is_smaller = sum(map(abs, taxes)) < sum(map(abs, nets))
            if is_smaller and all(tax * gross >= 0 for gross, tax, _ in rows):
                return {"tax": tax_column}
    return {}


def _game_column(
    sample: _Sample, days: Sequence[str], choice: _AmountChoice, used: Sequence[int]
) -> dict[str, int]:
    """Find the column that says which game each imported row belongs to.

    A column with a heading like `Game` is preferred. Failing that, look for one that splits each day's rows
    into games that sum to 0.

    Return `{"game": column}`, or `{}` if there is no such column.
    """
    if "game" in sample.labelled_columns and sample.labelled_columns["game"] not in used:
        return {"game": sample.labelled_columns["game"]}
    water = sample.numbers.get(choice.columns.get("water", -1))
    for column in (c for c in sample.texts if c not in used and c not in sample.reader.overrides.roles):
        games = sample.grouped(list(zip(days, sample.filled_down(column), strict=True)))
        all_balance = all(
            len(game) >= MIN_PLAYERS and _grade_fit(choice.grosses, [game], water) == _EXACT_FIT
            for game in games
        )
        if all_balance and len(games) > len(sample.grouped(days)):
            return {"game": column}
    return {}


def by_content(reader: Reader) -> list[Reading]:
    """Guess what each column of a table holds, such as dates or names, by looking at its cells.

    Return every guess that fits. If there are several, the user must choose one.
    """
    if (first := _first_result_row(reader)) is None or not (sample := _Sample(reader, first)).rows:
        return []
    readings = []
    for date_column in _date_columns(sample):
        days = [day_key(text) for text in sample.filled_down(date_column)]
        groups = sample.grouped(days)
        # A game's water may be repeated on each of its rows, and counts once for each game. So the days are
        # split by the game column, unless its values are so many that it only numbers the rows.
        games = sample.grouped(
            list(zip(days, sample.filled_down(sample.labelled_columns.get("game")), strict=True))
        )
        for choice in _best_amount_choices(sample, games if is_minority(len(games), len(days)) else groups):
            for name_column in _name_columns(sample, groups):
                columns = {
                    "player": name_column,
                    **({} if date_column is None else {"date": date_column}),
                    **choice.columns,
                }
                columns |= _tax_column(sample, choice)
                columns |= _game_column(sample, days, choice, used=list(columns.values()))
                other_columns = {
                    role: sample.labelled_columns[role]
                    for role in ("note", "water", "manual")
                    if role in sample.labelled_columns
                }
                columns |= {
                    role: c
                    for role, c in other_columns.items()
                    if role not in columns and c not in columns.values()
                }
                has_date_heading = "gross" in columns and is_unmistakable_date(
                    reader.headings(sample.header)[columns["gross"]]
                )
                readings.append(
                    Reading("down", sample.header, {"player": name_column}, labelled=False)
                    if has_date_heading
                    else Reading("long", sample.header, columns, labelled=False)
                )
    return [reading for index, reading in enumerate(readings) if reading not in readings[:index]]


def with_dates(reader: Reader, reading: Reading) -> Reading:
    """Return `reading` with a date column added, if exactly one unused column clearly holds dates.

    Text such as `1/2` is not clear enough, because it could be the blinds.
    """
    sample = _Sample(reader, reading.header + 1)
    dates = [c for c in _date_columns(sample) if c is not None and c not in reading.columns.values()]
    dates = [column for column in dates if _has_clear_date(sample, column)]
    return reading._replace(columns={**reading.columns, "date": dates[0]}) if len(dates) == 1 else reading


def as_totals(reader: Reader) -> Reading | None:
    """Return a Reading that treats the table as a list of players' totals, or None if it is not one.

    Such a table has one column of names, none of them repeated, and one column of numbers.
    """
    if (first := _first_result_row(reader)) is None or not (sample := _Sample(reader, first)).rows:
        return None
    names = sample.candidates(
        "player", [c for c in sample.words if len(set(sample.texts[c])) == len(sample.rows)]
    )
    amounts = sample.candidates("gross", list(sample.numbers))
    dates = sample.candidates("date", sample.dates)
    if len(names) != 1 or len(amounts) != 1:
        return None
    day = {"date": dates[0]} if len(dates) == 1 else {}
    return Reading("totals", sample.header, {"player": names[0], "total": amounts[0], **day})
