"""This module holds the `hand` and `pot-limit` commands. Neither command needs a ledger."""

from collections.abc import Mapping, Sequence

import click
from rich.console import RenderableType

from engine.amounts import read_count
from engine.errors import at, finding
from engine.poker.cards import VARIANTS, Cards
from engine.poker.draws import Prospects
from engine.poker.equity import Odds, exact_odds
from engine.poker.notation import read_cards, read_runs
from engine.poker.pots import pot_limit
from engine.poker.ranking import CATEGORIES, Hand
from engine.poker.seats import read_seats, seat_texts
from engine.poker.showdown import Run, Showdown, judge
from engine.poker.study import Study, finished_study
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.shapes import Json
from tui.common.views.text import paragraph
from tui.features.hands.views.pot_limit import pot_limit_view
from tui.features.hands.views.showdown import chat_text, showdown_view


def _chips(option: str, text: str) -> int:
    with at(option):
        return read_count(text)


def _cards_json(cards: Cards) -> list[str]:
    return list(map(str, cards))


def _seats_json(
    showdown: Showdown, hands: Mapping[int, Hand], odds: Odds, won: Sequence[int] | None, outs: bool
) -> list[Json]:
    chances, seats = dict(zip(showdown.deal.holdings, odds.seats, strict=True)), []
    for index in range(len(showdown.seats)):
        hand, own = hands.get(index), chances.get(index)
        seat: Json = {
            "category": CATEGORIES[hand.category] if hand else None,
            "best": _cards_json(hand.cards) if hand else None,
            "wins": own.wins if own else 0,
            "ties": own.ties if own else 0,
            "equity": float(own.equity if own else 0),
        }
        if own and outs:
            seat |= {"outs": _cards_json(own.outs), "tie_outs": _cards_json(own.tie_outs)}
        seats.append(seat | ({"won": won[index]} if won else {}))
    return seats


def _run_json(showdown: Showdown, run: Run) -> Json:
    odds = exact_odds(showdown.deal.variant, list(showdown.deal.holes.values()), run.board)
    won = [run.won(seat) for seat in range(len(showdown.seats))] if showdown.pots else None
    return {"board": _cards_json(run.board), "seats": _seats_json(showdown, run.hands, odds, won, outs=False)}


def _street_json(showdown: Showdown, street: str, odds: Odds) -> Json:
    equities = {seat: float(own.equity) for seat, own in zip(showdown.deal.holdings, odds.seats, strict=True)}
    return {"street": street, "equity": [equities.get(seat, 0.0) for seat in range(len(showdown.seats))]}


def _prospects_json(prospects: Prospects) -> Json:
    return {
        "draws": [{"draw": draw.kind, "outs": _cards_json(draw.outs)} for draw in prospects.draws],
        "endings": {CATEGORIES[category]: ways for category, ways in prospects.endings.items()},
    }


def _hand_json(showdown: Showdown, study: Study) -> Json:
    deal, odds = showdown.deal, study.odds
    outs = deal.known and bool(deal.board) and not deal.complete
    answer: Json = {
        "boards": odds.boards,
        "seats": _seats_json(showdown, showdown.hands, odds, showdown.won, outs=outs),
        "exact": odds.error is None,
    }
    if odds.error:
        answer["error"] = float(odds.error)
    if showdown.finished_by_runs:
        answer["runs"] = [_run_json(showdown, run) for run in showdown.runs]
    if study.streets:
        answer["streets"] = [_street_json(showdown, *street) for street in study.streets]
    return answer | (_prospects_json(study.prospects) if study.prospects else {})


@command("hand")
@click.option("--chat", is_flag=True)
@click.argument("variant", type=click.Choice(list(VARIANTS), case_sensitive=False))
@click.argument("words", metavar="SEAT...", nargs=-1, required=True)
@click.option("--board", default="", metavar="CARDS")
@click.option("--run", "rests", multiple=True, metavar="CARDS")
@click.option("--pot", metavar="N")
@click.option("--streets", is_flag=True)
def hand(
    call: Call,
    variant: str,
    words: tuple[str, ...],
    board: str,
    rests: tuple[str, ...],
    pot: str | None,
    streets: bool,
    chat: bool,
) -> None:
    seats = read_seats(seat_texts(words, VARIANTS[variant]))
    with at(finding("where.board")):
        dealt = read_cards(board)
    runs = read_runs(rests)
    already = None if pot is None else _chips("--pot", pot)
    showdown = judge(VARIANTS[variant], seats, dealt, pot=already, runs=runs)
    # JSON includes the odds by street only with `--streets`, because calculating the pre-flop odds would slow
    # down a script that settles many showdowns.
    study = finished_study(showdown, by_street=streets if call.json else not chat)

    def view() -> RenderableType:
        return paragraph(chat_text(showdown, study)) if chat else showdown_view(showdown, study)

    call.answer(lambda: _hand_json(showdown, study), view)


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
