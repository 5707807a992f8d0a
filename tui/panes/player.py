"""One player: where they stand, and every game they played."""

from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.content import Content

from model.queries.board import Profile, read_profiles
from model.queries.games import games_of
from model.queries.money import read_account
from model.queries.trend import read_trend
from model.storage.session import Session
from tui.host import TALL
from tui.locales.words import t
from tui.panes import requests
from tui.panes.pane import Pane
from tui.views.player import history_columns, history_row, player_chart, player_title, player_view
from tui.views.table import Row
from tui.views.text import BLANK, NOTHING, span
from tui.widgets.offers import offer
from tui.widgets.player_card import PlayerCard
from tui.widgets.row_list import RowList

_CHART_HEIGHT = {True: 9, False: 8}  # in a tall window, or a short one


class PlayerPane(Pane):
    BINDINGS = [
        offer("enter", "open", "do.open_game", footer=True),
        offer("s", "statement", "do.statement", footer=True),
    ]

    def __init__(self, name: str) -> None:
        super().__init__()
        self._player_name = name
        self._profile: Profile | None = None
        self._totals: dict[int, int] = {}  # after each game, by its number, newest first
        self._list = self.main = RowList(history_columns, self._rows, above=self._summary)
        self._card = PlayerCard()

    @property
    def heading(self) -> str:
        return player_title(self._profile) if self._profile else ""

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel", "column")
        yield self._card

    def load(self, session: Session) -> None:
        self._player_id = session.roster.named(self._player_name).id
        self._profile, self._trend = (
            read_profiles(session)[self._player_id],
            read_trend(session, [self._player_id]),
        )
        self._account, self._roster = read_account(session), session.roster
        totals = reversed(self._trend.totals[self._player_id])
        self._totals = {self._trend.games[place][0]: total for place, total in totals}

    def _rows(self, first: int, count: int) -> list[Row]:
        games = self.app.read(partial(games_of, player=self._player_id, limit=count, offset=first)) or []
        # After a save that this pane has yet to hear of, the rows wait for it to read again.
        if [game.id for game in games] != list(self._totals)[first : first + count]:
            return []
        return [history_row(game, self._player_id, self._totals[game.id]) for game in games]

    def _summary(self) -> RenderableType:
        if not self._profile:
            return NOTHING
        none_yet = NOTHING if self._totals else span(t("player.no_games"), "muted")
        if self.wide:
            return none_yet
        if not self._totals:
            return Group(player_view(self._profile, self._account, self._roster), BLANK, none_yet)
        height = _CHART_HEIGHT[self.app.size.height >= TALL]
        return Group(
            player_view(self._profile, self._account, self._roster),
            player_chart(self._profile, self._trend, height),
        )

    def show(self) -> None:
        self._list.border_title = Content(t("player.games") if self.wide else "")
        self._list.show(len(self._totals))
        self._card.show(self._profile if self.wide else None)

    def on_resize(self) -> None:
        if self._card.display != self._card.showing:
            self.show()

    def on_row_list_tapped(self) -> None:
        self.action_open()

    def offered(self, action: str) -> bool:
        return bool(self._account if action == "statement" else self._totals)

    def action_statement(self) -> None:
        self.post_message(requests.OpenStatement(self._player_name))

    def action_open(self) -> None:
        self.post_message(requests.OpenGame(list(self._totals)[self._list.cursor]))
