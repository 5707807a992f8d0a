"""Bringing a file in: as games, as untaxed games, as opening totals, or as a whole ledger."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import merge

from engine.editing import adjusted
from engine.errors import Finding, Refused, at, finding, located
from engine.game import Game, Result
from engine.names import read_note
from engine.replay import Stakes
from engine.rules import Rules
from engine.tax import assess_game
from model import clock
from model.planners import import_remarks as remarks
from model.planners.import_remarks import Imported
from model.planners.matching import Match, match_games, stored_sources
from model.planners.players import with_opening
from model.roster import Roster
from model.sheets.archive import as_sheet, load
from model.sheets.grid import decode, is_workbook
from model.sheets.options import Options
from model.sheets.read import read_sheet
from model.sheets.sheet import Progress, Sheet, SheetGame, no_progress
from model.storage.change import Change, Import, Planner, SheetTotal
from model.storage.kinds import GAMES, KINDS, PLAYERS, RULES, SOURCES, TERMS
from model.storage.kinds.games import Source
from model.storage.kinds.kind import Loaded, Rewrite
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import CountAsPaid, Rewrites, additions


def import_planner(data: bytes, options: Options, progress: Progress = no_progress) -> Planner:
    """The file is read here, once, so that no lock is held meanwhile."""
    if not is_workbook(data) and (text := decode(data, options.encoding)).lstrip().startswith(("{", "[{")):
        archive = load(text)
        return lambda session: _plan_archive(session, archive, options, progress)
    sheet = read_sheet(data, options, progress)
    return lambda session: _plan_sheet(session, sheet, options, progress)


def _plan_archive(session: Session, archive: Loaded, options: Options, progress: Progress) -> Change:
    if len(session.roster) or options.mode not in ("", "games"):
        return _plan_sheet(session, as_sheet(archive), options, progress)
    own, theirs = session.rules.versions, archive[RULES]
    same = [(r.values, r.starts, r.assumed) for r in own] == [
        (r.values, r.starts, r.assumed) for r in theirs[: len(own)]
    ]
    shift = 0 if same else len(own)
    rules = [Rules(r.settings, r.version + shift, r.starts, r.assumed) for r in theirs]
    games = [_under_later_versions(game, shift) for game in archive[GAMES]]
    records = {**archive, RULES: rules[len(own) - shift :], GAMES: games}
    change = Import.of(
        session,
        Action.IMPORT,
        *(additions(kind, records[kind]) for kind in KINDS if kind is not PLAYERS),
        roster=Roster(archive[PLAYERS]),
        notes=[finding("archive.whole", games=len(games), players=len(archive[PLAYERS]))],
    )
    return replace(
        change, totals=tuple(SheetTotal(id, net, 0) for id, net in sorted(change.net_changes().items()))
    )


def _under_later_versions(game: Game, shift: int) -> Game:
    results = (r._replace(why=r.why._replace(version=r.why.version + shift)) for r in game.results)
    return game._replace(results=tuple(results)) if shift else game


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
    notes = [finding("import.as_totals")]
    change = Import.of(
        session, Action.IMPORT, roster=roster.with_players(players), notes=notes, warnings=warnings
    )
    return replace(change, totals=_sheet_totals(session, sums))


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
    paid = _before_tracking(session, games)
    change = Import.of(
        session,
        Action.IMPORT,
        Rewrites(GAMES, tuple(Rewrite(*imported) for imported in games), fresh),
        additions(SOURCES, (Source(key, id) for key, id in (*sources, *linked))),
        CountAsPaid(paid),
        roster=roster,
        notes=[
            *remarks.summary(matches, games, len(fresh), untaxed),
            *[finding("import.linked")] * bool(linked),
        ],
        warnings=[
            *remarks.warnings(roster, sheet.games, wanted, games),
            *remarks.other_taxes(session, matches),
            *[finding("money.imported_paid", count=len(paid))] * bool(paid),
        ],
    )
    return replace(change, totals=_sheet_totals(session, sums))


def _before_tracking(session: Session, games: Iterable[Imported]) -> tuple[int, ...]:
    """The new games from before the money was tracked, which count as paid."""
    terms = TERMS.all(session)
    return tuple(game.id for rival, game in games if terms and not rival and game.day < terms[0].day)


def _taxed_in_order(
    session: Session,
    roster: Roster,
    pending: dict[int, tuple[Match, dict[int, int]]],
    untaxed: bool,
    progress: Progress,
) -> Iterator[Imported]:
    arrivals = sorted(Stakes(match.game.day, id, [], [], [], []) for id, (match, _) in pending.items())
    if not arrivals:
        return
    rivals = [match.rival.order for match, _ in pending.values() if match.rival]
    start = min([(arrivals[0].day, arrivals[0].id), *rivals])
    histories = session.histories(start)
    staying = (game for game in session.stakes_since(start) if game.id not in pending)
    done = 0
    for stakes in merge(staying, arrivals):
        if stakes.id in pending:
            progress("taxing", done := done + 1, len(arrivals))
            match, grosses = pending[stakes.id]
            with at(match.game.where):
                results = assess_game(session.rules.on(stakes.day), grosses, histories)
                note = read_note(match.game.note) or (match.rival.note if match.rival else "")
            if untaxed:
                results = tuple(r._replace(tax=0, manual=r.tax != 0) for r in results)
            elif match.game.taxes:
                results = _as_recorded(results, match.game, roster)
            game = Game(stakes.id, stakes.day, match.game.water, note, deleted=False, results=results)
            yield Imported(match.rival, game)
            stakes = Stakes.of(game)
        histories.carry(stakes)


def _as_recorded(automatic: tuple[Result, ...], game: SheetGame, roster: Roster) -> tuple[Result, ...]:
    """A recorded tax is kept, and marked manual if the rules would not give it."""
    taxes = {roster.named(name).id: tax for name, tax in game.taxes.items()}
    manual = {roster.named(name).id for name in game.manual}
    manual |= {r.player for r in automatic if taxes.get(r.player, r.tax) != r.tax}
    return adjusted(automatic, {r.player: taxes[r.player] for r in automatic if r.player in manual})
