"""A period's stored taxes, as evidence of the formulas."""

from engine.fitting.evidence import Recorded, recorded_taxes
from model.queries.periods import Period, within
from model.storage.session import IN_ORDER, Session
from model.storage.tables import GameRow


def evidence_of(session: Session, period: Period) -> list[Recorded]:
    if not (first := GameRow.select().where(within(period)).order_by(*IN_ORDER).first()):
        return []
    start = first.day, first.id
    games = [game for game in session.stakes_since(start) if not period.last or game.day <= period.last]
    versions = {game: versions for game, (_, versions) in session.grounds_since(start).items()}
    with session.decoding():
        return list(recorded_taxes(session.rules, games, session.histories(start), versions))
