"""This module holds the hand checker's tab, which shows who wins as the cards are typed.

The odds are calculated in a background thread.
"""

from functools import partial

from rich.console import Group, RenderableType
from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.worker import get_current_worker

from engine.errors import Refused, refuse
from engine.poker.showdown import Deal, Showdown
from engine.poker.study import Study, finished_study, studies
from model.entry.picking import Picking
from model.queries.live_table import likely_names
from tui.common.pane import Pane
from tui.common.screens.pages import ChatScreen
from tui.common.views.text import paragraph, span, tappable, wrapped
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import t
from tui.features.hands.card_picker import CardPicker
from tui.features.hands.form import HandsForm
from tui.features.hands.pot_limit_form import PotLimitForm
from tui.features.hands.views.showdown import chat_text, showdown_view

_ODDS_WORKERS = "odds"  # This is the name of the worker group that calculates the odds.


class HandsPane(Pane):
    BINDINGS = [
        shortcut("enter", "next", "do.next", footer=True, priority=True),
        shortcut("enter", "show_result", "do.to_result", footer=True, priority=True),
        shortcut("e", "edit", "do.edit_cards", footer=True, short="do.edit"),
        shortcut("h", "pick", "do.pick_cards", footer=True, short="bar.pick"),
        shortcut("c", "copy", "do.copy_verdict", footer=True, short="do.copy"),
        shortcut("x", "clear", "do.clear", footer=True),
        # In a field, letters type cards and names, so the same actions also have Ctrl keys.
        shortcut("ctrl+o", "pick", "do.pick_cards", footer=True, short="bar.pick"),
        shortcut("ctrl+y", "copy", "do.copy_verdict", footer=True, short="do.copy"),
        shortcut("ctrl+n", "clear", "do.clear", footer=True),
    ]
    MENU = [menu_item("pot_limit", "do.pot_limit")]
    HELP = "hands.how"

    def __init__(self) -> None:
        super().__init__()
        self._form = self.main = HandsForm(self._result)
        self._deal: Deal | None = None  # The odds are being calculated for this deal.
        self._study: Study | Refused | None = None  # This is the latest result of that calculation.

    def compose(self) -> ComposeResult:
        self._form.fields.add_class("panel")
        self._form.result.add_class("panel")
        yield self._form

    def show(self) -> None:
        self._form.fields.border_title = Content(t("hands.title"))
        self._form.result.border_title = Content(t("hands.verdict"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Return whether an action is enabled. This picks between the two actions on the Enter key.

        In the last field, Enter runs "show_result", which moves to the panel that shows who wins. In any
        other field, Enter runs "next". All other actions are always enabled.
        """
        if action in ("next", "show_result"):
            return not self._form.result_has_focus and self._form.at_the_end == (action == "show_result")
        return True

    def take_focus(self) -> None:
        self.action_edit()

    def on_descendant_focus(self) -> None:
        self.set_class(self._form.result_has_focus, "-reading")
        if not self._form.result_has_focus:
            self._form.result.scroll_line(0)

    async def on_form_changed(self) -> None:
        await self._form.fit_rows()
        self._follow_cards()

    def action_next(self) -> None:
        self._form.action_move(1)

    def action_show_result(self) -> None:
        self._form.read_result()

    def action_edit(self) -> None:
        self._form.resume()

    async def action_clear(self) -> None:
        await self._form.clear()
        self._follow_cards()

    def action_pot_limit(self) -> None:
        self.app.push_screen(PotLimitForm())

    def action_pick(self) -> None:
        picking = self._form.picking()
        picker = CardPicker(picking, names=self.app.read(likely_names) or [])

        def closed(_: None) -> None:
            self.call_later(self._picked, picking)

        self.app.push_screen(picker, closed)

    async def _picked(self, picking: Picking) -> None:
        await self._form.take(picking)
        self._follow_cards()
        if self._deal:
            self._form.read_result()

    def action_copy(self) -> None:
        if not (showdown := self._form.showdown()):
            raise refuse("hands.nothing")
        self.app.work(
            partial(finished_study, showdown, by_street=False),
            lambda study: ChatScreen(chat_text(showdown, study)).open(),
        )

    def _follow_cards(self) -> None:
        """Redraw who wins, and start calculating the odds again in the background if the cards have changed.

        A change to a name or an amount does not interrupt the calculation.
        """
        try:
            showdown = self._form.showdown()
        except Refused:
            showdown = None
        deal = showdown.deal if showdown else None
        # An error message names the players, so it is worked out again even if only a name has changed.
        if deal != self._deal or isinstance(self._study, Refused):
            self._deal, self._study = deal, None
            self.workers.cancel_group(self, _ODDS_WORKERS)
            if showdown:
                self._count(showdown)
        self._form.result.scroll_line(0)
        self._form.result.redraw()
        self.refresh_bindings()

    @work(thread=True, group=_ODDS_WORKERS)
    def _count(self, showdown: Showdown) -> None:
        worker, shown = get_current_worker(), None
        try:
            for study in studies(showdown):
                if worker.is_cancelled:
                    return
                if study != shown:
                    self.call_later(self._counted, showdown.deal, shown := study)
        except Refused as refusal:
            self.call_later(self._counted, showdown.deal, refusal)

    def _counted(self, deal: Deal, study: Study | Refused) -> None:
        if deal == self._deal:
            self._study = study
            self._form.result.redraw()

    def _result(self) -> RenderableType:
        if not (showdown := self._form.showdown()):
            pick = tappable(span(t("hands.or_pick"), "key"), "pane.pick")
            return Group(wrapped(pick), paragraph(t("hands.how"), "muted"))
        study = self._study if showdown.deal == self._deal else None
        if isinstance(study, Refused):
            raise study
        return showdown_view(showdown, study)
