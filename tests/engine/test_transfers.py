from hypothesis import given
from hypothesis import strategies as st

from engine.transfers import settle


def balanced(amounts):
    return {**dict(enumerate(amounts)), None: -sum(amounts)}


def fewest(amounts):
    """By trying everything: the first debt is passed whole to each possible partner."""
    if not (amounts := [amount for amount in amounts if amount]):
        return 0
    first, *rest = amounts
    options = (
        [*rest[:i], other + first, *rest[i + 1 :]] for i, other in enumerate(rest) if other * first < 0
    )
    return 1 + min(map(fewest, options))


@given(st.lists(st.integers(-6, 6), max_size=7))
def test_no_plan_has_fewer_transfers(amounts):
    assert len(settle(balanced(amounts))) == fewest(balanced(amounts).values())


@given(st.lists(st.integers(-900, 900), max_size=30))
def test_everyone_ends_square_and_only_losers_pay(amounts):
    balances = balanced(amounts)
    left = dict(balances)
    for payer, payee, amount in settle(balances):
        assert amount > 0 and balances[payer] < 0 < balances[payee]
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())


def test_fourteen_parties_are_exact_and_a_hundred_find_their_groups():
    sevens = [1, 2, 4, 8, 16, 32, -63]
    assert len(settle(dict(enumerate(sevens + [amount * 1000 for amount in sevens])))) == 12
    triples = [amount * 10**power for power in range(7) for amount in (2, 5, -7)]
    assert len(settle(dict(enumerate(triples + [11, -11] * 39)))) == 14 + 39
