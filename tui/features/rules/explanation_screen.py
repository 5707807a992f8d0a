"""This module holds the dialog that explains one player's tax in one game."""

from engine.game import Game
from engine.rules import RuleBook
from model.roster import Roster
from model.storage.kinds import GAMES
from tui.common import navigation
from tui.common.base_app import BaseApp
from tui.common.screens.dialogs import COPY_KEY, Note
from tui.common.screens.preview import Preview
from tui.common.widgets.shortcuts import shortcut
from tui.features.rules.views.explanation import TaxStory, story_text, story_view, tax_story


class ExplanationScreen(Note[None]):
    BINDINGS = [COPY_KEY, shortcut("enter", "open", "do.open_game", footer=True)]

    def __init__(self, book: RuleBook, game: Game, player: int, roster: Roster, saved: bool) -> None:
        super().__init__("game.reasons", lambda: story_view(self._story()), lambda: story_text(self._story()))
        self._book, self._game, self._roster = book, game, roster
        self._result, self._saved = game.result_of(player), saved

    def _story(self) -> TaxStory:
        return tax_story(self._book, self._game, self._result, self._roster)

    def heading(self) -> str:
        return self._story().title

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._saved if action == "open" else super().check_action(action, parameters)

    def action_open(self) -> None:
        self.close()
        self.app.post_message(navigation.OpenGame(self._game.id))


def open_explanation(app: BaseApp, game_id: int, player: int) -> None:
    """Open the dialog that explains a player's tax in a game.

    If a preview is open, explain the game as it is about to be saved, and not as it is stored.
    """
    if isinstance(app.screen, Preview):
        change = app.screen.change
        game = next(game for game in change.rewrites_of(GAMES).afters if game.id == game_id)
        app.push_screen(ExplanationScreen(change.book, game, player, change.roster, saved=False))
    else:
        app.open_form(
            lambda session: ExplanationScreen(
                session.rules, session.game(game_id), player, session.roster, saved=True
            )
        )
