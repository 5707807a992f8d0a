"""The kitty, the balances, and what an entry does to them."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from engine.money import Account
from model.planners.money import MoneyChange
from model.roster import Roster
from model.storage.log import Item
from tui.locales.words import t
from tui.views.figures import changed, labelled, money, number, sign_style
from tui.views.table import Column, Row, column, listing
from tui.views.text import NOTHING, heading, span, wrapped
from tui.views.transfers import outstanding, overdrawn, section_view

BALANCE_COLUMNS = [Column("", text=True, shrinks=True), Column("", text=True), Column("")]


def kitty_line(account: Account, roster: Roster) -> Text:
    kitty = labelled("kitty", number(account.kitty, "error" if account.kitty < 0 else "strong"))
    return kitty + span("   ") + labelled("money.treasurer", span(roster[account.treasurer].name, "strong"))


def balance_rows(account: Account, roster: Roster) -> dict[int, Row]:
    """By player, from the most owed down."""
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


def _entry_item(item: Item) -> Text:
    entry = item.after or item.before or {}
    who = f"{entry['payer']} → {entry['payee']}"
    if not entry["payee"]:
        who = t("money.paid_by" if entry["amount"] > 0 else "money.promised", name=entry["payer"])
    kind = t("entry_kind.payment" if entry["payee"] else "entry_kind.expense")
    text = (
        span(f"{kind} #{item.subject}", "strong")
        + span(f" · {who} ")
        + number(abs(entry["amount"]), "strong")
    )
    text += span("".join(f" · {fact}" for fact in (entry["note"], entry["day"]) if fact), "muted")
    if item.before and item.after:
        text += span(f" · {t('money.is_void' if entry['void'] else 'money.counts_again')}", "warn")
    return text


def _term_item(item: Item) -> Text:
    term = item.after or item.before or {}
    text = labelled("money.treasurer", span(term["treasurer"], "strong"))
    if item.subject == 1 or term["cash"]:  # Only the start of tracking has cash.
        text += span(" · ") + labelled("money.cash", number(term["cash"]))
    return text + span(f" · {term['day']}", "muted")


def money_item(item: Item) -> RenderableType:
    """For the log."""
    text = _term_item(item) if item.kind == "term" else _entry_item(item)
    return wrapped(text + span("" if item.after else f" · {t('log.removed')}", "warn"), hang=2)


def effects(change: MoneyChange) -> Iterator[RenderableType]:
    """For a preview: each figure that moves, and what is then left to pay."""
    before, after, roster = change.before, change.after, change.roster
    assert after
    was = before.balances if before else {}
    rows = [
        [span(roster[player].name), changed(money(was.get(player, 0)), money(after.balances.get(player, 0)))]
        for player in sorted({*was, *after.balances})
        if was.get(player) != after.balances.get(player)
    ]
    if before and before.kitty != after.kitty:
        rows.insert(
            0, [span(t("kitty"), "head"), changed(number(before.kitty), number(after.kitty, "strong"))]
        )
    elif not before:
        rows.insert(0, [span(t("kitty"), "head"), number(after.kitty, "strong")])
    yield listing([BALANCE_COLUMNS[0], column("balance")], rows) if rows else NOTHING
    if after.listed(change.via_treasurer) != (before.listed(change.via_treasurer) if before else []):
        left = outstanding(after, change.via_treasurer)
        yield section_view(left._replace(title=t("money.open_after")), roster)
