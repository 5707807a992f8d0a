"""This module holds the planners for the house rules.

They change the rules, confirm the default formulas as the group's own, and recalculate taxes. The module also
finds saved taxes that differ from what the rules give.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date

from engine.errors import finding
from engine.replay import Difference, RecalculatedGame, differences, matched_manual_taxes, retax
from engine.rules import FORMULAS, Rules
from engine.vetting import vet
from model.storage.change import Change
from model.storage.kinds import RULES
from model.storage.log import Action
from model.storage.session import START, Order, Session
from model.storage.steps import Recalculation, Unmarking, additions


def audit(session: Session) -> list[Difference]:
    """Return every stored tax that differs from what the rules give."""
    return differences([session.rules], session.money_since(START), session.roster.openings)[0]


def _unless_unchanged(session: Session, versions: tuple[Rules, ...]) -> tuple[Rules, ...]:
    """Return `versions`, or an empty tuple if saving them would not change the house rules."""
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
    """Plan a change to the house rules for the games from `starts` to `last_day`, inclusive.

    Either date may be None, for no limit. `changes` maps each setting's name to its new text.

    `vouched` names the formulas that the user confirms as the group's own. If it is None, every formula in
    `changes` counts as confirmed.
    """
    versions = _unless_unchanged(session, session.rules.amend(changes, starts, vouched, last_day))
    warnings = {
        (w.code, str(w.facts.get("meant")), str(w.facts.get("text"))): w
        for rules in versions
        for w in vet(rules)
    }
    return Change.of(session, Action.RULES, additions(RULES, versions), warnings=warnings.values())


def with_tax_comparison(session: Session, change: Change) -> Change:
    """Return `change` with a note of how many saved taxes differ from what the new rules give.

    Add a warning if a new formula fails on a saved game. If a manual tax matches the new rules, offer to make
    it an ordinary tax.
    """
    games, openings = session.money_since(START), session.roster.openings
    before, after = differences((session.rules, change.book), games, openings)
    if any(any(game.manual) for game in games):
        unmarking = Unmarking(tuple(matched_manual_taxes(games, openings, after)), change.book)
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
    """Plan a change that confirms all the current tax and subsidy formulas as the group's own.

    The app then stops warning that they are only assumed.
    """
    return Change.of(
        session,
        Action.CONFIRM,
        additions(RULES, _unless_unchanged(session, session.rules.amend({}, vouched=FORMULAS))),
    )


def _games_with_outdated_inputs(
    session: Session, retaxes: Sequence[RecalculatedGame], start: Order
) -> list[RecalculatedGame]:
    """Return the games in `retaxes` whose stored tax inputs are out of date.

    Each tax is stored with the player's previous total and the rules version, so that it can be explained
    later. Editing an earlier game can make that total wrong even though the tax is still right.

    `start` is the (date, id) of the earliest game to check.
    """
    stored_inputs = session.tax_inputs_since(start)

    def differs(each: RecalculatedGame) -> bool:
        histories, versions = stored_inputs[each.stored.id]
        version = session.rules.on(each.stored.day).version
        if histories == each.histories and set(versions) == {version}:
            return False
        seats = zip(each.stored.manual, histories, each.histories, versions, strict=True)
        return any(not manual and (was, old) != (now, version) for manual, was, now, old in seats)

    return list(filter(differs, retaxes))


def plan_retax(session: Session, from_game: int | None = None) -> Change:
    """Plan recalculating the taxes of every game, or of game number `from_game` and the games after it.

    Taxes that were set by hand are kept. If no tax would change, the plan only updates the stored
    explanations of how each tax was worked out.
    """
    start = START if from_game is None else session.game(from_game).order
    retaxes = list(retax(session.rules, session.money_since(start), session.histories(start)))
    if not any(each.changes_tax for each in retaxes):
        retaxes = _games_with_outdated_inputs(session, retaxes, start)
    return Change.of(session, Action.RETAX, Recalculation(tuple(retaxes)))
