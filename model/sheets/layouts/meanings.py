"""This module handles imported amounts that look like wins and losses but mean something else.

A file may hold debts or running totals instead. These are converted to results when the user says so with
`--amounts`.

A row of final totals or opening balances can also look like a game, because it sums to 0. The user is warned
about such rows.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from engine.errors import finding, located
from engine.names import name_key
from model.sheets.files.grid import column_letters
from model.sheets.headings import is_opening_label
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.sheet_totals import taken_as_game_warning, taken_as_total_warning
from model.sheets.layouts.sums import LEAST_SUMMED, LEAST_SUMMED_TO_WARN, further_subtotals
from model.sheets.options import Suggestion
from model.sheets.sheet import Reading, SheetGame, in_playing_order

_RUNNING = re.compile(r"累[计积]|running|cumulative|\bto date\b")
_OWED = re.compile(
    r"^(?:amount )?(?:owes?|owed|owing|pays?|to pay|due|debt)$|^(?:应付|应交|欠款?|要付)(?:金额)?$"
)


def _skip_game_option(reader: Reader, game: SheetGame) -> Suggestion:
    """Return the command-line option that would make the import skip this game.

    For example, a game in row 5 gives `--ignore-row 5`. If the table has a player per row, a game in column C
    gives `--ignore-column C`.
    """
    if reader.sheet.layout == "down":
        return Suggestion(("ignore-column", column_letters(game.lines[0])))
    return Suggestion(("ignore-row", ",".join(str(row + 1) for row in game.lines)))


def _games_equal_to_totals(reader: Reader, games: list[SheetGame]) -> Iterator[int]:
    """Yield the index of each imported game that may really be a list of the players' totals.

    In such a game, every player's amount equals the sum of their earlier results. Games that the user kept
    with `--keep-row` are skipped.
    """
    totals: dict[str, int] = defaultdict(int)
    for index, game in enumerate(games):
        entries = game.entries
        # Checking the first name alone rules out nearly every game, which keeps a large file quick.
        if index >= LEAST_SUMMED_TO_WARN and entries and totals[entries[0][0]] == entries[0][1]:
            standings = {name: total for name, total in totals.items() if total}
            is_sum = standings and standings == {name: gross for name, gross in entries if gross}
            if is_sum and reader.options.keep_rows.isdisjoint(row + 1 for row in game.lines):
                yield index
        for name, gross in entries:
            totals[name] += gross


def _warn_of_subtotals(reader: Reader, games: list[SheetGame], suspects: list[int]) -> None:
    """Warn about the imported games that may really be subtotals. They are still imported.

    `suspects` holds the indexes of the games that are already known to equal the sum of all earlier games.
    """
    by_row = {game.lines[0]: game for game in games}
    # This maps the first row of each suspect to the number of games that it adds up.
    summed_by_row = {games[index].lines[0]: index for index in suspects}
    summed_by_row |= further_subtotals(
        {row: game.entries for row, game in by_row.items()},
        subtotal_lines={*summed_by_row, *(number - 1 for number in reader.options.ignore_rows)},
        kept={number - 1 for number in reader.options.keep_rows},
    )
    for row, summed in sorted(summed_by_row.items()):
        game = by_row[row]
        reader.sheet.warnings.append(
            taken_as_game_warning(game.where, summed, _skip_game_option(reader, game))
        )


def _drop_final_totals(reader: Reader, games: list[SheetGame]) -> list[SheetGame]:
    """Return the imported games without the last one, if that one is really a list of everyone's totals.

    The mistake is easy to make, because totals also sum to 0. The user is warned about the list that is left
    out, and about any other game that looks like a total.
    """
    suspects = list(_games_equal_to_totals(reader, games))
    last = len(games) - 1
    if last in suspects and (last >= LEAST_SUMMED or games[last].played_at == games[last - 1].played_at):
        *games, totals = games
        suspects.remove(last)
        keep = Suggestion(("keep-row", totals.lines[0] + 1))
        reader.sheet.warnings.append(taken_as_total_warning(totals.where, last, keep))
        for row in totals.lines:
            reader.skip_row(row, "checked")
    _warn_of_subtotals(reader, games, suspects)
    return games


def _opening_labels(reader: Reader) -> dict[int, str]:
    """Find the labels that mark a carried-over balance, such as `Opening balance` or `上期结转`.

    Return each label keyed by its row, or by its column if the table has a player per row.
    """
    with_words = (text for text in set(chain.from_iterable(reader.rows)) if text.strip("0123456789+-.,/: "))
    labels = set(filter(is_opening_label, with_words))
    return {
        column if reader.sheet.layout == "down" else row: text
        for row, cells in enumerate(reader.rows if labels else ())
        for column, text in enumerate(cells)
        if text in labels
    }


def warn_of_openings(reader: Reader) -> None:
    """Warn about each imported game that may really be the players' opening totals.

    The clue is a label such as `Opening balance`.
    """
    labels = _opening_labels(reader)
    is_down = reader.sheet.layout == "down"
    kept = reader.overrides.kept_columns if is_down else [number - 1 for number in reader.options.keep_rows]
    # Leaving out a line of running totals would only move the balance into the next game.
    code = "sheet.opening_running" if reader.options.amounts == "running" else "sheet.opening"
    for game in reader.sheet.games if labels else ():
        above = [line - 1 for line in game.lines[:1] if not is_down]
        lines = [*game.lines, *(row for row in above if sum(map(bool, reader.rows[row])) == 1)]
        label = next((labels[line] for line in lines if line in labels), "")
        if label and not any(line in kept for line in lines):
            suggestions = [_skip_game_option(reader, game)] if code == "sheet.opening" else []
            reader.sheet.warnings.append(
                located(game.where, finding(code, text=label, suggestions=suggestions))
            )


def _running_totals_to_results(games: list[SheetGame]) -> None:
    """Replace each game's running totals with results, by subtracting each player's previous total."""
    totals: dict[str, int] = {}
    for game in in_playing_order(games):
        running_totals = game.entries
        game.entries = [(name, total - totals.get(name_key(name), 0)) for name, total in running_totals]
        totals |= {name_key(name): total for name, total in running_totals}


def as_results(reader: Reader, reading: Reading, games: list[SheetGame]) -> list[SheetGame]:
    """Return the imported games with their amounts converted to wins and losses.

    The `--amounts` option says what the file's amounts mean. For example, with `--amounts owed`, owing 200
    becomes a loss of 200.

    A chat or a list of results may end with everyone's totals, which look like one more game. Those totals
    are dropped.
    """
    meaning = reader.options.amounts
    sheet = reader.sheet
    is_result_per_row = reading.layout in ("long", "chat")
    heading = reader.headings(reading.header)[reading.columns["gross"]] if "gross" in reading.columns else ""
    titles = [cell for cells in reader.rows[: max(reading.header, 0)] for cell in cells]
    if meaning == "owed":
        sheet.notes.append(finding("sheet.read_owed"))
        for game in games:
            game.entries = [(name, -owed) for name, owed in game.entries]
            game.water = abs(game.water)
    elif meaning == "running" and is_result_per_row:  # `read_game_per_row` converts its own running totals.
        sheet.notes.append(finding("sheet.read_running"))
        _running_totals_to_results(games)
    elif not meaning and _OWED.search(name_key(heading)):
        sheet.faults.append(finding("sheet.owed", heading=heading))
    elif (
        not meaning and len(games) > 1 and any(_RUNNING.search(name_key(text)) for text in (heading, *titles))
    ):
        sheet.faults.append(finding("sheet.running"))
    return (
        _drop_final_totals(reader, games) if is_result_per_row and "manual" not in reading.columns else games
    )
