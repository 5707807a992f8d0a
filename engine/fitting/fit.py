"""The formulas that give a group's recorded taxes, and how far the records bear them out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from itertools import count, product
from typing import Literal, NamedTuple

from engine.examples import TABLE_SIZE, example_histories
from engine.fitting.evidence import Recorded, dues, misses, turning_day
from engine.fitting.numbers import MISS
from engine.fitting.readings import rate_readings, subsidy_readings
from engine.fitting.search import Formulas, Reading, cheapest
from engine.replay import Difference

Standing = Literal["found", "thin", "poor", "none"]
Verdict = Literal["exact", "near", "partial", "changed", "poor", "thin", "own"]
Progress = Callable[[int, int], object]  # done, total
SIDES = {"rate": ("rate", "normal_tax"), "subsidy": ("subsidy",)}  # each with its formulas
SPARE = 8  # different taxes that a formula must give, beyond those that its own numbers could account for
_GOOD = 80  # in %
MOST_CANDIDATES = 3
_WORTH_LISTING = MISS  # by how much a candidate may trail the first


class Rivalry(NamedTuple):
    """A result that would tell a candidate from the first, where the records cannot."""

    gross: int
    history: int
    first: int
    own: int


class Candidate(NamedTuple):
    settings: Mapping[str, str]
    misses: Sequence[Difference]
    total: int
    rivalry: Rivalry | None

    @property
    def matches(self) -> int:
        return self.total - len(self.misses)


class Side(NamedTuple):
    standing: Standing
    evidence: Sequence[Recorded]
    formulas: Sequence[Formulas]  # best first


class Fit(NamedTuple):
    verdict: Verdict
    candidates: Sequence[Candidate]  # best first
    sides: Mapping[str, Side]
    total: int
    left_out: int = 0  # games that our assumed formulas taxed
    turn: date | None = None  # about when the rules seem to have changed

    @property
    def usable(self) -> bool:
        return self.verdict in ("exact", "near", "partial")

    @property
    def vouched(self) -> list[str]:
        """The formulas that the records bear out."""
        return [key for name, side in self.sides.items() if side.standing == "found" for key in SIDES[name]]

    def changes(self, candidate: Candidate) -> dict[str, str]:
        """What adopting it sets. A side with no good fit is left as it is."""
        keys = [
            key
            for name, side in self.sides.items()
            if side.standing in ("found", "thin")
            for key in SIDES[name]
        ]
        return {key: candidate.settings[key] for key in keys}


def _present(side: str, evidence: Sequence[Recorded]) -> dict[str, str]:
    return {key: evidence[-1].rules.settings[key] for key in SIDES[side]}


def _side(
    name: str, evidence: Sequence[Recorded], readings: Sequence[Reading], tick: Callable[[], object]
) -> Side:
    if not evidence:
        return Side("none", evidence, [Formulas(0, 0, {})])
    formulas = cheapest(evidence, readings, _present(name, evidence), tick)
    best = formulas[0]
    if 100 * sum(best.given) < _GOOD * len(evidence):
        return Side("poor", evidence, formulas)
    different = {
        (each.gross, each.tax) for each, given in zip(evidence, best.given, strict=True) if given and each.tax
    }
    enough = MISS * (len(different) - SPARE) >= best.stated or len(evidence) >= 5 * SPARE
    return Side("found" if enough else "thin", evidence, formulas)


def _turn(name: str, side: Side, readings: Sequence[Reading]) -> date | None:
    evidence, given = side.evidence, side.formulas[0].given
    if side.standing == "poor" and len(early := evidence[: len(evidence) // 3]) > 2 * SPARE:
        # The best for them all is a muddle of both rules. The earliest taxes show the first alone.
        first = cheapest(early, readings, _present(name, early), progress=lambda: None)[0]
        given = tuple(
            due == each.tax for due, each in zip(dues(evidence, first.settings), evidence, strict=True)
        )
        if 100 * sum(first.given) < _GOOD * len(early):
            return None
    return turning_day(evidence, given)


def _probes(like: Recorded) -> list[Recorded]:
    """Results of all the usual kinds, to see where two candidates part."""
    rules = like.rules
    step = max(rules.cap // 100, 1)
    amounts = sorted(range(step, 2 * rules.cap + 1, step), key=lambda amount: amount % (10 * step) > 0)
    line = rules.subsidy_history
    cases = [
        (gross, history) for history in (*example_histories(rules), line // 2, -3 * line) for gross in amounts
    ]
    cases += [(-2 * loss, history) for history in (line, 2 * line, 4 * line) for loss in amounts]
    return [
        like._replace(
            gross=gross,
            history=history,
            exempt=False,
            players=TABLE_SIZE,
            place=TABLE_SIZE,
            winnings=abs(gross),
        )
        for gross, history in cases
    ]


def _candidates(evidence: Sequence[Recorded], rate: Side, subsidy: Side) -> Iterator[Candidate]:
    """Each differs from the first on one side. One that is only the same rules reworded is left out."""
    rules = evidence[-1].rules
    seen: list[list[int | None]] = []
    probes, best = _probes(evidence[-1]), (rate.formulas[0], subsidy.formulas[0])
    pairs = [
        pair for pair in product(rate.formulas, subsidy.formulas) if pair[0] is best[0] or pair[1] is best[1]
    ]
    for pair in sorted(pairs, key=lambda pair: pair[0].cost + pair[1].cost):
        if (
            len(seen) == MOST_CANDIDATES
            or sum(a.cost - b.cost for a, b in zip(pair, best, strict=True)) > _WORTH_LISTING
        ):
            return
        settings = {key: rules.settings[key] for keys in SIDES.values() for key in keys}
        settings |= {**pair[0].settings, **pair[1].settings}
        if (taxes := dues(probes, settings)) in seen:
            continue
        rivalry = None
        if seen and all(own.given == first.given for own, first in zip(pair, best, strict=True)):
            cases = zip(probes, seen[0], taxes, strict=True)
            rivalry = next(
                (
                    Rivalry(p.gross, p.history, a, b)
                    for p, a, b in cases
                    if a is not None and b is not None and a != b
                ),
                None,
            )
        seen.append(taxes)
        sides = zip((rate, subsidy), pair, strict=True)
        given = {
            id(each) for side, own in sides for each, hit in zip(side.evidence, own.given, strict=True) if hit
        }
        missed = misses(
            [each for each in evidence if id(each) not in given], {**pair[0].settings, **pair[1].settings}
        )
        yield Candidate(settings, missed, len(evidence), rivalry)


def _verdict(evidence: Sequence[Recorded], sides: Mapping[str, Side], first: Candidate) -> Verdict:
    standings = [side.standing for side in sides.values()]
    if all(each.ours for each in evidence) and not first.misses:
        return "own"
    if "found" not in standings:
        return "poor" if "poor" in standings and len(evidence) > 2 * SPARE else "thin"
    if "poor" in standings or 100 * first.matches < _GOOD * first.total:
        return "partial"
    return "near" if first.misses else "exact"


def _fitted(evidence: Sequence[Recorded], progress: Progress) -> Fit:
    wins, losses = [each for each in evidence if each.by_rate], [each for each in evidence if each.by_subsidy]
    by_rate, by_subsidy = rate_readings(wins) if wins else [], subsidy_readings(losses) if losses else []
    done = count(1)

    def tick() -> None:
        progress(next(done), len(by_rate) + len(by_subsidy))

    sides = {
        "rate": _side("rate", wins, by_rate, tick),
        "subsidy": _side("subsidy", losses, by_subsidy, tick),
    }
    if not evidence:
        return Fit("thin", [], sides, total=0)
    turn = _turn("rate", sides["rate"], by_rate) or _turn("subsidy", sides["subsidy"], by_subsidy)
    if any(side.standing == "found" for side in sides.values()):
        # What is counted must be what adopting it would set.
        for name, side in sides.items():
            if side.standing == "poor":
                sides[name] = side._replace(
                    formulas=cheapest(side.evidence, [], _present(name, side.evidence), tick)
                )
    candidates = list(_candidates(evidence, *sides.values()))
    verdict = "changed" if turn else _verdict(evidence, sides, candidates[0])
    return Fit(verdict, [] if verdict == "thin" else candidates, sides, len(evidence), turn=turn)


def fit(evidence: Sequence[Recorded], progress: Progress = lambda done, total: None) -> Fit:
    """A game with no manual tax may have been taxed by our assumed formulas, or may merely agree with them.

    Such games are left out if the rest give a formula that they contradict.
    """
    marked = {each.game for each in evidence if not each.ours}
    theirs = [each for each in evidence if each.game in marked]
    unmarked = [each for each in evidence if each.game not in marked and each.tax]
    differing = sum(not each.ours for each in theirs)
    if len(unmarked) > SPARE and 2 * differing > len(theirs) > SPARE:
        own = _fitted(theirs, progress)
        if not own.candidates or 2 * len(misses(unmarked, own.candidates[0].settings)) > len(unmarked):
            return own._replace(left_out=len({each.game for each in evidence} - marked))
    return _fitted(evidence, progress)
