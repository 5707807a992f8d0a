"""This module holds the live table's page, where buy-ins and cash-outs are recorded."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from engine.errors import refuse
from engine.live_table import LiveTable, Seat
from model.planners import live_table as plans
from model.planners.table_targets import ShownEntry, ShownSeat
from model.queries.live_table import read_table, why_not_open
from model.queries.players import recent_players
from model.roster import Roster
from model.storage.session import Session
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.names import choose_player
from tui.common.screens.preview import Preview
from tui.common.views.table import Column, Row
from tui.common.views.text import BLANK, NOTHING, Lines, fit, heading, span
from tui.common.widgets.document import Caption, Panel
from tui.common.widgets.key_bar import KeyBar
from tui.common.widgets.pick_list import Part, PickList, PickTable, button
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import say, t
from tui.features.tonight.closing import ClosingScreen
from tui.features.tonight.forms import ChipsPrompt, record
from tui.features.tonight.views import table as views
from tui.features.tonight.views.change import DiscardView

# Recent players are suggested until the list has this many rows. Anyone else is seated by name.
_SUGGESTED_ROWS = 12
_BAR = [
    shortcut("s", "seat_by_name", "do.seat_by_name"),
    shortcut("a", "other_amount", "do.other_amount"),
    shortcut("o", "cash_out", "do.cash_out"),
    shortcut("v", "void", "do.void"),
    shortcut("c", "close", "do.close"),
]


class TablePane(Pane):
    RESERVES_NOTICE_ROWS = True
    BINDINGS = [
        shortcut("enter", "seat", "do.seat", footer=True),
        shortcut("enter", "rebuy", "do.rebuy", footer=True),
        *_BAR,
        shortcut("d", "discard", "do.discard_table"),
        # These bindings refuse with a reason. If the keys did nothing, the amount typed after them would run
        # other shortcuts.
        Binding("o", "nobody_to_cash_out"),
        Binding("c,v", "no_entries"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._table: LiveTable | None = None
        self._roster, self._seats = Roster(), dict[int, Seat]()
        self._players: list[int] = []  # The list has a row for each of these players.
        self._newly_seated = ""  # The cursor moves to this player, whom this window has just seated by name.
        self._list = self.main = PickList(self._parts, classes="panel")
        self._status = Caption(lambda: Lines(lambda width: [self._status_line(width)]), id="tally")
        self._bar, self._side = KeyBar(self, _BAR), Panel(self._entries, classes="panel side")

    @property
    def heading(self) -> str:
        return views.table_title(self._table)

    def compose(self) -> ComposeResult:
        yield Vertical(self._status, self._list, self._bar, classes="column")
        yield self._side

    def load(self, session: Session) -> None:
        was, self._table, self._roster = self._table, read_table(session), session.roster
        if (
            was
            and not (self._table and self._table.night.id == was.night.id)
            and self.others_have_saved(session)
        ):
            self.app.halt(*why_not_open(session, was.night.id), style="warn")
        self._seats = self._table.seats if self._table else {}
        # Rows are only ever added, so that another phone's entry moves nothing under a cursor or a finger.
        self._players = list(dict.fromkeys([*self._players, *self._seats]))
        if not self.ready and not self.app.ledger.read_only:
            suggested = [
                id
                for id in recent_players(session)
                if id not in self._seats and not self._roster[id].archived
            ]
            self._players += suggested[: max(_SUGGESTED_ROWS - len(self._seats), 0)]

    @property
    def _usual(self) -> int | None:
        return self._table.usual_buy_in if self._table else None

    def _summary(self) -> str:
        if self._table and not self._seats and not self.app.ledger.read_only:
            return t("table.all_void")
        if self._table:
            return views.table_status(self._table)
        return t("table.none" if self.app.ledger.read_only else "table.how")

    def _status_line(self, width: int) -> Text:
        """Return the live table's status line: how many are seated, the chips in play, the usual buy-in.

        The usual buy-in is shown here because the button that seats a player has no room for it.
        """
        line = span(self._summary(), "title")
        if self._usual and not self.app.ledger.read_only:
            usual = span("  " + t("table.usual", amount=self._usual), "muted")
            line += usual if line.cell_len + usual.cell_len <= width else span(f" +{self._usual}", "muted")
        return fit(line, width)

    def _row(self, player: int) -> Row:
        # If an undo or a merge has removed the player, their row keeps its place.
        if not self._roster.get(player):
            return [*views.seat_row(t("table.removed"), None), BLANK, BLANK]
        seat, usual = self._seats.get(player), self._usual
        buy = button(f"[+{usual}]" if seat and usual else t("button.seat"), "buy")
        leave = button(t("button.out"), "out") if seat and seat.seated else BLANK
        if self.app.ledger.read_only:
            buy = leave = BLANK
        if seat and not seat.seated:
            leave = span(t("table.left"), "muted")
        return [*views.seat_row(self._roster[player].name, seat), buy, leave]

    def _entries(self) -> RenderableType:
        return views.entries_view(self._table, self._roster, newest_first=True) if self._table else NOTHING

    def _parts(self) -> Iterator[Part]:
        rows: dict[Hashable, Row] = {player: self._row(player) for player in self._players}
        # The columns start wide, so that a growing figure does not move the buttons.
        name, bought, buy_ins, *figures = (column._replace(least=5) for column in views.seat_columns())
        buttons = [Column("", text=True, least=6), Column("", drop=1, text=True, least=6)]
        yield PickTable([name, bought, buy_ins._replace(least=15), *figures, *buttons], rows, headed=True)
        if self._table and not self.wide:
            yield from (heading(t("table.entries"), first=True), self._entries())

    def show(self) -> None:
        self._side.border_title = Content(t("table.entries"))
        for part in (self._status, self._list, self._bar, self._side):
            part.redraw()
        if (player := self._roster.find(self._newly_seated)) and player.id in self._seats:
            self._newly_seated = ""
            self._list.select(player.id)

    on_resize = show

    @property
    def _player(self) -> int | None:
        selected = self._list.selected
        return selected if isinstance(selected, int) and self._roster.get(selected) else None

    @property
    def _player_name(self) -> str:
        assert self._player, "these actions are offered only with a row"
        return self._roster[self._player].name

    def _shown_seat(self, name: str) -> ShownSeat:
        return ShownSeat.of(name, self._table, self._roster)

    def on_pick_list_moved(self) -> None:
        self._bar.redraw()

    def on_pick_list_tapped(self, tap: PickList.Tapped) -> None:
        """Record a buy-in, or ask for a cash-out, when the user taps that button in a player's row.

        A tap elsewhere records nothing, because a buy-in has no preview to catch a stray tap.
        """
        if tap.button == "buy" and self._player:
            self.app.guarded(self.action_rebuy)
        elif tap.button == "out" and self._player:
            self.action_cash_out()

    def is_available(self, action: str) -> bool:
        seat = self._seats.get(self._player or 0)
        return {
            "seat": bool(self._player and not seat),
            "rebuy": bool(seat),
            "other_amount": bool(self._player),
            "cash_out": bool(seat and seat.seated),
            "void": bool(self._seats),
            "close": bool(self._seats),
            "discard": bool(self._table),
        }.get(action, True)

    def _buy_in(self, recorded: Callable[[], object] = lambda: None) -> None:
        """Record the table's usual buy-in for the selected player, or ask how much if none is usual yet.

        `recorded` is called once the buy-in is saved.
        """
        seat = self._shown_seat(self._player_name)
        if self._usual is None:
            self._ask_amount(seat, recorded)
        else:
            self._list.require_cursor_in_sight()
            planner = partial(plans.plan_buy_in, name=seat.name, amount=self._usual)
            record(self.app, planner, target=seat, recorded=recorded)

    @writes
    def action_rebuy(self) -> None:
        """Record another buy-in for the selected player.

        Ask before re-seating a player who has cashed out, because a stray Enter often follows a cash-out.
        """
        seat = self._seats.get(self._player or 0)
        if seat and not seat.seated:
            self._ask_buy_in(self._player_name)
        else:
            self._buy_in()

    @writes
    def action_seat(self) -> None:
        """Record the selected player's first buy-in, and move the cursor to the next player not yet seated.

        The list starts with the recent players, so seating last week's group takes one key each.
        """
        below = self._players[self._players.index(self._player or 0) + 1 :]
        suggested = (id for id in below if id not in self._seats and self._roster.get(id))
        self._buy_in(partial(self._list.select, next(suggested, None)))

    @writes
    def action_other_amount(self) -> None:
        self._ask_buy_in(self._player_name)

    def _ask_buy_in(self, name: str) -> None:
        def follow() -> None:
            self._newly_seated = name

        self._ask_amount(self._shown_seat(name), recorded=follow)

    def _ask_amount(self, seat: ShownSeat, recorded: Callable[[], object]) -> None:
        about = "table.about_buy" if self._usual else "table.about_first"
        prompt = ChipsPrompt(
            plans.plan_buy_in, seat, title="action.buy_in", about=about, usual=self._usual, recorded=recorded
        )
        self.app.push_screen(prompt)

    @writes
    def action_seat_by_name(self) -> None:
        choose_player(self.app, "table.seat_title", self._ask_buy_in, or_new=True)

    @writes
    def action_cash_out(self) -> None:
        seat = self._shown_seat(self._player_name)
        self.app.push_screen(
            ChipsPrompt(plans.plan_cash_out, seat, title="action.cash_out", about="table.about_out")
        )

    @writes
    def action_nobody_to_cash_out(self) -> None:
        if seat := self._seats.get(self._player or 0):
            raise refuse("table.has_left", name=self._player_name, amount=seat.cash_outs[-1])
        raise refuse("table.never_sat", name=self._player_name) if self._player else refuse("table.how")

    @writes
    def action_no_entries(self) -> None:
        raise refuse("table.all_void" if self._table else "table.how")

    @writes
    def action_void(self) -> None:
        assert self._table
        choices = {
            f"{views.time_of(entry)} {say(views.entry_message(entry, self._roster))}": partial(
                record,
                self.app,
                partial(plans.plan_void_entry, id=entry.id),
                target=ShownEntry(entry),
            )
            for entry in reversed(self._table.counting)
        }
        ActionMenu(t("table.pick_void"), choices, writes=True).open()

    @writes
    def action_close(self) -> None:
        def show_game(id: int | None) -> None:
            if id:
                self.app.go_home()
                self.app.post_message(navigation.OpenGame(id))

        self.app.open_form(ClosingScreen, show_game)

    @writes
    def action_discard(self) -> None:
        Preview(plans.plan_discard, DiscardView).open()
