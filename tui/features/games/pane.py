"""This module holds the tab that lists the games, newest first. It reads them a page at a time."""

from functools import partial

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.content import Content

from engine.game import Game
from model import clock
from model.queries.game_pages import GamePage, page_of
from model.queries.games import count_games, game_number, page_of_games
from model.queries.money import read_account
from model.queries.periods import ALL_TIME
from model.storage.session import Order, Session
from tui.common import navigation
from tui.common.period_pane import PERIOD_KEY, PeriodTab
from tui.common.screens.forms import Prompt
from tui.common.views.figures import none_yet
from tui.common.views.periods import titled
from tui.common.views.table import Column, Row
from tui.common.views.text import NOTHING
from tui.common.widgets.document import Panel
from tui.common.widgets.row_list import PAGE, RowList
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import t
from tui.features.games.page import GAME_KEYS, GameActions
from tui.features.games.views import game_title, games_columns, games_row


class GamesPane(GameActions, PeriodTab):
    BINDINGS = [
        shortcut("enter", "open", "do.open", footer=True),
        *GAME_KEYS,
        PERIOD_KEY,
    ]
    MENU = [
        menu_item("find", "do.find"),
        menu_item("show_deleted", "do.deleted_games"),
        menu_item("show_live", "do.live_games"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._deleted, self._count, self._cursor = False, 0, 0
        self._games: dict[int, Game] = {}  # The games read so far are keyed by their index in the list.
        self._list = self.main = RowList(self._columns, self._rows, above=self._when_empty)
        self._side = Panel(self.view, classes="panel side")

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel", "column")
        yield self._side

    @property
    def current(self) -> Game | None:
        return self._games.get(self._list.cursor)

    def load(self, session: Session) -> None:
        # Keep the cursor on the same game, even if someone else's save has added or removed rows.
        anchor = self.current.order if self.current and self._list.cursor else None
        self._load_at(session, anchor)

    def _load_at(self, session: Session, order: Order | None) -> None:
        """Reload the list of games, with the cursor on the game at `order`, or at the top if that is None.

        `order` is a game's sort key, (date, id). If no game has that key, the cursor goes to the next older
        game.
        """
        self._count, self._games = count_games(session, self._deleted, period=self.period), {}
        self._shown = None
        newer = count_games(session, self._deleted, after=order, period=self.period) if order else 0
        self._cursor = max(min(newer, self._count - 1), 0)
        self._read_page(self._cursor, session)

    def _read_page(self, place: int, session: Session) -> None:
        first = place - place % PAGE
        games = page_of_games(session, PAGE, first, self._deleted, self.period)
        self._games.update(enumerate(games, first))
        self._roster = session.roster

    def _fetch(self, place: int) -> None:
        if place not in self._games:
            self.app.read(partial(self._read_page, place))

    def _rows(self, first: int, count: int) -> list[Row]:
        self._fetch(first)
        shown = (self._games.get(place) for place in range(first, first + count))
        return [games_row(game, self._roster) for game in shown if game]

    def _columns(self) -> list[Column]:
        return [column._replace(tap="pane.find") for column in games_columns()]

    def _when_empty(self) -> RenderableType:
        if self._count or not self.ready:
            return NOTHING
        if self._deleted:
            return none_yet("games.none")
        return none_yet("board.empty" if self.period == ALL_TIME else "board.none")

    def show(self) -> None:
        narrowed, title = self.period != ALL_TIME, t("games.deleted" if self._deleted else "games.live")
        self.set_class(self._deleted or narrowed, "-titled")
        self._list.border_title = Content(titled(title, self.period) if narrowed else title)
        self._list.show(self._count, self._cursor)
        self.on_row_list_moved()

    def on_row_list_moved(self) -> None:
        self._cursor = self._list.cursor
        if self._count:
            self._fetch(self._cursor)
        self._show_beside()
        self.refresh_bindings()

    def on_resize(self) -> None:
        if not self._shown:
            self._show_beside()

    def _show_beside(self) -> None:
        """Show the selected game in the side panel.

        A narrow window has no side panel, so there the game's details are not read from the ledger at all.
        """
        game, last = self.current, self._shown

        def read(session: Session) -> GamePage:
            assert game
            return page_of(session, game, last.account if last else read_account(session))

        self._shown = self.app.read(read) if game and self.wide else None
        self._side.border_title = Content(game_title(game) if game else "")
        self._side.scroll_line(0)
        self._side.redraw()

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again or not self.wide:
            self.action_open()

    def is_available(self, action: str) -> bool:
        own = {
            "open": self.current is not None,
            "show_deleted": not self._deleted,
            "show_live": self._deleted,
        }
        return own.get(action, super().is_available(action))

    def action_open(self) -> None:
        if self.current:
            self.post_message(navigation.OpenGame(self.current.id))

    def action_show_deleted(self) -> None:
        self._deleted, self._games = not self._deleted, {}
        self.reload()

    action_show_live = action_show_deleted

    def action_find(self) -> None:
        self.app.push_screen(Prompt(t("do.find"), "games.find", self._find, hint="games.find_hint"))

    def _find(self, text: str) -> None:
        with self.app.ledger.reading() as session:
            if (number := game_number(text)) is not None:
                game = session.game(number)
                self._deleted, order = game.deleted, game.order
            else:
                order = clock.typed_day(text), session.next_game_id
            self.period = self.app.period = ALL_TIME  # The game may lie outside the period that is shown.
            self._load_at(session, order)
        self.show()
