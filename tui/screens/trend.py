"""The trend chart, with players toggled by letter or by cursor."""

from string import ascii_uppercase

from model import queries
from model.queries import ALL_TIME, Period
from model.session import Session
from tui.screens.periods import choose_period
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import Line, flow, paragraph, span, styled
from tui.views.board import period_name
from tui.views.trend import colours, legend, readable_few, trend_chart
from tui.words import t


class TrendPage(Page):
    ready = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._period, self._gross, self._index = ALL_TIME, False, 0
        self._chosen: set[int] | None = None  # None until someone is toggled
        self._styles: dict[int, str] = {}

    def load(self, session: Session) -> None:
        board = queries.board(session, self._period)
        self._tallies = [row.tally for row in board.rows]
        chosen = readable_few(board) if self._chosen is None else self._chosen
        self._styles = colours((t.player for t in self._tallies if t.player in chosen), self._styles)
        self._shown = set(self._styles)
        self._trend = queries.trend(session, self._shown, self._period, self._gross)
        self._index = min(self._index, max(len(self._tallies) - 1, 0))
        self._charts: dict[tuple[int, int], list[Line]] = {}

    def press(self, key: Key) -> bool:
        step = {"left": -1, "up": -1, "right": 1, "down": 1}.get(key.name, 0)
        letter = key.command.upper()
        if step and self._tallies:
            self._index = (self._index + step) % len(self._tallies)
        elif key.text.isupper() and len(letter) == 1 and letter in ascii_uppercase[: len(self._tallies)]:
            self._index = ascii_uppercase.index(letter)
            self._toggle()
        elif key.command == " " and self._tallies:
            self._toggle()
        else:
            return False
        return True

    def actions(self) -> list[Action]:
        period = Action(
            "p", t("do.period"), lambda: choose_period(self.desk, self._period, self._set_period), True
        )
        if not self._tallies:
            return [period]
        everyone = {tally.player for tally in self._tallies}
        return [
            Action("←→", t("do.pick"), None, True),
            Action("enter", t("do.toggle"), self._toggle, True),
            period,
            Action("g", t("do.show_net" if self._gross else "do.show_gross"), self._switch, True),
            Action(
                "a", t("do.everyone"), lambda: self._choose(None if self._shown == everyone else everyone)
            ),
            Action("o", t("do.only"), lambda: self._choose({self._tallies[self._index].player})),
            Action("A-Z", t("do.toggle_letter"), None),
        ]

    def _choose(self, players: set[int] | None) -> None:
        self._chosen, self.seen = players, None

    def _toggle(self) -> None:
        self._choose(self._shown ^ {self._tallies[self._index].player})

    def _switch(self) -> None:
        self._gross, self.seen = not self._gross, None

    def _set_period(self, period: Period) -> None:
        self._period, self.seen = period, None

    def _legend(self, width: int, most: int) -> list[Line]:
        items = []
        for index, item in enumerate(legend(self._tallies, self._styles, self._gross)):
            here = index == self._index
            item = (
                span((">" if here else " ") + ascii_uppercase[index : index + 1], "key" if here else "dim")
                + item
            )
            items.append(styled(item, "cursor") if here else item)
        top = max(len(flow(items[: self._index + 1], width, 1)) - most, 0)
        return flow(items, width, 1)[top : top + most]

    def draw(self, width: int, height: int) -> Drawing:
        title = span(t("trend.gross" if self._gross else "trend.net"), "title") + span(
            f" · {period_name(self._period)}", "dim"
        )
        if not self._trend.games:
            return Drawing([title, [], *paragraph(t("board.none"), width, "dim")])
        below = self._legend(width, max(height // 5, 3))
        size = width, height - 1 - len(below)
        if size not in self._charts:
            self._charts[size] = trend_chart(self._trend, self._tallies, self._styles, *size, ascii_uppercase)
        return Drawing([title, *self._charts[size], *below])
