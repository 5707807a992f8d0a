"""The list of games, newest first. Only the part around the cursor is read."""

from engine.game import Game
from model import clock, queries
from model.session import Session
from tui.screens.form import Input, Prompt
from tui.screens.game import GamePage, game_actions
from tui.screens.scrolling import Cursor, pointed
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import beside, paragraph, span
from tui.views.game import game_view, games_list
from tui.words import t

_AROUND = 200  # more than any window has rows
_ROOM_FOR_DETAIL, _LIST_WIDTH = 130, 72


class GamesPage(Page):
    ready = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._deleted, self._cursor = False, Cursor()
        self._games: dict[int, Game] = {}  # by place in the list
        self._anchor: Game | None = None

    @property
    def _current(self) -> Game | None:
        return self._games.get(self._cursor.index)

    def load(self, session: Session) -> None:
        self._roster, self._book = session.roster, session.rules
        self._count = queries.count_games(session, self._deleted)
        if self._anchor:
            # Someone else's save must not slide another game under the cursor.
            self._cursor.index = queries.count_games(session, self._deleted, after=self._anchor.order)
        self._cursor.index = self._middle = max(min(self._cursor.index, self._count - 1), 0)
        first = max(self._middle - _AROUND, 0)
        self._games = dict(
            enumerate(queries.page_of_games(session, 2 * _AROUND, first, self._deleted), first)
        )

    def press(self, key: Key) -> bool:
        if not self._cursor.press(key, self._count):
            return False
        if abs(self._cursor.index - self._middle) > _AROUND // 4:
            self._anchor, self.seen = None, None
        else:
            self._anchor = self._current if self._cursor.index else None
        return True

    def actions(self) -> list[Action]:
        actions = []
        if game := self._current:
            actions.append(
                Action("enter", t("do.open"), lambda: self.desk.push(GamePage(self.desk, game.id)), True)
            )
            actions += game_actions(self.desk, game, self._roster)
        return [
            *actions,
            Action("v", t("do.live_games" if self._deleted else "do.deleted_games"), self._switch, True),
            Action("g", t("do.find"), self._ask),
        ]

    def _switch(self) -> None:
        self._deleted, self._cursor, self._anchor, self.seen = not self._deleted, Cursor(), None, None

    def _ask(self) -> None:
        self.desk.push(
            Prompt(self.desk, t("do.find"), Input("games.find", hint="games.find_hint"), self._find)
        )

    def _find(self, text: str) -> None:
        number = text.strip().lstrip("#＃")
        with self.desk.ledger.reading() as session:
            if number.isdecimal() and len(number) < 8:
                game = session.game(int(number))
                self._deleted, order = game.deleted, game.order
            else:
                order = clock.typed_day(text), session.next_game_id
            self._cursor.index = queries.count_games(session, self._deleted, after=order)
        self._anchor, self.seen = None, None
        self.desk.pop()

    def draw(self, width: int, height: int) -> Drawing:
        above = [span(t("games.deleted"), "title")] if self._deleted else []
        if not self._current:
            return Drawing(
                [*above, [], *paragraph(t("games.none" if self._deleted else "board.empty"), width, "dim")]
            )
        wide = width >= _ROOM_FOR_DETAIL
        places = [i for i in self._cursor.window(self._count, height - len(above) - 1) if i in self._games]
        header, rows = games_list(
            [self._games[i] for i in places], self._roster, (_LIST_WIDTH if wide else width) - 2
        )
        lines = [*above, span("  ") + header]
        lines += [pointed(row, place == self._cursor.index) for place, row in zip(places, rows, strict=True)]
        if wide:
            lines = beside(
                lines,
                _LIST_WIDTH,
                game_view(self._current, self._roster, self._book, width - _LIST_WIDTH - 3),
                height,
            )
        return Drawing(lines, None, f"{self._cursor.index + 1}/{self._count}")
