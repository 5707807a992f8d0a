"""This module holds the "more than half" test by which the readers judge a column or a table."""


def is_majority(count: int, total: int) -> bool:
    """Return whether `count` is more than half of `total`."""
    return 2 * count > total


def is_minority(count: int, total: int) -> bool:
    """Return whether `count` is less than half of `total`. Exactly half is not a minority or a majority."""
    return 2 * count < total
