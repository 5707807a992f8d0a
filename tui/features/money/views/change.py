"""This module shows payments, expenses and other money changes in previews and in the change log."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from engine.errors import Finding, finding
from model.planners.money import MoneyChange
from model.storage.kinds import MONEY_ENTRIES
from model.storage.log import Action, Item
from tui.common.views.figures import changed, labelled, money, number
from tui.common.views.preview import ChangeView
from tui.common.views.table import column, listing
from tui.common.views.text import NOTHING, paragraph, span, wrapped
from tui.common.views.transfers import section_view
from tui.common.words import t
from tui.features.money.views.account import BALANCE_COLUMNS, outstanding
from tui.features.money.views.settling import remainder_text


def _entry_item(item: Item) -> Text:
    entry = item.after or item.before or {}
    who = f"{entry['payer']} → {entry['payee']}"
    if not entry["payee"]:
        who = t("money.paid_by" if entry["amount"] > 0 else "money.promised", name=entry["payer"])
    sharers = entry.get("sharers", [])
    kind = t(
        "entry_kind.cost" if sharers else "entry_kind.payment" if entry["payee"] else "entry_kind.expense"
    )
    text = (
        span(f"{kind} #{item.subject}", "strong")
        + span(f" · {who} ")
        + number(abs(entry["amount"]), "strong")
    )
    text += span("".join(f" · {fact}" for fact in (entry["note"], entry["day"]) if fact), "muted")
    if sharers:
        text += span(" · " + t("cost.among", names=sharers, share=entry["amount"] // len(sharers)))
        text += span(remainder_text(entry["amount"], sharers=len(sharers), payer=entry["payer"]))
    if item.before and item.after:
        text += span(f" · {t('void.done' if entry['void'] else 'void.undone')}", "warn")
    return text


def _term_item(item: Item) -> Text:
    term = item.after or item.before or {}
    text = labelled("money.treasurer", span(term["treasurer"], "strong"))
    if item.subject == 1 or term["cash"]:  # Only the first treasurer's record has the kitty's opening cash.
        text += span(" · ") + labelled("money.cash", number(term["cash"]))
    return text + span(f" · {term['day']}", "muted")


def money_item(item: Item) -> RenderableType:
    """Return a line that describes a payment, an expense, a shared cost or a new treasurer.

    The log and the previews show this line when such a record changes.
    """
    text = _term_item(item) if item.kind == "term" else _entry_item(item)
    return wrapped(text + span("" if item.after else f" · {t('log.removed')}", "warn"), hang=2)


def _effects(change: MoneyChange) -> Iterator[RenderableType]:
    """Yield a preview of how a change affects the kitty and the players' balances.

    If the list of who should pay whom changes, the preview ends with the new list.
    """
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
    if after.table_is_open and change.action is not Action.START:
        yield paragraph(t("money.settled_at_close"), "muted")
    elif after.listed(change.via_treasurer) != (before.listed(change.via_treasurer) if before else []):
        left = outstanding(after, change.via_treasurer)
        yield section_view(left._replace(title=t("money.open_after")), roster)


class MoneyChangeView(ChangeView):
    def save_label(self) -> str:
        return "do.void" if self.change.action is Action.VOID else "do.save"

    def saved_message(self) -> Finding:
        if self.change.action in (Action.PAY, Action.SPEND, Action.SPLIT):
            return finding("saved.entry", id=self.change.rewrites_of(MONEY_ENTRIES).afters[0].id)
        return finding("saved.tracking" if self.change.action is Action.START else "saved")

    def details(self) -> Iterator[RenderableType]:
        assert isinstance(self.change, MoneyChange)
        yield from map(money_item, self.log_items())
        yield from _effects(self.change)
