"""Format 1 of the ledger file. The constraints hold even against a hand-typed UPDATE."""

import peewee as pw

from engine.game import RULES
from engine.limits import MAX_AMOUNT, MAX_NAME, MAX_NOTE

APPLICATION_ID = 0x504B4C47  # "PKLG"


def _integer(column: str, test: str = "IS NOT NULL") -> list[pw.Node]:
    return [pw.Check(f"typeof({column}) = 'integer' AND {column} {test}")]


def _amount(column: str, least: int = -MAX_AMOUNT) -> list[pw.Node]:
    return _integer(column, f"BETWEEN {least} AND {MAX_AMOUNT}")


def _flag(column: str) -> list[pw.Node]:
    return [pw.Check(f"{column} IN (0, 1)")]


def _date(column: str) -> list[pw.Node]:
    return [pw.Check(f"{column} IS date({column}, '+0 days')")]


class Table(pw.Model):
    class Meta:
        # Only a dialect. Each query runs on the connection of the session that made it.
        database = pw.SqliteDatabase(None)


class RevisionRow(Table):
    id = pw.IntegerField(primary_key=True, constraints=[pw.Check("id = 1")])
    number = pw.IntegerField(constraints=_integer("number", ">= 0"))

    class Meta:
        table_name = "revision"


class PlayerRow(Table):
    id = pw.IntegerField(primary_key=True)
    archived = pw.IntegerField(constraints=_flag("archived"))
    opening = pw.IntegerField(constraints=_amount("opening"))
    opening_day = pw.TextField(null=True, constraints=_date("opening_day"))

    class Meta:
        table_name = "player"


class NameRow(Table):
    """Names and aliases share one table, so that no two players can answer to the same word."""

    key = pw.TextField(primary_key=True, constraints=[pw.Check("key NOT IN ('', 'water')")])
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    place = pw.IntegerField(constraints=_integer("place", ">= 0"))  # 0 is the name, the rest aliases
    text = pw.TextField(constraints=[pw.Check(f"length(text) BETWEEN 1 AND {MAX_NAME}")])
    pinyin = pw.TextField()

    class Meta:
        table_name = "name"
        indexes = ((("player", "place"), True),)


class RulesRow(Table):
    version = pw.IntegerField(primary_key=True)
    starts = pw.TextField(null=True, constraints=_date("starts"))
    settings = pw.TextField()  # JSON
    assumed = pw.TextField()  # JSON

    class Meta:
        table_name = "rules"


class GameRow(Table):
    id = pw.IntegerField(primary_key=True)
    day = pw.TextField(constraints=_date("day"))
    water = pw.IntegerField(constraints=_amount("water", 0))
    note = pw.TextField(constraints=[pw.Check(f"length(note) <= {MAX_NOTE}")])
    deleted = pw.IntegerField(constraints=_flag("deleted"))

    class Meta:
        table_name = "game"
        indexes = ((("deleted", "day", "id"), False),)


class ResultRow(Table):
    game = pw.ForeignKeyField(GameRow, column_name="game", index=False)
    seat = pw.IntegerField(constraints=_integer("seat", ">= 0"))
    player = pw.ForeignKeyField(PlayerRow, column_name="player", index=False)
    gross = pw.IntegerField(constraints=_amount("gross"))
    tax = pw.IntegerField(constraints=_amount("tax"))
    manual = pw.IntegerField(constraints=_flag("manual"))
    history = pw.IntegerField(constraints=_integer("history"))
    exempt = pw.IntegerField(constraints=_flag("exempt"))
    place = pw.IntegerField(constraints=_integer("place", ">= 1"))
    tie = pw.IntegerField(constraints=_flag("tie"))
    rule = pw.TextField(constraints=[pw.Check(" OR ".join(f"rule = '{rule}'" for rule in RULES))])
    rate = pw.TextField(null=True)  # an exact fraction, whose terms can outgrow 64 bits
    version = pw.ForeignKeyField(RulesRow, column_name="version", index=False)

    class Meta:
        table_name = "result"
        primary_key = pw.CompositeKey("game", "seat")
        without_rowid = True
        # The second index answers every total without touching the table.
        indexes = ((("game", "player"), True), (("player", "game", "gross", "tax"), False))


class SourceRow(Table):
    """What an imported game looked like in its file, which no later change to the game alters."""

    key = pw.TextField(primary_key=True)
    game = pw.ForeignKeyField(GameRow, column_name="game", index=False)

    class Meta:
        table_name = "source"


class LogRow(Table):
    revision = pw.IntegerField(primary_key=True)
    at = pw.TextField()  # UTC
    who = pw.TextField()
    action = pw.TextField()
    draft = pw.TextField(null=True, unique=True)

    class Meta:
        table_name = "log"


class LogItemRow(Table):
    revision = pw.ForeignKeyField(LogRow, column_name="revision", index=False)
    number = pw.IntegerField()
    kind = pw.TextField()
    subject = pw.IntegerField()
    before = pw.TextField(null=True)  # JSON
    after = pw.TextField(null=True)  # JSON

    class Meta:
        table_name = "log_item"
        primary_key = pw.CompositeKey("revision", "number")


TABLES = (RevisionRow, PlayerRow, NameRow, RulesRow, GameRow, ResultRow, SourceRow, LogRow, LogItemRow)
