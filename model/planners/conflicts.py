"""A game that comes twice: in two of the files, or in a file and the ledger, with other amounts."""

from collections.abc import Sequence

from engine.errors import Finding, Refused, finding, located
from model.planners.matching import Match, keyed, table_of
from model.sheets.advice import grouped
from model.sheets.sheet import Sheet, in_playing_order


def _refusal(conflicts: Sequence[Finding], *advice: Finding) -> Refused:
    return Refused(finding("sheet.refused"), *grouped(conflicts), *advice)


def across_files(sheets: Sequence[Sheet], on_conflict: str) -> list[Match]:
    """Each game once, in the order of play. Of two downloads of a night, the fuller one stands."""
    if len(sheets) == 1 and sheets[0].layout != "pokernow":
        return keyed(sheets[0].games)
    kept: dict[str, Match] = {}
    holders: dict[
        str, tuple[int, str]
    ] = {}  # the file and the key of the game that has a table, or a sitting
    conflicts = []
    for file, sheet in enumerate(sheets):
        own = keyed(sheet.games)
        keys = {match.key for match in own}
        for match in own:
            sittings = match.game.sittings or {}
            marks = list(sittings) or [table_of(match.key)]
            held = (holders[mark] for mark in marks if mark in holders)
            other = next(
                (kept[k] for f, k in held if k in kept and (sittings or (f != file and k not in keys))), None
            )
            if match.key in kept:
                continue
            if other:
                theirs = other.game.sittings or {}
                fuller, same = sittings.keys() > theirs.keys(), bool(sittings) and sittings == theirs
                if fuller or (on_conflict == "replace" and not sittings.keys() < theirs.keys()):
                    del kept[other.key]
                elif same or sittings.keys() < theirs.keys() or on_conflict == "keep":
                    continue
                elif sittings or on_conflict != "add":
                    conflicts.append(
                        located(match.game.where, finding("import.two_files", other=other.game.where))
                    )
            kept[match.key] = match
            holders |= dict.fromkeys(marks, (file, match.key))
    if conflicts:
        raise _refusal(conflicts, finding("import.resolve_files"))
    by_game = {id(match.game): match for match in kept.values()}
    return [by_game[id(game)] for game in in_playing_order(match.game for match in kept.values())]


def resolved(matches: Sequence[Match], on_conflict: str) -> list[Match]:
    """The games to write. One with a rival replaces it."""
    wanted = [match for match in matches if not match.known]
    # The very same night is never another game.
    open_ones = [
        m for m in wanted if m.rival and (not on_conflict or (on_conflict == "add" and m.same_night))
    ]
    if open_ones:
        conflicts = [
            located(
                match.game.where,
                finding(
                    "import.same_night" if match.game.sittings else "import.conflict",
                    id=rival.id,
                    day=rival.day,
                ),
            )
            for match in open_ones
            if (rival := match.rival)
        ]
        nights = any(match.same_night for match in open_ones)
        raise _refusal(conflicts, finding("import.resolve_night" if nights else "import.resolve"))
    if on_conflict == "keep":
        return [match for match in wanted if not match.rival]
    return [match._replace(rival=None) for match in wanted] if on_conflict == "add" else wanted
