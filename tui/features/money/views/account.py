"""This module shows the kitty, the players' balances, and who pays whom."""

from rich.console import Group, RenderableType
from rich.text import Text

from engine.errors import finding
from engine.game import Game
from engine.money import Account
from engine.transfers import game_claims, settle_with
from model import clock
from model.queries.money import require_account
from model.roster import Roster
from model.storage.session import Session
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
    """Return the titled list of who still has to pay whom.

    If `via_treasurer` is true, every payment goes to or from the treasurer.
    """
    transfers = account.listed(via_treasurer)
    title = t("money.open_via" if via_treasurer else "money.open")
    return Section(title, transfers, remark="" if transfers else t("money.all_square"))


def overdrawn(account: Account | None) -> Group:
    """Return a warning if the kitty is negative, or else an empty group."""
    return warnings(
        [finding("money.overdrawn", kitty=account.kitty)] if account and account.kitty < 0 else []
    )


def game_sections(game: Game, roster: Roster, account: Account | None) -> list[Section]:
    """Return the titled lists of who pays whom, to show with a game. People should pay from the first list.

    `account` holds the group's unpaid debts, or is None if the group does not track them. With an account,
    the first list has every unpaid debt, and this game's own payments follow for information if they differ.
    Without one, the only list is this game's.
    """
    own = settle_with(account.treasurer if account else None, game_claims(game))
    if not account:
        return [Section(t("game.transfers"), own, remark="" if own else t("game.no_transfers"))]
    treasurer, in_all = t("money.takes_takings", name=roster[account.treasurer].name), outstanding(account)
    if own == account.transfers:
        return [in_all._replace(remark=in_all.remark or treasurer)]
    return [in_all, Section(t("money.this_game"), own, remark=treasurer)]


def game_transfers(game: Game, roster: Roster, account: Account | None) -> Group:
    sections = (section_view(section, roster) for section in game_sections(game, roster, account))
    return Group(*sections, overdrawn(account))


def reminder_text(account: Account, roster: Roster, via_treasurer: bool) -> str:
    """Return a reminder for the group chat: who still has to pay whom, and how much the kitty holds."""
    section = outstanding(account, via_treasurer)._replace(title=t("money.reminder", day=clock.today()))
    kitty = t("money.kitty_with", kitty=account.kitty, name=roster[account.treasurer].name)
    return "\n".join([*section_text(section, roster), kitty])


def still_to_pay(session: Session, new_game: int | None) -> RenderableType:
    """Return the list of who still has to pay whom, across all games.

    `new_game` is the id of a game that was just added, if any. Its own payments follow, if they differ.
    """
    account = require_account(session)
    if new_game:
        return game_transfers(session.game(new_game), session.roster, account)
    return section_view(outstanding(account), session.roster)
