"""A chat's text as a file: results as the entry grid reads them, and a new game at each date."""

import re
from collections.abc import Sequence

from engine.amounts import read_amount
from engine.errors import Refused, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import WATER, is_water, name_key
from model.sheets.dates import date_within, is_date
from model.sheets.headings import heads_standings, heads_totals
from model.sheets.layouts.chat import has_amount, is_aside, read_results, recorded_tax
from model.sheets.layouts.reader import Reader
from model.sheets.sheet import SheetGame, row_place, set_date

_SAMPLE = 60
# A name and then its amount, with nothing between them that would part a table's cells.
_RESULT = re.compile(r"[^,;\t|]*[^\W\d][^,;\t|]*?(?:[\s:：=+＋\-－−][+-]?|[^\x00-\x7f])\d")
_NUMBERED_NAME = re.compile(r"[^,;\t|+-]*\d[,;\t|]")  # `Player 1,300`
# `[06/03/2026, 23:10:01] Ann: `, `[23:10, 6/3/2026] Ann: ` or `2026/3/6 下午11:10 - Ann: `
_DAY, _TIME = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}",
    r"[上中下午早晚凌晨傍清]{0,2}\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?",
)
_MESSAGE = re.compile(rf"\u200e?\[?(?:{_DAY},? {_TIME}|{_TIME}, {_DAY})(?:\]| -) [^:]{{1,60}}: ", re.I)


def require_no_log(text: str) -> None:
    """Nothing in a log tells a game from its correction, or the night played from the day posted."""
    for row, line in enumerate(text[:20_000].splitlines()):
        if _MESSAGE.match(line):
            raise Refused(located(row_place(row), finding("sheet.chat_log")))


def looks_like_chat(text: str) -> bool:
    lines = [line for line in text[:20_000].splitlines() if has_amount(line) and not is_aside(line)][:_SAMPLE]
    lines = [line for line in lines if not is_date(line.strip())]
    results = [line for line in lines if _RESULT.match(line) and not _NUMBERED_NAME.match(line)]
    return bool(results) and 2 * len(results) > len(lines)


def read_chat(reader: Reader) -> list[SheetGame]:
    """The grid has the lines in its one column."""

    def find(name: str) -> str | None:
        player = reader.known.roster.find(name)
        return WATER if is_water(name) else player.name if player else seen.get(name_key(name))

    seen: dict[str, str] = {}
    games: list[tuple[SheetGame, list[int], int | None]] = []  # each with its rows, and its date's
    date_row: int | None = None
    ended, in_totals = True, False
    for row, (line,) in enumerate(reader.rows):
        if day := date_within(line):
            date_row, ended, reader.rows[row] = row, True, [day]
            in_totals = bool(games) and heads_standings(line)
            continue
        # A bare "Totals" may head a night's own results, until that night has its game.
        after_a_game = not ended and len(games[-1][0].entries) >= MIN_PLAYERS
        standings = bool(games) and heads_standings(line) and not _RESULT.match(line)
        if not in_totals and (standings or (after_a_game and heads_totals(line))):
            in_totals = not has_amount(line) or len(line.split()) > 3  # or it is one sum, as `Total: 0`
            reader.skip_row(row, "summary")
            continue
        if in_totals:
            reader.skip_row(row, "summary")
            continue
        try:
            results = [] if is_aside(line) or not has_amount(line) else read_results(line, find)
            amounts = [(name, read_amount(text)) for name, text in results]
        except Refused:
            reader.sheet.warnings.append(located(row_place(row), finding("sheet.unread_line", text=line)))
            continue
        if not amounts:
            reader.skip_row(row, "no_result")
        for name, amount in amounts:
            if ended or _begins_another(games[-1][0], name):
                games.append((SheetGame(row_place(row)), [], date_row))
            (game, rows, _), ended = games[-1], False
            rows.append(row)
            if name == WATER:
                game.water += amount
            else:
                game.entries.append((seen.setdefault(name_key(name), name), amount))
                if (tax := recorded_tax(line)) is not None:
                    game.taxes[name] = tax
    dated = sorted({row for _, _, row in games if row is not None})
    dates = dict(zip(dated, reader.dates([(row, 0) for row in dated]), strict=True))
    for game, rows, date_row in games:
        game.lines = rows
        game.where = finding("where.rows", first=rows[0] + 1, last=rows[-1] + 1)
        set_date(game, None if date_row is None else dates[date_row])
        if game.taxes:  # our own text leaves out a tax of 0
            game.taxes = {name: game.taxes.get(name, 0) for name, _ in game.entries}
    return [game for game, _, _ in games]


def _begins_another(game: SheetGame, name: str) -> bool:
    again = any(name_key(other) == name_key(name) for other, _ in game.entries)
    return again and not game.gap and len(game.entries) >= MIN_PLAYERS


def chat_rows(lines: Sequence[str]) -> list[list[str]]:
    return [[line.strip()] for line in lines]
