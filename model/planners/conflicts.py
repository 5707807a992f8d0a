"""This module handles an imported game that is already in the ledger or in another imported file.

An exact repeat is dropped. If the amounts differ, the `--on-conflict` option says which version to save.
"""

from collections.abc import Sequence

from engine.errors import Finding, Refused, finding, located
from model.planners.matching import Match, date_and_players_of, with_fingerprints
from model.sheets.grouping import grouped
from model.sheets.sheet import Sheet, in_playing_order


def _refusal(conflicts: Sequence[Finding], *advice: Finding) -> Refused:
    return Refused(finding("sheet.refused"), *grouped(conflicts), *advice)


def merge_files(sheets: Sequence[Sheet], on_conflict: str) -> list[Match]:
    """Combine the games of all the imported files into one list, oldest first, without duplicates.

    If two files disagree about a game, `on_conflict` must say what to do, or the import is refused. "keep"
    uses the first version, "replace" uses the later version, and "add" uses both.

    If the same PokerNow night was downloaded twice, the more complete download is used.
    """
    if len(sheets) == 1 and sheets[0].layout != "pokernow":
        return with_fingerprints(sheets[0].games)
    kept: dict[str, Match] = {}
    # This finds the earlier versions of a game, each as (index of its file, its fingerprint). The key is the
    # game's date and players or, for a PokerNow game, any one player's stay at the table.
    holders: dict[str, list[tuple[int, str]]] = {}
    conflicts = []
    for file, sheet in enumerate(sheets):
        file_matches = with_fingerprints(sheet.games)
        keys = {match.key for match in file_matches}
        for match in file_matches:
            sittings = match.game.sittings or {}
            marks = list(sittings) or [date_and_players_of(match.key)]
            held = (holder for mark in marks for holder in holders.get(mark, ()))
            other = next(
                (kept[k] for f, k in held if k in kept and (sittings or (f != file and k not in keys))), None
            )
            if match.key in kept:
                continue
            if other:
                other_sittings = other.game.sittings or {}
                fuller, same = (
                    sittings.keys() > other_sittings.keys(),
                    bool(sittings) and sittings == other_sittings,
                )
                if fuller or (on_conflict == "replace" and not sittings.keys() < other_sittings.keys()):
                    del kept[other.key]
                elif same or sittings.keys() < other_sittings.keys() or on_conflict == "keep":
                    continue
                elif sittings or on_conflict != "add":
                    conflicts.append(
                        located(match.game.where, finding("import.two_files", other=other.game.where))
                    )
            kept[match.key] = match
            for mark in marks:
                holders.setdefault(mark, []).append((file, match.key))
    if conflicts:
        raise _refusal(conflicts, finding("import.resolve_files"))
    by_game = {id(match.game): match for match in kept.values()}
    return [by_game[id(game)] for game in in_playing_order(match.game for match in kept.values())]


def games_to_save(matches: Sequence[Match], on_conflict: str) -> list[Match]:
    """Return the imported games to save, leaving out those that the ledger already has.

    If the ledger has a different version of a game, `on_conflict` decides: "keep" the stored one, "replace"
    it, or "add" the new one too. With no choice, the import is refused. "add" is refused for a second
    download of the same PokerNow night.

    In the result, a Match's `other_version` is the stored game to overwrite, or None to add a game.
    """
    wanted = [match for match in matches if not match.ledger_id]
    # A second download of the same PokerNow night can never be added as a separate game.
    unsettled = [
        m for m in wanted if m.other_version and (not on_conflict or (on_conflict == "add" and m.same_night))
    ]
    if unsettled:
        conflicts = [
            located(
                match.game.where,
                finding(
                    "import.same_night" if match.game.sittings else "import.conflict",
                    id=other_version.id,
                    day=other_version.day,
                ),
            )
            for match in unsettled
            if (other_version := match.other_version)
        ]
        nights = any(match.same_night for match in unsettled)
        raise _refusal(conflicts, finding("import.resolve_night" if nights else "import.resolve"))
    if on_conflict == "keep":
        return [match for match in wanted if not match.other_version]
    if on_conflict == "add":
        return [match._replace(other_version=None) for match in wanted]
    # One stored game may be two nights in the files. The first night replaces it, and the other is added.
    replacing = {match.other_version.id: match for match in reversed(wanted) if match.other_version}
    return [
        match
        if not match.other_version or replacing[match.other_version.id] is match
        else match._replace(other_version=None)
        for match in wanted
    ]
