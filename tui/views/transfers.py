"""Who pays whom: for one game, for a change to stored games, and over all of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType

from engine.errors import finding
from engine.game import Game
from engine.money import Account
from engine.transfers import Party, Transfer, game_claims, settle_with
from model.roster import Roster
from tui.locales.words import t
from tui.views.figures import number, warnings
from tui.views.table import Column, Row, listing
from tui.views.text import NOTHING, heading, paragraph, span

_PARTY = Column("", text=True, shrinks=True)
TRANSFER_COLUMNS = [_PARTY, Column(""), _PARTY, Column("")]


class Section(NamedTuple):
    """The same on a page and in a chat."""

    title: str
    transfers: Sequence[Transfer]
    remark: str = ""


def party_name(roster: Roster, party: Party) -> str:
    return t("kitty") if party is None else roster[party].name


def transfer_rows(transfers: Sequence[Transfer], roster: Roster) -> Iterator[Row]:
    for payer, payee, amount in transfers:
        names = [span(party_name(roster, payer)), span("→", "muted"), span(party_name(roster, payee))]
        yield [*names, number(amount, "strong")]


def section_view(section: Section, roster: Roster, first: bool = False) -> Group:
    rows = list(transfer_rows(section.transfers, roster))
    return Group(
        heading(section.title, first),
        listing(TRANSFER_COLUMNS, rows, headed=False) if rows else NOTHING,
        paragraph(section.remark, "muted") if section.remark else NOTHING,
    )


def section_text(section: Section, roster: Roster) -> list[str]:
    lines = [
        f"{party_name(roster, payer)} → {party_name(roster, payee)} {amount:,}"
        for payer, payee, amount in section.transfers
    ]
    return [section.title, *lines, *filter(None, [section.remark])]


def outstanding(account: Account, via_treasurer: bool = False) -> Section:
    transfers = account.listed(via_treasurer)
    title = t("money.open_via" if via_treasurer else "money.open")
    return Section(title, transfers, remark="" if transfers else t("money.all_square"))


def overdrawn(account: Account | None) -> Group:
    return warnings(
        [finding("money.overdrawn", kitty=account.kitty)] if account and account.kitty < 0 else []
    )


def game_sections(game: Game, roster: Roster, account: Account | None) -> list[Section]:
    """Once the money is tracked, the first is what to pay, and the second may not be."""
    own = settle_with(account.treasurer if account else None, game_claims(game))
    if not account:
        return [Section(t("game.transfers"), own, remark="" if own else t("game.no_transfers"))]
    treasurer, in_all = t("money.takes_takings", name=roster[account.treasurer].name), outstanding(account)
    if own == account.transfers:
        return [in_all._replace(remark=in_all.remark or treasurer)]
    return [in_all, Section(t("money.this_game"), own, remark=treasurer)]


def difference_view(claims: Mapping[Party, int], treasurer: int | None, roster: Roster) -> RenderableType:
    if not (transfers := settle_with(treasurer, claims)):
        return NOTHING
    remark = t("money.difference_tracked" if treasurer else "money.difference_if_paid")
    return section_view(Section(t("money.difference"), transfers, remark), roster)
