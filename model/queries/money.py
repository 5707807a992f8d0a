"""This module reads balances and statements, and the payments and expenses behind them."""

from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from peewee import fn

from engine.errors import refuse
from engine.game import Game
from engine.live_table import LiveTable
from engine.money import Account, MoneyEntry, remaining_claims
from engine.settling import BalanceBreakdown, break_down_balances, entries_since
from engine.statements import GameDue, Statement, statement
from engine.transfers import Party, Transfer
from model.storage.kinds import AGREED, MONEY_ENTRIES, PAID, TERMS
from model.storage.session import NET, NEWEST_FIRST, NOT_DELETED, Session
from model.storage.tables import GameRow, MoneyEntryRow, PaidRow, ResultRow, SharerRow

NOT_VOID = MoneyEntryRow.void == False  # noqa: E712 (SQL)


def _is_cost() -> Any:
    """Return the SQL condition that a money entry is a shared cost."""
    return MoneyEntryRow.id.in_(SharerRow.select(SharerRow.entry))


def _shares_paid() -> Any:
    """Return a query that totals the shared costs, as rows of (who paid, for whom, amount).

    For example, if Ann pays 90 for a pizza that she shares with Bo and Cy, one row is (Ann, Bo, 30). Shares
    are rounded down, and cancelled costs are left out.
    """
    others = SharerRow.alias()
    sharers = others.select(fn.COUNT(others.place)).where(others.entry == MoneyEntryRow.id)
    pair = MoneyEntryRow.payer, SharerRow.player
    share = MoneyEntryRow.amount / sharers  # SQLite rounds a division of integers down.
    return SharerRow.select(*pair, fn.SUM(share)).join(MoneyEntryRow).where(NOT_VOID).group_by(*pair)


def read_account(session: Session) -> Account | None:
    """Return who owes and is owed what, and who the treasurer is, or None if debts are not tracked yet."""
    if not (terms := TERMS.all(session)):
        return None
    dues: Counter[Party] = Counter(dict(session.histories().items()))
    # Totals carried over from before the ledger are not debts.
    dues.subtract(dict(session.roster.openings.items()))
    paid: Any = PaidRow.select(PaidRow.player, fn.SUM(PaidRow.net)).group_by(PaidRow.player)
    dues.subtract(dict(paid.tuples()))
    # The players' after-tax results fall short of zero by the water and tax, which the kitty is
    # owed.
    dues[None] = -dues.total()
    pair = MoneyEntryRow.payer, MoneyEntryRow.payee
    entries: Any = MoneyEntryRow.select(*pair, fn.SUM(MoneyEntryRow.amount)).where(NOT_VOID & ~_is_cost())
    paid_out = [*entries.group_by(*pair).tuples(), *_shares_paid().tuples()]
    return Account(
        terms=terms,
        claims=remaining_claims(dues, map(Transfer._make, paid_out)),
        agreed=[Transfer(line.payer, line.payee, line.amount) for line in AGREED.all(session)],
        table_is_open=session.table_is_open,
    )


def require_account(session: Session) -> Account:
    """Return who owes and is owed what, or raise Refused if the ledger does not track debts yet."""
    if account := read_account(session):
        return account
    raise refuse("money.not_started")


def _nets_by_game(table: Any, net: Any, party: Party) -> dict[int, tuple[int, int]]:
    """Return {game id: (this player's result, the sum of everyone's results)}, all after tax.

    `party` is the player's id. Pass None for the kitty, which gets a result of 0. `net` is the SQL expression
    that reads a result from `table`.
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


def payments_from_to(session: Session, payer: int, payee: int) -> list[MoneyEntry]:
    """Return the payments from `payer` to `payee`, oldest first. Cancelled payments are left out."""
    return MONEY_ENTRIES.all(
        session, where=NOT_VOID & (MoneyEntryRow.payer == payer) & (MoneyEntryRow.payee == payee)
    )


def entries_on(session: Session, day: date) -> list[MoneyEntry]:
    """Return the day's payments, expenses and shared costs that are not void, oldest first."""
    return MONEY_ENTRIES.all(session, where=NOT_VOID & (MoneyEntryRow.day == day))


def last_game_id(session: Session) -> int:
    return int(GameRow.select(fn.MAX(GameRow.id)).scalar() or 0)


class SettledNight(NamedTuple):
    """A SettledNight explains what each player owes or is owed after the latest game.

    `rows` splits each player's balance into its causes, and `costs` lists that night's shared costs.
    """

    rows: list[BalanceBreakdown]
    costs: list[MoneyEntry]


def read_settling(session: Session, game: Game, account: Account | None) -> SettledNight | None:
    """Return each player's balance after `game`, split into parts such as their result and payments.

    Return None unless `game` is the latest game, the ledger tracks debts, and no live table is open.
    """
    if not account or account.table_is_open:
        return None
    latest = list(GameRow.select(GameRow.id).where(NOT_DELETED).order_by(*NEWEST_FIRST).limit(2).scalars())
    if latest[:1] != [game.id]:
        return None
    recent = MONEY_ENTRIES.all(session, where=MoneyEntryRow.day >= game.day)
    entries = entries_since(game.day, game_before=latest[1] if latest[1:] else None, entries=recent)
    paid, paid_nets = PAID.find(session, game.id), Counter[int]()
    for player, net in paid.seats if paid else ():
        paid_nets[player] += net  # After a merge, one player may have two of the seats.
    return SettledNight(
        rows=break_down_balances(game, paid_nets=paid_nets, entries=entries, account=account),
        costs=[entry for entry in entries if entry.sharers],
    )


def entries_tonight(session: Session, table: LiveTable) -> list[MoneyEntry]:
    """Return the payments, expenses and shared costs that belong to the game now being played.

    These are the ones recorded since the last game was saved, and dated on or after the live table's date.
    Cancelled ones are left out.
    """
    recent = MONEY_ENTRIES.all(session, where=MoneyEntryRow.day >= table.night.day)
    latest = GameRow.select(GameRow.id).where(NOT_DELETED).order_by(*NEWEST_FIRST).scalar()
    return entries_since(table.night.day, game_before=latest, entries=recent)
