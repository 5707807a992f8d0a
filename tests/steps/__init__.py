"""These are the named steps of the screen tests, with a module for each feature.

A step presses real keys or taps the screen, one virtual second after the last, and returns the window so that
steps can be chained. A step that leads to a preview stops there, and `confirm` saves.
"""

from tests.steps.board import BoardSteps
from tests.steps.entry import EntrySteps
from tests.steps.files import FileSteps
from tests.steps.games import GameSteps
from tests.steps.hands import HandSteps
from tests.steps.log import LogSteps
from tests.steps.members import MemberSteps
from tests.steps.money import MoneySteps
from tests.steps.players import PlayerSteps
from tests.steps.rules import RuleSteps
from tests.steps.seasons import SeasonSteps
from tests.steps.tonight import TableSteps
from tests.steps.trend import TrendSteps


class App(
    BoardSteps,
    EntrySteps,
    FileSteps,
    GameSteps,
    HandSteps,
    LogSteps,
    MemberSteps,
    MoneySteps,
    PlayerSteps,
    RuleSteps,
    SeasonSteps,
    TableSteps,
    TrendSteps,
):
    """An App is a window that knows the steps of every feature."""
