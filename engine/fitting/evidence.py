"""The stored taxes that say something about the formulas, each with all that it was worked out from."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from engine.errors import Refused
from engine.replay import Difference, Histories, Stakes
from engine.rules import RuleBook, Rules
from engine.tax import assess, exempt_places, queue_of

_CROWD, _SHARP = 5, 20  # misses; and a chi-squared that chance gives once in thousands of ledgers


class Recorded(NamedTuple):
    game: int
    day: date
    player: int
    gross: int
    history: int
    tax: int
    manual: bool
    exempt: bool
    players: int
    place: int
    winnings: int
    rules: Rules  # in force on its date
    ours: bool = False  # it is what a formula gave that was only assumed

    @property
    def by_rate(self) -> bool:
        return self.gross > self.rules.allowance and not self.exempt

    @property
    def by_subsidy(self) -> bool:
        return -self.gross > self.rules.subsidy_min_loss and self.history <= self.rules.subsidy_history

    def due(self, rules: Rules) -> int | None:
        """None if a formula fails on it."""
        try:
            return assess(
                rules,
                gross=self.gross,
                history=self.history,
                exempt=self.exempt,
                players=self.players,
                place=self.place,
                winnings=self.winnings,
            ).tax
        except Refused:
            return None


def recorded_taxes(
    book: RuleBook, games: Iterable[Stakes], start: Mapping[int, int], versions: Mapping[int, Sequence[int]]
) -> Iterator[Recorded]:
    """A 0 that any formula would give, such as an exempt winner's, is left out.

    `versions` are those of the rules that each game's taxes were stored under, by seat.
    """
    histories = Histories(start)
    for game in games:
        rules, size = book.on(game.day), len(game.players)
        queue = queue_of(players=game.players, grosses=game.grosses, histories=histories.before(game))
        exempt_to, winnings = exempt_places(rules, size), sum(gross for gross in game.grosses if gross > 0)
        for place, (history, gross, player, seat) in enumerate(queue, 1):
            assumed = book.version(versions[game.id][seat]).assumed
            recorded = Recorded(
                game=game.id,
                day=game.day,
                player=player,
                gross=gross,
                history=history,
                tax=game.taxes[seat],
                manual=bool(game.manual[seat]),
                exempt=place <= exempt_to,
                players=size,
                place=place,
                winnings=winnings,
                rules=rules,
                ours=not game.manual[seat] and ("rate" if gross > 0 else "subsidy") in assumed,
            )
            if recorded.tax or recorded.by_rate or recorded.by_subsidy:
                yield recorded
        histories.carry(game)


def dues(evidence: Sequence[Recorded], changes: Mapping[str, str]) -> list[int | None]:
    """What each would be with these settings changed."""
    tried = {rules: rules.with_settings(changes) for rules in {each.rules for each in evidence}}
    known: dict[Hashable, int | None] = {}

    def due(each: Recorded) -> int | None:
        rules = tried[each.rules]
        if rules.reads_table:
            return each.due(rules)
        subsidised = each.history <= rules.subsidy_history
        case = rules, each.gross, each.exempt, subsidised, rules.surcharge_step(each.history)
        if case not in known:
            known[case] = each.due(rules)
        return known[case]

    return list(map(due, evidence))


def misses(evidence: Sequence[Recorded], changes: Mapping[str, str]) -> list[Difference]:
    return [
        Difference(each.game, each.player, each.tax, due, each.manual, each.gross, each.history, each.rules)
        for each, due in zip(evidence, dues(evidence, changes), strict=True)
        if due != each.tax
    ]


def turning_day(evidence: Sequence[Recorded], given: Sequence[bool]) -> date | None:
    """Slips are scattered. Misses that crowd before or after one day mean that the rules changed then."""
    total, missed = len(given), given.count(False)
    sharpest, turn, before = Fraction(_SHARP), None, 0
    for place in range(1, total if missed < total else 0):
        before += not given[place - 1]
        parts = (before, place), (missed - before, total - place)
        crowded = any(own >= _CROWD and 5 * own >= 2 * size for own, size in parts)
        if crowded and evidence[place].day != evidence[place - 1].day:
            # Chi-squared, of the misses before and after.
            lead = before * total - missed * place
            sharpness = Fraction(total * lead**2, place * (total - place) * missed * (total - missed))
            if sharpness > sharpest:
                sharpest, turn = sharpness, evidence[place].day
    return turn
