"""This module sums up what was read from the imported files: the games, the columns and the skipped rows."""

from rich.console import Group

from model.sheets.batch import Batch
from model.sheets.sheet import SheetGame
from tui.common.views.figures import and_more, labelled, money, number, remarks
from tui.common.views.text import BLANK, Lines, flow, paragraph, span
from tui.common.words import t

_SHOWN = 20


def _game(game: SheetGame) -> Lines:
    results = [span(f"{name} ") + money(gross) for name, gross in game.entries]
    water = [labelled("overview.water", number(game.water))] if game.water else []
    return flow([span(str(game.played_at.day if game.played_at else "–"), "head"), *results, *water], gap=2)


def import_summary_view(batch: Batch) -> Group:
    """Return a summary of what an import found in its files: the games or totals, and the notes."""
    games = [game for sheet in batch.sheets for game in sheet.games]
    totals = [span(f"{name} ") + money(amount) for sheet in batch.sheets for name, amount, _ in sheet.totals]
    return Group(
        flow(totals, gap=2) if totals else paragraph(t("files.found", count=len(games)), "ok"),
        *map(_game, games[:_SHOWN]),
        *and_more(len(games) - _SHOWN),
        BLANK,
        remarks(batch.notes, "muted"),
    )
