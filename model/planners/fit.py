"""This module searches for formulas that reproduce the recorded taxes, and plans making them the rules."""

from typing import NamedTuple

from engine.errors import refuse
from engine.fitting.fit import Fit, Progress, fit
from model.planners.rules import plan_rules
from model.queries.evidence import evidence_of
from model.queries.periods import Period
from model.roster import Roster
from model.storage.change import Change
from model.storage.ledger import Ledger
from model.storage.session import LARGEST_ID, Session


class FitReport(NamedTuple):
    fit: Fit
    period: Period
    roster: Roster


def fit_period(ledger: Ledger, period: Period, progress: Progress) -> FitReport:
    """Search for tax formulas that reproduce the taxes recorded in the period's games.

    The search is slow, so the ledger is locked only while the taxes are read.
    """
    with ledger.reading() as session:
        evidence, roster = evidence_of(session, period), session.roster
        if period.games and evidence:
            period = period._replace(first=evidence[0].day)
    return FitReport(fit(evidence, progress), period, roster)


def plan_adoption(session: Session, fitted: FitReport, number: int = 1) -> Change:
    """Plan replacing the house formulas with ones that were worked out from recorded taxes.

    `number` picks one of the candidates in `fitted`, counting from 1.

    The new formulas apply to the period whose taxes were studied. If the ledger has no game after that
    period, they apply to future games too.
    """
    found = fitted.fit
    if not found.usable:
        raise refuse("fit.not_usable")
    if number > len(found.candidates):
        raise refuse("fit.no_candidate", number=number, count=len(found.candidates))
    changes = found.changes(found.candidates[number - 1])
    first, last = fitted.period.first, fitted.period.last
    games_follow = last and session.ids_since((last, LARGEST_ID), limit=1)
    return plan_rules(session, changes, first, found.vouched, last_day=last if games_follow else None)
