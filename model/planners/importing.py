"""This module reads the files that a user imports, and plans the change that saves them.

A file may hold games, players' totals from outside the ledger, or a whole exported ledger. If an import is
refused, the module suggests options that would make it succeed.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count, starmap

from engine.editing import adjusted
from engine.errors import Finding, Refused, at, finding
from engine.game import Game, Result
from engine.limits import MAX_NOTE
from engine.names import read_note
from engine.rules import Rules
from engine.tax import assess_game
from model import clock
from model.planners import import_remarks as remarks
from model.planners.balancing import Balanced, balanced
from model.planners.conflicts import games_to_save, merge_files
from model.planners.import_remarks import Imported
from model.planners.matching import Match, match_games
from model.planners.players import with_opening
from model.roster import Roster
from model.sheets.advice import Advice, find_advice
from model.sheets.batch import Batch, OpenFile, read_batch
from model.sheets.grouping import grouped
from model.sheets.options import Options, Typed, read_options
from model.sheets.sheet import PROGRESS_EVERY, LedgerFacts, Progress, Sheet, SheetGame, no_progress
from model.storage.change import Change, Import, SheetTotal
from model.storage.kinds import (
    CHIP_RATES,
    GAMES,
    KINDS,
    MAPPINGS,
    MISCOUNTS,
    NIGHTS,
    PLAYERS,
    POKERNOW_IDS,
    RULES,
    SEASONS,
    SOURCES,
    TERMS,
)
from model.storage.kinds.by_seat import BySeat
from model.storage.kinds.games import SourceKey, with_versions
from model.storage.kinds.imports import ColumnMapping, PokerNowId
from model.storage.kinds.kind import Loaded, Rewrite
from model.storage.ledger import Ledger
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import CountAsPaid, Rewrites, Step, additions, removals, upserts


def read_ledger_facts(session: Session) -> LedgerFacts:
    """Return the facts from the ledger that an import needs in order to read a file.

    They are the roster, the players' ids on the PokerNow site, and the user's earlier choices of what each
    column holds.
    """
    ids = {id: session.roster[player].name for id, player in POKERNOW_IDS.all(session)}
    return LedgerFacts(session.roster, ids, dict(MAPPINGS.all(session)))


def read_import(
    ledger: Ledger, files: Sequence[OpenFile], options: Options, progress: Progress = no_progress
) -> Batch:
    """Read and parse the files to import. The ledger is not locked meanwhile."""
    with ledger.reading() as session:
        known = read_ledger_facts(session)
    return read_batch(files, options, known, progress)


def advise(ledger: Ledger, files: Sequence[OpenFile], typed: Typed, refused: Batch) -> Advice:
    """Find import options, such as `--year 2025`, that would make a refused import succeed."""

    def attempt(tried: Typed) -> Batch:
        options = read_options(tried)
        batch = read_import(ledger, files, options)
        if not batch.faults:
            try:
                ledger.plan(partial(plan_import, batch=batch, options=options))
            except Refused as error:
                batch.faults += error.findings
        return batch

    return find_advice(typed, refused, attempt)


def plan_import(session: Session, batch: Batch, options: Options, progress: Progress = no_progress) -> Change:
    batch.require_no_faults()
    if batch.archive and not len(session.roster) and options.mode in ("", "games"):
        return _plan_archive(session, batch.archive)
    roster, sheets = session.roster.with_players(), batch.sheets
    if any(sheet.totals for sheet in sheets) or options.mode == "totals":
        change = _plan_totals(session, roster, sheets, options)
    else:
        change = _plan_games(session, roster, sheets, options, progress)
    notes = [*batch.notes[:1], *change.notes, *batch.notes[1:]]
    if options.scale != 1:
        rules = session.rules.on(clock.today())
        notes.append(finding("sheet.scaled", allowance=rules.allowance, cap=rules.cap))
    slips = remarks.similar_name_warnings(
        change, by_nickname=any(sheet.layout == "pokernow" for sheet in sheets)
    )
    encodings = list(dict.fromkeys(sheet.encoding for sheet in sheets if sheet.encoding))
    if encodings and change.newcomers:
        names = [change.roster[id].name for id in change.newcomers]
        notes.append(finding("import.encoding", names=names, encodings=encodings))
    warnings = *change.warnings, *batch.warnings, *slips
    return replace(change, notes=tuple(notes), warnings=warnings)


def _plan_archive(session: Session, archive: Loaded) -> Change:
    """Plan loading a whole JSON export into a ledger that has no players yet."""
    stored_rules, archived_rules = session.rules.versions, archive[RULES]
    same = [(r.values, r.starts, r.assumed) for r in stored_rules] == [
        (r.values, r.starts, r.assumed) for r in archived_rules[: len(stored_rules)]
    ]
    shared = stored_rules if same else ()
    numbers = chain((rules.version for rules in shared), count(session.rules.next_version))
    versions = {rules.version: next(numbers) for rules in archived_rules}
    rules = [
        Rules(r.settings, versions[r.version], r.starts, r.assumed) for r in archived_rules[len(shared) :]
    ]
    games = [with_versions(game, versions) for game in archive[GAMES]]
    records = {**archive, RULES: rules, GAMES: games}
    change = Import.of(
        session,
        Action.IMPORT,
        # The export's seasons and chip rates replace any that the ledger has.
        removals(SEASONS, SEASONS.all(session) if archive[SEASONS] else ()),
        removals(CHIP_RATES, CHIP_RATES.all(session) if archive[CHIP_RATES] or archive[NIGHTS] else ()),
        *(additions(kind, records[kind]) for kind in KINDS if kind is not PLAYERS),
        roster=Roster(archive[PLAYERS]),
        notes=[finding("archive.whole", games=len(games), players=len(archive[PLAYERS]))],
    )
    return replace(change, totals=tuple(SheetTotal(id, before=0) for id in sorted(change.net_changes())))


def _remember_for_next_import(session: Session, roster: Roster, sheets: Sequence[Sheet]) -> Iterator[Step]:
    """Yield the steps that save this import's choices, so that the next import can reuse them.

    Two things are saved: which player each PokerNow account belongs to, and what the user said that each
    column holds.
    """
    ids = [
        PokerNowId(id, player.id)
        for sheet in sheets
        for id, name in sheet.pokernow_ids.items()
        if (player := roster.find(name)) and len(id) <= MAX_NOTE
    ]
    mappings = [
        ColumnMapping(*pair)
        for sheet in sheets
        for pair in sheet.mappings.items()
        if len(pair[1]) <= MAX_NOTE
    ]
    yield upserts(POKERNOW_IDS, POKERNOW_IDS.all(session), ids)
    yield upserts(MAPPINGS, MAPPINGS.all(session), mappings)


def _plan_totals(session: Session, roster: Roster, sheets: Sequence[Sheet], options: Options) -> Change:
    sums: Counter[int] = Counter()
    days = {}
    for name, amount, own_day in (total for sheet in sheets for total in sheet.totals):
        sums[roster.enrol(name).id] += amount
        days[roster.named(name).id] = own_day
    undated = [game for sheet in sheets for game in sheet.games if not game.played_at]
    dated = merge_files(
        [replace(s, games=[game for game in s.games if game.played_at]) for s in sheets], options.on_conflict
    )
    for game in (*undated, *(match.game for match in dated)):
        for name, gross in game.entries:
            sums[roster.enrol(name).id] += gross - game.taxes.get(name, 0)
    day = max((match.game.day for match in dated), default=options.day or clock.today())
    warnings = []
    if twice := sum(bool(match.ledger_id) for match in match_games(session, dated)):
        warnings.append(finding("import.totals_twice", count=twice))
    if replaced := [roster[id].name for id, total in sums.items() if roster[id].opening not in (0, total)]:
        warnings.append(finding("import.openings_replaced", names=replaced))
    players = []
    for id, total in sums.items():
        with at(roster[id].name):
            players.append(with_opening(roster[id], total, days.get(id) or day))
    notes = [finding("import.as_totals")]
    change = Import.of(
        session,
        Action.IMPORT,
        *_remember_for_next_import(session, roster, sheets),
        roster=roster.with_players(players),
        notes=notes,
        warnings=warnings,
    )
    before = session.histories()
    return replace(change, totals=tuple(SheetTotal(player, before[player]) for player in sums))


def _grosses(roster: Roster, game: SheetGame, options: Options, id_of: Callable[[str], int]) -> Balanced:
    """Return each player's win or loss in an imported game, by player id.

    With the `--spread` option, a miscount is shared among the players so that the game sums to 0.
    """
    grosses = {id_of(name): gross for name, gross in game.entries}
    if len(grosses) == len(game.entries) and not (options.spread and game.gap):
        return Balanced(grosses)  # The file reader has already checked everything else.
    entries = [(id_of(name), gross) for name, gross in game.entries]
    # On PokerNow, one player may sit down twice under two aliases, so the two amounts are added up.
    if game.sittings is not None:
        entries = [(player, sum(gross for other, gross in entries if other == player)) for player in grosses]
    with at(game.where):
        return balanced(roster, entries, game.water, options.spread)


def _plan_games(
    session: Session, roster: Roster, sheets: Sequence[Sheet], options: Options, progress: Progress
) -> Change:
    matches = match_games(session, merge_files(sheets, options.on_conflict))
    wanted = games_to_save(matches, options.on_conflict)
    faults: list[Finding] = []
    pending: dict[int, tuple[Match, Balanced]] = {}
    next_id = session.next_game_id
    id_of = cache(lambda name: roster.enrol(name).id)  # This puts a new name on the roster.
    for match in wanted:
        id = match.other_version.id if match.other_version else next_id
        next_id += not match.other_version
        try:
            pending[id] = match, _grosses(roster, match.game, options, id_of)
        except Refused as error:
            faults += error.findings
    if faults:
        raise Refused(finding("sheet.refused"), *grouped(faults))
    untaxed = options.mode == "untaxed"
    games = tuple(_taxed_in_order(session, roster, pending, untaxed, progress))
    stored = SOURCES.all(session)
    sources = [SourceKey(key, id) for id, (match, _) in pending.items() for key in match.keys]
    # If a file contains a game that was already typed in, store the file's fingerprints for that game too.
    # Otherwise editing the game and importing the file again would add a duplicate.
    taken = {source.key for source in stored}
    known = [] if sheets[0].layout == "archive" else [match for match in matches if match.ledger_id]
    linked = [
        SourceKey(key, match.ledger_id or 0) for match in known for key in match.keys if key not in taken
    ]
    miscounts = [BySeat(id, own.miscount) for id, (_, own) in pending.items() if own.miscount]
    fresh = frozenset(id for id, (match, _) in pending.items() if not untaxed and not match.game.taxes)
    paid = _before_tracking(session, games)
    change = Import.of(
        session,
        Action.IMPORT,
        Rewrites(GAMES, tuple(starmap(Rewrite, games)), fresh),
        upserts(SOURCES, stored, (*linked, *sources)),
        upserts(MISCOUNTS, MISCOUNTS.all(session) if miscounts else (), miscounts),
        CountAsPaid(paid),
        *_remember_for_next_import(session, roster, sheets),
        roster=roster,
        notes=[
            *remarks.summary(matches, games, len(fresh), untaxed),
            *[finding("import.linked")] * bool(linked),
            *remarks.repeats(sheets, matches),
        ],
        warnings=[
            *grouped(remarks.warnings(roster, [match.game for match in matches], wanted, games)),
            *grouped(remarks.double_count_warnings(session, matches, games)),
            *remarks.other_taxes(session, matches),
            *[finding("money.imported_paid", count=len(paid))] * bool(paid),
        ],
    )
    return replace(change, totals=_sheet_totals(session, roster, [match.game for match in wanted]))


def _sheet_totals(session: Session, roster: Roster, games: Sequence[SheetGame]) -> tuple[SheetTotal, ...]:
    """Return what each player won or lost in the imported `games`, and their total before the import.

    The wins and losses are added up as the files have them, before any miscount is corrected.
    """
    grosses: dict[str, int] = defaultdict(int)
    taxes: dict[str, int] = defaultdict(int)
    for game in games:
        for name, gross in game.entries:
            grosses[name] += gross
        for name, tax in game.taxes.items():
            taxes[name] += tax
    gross_sums, net_sums = Counter[int](), Counter[int]()
    for name, gross in grosses.items():  # One player may be spelt in several ways.
        gross_sums[roster.named(name).id] += gross
        net_sums[roster.named(name).id] += gross - taxes[name]
    before, has_taxes = session.histories(), any(game.taxes for game in games)
    return tuple(
        SheetTotal(player, before[player], gross, net_sums[player] if has_taxes else None)
        for player, gross in gross_sums.items()
    )


def _before_tracking(session: Session, games: Iterable[Imported]) -> tuple[int, ...]:
    """Return the ids of the new games in an import that count as already paid.

    A game counts as paid if it was played before the ledger began to track who owes whom.
    """
    terms = TERMS.all(session)
    return tuple(
        game.id for other_version, game in games if terms and not other_version and game.day < terms[0].day
    )


def _taxed_in_order(
    session: Session,
    roster: Roster,
    pending: dict[int, tuple[Match, Balanced]],
    untaxed: bool,
    progress: Progress,
) -> Iterator[Imported]:
    """Give the games being imported their taxes, and yield the games, oldest first.

    The order matters, because a tax depends on the player's total from all earlier games. A tax that is
    recorded in the file is kept, and the others are calculated. If `untaxed` is true, every tax is 0.
    """
    playing_order = sorted((match.game.day, id) for id, (match, _) in pending.items())
    if not playing_order:
        return
    replaced = [match.other_version.order for match, _ in pending.values() if match.other_version]
    start = min([playing_order[0], *replaced])
    histories = session.histories(start)
    stored = deque(game for game in session.money_since(start) if game.id not in pending)
    for done, (day, id) in enumerate(playing_order):
        if done % PROGRESS_EVERY == 0:
            progress("taxing", done, len(playing_order))
        while stored and (stored[0].day, stored[0].id) < (day, id):
            histories.add_game(stored.popleft())
        match, (grosses, _) = pending[id]
        with at(match.game.where):
            results = assess_game(session.rules.on(day), grosses, histories)
            note = match.game.note and read_note(match.game.note)
        note = note or (match.other_version.note if match.other_version else "")
        if untaxed:
            results = tuple(r._replace(tax=0, manual=r.tax != 0) for r in results)
        elif match.game.taxes:
            results = _with_recorded_taxes(results, match.game, roster)
        for result in results:
            histories[result.player] += result.gross - result.tax
        game = Game(id, day, match.game.water, note, deleted=False, results=results)
        yield Imported(match.other_version, game)


def _with_recorded_taxes(
    automatic: tuple[Result, ...], game: SheetGame, roster: Roster
) -> tuple[Result, ...]:
    """Return a game's results with the imported file's taxes in place of the calculated ones.

    `automatic` holds the results under the house rules. A tax is marked as set by hand if it differs from the
    calculated one, or if the file itself marks it that way.
    """
    taxes = {roster.named(name).id: tax for name, tax in game.taxes.items()}
    manual = {roster.named(name).id for name in game.manual}
    manual |= {r.player for r in automatic if taxes.get(r.player, r.tax) != r.tax}
    return adjusted(automatic, {r.player: taxes[r.player] for r in automatic if r.player in manual})
