"""This module shows the kitty, the players' balances, and who pays whom."""

from rich.console import Group
from rich.text import Text

from engine.errors import finding
from engine.game import Game
from engine.money import Account
from engine.transfers import game_claims, settle
from model import clock
from model.roster import Roster
from tui.common.views.figures import labelled, number, sign_style, warnings
from tui.common.views.table import Column, Row, listing
from tui.common.views.text import heading, span, wrapped
from tui.common.views.transfers import Section, section_text, section_view
from tui.common.words import t

BALANCE_COLUMNS = [Column("", text=True, shrinks=True), Column("", text=True), Column("")]


def kitty_line(account: Account, roster: Roster) -> Text:
    kitty = labelled("kitty", number(account.kitty, "error" if account.kitty < 0 else "strong"))
    return kitty + span("   ") + labelled("money.treasurer", span(roster[account.treasurer].name, "strong"))


def balance_rows(account: Account, roster: Roster) -> dict[int, Row]:
    """Return a table row for each player who owes or is owed money, keyed by id, biggest creditor first."""
    return {
        player: [
            span(roster[player].name),
            span(t("money.owed" if balance > 0 else "money.owes"), "muted"),
            number(abs(balance), sign_style(balance)),
        ]
        for player, balance in sorted(account.balances.items(), key=lambda pair: -pair[1])
    }


def account_view(account: Account, roster: Roster, via_treasurer: bool) -> Group:
    rows = list(balance_rows(account, roster).values())
    return Group(
        wrapped(kitty_line(account, roster)),
        overdrawn(account),
        section_view(outstanding(account, via_treasurer), roster),
        *([heading(t("money.balances")), listing(BALANCE_COLUMNS, rows, headed=False)] if rows else []),
    )


def outstanding(account: Account, via_treasurer: bool = False) -> Section:
    """Return the list of who still has to pay whom, with its title.

    While the live table is open, the list warns people to wait, because tonight's results are not in it yet.
    """
    transfers = account.listed(via_treasurer)
    title = t("money.open_via" if via_treasurer else "money.open")
    remark = "" if transfers else t("money.all_square")
    return Section(
        title, transfers, remark, warning=t("money.wait_for_close") if account.table_is_open else ""
    )


def overdrawn(account: Account | None) -> Group:
    """Return a warning if the kitty is negative, or else an empty group."""
    return warnings(
        [finding("money.overdrawn", kitty=account.kitty)] if account and account.kitty < 0 else []
    )


def own_transfers(game: Game) -> Section:
    """Return a titled list of who should pay whom for this one game, ignoring all other debts.

    It is shown when the ledger does not track debts.
    """
    transfers = settle(game_claims(game))
    return Section(t("game.transfers"), transfers, remark="" if transfers else t("game.no_transfers"))


def reminder_text(account: Account, roster: Roster, via_treasurer: bool) -> str:
    """Return a reminder for the group chat: who still has to pay whom, and how much the kitty holds."""
    section = outstanding(account, via_treasurer)._replace(title=t("money.reminder", day=clock.today()))
    kitty = t("money.kitty_with", kitty=account.kitty, name=roster[account.treasurer].name)
    return "\n".join([*section_text(section, roster), kitty])
