"""This module holds the screen that closes the live table at the end of a night.

The user types how many chips each player has left, and the night is saved as a game.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from engine.amounts import read_amount
from engine.chips import ChipRate
from engine.errors import Failed, LedgerError, Refused, at, finding, refuse
from engine.live_table import LiveTable
from engine.names import WATER
from model import clock
from model.errors import Unbalanced
from model.planners.balancing import Remedy
from model.planners.live_table import Closing, plan_close
from model.queries.live_table import read_table, require_open_table
from model.queries.undone import UndoneClose, undone_close
from model.storage.change import Change
from model.storage.session import Session
from tui.common.screens.base import BACK, LANGUAGE_KEYS, LedgerScreen, TitleBar
from tui.common.screens.dialogs import Note
from tui.common.screens.forms import label
from tui.common.screens.preview import Preview
from tui.common.views.figures import remarks
from tui.common.views.text import Lines, fit, span, spread
from tui.common.widgets.document import Caption
from tui.common.widgets.fields import Field
from tui.common.widgets.form import Form, Row
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t
from tui.features.entry.miscount_menu import MiscountMenu
from tui.features.tonight.forms import money_in_chips, stack_worth
from tui.features.tonight.views.change import CloseView


def _amount_so_far(field: Field) -> int:
    """Return the amount in a field, or 0 while it is empty or only half typed."""
    with suppress(Refused):
        return read_amount(field.value.strip() or "0")
    return 0


class ClosingScreen(LedgerScreen[int]):
    """This screen ends a night at the live table: the user types each player's final stack of chips.

    It compares the total counted so far with what should be on the table. Once the game is saved, the screen
    closes and returns the game's id.
    """

    BINDINGS = [
        shortcut("enter", "next", "do.next", footer=True, priority=True),
        shortcut("enter", "finish", "do.preview", footer=True, priority=True),
        BACK,
        Binding("ctrl+s", "preview"),
        *LANGUAGE_KEYS,
    ]
    AUTO_FOCUS = "Field"
    HELP = "table.close_help"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._table, self._roster, self._seen = require_open_table(session), session.roster, session.state
        self._kept = self.app.unfinished.stacks(self._slot)
        self._kept_notice = finding("table.stacks_kept")
        if not self._kept and (close := undone_close(session, self._table)):
            self._kept, self._kept_notice = (
                self._fields_from_undone_close(close),
                finding("table.stacks_undone"),
            )
        self._stacks = {player: Field(self._kept.get(str(player), "")) for player in self._table.seated}
        self._water, self._note = (
            Field(self._kept.get(WATER, "")),
            Field(self._kept.get("note", ""), prose=True),
        )
        self._day = Field(self._kept.get("date", str(self._table.night.day)))
        rest = [
            (lambda: t("rate.water_label" if self._table.rate else "column.water"), self._water),
            (label("column.date"), self._day),
            (label("column.note"), self._note),
        ]
        self._form = Form([*map(self._row, self._stacks), *rest])
        self._tally = Caption(lambda: Lines(self._tally_lines), id="tally")

    @property
    def _slot(self) -> str:
        """Return the name under which the stacks typed so far are kept on disk.

        The name combines the live table's id with the time of its first buy-in. The id alone is not enough,
        because two ledgers can each have a table 1.
        """
        return f"table-{self._table.night.id}-{self._table.entries[0].at}"

    @property
    def _fingerprint(self) -> str:
        """Return a string that is used to notice changes to the live table.

        The user may type some final stacks, leave this screen and come back. The string is stored with those
        stacks, so that the user can be warned if the buy-ins, cash-outs or chip rate changed meanwhile.
        """
        table = self._table
        return f"{[entry.id for entry in table.valid_entries]} {table.rate.id if table.rate else ''}"

    def _fields_from_undone_close(self, close: UndoneClose) -> dict[str, str]:
        """Return the values to refill this form with, after the user closed the table and then undid that.

        They are the stacks, the water, the date and the note. If the table has not changed since, a
        "fingerprint" of its entries is added, so that the form does not warn of a change.
        """
        typed = {str(player): str(stack) for player, stack in close.stacks.items()}
        typed |= {WATER: str(close.game.water or ""), "date": str(close.game.day), "note": close.game.note}
        return typed if close.table_changed else typed | {"fingerprint": self._fingerprint}

    @property
    def position(self) -> str:
        return self._form.position

    def _row(self, player: int) -> Row:
        return lambda: self._roster.names.get(player, ""), self._stacks[player]

    def body(self) -> ComposeResult:
        yield from (TitleBar(lambda: t("action.close")), self._tally, self._form)

    def on_mount(self) -> None:
        if self._kept:
            changed = [finding("table.changed")] * (self._kept.get("fingerprint") != self._fingerprint)
            self.app.halt(self._kept_notice, *changed, style="warn")

    def _tally_lines(self, width: int) -> Iterator[Text]:
        """Yield a line that compares the stacks and water typed so far with what should be on the table.

        If the table has a chip rate, the line counts in chips. A second line then converts the amount being
        typed between chips and money.
        """
        table, stacks, water = (
            self._table,
            list(map(_amount_so_far, self._stacks.values())),
            _amount_so_far(self._water),
        )
        gap = sum(map(table.worth, stacks)) + table.rounding(stacks) + water - table.in_play
        counted, in_play = sum(stacks) + water, table.in_play
        if rate := table.rate:
            seats = table.seats.values()
            counted = sum(stacks) + round(rate.chips_for(water))
            in_play = round(rate.chips_for(sum(seat.bought for seat in seats))) - sum(
                seat.chips for seat in seats
            )
        if not gap:
            verdict = span(t("entry.balanced_now"), "ok")
        elif gap < 0 and not all(field.value.strip() for field in self._stacks.values()):
            verdict = span(t("table.to_count", gap=in_play - counted), "warn")
        else:
            verdict = span(t("entry.off", gap=counted - in_play), "error")
        yield spread(span(t("table.counted", counted=counted, in_play=in_play), "muted"), verdict, width)
        if rate:
            yield fit(span(self._conversion(rate), "strong"), width)

    def _conversion(self, rate: ChipRate) -> str:
        """Return the focused field's amount in both chips and money, or a hint on which unit to type."""
        field = self.focused
        if field is self._water and field.value.strip():
            return money_in_chips(rate, _amount_so_far(field))
        if isinstance(field, Field) and field in self._stacks.values() and field.value.strip():
            return stack_worth(rate, _amount_so_far(field))
        return t("rate.type_money" if field is self._water else "rate.type_chips")

    def on_descendant_focus(self) -> None:
        if self._table.rate:
            self._tally.redraw()

    @on(Form.Changed)
    def _typed(self) -> None:
        self._tally.redraw()
        typed = {str(player): field.value for player, field in self._stacks.items()}
        typed |= {WATER: self._water.value, "date": self._day.value, "note": self._note.value}
        typed["fingerprint"] = self._fingerprint
        try:
            self.app.unfinished.keep_stacks(self._slot, typed)
        except Failed as error:
            self.app.tell(finding("entry.not_stored", why=error.findings[0]), style="warn")

    def follow_ledger(self) -> None:
        if self._seen != self.app.state:
            try:
                self.app.read(self._follow_table)
            except Refused as error:
                # Show the reason in a dialog, which absorbs any stacks that the user is still typing. On the
                # Tonight tab, those keys could open a new table.
                self.close()
                self.app.push_screen(Note[None]("action.close", partial(remarks, error.findings, "warn")))
                self.app.halt()

    def _follow_table(self, session: Session) -> None:
        was, self._seen = self._table, session.state
        self._table, self._roster = require_open_table(session, was.night.id), session.roster
        self._form.relabel()
        if self._table != was:
            self._tally.redraw()
            self.app.tell(finding("table.changed"), style="warn")
            self.call_later(self._reseat, self._table)

    async def _reseat(self, table: LiveTable) -> None:
        """Add or remove fields, so that the form asks for the final stack of each player now at `table`.

        If the focused field is removed, queued keys are dropped, so that they are not typed into another
        player's stack.
        """
        for player in table.seated:
            if player not in self._stacks:
                self._stacks[player] = Field()
                await self._form.insert(self._row(player), at=self._form.controls.index(self._water))
        for player in set(self._stacks).difference(table.seated):
            if (field := self._stacks.pop(player)) is self.focused:
                self._form.action_move(1)
                self.app.halt(finding("table.changed"), style="warn")
            await self._form.drop(field)
        self._typed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        on_a_stack = self.focused in self._stacks.values()
        return {"next": on_a_stack, "finish": not on_a_stack}.get(action, True)

    def _amount(self, name: str, field: Field) -> int:
        try:
            if field is not self._water and not field.value.strip():
                raise refuse("table.no_stack", name=name)
            with at(name):
                return read_amount(field.value.strip() or "0")
        except Refused:
            self._form.go_to(field)
            raise

    def action_next(self) -> None:
        self._form.action_move(1)

    def action_preview(self, remedy: Remedy = None) -> None:
        names = {player: self._roster[player].name for player in self._table.seated}
        request = Closing(
            stacks=[(name, self._amount(name, self._stacks[player])) for player, name in names.items()],
            water=self._amount(WATER, self._water),
            day=clock.typed_day(self._day.value) if self._day.value.strip() else None,
            note=self._note.value,
            remedy=remedy,
            night=self._table.night.id,
        )
        Preview(partial(plan_close, request=request), CloseView).open(self._saved, self._refused)

    action_finish = action_preview

    def _add_water(self, amount: int) -> None:
        self._water.reset(str(self._amount(WATER, self._water) + amount))
        self._typed()
        self.action_preview()

    def _refused(self, error: LedgerError) -> None:
        if not isinstance(error, Unbalanced):
            raise error
        MiscountMenu(
            error, adjust=self.action_preview, add_water=self._add_water, still_valid=self._table_unchanged
        ).open()

    def _table_unchanged(self) -> bool:
        return self.app.read(read_table) == self._table

    def _saved(self, change: Change) -> None:
        self.app.unfinished.forget_stacks()
        self.close(change.game.id)
