"""This module exports the ledger as CSV, as a workbook or as JSON."""

import csv
import io
import json
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from engine.errors import Finding, finding, refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILE_ROWS
from engine.names import WATER
from model.queries.board import read_board
from model.queries.games import count_games
from model.sheets.export.archive import dump
from model.sheets.files.guarding import escape_cell
from model.storage.files import atomic_write, exists
from model.storage.kinds import CHIP_RATES, MONEY_ENTRIES, TERMS
from model.storage.ledger import Ledger
from model.storage.session import Session

GAME_COLUMNS = ("game", "date", "player", "gross", "tax", "net", "manual", "note")
BOARD_COLUMNS = ("rank", "player", "net", "gross", "tax", "opening", "games", "wins")
MONEY_COLUMNS = ("entry", "date", "kind", "payer", "payee", "amount", "note", "void", "shares")
RATE_COLUMNS = ("date", "chips", "worth")
MONEY_KINDS = ("start", "handover", "payment", "expense", "cost")
FORMATS = ("csv", "xlsx", "json")
_COLUMN_WIDTH = 13  # Each column of a workbook is this many characters wide, which fits a date.

_Row = tuple[int | str | date, ...]


def _game_rows(session: Session) -> Iterator[_Row]:
    """Yield a row for each result and for each game's water. A game's note goes on its first row."""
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
    """Yield a row for each treasurer's term, and then one for each payment, expense and shared cost."""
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


def _csv(session: Session, words: Mapping[str, str]) -> bytes:
    """Return the live games as a CSV file with a result per row."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(words[column] for column in GAME_COLUMNS)
    for row in _game_rows(session):
        writer.writerow(escape_cell(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after a byte-order mark.


def _workbook(session: Session, words: Mapping[str, str]) -> bytes:
    """Return an .xlsx file with the games, the leaderboard, and any money entries and chip rates."""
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


class Exported(NamedTuple):
    """Exported holds the bytes of an export, and what to tell the user about it."""

    content: bytes
    games: int  # This counts the live games, and not the deleted ones.
    warnings: list[Finding]


def _fits_import_limits(content: bytes, format: str) -> bool:
    """Return whether an export is small enough to be imported again."""
    size = len(content)
    if format == "xlsx":
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    return size <= MAX_FILE_BYTES and (format != "csv" or content.count(b"\n") <= MAX_FILE_ROWS)


def exported(ledger: Ledger, format: str, words: Mapping[str, str]) -> Exported:
    """Return the ledger exported in a format. `words` holds the headings in the user's language."""
    ledger.require_writable()
    with ledger.reading() as session:
        session.require_not_missing()  # The file that this export would replace may be the best copy left.
        if format == "json":
            content = (json.dumps(dump(session), ensure_ascii=False) + "\n").encode()
        else:
            content = (_csv if format == "csv" else _workbook)(session, words)
        games = count_games(session)
        tracks_money = session.treasurer is not None
    warnings = [] if _fits_import_limits(content, format) else [finding("export.too_large")]
    if tracks_money and format != "json":
        warnings.append(finding("export.no_money"))
    return Exported(content, games, warnings)


def export(
    ledger: Ledger, path: Path, words: Mapping[str, str], overwrite: bool = False, format: str | None = None
) -> Exported:
    """Write an export to `path`, in the format that its ending names unless `format` is given."""
    ledger.require_writable()
    if (format := format or path.suffix.lower()[1:]) not in FORMATS:
        raise refuse("export.suffix", path=path)
    ledger.require_other_file(path)
    with atomic_write(path, overwrite) as scratch:
        if exists(path) and not ledger.state(ledger.wait).file and not ledger.missing:
            raise refuse("export.no_ledger", ledger=ledger.path, path=path)
        # The ledger is read in full before the file is written, so that an error names the right file.
        done = exported(ledger, format, words)
        scratch.write_bytes(done.content)
    return done
