"""This module checks a whole ledger for damage and for invalid records."""

from collections.abc import Iterator
from typing import NamedTuple

import peewee as pw

from engine.errors import Finding, Refused, finding
from model.errors import Damaged
from model.storage import log
from model.storage.kinds import KINDS
from model.storage.session import NOT_DELETED, Session
from model.storage.tables import GameRow, LogRow, PlayerRow


class Report(NamedTuple):
    games: int
    players: int
    faults: list[Finding]


def check(session: Session) -> Report:
    database = session.database
    broken = [row[0] for row in database.execute_sql("PRAGMA integrity_check") if row[0] != "ok"]
    if broken := broken + database.orphans():
        return Report(0, 0, [finding("check.storage", detail=detail) for detail in dict.fromkeys(broken)])
    faults: list[Finding] = []
    try:
        for fault in _faults(session):
            faults.append(fault)
    except Refused as error:
        faults += error.findings
    except Damaged as error:
        return Report(0, 0, [*faults, finding("check.storage", detail=repr(error.__cause__))])
    return Report(GameRow.select().where(NOT_DELETED).count(), PlayerRow.select().count(), faults)


def _faults(session: Session) -> Iterator[Finding]:
    if (LogRow.select(pw.fn.MAX(LogRow.revision)).scalar() or 0) != session.revision:
        yield finding("check.log")
    # The result is unused. Reading the log raises a failure if the log is damaged.
    log.entries(session, limit=None)
    for kind in KINDS:
        yield from kind.faults(session)
