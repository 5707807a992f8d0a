"""This module counts, lists and searches games."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from engine.errors import Refused
from engine.game import Game
from model import clock
from model.queries.periods import ALL_TIME, Period, within
from model.storage.session import NEWEST_FIRST, NOT_DELETED, Order, Session, results_by_game, since
from model.storage.tables import GameRow, ResultRow

_LONGEST_NUMBER = 7


def _newest_first(session: Session, ids: Any, limit: int, offset: int = 0) -> list[Game]:
    page = ids.order_by(*NEWEST_FIRST).limit(limit).offset(offset)
    return list(session.games(GameRow.id.in_(page)))[::-1]


def count_games(
    session: Session, deleted: bool = False, after: Order | None = None, period: Period = ALL_TIME
) -> int:
    """Count the games in the period. With `deleted`, count the period's deleted games instead.

    To count only the games that follow a certain game, pass its (date, id) as `after`.
    """
    games = GameRow.select().where(within(period, deleted))
    return int((games.where(since((after[0], after[1] + 1))) if after else games).count())


def list_games(session: Session, deleted: bool = False, period: Period = ALL_TIME) -> Iterator[Game]:
    return session.games(within(period, deleted))


def page_of_games(
    session: Session, limit: int, offset: int = 0, deleted: bool = False, period: Period = ALL_TIME
) -> list[Game]:
    """Return up to `limit` of the period's games, newest first, skipping the first `offset`.

    If `deleted` is true, return only deleted games. Otherwise, return only games that are not deleted.
    """
    return _newest_first(session, GameRow.select(GameRow.id).where(within(period, deleted)), limit, offset)


def games_of(
    session: Session, player: int, limit: int, offset: int = 0, period: Period = ALL_TIME
) -> list[Game]:
    """Return one page of the games that the player played in the period, newest first."""
    ids = results_by_game(GameRow.id).where(within(period) & (ResultRow.player == player))
    return _newest_first(session, ids, limit, offset)


def game_number(text: str) -> int | None:
    """Parse text such as `12` or `#12` as a game number, or return None if it is not one."""
    number = text.strip().lstrip("#＃")
    return int(number) if number.isdecimal() and len(number) <= _LONGEST_NUMBER else None


def find_games(session: Session, text: str, limit: int) -> list[Game]:
    """Return the games whose number, date or note matches `text`. Part of a date, like `2026-03`, works.

    A match by number comes first, then up to `limit` other games, newest first. A deleted game can be found
    only by its number.
    """
    number = game_number(text)
    where = GameRow.note.contains(text)
    if len(text) >= len("2026"):
        where |= GameRow.day.cast("text").startswith(text)
    with suppress(Refused):
        where |= GameRow.day == clock.typed_day(text)
    others = _newest_first(session, GameRow.select(GameRow.id).where(NOT_DELETED & where), limit)
    return list(dict.fromkeys([*session.games_numbered([number] if number else []), *others]))
