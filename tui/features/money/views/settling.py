"""This module shows how a night is settled: what each player pays or gets and why, then who pays whom."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from engine.game import Game, Result
from engine.money import Account, MoneyEntry
from engine.settling import BalanceBreakdown
from model.queries.money import SettledNight
from model.roster import Roster
from tui.common.views.figures import explain_action, money, sign_style
from tui.common.views.table import Column, Layout, Row, listing, name_column
from tui.common.views.text import BLANK, ByWidth, heading, paragraph, span, tappable, wrapped
from tui.common.views.transfers import section_text, section_view
from tui.common.words import capitalised, signed, t
from tui.features.money.views.account import outstanding, overdrawn

_PARTS = ("net", "costs", "paid", "kitty", "earlier")


def verdict(row: BalanceBreakdown) -> str:
    """Return a phrase that says how much a player pays or gets in total, or that they owe nothing."""
    if not row.balance:
        return t("settling.square")
    return t("settling.gets" if row.balance > 0 else "settling.pays", amount=abs(row.balance))


def _parts_after_the_game(row: BalanceBreakdown) -> Iterator[str]:
    amounts = {
        "costs" if row.costs < 0 else "fronted": row.costs,
        "paid" if row.paid > 0 else "received": row.paid,
        "kitty": row.kitty,
        "earlier": row.earlier,
    }
    return (t(f"part.{part}", amount=amount) for part, amount in amounts.items() if amount)


def largest_first(night: SettledNight) -> list[BalanceBreakdown]:
    return sorted(night.rows, key=lambda row: -row.balance)


def _sentence(row: BalanceBreakdown, roster: Roster, action: str) -> RenderableType:
    parts = [t("part.game", result=signed(row.net))] * bool(row.net) + list(_parts_after_the_game(row))
    line = span(roster[row.player].name, "strong") + span(f" {verdict(row)}", sign_style(row.balance))
    line += span(t("list.colon") + t("list.part_comma").join(parts) if parts else "")
    return wrapped(tappable(line, action) if action else line, hang=2)


def _balances(game: Game, rows: Sequence[BalanceBreakdown], roster: Roster) -> RenderableType:
    """Return a table of what each player pays or gets for the night, with a breakdown of each amount.

    The breakdown includes the game's result, shared costs and payments. A narrow window gets one sentence per
    player instead. Tapping a player who was in `game` explains their tax.
    """
    played = {result.player for result in game.results}
    taps = [explain_action(game.id, row.player) if row.player in played else "" for row in rows]
    by_part = {part: [row._asdict()[part] for row in rows] for part in _PARTS}
    shown = [part for part in _PARTS if any(by_part[part])]
    columns = [name_column(), *(Column(t(f"settling.{part}")) for part in shown), Column("", text=True)]

    def cells(place: int, row: BalanceBreakdown) -> Row:
        parts: list[Text] = [money(by_part[part][place]) if by_part[part][place] else BLANK for part in shown]
        return [span(roster[row.player].name, "strong"), *parts, span(f"= {verdict(row)}", "strong")]

    table = [cells(place, row) for place, row in enumerate(rows)]

    def choose(width: int) -> RenderableType:
        if Layout(columns, table, width).width <= width:
            return listing(columns, table, taps=taps)
        return Group(*(_sentence(row, roster, tap) for row, tap in zip(rows, taps, strict=True)))

    return ByWidth(choose)


def remainder_text(amount: int, sharers: int, payer: str) -> str:
    """Return the words that say who pays the amount left over when a cost does not divide evenly.

    For example, Ann pays 100 for three people, so each share is 33. The result is "; Ann bears the other 1".
    If nothing is left over, the result is "".
    """
    return t("cost.rest", name=payer, rest=amount % sharers) if amount % sharers else ""


def cost_line(cost: MoneyEntry, roster: Roster) -> str:
    """Return a sentence that says what a shared cost was for, who paid it, and what each sharer owes."""
    what, name, count = f"{cost.note} {cost.amount:,}".strip(), roster[cost.payer].name, len(cost.sharers)
    line = t("cost.line", what=what, name=name, count=count, share=cost.share)
    return line + remainder_text(cost.amount, sharers=count, payer=name)


def has_nonzero_amounts(night: SettledNight) -> bool:
    """Return whether the table of what each player owes for the night has any amount other than 0.

    A table of zeros is not worth showing. Every amount can be 0 if the game was marked as already paid.
    """
    return any(any(row[1:]) for row in night.rows)


def settling_view(
    game: Game, night: SettledNight, account: Account, roster: Roster, first: bool = False
) -> Group:
    """Show what each player pays or gets for one night and why, followed by who must pay whom.

    The list of who must pay whom covers all unpaid debts, including those from other nights.
    """
    parts: list[RenderableType] = []
    if has_nonzero_amounts(night):
        parts += [
            heading(capitalised(t("settling.title")), first),
            _balances(game, largest_first(night), roster),
        ]
        parts += (paragraph(cost_line(cost, roster), "muted") for cost in night.costs)
    return Group(*parts, section_view(outstanding(account), roster, first and not parts), overdrawn(account))


def result_text(result: Result) -> str:
    """Return a player's after-tax result as text.

    If there was a tax or a subsidy, the text also gives that amount and the pre-tax result.
    """
    taxed = t("chat.tax" if result.tax > 0 else "chat.subsidy", gross=result.gross, tax=abs(result.tax))
    return signed(result.net) + (taxed if result.tax else "")


def parts_text(game: Game, row: BalanceBreakdown) -> str:
    """Return the amounts that add up to one person's balance, such as "game -200, shared costs -62"."""
    result = next((result for result in game.results if result.player == row.player), None)
    parts = [t("part.game", result=result_text(result))] if result else []
    if counted_as_paid := (result.net if result else 0) - row.net:
        parts.append(t("part.settled", amount=-counted_as_paid))
    return t("list.part_comma").join([*parts, *_parts_after_the_game(row)])


def settling_lines(game: Game, night: SettledNight, roster: Roster) -> Iterator[str]:
    """Yield a line of chat text for each person, with what they pay or get and a breakdown of it.

    These lines can be imported again. So if you change their format, change `model/sheets/layouts/chat.py`
    too.
    """
    for row in largest_first(night):
        yield f"{roster[row.player].name} {verdict(row)}{t('list.colon')}{parts_text(game, row)}"


def transfers_text(night: SettledNight, account: Account, roster: Roster) -> list[str]:
    """Return lines that list the night's shared costs, and then who still has to pay whom.

    These lines end the summary of the night that is pasted into the group's chat.
    """
    return [
        *(cost_line(cost, roster) for cost in night.costs),
        "",
        *section_text(outstanding(account), roster),
    ]
