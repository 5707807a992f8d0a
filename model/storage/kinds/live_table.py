"""This module stores live tables, which track buy-ins and cash-outs while a game is being played.

It also stores chip rates and corrected miscounts.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime

from engine.amounts import within_limit
from engine.chips import ChipRate
from engine.errors import Finding, finding
from engine.live_table import BUY, OUT, Night, TableEntry
from engine.miscounts import CountedResult
from model.storage.kinds.by_seat import BySeatKind
from model.storage.kinds.games import GAMES
from model.storage.kinds.kind import Json, Loaded
from model.storage.kinds.rows import RowKind
from model.storage.kinds.untrusted import require
from model.storage.session import Session
from model.storage.tables import ChipRateRow, MiscountRow, NightRow, TableEntryRow


def _is_time(text: str) -> bool:
    try:
        return bool(datetime.fromisoformat(text).astimezone())
    except (ValueError, OverflowError):
        return False


class ChipRatesKind(RowKind[ChipRate]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[ChipRate]:
        rates = super().load(document, loaded)
        for rate in rates:
            require(rate.id >= 1, "id")
            require(within_limit(rate.chips) >= 1, "chips")
            require(within_limit(rate.money) >= 1, "money")
        return rates


def rate_of(night: Night | None, rates: Sequence[ChipRate]) -> ChipRate | None:
    """Return the chip rate of the live table `night`, or None if each chip is worth 1.

    A closed table keeps the rate that it had. An open table uses the latest of `rates`, and so does a table
    that is yet to be opened (`night=None`).
    """
    own = [rate for rate in rates if not night or night.is_open or rate.id == night.rate]
    return max(own) if own and not max(own).is_one_to_one else None


def _wrongly_converted(
    entries: Sequence[TableEntry], nights: Sequence[Night], rates: Sequence[ChipRate]
) -> Iterator[TableEntry]:
    """Yield the buy-ins and cash-outs whose stored chip count is wrong, missing or not allowed.

    For example, if 10 chips are worth 1 in money, a cash-out of 50 cannot store 900 chips. Only cash-outs
    store a chip count, and only at a table that has such an exchange rate.
    """
    rates_by_night = {night.id: rate_of(night, rates) for night in nights if not night.discarded}
    for entry in entries:
        if not entry.void and entry.night in rates_by_night:
            if (rate := rates_by_night[entry.night]) and entry.kind == OUT:
                if entry.chips is None or rate.worth(entry.chips) != entry.amount:
                    yield entry
            elif entry.chips is not None:
                yield entry


class NightsKind(RowKind[Night]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[Night]:
        nights, games = super().load(document, loaded), {game.id for game in loaded[GAMES]}
        closed = [night.game for night in nights if night.game is not None]
        require(games.issuperset(closed) and len(set(closed)) == len(closed), "game")
        require(sum(night.is_open for night in nights) <= 1, self.section)
        require({night.rate for night in nights} <= {None, *(rate.id for rate in loaded[CHIP_RATES])}, "rate")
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
            require(within_limit(entry.chips or 0) >= 0, "chips")
        require(not any(_wrongly_converted(entries, loaded[NIGHTS], loaded[CHIP_RATES])), "chips")
        return entries

    def faults(self, session: Session) -> Iterator[Finding]:
        entries = self.all(session)
        for entry in entries:
            if not _is_time(entry.at):
                yield finding("check.storage", detail=f"table entry {entry.id}")
        for entry in _wrongly_converted(entries, NIGHTS.all(session), CHIP_RATES.all(session)):
            yield finding("check.chips", id=entry.id)


CHIP_RATES = ChipRatesKind("chip_rate", ChipRateRow, ChipRate)
NIGHTS = NightsKind("night", NightRow, Night)
TABLE_ENTRIES = TableEntriesKind("chips", TableEntryRow, TableEntry, section="table_entries")
MISCOUNTS = BySeatKind("miscount", MiscountRow, CountedResult, section="miscounts")
