"""This module holds the screen on which a game is typed in or edited, and the functions that open it.

A game that is typed but not yet saved is a draft. It is kept on disk, so that it can be continued later.
"""

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input

from engine.errors import Failed, LedgerError, Refused, finding, refuse
from engine.names import WATER
from model.entry.draft import DATE, NEW, Draft
from model.entry.grid import GridState
from model.errors import DraftSaved, Unbalanced
from model.planners.balancing import Remedy
from model.queries.undone import UndoneGame
from model.sheets.layouts.chat import has_amount
from model.storage.change import Change
from model.storage.session import Session, State
from tui.common import navigation
from tui.common.base_app import BaseApp
from tui.common.screens.base import BACK, LedgerScreen, TitleBar
from tui.common.screens.dialogs import Confirm
from tui.common.screens.preview import Preview
from tui.common.views.text import bullet_list, fit
from tui.common.widgets.document import Panel
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t
from tui.features.entry.edit_preview import EditPreview
from tui.features.entry.grid import Cell, EntryGrid
from tui.features.entry.live_text import LiveText
from tui.features.entry.miscount_menu import MiscountMenu
from tui.features.entry.name_search import NameSearch
from tui.features.entry.views.change import GameChangeView
from tui.features.entry.views.hints import balance, head_count, hint

_PAGE = 8


class EntryScreen(LedgerScreen[int]):
    """This screen enters or edits a game, and closes with the game's id once it is saved.

    After every key, the draft is stored on disk before the screen is repainted.
    """

    BINDINGS = [
        shortcut("ctrl+t", "take_over", "do.take_over", footer=True),
        shortcut("ctrl+s", "preview", "do.preview", footer=True),
        shortcut("equals_sign", "balance", "do.remainder", footer=True),
        shortcut("slash", "search", "do.search", footer=True),
        Binding("ideographic_comma", "search"),
        shortcut("ctrl+z", "undo", "do.undo_typing", footer=True),
        BACK,
        shortcut("ctrl+o", "table", "do.table", footer=True),
        shortcut("ctrl+d", "discard", "do.discard", priority=True),
        shortcut("ctrl+n", "new_game", "do.new_instead"),
        Binding("enter", "enter", priority=True),
        Binding("down", "step(1)", priority=True),
        Binding("up", "step(-1)", priority=True),
        Binding("pagedown", f"step({_PAGE})", priority=True),
        Binding("pageup", f"step(-{_PAGE})", priority=True),
    ]
    AUTO_FOCUS = "Cell"
    HELP = "entry.help"

    def __init__(self, draft: Draft, held: Draft | None = None) -> None:
        """Set up the screen to edit `draft`, the game that is being typed.

        `held` is another unfinished game, open in another window, which the user may choose to continue here.
        """
        super().__init__()
        self.draft, self.held, self._grid = draft, held, GridState(draft)
        self._seen: State | None = None
        self._bindings_state: tuple[bool, ...] = ()
        self._cell = Cell(self._grid)
        self._sheet, self._search = EntryGrid(self._grid, self._cell), NameSearch(self._grid, self._hint)
        self._count = LiveText(lambda width: [head_count(draft)], id="count")
        self._balance = LiveText(lambda width: [fit(balance(draft), width, right=True)], id="balance")
        self._guide = Panel(lambda: bullet_list(t("entry.help")), classes="panel side")

    @property
    def position(self) -> str:
        return self._sheet.position

    def _heading(self) -> str:
        return f"{t('action.edit')} #{self.draft.base.id}" if self.draft.base else t("action.add")

    def _hint(self) -> Text:
        return hint(self._grid, self._cell.all_selected)

    def body(self) -> ComposeResult:
        yield TitleBar(self._heading)
        yield self._search
        with Horizontal(id="entry"):
            with Vertical(classes="panel column"):
                yield Horizontal(self._count, self._balance, id="status")
                yield Container(self._sheet, self._cell, id="sheet")
            yield self._guide

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._translate)
        self._translate(None)
        self.follow_ledger()
        self._edit_current_cell()

    def _translate(self, _: None) -> None:
        self._guide.border_title = Content(t("entry.guide"))

    def follow_ledger(self) -> None:
        if self._seen is None or self._seen != self.app.state or self._grid.needs_histories:
            self.app.read(self._load)

    def _load(self, session: Session) -> None:
        row = self._grid.row
        self._grid.load(session)
        if self._seen is None and not self.draft.base and session.table_is_open:
            # Without this warning, the same night could be saved from here and from the live table.
            self.app.tell(finding("entry.table_open"), style="warn")
        self._seen = session.state
        if (base := self.draft.base) and not session.state.missing and not session.find_game(base.id):
            self.app.tell(finding("entry.game_gone", id=base.id), style="warn")
        if self._grid.row != row:
            self._cell.follow()
        self._sheet.measure_again()
        self.app.gate.before_paint(self._draw)

    def keep(self) -> None:
        """Store the draft on disk, and show a warning if that fails."""
        try:
            self.app.unfinished.keep(self.draft)
        except Failed as error:
            self.app.tell(finding("entry.not_stored", why=error.findings[0]), style="warn")

    def _changed(self) -> None:
        self.keep()
        self.app.gate.before_paint(self._draw)

    def _draw(self) -> None:
        if self.is_attached:
            self._sheet.follow()
            for part in (self._count, self._balance, self._search):
                part.redraw()
            if (
                state := (self._grid.can_undo, self.draft.touched, self._grid.on_amount)
            ) != self._bindings_state:
                self._bindings_state = state
                self.refresh_bindings()

    def _edit_current_cell(self) -> None:
        """Focus the text field and fill it from the grid's current cell, then store the draft and redraw."""
        self.set_focus(self._cell, scroll_visible=False)
        self._cell.follow()
        self.follow_ledger()
        self._changed()

    @on(Input.Changed, "Cell")
    def _typed(self) -> None:
        self._grid.type(self._cell.value)
        self._changed()

    def on_cell_name_begun(self, begun: Cell.NameBegun) -> None:
        self._search.begin(begun.text)

    def on_cell_pasted(self, pasted: Cell.Pasted) -> None:
        if len(pasted.text.strip().splitlines()) == 1 and not has_amount(pasted.text):
            self._search.begin(pasted.text.strip())
        else:
            self._paste(pasted.text)

    def _paste(self, text: str) -> None:
        with self.app.refusals():
            if replaced := self._grid.paste(text):
                self.app.tell(finding("entry.replaced", names=replaced), style="warn")
        self._sheet.measure_again()
        self._edit_current_cell()

    def on_name_search_found(self, found: NameSearch.Found) -> None:
        if found.row:
            self._grid.jump(found.row)
            self._sheet.measure_again()
        self._edit_current_cell()
        if found.row and found.amount:
            self._cell.write(found.amount)

    def on_name_search_results_typed(self, typed: NameSearch.ResultsTyped) -> None:
        self._paste(typed.text)

    def on_entry_grid_tapped(self, tap: EntryGrid.Tapped) -> None:
        self._grid.go_to(tap.row)
        self._edit_current_cell()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._search.active:
            return False  # During a name search, only the search's own keys work.
        return {
            "take_over": self.held is not None and not self.draft.touched,
            "undo": self._grid.can_undo,
            "new_game": self.draft.base is not None,
        }.get(action, True)

    def action_step(self, rows: int) -> None:
        self._grid.step(rows)
        self._edit_current_cell()

    def action_enter(self) -> None:
        self.action_preview() if self._grid.row == WATER else self.action_step(1)

    def action_search(self) -> None:
        self._search.begin("")

    def action_balance(self) -> None:
        self._grid.balance()
        self._edit_current_cell()

    def action_undo(self) -> None:
        self._grid.undo()
        self._sheet.measure_again()
        self._edit_current_cell()

    def action_take_over(self) -> None:
        assert self.held
        _resume(self.app, self.held)

    def action_table(self) -> None:
        self.post_message(navigation.OpenPage("tonight"))

    def action_new_game(self) -> None:
        _open_draft(self.app, slot=NEW, fresh=Draft.blank())

    def action_discard(self) -> None:
        def discard(agreed: bool | None) -> None:
            if agreed:
                self.app.unfinished.forget(self.draft)
                self.close()
                self.app.tell(finding("entry.discarded"))

        self.app.push_screen(
            Confirm(t("entry.discard_ask"), no=t("entry.keep"), yes=t("do.discard")), discard
        )

    def action_preview(self, remedy: Remedy = None) -> None:
        faults = self.draft.faults()
        self._grid.go_to(next(iter(faults), self._grid.row))
        self._edit_current_cell()
        if faults:
            raise Refused(*faults.values())
        if self.draft.base:
            EditPreview(self._grid, self._changed, remedy).open(self._saved, self._refused)
        else:
            Preview(self.draft.planner(remedy), GameChangeView).open(self._saved, self._refused)

    def _add_water(self, amount: int) -> None:
        self._grid.go_to(WATER)
        self._grid.type(str(self.draft.amounts()[0].get(WATER, 0) + amount))
        self.action_preview()

    def _saved(self, change: Change) -> None:
        self._leave(change.game.id)

    def _refused(self, error: LedgerError) -> None:
        if isinstance(error, Unbalanced):
            MiscountMenu(error, adjust=self.action_preview, add_water=self._add_water).open()
            return
        if isinstance(error, DraftSaved):
            id = error.game
            if not self.app.unfinished.matches_saved_game(self.draft, id):
                self.app.unfinished.give_new_id(self.draft)
                raise refuse("entry.saved_differently", id=id)
            self._leave(id)
        raise error

    def _leave(self, id: int) -> None:
        self.app.unfinished.forget(self.draft)
        self.close(id)


def open_any_draft(app: BaseApp) -> None:
    """Open the entry screen to continue an unfinished game or edit. If there is none, start a new game."""
    _open_draft(app, slot=None, fresh=Draft.blank())


def open_edit(app: BaseApp, game: int) -> None:
    with app.ledger.reading() as session:
        fresh = Draft.of(session.game(game), session.roster)
    _open_draft(app, slot=fresh.slot, fresh=fresh)


def open_undone_game(app: BaseApp, game: UndoneGame) -> None:
    """Open the entry screen filled in with a game whose save was undone, so that it can be saved again.

    If the user has an unfinished new game, open that one instead, so that it is not lost.
    """
    left = app.unfinished.find(NEW)
    if left and not left.held:
        _resume(app, left.draft)
        app.tell(finding("entry.finish_first", id=game.id), style="warn")
    else:
        _open_grid(app, Draft.of_undone(game))
        app.halt(finding("entry.again", id=game.id), style="warn")


def _open_draft(app: BaseApp, slot: str | None, fresh: Draft) -> None:
    """Open the entry screen to resume an unfinished draft. If there is none, start with `fresh`.

    `slot` names the draft to look for, such as "new" or "edit-7". If `slot` is None, any draft will do.

    If another running copy of the app has the draft open, start with `fresh` and offer to take that draft
    over.
    """
    left = app.unfinished.find(slot)
    if left and not left.held:
        _resume(app, left.draft)
        return
    # The other window may belong to a phone whose connection has dropped, so the user may take its draft
    # over. The copy keeps the draft's id, so only one of the two windows can save it.
    _open_grid(app, fresh, held=left.draft if left else None)
    if left:
        app.tell(finding("entry.elsewhere"), style="warn")


def _resume(app: BaseApp, draft: Draft) -> None:
    _open_grid(app, draft)
    if draft.base:
        app.halt(finding("entry.resumed_edit", day=draft.cells[DATE], id=draft.base.id), style="warn")
    else:
        app.halt(finding("entry.resumed", day=draft.cells[DATE]), style="warn")


def _open_grid(app: BaseApp, draft: Draft, held: Draft | None = None) -> None:
    def show_game(id: int | None) -> None:
        if id:
            app.post_message(navigation.OpenGame(id))

    app.go_home()
    app.push_screen(EntryScreen(draft, held), show_game)
