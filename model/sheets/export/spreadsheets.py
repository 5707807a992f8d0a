"""This module exports the ledger as CSV or as a workbook."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise

from engine.names import WATER
from model.queries.board import read_board
from model.sheets.files.escaping import escape_cell
from model.storage.kinds import CHIP_RATES, MONEY_ENTRIES, TERMS
from model.storage.session import Session

GAME_COLUMNS = ("game", "date", "player", "gross", "tax", "net", "manual", "note")
BOARD_COLUMNS = ("rank", "player", "net", "gross", "tax", "opening", "games", "wins")
MONEY_COLUMNS = ("entry", "date", "kind", "payer", "payee", "amount", "note", "void", "shares")
RATE_COLUMNS = ("date", "chips", "worth")
MONEY_KINDS = ("start", "handover", "payment", "expense", "cost")
_COLUMN_WIDTH = 13  # Each column of a workbook is this many characters wide, which fits a date.

_Row = tuple[int | str | date, ...]


def _game_rows(session: Session) -> Iterator[_Row]:
    """Yield the rows of an exported spreadsheet of games, one row for each player in each game.

    A game's water, if any, gets a row of its own. A game's note goes on that game's first row.
    """
    for game in session.games():
        for seat, result in enumerate(game.results):
            name = session.roster[result.player].name
            note = "" if seat else game.note
            yield (
                game.id,
                game.day,
                name,
                result.gross,
                result.tax,
                result.net,
                1 if result.manual else "",
                note,
            )
        if game.water:
            yield game.id, game.day, WATER, game.water, 0, game.water, "", ""


def _board_rows(session: Session) -> Iterator[_Row]:
    for rank, _, totals in read_board(session).rows:
        yield (
            rank,
            totals.name,
            totals.net,
            totals.gross,
            totals.tax,
            totals.opening,
            totals.games,
            totals.wins,
        )


def _money_rows(session: Session, words: Mapping[str, str]) -> Iterator[_Row]:
    """Yield the rows of an exported spreadsheet that record the group's money.

    First comes a row for each time that someone became the treasurer. Then comes a row for each payment,
    expense and shared cost.
    """
    roster = session.roster
    terms = TERMS.all(session)
    yield "", terms[0].day, words["start"], "", roster[terms[0].treasurer].name, terms[0].cash, "", ""
    for old, new in pairwise(terms):
        yield (
            "",
            new.day,
            words["handover"],
            roster[old.treasurer].name,
            roster[new.treasurer].name,
            "",
            "",
            "",
        )
    for entry in MONEY_ENTRIES.all(session):
        names = roster[entry.payer].name, roster[entry.payee].name if entry.payee else ""
        yield (
            entry.id,
            entry.day,
            words[entry.kind],
            *names,
            entry.amount,
            entry.note,
            1 if entry.void else "",
            ", ".join(f"{roster[id].name} {share}" for id, share in entry.shares.items())
            if entry.sharers
            else "",
        )


def csv_file(session: Session, words: Mapping[str, str]) -> bytes:
    """Return the games as a CSV file, with a row for each player's result and for each game's water.

    Deleted games are left out. `words` holds the column headings in the user's language.
    """
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(words[column] for column in GAME_COLUMNS)
    for row in _game_rows(session):
        writer.writerow(escape_cell(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after a byte-order mark.


def workbook(session: Session, words: Mapping[str, str]) -> bytes:
    """Return an .xlsx file with the games and the leaderboard.

    Payments, expenses and chip rates are included if the ledger tracks them. `words` holds the file's labels,
    such as the column headings, in the user's language.
    """
    from xlsxwriter import Workbook

    sheets: list[tuple[str, Sequence[str], Iterator[_Row]]] = [
        ("games_sheet", GAME_COLUMNS, _game_rows(session)),
        ("board_sheet", BOARD_COLUMNS, _board_rows(session)),
    ]
    if session.treasurer:
        sheets.append(("money_sheet", MONEY_COLUMNS, _money_rows(session, words)))
    if rates := CHIP_RATES.all(session):
        sheets.append(("rate_sheet", RATE_COLUMNS, ((rate.day, rate.chips, rate.money) for rate in rates)))
    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        bold = book.add_format({"bold": True})
        for title, columns, rows in sheets:
            sheet = book.add_worksheet(words[title])
            sheet.write_row(0, 0, [words[column] for column in columns], bold)
            sheet.set_column(0, len(columns) - 1, _COLUMN_WIDTH)
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    if cell != "":
                        # `write` alone would make formulas and links of some strings.
                        (sheet.write_string if isinstance(cell, str) else sheet.write)(number, column, cell)
    return buffer.getvalue()
