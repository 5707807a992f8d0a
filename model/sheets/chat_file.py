"""A chat's text as a file: results as the entry grid reads them, and a new game at each date."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import islice

from engine.amounts import read_amount
from engine.errors import Finding, Refused, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import WATER, is_water, name_key
from model.sheets.chat import has_amount, is_aside, read_results, recorded_tax
from model.sheets.headers import heads_standings, heads_totals
from model.sheets.messages import take_heads, without_head
from model.sheets.reader import Reader
from model.sheets.sheet import SheetGame, row_place, set_stamp
from model.sheets.stamps import Stamp, date_within, is_date

_When = int | date | None  # the row that gives a date, or the night a message was sent
_SAMPLE = 60
# A name and then its amount, with nothing between them that would part a table's cells.
_RESULT = re.compile(r"[^,;\t|]*[^\W\d][^,;\t|]*?(?:[\s:：=+＋\-－−][+-]?|[^\x00-\x7f])\d")
_NUMBERED_NAME = re.compile(r"[^,;\t|+-]*\d[,;\t|]")  # `Player 1,300`


def looks_like_chat(text: str) -> bool:
    said = map(without_head, text[:20_000].splitlines())
    with_amounts = (line for line in said if has_amount(line) and not is_aside(line))
    lines = [line for line in islice(with_amounts, _SAMPLE) if not is_date(line.strip())]
    results = [line for line in lines if _RESULT.match(line) and not _NUMBERED_NAME.match(line)]
    return bool(results) and 2 * len(results) > len(lines)


def read_chat(reader: Reader) -> list[SheetGame]:
    """The grid has the lines in its one column."""

    def find(name: str) -> str | None:
        player = reader.known.roster.find(name)
        return WATER if is_water(name) else player.name if player else seen.get(name_key(name))

    seen: dict[str, str] = {}
    games: list[tuple[SheetGame, list[int], _When]] = []  # each with its rows
    when: _When = None
    nights, night = take_heads(reader), None
    ended, in_totals = True, False
    for row, (line,) in enumerate(reader.rows):
        if nights.get(row, night) != night:
            when = night = nights[row]
            ended, in_totals = True, False
        if day := date_within(line):
            when, ended, reader.rows[row] = row, True, [day]
            in_totals = bool(games) and heads_standings(line)
            continue
        # A bare "Totals" may head a night's own results, until that night has its game.
        after_a_game = not ended and len(games[-1][0].entries) >= MIN_PLAYERS
        standings = bool(games) and heads_standings(line) and not _RESULT.match(line)
        if not in_totals and (standings or (after_a_game and heads_totals(line))):
            in_totals = not has_amount(line) or len(line.split()) > 3  # or it is one sum, as `Total: 0`
            reader.skip_row(row)
            continue
        if in_totals:
            reader.skip_row(row)
            continue
        try:
            results = [] if is_aside(line) or not has_amount(line) else read_results(line, find)
            amounts = [(name, read_amount(text)) for name, text in results]
        except Refused:
            reader.sheet.warnings.append(located(row_place(row), finding("sheet.unread_line", text=line)))
            continue
        if not amounts:
            reader.skip_row(row)
        for name, amount in amounts:
            if ended or _begins_another(games[-1][0], name):
                games.append((SheetGame(row_place(row)), [], when))
            (game, rows, _), ended = games[-1], False
            rows.append(row)
            if name == WATER:
                game.water += amount
            else:
                game.entries.append((seen.setdefault(name_key(name), name), amount))
                if (tax := recorded_tax(line)) is not None:
                    game.taxes[name] = tax
    dated = sorted({when for _, _, when in games if isinstance(when, int)})
    stamps: dict[_When, Stamp | Finding | None] = {night: Stamp(night) for night in nights.values()}
    stamps |= zip(dated, reader.stamps([(row, 0) for row in dated]), strict=True)
    if any(isinstance(when, date) for _, _, when in games):
        reader.sheet.notes.append(finding("sheet.sent_date"))
    for game, rows, when in games:
        game.where = finding("where.rows", first=rows[0] + 1, last=rows[-1] + 1)
        set_stamp(game, stamps.get(when))
        if game.taxes:  # our own text leaves out a tax of 0
            game.taxes = {name: game.taxes.get(name, 0) for name, _ in game.entries}
    return [game for game, _, _ in games]


def _begins_another(game: SheetGame, name: str) -> bool:
    again = any(name_key(other) == name_key(name) for other, _ in game.entries)
    return again and not game.gap and len(game.entries) >= MIN_PLAYERS


def chat_rows(lines: Sequence[str]) -> list[list[str]]:
    return [[line.strip()] for line in lines]
