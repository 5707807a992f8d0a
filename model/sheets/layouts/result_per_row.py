"""A result per row, which is also the shape of our own exports."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import groupby, takewhile
from operator import itemgetter

from engine.errors import Finding, finding, located, refuse
from engine.limits import MIN_PLAYERS
from engine.names import is_water, name_key
from model.sheets.dates import PlayedAt
from model.sheets.headings import game_number, is_total_label, role_of
from model.sheets.layouts.buy_ins import Chips, Columns, read_chips, reconciled
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.sheet_totals import TotalChecker, wrong_total
from model.sheets.layouts.sittings import could_be_two_games, game_starts
from model.sheets.options import Answer
from model.sheets.sheet import PROGRESS_EVERY, Reading, SheetGame, row_place, set_date

AMOUNTS = ("gross", "net", "after_tax")
_MONEY = (*AMOUNTS, "buy_in", "rebuy", "cash_out", "tax", "water")
_USED = (*_MONEY, "date", "game", "player", "manual", "note")
_YES = ("1", "y", "yes", "true", "是", "手动")
# Its row, name (empty for water), gross, tax and faults. A plain tuple, since there can be a million.
_Line = tuple[int, str, int | None, int | None, tuple[Finding, ...]]


def _used_columns(reader: Reader, reading: Reading) -> dict[str, int]:
    columns = {role: column for role, column in reading.columns.items() if role in _USED}
    if "game" in columns and "date" in columns:
        body = reader.rows[reading.header + 1 :]
        labels = [label for cells in body if (label := cells[columns["game"]])]
        if len(set(labels)) == len(labels) >= sum(bool(cells[columns["player"]]) for cells in body):
            del columns["game"]  # it numbers the rows, not the games
    rows = range(reading.header + 1, len(reader.rows))
    if "rebuy" in columns and read_chips(reader, rows, [columns]).rebuys == "included":
        del columns["rebuy"]
    if columns.get("gross") in reader.overrides.roles:
        # The user has named the column of results, so a buy-in and a cash-out are not compared with it.
        columns = {
            role: column
            for role, column in columns.items()
            if role not in ("buy_in", "rebuy", "cash_out") or column in reader.overrides.roles
        }
    return columns


def _labelled_totals(reader: Reader, header: int, columns: Columns) -> set[int]:
    if "manual" in columns:
        return set()  # our own export, in which even a player called Total is a player
    body, rows = reader.rows[header + 1 :], set()
    keys = {columns[role] for role in ("date", "game", "player") if role in columns}
    for column in range(len(reader.rows[0])):
        texts = set(map(itemgetter(column), body))
        if column in keys:
            labels = {
                text for text in texts if not text[:4].isdecimal() and role_of(text) in ("total", "pool")
            }
        else:
            labels = {text for text in texts if not text[-1:].isdecimal() and is_total_label(text)}
        if labels:
            # Beside a name, in any other column, the word is a remark on that player.
            named = column not in keys
            marked = ((row, cells) for row, cells in enumerate(body, header + 1) if cells[column] in labels)
            rows |= {row for row, cells in marked if not (named and cells[columns["player"]])}
    return {
        row for row in rows | _listed_under(reader, rows, columns) if row + 1 not in reader.options.keep_rows
    }


def _listed_under(reader: Reader, labels: set[int], columns: Columns) -> set[int]:
    """Everyone's totals, under a label that stands where a date would. They would pass for a game."""
    keys, found = [columns[role] for role in ("date", "game") if role in columns], set()
    money = [columns[role] for role in _MONEY if role in columns]
    for label in labels:
        cells = reader.rows[label]
        in_place_of_date = any(role_of(cells[key]) == "total" for key in keys)
        if in_place_of_date and (cells[columns["player"]] or not any(cells[column] for column in money)):
            below = range(label + 1, len(reader.rows))
            found |= set(takewhile(lambda row: not any(reader.rows[row][key] for key in keys), below))
    return found


def _sums_those_above(reader: Reader, row: int, above: list[int], column: int) -> bool:
    total = sum(reader.amount((other, column), []) or 0 for other in above)
    return (reader.amount((row, column), []) or 0) == total


def _without_last_total(reader: Reader, rows: list[int], columns: Columns, money: list[int]) -> list[int]:
    """A last row that sums the rest, under a word that we do not know. A newcomer at 0 does that too."""
    if len(rows) <= MIN_PLAYERS or "manual" in columns:
        return rows
    *above, last = rows
    player, cells = columns["player"], reader.rows[last]
    label = cells[player]
    if reader.known.roster.find(label) or name_key(label) in reader.overrides.names:
        return rows
    if last + 1 in reader.options.keep_rows:
        return rows
    if any(reader.rows[row][player] == label for row in above):
        return rows
    if not all(_sums_those_above(reader, last, above, column) for column in money):
        return rows
    sums_more = any(
        reader.amount((last, column), []) and _sums_those_above(reader, last, above, column)
        for column in range(len(cells))
    )
    lacks_more = any(
        not cell and all(reader.rows[row][column] for row in above) for column, cell in enumerate(cells)
    )
    if sums_more or lacks_more or not label:
        reader.skip_row(last, "checked")
        if label:
            keep = Answer(("keep-row", last + 1))
            reader.sheet.warnings.append(
                located(row_place(last), finding("sheet.last_row_total", answers=[keep]))
            )
        return above
    days = {reader.rows[row][columns["date"]] for row in above} - {""} if "date" in columns else set()
    if len(days) > 1 and not cells[columns["date"]]:
        reader.sheet.faults.append(
            finding(
                "sheet.total_or_player",
                name=label,
                answers=[Answer(("ignore-row", last + 1)), Answer(("keep-row", last + 1))],
            )
        )
    return rows


def _check_totals(reader: Reader, header: int, columns: Columns, rows: list[int], totals: set[int]) -> None:
    """Warn of each total that is not the sum of its column, or of its player's rows if it has a name."""
    money, player = (
        [columns[role] for role in _MONEY if role in columns and role != "water"],
        columns["player"],
    )

    def amounts_in(row: int, name: str) -> dict[tuple[str, int], int]:
        cells = {column: reader.amount((row, column), []) for column in money}
        return {(name_key(name), column): amount for column, amount in cells.items() if amount is not None}

    results = {row: amounts_in(row, "") | amounts_in(row, reader.text((row, player))) for row in rows}
    checker = TotalChecker(results.values())
    for row in sorted([*results, *totals]):
        if row in results:
            checker.add(results[row])
            continue
        name = reader.text((row, player))
        written = amounts_in(row, "" if role_of(name) in ("total", "pool") else name)
        for key, read in checker.disagreements(written).items() if role_of(name) != "pool" else ():
            label = name if key[0] else reader.headings(header)[key[1]]
            reader.sheet.warnings.append(wrong_total(row_place(row), label, written[key], read))


def _result_rows(reader: Reader, header: int, columns: Columns) -> list[int]:
    money, player = [columns[role] for role in _MONEY if role in columns], columns["player"]
    totals, headings, rows = _labelled_totals(reader, header, columns), reader.headings(header), []
    for row, cells in enumerate(reader.rows[header + 1 :], header + 1):
        has_money = cells[money[0]] or any(cells[column] for column in money)
        # A row with no name and only zeros is a formula that was filled down past the last result.
        named = cells[player] or any(
            reader.is_amount((row, column)) and not reader.is_empty_or_zero((row, column)) for column in money
        )
        if row in totals:
            reader.skip_row(row, "checked" if has_money else "no_result")
        elif has_money and named and cells != headings:
            rows.append(row)
        else:
            reader.skip_row(row, "no_result")
    if totals:
        _check_totals(reader, header, columns, rows, totals)
    return _without_last_total(reader, rows, columns, money)


def _read_line(reader: Reader, row: int, columns: Columns, money: list[str], chips: Chips) -> _Line:
    faults: list[Finding] = []
    text = reader.rows[row][columns["player"]]
    said = reader.overrides.names.get(name_key(text))
    water = (
        is_water(text)
        or said == "water"
        or (role_of(text) == "water" and "manual" not in columns and not said)
    )
    name = "" if water else reader.name((row, columns["player"]), faults)
    amounts = {role: reader.amount((row, columns[role]), faults) for role in money}
    if len(money) == 1:
        return row, name, amounts[money[0]], None, tuple(faults)
    amounts = chips.bought_and_cashed(amounts)
    if water and amounts.get("cash_out") is not None:
        amounts["buy_in"] = amounts.get("buy_in") or 0
    gross, tax, fault = reconciled(amounts)
    if water and tax:
        fault = finding("sheet.taxed_water")
    if fault and not faults:
        faults.append(located(row_place(row), fault))
    return row, name, gross, tax, tuple(faults)


def _read_lines(reader: Reader, rows: list[int], columns: Columns) -> list[_Line]:
    money = [role for role in _MONEY if role in columns and role != "water"]
    player, amount = columns["player"], columns[money[0]]
    # Nearly every name and amount has been read before.
    names: dict[str, str] = {}
    amounts = reader.amounts if len(money) == 1 else {}
    lines: list[_Line] = []
    chips = read_chips(reader, rows, [columns])
    for row in rows:
        cells = reader.rows[row]
        name, gross = names.get(cells[player]), amounts.get(cells[amount])
        if name is not None and gross is not None:
            lines.append((row, name, gross, None, ()))
            continue
        lines.append(line := _read_line(reader, row, columns, money, chips))
        if not line[4]:
            names[cells[player]] = line[1]
    return lines


@lru_cache(maxsize=4096)  # the same table sits again and again
def _all_differ(names: tuple[str, ...]) -> bool:
    return len(set(map(name_key, names))) == len(names)


def _sittings(lines: list[_Line]) -> list[list[_Line]]:
    names = tuple([line[1] for line in lines])
    if _all_differ(names):
        return [lines]
    starts = game_starts(list(map(name_key, names)), [line[2] or 0 for line in lines])
    return [lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _add_rebuys(reader: Reader, game: SheetGame) -> None:
    """One player's rows are added together, unless they may be of two games. Then the game is refused."""
    if _all_differ(tuple([name for name, _ in game.entries])):
        return
    keys = [name_key(name) for name, _ in game.entries]
    spelling = {key: name for key, (name, _) in reversed(list(zip(keys, game.entries, strict=True)))}
    twice = [spelling[key] for key, count in Counter(keys).items() if count > 1]
    half = len(game.entries) // 2
    if (
        game.taxes
        or (half >= MIN_PLAYERS and game.entries[:half] == game.entries[half:])
        or could_be_two_games(keys, [gross for _, gross in game.entries], game.water)
    ):
        game.faults.append(located(game.where, finding("sheet.two_games", names=twice)))
        return
    sums = dict.fromkeys(keys, 0)
    for key, (_, gross) in zip(keys, game.entries, strict=True):
        sums[key] += gross
    game.entries = [(spelling[key], gross) for key, gross in sums.items()]
    reader.sheet.warnings.append(located(game.where, finding("sheet.rows_added", names=twice)))


def _game_of(reader: Reader, lines: list[_Line], columns: Columns) -> SheetGame:
    game = SheetGame(finding("where.rows", first=lines[0][0] + 1, last=lines[-1][0] + 1))
    game.lines = [line[0] for line in lines]
    for row, name, gross, tax, faults in lines:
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
    if "water" in columns:  # it gives the game's water once, or repeats it on every row
        game.water += sum({reader.amount((line[0], columns["water"]), game.faults) or 0 for line in lines})
    if "note" in columns:
        cells = [cell for line in lines if reader.text(cell := (line[0], columns["note"]))]
        game.note = "; ".join(dict.fromkeys(reader.note(cell, game.faults) for cell in cells))
    _add_rebuys(reader, game)
    return game


def _runs(reader: Reader, rows: list[int], columns: Columns) -> list[tuple[int, str, int, int]]:
    """Rows in a run share a date and a game: the row that has that date, the label, and the run's bounds.

    Merged cells leave the date and the game on a game's first row only.
    """
    starts: list[tuple[int, str, int]] = []
    label = day = ""
    day_row, day_column, label_column = rows[0] if rows else 0, columns.get("date"), columns.get("game")
    for place, row in enumerate(rows):
        own_day = "" if day_column is None else reader.rows[row][day_column]
        own_label = "" if label_column is None else reader.rows[row][label_column]
        if own_day and own_day != day:
            label, day, day_row = own_label, own_day, row
        elif own_label and own_label != label:
            label = own_label
        elif starts:
            continue
        starts.append((day_row, label, place))
    ends = [start for _, _, start in starts[1:]] + [len(rows)]
    return [(*start, end) for start, end in zip(starts, ends, strict=False)]


def _require_no_repeats(
    runs: list[tuple[int, str, int, int]], lines: list[_Line], day_texts: list[str]
) -> None:
    """Refuse a file in which a date's results come again further down, as when one sheet was pasted twice."""
    first_runs: dict[tuple[str, str], tuple[int, int]] = {}
    originals: list[_Line] = []
    repeats: list[_Line] = []
    for (_, label, start, end), day in zip(runs, day_texts, strict=True):
        first_start, first_end = first_runs.setdefault((day, label), (start, end))
        if first_start != start and end - start >= MIN_PLAYERS:
            earlier, later = lines[first_start:first_end], lines[start:end]
            if Counter(line[1:3] for line in earlier) == Counter(line[1:3] for line in later):
                originals += earlier
                repeats += later
    if repeats:
        first, again = (_row_spans(line[0] + 1 for line in block) for block in (originals, repeats))
        raise refuse(
            "sheet.repeated_games",
            first=first,
            again=again,
            answers=[Answer(("ignore-row", ",".join(again)))],
        )


def _row_spans(numbers: Iterable[int]) -> list[str]:
    """Write row numbers as spans, such as `["2-17", "20"]`."""
    runs = groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0])
    spans = [[number for _, number in run] for _, run in runs]
    return [f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans]


def read_result_per_row(reader: Reader, reading: Reading) -> list[SheetGame]:
    columns = _used_columns(reader, reading)
    rows = _result_rows(reader, reading.header, columns)
    reader.use_columns(reading.header, columns, rows)
    runs, lines = _runs(reader, rows, columns), _read_lines(reader, rows, columns)
    _require_no_repeats(
        runs,
        lines,
        day_texts=[reader.text((run[0], columns["date"])) if "date" in columns else "" for run in runs],
    )
    dates = (
        reader.dates([(run[0], columns["date"]) for run in runs]) if "date" in columns else [None] * len(runs)
    )
    sizes: Counter[object] = Counter()
    for (_, _, start, end), played_at in zip(runs, dates, strict=True):
        sizes[played_at if isinstance(played_at, PlayedAt) else None] += end - start
    if max((size for played_at, size in sizes.items() if played_at), default=0) < MIN_PLAYERS and all(dates):
        # The times are each player's own, and do not mark out games.
        dates = [own._replace(seconds=None) if isinstance(own, PlayedAt) else own for own in dates]
    groups: dict[Hashable, tuple[PlayedAt | Finding | None, str, list[_Line]]] = {}
    for (day_row, label, start, end), played_at in zip(runs, dates, strict=True):
        day = (
            played_at
            if isinstance(played_at, PlayedAt) or not played_at
            else reader.text((day_row, columns["date"]))
        )
        groups.setdefault((day, game_number(label) or label), (played_at, label, []))[2].extend(
            lines[start:end]
        )
    games = []
    for done, (played_at, label, own) in enumerate(groups.values()):
        if done % PROGRESS_EVERY == 0:
            reader.progress("reading", done, len(groups))
        for sitting in [own] if label else _sittings(own):
            games.append(_game_of(reader, sitting, columns))
            set_date(games[-1], played_at, game_number(label))
    return games
