"""The change log: who, when, before and after."""

import getpass
import os
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import orjson
import peewee as pw

from engine.limits import MAX_NAME
from engine.names import UNPRINTABLE
from model import clock
from model.storage.kinds.kind import Json, Key
from model.storage.session import Session
from model.storage.tables import LogItemRow, LogRow, PriorRow, RevisionRow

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


class Item(NamedTuple):
    kind: str  # the name of a kind of record, or `ledger`
    subject: Key
    before: Json | None
    after: Json | None


class Undone(NamedTuple):
    revision: int
    who: str
    action: Action


class Entry(NamedTuple):
    revision: int
    at: datetime
    who: str
    action: Action
    undoes: Undone | None
    undone: bool
    items: tuple[Item, ...]
    size: int  # of all its items, of which `items` may be the first few


def compact_json(value: object) -> str:
    return orjson.dumps(value).decode()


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
) -> None:
    at = clock.now().isoformat(timespec="seconds")
    LogRow.create(revision=revision, at=at, who=who(), action=action.value, draft=draft, undoes=undoes)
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
                Item(kind, subject, before and orjson.loads(before), after and orjson.loads(after))
                for kind, subject, before, after in session.database.execute(rows.limit(most_items))
            )
            entry = Entry(
                revision=head.revision,
                at=datetime.fromisoformat(head.at),
                who=head.who,
                action=Action(head.action),
                undoes=(old := head.undoes) and Undone(old.revision, old.who, Action(old.action)),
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


def only_table_entries_since(revision: int) -> bool:
    actions = set(LogRow.select(LogRow.action).where(LogRow.revision > revision).scalars())
    return bool(actions) and actions <= {Action.BUY_IN, Action.CASH_OUT, Action.VOID_CHIPS}


def has_priors(entry: Entry) -> bool:
    """Format 1 kept none."""
    return bool(PriorRow.select().where(PriorRow.revision == entry.revision).exists())


def free_draft(revision: int) -> None:
    """Its game is gone, so a copy of the draft in another window can be saved after all."""
    LogRow.update(draft=None).where(LogRow.revision == revision).execute()


def _game_items(column: pw.Field) -> pw.Select:
    return LogItemRow.select(column).join(LogRow).where(LogItemRow.kind == "game")


def game_of_draft(draft: str) -> int | None:
    game: int | None = (
        _game_items(LogItemRow.subject).where(LogRow.draft == draft).order_by(LogItemRow.number).scalar()
    )
    return game


def last_editor(game: int) -> str:
    editors = _game_items(LogRow.who).where(LogItemRow.subject == game).order_by(LogRow.revision.desc())
    return str(editors.scalar() or "?")
