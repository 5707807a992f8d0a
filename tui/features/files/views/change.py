"""This module shows the preview of an import."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType

from model.storage.change import Import
from model.storage.kinds import GAMES
from tui.common.views.figures import and_more, changed, money, player_name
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


def _totals(change: Import) -> Iterator[RenderableType]:
    """Yield a table of each player's total in the ledger, before and after the import.

    The table also shows what each player won or lost in the imported games. A warning follows if the amounts
    to be saved differ from those in the file.
    """
    grosses, nets = change.game_sums
    moved, new, rows, differs = change.net_changes(), set(change.newcomers), [], False
    has_games = any(total.gross is not None for total in change.totals)
    for player, before, gross, net in change.totals:
        pairs = [(gross, grosses[player]), (net, nets[player])] if has_games else []
        differs |= any(in_sheet not in (None, own) for in_sheet, own in pairs)
        sums = [changed(money(own if in_sheet is None else in_sheet), money(own)) for in_sheet, own in pairs]
        name = player_name(change.roster[player].name, new=player in new)
        rows.append([name, *sums, money(before), money(before + moved[player])])
    sum_columns = [column("gross"), column("net", 1)] if has_games else []
    yield listing([name_column(), *sum_columns, column("ledger_now", 2), column("ledger_after")], rows)
    if differs:
        yield paragraph(t("import.sheet_differs"), "warn")


def _imported(change: Import, by: str) -> Iterator[RenderableType]:
    games = change.rewrites_of(GAMES)
    roster = change.roster
    if change.totals:
        yield from (BLANK, *_totals(change))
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
        yield from and_more(sum(not before for before, _ in games.rewrites) - len(shown))
    if games.fresh:
        yield from assumed_notice(change.base.book.on(games.afters[-1].day))
