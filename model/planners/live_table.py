"""This module plans changes to the live table, where buy-ins and cash-outs are recorded during play.

Adding or cancelling a buy-in or cash-out is saved at once. Closing or discarding the table is previewed
first.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from engine.errors import Finding, alert, finding, refuse
from engine.limits import MAX_PLAYERS
from engine.live_table import BUY, OUT, LiveTable, Night, TableEntry
from engine.names import name_key
from model import clock
from model.planners.balancing import Remedy
from model.planners.games import NewGame, plan_add
from model.queries.live_table import read_table, require_open_table
from model.roster import Player, Roster
from model.storage import log
from model.storage.change import Change
from model.storage.kinds import NIGHTS, TABLE_ENTRIES
from model.storage.kinds.kind import Rewrite
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Rewrites

_TWICE_WITHIN = timedelta(minutes=1)


@dataclass(frozen=True)
class TableChange(Change):
    table: LiveTable | None = None  # This is the table after the change.


class Closing(NamedTuple):
    """A Closing is a request to close the live table and save it as a game."""

    # These are the final stacks of the players still seated, who cash out as the game is saved.
    stacks: Sequence[tuple[str, int]] = ()
    water: int = 0
    day: date | None = None  # None means the table's own date.
    note: str = ""
    remedy: Remedy = None
    night: int | None = None  # If this id is given, the open table must have it.


def _new_entry(table: LiveTable, kind: str, player: Player, amount: int) -> TableEntry:
    return TableEntry(
        id=max([TABLE_ENTRIES.next_number(), *(entry.id + 1 for entry in table.entries)]),
        night=table.night.id,
        at=clock.now().isoformat(timespec="seconds"),
        who=log.who(),
        kind=kind,
        player=player.id,
        amount=amount,
    )


def _change(
    session: Session,
    action: Action,
    before: LiveTable | None,
    after: LiveTable,
    roster: Roster | None = None,
    warnings: Iterable[Finding] = (),
) -> TableChange:
    night, olds = before and before.night, {entry.id: entry for entry in before.entries} if before else {}
    entries = (Rewrite(olds.get(entry.id), entry) for entry in after.entries if olds.get(entry.id) != entry)
    change = TableChange.of(
        session,
        action,
        Rewrites(NIGHTS, (Rewrite(night or None, after.night),) if night != after.night else ()),
        Rewrites(TABLE_ENTRIES, tuple(entries)),
        roster=roster,
        warnings=warnings,
    )
    return replace(change, table=after)


def _buy_in_warnings(
    session: Session, table: LiveTable, entry: TableEntry, player: Player
) -> Iterator[Finding]:
    for other in reversed(table.counting):
        if (other.kind, other.player) == (OUT, entry.player):
            break
        same = (other.kind, other.player, other.amount) == (BUY, entry.player, entry.amount)
        apart = datetime.fromisoformat(entry.at).astimezone() - datetime.fromisoformat(other.at).astimezone()
        if same and other.who != entry.who and abs(apart) <= _TWICE_WITHIN:
            yield alert("table.twice", who=other.who, name=player.name, amount=entry.amount, id=entry.id)
            break
    if not session.roster.get(player.id):
        yield finding("preview.new_players", names=[player.name])
        if similar := session.roster.similar(player.name):
            yield finding("player.similar", name=player.name, names=similar)
    if table.night.day < clock.default_day():
        yield finding("table.old", day=table.night.day)


def plan_buy_in(session: Session, name: str, amount: int | None = None) -> TableChange:
    """Plan a buy-in, opening a table if none is open. With no amount, repeat the table's first buy-in."""
    session.require_not_missing()  # A buy-in has no preview that could warn of a missing ledger.
    before, roster = read_table(session), session.roster.with_players()
    table = before or LiveTable(Night(NIGHTS.next_number(), clock.default_day()))
    if not table.counting:
        table = table._replace(night=table.night._replace(day=clock.default_day()))
    if amount is None and not roster.find(name) and name_key(name).replace(",", "").isdigit():
        raise refuse("table.whose", text=name)
    player, amount = roster.enrol(name), table.usual_buy_in if amount is None else amount
    if amount is None:
        raise refuse("table.first_amount", name=player.name)
    if amount <= 0:
        raise refuse("table.not_positive", name=player.name, amount=amount)
    if len(seats := {*table.seats, player.id}) > MAX_PLAYERS:
        raise refuse("game.too_many", count=len(seats), limit=MAX_PLAYERS)
    entry = _new_entry(table, BUY, player, amount)
    warnings = _buy_in_warnings(session, table, entry, player)
    return _change(session, Action.BUY_IN, before, table.with_entries(entry), roster, warnings)


def _cashed_out(session: Session, table: LiveTable, name: str, amount: int) -> LiveTable:
    player = session.roster.named(name)
    if not (seat := table.seats.get(player.id)):
        raise refuse("table.never_sat", name=player.name)
    if not seat.seated:
        raise refuse("table.has_left", name=player.name, amount=seat.cash_outs[-1])
    if amount < 0:
        raise refuse("table.negative_stack", name=player.name, amount=amount)
    return table.with_entries(_new_entry(table, OUT, player, amount))


def plan_cash_out(session: Session, name: str, amount: int) -> TableChange:
    table, name = require_open_table(session), session.roster.named(name).name
    after = _cashed_out(session, table, name, amount)
    too_much = alert("table.past_chips", name=name, amount=amount, in_play=table.in_play)
    return _change(session, Action.CASH_OUT, table, after, warnings=[too_much] * (amount > table.in_play))


def plan_void_entry(session: Session, id: int) -> TableChange:
    table = require_open_table(session)
    if not (entry := next((entry for entry in table.entries if entry.id == id), None)):
        raise refuse("table.unknown", id=id)
    name = session.roster[entry.player].name
    if entry.void:
        raise refuse("table.already_void", id=id, name=name)
    after = table.with_entries(entry._replace(void=True))
    if (seat := after.seats.get(entry.player)) and not seat.buy_ins:
        raise refuse("table.only_buy_in", id=id, name=name)
    return _change(session, Action.VOID_CHIPS, table, after)


def plan_discard(session: Session) -> TableChange:
    table = require_open_table(session)
    return _change(session, Action.DISCARD, table, table._replace(night=table.night._replace(discarded=True)))


def plan_close(session: Session, request: Closing) -> TableChange:
    before = table = require_open_table(session, request.night)
    for name, stack in request.stacks:
        player = session.roster.named(name)
        if player.id in before.seated and player.id not in table.seated:
            raise refuse("table.stack_twice", name=player.name)
        table = _cashed_out(session, table, name, stack)
    if table.seated:
        raise refuse("table.still_seated", names=[session.roster[player].name for player in table.seated])
    game = NewGame(
        entries=[(session.roster[player].name, seat.gross) for player, seat in table.seats.items()],
        day=request.day or table.night.day,
        water=request.water,
        note=request.note,
        remedy=request.remedy,
    )
    added = plan_add(session, game)
    table = table._replace(night=table.night._replace(game=added.game.id))
    closed = _change(session, Action.CLOSE, before, table, warnings=added.warnings)
    return replace(closed, steps=(*added.steps, *closed.steps))
