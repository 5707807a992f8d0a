"""This module holds the Tonight tab, which forecasts each player's tax and runs the live table.

The live table records buy-ins and cash-outs as they happen. Closing it saves the night as a game.
"""

from collections.abc import Callable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from engine.errors import Refused, refuse
from engine.live_table import Seat
from model.planners import live_table as plans
from model.planners.table_targets import ShownEntry, ShownSeat
from model.queries.live_table import why_not_open
from model.queries.players import recent_players
from model.queries.tonight import require_enough_players
from model.storage.session import Session
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.names import choose_player
from tui.common.screens.pages import ChatScreen
from tui.common.screens.preview import Preview
from tui.common.views.text import BLANK, NOTHING, Lines
from tui.common.widgets.document import Caption, Panel
from tui.common.widgets.pick_list import Part, PickList
from tui.common.widgets.player_ticks import PlayerTicks
from tui.common.widgets.shortcuts import menu_item, requires, shortcut, writes
from tui.common.words import say, t
from tui.features.tonight import seating
from tui.features.tonight.closing import ClosingScreen
from tui.features.tonight.forms import (
    BuyInForm,
    CashOutForm,
    ChipRateForm,
    ForecastForm,
    ForecastInputs,
    record,
)
from tui.features.tonight.views.change import DiscardView
from tui.features.tonight.views.forecast import forecast_text
from tui.features.tonight.views.table import entry_message, table_title, time_of

# Recent players are suggested until the list has this many rows. Anyone else is seated by name.
_SUGGESTED_ROWS = 12


class TonightPane(Pane):
    BINDINGS = [
        shortcut("enter", "seat", "do.seat", footer=True),
        shortcut("enter", "rebuy", "do.rebuy", footer=True),
        shortcut("a", "add", "do.seat_by_name", footer=True, short="bar.seat_by_name"),
        shortcut("f", "close", "do.close", footer=True, short="bar.close"),
        shortcut("c", "copy", "do.copy_forecast", footer=True, short="do.copy"),
        shortcut("v", "void", "do.void_entry", footer=True, short="do.void"),
        shortcut("o", "cash_out", "do.cash_out", footer=True, short="bar.cash_out"),
        shortcut("i", "other_amount", "do.other_amount"),
        shortcut("s", "split", "do.split"),
        shortcut("t", "payment", "do.cash"),
        shortcut("w", "what_if", "do.forecast"),
    ]
    MENU = [menu_item("chip_rate", "do.chip_rate"), menu_item("discard", "do.discard_table")]
    _tonight: seating.Tonight

    def __init__(self) -> None:
        super().__init__()
        self._forecast_inputs, self._seats = ForecastInputs(), dict[int, Seat]()
        self._players: list[int] = []  # The list has a row for each of these players.
        self._newly_seated = ""  # This player was just seated by name, and the cursor moves to their row.
        self._list = self.main = PickList(self._parts, classes="panel")
        self._status = Caption(lambda: Lines(lambda width: [self._status_line(width)]), id="tally")
        self._side = Panel(self._details, classes="panel side")

    @property
    def saves_on_a_tap(self) -> bool:
        return bool(self._seats) and not self.app.ledger.read_only

    def compose(self) -> ComposeResult:
        yield Vertical(self._status, self._list, classes="column")
        yield self._side

    def take_focus(self) -> None:
        """Take the focus and rebuild the list of players, each time that the user switches to this tab."""
        super().take_focus()
        self._list_afresh()

    def _list_afresh(self) -> None:
        self._players, self._list.selected = [], None
        self._list.scroll_line(0)
        self.reload()

    def load(self, session: Session) -> None:
        was = self._tonight.table if self._players else None
        self._tonight = tonight = seating.read_tonight(session, self._forecast_inputs)
        table = tonight.table
        if was and not (table and table.night.id == was.night.id) and self.others_have_saved(session):
            self.app.halt(*why_not_open(session, was.night.id), style="warn")
        self._seats = table.seats if table else {}
        # While a table is open, rows are only appended, so that no row moves just as the user taps it.
        if table and self._players:
            self._players = list(dict.fromkeys([*self._players, *self._seats]))
        else:
            self._players = self._likely_players(session)

    def _likely_players(self, session: Session) -> list[int]:
        """Return the ids of the players to list: tonight's players, then other recent players as suggestions.

        A read-only user gets no suggestions, because they cannot seat anyone.
        """
        playing = list(self._tonight.outlook.histories)
        if self.app.ledger.read_only:
            return playing
        roster = session.roster
        others = [id for id in recent_players(session) if id not in playing and not roster[id].archived]
        return playing + others[: max(_SUGGESTED_ROWS - len(playing), 0)]

    def _status_line(self, width: int) -> Text:
        return seating.status_line(self._tonight, self.app.ledger.read_only, width) if self.ready else BLANK

    def _details(self) -> RenderableType:
        return seating.table_details(self._tonight) if self.ready else NOTHING

    def _parts(self) -> Iterator[Part]:
        if self.ready:
            rows = seating.during_the_game if self._tonight.table else seating.before_the_game
            yield from rows(self._tonight, self._players, self.app.ledger.read_only)
            if self._tonight.table and not self.wide:
                yield from (BLANK, self._details())

    def show(self) -> None:
        self.set_class(not self._tonight.table, "-no-table")
        self._side.border_title = Content(table_title(self._tonight.table))
        for part in (self._status, self._list, self._side):
            part.redraw()
        if (player := self._tonight.roster.find(self._newly_seated)) and player.id in self._seats:
            self._newly_seated = ""
            self._list.select(player.id)

    def on_resize(self) -> None:
        if self.ready:
            self._list.redraw()

    @property
    def _player(self) -> int | None:
        selected = self._list.selected
        return selected if isinstance(selected, int) and self._tonight.roster.get(selected) else None

    @property
    def _player_name(self) -> str:
        if not self._player:
            raise refuse("table.nobody_listed")
        return self._tonight.roster[self._player].name

    def _shown_seat(self, name: str) -> ShownSeat:
        return ShownSeat.of(name, self._tonight.table, self._tonight.roster, self._tonight.rate)

    def on_pick_list_tapped(self, tap: PickList.Tapped) -> None:
        """Run the buy-in or cash-out action if the user tapped its button.

        A tap anywhere else on a row only selects the row. A buy-in is saved at once, with no preview, so a
        stray tap must not record one.
        """
        if tap.button == "buy" and self._player:
            self.app.guarded(self.action_rebuy)
        elif tap.button == "out" and self._player:
            self.app.guarded(self.action_cash_out)

    def is_available(self, action: str) -> bool:
        seat = self._seats.get(self._player or 0)
        return {"seat": bool(self._player and not seat), "rebuy": bool(seat)}.get(action, True)

    def _require_player(self) -> str:
        return self._player_name

    def _require_seated(self) -> None:
        name, seat = self._player_name, self._seats.get(self._player or 0)
        if not seat:
            raise refuse("table.never_sat", name=name)
        if not seat.seated:
            raise refuse("table.has_left", name=name, amount=seat.cash_outs[-1])

    def _require_table(self) -> None:
        if not self._tonight.table:
            raise refuse("table.none")

    def _require_entries(self) -> None:
        self._require_table()
        if not self._seats:
            raise refuse("table.all_void")

    def _require_forecast(self) -> None:
        require_enough_players(list(self._tonight.outlook.histories))
        if self._tonight.formula_faults:
            raise Refused(*self._tonight.formula_faults)

    def _require_roster(self) -> None:
        require_enough_players(list(self._tonight.roster))

    def _require_no_cash_out(self) -> None:
        if self._tonight.table:
            plans.require_no_cash_out(self._tonight.table, self._tonight.roster)

    def _buy_in(self, recorded: Callable[[], object] = lambda: None) -> None:
        """Record a buy-in for the selected player, for the same amount as the table's first buy-in.

        If nobody has bought in yet, ask for the amount.
        """
        seat, usual = self._shown_seat(self._player_name), self._tonight.usual_buy_in
        if usual is None:
            self.app.push_screen(BuyInForm(seat, usual, recorded))
        else:
            self._list.require_cursor_in_sight()
            record(
                self.app,
                partial(plans.plan_buy_in, name=seat.name, amount=usual),
                target=seat,
                recorded=recorded,
            )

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
        """Record the selected player's first buy-in, and move the cursor to the next player who has none.

        The user can then seat the regular players by pressing Enter once for each.
        """
        below = self._players[self._players.index(self._player or 0) + 1 :]
        suggested = (id for id in below if id not in self._seats and self._tonight.roster.get(id))
        self._buy_in(partial(self._list.select, next(suggested, None)))

    @writes
    @requires(_require_player)
    def action_other_amount(self) -> None:
        self._ask_buy_in(self._player_name)

    def _ask_buy_in(self, name: str) -> None:
        def follow() -> None:
            self._newly_seated = name

        self.app.push_screen(BuyInForm(self._shown_seat(name), self._tonight.usual_buy_in, recorded=follow))

    @writes
    def action_add(self) -> None:
        choose_player(self.app, "table.seat_title", self._ask_buy_in, or_new=True)

    @writes
    @requires(_require_seated)
    def action_cash_out(self) -> None:
        self.app.push_screen(CashOutForm(self._shown_seat(self._player_name)))

    @writes
    @requires(_require_entries)
    def action_void(self) -> None:
        table, roster = self._tonight.table, self._tonight.roster
        assert table
        choices = {
            f"{time_of(entry)} {say(entry_message(entry, roster))}": partial(
                record, self.app, partial(plans.plan_void_entry, id=entry.id), target=ShownEntry(entry)
            )
            for entry in reversed(table.valid_entries)
        }
        ActionMenu(t("table.pick_void"), choices, writes=True).open()

    @writes
    @requires(_require_entries)
    def action_close(self) -> None:
        def show_game(id: int | None) -> None:
            if id:
                self._forecast_inputs = ForecastInputs(self._forecast_inputs.amount)
                self.app.post_message(navigation.OpenGame(id))

        self.app.open_form(ClosingScreen, show_game)

    @writes
    @requires(_require_table)
    def action_discard(self) -> None:
        Preview(plans.plan_discard, DiscardView).open()

    @writes
    @requires(_require_no_cash_out)
    def action_chip_rate(self) -> None:
        self.app.push_screen(ChipRateForm(self._tonight.rate))

    @writes
    def action_split(self) -> None:
        self.post_message(navigation.SplitCost(payer=self._player_name if self._player else None))

    @writes
    def action_payment(self) -> None:
        self.post_message(navigation.RecordPayment(payer=self._player_name if self._player else None))

    @requires(_require_forecast)
    def action_copy(self) -> None:
        ChatScreen(
            forecast_text(self._tonight.outlook, self._forecast_inputs.amount, self._tonight.roster)
        ).open()

    @requires(_require_roster)
    def action_what_if(self) -> None:
        def show(inputs: ForecastInputs | None) -> None:
            if inputs:
                self._forecast_inputs = inputs
                self.reload() if self._seats else self._list_afresh()

        playing = list(self._tonight.outlook.histories)
        ticks = None if self._seats else PlayerTicks(self._tonight.roster, ticked=playing)
        self.app.push_screen(ForecastForm(self._forecast_inputs.amount, ticks), show)
