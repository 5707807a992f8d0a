import pytest

from model.storage.database import Database
from model.storage.tables import MappingRow

COLUMNS = [field.column_name for field in MappingRow._meta.sorted_fields]
BATCH = 6500  # rows of two columns


@pytest.fixture
def database():
    with Database(":memory:").opened() as database:
        database.create_tables([MappingRow])
        yield database


@pytest.mark.parametrize("count", [0, 1, BATCH - 1, BATCH, BATCH + 1, 3 * BATCH])
def test_every_row_is_stored_once_however_the_batches_fall(database, count):
    rows = [(f"{number:06}", f"of {number}") for number in range(count)]
    database.insert_raw(MappingRow, COLUMNS, iter(rows))
    assert list(MappingRow.select().order_by(MappingRow.headings).tuples()) == rows


def test_a_fault_in_a_later_batch_reaches_the_caller_and_stores_nothing(database):
    def rows():
        yield from ((str(number), "") for number in range(2 * BATCH + 5))
        raise LookupError

    with pytest.raises(LookupError), database.atomic():
        database.insert_raw(MappingRow, COLUMNS, rows())
    assert not MappingRow.select().exists()
