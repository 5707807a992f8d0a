"""This module reads games that an undo removed, so that the user can enter them again without retyping.

It also reads the final chip counts of a live table that an undo reopened. The figures come from the change
log, so they are available even when a redo is no longer possible.
"""

import json
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import peewee as pw

from engine.live_table import OUT, LiveTable
from model.storage.kinds import CHIP_RATES, GAMES, NIGHTS, TABLE_ENTRIES
from model.storage.kinds.kind import Json
from model.storage.session import LARGEST_ID, Session
from model.storage.tables import GameRow, LogItemRow, LogRow


class UndoneGame(NamedTuple):
    id: int
    day: date
    grosses: dict[str, int]  # The keys are the players' current names.
    water: int
    note: str


class UndoneClose(NamedTuple):
    """An UndoneClose remembers how the live table was closed, after the user has undone the closing.

    It holds the final chip counts (`stacks`) and the removed `game`, so that the user need not type them into
    the closing form again.
    """

    stacks: dict[int, int]  # The keys are the ids of the players who are still seated.
    game: UndoneGame
    table_changed: bool  # An entry or the chip rate has changed since the undo.


def _undo_items(kind: str) -> pw.Select:
    """Return a query for the log rows that were written by undos, with the newest undo first.

    Each row describes one record that an undo changed. Only records of this `kind`, such as `game`, are
    included.
    """
    undos = LogRow.select(LogRow.revision).where(LogRow.undoes.is_null(False))
    items: pw.Select = LogItemRow.select().where(LogItemRow.revision.in_(undos), LogItemRow.kind == kind)
    return items.order_by(LogItemRow.revision.desc(), LogItemRow.number)


def _removals(kind: str) -> pw.Select:
    """Return a query that finds, in the log, the records that an undo removed, newest first.

    `kind` says which records to look for, such as "game".
    """
    return _undo_items(kind).where(LogItemRow.after.is_null())


def _undone_game(session: Session, id: int, logged: Json) -> UndoneGame:
    grosses: dict[str, int] = {}
    for name, gross, _, _ in logged["results"]:
        player = session.roster.find(name)
        name = player.name if player else name
        grosses[name] = grosses.get(name, 0) + gross  # Two of the game's players may have been merged since.
    return UndoneGame(id, date.fromisoformat(logged["date"]), grosses, logged["water"], logged["note"])


def _still_undone() -> pw.Select:
    return _removals(GAMES.name).where(LogItemRow.subject.not_in(GameRow.select(GameRow.id)))


def undone_games(session: Session, limit: int) -> Sequence[UndoneGame]:
    """Return up to `limit` games that an undo removed and no redo brought back, latest undo first."""
    games: dict[int, UndoneGame] = {}
    with session.decoding():
        for item in _still_undone().iterator():
            if len(games) == limit:
                break
            games.setdefault(item.subject, _undone_game(session, item.subject, json.loads(item.before)))
    return list(games.values())


def undone_game(session: Session, id: int) -> UndoneGame | None:
    item = _still_undone().where(LogItemRow.subject == min(id, LARGEST_ID)).first()
    with session.decoding():
        return _undone_game(session, id, json.loads(item.before)) if item else None


def undone_close(session: Session, table: LiveTable) -> UndoneClose | None:
    """Return the stacks and the game that were discarded when an undo last reopened this table.

    They are used to fill in the closing form again, so that the user need not retype the final chip counts.
    Return None if no undo has reopened the table.
    """
    with session.decoding():
        for item in list(_undo_items(NIGHTS.name).where(LogItemRow.subject == table.night.id)):
            night = json.loads(item.before or "{}")
            if night.get("game") and (game := undone_game(session, night["game"])):
                # Closing the table added the money lost by rounding cash-outs to the water. Take it out here,
                # because the next close will add it again.
                rate = CHIP_RATES.find(session, night.get("rate") or 0)
                rounding = (
                    rate.lost_by_rounding(_chips_cashed_out(table, undo=item.revision_id)) if rate else 0
                )
                return UndoneClose(
                    stacks=_stacks(session, table, undo=item.revision_id),
                    game=game._replace(water=game.water - rounding),
                    table_changed=_has_entries_after(revision=item.revision_id),
                )
    return None


def _stacks(session: Session, table: LiveTable, undo: int) -> dict[int, int]:
    stacks = {}
    for item in _removals(TABLE_ENTRIES.name).where(LogItemRow.revision == undo):
        entry = json.loads(item.before)
        player = session.roster.find(entry["player"])
        if entry["kind"] == OUT and player and player.id in table.seated:
            stacks[player.id] = entry["amount"] if entry.get("chips") is None else entry["chips"]
    return stacks


def _chips_cashed_out(table: LiveTable, undo: int) -> list[int]:
    """Return the number of chips in each of the table's cash-outs, as they stood before an undo.

    `undo` is the undo's revision. The numbers come from the log, because the undo may have removed the
    cash-outs.
    """
    items = LogItemRow.select().where(
        LogItemRow.kind == TABLE_ENTRIES.name,
        LogItemRow.subject >= min((entry.id for entry in table.entries), default=LARGEST_ID),
        LogItemRow.revision < undo,
    )
    latest = {item.subject: item.after for item in items.order_by(LogItemRow.revision)}
    entries = [json.loads(entry) for entry in latest.values() if entry]
    counted = [entry for entry in entries if entry["night"] == table.night.id and not entry["void"]]
    return [entry["chips"] for entry in counted if entry["kind"] == OUT and entry.get("chips")]


def _has_entries_after(revision: int) -> bool:
    later = LogItemRow.select().where(
        LogItemRow.revision > revision, LogItemRow.kind.in_((TABLE_ENTRIES.name, CHIP_RATES.name))
    )
    return bool(later.exists())
