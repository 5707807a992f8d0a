"""This module plans undo and redo.

An undo takes back the latest change that is not yet undone. A redo brings back the change that was undone
last, provided that no new change has been saved since.
"""

from collections.abc import Iterator
from typing import Any

from engine.errors import Finding, Refused, alert, finding, refuse
from engine.game import Game
from model.roster import Player
from model.storage import log
from model.storage.change import Change
from model.storage.kinds import GAMES, PLAYERS, RULES, SOURCES
from model.storage.kinds.kind import Rewrite
from model.storage.log import Action, Entry, Item
from model.storage.session import Session
from model.storage.steps import Reversal, Rewrites, removals


def _facts(entry: Entry) -> dict[str, object]:
    what = finding(f"action.{entry.original.action}")
    return {"who": entry.who, "when": f"{entry.at.astimezone():%Y-%m-%d %H:%M}", "what": what}


def plan_undo(session: Session) -> Change:
    session.require_not_missing()
    entry = log.latest_in_effect(session)
    if not entry:
        raise refuse("undo.nothing")
    if entry.action is Action.RECOVER:
        raise refuse("undo.recovery", **_facts(entry))
    reversal = (
        Reversal(entry) if log.has_undo_rows(entry) else Reversal(entry, list(_from_format_1(session, entry)))
    )
    notes = [finding("undo.keeps_stacks")] if entry.original.action is Action.CLOSE else []
    if entry.who == log.who():
        return Change.of(session, Action.UNDO, reversal, notes=[finding("undo.own", **_facts(entry)), *notes])
    warnings = [alert("undo.anothers", **_facts(entry))]
    return Change.of(session, Action.UNDO, reversal, notes=notes, warnings=warnings)


def plan_redo(session: Session) -> Change:
    session.require_not_missing()
    undo = log.latest_undo(session)
    if not undo:
        raise refuse("redo.nothing")
    if later := log.first_change_after(session, undo.revision):
        raise _cannot_redo(undo, why=finding("redo.saved_since", **_facts(later)))
    if not log.has_undo_rows(undo):
        raise _cannot_redo(undo, why=finding("redo.too_little", **_facts(undo)))
    if undo.who == log.who():
        return Change.of(session, Action.REDO, Reversal(undo), notes=[finding("redo.own", **_facts(undo))])
    return Change.of(session, Action.REDO, Reversal(undo), warnings=[alert("redo.anothers", **_facts(undo))])


def _cannot_redo(undo: Entry, why: Finding) -> Refused:
    """Return the error to raise when `undo` cannot be reversed by a redo. `why` gives the reason.

    If `undo` removed exactly one game, the error also tells the user how to enter that game again.
    """
    removed = [item.subject for item in undo.items if item.kind == GAMES.name and not item.after]
    return Refused(why, finding("redo.enter_again", id=removed[0])) if len(removed) == 1 else Refused(why)


def _too_little_logged(entry: Entry) -> Refused:
    return refuse("undo.too_little", **_facts(entry))


def _from_format_1(session: Session, entry: Entry) -> Iterator[Rewrites[Any]]:
    """Yield the writes that undo a change which was saved in version 1 of the ledger's file format.

    Version 1 kept no copies of old rows, so this rebuilds the rows from the log. Raise Refused if the log
    says too little, as it does for a merge of players or a recalculation of taxes.
    """
    if not entry.items or entry.action in (Action.MERGE, Action.RETAX):
        raise _too_little_logged(entry)
    games, players, rules = (
        {int(item.subject): item for item in entry.items if item.kind == kind.name}
        for kind in (GAMES, PLAYERS, RULES)
    )
    rewrites = [
        Rewrite(game, _game_before(game, games[game.id], entry)) for game in session.games_numbered(games)
    ]
    gone = {before.id for before, after in rewrites if before and not after}
    yield Rewrites(GAMES, tuple(rewrites))
    yield removals(SOURCES, (source for source in SOURCES.all(session) if source.game in gone))
    yield removals(RULES, map(session.rules.version, rules))
    roster = session.roster
    yield Rewrites(
        PLAYERS,
        tuple(Rewrite(roster[id], _player_before(roster[id], item, entry)) for id, item in players.items()),
    )


def _game_before(game: Game, item: Item, entry: Entry) -> Game | None:
    before, after = item.before, item.after or {}
    if not before:
        return None
    if before == after or any(before[key] != after[key] for key in ("results", "date")):
        raise _too_little_logged(entry)
    return game._replace(note=before["note"], deleted=before["deleted"])


def _player_before(player: Player, item: Item, entry: Entry) -> Player | None:
    if not (before := item.before):
        return None
    if before["opening"] not in (0, player.opening):
        raise _too_little_logged(entry)  # The log does not have the date of the old opening total.
    return player._replace(
        name=before["name"],
        aliases=tuple(before["aliases"]),
        archived=before["archived"],
        opening=before["opening"],
        opening_day=player.opening_day if before["opening"] else None,
    )
