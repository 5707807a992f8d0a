"""How a player's balance came about, or the kitty's."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from engine.money import MoneyEntry, Term
from engine.transfers import Party

# A correction is the difference on a game that counted as paid. Takings are a game's water and tax.
What = Literal["game", "correction", "takings", "payment", "expense", "handover"]
_HANDOVERS, _GAMES, _ENTRIES = range(3)  # their order within a day and a term


class GameDue(NamedTuple):
    """What a game comes to now, less whatever of it counted as paid."""

    day: date
    id: int
    own: int
    kitty: int
    was_paid: bool


class Handover(NamedTuple):
    old: int
    new: int


class Line(NamedTuple):
    day: date
    what: What
    source: GameDue | MoneyEntry | Handover
    amount: int
    balance: int = 0  # after it


class Statement(NamedTuple):
    party: Party
    opening: int
    lines: list[Line]
    closing: int

    def between(self, first: date | None, last: date | None) -> "Statement":
        opening = self.opening + sum(line.amount for line in self.lines if first and line.day < first)
        lines = [line for line in self.lines if (first or date.min) <= line.day <= (last or date.max)]
        return Statement(self.party, opening, lines, lines[-1].balance if lines else opening)


def _moves(
    party: Party, terms: Sequence[Term], games: Sequence[GameDue], entries: Sequence[MoneyEntry]
) -> Iterator[tuple[tuple[int, int, int], Line]]:
    """Each with its place within the day. What the kitty gains or spends, its treasurer of the time does."""
    last_games, last_entries = [term.last_game for term in terms[1:]], [term.last_entry for term in terms[1:]]
    holds = [party in (None, term.treasurer) for term in terms]
    growth = [0] * len(terms)
    for game in games:
        term = bisect_left(last_games, game.id)
        growth[term] += game.kitty
        yield (
            (term, _GAMES, game.id),
            Line(game.day, "correction" if game.was_paid else "game", game, game.own),
        )
        if holds[term]:
            yield (term, _GAMES, game.id), Line(game.day, "takings", game, game.kitty)
    for entry in (entry for entry in entries if not entry.void):
        term, made = bisect_left(last_entries, entry.id), entry.amount if entry.payer == party else 0
        if entry.payee is None:
            growth[term] -= entry.amount
            line = Line(entry.day, "expense", entry, made - (entry.amount if holds[term] else 0))
        else:
            line = Line(entry.day, "payment", entry, made - (entry.amount if entry.payee == party else 0))
        yield (term, _ENTRIES, entry.id), line
    for term in range(1, len(terms)):
        handover = Handover(old=terms[term - 1].treasurer, new=terms[term].treasurer)
        kitty = terms[0].cash + sum(growth[:term])
        amount = kitty * ((handover.new == party) - (handover.old == party))
        yield (term, _HANDOVERS, 0), Line(terms[term].day, "handover", handover, amount)


def statement(
    party: Party, terms: Sequence[Term], games: Sequence[GameDue], entries: Sequence[MoneyEntry]
) -> Statement:
    """By date. The kitty's opens with the cash at the start, and a player's with 0."""
    balance = opening = terms[0].cash if party is None else 0
    moves = [(place, line) for place, line in _moves(party, terms, games, entries) if line.amount]
    lines = []
    for _, line in sorted(moves, key=lambda move: (move[1].day, move[0])):
        balance += line.amount
        lines.append(line._replace(balance=balance))
    return Statement(party, opening, lines, closing=balance)
