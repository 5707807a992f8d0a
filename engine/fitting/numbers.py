"""Round numbers, and what it costs to write one down.

The search counts in whole units of 10^-18. A formula's cost is about twice the bits that it takes to state,
and a tax that it misses costs as much as stating that tax. The cheapest formula is the likeliest.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import count, repeat
from operator import sub

ONE = 10**18
FAR = 10**12 * ONE  # an end of an interval that has none
MISS, PART = 20, 4  # the cost of a missed tax, and of each further part of a formula
_FIRST_DIGIT, _DIGIT, _FINAL_FIVE = 6, 7, 3
_FINEST = 10**6

Interval = tuple[int, int]  # both ends included


@lru_cache(maxsize=65_536)
def cost_of(number: int) -> int:
    digits = str(abs(number)).rstrip("0")
    if len(digits) < 2:
        return _FIRST_DIGIT if digits else 2
    return _FIRST_DIGIT + _DIGIT * (len(digits) - 2) + (_FINAL_FIVE if digits[-1] == "5" else _DIGIT)


@lru_cache(maxsize=65_536)
def round_numbers(interval: Interval, most: int = 1, finest: int = _FINEST) -> Sequence[int]:
    """The roundest few in it, and of equally round ones the nearest to its middle."""
    low, high = interval
    if low <= 0 <= high and most == 1:
        return [0]
    # With one end open, the middle is wherever the other end is.
    middle = high if low < -FAR // 2 else low if high > FAR // 2 else (low + high) // 2
    found: dict[int, None] = {}
    power = 10 ** len(str(abs(middle)))
    while power >= finest and len(found) < most:
        for unit in (power, power // 2) if power > finest else (power,):
            below = middle // unit * unit
            near = (below + unit * step for step in range(1 - most, most + 1))
            found |= dict.fromkeys(
                sorted((n for n in near if low <= n <= high), key=lambda n: abs(n - middle))
            )
        power //= 10
    return list(found)[:most]


def crowded(intervals: Iterable[Interval], shares: tuple[int, ...] = (100,)) -> Iterator[Interval]:
    """Where the most intervals overlap; then wider, to wherever each share (in %) of that many still do."""
    proper = [interval for interval in intervals if interval[0] <= interval[1]]
    if not proper:
        return
    lows, highs = map(sorted, zip(*proper, strict=True))
    # So many have ended before each begins; the rest of those begun still overlap there.
    ended = list(map(bisect_left, repeat(highs), lows))
    depths = list(map(sub, count(1), ended))
    most = max(depths)
    for share in shares:
        # From lows[i + more] to highs[i], at least `more` + 1 overlap. Stretches that touch are joined.
        more = -(-share * most // 100) - 1
        first = last = ended[depths.index(most)]
        while first and highs[first - 1] + 1 >= lows[first + more]:
            first -= 1
        while last + more + 1 < len(lows) and lows[last + more + 1] <= highs[last] + 1:
            last += 1
        yield lows[first + more], highs[last]


def likely_values(intervals: Iterable[Interval]) -> list[int]:
    """Round numbers that many of the intervals hold."""
    return list(
        dict.fromkeys(n for region in crowded(intervals, (100, 85, 60)) for n in round_numbers(region))
    )


def written(number: int) -> str:
    return f"{Decimal(number).scaleb(-18).normalize():f}"


def percentage(number: int) -> str:
    return f"{written(100 * number)}%"
