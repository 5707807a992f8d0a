"""This module writes the whole ledger as JSON and reads it back.

Each kind of record in `KINDS` writes and reads its own section of the document.
"""

import json
from collections.abc import Sequence
from typing import Any

from engine.errors import finding, refuse
from model.roster import Roster
from model.sheets.dates import PlayedAt
from model.sheets.sheet import Sheet, SheetGame
from model.storage.kinds import CHIP_RATES, GAMES, KINDS, MONEY_ENTRIES, PLAYERS
from model.storage.kinds.kind import Json, Kind, Loaded
from model.storage.kinds.untrusted import field
from model.storage.session import Session

FORMAT = "pokerledger"
VERSION = 3  # This is the newest version of the document that this release can read.
_VERSION_1_KEYS = {"format", "version", "rules", "players", "games", "pokernow_ids", "column_mappings"}


def dump(session: Session) -> Json:
    """Return the whole ledger, apart from its change log, as a JSON document."""
    document: Json = {"format": FORMAT, "version": VERSION}
    for kind in KINDS:
        kind.dump(session, document)
    return document | {"version": _oldest_version(document)}


def _oldest_version(document: Json) -> int:
    """Return the lowest export format version that can hold everything in the document.

    An older release of the app refuses any version that is too new for it. Using the lowest version lets
    older releases open as many exports as possible, without silently dropping any records.
    """
    has_costs = any("sharers" in entry for entry in document.get(MONEY_ENTRIES.section, ()))
    if has_costs or CHIP_RATES.section in document:
        return 3
    return 1 if document.keys() <= _VERSION_1_KEYS else 2


def load(text: str | bytes) -> Loaded:
    """Parse one of our JSON exports and return its records by kind. Any other JSON is refused."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise refuse("archive.not_json", line=getattr(error, "lineno", 1)) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise refuse("archive.foreign")
    if field(document, "version", int) > VERSION:
        raise refuse("archive.newer")
    loaded: dict[Kind[Any], Sequence[Any]] = {}
    for kind in KINDS:
        loaded[kind] = kind.load(document, loaded)
    return loaded


def as_sheet(archive: Loaded) -> Sheet:
    """Return the games in a JSON export as a Sheet, to be imported like a spreadsheet's games.

    This is for when the export cannot be loaded whole, for example because the ledger already has players.
    Deleted games are left out.
    """
    roster = Roster(archive[PLAYERS])
    games = []
    for game in sorted(archive[GAMES], key=lambda game: game.order):
        if not game.deleted:
            named = [(roster[result.player].name, result) for result in game.results]
            entries = [(name, result.gross) for name, result in named]
            taxes = {name: result.tax for name, result in named}
            manual = {name for name, result in named if result.manual}
            where = finding("where.game", id=game.id)
            games.append(SheetGame(where, PlayedAt(game.day), entries, taxes, manual, game.water, game.note))
    return Sheet("archive", games, notes=[finding("archive.games_only")])
