"""The seasons: their list, their line in the log, and one's summary for a chat."""

from collections.abc import Mapping

from rich.console import Group, RenderableType

from engine.records import Record
from model import clock
from model.queries.board import Board
from model.queries.periods import Period
from model.roster import Roster
from model.storage.log import Item
from tui.locales.words import t
from tui.views.board import board_view
from tui.views.chat import board_text
from tui.views.figures import changed, number
from tui.views.records import record_line, records_view
from tui.views.table import Column, Row, column, name_column
from tui.views.text import BLANK, paragraph, span, wrapped


def season_columns() -> list[Column]:
    return [name_column("season"), column("from", text=True), column("to", 1, text=True), column("games")]


def season_row(period: Period, games: int) -> Row:
    last = span(str(period.last)) if period.last else span(t("season.open"), "muted")
    return [span(period.name, "strong"), span(str(period.first)), last, number(games)]


def season_item(item: Item) -> RenderableType:
    before, after = item.before or item.after or {}, item.after
    if not after:
        return wrapped(span(t("season.removed", **before), "warn"), hang=2)
    name = changed(span(before["name"], "strong"), span(after["name"], "strong"))
    return wrapped(name + span(" · " + t("season.from", day=after["day"])), hang=2)


def _standing(board: Board) -> str:
    first, last = board.period.first, board.period.last
    if last and last < clock.today():
        return t("season.final", first=first, last=last)
    return t("season.so_far", first=first)


def season_view(board: Board, records: Mapping[str, Record], roster: Roster) -> RenderableType:
    return Group(
        board_view(board, board.rows, sort="net"),
        paragraph(_standing(board), "muted"),
        *([BLANK, records_view(records, roster, board.period)] if records else []),
    )


def season_text(board: Board, records: Mapping[str, Record], roster: Roster) -> str:
    title, *rows = board_text(board).split("\n")
    held = [record_line(name, record, roster) for name, record in records.items()]
    return "\n".join([title, _standing(board), *rows, *([""] if held else []), *held])
