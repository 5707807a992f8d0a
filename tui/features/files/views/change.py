"""This module shows the preview of an import."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType

from model.storage.change import Import
from model.storage.kinds import GAMES
from tui.common.views.figures import and_more, money, player_name
from tui.common.views.preview import ChangeView
from tui.common.views.table import column, listing, name_column
from tui.common.views.text import BLANK, heading, paragraph
from tui.common.words import t
from tui.features.entry.views.results import results_table
from tui.features.games.views import games_columns, games_row
from tui.features.rules.views.settings import assumed_notice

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
