"""Finding a result per row by what the cells hold: names repeat, dates parse, and a game sums to 0."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from math import gcd
from typing import NamedTuple

from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets.dates import day_text, is_date, is_plainly_date
from model.sheets.headings import role_of
from model.sheets.layouts.by_headings import names_in, rows_below
from model.sheets.layouts.overrides import HEADER_WITHIN
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.result_per_row import AMOUNTS
from model.sheets.sheet import Reading

_SAMPLE_ROWS, _MOST_COLUMNS = 600, 30
_Groups = list[list[int]]  # the sample's rows, by their places in it
_Numbers = list[int]  # in hundredths


class _Money(NamedTuple):
    columns: dict[str, int]
    grosses: _Numbers


def _first_result(reader: Reader) -> int | None:
    """The first row with a name, and an amount that the next rows have too."""
    for row in range(min(HEADER_WITHIN, len(reader.rows))):
        below = rows_below(reader, row)[:2]
        numbers = [
            c
            for c, cell in enumerate(reader.rows[row])
            if reader.is_amount((row, c)) and not is_plainly_date(cell)
        ]
        shared = any(all(reader.is_amount((other, column)) for other in below) for column in numbers)
        if below and shared and any(reader.text((below[0], column)) for column in names_in(reader, row)):
            return row
    return None


class _Sample:
    """The first rows of results, with each column sorted into dates, numbers or words."""

    def __init__(self, reader: Reader, first: int) -> None:
        self.reader = reader
        self.header = next((row for row in reversed(range(first)) if any(reader.rows[row])), -1)
        self.said = reader.columns_by_role(self.header)
        self.given = {role: column for column, role in reader.overrides.roles.items()}
        headings, last = reader.headings(self.header), min(first + _SAMPLE_ROWS, len(reader.rows))
        self.cut_short = last < len(reader.rows)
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
            c for c in self.texts if self._mostly(c, [is_plainly_date(text) for text in self.texts[c]])
        ]
        self.numbers = {
            column: [self._number(row, column) for row in self.rows]
            for column in self.texts
            if column not in self.dates
            and self._mostly(column, [reader.is_amount((r, column)) for r in self.rows])
        }
        self.words = [
            column for column in self.texts if column not in self.dates and column not in self.numbers
        ]

    def _mostly(self, column: int, holds: Sequence[bool]) -> bool:
        return 2 * sum(holds) > sum(map(bool, self.texts[column]))

    def _number(self, row: int, column: int) -> int:
        """A fraction will be refused, but it can still show which column is meant."""
        if (amount := self.reader.amount((row, column), [])) is not None:
            return amount * 100
        plain = re.fullmatch(
            r"[¥$€£]?([-+]?)[¥$€£]?([0-9]{1,9})[.,]([0-9]{1,2})", self.reader.text((row, column))
        )
        return int(f"{plain[1]}{plain[2]}{plain[3]:0<2}") if plain else 0

    def choices(self, role: str, possible: Sequence[int]) -> list[int]:
        """The column that was given; or else the possible one whose heading says so; or else them all."""
        if role in self.given:
            return [self.given[role]]
        free = [column for column in possible if column not in self.reader.overrides.roles]
        return [self.said[role]] if self.said.get(role) in free else free

    def filled_down(self, column: int | None) -> list[str]:
        texts = list(self.texts.get(-1 if column is None else column, [""] * len(self.rows)))
        for place in range(1, len(texts)):
            texts[place] = texts[place] or texts[place - 1]
        return texts

    def grouped(self, keys: Sequence[Hashable]) -> _Groups:
        groups: dict[Hashable, list[int]] = {}
        for place, key in enumerate(keys):
            groups.setdefault(key, []).append(place)
        return list(groups.values())[: -1 if self.cut_short and len(groups) > 1 else None]


def _has_year(sample: _Sample, column: int) -> bool:
    return any(re.search(r"\d{4}|\d[-/.]\d+[-/.]\d|月", text) for text in sample.texts.get(column, ()))


def _date_columns(sample: _Sample) -> list[int | None]:
    said = sample.said.get("date")
    if said in sample.texts and any(map(is_date, sample.texts[said])):
        return [said]
    # Blinds of 1/2 pass for a date, and so give way to one with a year.
    with_year = [column for column in sample.dates if _has_year(sample, column)]
    varied = [column for column in sample.dates if len(set(sample.texts[column]) - {""}) > 1]
    return [*sample.choices("date", with_year or varied)] or [None]


def _name_columns(sample: _Sample, groups: _Groups) -> list[int]:
    """Names differ within a game, unlike `paid` and `owes`; and come again in others, unlike remarks."""

    def variety(column: int) -> Fraction:
        names = [{name_key(sample.texts[column][place]) for place in group} - {""} for group in groups]
        return Fraction(sum(len(own) for own in names if len(own) >= MIN_PLAYERS), sum(map(len, groups)))

    def repeats(column: int) -> bool:
        return max(Counter(filter(None, sample.texts[column])).values()) > 1

    words = [c for c in sample.words if sample.said.get("note") != c and variety(c)]
    words = [column for column in words if sum(map(is_plainly_date, sample.texts[column])) < 2]
    words = (
        [column for column in words if repeats(column)]
        if len(groups) > 1 and any(map(repeats, words))
        else words
    )
    best = max(map(variety, words), default=0)
    return sample.choices("player", [column for column in words if variety(column) >= best * Fraction(9, 10)])


def _looks_bought(amounts: _Numbers) -> bool:
    """Buy-ins are never 0, and are a few multiples of a usual size."""
    return min(amounts) > 0 and min(amounts) <= 4 * gcd(*amounts)


def _may_be_this_way_round(bought: _Numbers, cashed: _Numbers) -> bool:
    """Either way balances, and the wrong one turns every winner into a loser. So any doubt is a question."""
    return not (_looks_bought(cashed) and not _looks_bought(bought) and len(set(cashed)) < len(set(bought)))


def _monies(sample: _Sample) -> Iterator[_Money]:
    """Each column as the amount, and then each pair as buy-in and cash-out."""
    numbers, given = sample.numbers, sample.given
    free = [column for column in numbers if column not in sample.reader.overrides.roles]
    paired = given.keys() & {"buy_in", "cash_out"}
    for column in [given["gross"]] if "gross" in given else [] if paired else free:
        yield _Money({"gross": column}, numbers.get(column, [0] * len(sample.rows)))
    unsigned = [] if "gross" in given else [column for column in numbers if min(numbers[column]) >= 0]
    unsigned.sort(key=lambda column: len(set(numbers[column])))  # the likelier buy-in first
    for bought in sample.choices("buy_in", unsigned):
        for cashed in sample.choices("cash_out", unsigned):
            ins, outs = (numbers.get(column, [0] * len(sample.rows)) for column in (bought, cashed))
            said = sample.said.get("buy_in") == bought or sample.said.get("cash_out") == cashed
            if bought != cashed and "gross" not in given and (said or _may_be_this_way_round(ins, outs)):
                grosses = [out - into for into, out in zip(ins, outs, strict=True)]
                yield _Money({"buy_in": bought, "cash_out": cashed}, grosses)


def _fit(grosses: _Numbers, groups: _Groups, water: _Numbers | None = None) -> int:
    """2 if most games sum to 0; 1 if most come near, as they do when a rake went unrecorded."""
    exact = near = 0
    for group in groups:
        gap = sum(grosses[place] for place in group) + (
            sum({water[place] for place in group}) if water else 0
        )
        losses = -sum(grosses[place] for place in group if grosses[place] < 0)
        exact += bool(losses) and not gap
        near += bool(losses) and 5 * abs(gap) <= losses
    return 2 if 2 * exact > len(groups) else int(2 * near > len(groups))


def _balancing(sample: _Sample, groups: _Groups) -> list[_Money]:
    """Those that fit best, each giving other results than the rest."""
    fits: list[tuple[int, _Money]] = []
    waters = sample.choices("water", [column for column, own in sample.numbers.items() if min(own) >= 0])
    for money in _monies(sample):
        fit = _fit(money.grosses, groups)
        for column in waters if fit < 2 or "water" in sample.said else ():
            if (
                column not in money.columns.values()
                and _fit(money.grosses, groups, sample.numbers.get(column)) == 2
            ):
                fit, money = 2, money._replace(columns={**money.columns, "water": column})
                break
        fits.append((fit, money))
    best = max((fit for fit, _ in fits), default=0)
    insisted = sample.given.keys() & {"gross", "buy_in", "cash_out"}
    found = [money for fit, money in fits if fit == best and (best or insisted)]
    said = [m for m in found if any(sample.said.get(role) == m.columns.get("gross", -1) for role in AMOUNTS)]
    # A column that has the signs settles which way round a pair is.
    found = said or [money for money in found if "gross" in money.columns] or found
    return list({tuple(money.grosses): money for money in reversed(found)}.values())[::-1]


def _tax_column(sample: _Sample, money: _Money) -> dict[str, int]:
    """Known by its heading, or by being what lies between the amount and an after-tax column."""
    if "tax" in sample.said and sample.said["tax"] not in money.columns.values():
        return {"tax": sample.said["tax"]}
    others = [
        c
        for c in sample.numbers
        if c not in money.columns.values() and c not in sample.reader.overrides.roles
    ]
    for tax, net in permutations(others, 2):
        rows = list(zip(money.grosses, sample.numbers[tax], sample.numbers[net], strict=True))
        if all(gross - taxed == left for gross, taxed, left in rows) and any(taxed for _, taxed, _ in rows):
            # A tax is the smaller part, and takes nothing from a loser. A buy-in is neither.
            smaller = sum(abs(taxed) for _, taxed, _ in rows) < sum(abs(left) for _, _, left in rows)
            if smaller and all(taxed * gross >= 0 for gross, taxed, _ in rows):
                return {"tax": tax}
    return {}


def _game_column(sample: _Sample, days: Sequence[str], money: _Money, used: Sequence[int]) -> dict[str, int]:
    """One that divides a day's rows into games, each of which still balances."""
    if "game" in sample.said and sample.said["game"] not in used:
        return {"game": sample.said["game"]}
    water = sample.numbers.get(money.columns.get("water", -1))
    for column in (c for c in sample.texts if c not in used and c not in sample.reader.overrides.roles):
        games = sample.grouped(list(zip(days, sample.filled_down(column), strict=True)))
        whole = all(len(game) >= MIN_PLAYERS and _fit(money.grosses, [game], water) == 2 for game in games)
        if whole and len(games) > len(sample.grouped(days)):
            return {"game": column}
    return {}


def by_content(reader: Reader) -> list[Reading]:
    """Every reading that fits. More than one is a question for the person."""
    if (first := _first_result(reader)) is None or not (sample := _Sample(reader, first)).rows:
        return []
    readings = []
    for dates in _date_columns(sample):
        days = [day_text(text) for text in sample.filled_down(dates)]
        groups = sample.grouped(days)
        # A water that is repeated down a column is told apart by game, so days are cut where one is said.
        games = sample.grouped(list(zip(days, sample.filled_down(sample.said.get("game")), strict=True)))
        for money in _balancing(sample, games if len(games) < len(days) / 2 else groups):
            for names in _name_columns(sample, groups):
                columns = {"player": names, **({} if dates is None else {"date": dates}), **money.columns}
                columns |= _tax_column(sample, money)
                columns |= _game_column(sample, days, money, used=list(columns.values()))
                rest = {
                    role: sample.said[role] for role in ("note", "water", "manual") if role in sample.said
                }
                columns |= {
                    role: c for role, c in rest.items() if role not in columns and c not in columns.values()
                }
                dated_above = "gross" in columns and is_plainly_date(
                    reader.headings(sample.header)[columns["gross"]]
                )
                readings.append(
                    Reading("down", sample.header, {"player": names}, labelled=False)
                    if dated_above
                    else Reading("long", sample.header, columns, labelled=False)
                )
    return [reading for place, reading in enumerate(readings) if reading not in readings[:place]]


def with_dates(reader: Reader, reading: Reading) -> Reading:
    """The same, with the column that holds dates under a heading we do not know."""
    sample = _Sample(reader, reading.header + 1)
    dates = [c for c in _date_columns(sample) if c is not None and c not in reading.columns.values()]
    dates = [column for column in dates if _has_year(sample, column)]
    return reading._replace(columns={**reading.columns, "date": dates[0]}) if len(dates) == 1 else reading


def as_totals(reader: Reader) -> Reading | None:
    """Each name once, with one column of numbers and perhaps a date."""
    if (first := _first_result(reader)) is None or not (sample := _Sample(reader, first)).rows:
        return None
    names = sample.choices(
        "player", [c for c in sample.words if len(set(sample.texts[c])) == len(sample.rows)]
    )
    amounts, dates = sample.choices("gross", list(sample.numbers)), sample.choices("date", sample.dates)
    if len(names) != 1 or len(amounts) != 1:
        return None
    day = {"date": dates[0]} if len(dates) == 1 else {}
    return Reading("totals", sample.header, {"player": names[0], "total": amounts[0], **day})
