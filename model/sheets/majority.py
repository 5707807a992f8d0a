"""This module tests whether a count is more than half of a total, or less than half.

An import uses it for questions such as "are most of this column's cells dates?".
"""


def is_majority(count: int, total: int) -> bool:
    """Return whether `count` is more than half of `total`."""
    return 2 * count > total


def is_minority(count: int, total: int) -> bool:
    """Return whether `count` is less than half of `total`. Exactly half gives False."""
    return 2 * count < total
