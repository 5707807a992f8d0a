"""This module shows a statement, and the list of all recorded payments and expenses.

A statement lists every change to one player's balance, or to the kitty, as a bank statement does.
"""

from rich.console import Group
from rich.text import Text

from engine.money import MoneyEntry
from engine.statements import GameDue, Handover, Statement, StatementLine
from engine.transfers import Party
from model.roster import Roster
from tui.common.views.figures import labelled, money, number, sign_style
from tui.common.views.table import Column, Row, column, listing, name_column
from tui.common.views.text import Lines, flow, paragraph, span
from tui.common.views.transfers import party_name
from tui.common.words import capitalised, t


def statement_title(party: Party, roster: Roster) -> str:
    return f"{t('money.statement')} · {party_name(roster, party)}"


def _describe_entry(entry: MoneyEntry, roster: Roster, party: Party = None) -> str:
    """Return a short description of a payment, an expense or a shared cost, for a statement.

    `party` is the player whose statement it is. Ann's payment to Bo reads "Paid Bo" for Ann, "From Ann" for
    Bo, and "Ann → Bo" if `party` is None.
    """
    payer = roster[entry.payer].name
    if entry.sharers:
        return t("line.cost", what=entry.note or t("entry_kind.cost"), name=payer, count=len(entry.sharers))
    if entry.payee is None:
        what = entry.note or t("entry_kind.expense")
        # Another player's expense appears on the treasurer's statement, because the treasurer holds the
        # kitty.
        on_behalf = party not in (None, entry.payer)
        return t("line.spent" if on_behalf else "line.expense", what=what, name=payer)
    payee = roster[entry.payee].name
    if entry.payer == entry.payee:
        what = t("line.cancelled", name=payer)
    elif party is None:
        what = f"{payer} → {payee}"
    else:
        what = t("line.paid", name=payee) if entry.payer == party else t("line.received", name=payer)
    return f"{what} · {entry.note}" if entry.note else what


def _describe_line(line: StatementLine, roster: Roster, party: Party) -> Text:
    match line.source:
        case GameDue(id=id, was_paid=was_paid):
            key = "takings_corrected" if line.what == "takings" and was_paid else line.what
            return span(t(f"line.{key}", id=id))
        case Handover(old, new):
            if new == party:
                return span(t("line.kitty_from", name=roster[old].name))
            return span(t("line.kitty_to", name=roster[new].name))
        case entry:
            return span(_describe_entry(entry, roster, party)) + span(f" #{entry.id}", "muted")


def statement_columns() -> list[Column]:
    return [column("date", text=True), name_column("what"), column("amount"), column("balance")]


def _figure(statement: Statement, amount: int) -> Text:
    return number(amount) if statement.party is None else money(amount)


def statement_row(statement: Statement, line: StatementLine, roster: Roster, short_date: bool = False) -> Row:
    day = span(f"{line.day:%m-%d}" if short_date else str(line.day), "muted")
    return [
        day,
        _describe_line(line, roster, statement.party),
        money(line.amount),
        _figure(statement, line.balance),
    ]


def statement_balances(statement: Statement) -> Lines:
    """Return the statement's closing balance, followed by its opening balance unless that is zero."""
    closing = labelled("column.balance", number(statement.closing, "strong"))
    if statement.party is not None and statement.closing:
        owing = "money.owed" if statement.closing > 0 else "money.owes"
        closing = span(f"{capitalised(t(owing))} {abs(statement.closing):,}", sign_style(statement.closing))
    opening = labelled("money.opening", _figure(statement, statement.opening))
    return flow([closing, opening] if statement.opening else [closing])


def line_in_full(statement: Statement, line: StatementLine, roster: Roster) -> Text:
    return span(f"{line.day} ", "muted") + _describe_line(line, roster, statement.party)


def statement_view(statement: Statement, roster: Roster) -> Group:
    rows = [statement_row(statement, line, roster) for line in statement.lines]
    return Group(
        paragraph(statement_title(statement.party, roster), "title"),
        listing(statement_columns(), rows) if rows else paragraph(t("money.no_lines"), "muted"),
        statement_balances(statement),
    )


def entry_columns() -> list[Column]:
    return [Column("#"), column("date", 1, text=True), name_column("what"), column("amount"), Column("")]


def entry_row(entry: MoneyEntry, roster: Roster) -> Row:
    style = "muted" if entry.void else ""
    return [
        span(str(entry.id), "muted"),
        span(str(entry.day), "muted"),
        span(_describe_entry(entry, roster), style),
        number(entry.amount, style),
        span(t("void.mark") * entry.void, "warn"),
    ]
