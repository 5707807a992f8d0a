"""Verifying a whole ledger."""

from typing import NamedTuple

import peewee as pw

from engine.errors import Finding, Refused, finding, located
from engine.game import game_faults
from engine.names import name_key
from model import log
from model.session import Session
from model.tables import GameRow, LogRow, NameRow, PlayerRow, ResultRow

# What reading a garbled value raises.
UNREADABLE = (LookupError, ValueError, TypeError, ArithmeticError, RuntimeError, StopIteration)


class Report(NamedTuple):
    games: int
    players: int
    faults: list[Finding]


def check(session: Session) -> Report:
    try:
        return _check(session)
    except UNREADABLE as error:
        return Report(0, 0, [finding("check.storage", detail=repr(error))])


def _check(session: Session) -> Report:
    database = session.database
    broken = [row[0] for row in database.execute_sql("PRAGMA integrity_check") if row[0] != "ok"]
    broken += [f"{row[0]} → {row[2]}" for row in database.execute_sql("PRAGMA foreign_key_check")]
    named = NameRow.select(NameRow.player).where(NameRow.place == 0)
    broken += [f"player {id}" for id, *_ in session.run(PlayerRow.select().where(PlayerRow.id.not_in(named)))]
    names = session.run(NameRow.select(NameRow.key, NameRow.text))
    broken += [f"name {text}" for key, text in names if key != name_key(text)]
    if broken:
        return Report(0, 0, [finding("check.storage", detail=detail) for detail in dict.fromkeys(broken)])
    faults = []
    try:
        if not session.rules.periods or session.rules.periods[0].starts:
            faults.append(finding("check.storage", detail="rules"))
    except Refused as error:
        faults += error.findings
    if (session.scalar(LogRow.select(pw.fn.MAX(LogRow.revision))) or 0) != session.revision:
        faults.append(finding("check.log"))
    for (id,) in session.run(
        GameRow.select(GameRow.id).where(GameRow.id.not_in(ResultRow.select(ResultRow.game)))
    ):
        faults += [located(finding("where.game", id=id), fault) for fault in game_faults([], 0)]
    log.entries(session, None)  # read only to see that it can be
    games = 0
    for game in session.all_games():
        games += not game.deleted
        where = finding("where.game", id=game.id)
        faults += [located(where, fault) for fault in session.roster.game_faults(game.entries, game.water)]
    return Report(games, len(session.roster), faults)
