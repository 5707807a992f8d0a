"""This module builds the JSON that several commands print.

Scripts rely on this JSON, so keys may be added but never renamed.
"""

from collections.abc import Iterable
from typing import Any

from engine.game import Game, Result
from engine.transfers import Transfer
from model.roster import Roster

Json = dict[str, Any]


def result_json(result: Result, roster: Roster) -> Json:
    return {
        "player": roster[result.player].name,
        "gross": result.gross,
        "history": result.why.history,
        "exempt": result.why.exempt,
        "rule": result.why.rule,
        "tax": result.tax,
        "net": result.net,
        "manual": result.manual,
    }


def game_json(game: Game, roster: Roster) -> Json:
    return {
        "id": game.id,
        "date": game.day.isoformat(),
        "note": game.note,
        "water": game.water,
        "deleted": game.deleted,
        "results": [result_json(result, roster) for result in game.results],
    }


def transfers_json(transfers: Iterable[Transfer], roster: Roster) -> list[Json]:
    """Return who pays whom as JSON objects with `from`, `to` and `amount`.

    `from` and `to` are players' names, or null for the kitty, which is the group's own money.
    """
    return [
        {"from": payer and roster[payer].name, "to": payee and roster[payee].name, "amount": amount}
        for payer, payee, amount in transfers
    ]
