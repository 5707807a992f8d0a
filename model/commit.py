"""The one way to write: check a Change, apply it and log it, inside the caller's transaction."""

import json
from collections.abc import Iterator, Sequence

from peewee import chunked

from engine.errors import fail, refuse
from engine.names import name_key
from engine.replay import Rewrite
from engine.rules import Rules
from model import log
from model.change import Change
from model.pinyin import pinyin_of
from model.session import Session, iso_or_none
from model.tables import GameRow, NameRow, PlayerRow, ResultRow, RulesRow, SourceRow

_SQL_VARIABLES = 900


def require_unsaved(session: Session, draft: str | None) -> None:
    if draft and (saved := log.game_of_draft(session, draft)) is not None:
        raise refuse("draft.saved", id=saved)


def verify(session: Session, change: Change) -> None:
    require_unsaved(session, change.draft)
    if change.revision != session.revision:
        raise fail("ledger.stale")
    for _, game in change.games:
        change.roster.require_valid(game.entries, game.water)


def apply(session: Session, change: Change) -> None:
    store_rules(session, change.rules)
    _store_players(session, change)
    _store_games(session, (*change.games, *change.retaxed))
    session.insert(SourceRow, change.sources)
    log.record(session, change.revision + 1, change.action, log.items_of(change), change.draft)


def store_rules(session: Session, versions: Sequence[Rules]) -> None:
    rows = (
        (r.version, iso_or_none(r.starts), json.dumps(r.settings), json.dumps(r.assumed)) for r in versions
    )
    session.insert(RulesRow, rows)


def _store_players(session: Session, change: Change) -> None:
    for old, new in change.merged.items():
        session.run(ResultRow.update(player=new).where(ResultRow.player == old))
    for before, after in change.players:
        if before:
            session.run(NameRow.delete().where(NameRow.player == before.id))
        if before and not after:
            session.run(PlayerRow.delete().where(PlayerRow.id == before.id))
    for before, after in change.players:
        if not after:
            continue
        row = {
            "archived": after.archived,
            "opening": after.opening,
            "opening_day": iso_or_none(after.opening_day),
        }
        if before:
            session.run(PlayerRow.update(**row).where(PlayerRow.id == after.id))
        else:
            session.run(PlayerRow.insert(id=after.id, **row))
        names = enumerate(after.names)
        session.insert(NameRow, ((name_key(n), after.id, place, n, pinyin_of(n)) for place, n in names))


def _store_games(session: Session, rewrites: Sequence[Rewrite]) -> None:
    added = []
    for before, game in rewrites:
        if before is None:
            added.append((game.id, game.day.isoformat(), game.water, game.note, game.deleted))
        elif before._replace(results=game.results) != game:
            row = {"day": game.day.isoformat(), "water": game.water, "note": game.note}
            session.run(GameRow.update(deleted=game.deleted, **row).where(GameRow.id == game.id))
    session.insert(GameRow, added)
    for ids in chunked([game.id for before, game in rewrites if before], _SQL_VARIABLES):
        session.run(ResultRow.delete().where(ResultRow.game.in_(ids)))
    session.insert(ResultRow, _result_rows(rewrites))


def _result_rows(rewrites: Sequence[Rewrite]) -> Iterator[tuple[object, ...]]:
    for _, game in rewrites:
        for seat, r in enumerate(game.results):
            # sqlite3 binds an int several times faster than a bool.
            money = r.player, r.gross, r.tax, int(r.manual)
            why = r.history, int(r.exempt), r.place, int(r.tie), r.rule, r.rate_text
            yield (game.id, seat, *money, *why, r.version)
