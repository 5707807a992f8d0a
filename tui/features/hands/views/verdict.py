"""This module describes a showdown in sentences that say who gets what, and why."""

from collections.abc import Iterator, Mapping

from engine.poker.ranking import FLUSH, Hand
from engine.poker.showdown import Showdown, seat_label
from tui.common.words import t
from tui.features.hands.views.cards import hand_name, rank_name


def seat_name(showdown: Showdown, seat: int) -> str:
    return t("text", text=seat_label(showdown.seats, seat))


def pot_name(showdown: Showdown, index: int) -> str:
    assert showdown.pots
    if not index:
        return t("pots.main")
    return t("pots.side", number=index) if len(showdown.pots.pots) > 2 else t("pots.only_side")


def _why_better(best: Hand, other: Hand) -> str:
    if best.category != other.category:
        return t("beats.category", best=hand_name(best), other=hand_name(other))
    index = next(i for i, (a, b) in enumerate(zip(best.ranks, other.ranks, strict=True)) if a != b)
    high, low = rank_name(best.ranks[index]), rank_name(other.ranks[index])
    if index >= best.main_rank_count:
        return t("beats.kicker", hand=hand_name(best), high=high, low=low)
    if index and best.category == FLUSH:
        return t("beats.flush", hand=hand_name(best), place=index + 1, high=high, low=low)
    return t("beats.category", best=hand_name(best), other=hand_name(other))


def verdict(showdown: Showdown, hands: Mapping[int, Hand], final: bool = True) -> str:
    """Return the sentence that says which of `hands` wins, and why.

    If `final` is false, more cards are to come, and the sentence says who is ahead.
    """
    order = sorted(hands, key=lambda seat: -hands[seat].value)
    best = hands[order[0]]
    if len(order) == 1:
        return t("verdict.alone", name=seat_name(showdown, order[0]), hand=hand_name(best))
    winners = [seat_name(showdown, seat) for seat in order if hands[seat].value == best.value]
    stage = "" if final else "_now"
    if len(winners) > 1:
        return t(f"verdict.split{stage}", names=winners, hand=hand_name(best))
    return t(f"verdict.wins{stage}", name=winners[0], why=_why_better(best, hands[order[1]]))


def _payouts(showdown: Showdown, won: list[int]) -> Iterator[str]:
    assert showdown.pots
    pots, returned = showdown.pots
    for seat in sorted(range(len(won)), key=lambda seat: -won[seat]):
        shares = {
            pot_name(showdown, index).lower(): sum(run.shares[index].get(seat, 0) for run in showdown.runs)
            for index in range(len(pots))
        }
        shares[t("payout.returned")] = returned.get(seat, 0)
        sources = [source for source, amount in shares.items() if amount]
        if len(sources) > 1:
            sources = [t("payout.part", source=source, amount=shares[source]) for source in sources]
        if sources:
            key = "payout.parts" if len(pots) > 1 or seat in returned else "payout.whole"
            yield t(key, name=seat_name(showdown, seat), amount=won[seat], parts=sources)


def _runs_won(showdown: Showdown) -> Iterator[str]:
    for number, run in enumerate(showdown.runs, 1):
        best = max(hand.value for hand in run.hands.values())
        names = [seat_name(showdown, seat) for seat, hand in run.hands.items() if hand.value == best]
        yield t("run.split" if len(names) > 1 else "run.won", number=number, names=names)


def headline(showdown: Showdown) -> list[str]:
    """Return the opening sentences of the hand checker's answer: who is paid what, and who wins.

    The list may be empty. For example, nobody is named as the winner before the flop.
    """
    won = showdown.won
    paid = list(_payouts(showdown, won)) if won else []
    if showdown.finished_by_runs:
        return paid or list(_runs_won(showdown))
    if not showdown.hands or not showdown.deal.known or (paid and has_side_pots(showdown)):
        return paid
    return [*paid, verdict(showdown, showdown.hands, final=showdown.deal.complete)]


def has_side_pots(showdown: Showdown) -> bool:
    return showdown.pots is not None and len(showdown.pots.pots) > 1
