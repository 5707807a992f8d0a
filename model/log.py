"""The change log: who, when, before and after. Names are written out, so entries outlive renames."""

import getpass
import json
import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

import peewee as pw

from engine.game import Game
from engine.limits import MAX_NAME
from engine.names import UNPRINTABLE
from engine.rules import Rules
from model import clock
from model.change import Change
from model.roster import Player, Roster
from model.session import Session, iso_or_none
from model.tables import LogItemRow, LogRow, RevisionRow

Snapshot = dict[str, Any]
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Item(NamedTuple):
    kind: str  # game, player, rules or ledger
    subject: int
    before: Snapshot | None
    after: Snapshot | None


class Entry(NamedTuple):
    revision: int
    at: datetime
    who: str
    action: str
    items: tuple[Item, ...]
    size: int  # of all its items, of which `items` may be the first few


def who() -> str:
    try:
        name = os.environ.get("POKERLEDGER_USER") or getpass.getuser()
    except (KeyError, OSError):
        name = f"uid {os.getuid()}"
    return UNPRINTABLE.sub("?", os.fsencode(name).decode(errors="replace"))[:MAX_NAME]


def _game(game: Game | None, roster: Roster) -> Snapshot | None:
    if game is None:
        return None
    results = [(roster[r.player].name, r.gross, r.tax, r.manual) for r in game.results]
    head = {"date": game.day.isoformat(), "water": game.water, "note": game.note, "deleted": game.deleted}
    return {**head, "results": results}


def player_snapshot(player: Player) -> Snapshot:
    return {
        "name": player.name,
        "aliases": list(player.aliases),
        "archived": player.archived,
        "opening": player.opening,
    }


def _rules(rules: Rules) -> Snapshot:
    return {**rules.values, "from": iso_or_none(rules.starts), "assumed": rules.assumed}


def items_of(change: Change) -> Iterator[Item]:
    for before, after in (*change.games, *(rewrite for rewrite in change.retaxed if rewrite.changes_tax)):
        yield Item("game", after.id, _game(before, change.roster), _game(after, change.roster))
    for old, new in change.players:
        subject = new or old
        assert subject
        snapshots = [player_snapshot(player) if player else None for player in (old, new)]
        yield Item("player", subject.id, *snapshots)
    for rules in change.rules:
        yield Item("rules", rules.version, _rules(change.book.on(rules.first_day)), _rules(rules))


def _dump(snapshot: Snapshot | None) -> str | None:
    return None if snapshot is None else _ENCODER.encode(snapshot)


def record(session: Session, revision: int, action: str, items: Iterable[Item], draft: str | None) -> None:
    now = clock.now().isoformat(timespec="seconds")
    session.insert(LogRow, [(revision, now, who(), action, draft)])
    rows = ((revision, n, i.kind, i.subject, _dump(i.before), _dump(i.after)) for n, i in enumerate(items))
    session.insert(LogItemRow, rows)
    session.run(RevisionRow.update(number=revision))


def entries(session: Session, limit: int | None, items: int | None = None) -> list[Entry]:
    """Newest first, each with at most `items` of its items."""
    found = []
    heads = LogRow.select(LogRow.revision, LogRow.at, LogRow.who, LogRow.action)
    page = heads.order_by(LogRow.revision.desc()).limit(limit)
    for revision, at, author, action in list(session.run(page)):
        own = LogItemRow.select().where(LogItemRow.revision == revision).order_by(LogItemRow.number)
        shown = tuple(
            Item(kind, subject, json.loads(before or "null"), json.loads(after or "null"))
            for _, _, kind, subject, before, after in session.run(own.limit(items))
        )
        size = session.scalar(own.select(pw.fn.COUNT(LogItemRow.number)))
        found.append(Entry(revision, datetime.fromisoformat(at), author, action, shown, size))
    return found


def _game_items(column: Any) -> Any:
    return LogItemRow.select(column).join(LogRow).where(LogItemRow.kind == "game")


def game_of_draft(session: Session, draft: str) -> int | None:
    query = _game_items(LogItemRow.subject).where(LogRow.draft == draft).order_by(LogItemRow.number)
    game: int | None = session.scalar(query.limit(1))
    return game


def last_editor(session: Session, game: int) -> str:
    query = _game_items(LogRow.who).where(LogItemRow.subject == game).order_by(LogRow.revision.desc())
    return str(session.scalar(query.limit(1)) or "?")
