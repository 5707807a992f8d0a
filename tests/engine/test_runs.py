"""Running it twice, against PokerKit playing the whole hand."""

import random
from fractions import Fraction
from functools import lru_cache

import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem, OmahaHoldemHand, StandardHighHand

from engine.poker.cards import DECK, HOLDEM, OMAHA
from engine.poker.seats import Seat
from engine.poker.showdown import judge

_BY_HAND = {
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.CARD_BURNING,
    Automation.RUNOUT_COUNT_SELECTION,
}
_EVEN = 120  # two runs and up to five winners leave no odd chip


def remembering(hand_type):
    """PokerKit ranks the same cards again for every pot and rival, which would double the test's time."""
    best = lru_cache(hand_type.from_game)

    class Remembered(hand_type):
        @classmethod
        def from_game(cls, hole, board=()):
            return best(tuple(hole), tuple(board))

    return Remembered


class NoLimitHoldem(NoLimitTexasHoldem):
    hand_types = (remembering(StandardHighHand),)


class NoLimitOmaha(NoLimitTexasHoldem):
    hand_types = (remembering(OmahaHoldemHand),)
    hole_dealing_count = 4


def text(cards):
    return "".join(map(str, cards))


def played(variant, holes, stacks, board, runs):
    """Everyone checks until `board` is dealt, and then all are all-in."""
    game = NoLimitHoldem if variant == HOLDEM else NoLimitOmaha
    automations = tuple(set(Automation) - _BY_HAND)
    state = game.create_state(automations, True, 0, (1, 2), 2, stacks, len(stacks), mode=Mode.CASH_GAME)
    for hole in holes:
        state.deal_hole(text(hole))
    waiting, shown = [*board, *(card for run in runs for card in run)], 0
    while state.status:
        if state.can_select_runout_count():
            state.select_runout_count(len(runs))
        elif state.can_burn_card("??"):
            state.burn_card("??")
        elif count := state.board_dealing_count:
            state.deal_board(text(waiting[shown : shown + count]))
            shown += count
        elif shown == len(board) and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()
    assert shown == len(waiting)
    return state.stacks


@pytest.mark.slow
def test_a_thousand_hands_run_twice_agree_with_pokerkit():
    for seed in range(1000):
        dice, variant = random.Random(seed), OMAHA if seed % 5 == 0 else HOLDEM
        players, shown = dice.randint(2, 4), dice.choice([0, 3, 4])
        cards = iter(dice.sample(DECK[:28] if seed % 2 else DECK, 28))  # a short deck makes ties common
        holes, (board, *runs) = (
            [tuple(next(cards) for _ in range(size)) for size in sizes]
            for sizes in ([variant.hole] * players, [shown, 5 - shown, 5 - shown])
        )
        stacks = [dice.choice([50, 101, dice.randint(3, 999)]) for _ in holes]
        odd, even = (
            judge(
                variant, [Seat("", h, unit * s) for h, s in zip(holes, stacks, strict=True)], board, runs=runs
            ).won
            for unit in (1, _EVEN)
        )
        assert even == played(variant, holes, [_EVEN * stack for stack in stacks], board, runs), seed
        assert sum(odd) == sum(stacks), seed
        # Each run of each pot rounds by less than a chip, and by a half more for the split between the runs.
        assert all(
            abs(a - Fraction(b, _EVEN)) <= 3 * (players - 1) for a, b in zip(odd, even, strict=True)
        ), seed
