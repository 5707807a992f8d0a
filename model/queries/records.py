"""This module reads a period's records, such as the biggest win, and head-to-head results between players."""

from engine.errors import refuse
from engine.records import Record, records
from engine.rivals import Rivalry, rivalries
from model.queries.periods import ALL_TIME, Period, game_money_in
from model.storage.session import Session


def read_records(session: Session, period: Period) -> dict[str, Record]:
    return records(game_money_in(session, period))


def read_rivals(session: Session, player: int, period: Period) -> list[Rivalry]:
    return rivalries(player, game_money_in(session, period))


def read_versus(session: Session, one: int, other: int, period: Period) -> Rivalry:
    names = session.roster.names
    if one == other:
        raise refuse("versus.oneself", name=names[one])
    for rivalry in read_rivals(session, one, period):
        if rivalry.rival == other:
            return rivalry
    key = "versus.never" if period == ALL_TIME else "versus.not_then"
    raise refuse(key, one=names[one], other=names[other])
