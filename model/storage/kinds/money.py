"""This module stores treasurers, payments, expenses, games that count as paid, and who pays whom."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.amounts import within_limit
from engine.errors import Finding, finding
from engine.money import MoneyEntry, Term
from model.storage.kinds.by_seat import BySeat, BySeatKind
from model.storage.kinds.kind import Json, Loaded, LogContext
from model.storage.kinds.rows import RowKind
from model.storage.kinds.untrusted import require
from model.storage.session import Session
from model.storage.tables import AgreedRow, MoneyEntryRow, PaidRow, TermRow


def _is_first(term: Term) -> bool:
    """Return whether this treasurer's term of office is the first, which began the tracking of debts.

    Only a later term records the last game and the last payment or expense before it.
    """
    return term.id == 1 or not (term.last_game or term.last_entry)


class TermsKind(RowKind[Term]):
    def dump(self, session: Session, document: Json) -> None:
        """Add the treasurers' terms of office to the JSON export, renumbered 1, 2, 3 without gaps."""
        super().dump(session, document)
        for place, term in enumerate(document.get(self.section, ()), 1):
            term["id"] = place

    def load(self, document: Json, loaded: Loaded) -> Sequence[Term]:
        terms = sorted(super().load(document, loaded))
        for term in terms:
            require(within_limit(term.cash) == 0 or term is terms[0], "cash")
        require([term.id for term in terms] == list(range(1, len(terms) + 1)), self.section)
        return terms

    def faults(self, session: Session) -> Iterator[Finding]:
        terms = self.all(session)
        if not _is_first(terms[0]) if terms else MoneyEntryRow.select() or PaidRow.select():
            yield finding("check.no_start")


class MoneyEntriesKind(RowKind[MoneyEntry]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[MoneyEntry]:
        entries = super().load(document, loaded)
        require(loaded[TERMS] or not entries, TERMS.section)
        require(all(entry.amount > 0 or (entry.amount and not entry.payee) for entry in entries), "amount")
        require(all(entry.id >= 1 for entry in entries), "id")
        return entries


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


class Agreed(NamedTuple):
    """An Agreed is one line of the stored list of who should pay whom, such as "Bo pays Ann 100".

    The list is stored so that it does not get rearranged while people are paying from it.
    """

    id: int
    payer: int
    payee: int
    amount: int


class AgreedKind(RowKind[Agreed]):
    """An AgreedKind stores the list of who should pay whom to settle the group's debts.

    The change log leaves the list out, because rearranging it alters nobody's balance.
    """

    def snapshot(self, record: Agreed, log_context: LogContext) -> None:
        return None

    def load(self, document: Json, loaded: Loaded) -> Sequence[Agreed]:
        lines = super().load(document, loaded)
        require(all(line.amount > 0 for line in lines), "amount")
        return lines


TERMS = TermsKind("term", TermRow, Term, section="treasurers")
MONEY_ENTRIES = MoneyEntriesKind("money", MoneyEntryRow, MoneyEntry, section="money_entries")
PAID = PaidKind("paid", PaidRow, PaidNet, section="paid_games")
AGREED = AgreedKind("agreed", AgreedRow, Agreed, section="agreed_transfers")
