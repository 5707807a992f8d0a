"""The JSON that scripts rely on. Keys may be added; none is renamed."""

from typing import Any

from engine.game import Game
from engine.standings import Standing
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
