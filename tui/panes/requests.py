"""What a pane can ask for. The app, or the home screen, opens the screen that answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

from rich.console import RenderableType
from textual.message import Message

from engine.rules import Rules
from model.queries.periods import ALL_TIME, Period

if TYPE_CHECKING:  # the first frame needs none of what writes
    from model.entry.draft import Draft
    from model.entry.picking import Picking
    from model.members import Member
    from model.planners.table_targets import ShownSeat
    from model.queries.undone import UndoneGame
    from model.storage.change import Planner
    from model.storage.targets import Target

_T = TypeVar("_T")


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def _request(kind: type[_T]) -> type[_T]:
    """A dataclass with only an `__init__`: each further method takes time to compile, at every start."""
    return dataclass(eq=False, repr=False, match_args=False)(kind)


@_request
class OpenGame(Message):
    id: int


@_request
class EditGame(Message):
    id: int


class NewGame(Message):
    """Even though an edit is unfinished."""


@_request
class EnterAgain(Message):
    """Put a game that was undone back into the entry grid."""

    game: UndoneGame


@_request
class TakeOver(Message):
    draft: Draft


@_request
class OpenPlayer(Message):
    name: str
    period: Period = ALL_TIME


@_request
class OpenRivals(Message):
    name: str
    period: Period


@_request
class OpenRecords(Message):
    period: Period


class OpenSeasons(Message):
    pass


class StartSeason(Message):
    pass


@_request
class Propose(Message):
    """Preview a change, and save it if it is confirmed."""

    planner: Planner


@_request
class Share(Message):
    text: str
    title: str = "chat.title"  # a message key


@_request
class ShowNote(Message):
    title: str  # a message key
    view: Callable[[], RenderableType]
    for_chat: Callable[[], str] | None = None


@_request
class Choose(Message):
    title: str
    choices: Mapping[str, Callable[[], object]]  # by label
    current: str = ""
    writes: bool = False  # A choice takes effect at once, with no preview.


@_request
class Ask(Message):
    """One question. `answer` may refuse the text, or return a change to preview."""

    title: str
    label: str  # this and the rest are message keys, but for `text`
    answer: Callable[[str], Planner | None]
    text: str = ""
    hint: str = ""
    about: str = ""


@_request
class ChoosePeriod(Message):
    current: Period
    chosen: Callable[[Period], None]


@_request
class TryRules(Message):
    rules: Rules


@_request
class ChangeRules(Message):
    draft: Mapping[str, str] = field(default_factory=dict)  # settings to start from


class FitRules(Message):
    pass


class Import(Message):
    pass


class Export(Message):
    pass


@_request
class PickCards(Message):
    picking: Picking
    done: Callable[[Picking], object]


class WorkOutPotLimit(Message):
    pass


class OpenMembers(Message):
    pass


@_request
class Invite(Message):
    member: Member | None  # None for a newcomer


class StartTracking(Message):
    pass


@_request
class RecordPayment(Message):
    payer: str | None
    payee: str | None
    via_treasurer: bool


class RecordExpense(Message):
    pass


@_request
class OpenStatement(Message):
    name: str | None  # None for the kitty


class OpenEntries(Message):
    pass


class OpenTable(Message):
    pass


@_request
class Record(Message):
    """Save an entry of the live table at once."""

    planner: Planner
    target: Target
    recorded: Callable[[], object] = lambda: None


@_request
class ChoosePlayer(Message):
    title: str  # a message key
    chosen: Callable[[str], object]
    or_new: bool = False


@_request
class AskBuyIn(Message):
    seat: ShownSeat
    usual: int | None
    recorded: Callable[[], object] = lambda: None


@_request
class AskCashOut(Message):
    seat: ShownSeat


class CloseTable(Message):
    pass
