"""This module shows a summary of imported files and the preview of an import, and names export headings."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType

from model.sheets.batch import Batch
from model.sheets.export import BOARD_COLUMNS, GAME_COLUMNS, MONEY_COLUMNS, MONEY_KINDS
from model.sheets.sheet import SheetGame
from model.storage.change import Import
from model.storage.kinds import GAMES
from tui.common.views.figures import and_more, labelled, money, number, player_name, remarks, warnings
from tui.common.views.preview import ChangeView
from tui.common.views.table import column, listing, name_column
from tui.common.views.text import BLANK, Lines, flow, heading, paragraph, span
from tui.common.words import t
from tui.features.entry.views.results import results_table
from tui.features.games.views import games_columns, games_row
from tui.features.rules.views.settings import assumed_notice

_SHOWN = 20


def _game(game: SheetGame) -> Lines:
    results = [span(f"{name} ") + money(gross) for name, gross in game.entries]
    water = [labelled("overview.water", number(game.water))] if game.water else []
    return flow([span(str(game.stamp.day if game.stamp else "–"), "head"), *results, *water], gap=2)


def import_summary_view(batch: Batch) -> Group:
    """Return what was read from the files: the warnings, the games or totals, and the notes."""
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


def export_headings() -> dict[str, str]:
    """Return the exported file's sheet names, column headings and money labels, in the current language."""
    sheets = "games_sheet", "board_sheet", "money_sheet"
    keys = *GAME_COLUMNS, *BOARD_COLUMNS, *MONEY_COLUMNS, *MONEY_KINDS, *sheets
    return {key: t(f"heading.{key}") for key in keys}


_IMPORTED_SHOWN = 10


class ImportView(ChangeView):
    def details(self) -> Iterable[RenderableType]:
        assert isinstance(self.change, Import)
        return _imported(self.change, self.by)


def _imported(change: Import, by: str) -> Iterator[RenderableType]:
    games = change.to(GAMES)
    roster, moved, new = change.roster, change.net_changes(), set(change.newcomers)
    rows = [
        [
            player_name(roster[player].name, new=player in new),
            money(sheet),
            money(before),
            money(before + moved[player]),
        ]
        for player, sheet, before in change.totals
    ]
    if rows:
        yield BLANK
        yield listing(
            [name_column(), column("in_sheet"), column("ledger_now", 1), column("ledger_after")], rows
        )
    if games.fresh:
        yield paragraph(t(f"import.other_ways_{by}"), "head")
    for before, after in games.rewrites:
        if before and after:
            yield heading(t("where.game", id=after.id))
            yield results_table(after, roster, before)
    added = [after for before, after in games.rewrites if after and not before and not after.deleted]
    if shown := added[:_IMPORTED_SHOWN]:
        yield heading(t("preview.first_games"))
        yield listing(games_columns(), [games_row(game, roster) for game in shown])
        yield from and_more(len(games.rewrites) - len(shown))
    if games.fresh:
        yield from assumed_notice(change.base.book.on(games.afters[-1].day))
