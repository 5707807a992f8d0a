"""This module writes the text around the entry grid: the player count, a zero-sum check, and a hint."""

from rich.text import Text

from engine.limits import MIN_PLAYERS
from engine.names import WATER
from model.entry.draft import Draft
from model.entry.grid import GridState
from tui.common.views.text import span
from tui.common.words import t


def head_count(draft: Draft) -> Text:
    amounts, _ = draft.amounts()
    return span(t("list.players", count=len(amounts.keys() - {WATER})), "muted")


def balance(draft: Draft) -> Text:
    """Return a short status that says whether the game being typed sums to zero.

    If something else is wrong, such as an unreadable amount, the status may say that instead. It names only
    one problem at a time.
    """
    amounts, faults = draft.amounts()
    if gap := sum(amounts.values()):
        return span(t("entry.off", gap=gap), "error")
    if amounts.get(WATER, 0) < 0:
        return span(t("entry.negative_water"), "error")
    if faults:
        return span(t("entry.unreadable"), "warn")
    if len(amounts.keys() - {WATER}) < MIN_PLAYERS:
        return span(t("entry.needs", least=MIN_PLAYERS), "muted")
    return span(t("entry.balanced_now"), "ok")


def hint(grid: GridState, selected: bool) -> Text:
    """Return the line of help shown with the entry grid, which usually says what to type next.

    `selected` is true if the current cell's text is selected, so that the next key would overwrite the text.
    """
    if selected:
        return span(t("entry.hint_filled"), "muted")
    if grid.replaced:
        return span(t("entry.hint_replaced", text=grid.replaced), "warn")
    if not grid.on_amount:
        return span(t("entry.hint_text"), "muted")
    return span(t("entry.hint_water" if grid.row == WATER else "entry.hint"), "muted")
