import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Refused
from engine.miscounts import gap_of, spread

NIGHT = {1: 700, 2: 350, 3: -400, 4: -600}


def test_fifty_over():
    assert spread(NIGHT, 50, "winners") == {1: 667, 2: 333, 3: -400, 4: -600}
    assert spread(NIGHT, 50, "everyone") == {1: 687, 2: 337, 3: -412, 4: -612}


def test_the_last_unit_goes_by_roster_order_whatever_the_seating():
    assert spread({3: 5, 2: 5, 1: -11}, -1, "winners") == {3: 5, 2: 6, 1: -11}


@given(
    amounts=st.lists(st.integers(-9, 9) | st.integers(-(10**9), 10**9), min_size=3, max_size=12),
    water=st.integers(0, 50),
    among=st.sampled_from(["winners", "everyone"]),
    dice=st.randoms(),
)
def test_a_spread_balances_the_game_by_largest_remainder(amounts, water, among, dice):
    grosses = dict(zip(dice.sample(range(1, 20), len(amounts)), amounts, strict=True))
    gap = gap_of(grosses, water)
    weights = {player: 1 if among == "everyone" else max(gross, 0) for player, gross in grosses.items()}
    if among == "winners" and (not any(weights.values()) or gap > sum(weights.values())):
        with pytest.raises(Refused):
            spread(grosses, gap, among)
        return
    adjusted = spread(grosses, gap, among)
    assert gap_of(adjusted, water) == 0
    exact = {player: Fraction(abs(gap) * weight, sum(weights.values())) for player, weight in weights.items()}
    extra = {
        player: abs(adjusted[player] - grosses[player]) - math.floor(exact[player]) for player in grosses
    }
    in_line = sorted(grosses, key=lambda player: (-(exact[player] % 1), -grosses[player], player))
    assert [extra[player] for player in in_line] == sorted(extra.values(), reverse=True)
    assert set(extra.values()) <= {0, 1}
    assert among == "everyone" or all(
        adjusted[player] >= 0 if gross > 0 else adjusted[player] == gross for player, gross in grosses.items()
    )
