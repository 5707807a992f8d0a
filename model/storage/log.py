"""The change log: who, when, before and after."""

import getpass
import json
import os
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import peewee as pw

from engine.limits import MAX_NAME
from engine.names import UNPRINTABLE
from model import clock
from model.storage.kinds.kind import Json, Key
from model.storage.session import Session
from model.storage.tables import LogItemRow, LogRow, RevisionRow, UndoRows

_ITEM_FIELDS = LogItemRow.kind, LogItemRow.subject, LogItemRow.before, LogItemRow.after


class Action(StrEnum):
    """What someone set out to do. The values are in the log's JSON."""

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
    HANDOVER = "handover"
    VOID = "void"
    BUY_IN = "buy_in"
    CASH_OUT = "cash_out"
    VOID_CHIPS = "void_chips"
    CLOSE = "close"
    DISCARD = "discard"
    SEASON_START = "season_start"
    SEASON_RENAME = "season_rename"
    SEASON_REMOVE = "season_remove"
    RECOVER = "recover"
    UNDO = "undo"
    REDO = "redo"


class Item(NamedTuple):
    kind: str  # the name of a kind of record, or `ledger`
    subject: Key
    before: Json | None
    after: Json | None


class Original(NamedTuple):
    """The change that someone first made, however often it has been undone and redone since."""

    who: str
    action: Action


class Entry(NamedTuple):
    revision: int
    at: datetime
    who: str
    action: Action
    undoes: int | None  # the revision that an undo took back
    redoes: int | None  # the revision of the undo that a redo took back
    original: Original
    undone: bool
    items: tuple[Item, ...]
    size: int  # of all its items, of which `items` may be the first few


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def who() -> str:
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
    at = clock.now().isoformat(timespec="seconds")
    if draft:  # An undo holds its game's draft id only for a redo, so a new save may take the id over.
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


def _original(row: LogRow) -> Original:
    while earlier := row.undoes or row.redoes:
        row = earlier
    return Original(row.who, Action(row.action))


def _entries(session: Session, heads: pw.Select, most_items: int | None) -> list[Entry]:
    own = LogItemRow.revision == LogRow.revision
    size = LogItemRow.select(pw.fn.COUNT(LogItemRow.number)).where(own)
    found = []
    with session.decoding():
        for head in list(
            heads.select_extend(size.alias("size"), LogRow.revision.in_(_undone()).alias("undone"))
        ):
            rows = (
                LogItemRow.select(*_ITEM_FIELDS)
                .where(LogItemRow.revision == head.revision)
                .order_by(LogItemRow.number)
            )
            # In raw rows, since a bulk change has an item for each of 10,000 games.
            items = tuple(
                Item(kind, subject, before and json.loads(before), after and json.loads(after))
                for kind, subject, before, after in session.database.execute(rows.limit(most_items))
            )
            entry = Entry(
                revision=head.revision,
                at=datetime.fromisoformat(head.at),
                who=head.who,
                action=Action(head.action),
                undoes=head.undoes_id,
                redoes=head.redoes_id,
                original=_original(head),
                undone=bool(head.undone),
                items=items,
                size=head.size,
            )
            found.append(entry)
    return found


def entries(session: Session, limit: int | None, items: int | None = None) -> list[Entry]:
    """Newest first, each with at most `items` of its items."""
    return _entries(session, LogRow.select().order_by(LogRow.revision.desc()).limit(limit), items)


def latest_standing(session: Session) -> Entry | None:
    """The latest change that is not an undo, and has not been undone."""
    standing = LogRow.select().where(LogRow.undoes.is_null() & LogRow.revision.not_in(_undone()))
    return next(iter(_entries(session, standing.order_by(LogRow.revision.desc()).limit(1), None)), None)


def latest_undo(session: Session) -> Entry | None:
    """Return the latest undo that has not been redone."""
    redos = LogRow.alias()
    redone = redos.select(redos.redoes).where(redos.redoes.is_null(False))
    undos = LogRow.select().where(LogRow.undoes.is_null(False) & LogRow.revision.not_in(redone))
    return next(iter(_entries(session, undos.order_by(LogRow.revision.desc()).limit(1), None)), None)


def first_change_after(session: Session, revision: int) -> Entry | None:
    """Return the first later entry that is neither an undo nor a redo, without its items."""
    later = LogRow.select().where(
        LogRow.revision > revision, LogRow.undoes.is_null(), LogRow.redoes.is_null()
    )
    return next(iter(_entries(session, later.order_by(LogRow.revision).limit(1), most_items=0)), None)


def only_table_entries_since(revision: int) -> bool:
    actions = set(LogRow.select(LogRow.action).where(LogRow.revision > revision).scalars())
    return bool(actions) and actions <= {Action.BUY_IN, Action.CASH_OUT, Action.VOID_CHIPS}


def has_undo_rows(entry: Entry) -> bool:
    """Format 1 kept no replaced rows, and format 2 kept none for an undo."""
    return bool(UndoRows.select().where(UndoRows.revision == entry.revision).exists())


def take_draft(revision: int) -> str | None:
    """Take the draft id off an entry, so that it can pass to the undo or redo that reverses the entry."""
    draft: str | None = LogRow.get_by_id(revision).draft
    LogRow.update(draft=None).where(LogRow.revision == revision).execute()
    return draft


def _game_items(column: pw.Field) -> pw.Select:
    return LogItemRow.select(column).join(LogRow).where(LogItemRow.kind == "game")


def game_of_draft(draft: str) -> int | None:
    """Return the game that this draft was saved as, unless that save has been undone."""
    saved = _game_items(LogItemRow.subject).where(LogRow.draft == draft, LogRow.undoes.is_null())
    game: int | None = saved.order_by(LogItemRow.number).scalar()
    return game


def last_editor(game: int) -> str:
    editors = _game_items(LogRow.who).where(LogItemRow.subject == game).order_by(LogRow.revision.desc())
    return str(editors.scalar() or "?")
