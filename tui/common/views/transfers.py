"""These views show lists of who pays whom.

A list may settle the debts of one game, or of all games. It may also show the extra payments that are needed
after a saved game is edited.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType

from engine.transfers import Party, Transfer, settle_with
from model.roster import Roster
from tui.common.views.figures import number
from tui.common.views.table import Column, Row, listing
from tui.common.views.text import NOTHING, heading, paragraph, span
from tui.common.words import t

_PARTY = Column("", text=True, shrinks=True)
TRANSFER_COLUMNS = [_PARTY, Column(""), _PARTY, Column("")]


class Section(NamedTuple):
    """A Section is a titled list of who pays whom, to be shown on a page or copied into a chat."""

    title: str
    transfers: Sequence[Transfer]
    remark: str = ""  # This text is shown below the transfers.
    warning: str = ""  # This text is shown above the transfers.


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
        paragraph(section.warning, "warn") if section.warning else NOTHING,
        listing(TRANSFER_COLUMNS, rows, headed=False) if rows else NOTHING,
        paragraph(section.remark, "muted") if section.remark else NOTHING,
    )


def section_text(section: Section, roster: Roster) -> list[str]:
    """Return a titled list of who pays whom as plain lines for the group's chat, such as `Bo → Ann 100`."""
    lines = [
        f"{party_name(roster, payer)} → {party_name(roster, payee)} {amount:,}"
        for payer, payee, amount in section.transfers
    ]
    return list(filter(None, [section.title, section.warning, *lines, section.remark]))


def difference_view(claims: Mapping[Party, int], treasurer: int | None, roster: Roster) -> RenderableType:
    """Return a list of the extra payments that are needed because saved games were changed.

    For example, if an edit moves 20 from Bo's result to Ann's, Bo pays Ann 20.

    `claims` maps each player's id to how much more they are now due. Its key None stands for the kitty, which
    `treasurer` holds.
    """
    if not (transfers := settle_with(treasurer, claims)):
        return NOTHING
    remark = t("difference.tracked" if treasurer else "difference.if_paid")
    return section_view(Section(t("difference.title"), transfers, remark), roster)
