"""This module shows what one player owes or is owed, for that player's page."""

from collections.abc import Iterator

from engine.money import Account
from model.roster import Roster
from tui.common.views.figures import sign_style
from tui.common.words import t


def balance_lines(player: int, account: Account, roster: Roster) -> Iterator[tuple[str, str]]:
    """Yield (sentence, style) pairs for what the player owes or is owed, and any kitty that they hold."""
    balance = account.balances.get(player, 0)
    lines = [
        t("money.to", name=roster[payee].name, amount=amount)
        if payer == player
        else t("money.from", name=roster[payer].name, amount=amount)
        for payer, payee, amount in account.transfers
        if payer and payee and player in (payer, payee)
    ]
    if balance:
        key = "money.player_owed" if balance > 0 else "money.player_owes"
        yield t(key, amount=abs(balance), lines=lines), sign_style(balance)
    else:
        yield t("money.player_square"), "muted"
    if account.table_is_open and balance:
        yield t("money.wait_for_close"), "muted"
    if player == account.treasurer:
        yield t("money.holds", kitty=account.kitty), "muted"
