"""This module converts between chips and money, for a group whose chips are not worth 1 each."""

from collections.abc import Collection
from datetime import date
from fractions import Fraction
from typing import NamedTuple


class ChipRate(NamedTuple):
    """A ChipRate says what chips are worth in money. For example, 1,000 `chips` may be worth 100.

    A stored rate is never edited. The group sets a new rate instead, and the latest one applies.
    """

    id: int
    day: date  # This is the day on which the rate was set.
    chips: int
    money: int

    @property
    def is_one_to_one(self) -> bool:
        """Return whether each chip is worth 1, so that there is nothing to convert."""
        return self.chips == self.money

    def worth(self, chips: int) -> int:
        """Return the money that a number of chips is worth, rounded down."""
        return chips * self.money // self.chips

    def lost_by_rounding(self, stacks: Collection[int]) -> int:
        """Return how much money is lost because each stack's worth is rounded down.

        For example, if 10 chips are worth 1, two stacks of 15 chips are worth 3 together. Each stack pays
        only 1, so 1 is lost.
        """
        return self.worth(sum(stacks)) - sum(map(self.worth, stacks))

    def chips_for(self, money: int) -> Fraction:
        """Return how many chips an amount of money buys."""
        return Fraction(money * self.chips, self.money)
