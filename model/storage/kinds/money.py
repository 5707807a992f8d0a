"""Treasurers, payments and expenses, what counted as paid, and the list that people are paying from."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from engine.amounts import within_limit
from engine.errors import Finding, finding
from engine.money import MoneyEntry, Term
from model.roster import Roster
from model.storage.kinds.games import GAMES
from model.storage.kinds.kind import Json, Kind, Loaded, Naming
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.rows import RowKind
from model.storage.kinds.untrusted import field, optional, require
from model.storage.session import Session
from model.storage.tables import AgreedRow, MoneyEntryRow, PaidRow, TermRow


class TermsKind(RowKind[Term]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[Term]:
        terms = sorted(super().load(document, loaded))
        for term in terms:
            require(within_limit(term.cash) == 0 or term is terms[0], "cash")
        require([term.id for term in terms] == list(range(1, len(terms) + 1)), self.section)
        return terms

    def faults(self, session: Session) -> Iterator[Finding]:
        terms = self.all(session)
        if (terms and terms[0].id != 1) or (not terms and (MoneyEntryRow.select() or PaidRow.select())):
            yield finding("check.no_start")


class MoneyEntriesKind(RowKind[MoneyEntry]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[MoneyEntry]:
        entries = super().load(document, loaded)
        require(loaded[TERMS] or not entries, TERMS.section)
        require(all(entry.amount > 0 or (entry.amount and not entry.payee) for entry in entries), "amount")
        require(all(entry.id >= 1 for entry in entries), "id")
        return entries


class Paid(NamedTuple):
    """A game as it stood when it counted as paid. The kitty had whatever the nets leave."""

    game: int
    nets: tuple[tuple[int, int], ...]  # by player


class PaidKind(Kind[Paid]):
    """Not in the log, and in the export under its game."""

    name, keys = "paid", (PaidRow.game,)

    def key(self, record: Paid) -> int:
        return record.game

    def insert(self, session: Session, records: Sequence[Paid]) -> None:
        rows = ((paid.game, seat, *net) for paid in records for seat, net in enumerate(paid.nets))
        session.database.insert_raw(PaidRow, ("game", "seat", "player", "net"), rows)

    def snapshot(self, record: Paid, naming: Naming) -> None:
        return None

    def dump(self, session: Session, document: Json) -> None:
        games = {game["id"]: game for game in document["games"]}
        rows: Iterable[Any] = PaidRow.select().order_by(PaidRow.game, PaidRow.seat).namedtuples()
        for row in rows:
            paid = {"player": session.roster[row.player].name, "net": row.net}
            games[row.game].setdefault("paid", []).append(paid)

    def load(self, document: Json, loaded: Loaded) -> list[Paid]:
        roster, paid = Roster(loaded[PLAYERS]), []
        for game, record in zip(loaded[GAMES], document["games"], strict=True):
            if seats := optional(record, "paid", list):
                nets = ((roster.named(field(s, "player", str)).id, field(s, "net", int)) for s in seats)
                paid.append(Paid(game.id, tuple(nets)))
        require(loaded[TERMS] or not paid, TERMS.section)
        return paid


class Agreed(NamedTuple):
    id: int
    payer: int
    payee: int
    amount: int


class AgreedKind(RowKind[Agreed]):
    """Not in the log: it only chooses among lists that clear the same balances."""

    def snapshot(self, record: Agreed, naming: Naming) -> None:
        return None

    def load(self, document: Json, loaded: Loaded) -> Sequence[Agreed]:
        lines = super().load(document, loaded)
        require(all(line.amount > 0 for line in lines), "amount")
        return lines


TERMS = TermsKind("term", TermRow, Term, section="treasurers")
MONEY_ENTRIES = MoneyEntriesKind("money", MoneyEntryRow, MoneyEntry, section="money_entries")
PAID, AGREED = PaidKind(), AgreedKind("agreed", AgreedRow, Agreed, section="agreed_transfers")
