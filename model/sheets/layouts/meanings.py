"""Amounts that balance as results do, and are something else: running totals, or what each player owes."""

import re
from collections import defaultdict

from engine.errors import finding
from engine.names import name_key
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.sheet_totals import taken_as_game, taken_as_total
from model.sheets.layouts.sums import LEAST_SUMMED
from model.sheets.options import Answer
from model.sheets.sheet import Reading, SheetGame, in_playing_order

_RUNNING = re.compile(r"累[计积]|running|cumulative|\bto date\b")
_OWED = re.compile(
    r"^(?:amount )?(?:owes?|owed|owing|pays?|to pay|due|debt)$|^(?:应付|应交|欠款?|要付)(?:金额)?$"
)


def _without_standings(reader: Reader, games: list[SheetGame]) -> list[SheetGame]:
    """Leave out a last game that is really everyone's totals, and warn of any other that equals them."""
    totals: dict[str, int] = defaultdict(int)
    for earlier, game in enumerate(games):
        entries, rows = game.entries, [row + 1 for row in game.lines]
        # The first name rules nearly every game out, which matters among 10,000.
        if earlier > 1 and entries and totals[entries[0][0]] == entries[0][1]:
            everyone = {name: total for name, total in totals.items() if total}
            is_sum = everyone and everyone == {name: gross for name, gross in entries if gross}
            if is_sum and reader.options.keep_rows.isdisjoint(rows):
                has_own_date = game.played_at != games[earlier - 1].played_at
                if game is games[-1] and (earlier >= LEAST_SUMMED or not has_own_date):
                    reader.sheet.warnings.append(
                        taken_as_total(game.where, earlier, Answer(("keep-row", rows[0])))
                    )
                    for row in game.lines:
                        reader.skip_row(row, "checked")
                    return games[:-1]
                ignore = Answer(("ignore-row", ",".join(map(str, rows))))
                reader.sheet.warnings.append(taken_as_game(game.where, earlier, ignore))
        for name, gross in entries:
            totals[name] += gross
    return games


def _undo_running(games: list[SheetGame]) -> None:
    totals: dict[str, int] = {}
    for game in in_playing_order(games):
        so_far = game.entries
        game.entries = [(name, total - totals.get(name_key(name), 0)) for name, total in so_far]
        totals |= {name_key(name): total for name, total in so_far}


def as_results(reader: Reader, reading: Reading, games: list[SheetGame]) -> list[SheetGame]:
    """Where a title or a heading says that they are not results, the person is asked."""
    said, sheet, by_row = reader.options.amounts, reader.sheet, reading.layout in ("long", "chat")
    heading = reader.headings(reading.header)[reading.columns["gross"]] if "gross" in reading.columns else ""
    titles = [cell for cells in reader.rows[: max(reading.header, 0)] for cell in cells]
    if said == "owed":
        sheet.notes.append(finding("sheet.read_owed"))
        for game in games:
            game.entries, game.water = [(name, -owed) for name, owed in game.entries], abs(game.water)
    elif said == "running" and by_row:  # a game per row has had it undone already
        sheet.notes.append(finding("sheet.read_running"))
        _undo_running(games)
    elif not said and _OWED.search(name_key(heading)):
        sheet.faults.append(finding("sheet.owed", heading=heading))
    elif not said and len(games) > 1 and any(_RUNNING.search(name_key(text)) for text in (heading, *titles)):
        sheet.faults.append(finding("sheet.running"))
    return _without_standings(reader, games) if by_row and "manual" not in reading.columns else games
