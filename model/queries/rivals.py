"""This module compares one player with each of the others, over the games that both played."""

from typing import NamedTuple

from peewee import SQL, fn

from engine.errors import refuse
from model.queries.periods import ALL_TIME, Period, within
from model.storage.session import NET, Session, results_by_player
from model.storage.tables import ResultRow


class Rivalry(NamedTuple):
    """A Rivalry sums up a player's results against one rival, over the games that both played.

    `ahead` and `behind` count the games in which the player did better or worse than the rival, before tax.
    `net` and `their_net` are the two players' totals after tax.
    """

    rival: int
    games: int
    ahead: int
    behind: int
    net: int
    their_net: int

    @property
    def ties(self) -> int:
        """Return the number of games in which the two players had the same result before tax."""
        return self.games - self.ahead - self.behind


def read_rivals(session: Session, player: int, period: Period) -> list[Rivalry]:
    """Return the player's record against each opponent, starting with the most frequent opponent."""
    theirs = ResultRow.alias()
    sums = results_by_player(
        theirs.player.alias("rival"),
        fn.COUNT(SQL("*")).alias("games"),
        fn.SUM(ResultRow.gross > theirs.gross).alias("ahead"),
        fn.SUM(ResultRow.gross < theirs.gross).alias("behind"),
        fn.SUM(NET).alias("net"),
        fn.SUM(theirs.gross - theirs.tax).alias("their_net"),
    )
    shared = sums.join(theirs, on=theirs.game == ResultRow.game).where(
        within(period), ResultRow.player == player, theirs.player != player
    )
    rivalries = [Rivalry(**row) for row in shared.group_by(theirs.player).dicts()]
    return sorted(rivalries, key=lambda rivalry: (-rivalry.games, rivalry.rival))


def read_versus(session: Session, one: int, other: int, period: Period) -> Rivalry:
    """Return one player's record against another, or refuse if the two never met in the period."""
    names = session.roster.names
    if one == other:
        raise refuse("versus.oneself", name=names[one])
    for rivalry in read_rivals(session, one, period):
        if rivalry.rival == other:
            return rivalry
    key = "versus.never" if period == ALL_TIME else "versus.not_then"
    raise refuse(key, one=names[one], other=names[other])
