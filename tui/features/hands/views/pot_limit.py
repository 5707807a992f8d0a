"""This module shows the largest pot-limit raise, and the arithmetic behind it."""

from rich.console import Group, RenderableType

from engine.poker.pots import PotLimit
from tui.common.views.text import paragraph
from tui.common.words import t


def pot_limit_view(limit: PotLimit, pot: int, bet: int, put_in: int) -> RenderableType:
    if limit.max_raise_to <= bet:
        return paragraph(t("limit.only_call", call=limit.call), "ok")
    full = bet + pot + bet - put_in
    return Group(
        paragraph(t("limit.result", call=limit.call, most=limit.max_raise_to), "ok"),
        paragraph(t("limit.sum", bet=bet, pot=pot, call=bet - put_in, full=full), "muted"),
        *([paragraph(t("limit.all_in"), "muted")] if limit.max_raise_to < full else []),
    )
