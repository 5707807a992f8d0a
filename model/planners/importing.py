"""Bringing a file in: as games, as untaxed games, as opening totals, or as a whole ledger."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from heapq import merge

from engine.errors import Finding, Refused, at, finding, located
from engine.game import Game
from engine.names import read_note
from engine.replay import Rewrite, carry
from engine.rules import Rules
from engine.tax import assess_game
from model import clock
from model.change import Change, Planner, SheetTotal, change_to
from model.planners import import_remarks as remarks
from model.planners.matching import Match, match_games, stored_sources
from model.planners.players import with_opening
from model.roster import Roster
from model.session import Session
from model.sheets.archive import Archive, load
from model.sheets.grid import decode, is_workbook
from model.sheets.options import Options
from model.sheets.read import read_sheet
from model.sheets.sheet import Progress, Sheet, SheetGame, no_progress


def import_planner(data: bytes, options: Options, progress: Progress = no_progress) -> Planner:
    """The file is read here, once, so that no lock is held meanwhile."""
    if not is_workbook(data) and (text := decode(data, options.encoding)).lstrip().startswith(("{", "[{")):
        archive = load(text)
        return lambda session: _plan_archive(session, archive, options, progress)
    sheet = read_sheet(data, options, progress)
    return lambda session: _plan_sheet(session, sheet, options, progress)


def _plan_archive(session: Session, archive: Archive, options: Options, progress: Progress) -> Change:
    if len(session.roster) or options.mode not in ("", "games"):
        return _plan_sheet(session, archive.as_sheet(), options, progress)
    own = session.rules.versions
    same = [(r.values, r.starts, r.assumed) for r in own] == [
        (r.values, r.starts, r.assumed) for r in archive.rules[: len(own)]
    ]
    shift = 0 if same else len(own)
    rules = tuple(Rules(r.settings, r.version + shift, r.starts, r.assumed) for r in archive.rules)
    games = [
        g._replace(results=tuple(r._replace(version=r.version + shift) for r in g.results))
        for g in archive.games
    ]
    change = replace(
        change_to(session, "import", archive.roster),
        games=tuple(Rewrite(None, game) for game in games),
        rules=rules[len(own) - shift :],
        sources=archive.sources,
        notes=(finding("archive.whole", games=len(games), players=len(archive.roster)),),
    )
    return replace(
        change, totals=tuple(SheetTotal(id, net, 0) for id, net in sorted(change.net_changes().items()))
    )


def _plan_sheet(session: Session, sheet: Sheet, options: Options, progress: Progress) -> Change:
    roster = session.roster.with_players()
    if sheet.totals or options.mode == "totals":
        change = _plan_totals(session, roster, sheet, options)
    else:
        change = _plan_games(session, roster, sheet, options, progress)
    return replace(
        change,
        notes=(finding(f"layout.{sheet.layout}"), *change.notes, *sheet.notes),
        warnings=(*change.warnings, *sheet.warnings, *remarks.likely_slips(change, sheet.layout)),
    )


def _sheet_totals(session: Session, sums: Counter[int]) -> tuple[SheetTotal, ...]:
    before = session.histories()
    return tuple(SheetTotal(player, total, before.get(player, 0)) for player, total in sums.items())


def _plan_totals(session: Session, roster: Roster, sheet: Sheet, options: Options) -> Change:
    sums: Counter[int] = Counter()
    for name, total in sheet.totals:
        sums[roster.enrol(name).id] += total
    for game in sheet.games:
        for name, gross in game.entries:
            sums[roster.enrol(name).id] += gross - game.taxes.get(name, 0)
    dated = [game for game in sheet.games if game.stamp]
    day = max((game.day for game in dated), default=options.day or clock.today())
    warnings = []
    if twice := sum(bool(match.known) for match in match_games(session, dated)):
        warnings.append(finding("import.totals_twice", count=twice))
    if replaced := [roster[id].name for id, total in sums.items() if roster[id].opening not in (0, total)]:
        warnings.append(finding("import.openings_replaced", names=replaced))
    players = []
    for id, total in sums.items():
        with at(roster[id].name):
            players.append(with_opening(roster[id], total, day))
    return replace(
        change_to(session, "import", roster.with_players(players)),
        totals=_sheet_totals(session, sums),
        notes=(finding("import.as_totals"),),
        warnings=tuple(warnings),
    )


def _resolved(matches: list[Match], on_conflict: str) -> list[Match]:
    """The games to write. One with a rival replaces it."""
    wanted = [match for match in matches if not match.known]
    conflicts = [
        located(m.game.where, finding("import.conflict", id=m.rival.id, day=m.game.day))
        for m in wanted
        if m.rival
    ]
    if conflicts and not on_conflict:
        raise Refused(finding("sheet.refused"), *conflicts, finding("import.resolve"))
    if on_conflict == "keep":
        return [match for match in wanted if not match.rival]
    return [match._replace(rival=None) for match in wanted] if on_conflict == "add" else wanted


def _grosses(roster: Roster, game: SheetGame, layout: str, faults: list[Finding]) -> dict[int, int]:
    grosses: dict[int, int] = {}
    for name, gross in game.entries:
        player = roster.enrol(name)
        # Two PokerNow nicknames that are one player's aliases are two sittings, not a slip.
        if player.id in grosses and layout != "pokernow":
            faults.append(located(game.where, finding("game.twice", name=player.name)))
        grosses[player.id] = grosses.get(player.id, 0) + gross
    if layout == "pokernow":
        faults += [located(game.where, fault) for fault in roster.game_faults(grosses.items(), game.water)]
    return grosses


def _plan_games(
    session: Session, roster: Roster, sheet: Sheet, options: Options, progress: Progress
) -> Change:
    matches = match_games(session, sheet.games)
    wanted = _resolved(matches, options.on_conflict)
    faults: list[Finding] = []
    pending: dict[int, tuple[Match, dict[int, int]]] = {}
    next_id = session.next_game_id
    for match in wanted:
        id = match.rival.id if match.rival else next_id
        next_id += not match.rival
        pending[id] = match, _grosses(roster, match.game, sheet.layout, faults)
    if faults:
        raise Refused(finding("sheet.refused"), *faults)
    untaxed = options.mode == "untaxed"
    games = tuple(_taxed_in_order(session, roster, pending, untaxed, progress))
    sums: Counter[int] = Counter()
    for name, gross in (entry for game in sheet.games for entry in game.entries):
        if player := roster.find(name):
            sums[player.id] += gross
    stored = stored_sources(session)
    sources = [(match.key, id) for id, (match, _) in pending.items()]
    # Typed games that the file matches get its key too, so that editing them later doubles nothing.
    linked = [
        (m.key, m.known) for m in matches if m.known and m.key not in stored and sheet.layout != "archive"
    ]
    fresh = frozenset(id for id, (match, _) in pending.items() if not untaxed and not match.game.taxes)
    return replace(
        change_to(session, "import", roster),
        games=games,
        fresh=fresh,
        sources=(*sources, *linked),
        totals=_sheet_totals(session, sums),
        notes=(
            *remarks.summary(matches, games, len(fresh), untaxed),
            *[finding("import.linked")] * bool(linked),
        ),
        warnings=(
            *remarks.warnings(roster, sheet.games, wanted, games),
            *remarks.other_taxes(session, matches),
        ),
    )


def _taxed_in_order(
    session: Session,
    roster: Roster,
    pending: dict[int, tuple[Match, dict[int, int]]],
    untaxed: bool,
    progress: Progress,
) -> Iterator[Rewrite]:
    arrivals = sorted(
        (Game(id, match.game.day, match.game.water, "", False, ()) for id, (match, _) in pending.items()),
        key=lambda game: game.order,
    )
    if not arrivals:
        return
    start = min([arrivals[0].order, *(match.rival.order for match, _ in pending.values() if match.rival)])
    histories = session.histories(start)
    staying = (game for game in session.games_since(start) if game.id not in pending)
    done = 0
    for game in merge(staying, arrivals, key=lambda game: game.order):
        if game.id in pending:
            progress("taxing", done := done + 1, len(arrivals))
            match, grosses = pending[game.id]
            with at(match.game.where):
                results = assess_game(session.rules.on(game.day), grosses, histories)
                note = read_note(match.game.note) or (match.rival.note if match.rival else "")
            if untaxed:
                results = tuple(r._replace(tax=0, manual=r.tax != 0) for r in results)
            elif taxes := {roster.named(name).id: tax for name, tax in match.game.taxes.items()}:
                manual = {roster.named(name).id for name in match.game.manual}
                results = tuple(
                    r._replace(tax=taxes[r.player], manual=True)
                    if taxes.get(r.player, r.tax) != r.tax or r.player in manual
                    else r
                    for r in results
                )
            game = game._replace(note=note, results=results)
            yield Rewrite(match.rival, game)
        carry(histories, game)
