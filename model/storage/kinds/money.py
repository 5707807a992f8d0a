"""This module stores the records that track who owes whom, such as payments and expenses.

It also stores each treasurer's time in office, the games that count as paid, and the list of who should pay
whom.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.amounts import within_limit
from engine.errors import Finding, finding
from engine.money import MoneyEntry, TreasurerTerm
from model.roster import Roster
from model.storage.kinds.by_seat import BySeat, BySeatKind
from model.storage.kinds.kind import Json, Loaded
from model.storage.kinds.rows import RowKind
from model.storage.kinds.untrusted import optional, require, texts
from model.storage.session import Session
from model.storage.tables import AgreedRow, MoneyEntryRow, PaidRow, SharerRow, TermRow


def _could_be_first_term(term: TreasurerTerm) -> bool:
    """Return whether `term` could be the ledger's first appointment of a treasurer.

    It could be if its id is 1, or if it began before any game or payment was recorded.

    Debts are tracked from the first appointment, so the `check` command reports a fault if that record is
    missing.
    """
    return term.id == 1 or not (term.last_game or term.last_entry)


class TermsKind(RowKind[TreasurerTerm]):
    def dump(self, session: Session, document: Json) -> None:
        """Add the records of who was treasurer, and when, to the JSON export.

        Their ids are renumbered 1, 2, 3 and so on, with no gaps.
        """
        super().dump(session, document)
        for place, term in enumerate(document.get(self.section, ()), 1):
            term["id"] = place

    def load(self, document: Json, loaded: Loaded) -> Sequence[TreasurerTerm]:
        terms = sorted(super().load(document, loaded))
        for term in terms:
            require(within_limit(term.cash) == 0 or term is terms[0], "cash")
        require([term.id for term in terms] == list(range(1, len(terms) + 1)), self.section)
        return terms

    def faults(self, session: Session) -> Iterator[Finding]:
        terms = self.all(session)
        has_records = terms or MoneyEntryRow.select().exists() or PaidRow.select().exists()
        if has_records and not (terms and _could_be_first_term(terms[0])):
            yield finding("check.no_start")


def _is_possible(entry: MoneyEntry) -> bool:
    """Return whether the entry is a valid payment, expense or shared cost.

    A payment must be positive. An expense may be negative, but not 0. A shared cost must come to at least 1
    for each person, and must not name a payee.
    """
    if entry.sharers:
        return entry.payee is None and entry.share >= 1
    return entry.amount != 0 if entry.payee is None else entry.amount > 0


class MoneyEntriesKind(RowKind[MoneyEntry]):
    """This class stores payments, expenses and shared costs in the ledger.

    The players who share a cost are stored in a second table, `SharerRow`.
    """

    def __init__(self) -> None:
        super().__init__("money", MoneyEntryRow, MoneyEntry, section="money_entries")
        self.keys = MoneyEntryRow.id, SharerRow.entry

    def all(self, session: Session, where: Any = None) -> list[MoneyEntry]:
        rows: Any = SharerRow.select(SharerRow.entry, SharerRow.player).join(MoneyEntryRow).where(where)
        sharers: dict[int, tuple[int, ...]] = defaultdict(tuple)
        for id, player in rows.order_by(SharerRow.entry, SharerRow.place).tuples():
            sharers[id] += (player,)
        return [entry._replace(sharers=sharers[entry.id]) for entry in super().all(session, where)]

    def insert(self, session: Session, records: Sequence[MoneyEntry]) -> None:
        super().insert(session, records)
        rows = ((entry.id, place, player) for entry in records for place, player in enumerate(entry.sharers))
        session.database.insert_raw(SharerRow, ("entry", "place", "player"), rows)

    def _json(self, record: MoneyEntry, roster: Roster) -> Json:
        sharers = {"sharers": [roster[player].name for player in record.sharers]} if record.sharers else {}
        return super()._json(record, roster) | sharers

    def _from_json(self, record: object, roster: Roster) -> MoneyEntry:
        names = texts(record, "sharers") if optional(record, "sharers", list) else []
        sharers = tuple(roster.named(name).id for name in names)
        return super()._from_json(record, roster)._replace(sharers=sharers)

    def load(self, document: Json, loaded: Loaded) -> Sequence[MoneyEntry]:
        entries = super().load(document, loaded)
        require(loaded[TERMS] or not entries, TERMS.section)
        for entry in entries:
            require(entry.id >= 1, "id")
            require(_is_possible(entry), "amount")
            require((entry.last_game or 0) >= 0, "last_game")
        return entries

    def faults(self, session: Session) -> Iterator[Finding]:
        for entry in self.all(session):
            if not _is_possible(entry):
                yield finding("check.cost", id=entry.id)


class PaidNet(NamedTuple):
    """A PaidNet is a player's result after tax in one game, as it stood when the game was marked as paid.

    If the game is edited later, only the difference from this amount is owed.
    """

    player: int
    net: int


class PaidKind(BySeatKind[PaidNet]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[BySeat[PaidNet]]:
        paid = super().load(document, loaded)
        require(loaded[TERMS] or not paid, TERMS.section)
        return paid


class AgreedTransfer(NamedTuple):
    """An AgreedTransfer is one line of the stored list of who should pay whom, such as "Bo pays Ann 100".

    The list is stored so that it does not get rearranged while people are still making the payments on it.
    """

    id: int
    payer: int
    payee: int
    amount: int


class AgreedKind(RowKind[AgreedTransfer]):
    """An AgreedKind stores the list of who should pay whom, such as "Bo pays Ann 120".

    The list is stored so that it stays the same while people are still paying. The change log leaves the list
    out, because no balance depends on it.
    """

    is_logged = False

    def load(self, document: Json, loaded: Loaded) -> Sequence[AgreedTransfer]:
        lines = super().load(document, loaded)
        require(all(line.amount > 0 for line in lines), "amount")
        return lines


TERMS = TermsKind("term", TermRow, TreasurerTerm, section="treasurers")
MONEY_ENTRIES = MoneyEntriesKind()
PAID = PaidKind("paid", PaidRow, PaidNet, section="paid_games")
AGREED = AgreedKind("agreed", AgreedRow, AgreedTransfer, section="agreed_transfers")
