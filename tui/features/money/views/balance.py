"""This module shows what one player owes or is owed, for that player's page."""

from collections.abc import Iterator

from rich.console import RenderableType

from engine.money import Account
from model.roster import Roster
from tui.common.views.figures import sign_style
from tui.common.views.text import paragraph
from tui.common.words import t


def player_balance(player: int, account: Account, roster: Roster) -> Iterator[RenderableType]:
    """Yield what the player owes or is owed, and the kitty that they hold if they are the treasurer."""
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
        yield paragraph(t(key, amount=abs(balance), lines=lines), sign_style(balance))
    else:
        yield paragraph(t("money.player_square"), "muted")
    if account.table_is_open and balance:
        yield paragraph(t("money.wait_for_close"), "muted")
    if player == account.treasurer:
        yield paragraph(t("money.holds", kitty=account.kitty), "muted")
