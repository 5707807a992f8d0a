"""This module reads a period's recorded taxes, for the search that finds formulas to reproduce them."""

from engine.fitting.evidence import RecordedTax, recorded_taxes
from model.queries.periods import Period, game_money_in
from model.storage.session import Session


def evidence_of(session: Session, period: Period) -> list[RecordedTax]:
    if not (games := game_money_in(session, period)):
        return []
    start = games[0].day, games[0].id
    versions = {game: versions for game, (_, versions) in session.tax_inputs_since(start).items()}
    with session.decoding():
        return list(recorded_taxes(session.rules, games, session.histories(start), versions))
