"""Changing and confirming the house rules, and recalculating under them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date

from engine.errors import finding
from engine.replay import Difference, Retax, differences, explained, retax
from engine.rules import FORMULAS, Rules
from engine.vetting import vet
from model.storage.change import Change
from model.storage.kinds import RULES
from model.storage.log import Action
from model.storage.session import START, Order, Session
from model.storage.steps import Recalculation, Unmarking, additions


def audit(session: Session) -> list[Difference]:
    return differences([session.rules], session.stakes_since(START), session.roster.openings)[0]


def _news(session: Session, versions: tuple[Rules, ...]) -> tuple[Rules, ...]:
    olds = [session.rules.on(new.first_day) for new in versions]
    same = all((a.values, a.assumed) == (b.values, b.assumed) for a, b in zip(olds, versions, strict=True))
    return () if same else versions


def plan_rules(
    session: Session,
    changes: Mapping[str, str],
    starts: date | None = None,
    vouched: Collection[str] | None = None,
    last_day: date | None = None,
) -> Change:
    versions = _news(session, session.rules.amend(changes, starts, vouched, last_day))
    warnings = {(w.code, str(w.facts.get("meant"))): w for rules in versions for w in vet(rules)}
    return Change.of(session, Action.RULES, additions(RULES, versions), warnings=warnings.values())


def against_records(session: Session, change: Change) -> Change:
    """A change of rules, with how many stored taxes they would not give, and which manual ones they would."""
    games, openings = session.stakes_since(START), session.roster.openings
    before, after = differences((session.rules, change.book), games, openings)
    if any(any(game.manual) for game in games):
        unmarking = Unmarking(tuple(explained(games, openings, after)), change.book)
        change = replace(change, offer=unmarking or None)
    if change.empty:
        return change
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
    return Change.of(
        session, Action.CONFIRM, additions(RULES, _news(session, session.rules.amend({}, vouched=FORMULAS)))
    )


def _explained_otherwise(session: Session, retaxes: Sequence[Retax], start: Order) -> list[Retax]:
    """Those whose stored explanations rest on other histories, or on other rules."""
    grounds = session.grounds_since(start)

    def differs(each: Retax) -> bool:
        histories, versions = grounds[each.stored.id]
        version = session.rules.on(each.stored.day).version
        if histories == each.histories and set(versions) == {version}:
            return False
        seats = zip(each.stored.manual, histories, each.histories, versions, strict=True)
        return any(not manual and (was, old) != (now, version) for manual, was, now, old in seats)

    return list(filter(differs, retaxes))


def plan_retax(session: Session, from_game: int | None = None) -> Change:
    start = START if from_game is None else session.game(from_game).order
    retaxes = list(retax(session.rules, session.stakes_since(start), session.histories(start)))
    if not any(each.changes_tax for each in retaxes):
        retaxes = _explained_otherwise(session, retaxes, start)
    return Change.of(session, Action.RETAX, Recalculation(tuple(retaxes)))
