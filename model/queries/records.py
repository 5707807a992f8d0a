"""This module reads a period's records, such as the biggest win."""

from engine.records import Record, records
from model.queries.periods import Period, game_money_in
from model.storage.session import Session


def read_records(session: Session, period: Period) -> dict[str, Record]:
    return records(game_money_in(session, period))
