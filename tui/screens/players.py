"""The roster."""

from collections.abc import Callable
from functools import partial

from engine.amounts import read_amount
from model import clock
from model.change import Planner
from model.planners import players as plans
from model.roster import Player
from model.session import Session
from tui.screens.form import Input, Prompt, listed
from tui.screens.menu import Menu
from tui.screens.player import PlayerPage
from tui.screens.preview import Preview
from tui.screens.scrolling import Cursor
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import paragraph, span
from tui.views.roster import roster_list
from tui.words import t


class PlayersPage(Page):
    ready = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cursor = Cursor()

    def load(self, session: Session) -> None:
        self._players, self._totals = list(session.roster), session.histories()
        self._cursor.window(len(self._players), len(self._players))

    def press(self, key: Key) -> bool:
        return self._cursor.press(key, len(self._players))

    def _preview(self, planner: Planner) -> None:
        Preview(self.desk, planner).plan()

    def _ask(self, key: str, what: str, name: str, input: Input, plan: Callable[[str], Planner]) -> Action:
        title = " · ".join(filter(None, [t(f"do.{what}"), name]))
        prompt = Prompt(self.desk, title, input, lambda text: self._preview(plan(text)), f"about.{what}")
        return Action(key, t(f"do.{what}"), partial(self.desk.push, prompt), True, True)

    def actions(self) -> list[Action]:
        add = self._ask(
            "a",
            "add_player",
            "",
            Input("column.name"),
            lambda text: partial(plans.plan_new_players, names=[text]),
        )
        if not self._players:
            return [add]
        player = self._players[self._cursor.index]
        name = player.name
        archive = partial(plans.plan_archive, name=name, archived=not player.archived)
        actions = [
            Action("enter", t("do.open"), lambda: self.desk.push(PlayerPage(self.desk, name)), True),
            add,
            self._ask(
                "r",
                "rename",
                name,
                Input("column.name", name),
                lambda text: partial(plans.plan_rename, old=name, new=text),
            ),
            self._ask(
                "s",
                "alias",
                name,
                Input("column.aliases"),
                lambda text: partial(plans.plan_aliases, name=name, aliases=listed(text)),
            ),
            self._ask(
                "o", "opening", name, Input("column.opening", str(player.opening)), partial(_opening, name)
            ),
            Action(
                "x",
                t("do.unarchive" if player.archived else "do.archive"),
                partial(self._preview, archive),
                True,
                True,
            ),
        ]
        if len(self._players) > 1:
            actions.append(Action("m", t("do.merge"), partial(self._merge, player), True, True))
        if player.aliases:
            actions.append(Action("u", t("do.unalias"), partial(self._unalias, player), writes=True))
        return actions

    def _pick(self, title: str, planners: dict[str, Planner]) -> None:
        choices = [Action("", label, partial(self._preview, planner)) for label, planner in planners.items()]
        self.desk.push(Menu(self.desk, title, choices))

    def _merge(self, player: Player) -> None:
        others = [other.name for other in self._players if other != player]
        planners: dict[str, Planner] = {
            o: partial(plans.plan_merge, duplicate=player.name, into=o) for o in others
        }
        self._pick(t("players.merge_into", name=player.name), planners)

    def _unalias(self, player: Player) -> None:
        remove = partial(plans.plan_aliases, name=player.name, remove=True)
        self._pick(t("do.unalias"), {alias: partial(remove, aliases=[alias]) for alias in player.aliases})

    def draw(self, width: int, height: int) -> Drawing:
        if not self._players:
            return Drawing([[], *paragraph(t("players.none"), width, "dim")])
        header, rows = roster_list(self._players, self._totals, width - 2)
        return self._cursor.draw([span("  ") + header], rows, height)


def _opening(name: str, text: str) -> Planner:
    return partial(plans.plan_opening, name=name, amount=read_amount(text.strip() or "0"), day=clock.today())
