"""This module stores two things that an import remembers for later imports.

One is which player owns each account on the PokerNow site. The other is what each column of a file means.
Neither appears in the change log.
"""

from typing import NamedTuple

from model.storage.kinds.kind import R
from model.storage.kinds.rows import RowKind
from model.storage.tables import MappingRow, PokerNowIdRow


class PokerNowId(NamedTuple):
    id: str
    player: int


class ColumnMapping(NamedTuple):
    headings: str  # This is a digest of the row of headings.
    columns: str


class _Unlogged(RowKind[R]):
    is_logged = False


POKERNOW_IDS = _Unlogged("pokernow_id", PokerNowIdRow, PokerNowId)
MAPPINGS = _Unlogged("column_mapping", MappingRow, ColumnMapping)
