"""The leaderboard, where the app opens. What it leads to is imported when it is asked for."""

from functools import partial

from engine.game import Game
from engine.standings import SORT_KEYS, sorted_by
from model import queries
from model.queries import ALL_TIME, Period
from model.session import Session
from tui.screens.scrolling import Cursor
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import Line, cells, fit, flow, paragraph, span, width_of
from tui.views.board import leaderboard, net_bar, overview, period_name
from tui.views.figures import money
from tui.words import day_name, t

_RECENT = 40
_ROOM_FOR_BARS = 24


class BoardPage(Page):
    ready = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._period, self._sort, self._cursor = ALL_TIME, "net", Cursor()

    def load(self, session: Session) -> None:
        self._board = queries.board(session, self._period)
        self._rows = sorted_by(self._board.rows, self._sort)
        self._roster = session.roster
        self._recent = queries.page_of_games(session, _RECENT) if self._period == ALL_TIME else []

    def press(self, key: Key) -> bool:
        return self._cursor.press(key, len(self._rows))

    def actions(self) -> list[Action]:
        begun = bool(self._rows) or self._period != ALL_TIME
        actions = [Action("enter", t("do.player"), self._open_player, True)] if self._rows else []
        if begun:
            actions += [
                Action("p", t("do.period"), self._choose_period, True),
                Action("s", t("do.sort"), self._choose_sort, True),
                Action("c", t("do.copy"), self._share, True),
            ]
        return [
            *actions,
            Action("i", t("do.import"), partial(self._files, "import"), not begun, writes=True),
            Action("x", t("do.export"), partial(self._files, "export"), writes=True),
        ]

    def _open_player(self) -> None:
        from tui.screens.player import PlayerPage

        self.desk.push(
            PlayerPage(self.desk, self._rows[min(self._cursor.index, len(self._rows) - 1)].tally.name)
        )

    def _choose_period(self) -> None:
        from tui.screens.periods import choose_period

        choose_period(self.desk, self._period, lambda period: self._show(period, self._sort))

    def _choose_sort(self) -> None:
        from tui.screens.menu import Menu

        keys = [key for key in SORT_KEYS if key != "wins"]
        choices = [Action("", t(f"column.{key}"), partial(self._show, self._period, key)) for key in keys]
        self.desk.push(Menu(self.desk, t("do.sort"), choices, keys.index(self._sort)))

    def _show(self, period: Period, sort: str) -> None:
        self._period, self._sort, self._cursor, self.seen = period, sort, Cursor(), None

    def _share(self) -> None:
        from tui.screens.chat import share
        from tui.views.chat import board_text

        share(self.desk, board_text(self._board))

    def _files(self, direction: str) -> None:
        from tui.screens.files import ExportForm, ImportForm

        self.desk.push((ImportForm if direction == "import" else ExportForm)(self.desk))

    def _welcome(self, width: int, roomy: bool) -> list[Line]:
        if self.desk.ledger.read_only:
            return [[], *paragraph(t("board.none"), width, "dim")]
        gap: list[Line] = [[]] * roomy
        lines = [span("♠ ♥ pokerledger ♦ ♣", "title"), *paragraph(t("welcome.intro"), width), []]
        for key, step in (("5", "rules"), ("i", "import"), ("n", "game")):
            first, *rest = paragraph(t(f"welcome.{step}"), width - 4)
            lines += [span(f" {key}  ", "key") + first, *(span("    ") + line for line in rest), *gap]
        return [*lines, span(" l  ", "key") + span(t("welcome.language"), "dim")]

    def _recent_lines(self, game: Game, width: int) -> list[Line]:
        results = sorted(game.results, key=lambda result: -result.net)
        day = span(day_name(game.day), "dim")
        items = [span(self._roster[result.player].name + " ") + money(result.net) for result in results]
        if width < 70:
            return [day, *flow(items, width, 2)]
        indent = cells(day_name(game.day)) + 2
        return [fit([] if n else day, indent) + line for n, line in enumerate(flow(items, width - indent, 2))]

    def draw(self, width: int, height: int) -> Drawing:
        board, roomy = self._board, height > 16
        if not board.rows and self._period == ALL_TIME:
            return Drawing(self._welcome(width, roomy))
        above = [span(period_name(self._period), "title")] if self._period != ALL_TIME else []
        above += overview(board, width) + [[]] * roomy
        if not self._rows:
            return Drawing(above + paragraph(t("board.none"), width, "dim"))
        header, rows = leaderboard(self._rows, self._sort, width - 2)
        if (spare := width - 4 - width_of(header)) >= _ROOM_FOR_BARS:
            largest, half = max(abs(row.tally.net) for row in self._rows), min(spare // 2 - 1, 28)
            bars = (net_bar(row.tally.net, largest, half) for row in self._rows)
            rows = [line + span("  ") + bar for line, bar in zip(rows, bars, strict=True)]
        drawing = self._cursor.draw([*above, span("  ") + header], rows, height)
        title: list[Line] = [[], span(t("board.recent"), "title")]
        for game in self._recent:
            if len(drawing.lines) + len(more := title + self._recent_lines(game, width)) > height:
                break
            drawing.lines.extend(more)
            title = []
        return drawing
