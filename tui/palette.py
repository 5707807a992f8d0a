"""The command palette: actions, players, seasons and games."""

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
from tui import settings
from tui.locales import message
from tui.locales.words import capitalised, signed, t
from tui.looks import Dressed
from tui.panes import requests
from tui.screens.home import Home
from tui.views.game import game_title
from tui.views.text import span
from tui.widgets.offers import offers
from tui.widgets.options import turn_page

_MOST_GAMES, _MOST_PLAYERS = 8, 12


class _Elsewhere(NamedTuple):
    """An action of a tab that needs nothing selected there, and so can be run from anywhere."""

    tab: str
    action: str
    label: str
    writes: bool = False


_ELSEWHERE = (
    _Elsewhere("board", "table", "do.table"),
    _Elsewhere("board", "records", "do.records"),
    _Elsewhere("board", "seasons", "do.seasons"),
    _Elsewhere("board", "import", "do.import", writes=True),
    _Elsewhere("board", "export", "do.export", writes=True),
    _Elsewhere("games", "find", "do.find"),
    _Elsewhere("rules", "what_if", "do.what_if"),
    _Elsewhere("rules", "change", "do.change_rules", writes=True),
    _Elsewhere("rules", "fit", "do.fit"),
    _Elsewhere("rules", "audit", "do.audit"),
    _Elsewhere("rules", "retax", "do.retax", writes=True),
    *(
        _Elsewhere("rules", f"page('{page}')", f"pane.{page}")
        for page in ("house", "rankings", "holdem", "omaha")
    ),
    _Elsewhere("hands", "pot_limit", "do.pot_limit"),
    _Elsewhere("players", "add", "action.enrol", writes=True),
    _Elsewhere("players", "members", "do.members", writes=True),
    _Elsewhere("money", "payment", "do.payment", writes=True),
    _Elsewhere("money", "expense", "do.expense", writes=True),
    _Elsewhere("money", "settle", "do.settle", writes=True),
    _Elsewhere("money", "handover", "do.handover", writes=True),
    _Elsewhere("money", "choose_statement", "do.any_statement"),
)


class _Command(NamedTuple):
    label: str
    beside: str
    run: Callable[[], object]
    words: tuple[str, ...] = ()  # what else finds it

    @property
    def prompt(self) -> Text:
        return span(self.label) + span(f"  {self.beside}", "dim")


class LedgerCommands(Provider):
    @property
    def _app(self) -> Dressed:
        return cast(Dressed, self.app)

    async def _run_elsewhere(self, tab: str, action: str) -> None:
        await self.app.run_action(f"show('{tab}')")
        await self.app.run_action(action, cast(Home, self.app.screen).pane)

    def _actions(self) -> Iterator[_Command]:
        here = [each for each in offers(self.screen) if each.binding.action != "command_palette"]
        for each in here:
            yield _Command(capitalised(each.label), each.key, each.run, message(each.binding.description))
        labels = {each.binding.description for each in here}
        for tab, action, label, writes in _ELSEWHERE:
            barred = (writes and self._app.ledger.read_only) or (action == "members" and settings.confined())
            if label not in labels and not barred:
                run = partial(self._run_elsewhere, tab, action)
                yield _Command(capitalised(t(label)), t(f"tab.{tab}"), run, message(label))
        for label, choose in self._app.look_choices().items():
            if label != t("do.language"):
                yield _Command(label, "", choose)

    def _players(self, query: str, session: Session) -> list[_Command]:
        roster = session.roster
        index = roster_index(session)
        inside = [player.name for player in roster if name_key(query) in name_key(player.name)]
        return [
            _Command(name, t("column.player"), partial(self.app.post_message, requests.OpenPlayer(name)))
            for name in list(dict.fromkeys([*index.matches(query), *inside]))[:_MOST_PLAYERS]
        ]

    def _seasons(self, query: str, session: Session) -> list[_Command]:
        show = partial(self.app.post_message, requests.OpenSeasons())
        named = (season.name for season in read_seasons(session) if name_key(query) in name_key(season.name))
        return [_Command(name, t("column.season"), show) for name in named]

    def _games(self, query: str, session: Session) -> list[_Command]:
        found = []
        for game in find_games(session, query, _MOST_GAMES):
            top = game.top
            beside = game.note or f"{session.roster[top.player].name} {signed(top.gross)}"
            found.append(
                _Command(game_title(game), beside, partial(self.app.post_message, requests.OpenGame(game.id)))
            )
        return found

    async def discover(self) -> Hits:
        for command in self._actions():
            yield DiscoveryHit(command.prompt, command.run, command.label)

    async def search(self, query: str) -> Hits:
        """Exact names first, then players, actions by the start of a word, games, and actions by any part."""
        key = name_key(query)
        actions = [(action, name_key(" ".join([action.label, *action.words]))) for action in self._actions()]
        exact = [action for action, _ in actions if key in map(name_key, (action.label, *action.words))]
        begun = [action for action, words in actions if f" {key}" in f" {words}"]
        inside = [action for action, words in actions if key in words]
        finders = self._players, self._seasons, self._games
        players, seasons, games = (self._app.read(partial(find, query)) or [] for find in finders)
        named = [player for player in players if name_key(player.label) == key]
        found = list(dict.fromkeys([*named, *exact, *players, *seasons, *begun, *games, *inside]))
        for command in found or [_Command(t("palette.nothing"), "", lambda: None)]:
            yield Hit(1, command.prompt, command.run, command.label)


class Palette(CommandPalette):
    BINDINGS = [Binding("pagedown", "page(1)"), Binding("pageup", "page(-1)")]

    def __init__(self) -> None:
        super().__init__([LedgerCommands], placeholder=t("palette.hint"))

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False  # an idle screen sends nothing

    def action_page(self, pages: int) -> None:
        turn_page(self.query_one(OptionList), pages)
