"""What was read from the files, before the ledger has its say."""

from rich.console import Group

from model.sheets.batch import Batch
from model.sheets.sheet import SheetGame
from tui.locales.words import t
from tui.views.figures import and_more, labelled, money, number, remarks, warnings
from tui.views.text import BLANK, Lines, flow, paragraph, span

_SHOWN = 20


def _game(game: SheetGame) -> Lines:
    results = [span(f"{name} ") + money(gross) for name, gross in game.entries]
    water = [labelled("overview.water", number(game.water))] if game.water else []
    return flow([span(str(game.stamp.day if game.stamp else "–"), "head"), *results, *water], gap=2)


def filed_view(batch: Batch) -> Group:
    games = [game for sheet in batch.sheets for game in sheet.games]
    totals = [span(f"{name} ") + money(amount) for sheet in batch.sheets for name, amount, _ in sheet.totals]
    return Group(
        warnings(batch.warnings),
        flow(totals, gap=2) if totals else paragraph(t("files.found", count=len(games)), "ok"),
        *map(_game, games[:_SHOWN]),
        *and_more(len(games) - _SHOWN),
        BLANK,
        remarks(batch.notes, "muted"),
    )
