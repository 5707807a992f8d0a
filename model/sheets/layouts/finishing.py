"""This module runs the last checks on imported games, whatever the file's layout.

For example, each game needs a date, its names must be players, and its amounts must sum to 0.
"""

from collections import defaultdict
from collections.abc import Sequence

from engine.errors import Finding, Refused, finding, located
from engine.game import GAP_FAULTS, game_faults
from engine.limits import MIN_PLAYERS
from engine.miscounts import spread
from engine.names import name_key
from model.sheets.dates import PlayedAt
from model.sheets.headings import names_a_cost
from model.sheets.layouts.reader import Reader
from model.sheets.majority import is_majority
from model.sheets.options import Suggestion
from model.sheets.sheet import SheetGame, in_playing_order

_SAMPLE_GAMES = 200  # This many games are examined to decide whether each name is really a player.
_ENOUGH_GAMES = 3  # A name must be in at least this many games before it is judged by its amounts.
_USUAL_WATER = 100  # A game that is off by up to this much has a small gap, even at low stakes.
_SMALL_GAP_DIVISOR = 4  # A larger gap is small if it is at most the game's losses divided by this.
# A name may really be water if it never loses, and never wins more than a game's losses divided by this.
_WATER_DIVISOR = 8


def has_small_gap(game: SheetGame) -> bool:
    """Return whether a game's results and water come close to summing to 0.

    A small gap is probably a miscount, or water that nobody wrote down. A large gap suggests a missing or
    misread result.
    """
    gap = abs(game.gap)
    return gap <= max(_USUAL_WATER, game.losses // _SMALL_GAP_DIVISOR) and gap < game.losses


def _water_or_player(name: str) -> list[Suggestion]:
    """Return two options to suggest when a name in a file could mean either the water or a player.

    They are `--column water=NAME` and `--column player=NAME`.
    """
    return [Suggestion(("column", f"{role}={name}")) for role in ("water", "player")]


def check_for_non_players(reader: Reader, games: Sequence[SheetGame]) -> None:
    """Check an import for new names that may not be players, such as a column headed `pizza`.

    For each doubtful name, add a fault that asks the user whether it is a player or the water. This function
    can also remove a new name from `games`, if its result is 0 in every game.
    """
    sample = games[:_SAMPLE_GAMES]
    results_by_name = defaultdict(list)
    if all(game.faults for game in sample):
        return  # The amounts cannot be read yet, so they say nothing about the names.
    for game in sample:
        for name, gross in game.entries:
            results_by_name[name].append((gross, game))
    roles = reader.overrides.roles
    sheet = reader.sheet
    chosen_names = {
        name_key(reader.headings(sheet.header)[column]) for column in roles
    } | reader.overrides.names.keys()
    for name, results in results_by_name.items():
        if name_key(name) in chosen_names or reader.known.roster.find(name):
            continue
        if names_a_cost(name) and any(gross for gross, _ in results):
            sheet.faults.append(
                finding("sheet.cost_or_player", name=name, suggestions=_water_or_player(name))
            )
            continue
        if len(results) < _ENOUGH_GAMES or any(len(game.entries) <= MIN_PLAYERS for _, game in results):
            continue
        if all(0 <= _WATER_DIVISOR * gross <= game.losses for gross, game in results):
            if sum(gross > 0 for gross, _ in results) >= _ENOUGH_GAMES and not any(
                game.water for game in sample
            ):
                sheet.faults.append(
                    finding("sheet.water_or_player", name=name, suggestions=_water_or_player(name))
                )
            elif all((name, 0) in game.entries for game in games):
                sheet.notes.append(finding("left.zero", places=[name]))
                sheet.roles = {
                    c: role for c, role in sheet.roles.items() if reader.headings(sheet.header)[c] != name
                }
                for game in games:
                    game.entries.remove((name, 0))


def _fill_dates(reader: Reader, games: Sequence[SheetGame]) -> None:
    """Give a date to each imported game that has none.

    A game between two dated games takes the date of the game above it. Any other game takes the date from the
    `--date` option. If a game still has no date, record a fault that asks the user for one.
    """
    options = reader.options
    undated = []
    last_dated = max((index for index, game in enumerate(games) if game.played_at), default=-1)
    date_above = None
    for index, game in enumerate(games):
        if game.played_at:
            date_above = game.played_at
        elif date_above and index < last_dated:
            game.played_at = date_above
            game.earlier_readings = [(options.day, game.entries)] if options.day else []
            reader.sheet.notes.append(located(game.where, finding("sheet.date_above", day=date_above.day)))
        elif options.day:
            game.played_at = PlayedAt(options.day)
        else:
            undated.append(game.where)
    if options.mode != "totals":
        reader.sheet.faults += [located(where, finding("sheet.undated")) for where in undated]


def _resolve_gap(reader: Reader, game: SheetGame, faults: list[Finding]) -> list[Finding]:
    """Deal with an imported game that does not sum to 0, and return the faults that remain.

    With `--shortfall-as-water`, the missing money is added to the game's water. With `--spread`, the game is
    accepted as it is, and the planner later shares the difference among the players. With neither option, the
    game gets a fault.
    """
    options = reader.options
    gap = game.gap
    other_faults = [fault for fault in faults if fault.code not in GAP_FAULTS]
    remarks = reader.sheet.notes if has_small_gap(game) else reader.sheet.warnings
    if gap < 0 and game.water >= 0 and options.shortfall_as_water:
        game.water -= gap
        reader.sheet.water_added.append(-gap)
        remarks.append(located(game.where, finding("sheet.water_added", amount=-gap)))
        return game_faults(game.entries, game.water)
    if options.spread and not other_faults:
        try:
            spread(dict(enumerate(gross for _, gross in game.entries)), gap, options.spread)
        except Refused as error:
            return list(error.findings)
        reader.sheet.gaps_spread.append(abs(gap))
        remarks.append(located(game.where, finding("sheet.spread", gap=gap)))
        return []
    flipped = [fault for fault in faults if fault.code == "game.flipped"]
    return [*other_faults, finding("sheet.short" if gap < 0 else "sheet.over", gap=gap), *flipped]


def validate_games(reader: Reader, games: Sequence[SheetGame]) -> None:
    """Check the games that were read from a file, and separate the valid games from the invalid.

    Valid games go into `reader.sheet.games`, in playing order, and the rest go into `reader.sheet.invalid`. A
    valid game with no date is given one if possible, such as the value of `--date`.
    """
    sheet = reader.sheet
    plausible_games = 0
    valid: list[SheetGame] = []
    for game in games:
        if reader.options.zero_absent:
            game.entries = [(name, gross) for name, gross in game.entries if gross or game.taxes.get(name)]
        faults = [] if game.faults else game_faults(game.entries, game.water)
        if not (faults or game.faults):
            plausible_games += 1
            valid.append(game)
            continue
        plausible_games += len(game.entries) >= MIN_PLAYERS and has_small_gap(game)
        if any(fault.code in GAP_FAULTS for fault in faults):
            faults = _resolve_gap(reader, game, faults)
        game.faults += [located(game.where, fault) for fault in faults]
        (sheet.invalid if game.faults else valid).append(game)
    mark = reader.account.mark_column if sheet.layout == "down" else reader.account.mark_row
    for line in (line for game in sheet.invalid for line in game.lines):
        mark(line, "invalid")
    _fill_dates(reader, valid)
    sheet.games = in_playing_order(valid)
    sheet.plausible = is_majority(plausible_games, len(games))
