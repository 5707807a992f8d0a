"""All that a game's page shows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.live_table import LiveTable
from engine.miscounts import Counted
from engine.money import Account
from engine.rules import RuleBook
from model.queries.live_table import tables_of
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
    table: LiveTable | None  # that it was kept on
    miscount: Sequence[Counted]


def game_pages(session: Session, games: Sequence[Game]) -> list[GamePage]:
    ids, account = [game.id for game in games], read_account(session)
    tables, miscounts = tables_of(session, ids), dict(MISCOUNTS.all(session, where=MiscountRow.game.in_(ids)))
    return [
        GamePage(
            game, session.roster, session.rules, account, tables.get(game.id), miscounts.get(game.id, ())
        )
        for game in games
    ]


def game_page(session: Session, id: int) -> GamePage:
    return game_pages(session, [session.game(id)])[0]
