"""The command palette searches the app's actions and the ledger's players, seasons and games."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, cast

from rich.text import Text
from textual.binding import Binding
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.widgets import Input, OptionList

from engine.names import name_key
from model.entry.search import roster_index
from model.queries.games import find_games
from model.queries.periods import read_seasons
from model.storage.session import Session
from tui.appearance import Appearance
from tui.common import navigation
from tui.common.base_app import BaseApp
from tui.common.catalog import message
from tui.common.palette_entry import PaletteEntry
from tui.common.views.text import span
from tui.common.widgets.options import turn_page
from tui.common.widgets.shortcuts import shortcuts
from tui.common.words import capitalised, signed, t
from tui.features import board, games, hands, money, more, players, rules, tonight
from tui.features.games.views import game_title

_MOST_GAMES, _MOST_PLAYERS = 8, 12


_FEATURE_ENTRIES = [
    entry
    for feature in (board, tonight, games, rules, hands, money, more, players)
    for entry in feature.PALETTE
]


class _Command(NamedTuple):
    label: str
    detail: str
    run: Callable[[], object]
    words: tuple[str, ...] = ()  # A search also matches these words.

    @property
    def prompt(self) -> Text:
        return span(self.label) + span(f"  {self.detail}", "dim")


class LedgerCommands(Provider):
    @property
    def _app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    async def _run(self, entry: PaletteEntry) -> None:
        await self.app.run_action(f"show('{entry.place}')")
        if entry.action:
            await self.app.run_action(f"pane.{entry.action}")

    def _actions(self) -> Iterator[_Command]:
        here = [each for each in shortcuts(self.screen) if each.binding.action != "command_palette"]
        for each in here:
            yield _Command(capitalised(each.label), each.key, each.run, message(each.binding.id or ""))
        labels = {each.binding.id for each in here}
        for entry in _FEATURE_ENTRIES:
            if entry.label not in labels and entry.is_offered(self._app.ledger.read_only):
                where = t(f"tab.{entry.place}" if entry.action else "tab.more")
                yield _Command(
                    capitalised(t(entry.label)), where, partial(self._run, entry), message(entry.label)
                )
        for label, choose in cast(Palette, self.app.screen).appearance.choices().items():
            if label != t("do.language"):
                yield _Command(label, "", choose)

    def _players(self, query: str, session: Session) -> list[_Command]:
        roster = session.roster
        index = roster_index(session)
        containing = [player.name for player in roster if name_key(query) in name_key(player.name)]
        return [
            _Command(name, t("column.player"), partial(self.app.post_message, navigation.OpenPlayer(name)))
            for name in list(dict.fromkeys([*index.matches(query), *containing]))[:_MOST_PLAYERS]
        ]

    def _seasons(self, query: str, session: Session) -> list[_Command]:
        show = partial(self.app.post_message, navigation.OpenPage("seasons"))
        named = (season.name for season in read_seasons(session) if name_key(query) in name_key(season.name))
        return [_Command(name, t("column.season"), show) for name in named]

    def _games(self, query: str, session: Session) -> list[_Command]:
        found = []
        for game in find_games(session, query, _MOST_GAMES):
            top = game.top
            detail = game.note or f"{session.roster[top.player].name} {signed(top.gross)}"
            found.append(
                _Command(
                    game_title(game), detail, partial(self.app.post_message, navigation.OpenGame(game.id))
                )
            )
        return found

    async def discover(self) -> Hits:
        for command in self._actions():
            yield DiscoveryHit(command.prompt, command.run, command.label)

    async def search(self, query: str) -> Hits:
        """Yield the actions, players, seasons and games that match the query, best first.

        A player or action whose name is exactly the query comes at the top.
        """
        key = name_key(query)
        actions = [(action, name_key(" ".join([action.label, *action.words]))) for action in self._actions()]
        exact = [action for action, _ in actions if key in map(name_key, (action.label, *action.words))]
        # An action that names the query early, such as "record an expense", is more likely to be about it.
        actions.sort(key=lambda pair: pair[1].find(key))
        by_prefix = [action for action, words in actions if f" {key}" in f" {words}"]
        containing = [action for action, words in actions if key in words]
        finders = self._players, self._seasons, self._games
        found_players, found_seasons, found_games = (
            self._app.read(partial(find, query)) or [] for find in finders
        )
        named = [player for player in found_players if name_key(player.label) == key]
        found = list(
            dict.fromkeys(
                [*named, *exact, *found_players, *found_seasons, *by_prefix, *found_games, *containing]
            )
        )
        for command in found or [_Command(t("palette.nothing"), "", lambda: None)]:
            yield Hit(1, command.prompt, command.run, command.label)


class Palette(CommandPalette):
    BINDINGS = [Binding("pagedown", "page(1)"), Binding("pageup", "page(-1)")]

    def __init__(self, appearance: Appearance) -> None:
        super().__init__([LedgerCommands], placeholder=t("palette.hint"))
        self.appearance = appearance

    def on_mount(self) -> None:
        # A blinking cursor would keep sending bytes while the screen is idle.
        self.query_one(Input).cursor_blink = False

    def action_page(self, pages: int) -> None:
        turn_page(self.query_one(OptionList), pages)
