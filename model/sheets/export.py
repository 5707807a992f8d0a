"""Taking the ledger out as CSV, a workbook or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from pathlib import Path

from engine.errors import refuse
from engine.names import WATER
from model.queries.board import read_board
from model.queries.games import count_games
from model.sheets.archive import dump
from model.storage.files import written_whole
from model.storage.kinds import MONEY_ENTRIES, TERMS
from model.storage.ledger import Ledger
from model.storage.session import Session

GAME_COLUMNS = ("game", "date", "player", "gross", "tax", "net", "manual", "note")
BOARD_COLUMNS = ("rank", "player", "net", "gross", "tax", "opening", "games", "wins")
MONEY_COLUMNS = ("entry", "date", "kind", "payer", "payee", "amount", "note", "void")
MONEY_KINDS = ("start", "handover", "payment", "expense")
SUFFIXES = (".csv", ".xlsx", ".json")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"['=+\-@＝＋－＠]|[0-9.(][0-9.,:/eE%+\-() ]*$|(?i:true|false)$")

_Row = tuple[int | str | date, ...]


def guarded(text: str) -> str:
    return "'" + text if _NOT_TEXT.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text, 1) else text


def _game_rows(session: Session) -> Iterator[_Row]:
    for game in session.games():
        for seat, r in enumerate(game.results):
            name, note = session.roster[r.player].name, "" if seat else game.note
            yield game.id, game.day, name, r.gross, r.tax, r.net, 1 if r.manual else "", note
        if game.water:
            yield game.id, game.day, WATER, game.water, 0, game.water, "", ""


def _board_rows(session: Session) -> Iterator[_Row]:
    for rank, _, t in read_board(session).rows:
        yield rank, t.name, t.net, t.gross, t.tax, t.opening, t.games, t.wins


def _money_rows(session: Session, words: Mapping[str, str]) -> Iterator[_Row]:
    """The treasurers, and then the payments and expenses."""
    roster, terms = session.roster, TERMS.all(session)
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
        )


def _csv(session: Session, words: Mapping[str, str]) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(words[column] for column in GAME_COLUMNS)
    for row in _game_rows(session):
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after a byte-order mark


def _workbook(session: Session, words: Mapping[str, str]) -> bytes:
    from xlsxwriter import Workbook

    sheets: list[tuple[str, Sequence[str], Iterator[_Row]]] = [
        ("games_sheet", GAME_COLUMNS, _game_rows(session)),
        ("board_sheet", BOARD_COLUMNS, _board_rows(session)),
    ]
    if session.treasurer:
        sheets.append(("money_sheet", MONEY_COLUMNS, _money_rows(session, words)))
    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        bold = book.add_format({"bold": True})
        for title, columns, rows in sheets:
            sheet = book.add_worksheet(words[title])
            sheet.write_row(0, 0, [words[column] for column in columns], bold)
            sheet.set_column(0, len(columns) - 1, 13)
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    if cell != "":
                        # `write` alone would make formulas and links of some strings.
                        (sheet.write_string if isinstance(cell, str) else sheet.write)(number, column, cell)
    return buffer.getvalue()


def export(ledger: Ledger, path: Path, words: Mapping[str, str], overwrite: bool = False) -> int:
    """`words` are the headings, by column. Returns how many live games were written."""
    ledger.require_writable()
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise refuse("export.suffix", path=path)
    ledger.require_other_file(path)
    with written_whole(path, overwrite) as scratch:
        # Read, then write, so that a fault names the file it is in.
        with ledger.reading() as session:
            session.require_not_missing()  # the file at `path` may be the best copy left
            if suffix == ".json":
                content = (json.dumps(dump(session), ensure_ascii=False) + "\n").encode()
            else:
                content = (_csv if suffix == ".csv" else _workbook)(session, words)
            games = count_games(session)
        scratch.write_bytes(content)
    return games
