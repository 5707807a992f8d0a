"""This module shows the list of seasons, a season's summary, and a change to a season."""

from collections.abc import Iterable, Mapping

from rich.console import Group, RenderableType

from engine.records import Record
from model import clock
from model.queries.board import Board
from model.queries.periods import Period
from model.roster import Roster
from model.storage.log import Item
from tui.common.views.figures import changed, number
from tui.common.views.preview import ChangeView
from tui.common.views.table import Column, Row, column, name_column
from tui.common.views.text import BLANK, paragraph, span, wrapped
from tui.common.words import t
from tui.features.board.views.board import board_text, board_view
from tui.features.board.views.records import record_line, records_view


def season_columns() -> list[Column]:
    return [name_column("season"), column("from", text=True), column("to", 1, text=True), column("games")]


def season_row(period: Period, games: int) -> Row:
    last = span(str(period.last)) if period.last else span(t("season.open"), "muted")
    return [span(period.name, "strong"), span(str(period.first)), last, number(games)]


def season_item(item: Item) -> RenderableType:
    """Return the line, in the log or a preview, for a season that was started, renamed or removed."""
    before, after = item.before or item.after or {}, item.after
    if not after:
        return wrapped(span(t("season.removed", **before), "warn"), hang=2)
    name = changed(span(before["name"], "strong"), span(after["name"], "strong"))
    return wrapped(name + span(" · " + t("season.from", day=after["day"])), hang=2)


def _final_or_so_far(board: Board) -> str:
    """Return the sentence that says whether the season's standings are final."""
    first, last = board.period.first, board.period.last
    if last and last < clock.default_day():
        return t("season.final", first=first, last=last)
    return t("season.so_far", first=first)


def season_view(board: Board, records: Mapping[str, Record], roster: Roster) -> RenderableType:
    return Group(
        board_view(board, board.rows, sort="net"),
        paragraph(_final_or_so_far(board), "muted"),
        *([BLANK, records_view(records, roster, board.period)] if records else []),
    )


def season_text(board: Board, records: Mapping[str, Record], roster: Roster) -> str:
    """Return a season's standings and records as plain text for a chat."""
    title, *rows = board_text(board).split("\n")
    held = [record_line(name, record, roster) for name, record in records.items()]
    return "\n".join([title, _final_or_so_far(board), *rows, *([""] if held else []), *held])


class SeasonChangeView(ChangeView):
    def details(self) -> Iterable[RenderableType]:
        return map(season_item, self.log_items())
