"""Changing and confirming the house rules, and recalculating under them."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from engine.errors import finding
from engine.examples import vet
from engine.replay import Difference, differences, retax
from engine.rules import RuleBook, Rules
from model.change import Change, change_to
from model.session import START, Session


def audit(session: Session) -> list[Difference]:
    return list(differences(session.rules, session.games(), session.roster.openings))


def _news(session: Session, versions: tuple[Rules, ...]) -> tuple[Rules, ...]:
    olds = [session.rules.on(new.first_day) for new in versions]
    same = all((a.values, a.assumed) == (b.values, b.assumed) for a, b in zip(olds, versions, strict=True))
    return () if same else versions


def plan_rules(session: Session, changes: Mapping[str, str], starts: date | None = None) -> Change:
    versions = _news(session, session.rules.amend(changes, starts))
    if not versions:
        return change_to(session, "rules")
    warnings = {warning.code: warning for rules in versions for warning in vet(rules)}
    return replace(change_to(session, "rules"), rules=versions, warnings=tuple(warnings.values()))


def with_fit(session: Session, change: Change) -> Change:
    """A change of rules, with how many stored taxes they would not give."""
    games, openings = list(session.games()), session.roster.openings
    books = session.rules, RuleBook(session.rules.versions + change.rules)
    before, after = (list(differences(book, games, openings)) for book in books)
    failing = sorted({difference.game for difference in after if difference.computed is None})
    warnings = [finding("rules.fails_on", count=len(failing), id=failing[0])] if failing else []
    fit = finding(
        "rules.fit" if after else "rules.fit_all",
        count=len(after),
        manual=sum(difference.manual for difference in after),
        before=len(before),
    )
    return replace(change, notes=(*change.notes, fit), warnings=(*change.warnings, *warnings))


def plan_confirm(session: Session) -> Change:
    return replace(change_to(session, "confirm"), rules=_news(session, session.rules.amend({}, confirm=True)))


def plan_retax(session: Session, from_game: int | None = None) -> Change:
    start = START if from_game is None else session.game(from_game).order
    rewrites = retax(session.rules, session.games_since(start), session.histories(start))
    return replace(change_to(session, "retax"), retaxed=tuple(rewrites))
