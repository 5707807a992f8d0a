"""This module stores live tables, their buy-ins and cash-outs, and the amounts of miscounted games."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from engine.amounts import within_limit
from engine.errors import Finding, finding
from engine.live_table import BUY, OUT, Night, TableEntry
from engine.miscounts import Counted
from model.storage.kinds.by_seat import BySeatKind
from model.storage.kinds.games import GAMES
from model.storage.kinds.kind import Json, Loaded
from model.storage.kinds.rows import RowKind
from model.storage.kinds.untrusted import require
from model.storage.session import Session
from model.storage.tables import MiscountRow, NightRow, TableEntryRow


def _is_time(text: str) -> bool:
    try:
        return bool(datetime.fromisoformat(text).astimezone())
    except (ValueError, OverflowError):
        return False


class NightsKind(RowKind[Night]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[Night]:
        nights, games = super().load(document, loaded), {game.id for game in loaded[GAMES]}
        closed = [night.game for night in nights if night.game is not None]
        require(games.issuperset(closed) and len(set(closed)) == len(closed), "game")
        require(sum(night.is_open for night in nights) <= 1, self.section)
        return nights

    def faults(self, session: Session) -> Iterator[Finding]:
        if sum(night.is_open for night in self.all(session)) > 1:
            yield finding("check.two_tables")


class TableEntriesKind(RowKind[TableEntry]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[TableEntry]:
        entries, nights = super().load(document, loaded), {night.id for night in loaded[NIGHTS]}
        for entry in entries:
            require(entry.id >= 1, "id")
            require(entry.night in nights, "night")
            require(entry.kind in (BUY, OUT), "kind")
            require(within_limit(entry.amount) >= (1 if entry.kind == BUY else 0), "amount")
            require(_is_time(entry.at), "at")
        return entries

    def faults(self, session: Session) -> Iterator[Finding]:
        for entry in self.all(session):
            if not _is_time(entry.at):
                yield finding("check.storage", detail=f"table entry {entry.id}")


NIGHTS = NightsKind("night", NightRow, Night)
TABLE_ENTRIES = TableEntriesKind("chips", TableEntryRow, TableEntry, section="table_entries")
MISCOUNTS = BySeatKind("miscount", MiscountRow, Counted, section="miscounts")
