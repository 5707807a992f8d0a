"""This module imports a table in which each row holds one player's result in one game.

A row might read `2026-03-06, Ann, 300`. The app's own exports use this layout too.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.errors import Finding, Refused, finding, located, refuse
from engine.limits import MIN_PLAYERS
from engine.names import is_water, name_key
from model.sheets.dates import PlayedAt, is_date
from model.sheets.headings import game_number, role_of
from model.sheets.layouts.buy_ins import MONEY_ROLES, BuyInColumns, Columns, infer_buy_in_columns, reconcile
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.repeated_names import could_be_two_games, game_starts
from model.sheets.layouts.total_rows import find_result_rows
from model.sheets.options import Suggestion
from model.sheets.sheet import (
    PROGRESS_EVERY,
    Reading,
    SheetGame,
    column_place,
    row_place,
    rows_place,
    set_date,
)

_USED_ROLES = (*MONEY_ROLES, "date", "game", "player", "manual", "note")
_YES = ("1", "y", "yes", "true", "是", "手动")
_CACHED_LINEUPS = 4096  # This many lists of names are cached, because the same people play again and again.
# A _ResultRow holds a row's index, name (empty for water), gross, tax and faults. It is a plain tuple for
# speed, because a file can have a million of them.
_ResultRow = tuple[int, str, int | None, int | None, tuple[Finding, ...]]


class _ResultBlock(NamedTuple):
    """A _ResultBlock is a block of consecutive result rows that have the same date and label.

    The label is the text in the sheet's game column, such as `Game 2`, if the sheet has that column.
    """

    day_row: int  # This is the row in which the date is written.
    label: str  # This is the text in the game column, if there is one.
    start: int  # The block is the slice from `start` to `end` of the list of results.
    end: int


def _used_columns(reader: Reader, reading: Reading) -> dict[str, int]:
    """Return the columns needed to read the results, such as `{"date": 0, "player": 1, "gross": 2}`."""
    columns = {role: column for role, column in reading.columns.items() if role in _USED_ROLES}
    if "game" in columns and "date" in columns:
        body = reader.rows[reading.header + 1 :]
        labels = [label for cells in body if (label := cells[columns["game"]])]
        if len(set(labels)) == len(labels) >= sum(bool(cells[columns["player"]]) for cells in body):
            del columns["game"]  # The column numbers the rows, and not the games.
    if "rebuy" in columns:
        # Only rows of results are examined, because a row of totals would make a count of rebuys look like
        # money.
        without_rebuys = {role: column for role, column in columns.items() if role != "rebuy"}
        rows = find_result_rows(reader.fresh_copy(), reading.header, without_rebuys)
        if infer_buy_in_columns(reader, rows, [columns]).rebuys == "included":
            columns = without_rebuys
    if columns.get("gross") in reader.overrides.roles:
        # The user has named the column of results, so a buy-in and a cash-out are not compared with it.
        columns = {
            role: column
            for role, column in columns.items()
            if role not in ("buy_in", "rebuy", "cash_out") or column in reader.overrides.roles
        }
    return columns


def _read_result(
    reader: Reader, row: int, columns: Columns, money_roles: list[str], buy_in_columns: BuyInColumns
) -> _ResultRow:
    """Read one row of an imported table that has a row for each player's result.

    Return (row index, player's name, result before tax, tax, faults). The name is "" if the row holds the
    game's water.
    """
    faults: list[Finding] = []
    text = reader.rows[row][columns["player"]]
    chosen_role = reader.overrides.names.get(name_key(text))
    is_water_row = (
        is_water(text)
        or chosen_role == "water"
        or (role_of(text) == "water" and "manual" not in columns and not chosen_role)
    )
    name = "" if is_water_row else reader.name((row, columns["player"]), faults)
    amounts = {role: reader.amount((row, columns[role]), faults) for role in money_roles}
    if len(money_roles) == 1:
        return row, name, amounts[money_roles[0]], None, tuple(faults)
    amounts = buy_in_columns.with_total_buy_in(amounts)
    if is_water_row and amounts.get("cash_out") is not None:
        amounts["buy_in"] = amounts.get("buy_in") or 0
    gross, tax, fault = reconcile(amounts)
    if is_water_row and tax:
        fault = finding("sheet.taxed_water")
    if fault and not faults:
        faults.append(located(row_place(row), fault))
    return row, name, gross, tax, tuple(faults)


def _read_results(reader: Reader, rows: list[int], columns: Columns) -> list[_ResultRow]:
    """Read the given rows of an imported table in which each row holds one player's result.

    Return a tuple for each row: (row index, player's name, result before tax, tax, faults). The name is "" if
    the row holds the game's water.
    """
    money_roles = [role for role in MONEY_ROLES if role in columns and role != "water"]
    player_column = columns["player"]
    amount_column = columns[money_roles[0]]
    # Nearly every name and amount is repeated, so these caches spare most rows a full reading.
    names: dict[str, str] = {}
    amounts = reader.amounts if len(money_roles) == 1 else {}
    results: list[_ResultRow] = []
    buy_in_columns = infer_buy_in_columns(reader, rows, [columns])
    for row in rows:
        cells = reader.rows[row]
        name = names.get(cells[player_column])
        gross = amounts.get(cells[amount_column])
        if name is not None and gross is not None:
            results.append((row, name, gross, None, ()))
            continue
        result = _read_result(reader, row, columns, money_roles, buy_in_columns)
        results.append(result)
        _, name, _, _, faults = result
        if not faults:
            names[cells[player_column]] = name
    return results


@lru_cache(maxsize=_CACHED_LINEUPS)
def _all_differ(names: tuple[str, ...]) -> bool:
    """Return whether no player is named twice."""
    return len(set(map(name_key, names))) == len(names)


def _split_into_games(results: list[_ResultRow]) -> list[list[_ResultRow]]:
    """Split one date's imported results into games, since a date may have more than one.

    For example, Ann 30, Bo -10, Cy -20, Ann -5, Bo 15, Cy -10 is two games: Ann appears twice, and the first
    three results sum to 0. If there is no clear place to split, the rows stay together.
    """
    names = tuple([name for _, name, _, _, _ in results])
    if _all_differ(names):
        return [results]
    starts = game_starts(list(map(name_key, names)), [gross or 0 for _, _, gross, _, _ in results])
    return [results[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _add_rebuys(reader: Reader, game: SheetGame) -> None:
    """Add up the amounts of a player who appears more than once in a game, and warn the user.

    For example, `Ann -100` and `Ann 300` become `Ann 200`. Adding is unsafe if the game has recorded taxes or
    may really be two games, so such a game gets a fault instead.
    """
    if _all_differ(tuple([name for name, _ in game.entries])):
        return
    keys = [name_key(name) for name, _ in game.entries]
    spelling = {key: name for key, (name, _) in reversed(list(zip(keys, game.entries, strict=True)))}
    repeated = [spelling[key] for key, count in Counter(keys).items() if count > 1]
    half = len(game.entries) // 2
    if (
        game.taxes
        or (half >= MIN_PLAYERS and game.entries[:half] == game.entries[half:])
        or could_be_two_games(keys, [gross for _, gross in game.entries], game.water)
    ):
        game.faults.append(located(game.where, finding("sheet.two_games", names=repeated)))
        return
    sums = dict.fromkeys(keys, 0)
    for key, (_, gross) in zip(keys, game.entries, strict=True):
        sums[key] += gross
    game.entries = [(spelling[key], gross) for key, gross in sums.items()]
    reader.sheet.warnings.append(located(game.where, finding("sheet.rows_added", names=repeated)))


def _build_game(reader: Reader, results: list[_ResultRow], columns: Columns) -> SheetGame:
    """Build one game from its rows in an imported table, where each row holds one player's result."""
    rows = [row for row, _, _, _, _ in results]
    game = SheetGame(rows_place(rows[0], rows[-1]), lines=rows)
    for row, name, gross, tax, faults in results:
        if faults:
            game.faults += faults
        if gross is not None and not name:
            game.water += gross
        elif gross is not None:
            game.entries.append((name, gross))
            if tax is not None:
                game.taxes[name] = tax
                if "manual" in columns and name_key(reader.text((row, columns["manual"]))) in _YES:
                    game.manual.add(name)
    if "water" in columns:  # The column gives the game's water once, or repeats it on every row.
        game.water += sum({reader.amount((row, columns["water"]), game.faults) or 0 for row in rows})
    if "note" in columns:
        cells = [cell for row in rows if reader.text(cell := (row, columns["note"]))]
        game.note = "; ".join(dict.fromkeys(reader.note(cell, game.faults) for cell in cells))
    _add_rebuys(reader, game)
    return game


def _row_to_read_from(
    reader: Reader, column: int | None, row: int, above: range, fits: Callable[[str], object]
) -> int:
    """Return the row that holds the date or game label for the result in `row`.

    Usually this is `row` itself. But some sheets write the date only on a game's first row, and that row is
    skipped if its player was absent.

    `above` lists the skipped rows, nearest first. If the result's own cell is blank, use the first of them
    whose cell passes the `fits` test, if any.
    """
    if column is None or reader.rows[row][column]:
        return row
    return next((other for other in above if fits(reader.rows[other][column])), row)


def _find_runs(reader: Reader, rows: list[int], columns: Columns) -> list[_ResultBlock]:
    """Split a table's rows into blocks, starting a new block where the date or the game column changes.

    A blank cell is treated as a repeat of the cell above. Merged cells need this, because only their first
    row holds the text.
    """
    starts: list[tuple[int, str, int]] = []
    label = day = ""
    day_row = rows[0] if rows else 0
    day_column = columns.get("date")
    label_column = columns.get("game")
    previous = reader.sheet.header
    for index, row in enumerate(rows):
        dated_row = labelled_row = row
        if row > previous + 1:
            # The game's date or label may be on a row above that has no result, such as an absent player's.
            skipped = range(row - 1, previous, -1)
            dated_row = _row_to_read_from(reader, day_column, row, skipped, is_date)
            labelled_row = _row_to_read_from(reader, label_column, row, skipped, game_number)
        previous = row
        day_cell = "" if day_column is None else reader.rows[dated_row][day_column]
        label_cell = "" if label_column is None else reader.rows[labelled_row][label_column]
        if day_cell and day_cell != day:
            label, day, day_row = label_cell, day_cell, dated_row
        elif label_cell and label_cell != label:
            label = label_cell
        elif starts:
            continue
        starts.append((day_row, label, index))
    ends = [start for _, _, start in starts[1:]] + [len(rows)]
    return [_ResultBlock(*start, end) for start, end in zip(starts, ends, strict=False)]


def _require_no_repeats(runs: list[_ResultBlock], results: list[_ResultRow], day_texts: list[str]) -> None:
    """Refuse a file that lists the same results twice for one date, as when a sheet is pasted twice."""
    first_runs: dict[tuple[str, str], tuple[int, int]] = {}
    originals: list[_ResultRow] = []
    repeats: list[_ResultRow] = []
    for (_, label, start, end), day in zip(runs, day_texts, strict=True):
        first_start, first_end = first_runs.setdefault((day, label), (start, end))
        if first_start != start and end - start >= MIN_PLAYERS:
            earlier, later = results[first_start:first_end], results[start:end]
            if _count_entries(earlier) == _count_entries(later):
                originals += earlier
                repeats += later
    if repeats:
        raise repeated_games_refusal(
            first=(row + 1 for row, *_ in originals), again=(row + 1 for row, *_ in repeats)
        )


def repeated_games_refusal(first: Iterable[int], again: Iterable[int]) -> Refused:
    """Return the error for a file that lists the same games twice.

    `first` holds the row numbers of the first copy, and `again` holds those of the second. The error suggests
    leaving out the second copy with `--ignore-row`.
    """
    spans = _row_spans(again)
    leave_out = Suggestion(("ignore-row", ",".join(spans)))
    return refuse("sheet.repeated_games", first=_row_spans(first), again=spans, suggestions=[leave_out])


def _count_entries(results: list[_ResultRow]) -> Counter[tuple[str, int | None]]:
    """Count how often each (name, pre-tax result) pair appears in these rows.

    This helps to spot a game that was pasted twice, even if its rows are in a different order.
    """
    return Counter((name, gross) for _, name, gross, _, _ in results)


def _row_spans(numbers: Iterable[int]) -> list[str]:
    """Write row numbers as spans, such as `["2-17", "20"]`."""
    runs = groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0])
    spans = [[number for _, number in run] for _, run in runs]
    return [f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans]


def _warn_of_a_table_alongside(reader: Reader, header: int, columns: Columns) -> None:
    """Warn if the sheet seems to have a second table of games beside the one being imported.

    The sign is an extra date column and an extra player column that the import does not use.
    """
    unread = {role: c for c, role in enumerate(reader.roles(header)) if c not in columns.values()}
    if "date" in unread and "player" in unread:
        reader.sheet.warnings.append(located(column_place(unread["date"]), finding("sheet.table_alongside")))


def read_result_per_row(reader: Reader, reading: Reading) -> list[SheetGame]:
    """Return the games in an imported table where each row is one player's result in one game.

    Rows are grouped into games by their date, and by the game's name or number if the table gives one.
    """
    columns = _used_columns(reader, reading)
    rows = find_result_rows(reader, reading.header, columns)
    reader.use_columns(reading.header, columns, rows)
    _warn_of_a_table_alongside(reader, reading.header, columns)
    runs = _find_runs(reader, rows, columns)
    results = _read_results(reader, rows, columns)
    _require_no_repeats(
        runs,
        results,
        day_texts=[reader.text((run.day_row, columns["date"])) if "date" in columns else "" for run in runs],
    )
    dates = (
        reader.dates([(run.day_row, columns["date"]) for run in runs])
        if "date" in columns
        else [None] * len(runs)
    )
    sizes: Counter[object] = Counter()
    for (_, _, start, end), played_at in zip(runs, dates, strict=True):
        sizes[played_at if isinstance(played_at, PlayedAt) else None] += end - start
    if max((size for played_at, size in sizes.items() if played_at), default=0) < MIN_PLAYERS and all(dates):
        # Too few rows share any one time to make a game. So each time belongs to a player, and must not be
        # used to separate games.
        dates = [when._replace(seconds=None) if isinstance(when, PlayedAt) else when for when in dates]
    groups: dict[Hashable, tuple[PlayedAt | Finding | None, str, list[_ResultRow]]] = {}
    for (day_row, label, start, end), played_at in zip(runs, dates, strict=True):
        day = (
            played_at
            if isinstance(played_at, PlayedAt) or not played_at
            else reader.text((day_row, columns["date"]))
        )
        key = day, game_number(label) or label
        _, _, group_results = groups.setdefault(key, (played_at, label, []))
        group_results.extend(results[start:end])
    games = []
    for done, (played_at, label, group_results) in enumerate(groups.values()):
        if done % PROGRESS_EVERY == 0:
            reader.progress("reading", done, len(groups))
        for game_results in [group_results] if label else _split_into_games(group_results):
            games.append(_build_game(reader, game_results, columns))
            set_date(games[-1], played_at, game_number(label))
    return games
