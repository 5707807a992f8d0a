"""hand and pot-limit. Neither needs a ledger."""

import click

from engine.amounts import read_count
from engine.errors import at, finding
from engine.poker.cards import VARIANTS, read_cards
from engine.poker.equity import Odds, exact_odds
from engine.poker.pots import pot_limit
from engine.poker.ranking import CATEGORIES
from engine.poker.showdown import Showdown, judge, read_seat
from tui.cli.base import Call, command
from tui.cli.shapes import Json
from tui.views.showdown import pot_limit_view, showdown_view


def _chips(option: str, text: str) -> int:
    with at(option):
        return read_count(text)


def _hand_json(showdown: Showdown, odds: Odds) -> Json:
    chances, won = dict(zip(showdown.holes, odds.seats, strict=True)), showdown.won
    seats = []
    for index in range(len(showdown.seats)):
        hand, own = showdown.hands.get(index), chances.get(index)
        seat: Json = {
            "category": CATEGORIES[hand.category] if hand else None,
            "best": list(map(str, hand.cards)) if hand else None,
            "wins": own.wins if own else 0,
            "ties": own.ties if own else 0,
            "equity": float(own.equity if own else 0),
        }
        if own and showdown.board and not showdown.complete:
            seat |= {"outs": list(map(str, own.outs)), "tie_outs": list(map(str, own.tie_outs))}
        seats.append(seat | ({"won": won[index]} if won else {}))
    return {"boards": odds.boards, "seats": seats}


@command("hand")
@click.argument("variant", type=click.Choice(list(VARIANTS), case_sensitive=False))
@click.argument("texts", metavar="SEAT...", nargs=-1, required=True)
@click.option("--board", default="", metavar="CARDS")
@click.option("--pot", metavar="N")
def hand(call: Call, variant: str, texts: tuple[str, ...], board: str, pot: str | None) -> None:
    seats = []
    for number, text in enumerate(texts, 1):
        with at(finding("where.seat", number=number)):
            seats.append(read_seat(text))
    with at(finding("where.board")):
        shared = read_cards(board)
    showdown = judge(VARIANTS[variant], seats, shared, None if pot is None else _chips("--pot", pot))
    odds = exact_odds(showdown.variant, list(showdown.holes.values()), shared)
    call.answer(lambda: _hand_json(showdown, odds), lambda: showdown_view(showdown, odds))


@command("pot-limit")
@click.option("--pot", required=True, metavar="N")
@click.option("--bet", required=True, metavar="N")
@click.option("--in", "put_in", default="0", metavar="N")
@click.option("--stack", metavar="N")
def pot_limit_command(call: Call, pot: str, bet: str, put_in: str, stack: str | None) -> None:
    table = _chips("--pot", pot), _chips("--bet", bet), _chips("--in", put_in)
    limit = pot_limit(*table, None if stack is None else _chips("--stack", stack))
    call.answer(
        lambda: {"call": limit.call, "max_raise_to": limit.max_raise_to},
        lambda: pot_limit_view(limit, *table),
    )
