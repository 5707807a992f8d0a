"""This module builds statements, which show how a player's balance or the kitty's balance came about."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from engine.money import MoneyEntry, TreasurerTerm, remaining_claims
from engine.transfers import Party

# A "correction" is an edit to a game that was already marked as paid. "Takings" are what the kitty gets from
# a game: the water and the tax.
What = Literal["game", "correction", "takings", "payment", "expense", "cost", "handover"]
# Lines with the same date and the same treasurer are sorted in this order.
_HANDOVERS, _GAMES, _ENTRIES = range(3)


class GameDue(NamedTuple):
    """A GameDue says how much one game adds to a player's balance (`own`) and to the kitty's (`kitty`).

    If the game was marked as already settled (`was_paid`), it adds only what has changed since. For example,
    if a settled win of 100 is later corrected to 120, `own` is 20.
    """

    day: date
    id: int
    own: int
    kitty: int
    was_paid: bool


class Handover(NamedTuple):
    """A Handover records that the kitty passed from the old treasurer to the new treasurer."""

    old: int
    new: int


class StatementLine(NamedTuple):
    """A StatementLine is one change to a player's or the kitty's balance, as on a bank statement."""

    day: date
    what: What
    source: GameDue | MoneyEntry | Handover
    amount: int
    balance: int = 0  # This is the balance after the line.


class Statement(NamedTuple):
    """A Statement lists each change to one player's balance, or to the kitty, like a bank statement.

    `opening` is the balance before those changes, and `closing` is the balance after them.
    """

    party: Party
    opening: int
    lines: list[StatementLine]
    closing: int

    def between(self, first: date | None, last: date | None) -> "Statement":
        """Return the part of the statement from `first` through `last`. None leaves that end open."""
        opening = self.opening + sum(line.amount for line in self.lines if first and line.day < first)
        lines = [line for line in self.lines if (first or date.min) <= line.day <= (last or date.max)]
        return Statement(self.party, opening, lines, lines[-1].balance if lines else opening)


def _keyed_lines(
    party: Party, terms: Sequence[TreasurerTerm], games: Sequence[GameDue], entries: Sequence[MoneyEntry]
) -> Iterator[tuple[tuple[int, int, int], StatementLine]]:
    """Yield (sort key, line) for each game, payment or other event on the money statement of `party`.

    The key orders lines that have the same date. `party` is a player's id, or None for the kitty. While a
    player is treasurer, their statement also shows the kitty's income and spending.
    """
    last_games, last_entries = [term.last_game for term in terms[1:]], [term.last_entry for term in terms[1:]]
    holds_kitty = [party in (None, term.treasurer) for term in terms]
    kitty_growth = [0] * len(terms)
    for game in games:
        term = bisect_left(last_games, game.id)
        kitty_growth[term] += game.kitty
        yield (
            (term, _GAMES, game.id),
            StatementLine(game.day, "correction" if game.was_paid else "game", game, game.own),
        )
        if holds_kitty[term]:
            yield (term, _GAMES, game.id), StatementLine(game.day, "takings", game, game.kitty)
    for entry in (entry for entry in entries if not entry.void):
        term, paid_out = bisect_left(last_entries, entry.id), entry.amount if entry.payer == party else 0
        if entry.sharers:
            line = StatementLine(
                entry.day, "cost", entry, remaining_claims({}, entry.transfers).get(party, 0)
            )
        elif entry.payee is None:
            kitty_growth[term] -= entry.amount
            line = StatementLine(
                entry.day, "expense", entry, paid_out - (entry.amount if holds_kitty[term] else 0)
            )
        else:
            line = StatementLine(
                entry.day, "payment", entry, paid_out - (entry.amount if entry.payee == party else 0)
            )
        yield (term, _ENTRIES, entry.id), line
    for term in range(1, len(terms)):
        handover = Handover(old=terms[term - 1].treasurer, new=terms[term].treasurer)
        kitty = terms[0].cash + sum(kitty_growth[:term])
        amount = kitty * ((handover.new == party) - (handover.old == party))
        yield (term, _HANDOVERS, 0), StatementLine(terms[term].day, "handover", handover, amount)


def statement(
    party: Party, terms: Sequence[TreasurerTerm], games: Sequence[GameDue], entries: Sequence[MoneyEntry]
) -> Statement:
    """Return a player's statement, which lists every change to their balance, oldest first.

    If `party` is None, return the kitty's statement instead. The kitty's balance opens with its starting
    cash, and a player's opens at 0.
    """
    balance = opening = terms[0].cash if party is None else 0
    keyed = [(sort_key, line) for sort_key, line in _keyed_lines(party, terms, games, entries) if line.amount]
    lines = []
    for _, line in sorted(keyed, key=lambda pair: (pair[1].day, pair[0])):
        balance += line.amount
        lines.append(line._replace(balance=balance))
    return Statement(party, opening, lines, closing=balance)
