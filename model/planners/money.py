"""This module plans changes to who owes whom.

It covers starting to track debts, changing the treasurer, and recording or cancelling an entry. An entry is a
payment between players, a cost that players share, or an expense of the kitty. The kitty is the group's own
money, which the treasurer holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from engine.amounts import within_limit
from engine.errors import Finding, Refused, alert, finding, refuse
from engine.money import Account, MoneyEntry, TreasurerTerm
from engine.names import read_note
from engine.transfers import Party
from model import clock
from model.queries.live_table import read_table
from model.queries.money import entries_on, last_entry_id, last_game_id, payments_from_to, require_account
from model.queries.tonight import likely_players, named_players
from model.roster import Player
from model.storage.change import Change
from model.storage.kinds import AGREED, MONEY_ENTRIES, TERMS
from model.storage.kinds.kind import Rewrite
from model.storage.kinds.money import AgreedTransfer
from model.storage.log import Action
from model.storage.session import END, START, Session
from model.storage.steps import CountAsPaid, Rewrites, Step, additions


@dataclass(frozen=True)
class MoneyChange(Change):
    """A MoneyChange is a Change to who owes whom. It holds the balances before and after, for the preview."""

    before: Account | None = None
    after: Account | None = None
    # This is true if everyone settles with the treasurer, instead of paying each other directly.
    via_treasurer: bool = False


class Payment(NamedTuple):
    payer: str
    payee: str
    day: date
    amount: int | None = None  # None means the amount that the list of who pays whom gives for this pair.
    note: str = ""
    via_treasurer: bool = False  # If this is true, use the list that settles everyone with the treasurer.


class Split(NamedTuple):
    """A Split is a request to share a cost that `payer` paid."""

    amount: int
    note: str
    payer: str
    day: date
    # These are the sharers' names. None means the players at the open table, or else those of the latest
    # game.
    among: Sequence[str] | None = None


def _change(
    session: Session,
    action: Action,
    *steps: Step,
    before: Account | None,
    after: Account,
    notes: Iterable[Finding] = (),
    warnings: Iterable[Finding] = (),
) -> MoneyChange:
    """Build a MoneyChange that saves `steps` and updates the list of who should pay whom.

    `before` and `after` hold the group's balances before and after the change. A warning is added if the
    change alters the kitty and leaves it overdrawn.
    """
    lines = [
        AgreedTransfer(id, payer, payee, amount)
        for id, (payer, payee, amount) in enumerate(after.transfers, 1)
        if payer and payee
    ]
    agreed = tuple(Rewrite(old, new) for old, new in zip_longest(AGREED.all(session), lines) if old != new)
    if after.kitty < 0 and not (before and before.kitty == after.kitty):
        warnings = [*warnings, finding("money.overdrawn", kitty=after.kitty)]
    kept = Rewrites(AGREED, agreed if any(steps) else ())
    change = MoneyChange.of(session, action, *steps, kept, notes=notes, warnings=warnings)
    return replace(change, before=before, after=after)


def plan_start(
    session: Session, treasurer: str, day: date, cash: int = 0, from_game: int | None = None
) -> MoneyChange:
    """Plan the change that starts tracking who owes whom. `cash` is what the kitty holds at the start.

    By default, every game already in the ledger counts as paid. With `from_game=12`, game 12 and all later
    games count as unpaid.
    """
    if terms := TERMS.all(session):
        raise refuse("money.started", day=terms[0].day, name=session.roster[terms[-1].treasurer].name)
    term = TreasurerTerm(
        id=TERMS.next_number(), day=day, treasurer=session.roster.named(treasurer).id, cash=within_limit(cash)
    )
    first_unpaid = END if from_game is None else session.game(from_game).order
    unpaid = session.ids_since(first_unpaid)
    paid = tuple(sorted(set(session.ids_since(START)).difference(unpaid)))
    now, then = session.histories(), session.histories(first_unpaid)
    claims: dict[Party, int] = {player: total - then[player] for player, total in now.items()}
    claims[None] = -sum(claims.values())
    notes = [finding("money.games_paid", count=len(paid))] if paid else []
    notes += [finding("money.games_unpaid", count=len(unpaid), id=from_game)] if unpaid else []
    steps = additions(TERMS, [term]), CountAsPaid(paid)
    return _change(
        session,
        Action.START,
        *steps,
        before=None,
        after=Account([term], claims, table_is_open=session.table_is_open),
        notes=notes,
    )


def plan_handover(session: Session, name: str, day: date) -> MoneyChange:
    """Plan making the named player the treasurer."""
    account, new = require_account(session), session.roster.named(name)
    if new.id == account.treasurer:
        raise refuse("money.is_treasurer", name=new.name)
    term = TreasurerTerm(
        id=TERMS.next_number(),
        day=day,
        treasurer=new.id,
        last_game=last_game_id(session),
        last_entry=last_entry_id(session),
    )
    old = session.roster[account.treasurer]
    return _change(
        session,
        Action.HANDOVER,
        additions(TERMS, [term]),
        before=account,
        after=replace(account, terms=[*account.terms, term]),
        notes=[finding("money.handed", old=old.name, new=new.name, kitty=account.kitty)],
    )


def _duplicates(session: Session, entry: MoneyEntry) -> list[Finding]:
    """Return warnings if this payment, expense or shared cost seems to be recorded already.

    There is one warning for each matching record on the same day.
    """

    def facts(each: MoneyEntry) -> tuple[object, ...]:
        # The note is ignored for a payment or a shared cost, because two people would word it differently.
        # The note is compared for an expense, because nothing else tells two equal expenses apart.
        return each.kind, each.payer, each.payee, each.amount, each.note if each.kind == "expense" else ""

    same = (other for other in entries_on(session, entry.day) if facts(other) == facts(entry))
    return [alert("money.duplicate", id=other.id, day=other.day) for other in same]


def _plan_entries(
    session: Session,
    action: Action,
    account: Account,
    entries: Sequence[MoneyEntry],
    warnings: Iterable[Finding] = (),
) -> MoneyChange:
    after = account.after([transfer for entry in entries for transfer in entry.transfers])
    warnings = [*(_duplicates(session, entries[0])[:1] if action is not Action.SETTLE else ()), *warnings]
    for day in {entry.day for entry in entries}:
        if day > clock.today():
            warnings.append(finding("date.future", day=day))
        elif day < account.terms[0].day:
            warnings.append(finding("money.dated_early", day=account.terms[0].day))
    last_game = last_game_id(session)
    step = additions(MONEY_ENTRIES, (entry._replace(last_game=last_game) for entry in entries))
    return _change(session, action, step, before=account, after=after, warnings=warnings)


def _listed_amount(account: Account, payer: int, payee: int, via_treasurer: bool) -> int:
    return sum(line.amount for line in account.listed(via_treasurer) if line[:2] == (payer, payee))


def _overpayment_warnings(
    session: Session, account: Account, entry: MoneyEntry, payee: int
) -> Iterator[Finding]:
    table = read_table(session)
    if table and not table.seats.keys().isdisjoint({entry.payer, payee}):
        return  # A payment made during a game may cover results that are not recorded yet.
    if any(entry.amount <= _listed_amount(account, entry.payer, payee, via) for via in (False, True)):
        return
    owes, owed = max(-account.balances.get(entry.payer, 0), 0), max(account.balances.get(payee, 0), 0)
    if entry.amount > owes:
        yield finding("money.past_debt", name=session.roster[entry.payer].name, amount=owes)
    if entry.amount > owed and payee != account.treasurer:
        yield finding("money.past_claim", name=session.roster[payee].name, amount=owed)


def _warn_if_transfers_change(
    change: MoneyChange, entry: MoneyEntry, via_treasurer: bool = False
) -> MoneyChange:
    """Return the change, with a warning if `entry` alters what other people have been told to pay.

    For example, recording Ann's payment to Bo may alter what Cy should pay. Cy may be about to send the old
    amount.
    """
    assert change.before and change.after
    moved = set(change.before.listed(via_treasurer)).difference(change.after.listed(via_treasurer))
    others_move = any((line.payer, line.payee) != (entry.payer, entry.payee) for line in moved)
    # No warning is needed while a table is open, because the list then tells people to wait before paying.
    redrawn = [finding("money.redrawn")] if others_move and not change.after.table_is_open else []
    return replace(change, warnings=(*change.warnings, *redrawn), via_treasurer=via_treasurer)


def plan_payment(session: Session, request: Payment) -> MoneyChange:
    account = require_account(session)
    payer, payee = session.roster.named(request.payer), session.roster.named(request.payee)
    if payer == payee:
        raise refuse("money.oneself", name=payer.name)
    amount = request.amount
    if amount is None:
        amount = _listed_amount(account, payer.id, payee.id, request.via_treasurer)
        if not amount:
            raise _not_listed(session, payer, payee)
    elif amount <= 0:
        raise refuse("money.not_positive", amount=amount)
    entry = MoneyEntry(
        MONEY_ENTRIES.next_number(), request.day, payer.id, payee.id, amount, note=read_note(request.note)
    )
    change = _plan_entries(
        session, Action.PAY, account, [entry], _overpayment_warnings(session, account, entry, payee.id)
    )
    return _warn_if_transfers_change(change, entry, request.via_treasurer)


def _not_listed(session: Session, payer: Player, payee: Player) -> Refused:
    """Return the error for a payment with no amount, when `payer` is not listed as owing `payee`.

    The error mentions the last payment from `payer` to `payee`, if any, because someone else may have just
    recorded it.
    """
    names = {"payer": payer.name, "payee": payee.name}
    not_listed = finding("money.not_listed", **names)
    if not (earlier := payments_from_to(session, payer.id, payee.id)):
        return Refused(not_listed, finding("money.give_amount"))
    last = earlier[-1]
    return Refused(
        finding("money.last_paid", id=last.id, amount=last.amount, day=last.day, **names), not_listed
    )


def plan_settle(session: Session, day: date, via_treasurer: bool = False) -> MoneyChange:
    """Plan a change that records all debts as paid on `day`.

    With `via_treasurer`, everyone settles with the treasurer instead of with each other.
    """
    account = require_account(session)
    entries = [
        MoneyEntry(id, day, payer, payee, amount)
        for id, (payer, payee, amount) in enumerate(
            account.listed(via_treasurer), MONEY_ENTRIES.next_number()
        )
        if payer
    ]
    change = _plan_entries(session, Action.SETTLE, account, entries)
    return change if entries else replace(change, notes=(finding("money.all_square"),))


def plan_expense(session: Session, amount: int, note: str, day: date, by: str | None = None) -> MoneyChange:
    """Plan an expense that is charged to the kitty, the group's own money.

    `by` names the player who paid the bill, and None means the treasurer.
    """
    account = require_account(session)
    payer = account.treasurer if by is None else session.roster.named(by).id
    if not amount:
        raise refuse("money.no_expense")
    entry = MoneyEntry(MONEY_ENTRIES.next_number(), day, payer, None, amount, note=read_note(note))
    return _warn_if_transfers_change(_plan_entries(session, Action.SPEND, account, [entry]), entry)


def _shared_cost(id: int, request: Split, payer: Player, sharers: Sequence[int]) -> MoneyEntry:
    """Return the record of a cost that `payer` paid and `sharers` split, such as dinner.

    Refuse the cost if nobody but the payer shares it, or if it comes to less than 1 each.
    """
    if request.amount <= 0:
        raise refuse("cost.not_positive", amount=request.amount)
    if not set(sharers) - {payer.id}:
        raise refuse("cost.nobody_else", name=payer.name)
    if request.amount < len(sharers):
        raise refuse("cost.too_small", amount=request.amount, count=len(sharers))
    note = read_note(request.note)
    return MoneyEntry(id, request.day, payer.id, None, request.amount, note=note, sharers=tuple(sharers))


def plan_split(session: Session, request: Split) -> MoneyChange:
    """Plan a cost that one player paid and several share equally, such as dinner."""
    account, payer = require_account(session), session.roster.named(request.payer)
    sharers = likely_players(session) if request.among is None else named_players(session, request.among)
    entry = _shared_cost(MONEY_ENTRIES.next_number(), request, payer, sharers)
    return _warn_if_transfers_change(_plan_entries(session, Action.SPLIT, account, [entry]), entry)


def plan_void(session: Session, id: int) -> MoneyChange:
    account = require_account(session)
    if not (entry := MONEY_ENTRIES.find(session, id)):
        raise refuse("money.unknown", id=id)
    if entry.void:
        raise refuse("money.already_void", id=id)
    step = Rewrites(MONEY_ENTRIES, (Rewrite(entry, entry._replace(void=True)),))
    change = _change(session, Action.VOID, step, before=account, after=account.without(entry))
    return _warn_if_transfers_change(change, entry)
