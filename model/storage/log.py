"""This module reads and writes the change log, which records who changed what, and when.

Each save adds one entry, whose number is its revision. The ledger's revision is that of its latest entry.
"""

import getpass
import json
import os
from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import peewee as pw

from engine.limits import MAX_NAME
from engine.names import UNPRINTABLE
from model import clock
from model.storage.kinds.kind import Json, Key
from model.storage.session import Session, among
from model.storage.tables import LogItemRow, LogRow, RevisionRow, UndoRows

_ITEM_FIELDS = LogItemRow.kind, LogItemRow.subject, LogItemRow.before, LogItemRow.after


class Action(StrEnum):
    """An Action says what a change to the ledger was for, such as adding a game or recording a payment.

    Its value, such as "add" or "pay", is stored in the change log and appears in the log's JSON.
    """

    ADD = "add"
    EDIT = "edit"
    DELETE = "delete"
    RESTORE = "restore"
    IMPORT = "import"
    RULES = "rules"
    CONFIRM = "confirm"
    RETAX = "retax"
    ENROL = "enrol"
    RENAME = "rename"
    ALIAS = "alias"
    ARCHIVE = "archive"
    UNARCHIVE = "unarchive"
    OPENING = "opening"
    MERGE = "merge"
    START = "start"
    PAY = "pay"
    SETTLE = "settle"
    SPEND = "spend"
    SPLIT = "split"
    HANDOVER = "handover"
    VOID = "void"
    BUY_IN = "buy_in"
    CASH_OUT = "cash_out"
    VOID_CHIPS = "void_chips"
    CHIP_RATE = "chip_rate"
    CLOSE = "close"
    DISCARD = "discard"
    SEASON_START = "season_start"
    SEASON_RENAME = "season_rename"
    SEASON_REMOVE = "season_remove"
    RECOVER = "recover"
    UNDO = "undo"
    REDO = "redo"


class Item(NamedTuple):
    """An Item is one record, such as a game, as it was before and after a change in the log.

    `kind` names the type of record, and `subject` is the record's id.
    """

    kind: str  # This is the name of a kind of record, or `ledger` for a recovery.
    subject: Key
    before: Json | None
    after: Json | None


class OriginalChange(NamedTuple):
    """An OriginalChange says who first made a change and what they did, ignoring any undo or redo.

    For example, Ann adds a game and Bo undoes that. For both log entries, the original change is Ann adding
    the game.
    """

    who: str
    action: Action


class Entry(NamedTuple):
    """An Entry is one save in the log."""

    revision: int
    at: datetime
    who: str
    action: Action
    undoes: int | None  # For an undo, this is the revision that it took back.
    redoes: int | None  # For a redo, this is the revision of the undo that it took back.
    original: OriginalChange
    undone: bool
    items: tuple[Item, ...]
    size: int  # This counts all the entry's items, although `items` may hold only the first few.


compact_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def who() -> str:
    """Return the current user's name for the log: `POKERLEDGER_USER` if it is set, or else the login name."""
    try:
        name = os.environ.get("POKERLEDGER_USER") or getpass.getuser()
    except (KeyError, OSError):
        name = f"uid {os.getuid()}"
    return UNPRINTABLE.sub("?", os.fsencode(name).decode(errors="replace"))[:MAX_NAME]


def record(
    session: Session,
    revision: int,
    action: Action,
    items: Iterable[Item],
    draft: str | None = None,
    undoes: int | None = None,
    redoes: int | None = None,
) -> None:
    """Add an entry to the change log, and make `revision` the ledger's current revision."""
    at = clock.now().isoformat(timespec="seconds")
    # If this draft was saved and then undone, the undo's log entry keeps the draft's id in case of a redo.
    # The id must be unique, so take it from that entry.
    if draft:
        LogRow.update(draft=None).where(LogRow.draft == draft, LogRow.undoes.is_null(False)).execute()
    LogRow.create(
        revision=revision, at=at, who=who(), action=action.value, draft=draft, undoes=undoes, redoes=redoes
    )
    rows = (
        (revision, number, kind, subject, before and compact_json(before), after and compact_json(after))
        for number, (kind, subject, before, after) in enumerate(items)
    )
    session.database.insert_raw(
        LogItemRow, ("revision", "number", "kind", "subject", "before", "after"), rows
    )
    RevisionRow.update(number=revision).execute()


def _undone() -> pw.Select:
    undos = LogRow.alias()
    return undos.select(undos.undoes).where(undos.undoes.is_null(False))


def _original(row: LogRow) -> OriginalChange:
    while earlier := row.undoes or row.redoes:
        row = earlier
    return OriginalChange(row.who, Action(row.action))


def _parse_all(texts: Iterable[str | None]) -> list[Json | None]:
    """Parse many JSON texts in one call. A text that is None gives None."""
    records: list[Json | None] = json.loads(f"[{','.join(text or 'null' for text in texts)}]")
    return records


def _items(session: Session, log_rows: Sequence[LogRow], most: int | None) -> dict[int, list[Item]]:
    """Return the records that each log entry changed, keyed by the entry's revision.

    `most` limits the number of records per entry. An entry that changed the house rules always lists those
    rules first, whatever the limit.
    """
    in_entries = among(LogItemRow.revision, (row.revision for row in log_rows))
    conditions = [in_entries]
    if most is not None:
        rule_changes = among(
            LogItemRow.revision, (row.revision for row in log_rows if row.action == Action.RULES)
        )
        is_rule = rule_changes & (LogItemRow.kind == "rules")
        conditions = [is_rule, in_entries & (LogItemRow.number < most) & ~is_rule]
    items: dict[int, list[Item]] = {row.revision: [] for row in log_rows}
    for condition in conditions:
        query = LogItemRow.select(LogItemRow.revision, *_ITEM_FIELDS).where(condition)
        # An import can have an item for each of 10,000 games, so the rows are read raw and parsed together.
        rows = session.database.execute(query.order_by(LogItemRow.revision, LogItemRow.number)).fetchall()
        befores, afters = _parse_all(row[-2] for row in rows), _parse_all(row[-1] for row in rows)
        for (revision, kind, subject, _, _), before, after in zip(rows, befores, afters, strict=True):
            items[revision].append(Item(kind, subject, before, after))
    return items


def _entries(session: Session, log_rows: pw.Select, most_items: int | None) -> list[Entry]:
    own = LogItemRow.revision == LogRow.revision
    size = LogItemRow.select(pw.fn.COUNT(LogItemRow.number)).where(own)
    with session.decoding():
        rows = list(
            log_rows.select_extend(size.alias("size"), LogRow.revision.in_(_undone()).alias("undone"))
        )
        items = _items(session, rows, most_items)
        return [
            Entry(
                revision=row.revision,
                at=datetime.fromisoformat(row.at),
                who=row.who,
                action=Action(row.action),
                undoes=row.undoes_id,
                redoes=row.redoes_id,
                original=_original(row),
                undone=bool(row.undone),
                items=tuple(items[row.revision][:most_items]),
                size=row.size,
            )
            for row in rows
        ]


def entries(session: Session, limit: int | None, items: int | None = None) -> list[Entry]:
    """Return the entries of the change log, newest first.

    `limit` is the most entries to return. `items` is the most changed records to list in each entry. None
    means no limit.
    """
    return _entries(session, LogRow.select().order_by(LogRow.revision.desc()).limit(limit), items)


def latest_in_effect(session: Session) -> Entry | None:
    """Return the log's entry for the latest save that is still in effect, or None.

    Undos are skipped, and so are the saves that they undid.
    """
    standing = LogRow.select().where(LogRow.undoes.is_null() & LogRow.revision.not_in(_undone()))
    return next(iter(_entries(session, standing.order_by(LogRow.revision.desc()).limit(1), None)), None)


def latest_undo(session: Session) -> Entry | None:
    """Return the latest undo that has not been redone."""
    redos = LogRow.alias()
    redone = redos.select(redos.redoes).where(redos.redoes.is_null(False))
    undos = LogRow.select().where(LogRow.undoes.is_null(False) & LogRow.revision.not_in(redone))
    return next(iter(_entries(session, undos.order_by(LogRow.revision.desc()).limit(1), None)), None)


def first_change_after(session: Session, revision: int) -> Entry | None:
    """Return the first log entry after `revision` that is neither an undo nor a redo, or None.

    The entry's list of changed records is left empty.
    """
    later = LogRow.select().where(
        LogRow.revision > revision, LogRow.undoes.is_null(), LogRow.redoes.is_null()
    )
    return next(iter(_entries(session, later.order_by(LogRow.revision).limit(1), most_items=0)), None)


def only_table_entries_since(revision: int) -> bool:
    """Return whether all saves after `revision` only added or cancelled buy-ins and cash-outs.

    Return False if there have been no saves since then.
    """
    actions = set(LogRow.select(LogRow.action).where(LogRow.revision > revision).scalars())
    return bool(actions) and actions <= {Action.BUY_IN, Action.CASH_OUT, Action.VOID_CHIPS}


def has_undo_rows(entry: Entry) -> bool:
    """Return whether the ledger kept a copy of the database rows that this logged change replaced.

    Undo and redo work by restoring that copy. Version 1 of the file format kept no such copies, and version 2
    kept none for an undo.
    """
    return bool(UndoRows.select().where(UndoRows.revision == entry.revision).exists())


def pop_draft_id(revision: int) -> str | None:
    """Remove the draft id from the log entry at `revision`, and return the id, or None.

    An undo or a redo calls this to move the id to the new log entry that it writes. The log allows each draft
    id only once, which stops a typed game from being saved twice.
    """
    draft: str | None = LogRow.get_by_id(revision).draft
    LogRow.update(draft=None).where(LogRow.revision == revision).execute()
    return draft


def _game_items(column: pw.Field) -> pw.Select:
    return LogItemRow.select(column).join(LogRow).where(LogItemRow.kind == "game")


def game_of_draft(draft: str) -> int | None:
    """Return the id of the game that was saved from a draft, given the draft's UUID.

    Return None if the draft was never saved, or if the save was undone.
    """
    saved = _game_items(LogItemRow.subject).where(LogRow.draft == draft, LogRow.undoes.is_null())
    game: int | None = saved.order_by(LogItemRow.number).scalar()
    return game


def last_editor(game: int) -> str:
    """Return the name of the user who last changed the game, or "?" if the log does not say."""
    editors = _game_items(LogRow.who).where(LogItemRow.subject == game).order_by(LogRow.revision.desc())
    return str(editors.scalar() or "?")
