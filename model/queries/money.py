"""This module reads balances and statements, and the payments and expenses behind them."""

from collections import Counter
from datetime import date
from typing import Any

from peewee import fn

from engine.errors import refuse
from engine.money import Account, MoneyEntry, remaining_claims
from engine.statements import GameDue, Statement, statement
from engine.transfers import Party, Transfer
from model.storage.kinds import AGREED, MONEY_ENTRIES, TERMS
from model.storage.session import NET, Session
from model.storage.tables import GameRow, MoneyEntryRow, PaidRow, ResultRow

COUNTS = MoneyEntryRow.void == False  # noqa: E712 (SQL)


def read_account(session: Session) -> Account | None:
    """Return who owes and is owed what, and who the treasurer is, or None if debts are not tracked yet."""
    if not (terms := TERMS.all(session)):
        return None
    dues: Counter[Party] = Counter(dict(session.histories().items()))
    dues.subtract(dict(session.roster.openings.items()))  # Opening totals are never owed.
    paid: Any = PaidRow.select(PaidRow.player, fn.SUM(PaidRow.net)).group_by(PaidRow.player)
    dues.subtract(dict(paid.tuples()))
    dues[None] = -dues.total()  # The kitty is due the water and tax, which is whatever the nets leave.
    pair = MoneyEntryRow.payer, MoneyEntryRow.payee
    entries: Any = MoneyEntryRow.select(*pair, fn.SUM(MoneyEntryRow.amount)).where(COUNTS).group_by(*pair)
    return Account(
        terms=terms,
        claims=remaining_claims(dues, map(Transfer._make, entries.tuples())),
        agreed=[Transfer(line.payer, line.payee, line.amount) for line in AGREED.all(session)],
    )


def require_account(session: Session) -> Account:
    """Return who owes and is owed what, or raise Refused if the ledger does not track debts yet."""
    if account := read_account(session):
        return account
    raise refuse("money.not_started")


def _nets_by_game(table: Any, net: Any, party: Party) -> dict[int, tuple[int, int]]:
    """Map each game's id to a pair: one player's result after tax, and the sum of all players' results.

    `table` is the database table to read, and `net` is its SQL expression for a result after tax. `party` is
    the player's id, or None for the kitty, whose own result is given as 0.
    """
    sums = table.select(table.game, fn.SUM(net * (table.player == (party or 0))), fn.SUM(net))
    return {game: (own, everyone) for game, own, everyone in sums.group_by(table.game).tuples()}


def read_statement(session: Session, party: Party) -> Statement:
    if not (terms := TERMS.all(session)):
        raise refuse("money.not_started")
    now, paid = _nets_by_game(ResultRow, NET, party), _nets_by_game(PaidRow, PaidRow.net, party)
    games = []
    for game in GameRow.select(GameRow.id, GameRow.day, GameRow.deleted).namedtuples():
        own, everyone = (0, 0) if game.deleted else now[game.id]
        own_paid, everyone_paid = paid.get(game.id, (0, 0))
        games.append(
            GameDue(
                game.day, game.id, own - own_paid, kitty=everyone_paid - everyone, was_paid=game.id in paid
            )
        )
    relevant = MoneyEntryRow.payee.is_null() | (MoneyEntryRow.payer == party) | (MoneyEntryRow.payee == party)
    return statement(party, terms, games, MONEY_ENTRIES.all(session, where=relevant))


def last_entry_id(session: Session) -> int:
    return int(MoneyEntryRow.select(fn.MAX(MoneyEntryRow.id)).scalar() or 0)


def payments_between(session: Session, payer: int, payee: int) -> list[MoneyEntry]:
    """Return the payments from `payer` to `payee` that are not void, oldest first."""
    return MONEY_ENTRIES.all(
        session, where=COUNTS & (MoneyEntryRow.payer == payer) & (MoneyEntryRow.payee == payee)
    )


def expenses_on(session: Session, day: date) -> list[MoneyEntry]:
    return MONEY_ENTRIES.all(session, where=MoneyEntryRow.payee.is_null() & (MoneyEntryRow.day == day))
