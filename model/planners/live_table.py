"""This module plans changes to the live table, where buy-ins and cash-outs are recorded during play.

A buy-in or a cash-out is called an entry. Adding or cancelling an entry is saved at once. Closing the table,
which saves it as a game, is previewed first, and so is discarding it.

The module also plans changing the chip rate, which says how much money the chips are worth.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from engine.amounts import within_limit
from engine.chips import ChipRate
from engine.errors import Finding, alert, finding, refuse
from engine.limits import MAX_PLAYERS
from engine.live_table import BUY, OUT, LiveTable, Night, TableEntry
from engine.names import name_key
from model import clock
from model.errors import Unbalanced
from model.planners.balancing import Remedy
from model.planners.games import NewGame, plan_add
from model.queries.live_table import read_rate, read_table, require_open_table
from model.queries.tonight import provisional_results, read_outlook
from model.roster import Player, Roster
from model.storage import log
from model.storage.change import Change
from model.storage.kinds import CHIP_RATES, NIGHTS, TABLE_ENTRIES
from model.storage.kinds.kind import Rewrite
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Rewrites, additions

_TWICE_WITHIN = timedelta(minutes=1)


@dataclass(frozen=True)
class TableChange(Change):
    table: LiveTable | None = None  # This is the table after the change.


@dataclass(frozen=True)
class ChipRateChange(TableChange):
    rate: ChipRate | None = None  # This is the chip rate after the change, or None if each chip is worth 1.


class Closing(NamedTuple):
    """A Closing is a request to close the live table and save it as a game."""

    # These are the final stacks of the players still seated, who cash out as the game is saved.
    stacks: Sequence[tuple[str, int]] = ()
    water: int = 0
    day: date | None = None  # None means the table's own date.
    note: str = ""
    remedy: Remedy = None
    night: int | None = None  # If this id is given, the open table must have it.


def _new_entry(
    table: LiveTable, kind: str, player: Player, amount: int, chips: int | None = None
) -> TableEntry:
    return TableEntry(
        id=max([TABLE_ENTRIES.next_number(), *(entry.id + 1 for entry in table.entries)]),
        night=table.night.id,
        at=clock.now().isoformat(timespec="seconds"),
        who=log.who(),
        kind=kind,
        player=player.id,
        amount=amount,
        chips=chips,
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
    for other in reversed(table.valid_entries):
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
    """Plan a buy-in for the named player, opening a live table if none is open.

    `amount` defaults to the amount of the night's first buy-in.
    """
    session.require_not_missing()  # A buy-in has no preview that could warn of a missing ledger.
    before, roster = read_table(session), session.roster.with_players()
    table = before or LiveTable(Night(NIGHTS.next_number(), clock.default_day()), rate=read_rate(session))
    if not table.valid_entries:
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


def _cashed_out(session: Session, table: LiveTable, name: str, stack: int) -> LiveTable:
    player = session.roster.named(name)
    if not (seat := table.seats.get(player.id)):
        raise refuse("table.never_sat", name=player.name)
    if not seat.seated:
        raise refuse("table.has_left", name=player.name, amount=seat.cash_outs[-1])
    if stack < 0:
        raise refuse("table.negative_stack", name=player.name, amount=stack)
    worth = within_limit(table.worth(stack))
    return table.with_entries(
        _new_entry(table, OUT, player, amount=worth, chips=stack if table.rate else None)
    )


def plan_cash_out(session: Session, name: str, amount: int) -> TableChange:
    """Plan cashing a player out for `amount`, which is in chips if there is a chip rate, or else money."""
    table, name = require_open_table(session), session.roster.named(name).name
    after = _cashed_out(session, table, name, stack=amount)
    too_much = alert("table.past_chips", name=name, amount=table.worth(amount), in_play=table.in_play)
    change = _change(session, Action.CASH_OUT, table, after, warnings=[too_much] * (after.in_play < 0))
    results = provisional_results(after, read_outlook(session, list(after.seats)))
    result = results.get(session.roster.named(name).id)
    return replace(change, notes=(finding("table.after_tax", net=result.net),) if result else ())


def require_no_cash_out(table: LiveTable, roster: Roster) -> None:
    """Raise `Refused` if anyone has cashed out at the live table.

    Call this before changing the chip rate, which says how much money the chips are worth. Once a player has
    cashed out, their money is final.
    """
    for entry in table.cash_outs:
        raise refuse("rate.after_cash_out", name=roster[entry.player].name, id=entry.id)


def plan_chip_rate(session: Session, chips: int, money: int) -> ChipRateChange:
    """Plan setting the chip rate, which says how much money the chips are worth from now on.

    For example, `chips=1000` and `money=100` make 1,000 chips worth 100. Two equal numbers turn the chip rate
    off.
    """
    if chips < 1 or money < 1:
        raise refuse("rate.not_positive")
    old, new = read_rate(session), ChipRate(CHIP_RATES.next_number(), clock.default_day(), chips, money)
    table, unchanged = (
        read_table(session),
        (old.chips, old.money) == (chips, money) if old else new.is_one_to_one,
    )
    if table and not unchanged:
        require_no_cash_out(table, session.roster)
    # A chip is usually worth less than 1, so a rate with fewer chips than money was probably typed backwards.
    warnings = [finding("rate.reversed", chips=chips, money=money)] if chips < money else []
    step = additions(CHIP_RATES, [] if unchanged else [new])
    change = ChipRateChange.of(session, Action.CHIP_RATE, step, warnings=warnings)
    return replace(change, table=table, rate=None if new.is_one_to_one else new)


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
    if request.water < 0:
        raise refuse("game.negative_water", water=request.water)
    rounding = table.rounding()
    game = NewGame(
        entries=[(session.roster[player].name, seat.gross) for player, seat in table.seats.items()],
        day=request.day or table.night.day,
        water=request.water + rounding,
        note=request.note,
        remedy=request.remedy,
    )
    try:
        added = plan_add(session, game)
    except Unbalanced as miscount:
        raise _gap_error_in_chips(miscount, table, typed_water=request.water) from None
    table = table._replace(
        night=table.night._replace(game=added.game.id, rate=table.rate.id if table.rate else None)
    )
    closed = _change(session, Action.CLOSE, before, table, warnings=added.warnings)
    notes = (finding("table.rounding", amount=rounding),) if rounding else ()
    return replace(closed, steps=(*added.steps, *closed.steps), notes=notes)


def _gap_error_in_chips(miscount: Unbalanced, table: LiveTable, typed_water: int) -> Unbalanced:
    """Return a "does not sum to 0" error that says how far off the game is in chips as well as money.

    If some amount of water would balance the game, the error suggests that amount. A table with no chip rate
    keeps the original error.
    """
    if not table.rate:
        return miscount
    gap = miscount.gap
    faults = [finding("table.gap_in_chips", gap=gap, chips=round(table.rate.chips_for(abs(gap))))]
    if typed_water >= gap:
        faults.append(finding("table.water_balances", water=typed_water - gap))
    return Unbalanced(faults, gap=gap, grosses=miscount.grosses)
