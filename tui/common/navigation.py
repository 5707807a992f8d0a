"""A feature posts one of these messages to open another feature's page, and the app opens it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from textual.message import Message

from model.queries.periods import ALL_TIME, Period

if TYPE_CHECKING:
    from model.queries.undone import UndoneGame


@dataclass
class OpenGame(Message):
    id: int


@dataclass
class ExplainTax(Message):
    game: int
    player: int


@dataclass
class EditGame(Message):
    id: int


@dataclass
class EnterAgain(Message):
    """This message asks the app to reopen an undone game in the entry grid, to be fixed and saved again."""

    game: UndoneGame


@dataclass
class OpenPlayer(Message):
    name: str
    period: Period = ALL_TIME


@dataclass
class OpenStatement(Message):
    name: str


@dataclass
class RecordPayment(Message):
    """This message asks the app to open the form that records a payment.

    If `payer` names a player, the form suggests a payment that involves that player. Despite the field's
    name, the player may be the one who is paid.
    """

    payer: str | None


@dataclass
class SplitCost(Message):
    """This message asks the app to open the form for splitting a cost among players.

    If `payer` is given, the form opens with that player filled in as the one who paid.
    """

    payer: str | None


@dataclass
class OpenPage(Message):
    """This message asks the app to open a tab or page that needs no game or player, such as the log."""

    page: Literal["tonight", "players", "seasons", "log", "members", "backups", "import", "export", "fit"]
