"""This module reads everything that a game's page shows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.live_table import LiveTable
from engine.miscounts import CountedResult
from engine.money import Account
from engine.rules import RuleBook
from model.queries.live_table import table_saved_as
from model.queries.money import SettledNight, read_account, read_settling
from model.roster import Roster
from model.storage.kinds import MISCOUNTS
from model.storage.session import Session
from model.storage.tables import MiscountRow


class GamePage(NamedTuple):
    game: Game
    roster: Roster
    book: RuleBook
    account: Account | None
    table: LiveTable | None  # This is the live table that the game was recorded at, if any.
    miscount: Sequence[CountedResult]
    settled: SettledNight | None  # This breakdown of balances exists only for the latest game.

    @property
    def edited_since_table(self) -> list[int]:
        """List the ids of the players whose win or loss has been edited since the live table was closed.

        The list is empty if this game did not come from a live table.
        """
        if not self.table:
            return []
        at_table = {player: seat.gross for player, seat in self.table.seats.items()}
        if at_table == {seat.player: seat.counted for seat in self.miscount}:
            at_table = {seat.player: seat.adjusted for seat in self.miscount}
        now = self.game.grosses
        return [player for player in {**now, **at_table} if now.get(player) != at_table.get(player)]


def page_of(session: Session, game: Game, account: Account | None) -> GamePage:
    """Read everything that the app shows on the page about one game.

    `account` is the group's balances, or None if debts are not tracked. The caller passes it in because it is
    slow to read, and one copy can serve many games.
    """
    miscounts = dict(MISCOUNTS.all(session, where=MiscountRow.game == game.id))
    return GamePage(
        game=game,
        roster=session.roster,
        book=session.rules,
        account=account,
        table=table_saved_as(session, game.id),
        miscount=miscounts.get(game.id, ()),
        settled=read_settling(session, game, account),
    )


def game_page(session: Session, id: int) -> GamePage:
    return page_of(session, session.game(id), read_account(session))
