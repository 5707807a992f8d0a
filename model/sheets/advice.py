"""Faults as a person should meet them: a line for each kind, and only such advice as would work."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from engine.errors import Finding, finding
from model.sheets.finishing import is_slight
from model.sheets.options import Options
from model.sheets.sheet import Sheet, SheetGame

_PLACES, _MOST_WORDS = 3, 5


def _what(fault: Finding) -> Finding:
    return _what(fault.facts["what"]) if fault.code == "at" else fault


def _where(fault: Finding) -> object:
    inner = fault.facts["what"]
    return (
        finding("where.within", outer=fault.facts["where"], inner=_where(inner))
        if inner.code == "at"
        else fault.facts["where"]
    )


def grouped(findings: Iterable[Finding], places: int = _PLACES) -> list[Finding]:
    """Those of one kind become the first of them, with a count and the first few places."""
    kinds: dict[object, list[Finding]] = {}
    for each in findings:
        same = kinds.setdefault(_what(each).code if each.code == "at" else repr(each), [])
        if each.code == "at" or not same:
            same.append(each)
    return [
        first
        if not others
        else finding(
            "sheet.many",
            count=1 + len(others),
            places=[_where(each) for each in (first, *others)[:places]],
            more="…" * (len(others) >= places),
            first=first,
        )
        for first, *others in kinds.values()
    ]


def _with(sheet: Sheet, code: str) -> list[SheetGame]:
    return [game for game in sheet.invalid if any(_what(fault).code == code for fault in game.faults)]


def advice(sheet: Sheet, options: Options, again: Callable[[Options], Sheet]) -> Iterator[Finding]:
    """`again` reads the file with other options, to see whether they mend the games in question."""

    def mends(games: list[SheetGame], tried: Options, wholly: bool = False) -> bool:
        retried = again(tried)
        left = [game.where for game in retried.invalid]
        return bool(retried.games) and not (
            left if wholly else any(game.where in left for game in games[:50])
        )

    may_run = sheet.layout in ("wide", "down") and not options.amounts and sheet.games and sheet.invalid
    if (
        may_run
        and "buy_in" not in sheet.roles.values()
        and mends(sheet.invalid, options._replace(amounts="running"), wholly=True)
    ):
        yield finding("sheet.running")
        return
    if games := _with(sheet, "sheet.not_amount"):
        faults = (_what(fault) for game in games for fault in game.faults)
        words = list(
            dict.fromkeys(fault.facts["text"] for fault in faults if fault.code == "sheet.not_amount")
        )
        wordy = len(words) <= _MOST_WORDS and not any(
            character.isdigit() for word in words for character in word
        )
        if wordy and mends(games, options._replace(absent=(*options.absent, *words))):
            yield finding("advice.absent", words=words)
    if games := _with(sheet, "sheet.fraction"):
        if options.scale < 1:
            yield finding("advice.no_scale")
        elif options.scale == 1 and mends(games, options._replace(scale=Fraction(100))):
            yield finding("advice.scale")
    short, over = _with(sheet, "sheet.short"), _with(sheet, "sheet.over")
    if short and all(map(is_slight, short)):
        yield finding("advice.water")
    if (short or over) and all(map(is_slight, short + over)):
        yield finding("advice.spread")
    if sheet.invalid and len(sheet.games) >= len(sheet.invalid):
        yield finding("advice.skip")
    elif (
        len(short + over) > len(sheet.games)
        and not sheet.plausible
        and sheet.layout not in ("chat", "pokernow")
    ):
        yield finding("advice.columns")
