"""This module defines the SQL tables of the ledger file, in the current version of its format.

The constraints are in the SQL schema, so they hold even if someone edits the file by hand.

Three column names need explaining. `gross` is a win or loss before tax. `water` is money taken from a game
for the group's costs. `opening` is what a player won or lost outside the ledger.
"""

from typing import Any

import peewee as pw
from playhouse.shortcuts import ThreadSafeDatabaseMetadata

from engine.game import RULES
from engine.limits import MAX_AMOUNT, MAX_NAME, MAX_NOTE

APPLICATION_ID = 0x504B4C47  # "PKLG"


class WholeField(pw.IntegerField):
    """A WholeField rejects anything but an int. Peewee's IntegerField would store 12.7 as 12."""

    def adapt(self, value: Any) -> int:
        if not isinstance(value, int):
            raise TypeError(f"{self.name} must be a whole number, not {value!r}")
        return value


def whole(column: str, test: str = "IS NOT NULL") -> WholeField:
    """Return a Peewee field for `column` that must be an integer and pass the SQL `test`, such as `>= 0`."""
    return WholeField(constraints=[pw.Check(f"typeof({column}) = 'integer' AND {column} {test}")])


def amount(column: str, least: int = -MAX_AMOUNT) -> WholeField:
    return whole(column, f"BETWEEN {least} AND {MAX_AMOUNT}")


def optional_count(column: str) -> WholeField:
    """Return an integer field that is either NULL or at least 0."""
    test = f"{column} IS NULL OR typeof({column}) = 'integer' AND {column} >= 0"
    return WholeField(null=True, constraints=[pw.Check(test)])


def flag(column: str) -> pw.BooleanField:
    return pw.BooleanField(constraints=[pw.Check(f"{column} IN (0, 1)")])


def real_date(column: str) -> list[pw.Node]:
    """Return the constraint that a column holds a valid calendar date."""
    return [pw.Check(f"{column} IS date({column}, '+0 days')")]


class Table(pw.Model):
    class Meta:
        # This database only sets the SQL dialect. A session binds every table to its own connection, for its
        # own thread.
        database = pw.SqliteDatabase(None)
        model_metadata_class = ThreadSafeDatabaseMetadata


def all_tables() -> list[type[Table]]:
    return Table.__subclasses__()


class RevisionRow(Table):
    id = pw.IntegerField(primary_key=True, constraints=[pw.Check("id = 1")])
    number = whole("number", ">= 0")

    class Meta:
        table_name = "revision"


class PlayerRow(Table):
    id = pw.IntegerField(primary_key=True)
    archived = flag("archived")
    opening = amount("opening")
    opening_day = pw.DateField(null=True, constraints=real_date("opening_day"))

    class Meta:
        table_name = "player"


class NameRow(Table):
    """A NameRow holds a player's name or one of their aliases.

    Names and aliases share one table, so that the same text can never refer to two players.
    """

    key = pw.TextField(primary_key=True, constraints=[pw.Check("key NOT IN ('', 'water')")])
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    player_id: int
    place = whole("place", ">= 0")  # Place 0 is the player's name, and the rest are aliases.
    text = pw.TextField(constraints=[pw.Check(f"length(text) BETWEEN 1 AND {MAX_NAME}")])
    pinyin = pw.TextField()

    class Meta:
        table_name = "name"
        indexes = ((("player", "place"), True),)


class RulesRow(Table):
    version = pw.IntegerField(primary_key=True)
    starts = pw.DateField(null=True, constraints=real_date("starts"))
    settings = pw.TextField()  # JSON
    assumed = pw.TextField()  # JSON

    class Meta:
        table_name = "rules"


class GameRow(Table):
    id = pw.IntegerField(primary_key=True)
    day = pw.DateField(constraints=real_date("day"))
    water = amount("water", least=0)
    note = pw.TextField(constraints=[pw.Check(f"length(note) <= {MAX_NOTE}")])
    deleted = flag("deleted")

    class Meta:
        table_name = "game"
        indexes = ((("deleted", "day", "id"), False),)


class ResultRow(Table):
    game = pw.ForeignKeyField(GameRow, column_name="game", index=False)
    seat = whole("seat", ">= 0")
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    player_id: int
    gross = amount("gross")
    tax = amount("tax")
    manual = flag("manual")
    history = whole("history")
    exempt = flag("exempt")
    place = whole("place", ">= 1")
    tie = flag("tie")
    rule = pw.TextField(constraints=[pw.Check(" OR ".join(f"rule = '{rule}'" for rule in RULES))])
    # The rate is an exact fraction. It is stored as text because its terms can outgrow 64 bits.
    rate = pw.TextField(null=True)
    version = pw.ForeignKeyField(RulesRow, column_name="version", index=False)

    class Meta:
        table_name = "result"
        primary_key = pw.CompositeKey("game", "seat")
        without_rowid = True
        # The second index covers the queries for players' totals, so they never read the table itself.
        indexes = ((("game", "player"), True), (("player", "game", "gross", "tax"), False))


class SourceRow(Table):
    """A SourceRow holds a fingerprint of an imported game, so that the game is not imported twice.

    The fingerprint comes from the imported file, so it still matches after the game is edited in the ledger.
    """

    key = pw.TextField(primary_key=True)
    game = pw.ForeignKeyField(GameRow, column_name="game")

    class Meta:
        table_name = "source"


class PokerNowIdRow(Table):
    id = pw.TextField(primary_key=True)
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)

    class Meta:
        table_name = "pokernow_id"


class MappingRow(Table):
    """A MappingRow remembers what the user said each column of an imported file means.

    A later import of a file with the same `headings` reuses the answer.
    """

    headings = pw.TextField(primary_key=True)
    columns = pw.TextField()

    class Meta:
        table_name = "column_mapping"


class TermRow(Table):
    """A TermRow is one treasurer's term of office."""

    id = pw.IntegerField(primary_key=True)
    day = pw.DateField(constraints=real_date("day"))
    treasurer = pw.ForeignKeyField(PlayerRow, column_name="treasurer", index=False)
    cash = amount("cash")
    last_game = whole("last_game")
    last_entry = whole("last_entry")

    class Meta:
        table_name = "term"


class MoneyEntryRow(Table):
    """A MoneyEntryRow stores a payment, an expense or a shared cost.

    Only a payment has a payee. The players who split a shared cost are stored separately, in SharerRows.

    The amount has no upper limit, because one payment may settle many games. The payer and the payee may be
    the same player, because merging two players can make them so.
    """

    id = pw.IntegerField(primary_key=True)
    day = pw.DateField(constraints=real_date("day"))
    payer = pw.ForeignKeyField(PlayerRow, column_name="payer", index=False)
    payee = pw.ForeignKeyField(PlayerRow, column_name="payee", index=False, null=True)
    amount = whole("amount", "!= 0 AND (amount > 0 OR payee IS NULL)")
    note = pw.TextField(constraints=[pw.Check(f"length(note) <= {MAX_NOTE}")])
    void = flag("void")
    last_game = optional_count("last_game")

    class Meta:
        table_name = "money_entry"


class SharerRow(Table):
    """A SharerRow names one of the players who share a cost such as dinner."""

    entry = pw.ForeignKeyField(MoneyEntryRow, column_name="entry", index=False)
    place = whole("place", ">= 0")
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)

    class Meta:
        table_name = "sharer"
        primary_key = pw.CompositeKey("entry", "place")


class PaidRow(Table):
    """A PaidRow is a player's after-tax result in one game, as it was when the game was marked as paid.

    Editing the game does not change this row. So if an edit turns a paid loss of 100 into 120, the player
    owes only 20.
    """

    game = pw.ForeignKeyField(GameRow, column_name="game", index=False)
    seat = whole("seat", ">= 0")
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    net = whole("net")

    class Meta:
        table_name = "paid"
        primary_key = pw.CompositeKey("game", "seat")
        without_rowid = True
        indexes = ((("player", "net"), False),)


class AgreedRow(Table):
    """An AgreedRow is one line of the stored list of who should pay whom, such as "Bo pays Ann 100".

    The list is stored again whenever a payment or an expense changes it.
    """

    id = pw.IntegerField(primary_key=True)
    payer = pw.ForeignKeyField(PlayerRow, column_name="payer", index=False)
    payee = pw.ForeignKeyField(PlayerRow, column_name="payee", index=False)
    amount = whole("amount", "> 0")

    class Meta:
        table_name = "agreed"


class ChipRateRow(Table):
    id = pw.IntegerField(primary_key=True)
    day = pw.DateField(constraints=real_date("day"))
    chips = amount("chips", least=1)
    money = amount("money", least=1)

    class Meta:
        table_name = "chip_rate"


class NightRow(Table):
    """A NightRow is a live table, which is open until it is saved as a game or discarded."""

    id = pw.IntegerField(primary_key=True)
    day = pw.DateField(constraints=real_date("day"))
    game = pw.ForeignKeyField(GameRow, column_name="game", null=True, unique=True)
    discarded = flag("discarded")
    rate = pw.ForeignKeyField(ChipRateRow, column_name="rate", index=False, null=True)

    class Meta:
        table_name = "night"


class TableEntryRow(Table):
    id = pw.IntegerField(primary_key=True)
    night = pw.ForeignKeyField(NightRow, column_name="night")
    at = pw.TextField()  # ISO 8601, in UTC
    who = pw.TextField()
    kind = pw.TextField(constraints=[pw.Check("kind = 'out' OR kind = 'buy' AND amount > 0")])
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    amount = amount("amount", least=0)
    void = flag("void")
    chips = optional_count("chips")

    class Meta:
        table_name = "table_entry"


class MiscountRow(Table):
    """A MiscountRow records how one player's result was corrected to make a game sum to zero.

    `counted` is their win or loss before the correction, and `adjusted` is their win or loss after it.
    """

    game = pw.ForeignKeyField(GameRow, column_name="game", index=False)
    seat = whole("seat", ">= 0")
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    counted = whole("counted")
    adjusted = whole("adjusted")

    class Meta:
        table_name = "miscount"
        primary_key = pw.CompositeKey("game", "seat")


class LogRow(Table):
    revision = pw.IntegerField(primary_key=True)
    at = pw.TextField()  # ISO 8601, in UTC
    who = pw.TextField()
    action = pw.TextField()
    draft = pw.TextField(null=True, unique=True)
    undoes = pw.ForeignKeyField(
        "self", column_name="undoes", object_id_name="undoes_id", null=True, unique=True
    )
    # A redo points to the undo that it reverses.
    redoes = pw.ForeignKeyField(
        "self", column_name="redoes", object_id_name="redoes_id", null=True, unique=True
    )
    undoes_id: int | None
    redoes_id: int | None

    class Meta:
        table_name = "log"


class LogItemRow(Table):
    revision = pw.ForeignKeyField(LogRow, column_name="revision", index=False)
    revision_id: int
    number = pw.IntegerField()
    kind = pw.TextField()
    subject = pw.IntegerField()
    before = pw.TextField(null=True)  # JSON
    after = pw.TextField(null=True)  # JSON

    class Meta:
        table_name = "log_item"
        primary_key = pw.CompositeKey("revision", "number")


class UndoRows(Table):
    """UndoRows keeps a copy of the database rows that a change touched, as they were before the change.

    There is one copy for each revision and kind of record. Undo and redo put the copied rows back.
    """

    revision = pw.ForeignKeyField(LogRow, column_name="revision", index=False)
    kind = pw.TextField()
    keys = pw.TextField()  # JSON
    rows = pw.TextField()  # This JSON holds the column names and the rows of each table.

    class Meta:
        table_name = "prior"
        primary_key = pw.CompositeKey("revision", "kind")


class LastNumberRow(Table):
    """A LastNumberRow holds the highest id that a kind of record has ever had, so that no id is reused."""

    kind = pw.TextField(primary_key=True)
    number = whole("number")

    class Meta:
        table_name = "last_number"


class SeasonRow(Table):
    id = pw.IntegerField(primary_key=True)
    name = pw.TextField(constraints=[pw.Check(f"length(name) BETWEEN 1 AND {MAX_NAME}")])
    day = pw.DateField(unique=True, constraints=real_date("day"))

    class Meta:
        table_name = "season"
