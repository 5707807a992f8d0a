"""This module reads the live table that is open now, and earlier live tables that were saved as games.

It also reads the chip rate, and the player names that the hand checker suggests.
"""

from peewee import fn

from engine.chips import ChipRate
from engine.errors import Finding, Refused, finding
from engine.live_table import LiveTable, Night
from model.queries.players import recent_players
from model.storage.kinds import CHIP_RATES, NIGHTS, TABLE_ENTRIES
from model.storage.kinds.live_table import rate_of
from model.storage.session import OPEN, Session
from model.storage.tables import NightRow, TableEntryRow


def _with_entries(session: Session, night: Night) -> LiveTable:
    entries = TABLE_ENTRIES.all(session, where=TableEntryRow.night == night.id)
    return LiveTable(night, entries, rate=rate_of(night, CHIP_RATES.all(session)))


def read_rate(session: Session) -> ChipRate | None:
    """Return the current chip rate, or None if each chip is worth 1.

    The rate applies to the open live table. If no table is open, it applies to the next table that is opened.
    """
    return rate_of(None, CHIP_RATES.all(session))


def read_table(session: Session) -> LiveTable | None:
    """Return the live table that is open now, with its buy-ins and cash-outs, or None."""
    return next((_with_entries(session, night) for night in NIGHTS.all(session, where=OPEN)), None)


def require_open_table(session: Session, night: int | None = None) -> LiveTable:
    """Return the live table that is open now, or raise Refused if there is none.

    `night`, if given, is the id of the table that the user saw. Raise Refused too if a different table has
    opened since.
    """
    if (table := read_table(session)) and night in (None, table.night.id):
        return table
    raise Refused(*why_not_open(session, night))


def why_not_open(session: Session, night: int | None) -> list[Finding]:
    """Return messages to show when the user tries to use a live table that is not open.

    `night` is the table's id, or None for the latest table. If the table was closed and saved as a game, a
    message gives the game's number.
    """
    last = NIGHTS.find(session, night or NightRow.select(fn.MAX(NightRow.id)).scalar() or 0)
    closed = [finding("table.closed_as", id=last.game)] if last and last.game else []
    return [finding("table.gone" if night else "table.none"), *closed]


def likely_names(session: Session) -> list[str]:
    """Return player names for the hand checker to suggest.

    Players seated at the live table come first, then the rest by how recently they played.
    """
    table = read_table(session)
    seated = table.seated if table else []
    return [session.roster[player].name for player in dict.fromkeys([*seated, *recent_players(session)])]


def table_saved_as(session: Session, game: int) -> LiveTable | None:
    """Return the live table that was saved as this game, or None."""
    nights = NIGHTS.all(session, where=NightRow.game == game)
    return _with_entries(session, nights[-1]) if nights else None
