"""This module picks round numbers for guessed tax formulas, because people choose 20%, not 19.87%.

Each guess gets penalty points, called its "cost", for being complicated or for getting taxes wrong. The guess
with the lowest cost wins.

To avoid floats, a fraction such as a rate is multiplied by `ONE`, which is 10^18. So 0.25 is stored as
`25 * 10**16`.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import count, repeat
from operator import sub

ONE = 10**18
FAR = 10**12 * ONE  # FAR stands in for infinity at the open end of an interval.
# A formula's cost rises by MISS for each recorded tax that it gets wrong, and by PART for each extra part,
# such as another tier or a maximum.
MISS, PART = 20, 4
_FIRST_DIGIT, _DIGIT, _FINAL_FIVE = 6, 7, 3
_FINEST = 10**6

Interval = tuple[int, int]  # An interval includes both of its ends.


@lru_cache(maxsize=65_536)
def cost_of(number: int) -> int:
    """Return a penalty for using the number in a fitted formula. Rounder is cheaper, so 200 beats 237."""
    digits = str(abs(number)).rstrip("0")
    if len(digits) < 2:
        return _FIRST_DIGIT if digits else 2
    return _FIRST_DIGIT + _DIGIT * (len(digits) - 2) + (_FINAL_FIVE if digits[-1] == "5" else _DIGIT)


@lru_cache(maxsize=65_536)
def round_numbers(interval: Interval, most: int = 1, finest: int = _FINEST) -> Sequence[int]:
    """Return up to `most` round numbers from the (low, high) interval, with the roundest first.

    For example, `round_numbers((180, 230), finest=1)` gives `[200]`. Only multiples of `finest` are tried, so
    the result may be empty.
    """
    low, high = interval
    if low <= 0 <= high and most == 1:
        return [0]
    # If one end of the interval is open, the other end serves as the middle.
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


def most_overlapped_ranges(
    intervals: Iterable[Interval], percentages: tuple[int, ...] = (100,)
) -> Iterator[Interval]:
    """Yield the range in which the most intervals overlap, once for each of the `percentages`.

    For example, all three of (1, 5), (3, 8) and (4, 9) overlap in the range (4, 5). That is the result for
    100.

    A lower percentage widens the range by requiring fewer overlaps. With 60, two of the three intervals are
    enough, so the result is (3, 8).
    """
    non_empty = [interval for interval in intervals if interval[0] <= interval[1]]
    if not non_empty:
        return
    lows, highs = map(sorted, zip(*non_empty, strict=True))
    # At the start of each interval, count the intervals that have already ended. Subtracting that count from
    # the number that have started gives how many intervals overlap there.
    ended = list(map(bisect_left, repeat(highs), lows))
    depths = list(map(sub, count(1), ended))
    most = max(depths)
    for share in percentages:
        # At least `more` + 1 intervals overlap from lows[i + more] to highs[i]. Join the stretches that
        # touch.
        more = -(-share * most // 100) - 1
        first = last = ended[depths.index(most)]
        while first and highs[first - 1] + 1 >= lows[first + more]:
            first -= 1
        while last + more + 1 < len(lows) and lows[last + more + 1] <= highs[last] + 1:
            last += 1
        yield lows[first + more], highs[last]


def likely_values(intervals: Iterable[Interval]) -> list[int]:
    """Guess a number in a tax formula, such as a rate, and return up to three round guesses.

    Each (low, high) interval holds the values that would explain one recorded tax. A good guess lies in many
    intervals. For example, 18% to 23% and 19% to 26% suggest 20%. The guess that fits the most intervals
    comes first.
    """
    return list(
        dict.fromkeys(
            n for region in most_overlapped_ranges(intervals, (100, 85, 60)) for n in round_numbers(region)
        )
    )


def decimal_text(number: int) -> str:
    """Write a fixed-point number as a decimal. In this module, the integer 10**18 stands for 1.

    So `25 * 10**16` gives "0.25".
    """
    return f"{Decimal(number).scaleb(-18).normalize():f}"


def percentage(number: int) -> str:
    """Format `number` as a percentage.

    `number` is in units of 10^-18, so `25 * 10**16` gives "25%".
    """
    return f"{decimal_text(100 * number)}%"
