"""A table of seats and a board: reading it, checking it and judging it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.amounts import read_count
from engine.errors import Finding, Refused, finding, located, refuse
from engine.limits import MAX_PLAYERS
from engine.names import name_key, read_name
from engine.poker.cards import BOARD_SIZE, Card, Variant, read_cards
from engine.poker.pots import Pots, cut_pots, payouts
from engine.poker.ranking import Hand, best_hand

_SEAT = re.compile(r"(?:(.*)[=＝])?([^:：]*)(?:[:：](.*))?", re.S)
_FOLD = ("fold", "弃牌")


class Seat(NamedTuple):
    name: str
    hole: tuple[Card, ...] | None  # None once folded
    put_in: int | None


class Showdown(NamedTuple):
    variant: Variant
    seats: tuple[Seat, ...]
    board: tuple[Card, ...]
    holes: dict[int, tuple[Card, ...]]  # of the live seats
    hands: dict[int, Hand]  # empty before the flop
    pots: Pots | None

    @property
    def complete(self) -> bool:
        return len(self.board) == BOARD_SIZE

    @property
    def values(self) -> dict[int, int]:
        return {seat: hand.value for seat, hand in self.hands.items()}

    @property
    def won(self) -> list[int] | None:
        return payouts(self.pots, self.values, len(self.seats)) if self.pots and self.complete else None


def read_seat(text: str) -> Seat:
    """`[NAME=]CARDS[:PUT_IN]`, or `fold` for the cards."""
    match = _SEAT.fullmatch(text)
    assert match, "every part of the pattern is optional"
    name, cards, put_in = match.groups("")
    return Seat(
        read_name(name) if name.strip() else "",
        None if name_key(cards) in _FOLD else read_cards(cards),
        read_count(put_in) if put_in.strip() else None,
    )


def seat_label(seats: Sequence[Seat], index: int) -> Finding | str:
    return seats[index].name or finding("where.seat", number=index + 1)


def judge(variant: Variant, seats: Sequence[Seat], board: Sequence[Card], pot: int | None = None) -> Showdown:
    holes = {index: seat.hole for index, seat in enumerate(seats) if seat.hole is not None}
    if not holes:
        raise refuse("hand.nobody")
    if len(holes) > variant.most_players or len(seats) > MAX_PLAYERS:
        raise refuse("hand.too_many", count=len(seats), limit=variant.most_players)
    faults = _card_faults(variant, seats, board)
    has_amounts = any(seat.put_in is not None for seat in seats)
    if has_amounts:
        missing = [index for index in holes if seats[index].put_in is None]
        faults += [located(seat_label(seats, index), finding("hand.no_amount")) for index in missing]
    if faults:
        raise Refused(*faults)
    hands = {index: best_hand(variant, hole, board) for index, hole in holes.items()} if board else {}
    pots = None
    if has_amounts or pot is not None:
        pots = cut_pots([seat.put_in or 0 for seat in seats], holes, pot or 0)
    return Showdown(variant, tuple(seats), tuple(board), holes, hands, pots)


def _card_faults(variant: Variant, seats: Sequence[Seat], board: Sequence[Card]) -> list[Finding]:
    faults = []
    if len(board) not in (0, 3, 4, 5):
        faults.append(finding("hand.board_count", count=len(board)))
    holders: list[tuple[object, Sequence[Card]]] = [(finding("where.board"), board)]
    for index, seat in enumerate(seats):
        if seat.hole is not None:
            label = seat_label(seats, index)
            holders.append((label, seat.hole))
            if len(seat.hole) != variant.hole:
                count = finding("hand.hole_count", count=len(seat.hole), needed=variant.hole)
                faults.append(located(label, count))
    seen: dict[Card, object] = {}
    for holder, cards in holders:
        for card in cards:
            if card in seen:
                faults.append(finding("card.twice", card=str(card), first=seen[card], second=holder))
            seen.setdefault(card, holder)
    return faults
