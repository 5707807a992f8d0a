"""This module holds the page on which the user sees and edits the list of players."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.content import Content

from engine.amounts import read_amount
from engine.names import listed, name_key
from model import clock
from model.planners import players as plans
from model.queries.board import Profile, read_profiles
from model.roster import Player
from model.storage.change import Planner
from model.storage.session import Session
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.forms import Prompt
from tui.common.screens.preview import Preview
from tui.common.views.figures import none_yet
from tui.common.views.table import Column, Row
from tui.common.views.text import NOTHING
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.board.player_card import PlayerCard
from tui.features.players.views import RosterChangeView, roster_columns, roster_row


class _Listed(NamedTuple):
    player: Player
    total: int


_ORDERS: Mapping[str, Callable[[_Listed], Any]] = {
    "joined": lambda each: each.player.id,
    "name": lambda each: name_key(each.player.name),
    "total": lambda each: -each.total,
    "opening": lambda each: -each.player.opening,
    "status": lambda each: each.player.archived,
    "aliases": lambda each: -len(each.player.aliases),
}


def _preview(planner: Planner) -> None:
    Preview(planner, RosterChangeView).open()


class PlayersPane(Pane):
    BINDINGS = [
        shortcut("enter", "open", "do.open", footer=True),
        shortcut("a", "add", "do.add_player", footer=True, short="do.add"),
        shortcut("e", "edit", "do.rename", footer=True),
    ]
    MENU = [
        menu_item("alias", "do.alias"),
        menu_item("unalias", "do.unalias"),
        menu_item("opening", "do.opening"),
        menu_item("merge", "do.merge"),
        menu_item("archive", "do.archive"),
        menu_item("unarchive", "do.unarchive"),
        menu_item("choose_sort", "do.sort"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[_Listed] = []
        self._profiles: dict[int, Profile] = {}  # These are read only if the window has room for the card.
        self._order = "joined"
        self._list = self.main = RowList(self._columns, self._rows, above=self._when_empty)
        self._card = PlayerCard()

    @property
    def heading(self) -> str:
        return t("tab.players")

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel", "column")
        yield self._card

    @property
    def _player(self) -> Player:
        return self._listed[self._list.cursor].player

    def load(self, session: Session) -> None:
        totals = session.histories()
        self._profiles = read_profiles(session) if self.wide else {}
        self._arrange([_Listed(player, totals[player.id]) for player in session.roster])

    def _arrange(self, players: list[_Listed]) -> None:
        """Sort the list of players by the chosen column, and keep the cursor on the same player."""
        selected = self._player.id if self._listed else None
        self._listed = sorted(players, key=_ORDERS[self._order])
        ids = [each.player.id for each in self._listed]
        self._list.cursor = ids.index(selected) if selected in ids else 0

    def _columns(self) -> list[Column]:
        return [
            column._replace(title=column.title + "▾" * (key == self._order), tap=f"pane.sort('{key}')")
            for key, column in roster_columns().items()
        ]

    def _rows(self, first: int, count: int) -> list[Row]:
        return [roster_row(each.player, each.total) for each in self._listed[first : first + count]]

    def _when_empty(self) -> RenderableType:
        return none_yet("players.none") if self.ready and not self._listed else NOTHING

    def show(self) -> None:
        self._list.border_title = Content(t("list.players", count=len(self._listed)))
        self._list.show(len(self._listed))
        self.on_row_list_moved()

    def on_row_list_moved(self) -> None:
        self._card.show(self._profiles.get(self._player.id) if self._listed and self.wide else None)
        self.refresh_bindings()

    def on_resize(self) -> None:
        if self.wide and self._listed and not self._profiles:
            self.reload()
        self.on_row_list_moved()

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def is_available(self, action: str) -> bool:
        if not self._listed:
            return action == "add"
        return {
            "archive": not self._player.archived,
            "unarchive": self._player.archived,
            "merge": len(self._listed) > 1,
            "unalias": bool(self._player.aliases),
        }.get(action, True)

    def action_choose_sort(self) -> None:
        choices = {t(f"column.{key}"): partial(self.action_sort, key) for key in _ORDERS}
        ActionMenu(t("do.sort"), choices, current=t(f"column.{self._order}")).open()

    def action_sort(self, key: str) -> None:
        self._order = "joined" if key == self._order else key
        self._arrange(self._listed)
        self.show()
        self._list.move_to(self._list.cursor)

    def action_open(self) -> None:
        self.post_message(navigation.OpenPlayer(self._player.name))

    def _ask(self, what: str, label: str, plan: Callable[[str], Planner], text: str = "") -> None:
        """Ask the user for a line of text, such as a new name, and then preview the change to the roster.

        `what` names the action, such as "rename". `plan` turns the typed text into a planner for that action.
        """
        title = t(f"do.{what}") if what == "add_player" else f"{t(f'do.{what}')} · {self._player.name}"
        self.app.push_screen(
            Prompt(title, label, plan, text=text, about=f"about.{what}", view=RosterChangeView)
        )

    def _choose(self, title: str, planners: Mapping[str, Planner]) -> None:
        choices = {label: partial(_preview, plan) for label, plan in planners.items()}
        ActionMenu(title, choices).open()

    @writes
    def action_add(self) -> None:
        self._ask("add_player", "column.name", lambda text: partial(plans.plan_new_players, names=[text]))

    @writes
    def action_edit(self) -> None:
        name = self._player.name
        self._ask("rename", "column.name", lambda text: partial(plans.plan_rename, old=name, new=text), name)

    @writes
    def action_alias(self) -> None:
        plan = partial(plans.plan_aliases, name=self._player.name)
        self._ask("alias", "column.aliases", lambda text: partial(plan, aliases=listed(text)))

    @writes
    def action_unalias(self) -> None:
        remove = partial(plans.plan_aliases, name=self._player.name, remove=True)
        self._choose(
            t("do.unalias"), {alias: partial(remove, aliases=[alias]) for alias in self._player.aliases}
        )

    @writes
    def action_opening(self) -> None:
        name = self._player.name

        def plan(text: str) -> Planner:
            return partial(
                plans.plan_opening, name=name, amount=read_amount(text.strip() or "0"), day=clock.today()
            )

        self._ask("opening", "column.opening", plan, text=str(self._player.opening))

    @writes
    def action_archive(self) -> None:
        player = self._player
        _preview(partial(plans.plan_archive, name=player.name, archived=not player.archived))

    action_unarchive = action_archive

    @writes
    def action_merge(self) -> None:
        name = self._player.name
        others = [each.player.name for each in self._listed if each.player.name != name]
        merge = partial(plans.plan_merge, duplicate=name)
        self._choose(
            t("players.merge_into", name=name), {other: partial(merge, into=other) for other in others}
        )
