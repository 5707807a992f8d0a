"""This module shows what one player owes or is owed, for that player's page."""

from collections.abc import Iterator, Mapping

from engine.money import Account
from model.roster import Roster
from tui.common.views.figures import sign_style
from tui.common.words import t


def _counterparts(player: int, account: Account, roster: Roster) -> dict[str, int]:
    """Return {name: amount} for everyone whom the player must pay, or who must pay the player."""
    return {
        roster[payee if payer == player else payer].name: amount
        for payer, payee, amount in account.transfers
        if payer and payee and player in (payer, payee)
    }


def _balance_sentence(balance: int, counterparts: Mapping[str, int]) -> str:
    if len(counterparts) == 1:
        (name,) = counterparts
        return t("money.owed_by_one" if balance > 0 else "money.owes_one", amount=abs(balance), name=name)
    part = "money.from" if balance > 0 else "money.to"
    lines = [t(part, name=name, amount=amount) for name, amount in counterparts.items()]
    return t("money.player_owed" if balance > 0 else "money.player_owes", amount=abs(balance), lines=lines)


def balance_lines(player: int, account: Account, roster: Roster) -> Iterator[tuple[str, str]]:
    """Yield (sentence, style) pairs that say what the player owes or is owed.

    If the player is the treasurer, one more sentence says how much is in the kitty.
    """
    balance = account.balances.get(player, 0)
    if balance:
        yield _balance_sentence(balance, _counterparts(player, account, roster)), sign_style(balance)
    else:
        yield t("money.player_square"), "muted"
    if account.table_is_open and balance:
        yield t("money.wait_for_close"), "muted"
    if player == account.treasurer:
        yield t("money.holds", kitty=account.kitty), "muted"
