"""This module handles amounts that balance as results do, but are running totals or what each player owes."""

import re
from collections import defaultdict

from engine.errors import finding
from engine.names import name_key
from model.sheets.files.grid import column_letters
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.sheet_totals import taken_as_game_warning, taken_as_total_warning
from model.sheets.layouts.sums import LEAST_SUMMED, LEAST_SUMMED_TO_WARN, later_sums
from model.sheets.options import Answer
from model.sheets.sheet import Reading, SheetGame, in_playing_order

_RUNNING = re.compile(r"累[计积]|running|cumulative|\bto date\b")
_OWED = re.compile(
    r"^(?:amount )?(?:owes?|owed|owing|pays?|to pay|due|debt)$|^(?:应付|应交|欠款?|要付)(?:金额)?$"
)


def _ignoring(reader: Reader, game: SheetGame) -> Answer:
    """Return the option that leaves a game out."""
    if reader.sheet.layout == "down":
        return Answer(("ignore-column", column_letters(game.lines[0])))
    return Answer(("ignore-row", ",".join(str(row + 1) for row in game.lines)))


def _without_standings(reader: Reader, games: list[SheetGame]) -> list[SheetGame]:
    """Leave out a last game that is really everyone's totals, and warn of any other that equals them."""
    totals: dict[str, int] = defaultdict(int)
    summed_by_row: dict[int, int] = {}  # This maps the first row of a game to the count of games it sums.
    for games_before, game in enumerate(games):
        entries = game.entries
        row_numbers = [row + 1 for row in game.lines]
        # Checking the first name alone rules out nearly every game, which keeps a large file quick.
        if games_before >= LEAST_SUMMED_TO_WARN and entries and totals[entries[0][0]] == entries[0][1]:
            standings = {name: total for name, total in totals.items() if total}
            is_sum = standings and standings == {name: gross for name, gross in entries if gross}
            if is_sum and reader.options.keep_rows.isdisjoint(row_numbers):
                has_own_date = game.played_at != games[games_before - 1].played_at
                if game is games[-1] and (games_before >= LEAST_SUMMED or not has_own_date):
                    reader.sheet.warnings.append(
                        taken_as_total_warning(game.where, games_before, Answer(("keep-row", row_numbers[0])))
                    )
                    for row in game.lines:
                        reader.skip_row(row, "checked")
                    games = games[:-1]
                    break
                summed_by_row[game.lines[0]] = games_before
        for name, gross in entries:
            totals[name] += gross
    by_row = {game.lines[0]: game for game in games}
    summed_by_row |= later_sums(
        {row: game.entries for row, game in by_row.items()},
        breaks={*summed_by_row, *(number - 1 for number in reader.options.ignore_rows)},
        kept={number - 1 for number in reader.options.keep_rows},
    )
    for row, summed in sorted(summed_by_row.items()):
        game = by_row[row]
        reader.sheet.warnings.append(taken_as_game_warning(game.where, summed, _ignoring(reader, game)))
    return games


def _undo_running(games: list[SheetGame]) -> None:
    """Replace each game's running totals with results, by subtracting each player's previous total."""
    totals: dict[str, int] = {}
    for game in in_playing_order(games):
        running_totals = game.entries
        game.entries = [(name, total - totals.get(name_key(name), 0)) for name, total in running_totals]
        totals |= {name_key(name): total for name, total in running_totals}


def as_results(reader: Reader, reading: Reading, games: list[SheetGame]) -> list[SheetGame]:
    """Return the games with their amounts turned into results, as `--amounts` says.

    Without that option, a title or a heading such as `Owes` or `Running total` adds a fault that asks for it.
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
        _undo_running(games)
    elif not meaning and _OWED.search(name_key(heading)):
        sheet.faults.append(finding("sheet.owed", heading=heading))
    elif (
        not meaning and len(games) > 1 and any(_RUNNING.search(name_key(text)) for text in (heading, *titles))
    ):
        sheet.faults.append(finding("sheet.running"))
    return (
        _without_standings(reader, games) if is_result_per_row and "manual" not in reading.columns else games
    )
