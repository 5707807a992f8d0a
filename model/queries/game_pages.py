"""This module reads everything that a game's page shows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.live_table import LiveTable
from engine.miscounts import Counted
from engine.money import Account
from engine.rules import RuleBook
from model.queries.live_table import table_of
from model.queries.money import read_account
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
    miscount: Sequence[Counted]

    @property
    def edited_since_table(self) -> list[int]:
        """List the players whose gross now differs from their gross when the table was closed."""
        if not self.table:
            return []
        at_table = {player: seat.gross for player, seat in self.table.seats.items()}
        if at_table == {seat.player: seat.counted for seat in self.miscount}:
            at_table = {seat.player: seat.adjusted for seat in self.miscount}
        now = self.game.grosses
        return [player for player in {**now, **at_table} if now.get(player) != at_table.get(player)]


def page_of(session: Session, game: Game, account: Account | None) -> GamePage:
    """Read the page of a game.

    The caller passes the account in, because reading it sums every game and a list of games should do that
    only once.
    """
    miscounts = dict(MISCOUNTS.all(session, where=MiscountRow.game == game.id))
    return GamePage(
        game=game,
        roster=session.roster,
        book=session.rules,
        account=account,
        table=table_of(session, game.id),
        miscount=miscounts.get(game.id, ()),
    )


def game_page(session: Session, id: int) -> GamePage:
    return page_of(session, session.game(id), read_account(session))
