"""This module holds the dialog that shows a trial: what proposed house rules would have done to past games.

It also holds the preview of a change of rules, from which the user can start a trial.
"""

from collections.abc import Callable

from engine.errors import finding
from model.queries.trial import Trial, try_book
from model.storage.change import Planner
from model.storage.kinds import RULES
from model.storage.session import Session
from tui import startup
from tui.common.base_app import BaseApp
from tui.common.screens.dialogs import COPY_KEY, Note
from tui.common.screens.preview import Preview
from tui.common.widgets.shortcuts import shortcut, writes
from tui.features.rules.views.change import RulesChangeView
from tui.features.rules.views.trial import trial_text, trial_title, trial_view


class TrialScreen(Note[bool]):
    """This dialog shows how a proposed house rule would have changed the taxes in past games.

    It closes with True if the user chooses to adopt the rule.
    """

    BINDINGS = [COPY_KEY, shortcut("enter", "adopt", "do.adopt_rule", footer=True, short="bar.adopt_rule")]

    def __init__(self, trial: Trial) -> None:
        super().__init__("trial.title", lambda: trial_view(trial), for_chat=lambda: trial_text(trial))
        self._trial = trial

    def heading(self) -> str:
        return trial_title(self._trial)

    @writes
    def action_adopt(self) -> None:
        self.close(True)


def open_trial(app: BaseApp, run: Callable[[Session], Trial], adopt: Callable[[], object]) -> None:
    """Replay past games under proposed rules by calling `run` in the background, and show the result.

    `adopt` is called if the user then chooses to adopt the rules.
    """

    def replay() -> Trial:
        with app.ledger.reading() as session:
            return run(session)

    def closed(adopted: bool | None) -> None:
        if adopted:
            app.guarded(adopt)

    startup.import_meanwhile("plotext")
    app.work(replay, lambda trial: app.push_screen(TrialScreen(trial), closed), doing=finding("busy.review"))


class RulesPreview(Preview):
    """This dialog previews a change to the house rules. Its `w` key tries the new rules on past games."""

    BINDINGS = [shortcut("w", "what_if", "do.rehearse", footer=True, short="bar.rehearse")]

    def __init__(self, planner: Planner) -> None:
        super().__init__(planner, RulesChangeView)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            bool(self.change.rewrites_of(RULES))
            if action == "what_if"
            else super().check_action(action, parameters)
        )

    def action_what_if(self) -> None:
        book, starts = self.change.book, self.change.rewrites_of(RULES).afters[0].starts
        # `adopt` does nothing, because closing the trial returns to this preview, where `y` saves the rules.
        open_trial(self.app, lambda session: try_book(session, book, starts), adopt=lambda: None)
