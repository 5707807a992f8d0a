"""This module reads the open table, and the closed tables that became games."""

from peewee import fn

from engine.errors import Finding, Refused, finding
from engine.live_table import LiveTable, Night
from model.queries.players import recent_players
from model.storage.kinds import NIGHTS, TABLE_ENTRIES
from model.storage.session import OPEN, Session
from model.storage.tables import NightRow, TableEntryRow


def _with_entries(session: Session, night: Night) -> LiveTable:
    return LiveTable(night, TABLE_ENTRIES.all(session, where=TableEntryRow.night == night.id))


def read_table(session: Session) -> LiveTable | None:
    """Return the open table, or None if no table is open."""
    return next((_with_entries(session, night) for night in NIGHTS.all(session, where=OPEN)), None)


def require_open_table(session: Session, night: int | None = None) -> LiveTable:
    """Return the open table, or raise a refusal if no table is open.

    If `night` is given, the table must have that id, because another table may have opened since the user saw
    theirs.
    """
    if (table := read_table(session)) and night in (None, table.night.id):
        return table
    raise Refused(*why_not_open(session, night))


def why_not_open(session: Session, night: int | None) -> list[Finding]:
    """Return messages saying that table `night`, or else the latest table, is not open.

    If that table was saved as a game, the messages name the game.
    """
    last = NIGHTS.find(session, night or NightRow.select(fn.MAX(NightRow.id)).scalar() or 0)
    closed = [finding("table.closed_as", id=last.game)] if last and last.game else []
    return [finding("table.gone" if night else "table.none"), *closed]


def likely_names(session: Session) -> list[str]:
    """Return names to suggest for a hand: seated players, then the rest by how recently they played."""
    table = read_table(session)
    seated = table.seated if table else []
    return [session.roster[player].name for player in dict.fromkeys([*seated, *recent_players(session)])]


def table_of(session: Session, game: int) -> LiveTable | None:
    """Return the live table that was saved as this game, or None."""
    nights = NIGHTS.all(session, where=NightRow.game == game)
    return _with_entries(session, nights[-1]) if nights else None
