"""This module plans adding, editing, deleting and restoring one game.

A game has each player's gross, which is their win or loss before tax. It also has water, which is money taken
off the table for the group's costs.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine.amounts import within_limit
from engine.editing import TaxChoice, adjusted, edited_results
from engine.errors import Finding, alert, finding, refuse
from engine.game import Game
from engine.miscounts import CountedResult
from engine.names import read_note
from engine.tax import assess_game
from model import clock
from model.planners.balancing import Remedy, balanced
from model.queries.live_table import table_saved_as
from model.roster import Roster
from model.storage import log
from model.storage.change import Change
from model.storage.kinds import GAMES, MISCOUNTS
from model.storage.kinds.by_seat import BySeat
from model.storage.kinds.kind import Rewrite
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Rewrites

# The preview warns if a game's water exceeds both this amount and a quarter of the night's losses.
_USUAL_WATER = 100


class NewGame(NamedTuple):
    entries: Sequence[tuple[str, int]]
    day: date
    water: int = 0
    note: str = ""
    draft: str | None = None
    remedy: Remedy = None  # This says how to resolve a miscount.


class Edit(NamedTuple):
    """An Edit is a request to change the stored game numbered `id`.

    For example, `Edit(7, water=20)` asks for a water of 20 in game 7. In `entries`, `("Ann", 300)` sets Ann's
    result before tax, and `("Ann", None)` removes her from the game.
    """

    id: int
    entries: Sequence[tuple[str, int | None]] = ()
    day: date | None = None
    water: int | None = None
    note: str | None = None
    taxes: TaxChoice = None
    set_taxes: Sequence[tuple[str, int]] = ()
    whole: bool = False  # If this is true, any player who is not in `entries` is removed.
    base: Game | None = None  # This is the game as it was when the edit began.
    draft: str | None = None
    remedy: Remedy = None


def _miscount_step(
    session: Session, game: int, miscount: tuple[CountedResult, ...]
) -> Rewrites[BySeat[CountedResult]]:
    """Return a step that saves how a game was corrected to sum to 0, replacing any earlier record.

    `miscount` holds each player's result before and after the correction. If `miscount` is empty, the step
    does nothing.
    """
    if not miscount:
        return Rewrites(MISCOUNTS, ())
    return Rewrites(MISCOUNTS, (Rewrite(MISCOUNTS.find(session, game), BySeat(game, miscount)),))


def histories_on(session: Session, day: date, editing: int | None = None) -> dict[int, int]:
    """Return each player's running total just before a game on `day`, keyed by player id.

    The game's taxes depend on these totals. If the game is already saved, pass its id as `editing`.
    """
    order = day, editing or session.next_game_id
    histories = session.histories(order)
    stored = session.find_game(editing) if editing else None
    if stored and not stored.deleted and stored.order < order:
        # The game is moving to a later date, so its own results must be taken out of the totals.
        for result in stored.results:
            histories[result.player] -= result.net
    return histories


def plan_add(session: Session, request: NewGame) -> Change:
    roster = session.roster.with_players()
    entries = [(roster.enrol(name).id, gross) for name, gross in request.entries]
    grosses, miscount = balanced(roster, entries, request.water, request.remedy)
    day, id = request.day, session.next_game_id
    results = assess_game(session.rules.on(day), grosses, histories_on(session, day))
    game = Game(id, day, request.water, read_note(request.note), False, results)
    added = Rewrites(GAMES, (Rewrite(None, game),), fresh=frozenset({id}))
    warnings = _game_warnings(session, roster, None, game)
    return Change.of(
        session,
        Action.ADD,
        added,
        _miscount_step(session, id, miscount),
        roster=roster,
        warnings=warnings,
        draft=request.draft,
    )


def plan_edit(session: Session, request: Edit) -> Change:
    stored = session.game(request.id)
    if stored.deleted:
        raise refuse("game.edit_deleted", id=stored.id)
    roster = session.roster.with_players()
    game = stored._replace(
        day=request.day or stored.day,
        water=stored.water if request.water is None else request.water,
        note=stored.note if request.note is None else read_note(request.note),
    )
    grosses, miscount = balanced(roster, _edited_entries(roster, stored, request), game.water, request.remedy)
    base = request.base or stored
    recalculating = bool(request.taxes) or grosses != stored.grosses or game.day != stored.day
    if recalculating:
        histories = histories_on(session, game.day, stored.id)
        automatic = assess_game(session.rules.on(game.day), grosses, histories)
        old = base if request.taxes == "original" else stored
        if any(result.why.version not in session.rules.by_number for result in old.results):
            raise refuse("game.rules_undone")
        game = game._replace(results=edited_results(automatic, old.results, request.taxes))
    game = game._replace(results=adjusted(game.results, _set_taxes(roster, grosses, request)))
    warnings = _game_warnings(session, roster, stored, game)
    if grosses != stored.grosses and table_saved_as(session, stored.id):
        warnings = (*warnings, finding("table.editing"))
    if base != stored:
        changed = alert("game.changed_since", id=stored.id, who=log.last_editor(stored.id))
        warnings = (changed, *warnings)
    fresh = frozenset({game.id} if recalculating and request.taxes != "original" else ())
    edited = Rewrites(GAMES, (Rewrite(stored, game),) if game != stored else (), fresh)
    counted = _miscount_step(session, game.id, miscount if edited else ())
    return Change.of(
        session, Action.EDIT, edited, counted, roster=roster, warnings=warnings, draft=request.draft
    )


def _edited_entries(roster: Roster, stored: Game, request: Edit) -> list[tuple[int, int]]:
    grosses: dict[int, int | None] = dict.fromkeys(stored.grosses) if request.whole else {**stored.grosses}
    named = set()
    for name, gross in request.entries:
        player = roster.named(name) if gross is None else roster.enrol(name)
        if player.id in named:
            raise refuse("game.twice", name=player.name)
        if gross is None and player.id not in grosses:
            raise refuse("game.absent", name=player.name)
        named.add(player.id)
        grosses[player.id] = gross
    return [(player, gross) for player, gross in grosses.items() if gross is not None]


def _set_taxes(roster: Roster, grosses: dict[int, int], request: Edit) -> dict[int, int]:
    taxes = {}
    for name, tax in request.set_taxes:
        player = roster.named(name)
        if player.id not in grosses:
            raise refuse("game.absent", name=player.name)
        if player.id in taxes:
            raise refuse("game.twice", name=player.name)
        taxes[player.id] = within_limit(tax)
    return taxes


def plan_delete(session: Session, id: int, deleted: bool = True) -> Change:
    """Plan deleting a game, or restoring it if `deleted` is False."""
    stored = session.game(id)
    if stored.deleted == deleted:
        raise refuse("game.already_deleted" if deleted else "game.not_deleted", id=id)
    game = stored._replace(deleted=deleted)
    return Change.of(
        session,
        Action.DELETE if deleted else Action.RESTORE,
        Rewrites(GAMES, (Rewrite(stored, game),)),
        warnings=() if deleted else _duplicates(session, game),
    )


def _duplicates(session: Session, game: Game) -> list[Finding]:
    return [
        alert("game.duplicate", id=other.id, day=game.day)
        for other in session.games_on(game.day)
        if other.id != game.id and other.grosses == game.grosses
    ]


def _game_warnings(session: Session, roster: Roster, before: Game | None, game: Game) -> tuple[Finding, ...]:
    warnings = _duplicates(session, game)
    if game.day > clock.today():
        warnings.append(finding("date.future", day=game.day))
    losses = -sum(result.gross for result in game.results if result.gross < 0)
    if game.water > _USUAL_WATER and 4 * game.water > losses and not (before and before.water == game.water):
        warnings.append(finding("game.large_water", water=game.water, losses=losses))
    for player in (roster[result.player] for result in game.results):
        if not session.roster.get(player.id) and (similar := session.roster.similar(player.name)):
            warnings.append(finding("player.similar", name=player.name, names=similar))
        if player.archived and not (before and player.id in before.grosses):
            warnings.append(finding("player.is_archived", name=player.name))
    return tuple(warnings)
