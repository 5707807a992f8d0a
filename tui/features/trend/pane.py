"""This module holds the trend tab, which charts the players' running totals.

The user picks players in the legend, and moves a cursor along the games to read their totals.
"""

from collections.abc import Iterator
from string import ascii_uppercase

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from engine.standings import Tally
from model import clock
from model.queries.board import read_board
from model.queries.periods import Period
from model.queries.trend import Trend, read_trend
from model.storage.session import Session
from tui import startup
from tui.common import navigation
from tui.common.base_app import MEDIUM
from tui.common.period_pane import PERIOD_KEY, PeriodTab
from tui.common.views.figures import money
from tui.common.views.text import BLANK, Lines, fit, flowed, span, spread, styled, tappable
from tui.common.widgets.document import Caption, Panel
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import day_name, t
from tui.features.trend.chart_widget import ChartView
from tui.features.trend.views.chart import Chart, Curve, chart, label_room, thresholds_of
from tui.features.trend.views.legend import (
    colours,
    default_players,
    legend_entry,
    shows_all_time_net,
    trend_title,
)

_LEAPS = 12  # This many presses of `[` or `]` take the cursor from one end of the chart to the other.


class TrendPane(PeriodTab):
    BINDINGS = [
        shortcut("down", "pick(1)", "do.pick", footer=True, shown_as="↑↓"),
        Binding("up", "pick(-1)"),
        shortcut("enter", "show_or_hide", "do.toggle", footer=True),
        Binding("space", "show_or_hide"),
        shortcut("left", "move(-1)", "do.cursor", footer=True, shown_as="←→"),
        Binding("right", "move(1)"),
        PERIOD_KEY,
        shortcut("g", "other_chart", "do.other_trend", footer=True, short="bar.other_chart"),
        shortcut("left_square_bracket", "leap(-1)", "do.leap", shown_as="[ ]"),
        Binding("right_square_bracket,pagedown", "leap(1)"),
        Binding("pageup", "leap(-1)"),
        Binding("home", f"leap(-{_LEAPS + 1})"),
        Binding("end", f"leap({_LEAPS + 1})"),
    ]
    MENU = [
        menu_item("open", "do.open_at_cursor"),
        menu_item("everyone", "do.everyone"),
        menu_item("only", "do.only"),
    ]
    HELP = "trend.help"

    def __init__(self) -> None:
        super().__init__()
        self._gross, self._picked = False, 0
        self._chosen: set[int] | None = None  # This stays None until the user chooses who is on the chart.
        self._tallies: list[Tally] = []
        self._trend = Trend([], {}, {})
        self._colours: dict[int, str] = {}
        self._chart = self.main = ChartView(self._plot)
        self._readout = Caption(lambda: Lines(self._readout_line), id="readout")
        self._legend = Panel(lambda: Lines(self._legend_lines), id="legend")
        self._frame = Vertical(self._readout, self._chart, classes="panel column")

    def compose(self) -> ComposeResult:
        yield self._frame
        yield self._legend

    def load(self, session: Session) -> None:
        startup.import_meanwhile("plotext")
        board = read_board(session, self.period)
        self._tallies = [row.tally for row in board.rows]
        chosen = default_players(board) if self._chosen is None else self._chosen
        self._colours = colours(
            (each.player for each in self._tallies if each.player in chosen), self._colours
        )
        self._trend = read_trend(session, self._colours, self.period, self._gross)
        self._picked = min(self._picked, max(len(self._tallies) - 1, 0))
        history = shows_all_time_net(self.period, self._gross)
        self._rules = session.rules.on(clock.today()) if history else None
        if self._chart.cursor is not None and self._chart.cursor >= len(self._trend.games):
            self._chart.cursor = None

    def show(self) -> None:
        self._frame.border_title = Content(trend_title(self.period, self._gross))
        self._legend.border_title = Content(t("overview.players"))
        self._chart.redraw()
        self._show_cursor()

    def _show_cursor(self) -> None:
        self._chart.repaint()
        self._readout.redraw()
        self._legend.redraw()
        self._legend.show_line(len(self._first_legend_lines(self._picked + 1, self._legend.text_width)) - 1)

    @property
    def _game(self) -> int:
        """Return the index of the game under the cursor, or of the last game if there is no cursor yet."""
        return len(self._trend.games) - 1 if self._chart.cursor is None else self._chart.cursor

    def _plot(self, width: int, height: int) -> Chart | None:
        if not self._trend.games:
            return None
        curves = []
        for place, tally in enumerate(self._tallies):
            if tally.player in self._colours:
                # If a name will be cut short, prefix it with its letter from the legend, to tell the lines
                # apart.
                letter = ascii_uppercase[place : place + 1] * (cell_len(tally.name) > label_room(width))
                label = f"{letter} {tally.name}".lstrip()
                curves.append(Curve(tally.player, label, self._colours[tally.player], place == self._picked))
        return chart(self._trend, curves, thresholds_of(self._rules) if self._rules else {}, width, height)

    def _readout_line(self, width: int) -> Iterator[Text]:
        if self._trend.games:
            id, day = self._trend.games[self._game]
            game = span(t("game.title", id=id, day=day_name(day)), "strong")
            yield fit(tappable(game, "pane.open"), width)

    def _entry(self, place: int, width: int) -> Text:
        tally, here = self._tallies[place], place == self._picked
        style, total = self._colours.get(tally.player), None
        if style and self._trend.games:
            total = self._trend.total_at(tally.player, self._game)
        elif self._chart.cursor is None and self.app.size.width >= MEDIUM:
            total = tally.gross if self._gross else tally.net
        letter = span(("▸" if here else " ") + ascii_uppercase[place : place + 1], "key" if here else "muted")
        entry = letter + legend_entry(tally.name, style, None if self.wide else total)
        if self.wide:
            entry = spread(entry, BLANK if total is None else money(total), width)
        entry = tappable(entry, f"pane.tap({place})")
        return styled(entry, "cursor") if here else entry

    def _first_legend_lines(self, count: int, width: int) -> list[Text]:
        entries = [self._entry(place, width) for place in range(min(count, len(self._tallies)))]
        return entries if self.wide else flowed(entries, width, gap=1)

    def _legend_lines(self, width: int) -> list[Text]:
        return self._first_legend_lines(len(self._tallies), width)

    def is_available(self, action: str) -> bool:
        return action == "period" or bool(self._trend.games)

    def on_key(self, event: events.Key) -> None:
        place = ascii_uppercase.find(event.key.upper()) if len(event.key) == 1 else -1
        if (event.character or "").isupper() and 0 <= place < len(self._tallies):
            event.stop()
            self.action_tap(place)

    def on_chart_view_tapped(self, tap: ChartView.Tapped) -> None:
        self.action_move(tap.game - self._game)

    def action_move(self, games: int) -> None:
        self._chart.cursor = max(min(self._game + games, len(self._trend.games) - 1), 0)
        self._show_cursor()

    def action_leap(self, leaps: int) -> None:
        self.action_move(leaps * -(-len(self._trend.games) // _LEAPS))

    def action_open(self) -> None:
        self.post_message(navigation.OpenGame(self._trend.games[self._game][0]))

    def action_pick(self, step: int) -> None:
        self._picked = (self._picked + step) % len(self._tallies)
        self.show()

    def action_tap(self, place: int) -> None:
        self._picked = place
        self.action_show_or_hide()

    def _choose(self, players: set[int] | None) -> None:
        self._chosen = players
        self.reload()

    def action_show_or_hide(self) -> None:
        self._choose(self._colours.keys() ^ {self._tallies[self._picked].player})

    def action_everyone(self) -> None:
        everyone = {tally.player for tally in self._tallies}
        self._choose(None if self._colours.keys() == everyone else everyone)

    def action_only(self) -> None:
        self._choose({self._tallies[self._picked].player})

    def action_other_chart(self) -> None:
        self._gross = not self._gross
        self.reload()

    def show_period(self, period: Period) -> None:
        self._chart.cursor = None
        super().show_period(period)
