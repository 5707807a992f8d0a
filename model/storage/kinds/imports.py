"""What imports have taught the ledger, for the next one. It is not in the log."""

from typing import NamedTuple

from model.storage.kinds.kind import Naming, R
from model.storage.kinds.rows import RowKind
from model.storage.tables import MappingRow, PokerNowIdRow


class PokerNowId(NamedTuple):
    id: str
    player: int


class ColumnMapping(NamedTuple):
    headings: str  # their digest
    columns: str


class _Unlogged(RowKind[R]):
    def snapshot(self, record: R, naming: Naming) -> None:
        return None


POKERNOW_IDS = _Unlogged("pokernow_id", PokerNowIdRow, PokerNowId)
MAPPINGS = _Unlogged("column_mapping", MappingRow, ColumnMapping)
