"""This module shows a change to the live table, in its preview and in the log."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from model.planners.live_table import TableChange
from model.storage.log import Item
from tui.common.views.preview import ChangeView
from tui.common.views.text import paragraph, span, wrapped
from tui.common.words import t
from tui.features.tonight.views.table import seats_view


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
    what = t(f"table.{entry['kind']}", name=entry["player"], amount=entry["amount"])
    text = span(f"#{item.subject} ", "muted") + span(what)
    if item.before:
        change = "log.removed" if not item.after else "void.done" if entry["void"] else "void.undone"
        text += span(f" · {t(change)}", "warn")
    return text


def table_item(item: Item) -> RenderableType:
    """Return the line, in the log or a preview, for a change at the live table, such as a buy-in."""
    return wrapped(_night_item(item) if item.kind == "night" else _entry_item(item), hang=2)


class DiscardView(ChangeView):
    def save_label(self) -> str:
        return "do.discard_it"

    def details(self) -> Iterator[RenderableType]:
        change = self.change
        assert isinstance(change, TableChange) and change.table
        yield from map(table_item, self.log_items())
        yield seats_view(change.table, change.roster, with_status=True)
        yield paragraph(t("table.discarding"), "warn")
