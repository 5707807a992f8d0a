"""This module validates the seats and the board of a poker hand, and decides who wins each pot."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.errors import Finding, Refused, finding, located, refuse
from engine.limits import MAX_PLAYERS, MAX_RUNS
from engine.poker.cards import BOARD_SIZE, HOLDEM, STREETS, Card, Cards, Variant
from engine.poker.notation import read_cards
from engine.poker.pots import Pots, cut_pots, split_pot
from engine.poker.ranges import Holding, Range
from engine.poker.ranking import Hand, best_hand
from engine.poker.seats import Seat

Label = Finding | str


class Run(NamedTuple):
    """A Run holds one complete board, each seat's best hand on it, and the chips that each seat wins."""

    board: Cards
    hands: dict[int, Hand]
    shares: tuple[dict[int, int], ...]  # For each pot, a dict maps the winning seats to their chips.

    def won(self, seat: int) -> int:
        return sum(share.get(seat, 0) for share in self.shares)


class Deal(NamedTuple):
    """A Deal holds what the odds depend on: the variant, each player's cards or range, and the board."""

    variant: Variant
    holdings: dict[int, Holding]  # Only the seats that have not folded are included.
    board: Cards

    @property
    def holes(self) -> dict[int, Cards]:
        """Return the known hole cards by seat, leaving out players who folded or who hold a range."""
        return {seat: holding for seat, holding in self.holdings.items() if not isinstance(holding, Range)}

    @property
    def known(self) -> bool:
        """Return whether every player who has not folded has known cards instead of a range."""
        return len(self.holes) == len(self.holdings)

    @property
    def complete(self) -> bool:
        """Return whether the board has all five cards."""
        return len(self.board) == BOARD_SIZE


class Showdown(NamedTuple):
    """A Showdown holds the outcome of a poker hand: the cards, the best hands, the pots and the winners.

    `runs` has one result for each complete board. There is usually one board, but "running it twice" makes
    two. `runs` is empty until all the cards are known.
    """

    deal: Deal
    seats: tuple[Seat, ...]
    # `hands` holds each known seat's best hand on the shared board. It is empty before the flop.
    hands: dict[int, Hand]
    pots: Pots | None
    runs: tuple[Run, ...]  # There are no runs while any card is unknown.

    @property
    def finished_by_runs(self) -> bool:
        """Return whether the shared board has fewer than five cards, and `runs` supplies the rest.

        For example, players who "run it twice" after the flop share three cards. Each run then has its own
        turn and river.
        """
        return bool(self.runs) and not self.deal.complete

    @property
    def won(self) -> list[int] | None:
        """Return the chips that each seat collects, or None if the bets or the winners are unknown.

        A player's chips include any bet of theirs that was handed back because nobody called it.
        """
        if not self.pots or not self.runs:
            return None
        return [
            self.pots.returned.get(seat, 0) + sum(run.won(seat) for run in self.runs)
            for seat in range(len(self.seats))
        ]


def seat_label(seats: Sequence[Seat], index: int) -> Label:
    """Return the seat's name for use in a message, or its number if it has no name."""
    return seats[index].name or finding("where.seat", number=index + 1)


def judge(
    variant: Variant, seats: Sequence[Seat], board: Cards, pot: int | None = None, runs: Sequence[Cards] = ()
) -> Showdown:
    """Work out each player's best hand, the pots and the winners. Refuse invalid input.

    `pot` is the money that was already in the middle, on top of the bets listed in `seats`. If the players
    run it twice or more, `runs` holds the remaining board cards for each run.
    """
    holdings = {
        index: _omaha_range_as_cards(seat.holding, variant)
        for index, seat in enumerate(seats)
        if seat.holding is not None
    }
    if not holdings:
        raise refuse("hand.nobody")
    if len(holdings) > variant.most_players or len(seats) > MAX_PLAYERS:
        raise refuse("hand.too_many", count=len(seats), limit=variant.most_players)
    deal = Deal(variant, holdings, board)
    faults = [
        *_board_faults(board, runs),
        *_seat_faults(deal, seats, pot, runs),
        *_repeated_card_faults(deal, seats, runs),
    ]
    if faults:
        raise Refused(*faults)
    pots = None
    if pot is not None or any(seat.put_in is not None for seat in seats):
        pots = cut_pots([seat.put_in or 0 for seat in seats], holdings, pot or 0)
    boards = [board + rest for rest in runs] or ([board] if deal.complete and deal.known else [])
    finished = _runs(deal, pots, boards) if boards else ()
    hands = {}
    if finished and deal.complete:
        hands = finished[0].hands
    elif board:
        hands = _hands(deal, board)
    return Showdown(
        deal=_without_impossible_hands(deal, seats), seats=tuple(seats), hands=hands, pots=pots, runs=finished
    )


def _omaha_range_as_cards(holding: Holding, variant: Variant) -> Holding:
    """In Omaha, turn text that was mistaken for a range into the player's actual cards.

    For example, `AhKh,AdKd` looks like a range of two Hold'em hands, but in Omaha it is one four-card hand.
    Any other holding is returned unchanged.
    """
    if isinstance(holding, Range) and variant != HOLDEM:
        with suppress(Refused):
            return read_cards(holding.text)
    return holding


def _hands(deal: Deal, board: Cards) -> dict[int, Hand]:
    return {seat: best_hand(deal.variant, hole, board) for seat, hole in deal.holes.items()}


def _runs(deal: Deal, pots: Pots | None, boards: Sequence[Cards]) -> tuple[Run, ...]:
    made = [_hands(deal, board) for board in boards]
    values = [{seat: hand.value for seat, hand in hands.items()} for hands in made]
    splits = [split_pot(pot, values) for pot in pots.pots] if pots else []
    return tuple(
        Run(board, made[index], shares=tuple(split[index] for split in splits))
        for index, board in enumerate(boards)
    )


def _without_impossible_hands(deal: Deal, seats: Sequence[Seat]) -> Deal:
    """Return the deal, after removing impossible hands from each player's range of hands.

    For example, if the A♠ is on the board, no player can hold A♠K♠. Refuse a range that has no hands left.
    """
    known = set(deal.board).union(*deal.holes.values())
    holdings = dict(deal.holdings)
    for seat, holding in deal.holdings.items():
        if isinstance(holding, Range):
            holdings[seat] = left = holding.without(known)
            if left.hands == ():
                raise Refused(located(seat_label(seats, seat), finding("range.empty", text=left.text)))
    return deal._replace(holdings=holdings)


def _board_faults(board: Cards, runs: Sequence[Cards]) -> Iterator[Finding]:
    missing = BOARD_SIZE - len(board)
    if len(board) not in STREETS:
        yield finding("hand.board_count", count=len(board))
    elif len(runs) > MAX_RUNS:
        yield finding("run.too_many", count=len(runs), limit=MAX_RUNS)
    elif runs and not missing:
        yield finding("run.board_complete")
    else:
        for number, rest in enumerate(runs, 1):
            if len(rest) != missing:
                yield finding("run.count", number=number, count=len(rest), needed=missing)


def _seat_faults(
    deal: Deal, seats: Sequence[Seat], pot: int | None, runs: Sequence[Cards]
) -> Iterator[Finding]:
    has_amounts = any(seat.put_in is not None for seat in seats)
    for index, holding in deal.holdings.items():
        fault = None
        if isinstance(holding, Range):
            if holding.hands is not None and deal.variant != HOLDEM:
                fault = finding("range.holdem_only", text=holding.text)
            elif has_amounts or pot is not None:
                fault = finding("range.with_amounts")
            elif runs:
                fault = finding("range.with_runs")
        elif not holding:
            fault = finding("hand.no_cards")
        elif len(holding) != deal.variant.hole:
            fault = finding("hand.hole_count", count=len(holding), needed=deal.variant.hole)
        elif has_amounts and deal.known and seats[index].put_in is None:
            fault = finding("hand.no_amount")
        if fault:
            yield located(seat_label(seats, index), fault)


def _repeated_card_faults(deal: Deal, seats: Sequence[Seat], runs: Sequence[Cards]) -> Iterator[Finding]:
    holders: list[tuple[Label, Cards]] = [
        (finding("where.board"), deal.board),
        *((seat_label(seats, seat), hole) for seat, hole in deal.holes.items()),
        *((finding("where.run", number=number), rest) for number, rest in enumerate(runs, 1)),
    ]
    seen: dict[Card, Label] = {}
    for holder, cards in holders:
        for card in cards:
            if card in seen:
                yield finding("card.twice", card=str(card), first=seen[card], second=holder)
            seen.setdefault(card, holder)
