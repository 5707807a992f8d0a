"""This module shows a change to the live table, in its preview and in the log."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from model.planners.live_table import TableChange
from model.storage.kinds import CHIP_RATES
from model.storage.log import Item
from tui.common.views.preview import ChangeView
from tui.common.views.text import heading, paragraph, span, wrapped
from tui.common.words import say, t
from tui.features.entry.views.change import GameChangeView
from tui.features.tonight.views.table import entry_words, rate_text, seats_view


def _night_item(item: Item) -> Text:
    night = item.after or item.before or {}
    if not item.after:
        state = t("log.removed")
    elif night["game"]:
        state = t("table.became", id=night["game"])
    else:
        state = t(
            "table.discarded" if night["discarded"] else "table.reopened" if item.before else "table.opened"
        )
    return span(f"{t('table.title')} {night['day']}", "strong") + span(f" · {state}")


def _entry_item(item: Item) -> Text:
    entry = item.after or item.before or {}
    what = say(entry_words(entry["player"], entry["kind"], entry["amount"], entry.get("chips")))
    text = span(f"#{item.subject} ", "muted") + span(what)
    if item.before:
        change = "log.removed" if not item.after else "void.done" if entry["void"] else "void.undone"
        text += span(f" · {t(change)}", "warn")
    return text


def table_item(item: Item) -> RenderableType:
    """Return the line, in the log or a preview, for a change at the live table, such as a buy-in."""
    return wrapped(_night_item(item) if item.kind == "night" else _entry_item(item), hang=2)


def rate_item(item: Item) -> RenderableType:
    """Return the log's line for a chip rate that was set, or that was removed by an undo."""
    rate = item.after or item.before or {}
    text = span(t("rate.is", chips=rate["chips"], money=rate["money"]))
    return wrapped(text + span("" if item.after else f" · {t('log.removed')}", "warn"), hang=2)


class ChipRateView(ChangeView):
    def details(self) -> Iterator[RenderableType]:
        for rate in self.change.rewrites_of(CHIP_RATES).afters:
            yield paragraph(rate_text(None if rate.is_one_to_one else rate), "strong")
            yield paragraph(t("rate.turned_off" if rate.is_one_to_one else "rate.how"))


class CloseView(GameChangeView):
    """This view previews the game that closing the live table will save.

    If the table has a chip rate, the view also shows each player's buy-ins and counted chips.
    """

    def details(self) -> Iterator[RenderableType]:
        change = self.change
        assert isinstance(change, TableChange) and change.table
        yield from super().details()
        if change.table.rate:
            yield from (heading(t("table.buy_ins")), seats_view(change.table, change.roster))


class DiscardView(ChangeView):
    def save_label(self) -> str:
        return "do.discard_it"

    def details(self) -> Iterator[RenderableType]:
        change = self.change
        assert isinstance(change, TableChange) and change.table
        yield from map(table_item, self.log_items())
        yield seats_view(change.table, change.roster, with_status=True)
        yield paragraph(t("table.discarding"), "warn")
