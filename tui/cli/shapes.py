"""The JSON that scripts rely on. Keys may be added; none is renamed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.game import Game
from engine.live_table import LiveTable
from engine.miscounts import Counted
from engine.records import IN_GAMES, RECORDS, Record
from engine.standings import Standing
from engine.transfers import Transfer
from model.queries.board import Board
from model.roster import Roster

Json = dict[str, Any]


def game_json(game: Game, roster: Roster) -> Json:
    return {
        "id": game.id,
        "date": game.day.isoformat(),
        "note": game.note,
        "water": game.water,
        "deleted": game.deleted,
        "results": [
            {
                "player": roster[result.player].name,
                "gross": result.gross,
                "history": result.why.history,
                "exempt": result.why.exempt,
                "rule": result.why.rule,
                "tax": result.tax,
                "net": result.net,
                "manual": result.manual,
            }
            for result in game.results
        ],
    }


def transfers_json(transfers: Iterable[Transfer], roster: Roster) -> list[Json]:
    """The kitty is null."""
    return [
        {"from": payer and roster[payer].name, "to": payee and roster[payee].name, "amount": amount}
        for payer, payee, amount in transfers
    ]


def miscount_json(miscount: Sequence[Counted], roster: Roster) -> Json:
    """A key for a game, if its count was off."""
    seats = [
        {"player": roster[s.player].name, "counted": s.counted, "adjusted": s.adjusted} for s in miscount
    ]
    return {"miscount": seats} if seats else {}


def table_json(table: LiveTable | None, roster: Roster) -> Json:
    if not table:
        return {"open": False, "in_play": 0, "seats": [], "entries": []}
    return {
        "open": table.night.is_open,
        "date": table.night.day.isoformat(),
        "in_play": table.in_play if table.night.is_open else 0,
        "seats": [
            {
                "player": roster[player].name,
                "bought": seat.bought,
                "cashed": seat.cashed,
                "seated": seat.seated,
            }
            for player, seat in table.seats.items()
        ],
        "entries": [
            {
                "id": entry.id,
                "at": entry.at,
                "who": entry.who,
                "kind": entry.kind,
                "player": roster[entry.player].name,
                "amount": entry.amount,
                "void": entry.void,
            }
            for entry in table.entries
        ],
    }


def standing_json(row: Standing) -> Json:
    tally = row.tally
    figures = {key: getattr(tally, key) for key in ("net", "gross", "tax", "games", "wins")}
    return {"rank": row.rank, "player": tally.name, **figures}


def board_json(board: Board, rows: list[Standing]) -> Json:
    return {
        "games": board.games,
        "water": board.water,
        "pool": board.pool,
        "players": list(map(standing_json, rows)),
    }


def records_json(records: Mapping[str, Record], roster: Roster) -> Json:
    """A record that nobody holds is null."""

    def held(name: str, record: Record) -> Json:
        size = -record.size if name == "biggest_loss" else record.size
        return {
            "player": roster[record.player].name,
            "games" if name in IN_GAMES else "amount": size,
            "game": record.game,
            "date": record.day.isoformat(),
        }

    return {name: held(name, records[name]) if name in records else None for name in RECORDS}
