"""This module holds queries about players.

They give the players who played most recently, the games that two players shared, and the pinyin of each
name.
"""

from peewee import fn

from model.pinyin import Sounds, sounds_of
from model.storage.session import NEWEST_FIRST, NOT_DELETED, Session, results_by_game
from model.storage.tables import GameRow, NameRow, ResultRow

_RECENT_GAMES = 200


def recent_players(session: Session) -> list[int]:
    """Return every player's id, with the players who played most recently first.

    Players who are in none of the recent games come last, in roster order.
    """
    ids = GameRow.select(GameRow.id).where(NOT_DELETED).order_by(*NEWEST_FIRST).limit(_RECENT_GAMES)
    seats = results_by_game().where(GameRow.id.in_(ids))
    [played] = session.columns(seats.order_by(*NEWEST_FIRST, ResultRow.player), ResultRow.player)
    return list(dict.fromkeys([*played, *(player.id for player in session.roster)]))


def read_sounds(session: Session) -> dict[str, Sounds]:
    """Return the pinyin spellings of every name and alias, keyed by that name or alias."""
    names = NameRow.select(NameRow.text, NameRow.pinyin).namedtuples()
    return {name.text: sounds_of(name.pinyin) for name in names}


def games_with_both(session: Session, one: int, other: int) -> list[int]:
    """Return the ids of the games that both players were in.

    Deleted games are included, because they can be restored.
    """
    theirs = ResultRow.select(ResultRow.game).where(ResultRow.player.in_((one, other)))
    return list(theirs.group_by(ResultRow.game).having(fn.COUNT(ResultRow.player) > 1).scalars())
