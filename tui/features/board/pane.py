"""This module holds the leaderboard tab, which is the first thing that the app shows."""

from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from engine.errors import Finding
from engine.game import Game
from engine.standings import SORT_KEYS, Standing, sorted_by
from model.queries.board import Board, Profile, read_board, read_profiles
from model.queries.games import page_of_games
from model.queries.periods import ALL_TIME, Period, present_season
from model.storage.session import Session
from tui.common import navigation, settings
from tui.common.base_app import MEDIUM, TALL
from tui.common.period_pane import PERIOD_KEY, PeriodTab
from tui.common.screens.pages import ChatScreen, PaneScreen
from tui.common.views.figures import none_yet
from tui.common.views.periods import period_name
from tui.common.views.text import NOTHING, Lines, span, tappable, wrapped
from tui.common.widgets.document import Caption, Panel
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import t
from tui.features.board.player_card import PlayerCard
from tui.features.board.views.board import (
    board_columns,
    board_row,
    board_text,
    overview,
    overview_line,
    recent_game,
)
from tui.features.board.views.welcome import welcome
from tui.features.tonight.views.banner import banner_view, table_summary

_NO_GAMES = Board(ALL_TIME, games=0, water=0, pool=0, last_day=None, rows=[])
_RECENT, _MIN_RECENT = 16, 2
# The panel of recent games is shown only if the window has this many rows left after the players' rows. The
# dict's key is True for a window large enough to draw frames and the tiles of overview figures.
_ROOM_FOR_RECENT = {True: 12, False: 9}


class BoardPane(PeriodTab):
    BINDINGS = [
        shortcut("enter", "open", "do.player", footer=True),
        PERIOD_KEY,
        shortcut("r", "records", "do.records", footer=True),
        shortcut("c", "copy", "do.copy", footer=True),
    ]
    MENU = [menu_item("choose_sort", "do.sort"), menu_item("rivals", "do.rivals")]

    def __init__(self) -> None:
        super().__init__()
        self._board, self._sort = _NO_GAMES, "net"
        self._rows: list[Standing] = []
        self._recent: list[Game] = []
        self._profiles: dict[int, Profile] = {}
        self._list = self.main = RowList(
            columns=lambda: board_columns(self._sort),
            rows=lambda first, count: map(board_row, self._rows[first : first + count]),
            above=self._when_empty,
        )
        self._tiles = {key: Caption(partial(self._tile, key), classes="tile") for key in overview(_NO_GAMES)}
        self._overview = Caption(self._overview_line, id="overview")
        self._latest = Panel(lambda: Lines(self._recent_lines), id="recent", classes="panel")
        self._card = PlayerCard()
        self._table: Finding | None = None  # This finding sums up the live table, if it is open.
        self._banner = Caption(lambda: banner_view(self._table), id="banner")

    def compose(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield self._banner
            yield Horizontal(*self._tiles.values(), id="tiles")
            yield self._overview
            yield self._list.add_class("panel")
            yield self._latest
        yield self._card

    def prepare(self, session: Session) -> None:
        if not self.ready and settings.recall("opens") == "season":
            self.period = present_season(session)
        super().prepare(session)

    def load(self, session: Session) -> None:
        selected = self._selected
        preloaded, self.app.first_board = self.app.first_board.get(session.state), {}
        self._board = (
            preloaded if preloaded and preloaded.period == self.period else read_board(session, self.period)
        )
        self._roster, self._rows = session.roster, sorted_by(self._board.rows, self._sort)
        self._recent = page_of_games(session, _RECENT, period=self.period)
        self._profiles = read_profiles(session, self._board)
        self._table = table_summary(session)
        # Keep the cursor on the same player, even if someone else's save has reordered the rows.
        players = [row.tally.player for row in self._rows]
        wanted = selected.player if selected else self._roster.find(settings.member())
        self._list.cursor = players.index(wanted.id) if wanted and wanted.id in players else 0

    @property
    def _shows_leaderboard(self) -> bool:
        """Return True to show the leaderboard, or False to show the welcome text for an empty ledger."""
        return bool(self._rows) or self.period != ALL_TIME

    @property
    def _selected(self) -> Profile | None:
        return self._profiles[self._rows[self._list.cursor].tally.player] if self._rows else None

    def show(self) -> None:
        self._list.border_title = Content(period_name(self.period) if self._shows_leaderboard else "")
        self._latest.border_title = Content(t("board.recent"))
        for key, tile in self._tiles.items():
            tile.border_title = Content(t(key))
        for view in (*self._tiles.values(), self._banner, self._overview):
            view.redraw()
        self._latest.redraw()
        self._list.show(len(self._rows), follow=not self.is_mounted)
        self.on_resize()

    @property
    def _spare_rows(self) -> int:
        width, height = self.app.size
        return (
            height
            - len(self._rows)
            - bool(self._table)
            - _ROOM_FOR_RECENT[width >= MEDIUM and height >= TALL]
        )

    def on_resize(self) -> None:
        classes = {"-empty": not self._rows, "-recent": bool(self._recent) and self._spare_rows >= 0}
        self.update_classes(classes, update=self.is_mounted)
        self.on_row_list_moved()

    def on_row_list_moved(self) -> None:
        self._card.show(self._selected if self.wide and self.is_mounted else None, self.period)

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again or not self.wide:
            self.action_open()

    def _tile(self, key: str) -> Text:
        return overview(self._board)[key]

    def _overview_line(self) -> RenderableType:
        """Return the period's name and its summary figures, which a narrow window shows above the list."""
        if not self._shows_leaderboard:
            return NOTHING
        period = tappable(span(f"{period_name(self.period)} ▾", "head"), "pane.period")
        # On a phone the tabs may leave no room for the member's name, so it is shown here.
        member = span(t("board.member", name=settings.member()) if settings.member() else "", "muted")
        return Group(wrapped(period + member), overview_line(self._board) if self._rows else NOTHING)

    def _when_empty(self) -> RenderableType:
        if self._rows or not self.ready or (self.app.state and self.app.state.missing):
            return NOTHING
        return none_yet("board.none") if self._shows_leaderboard or self.app.ledger.read_only else welcome()

    def _recent_lines(self, width: int) -> list[Text]:
        shown = self._recent[: self._spare_rows + _MIN_RECENT]
        return [line for game in shown for line in recent_game(game, self._roster, width)]

    def is_available(self, action: str) -> bool:
        return bool(self._rows) if action in ("open", "rivals") else self._shows_leaderboard

    def action_open(self) -> None:
        if self._selected:
            self.post_message(navigation.OpenPlayer(self._selected.player.name, self.period))

    def action_open_game(self, id: int) -> None:
        self.post_message(navigation.OpenGame(id))

    def show_period(self, period: Period) -> None:
        super().show_period(period)
        self._list.move_to(0)

    def action_records(self) -> None:
        from tui.features.board.records_page import RecordsPane

        self.app.push_screen(PaneScreen(RecordsPane(self.period)))

    def action_rivals(self) -> None:
        from tui.features.board.rivals_page import RivalsPane

        if self._selected:
            self.app.push_screen(PaneScreen(RivalsPane(self._selected.player.name, self.period)))

    def action_choose_sort(self) -> None:
        from tui.common.screens.dialogs import ActionMenu

        choices = {t(f"column.{key}"): partial(self.action_sort, key) for key in SORT_KEYS if key != "wins"}
        ActionMenu(t("do.sort"), choices, current=t(f"column.{self._sort}")).open()

    def action_sort(self, key: str) -> None:
        self._sort, self._rows = key, sorted_by(self._board.rows, key)
        self._list.move_to(0)
        self.show()

    def action_copy(self) -> None:
        ChatScreen(board_text(self._board)).open()
