"""What every layout's games go through: names that are no players, missing dates, gaps and validity."""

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
from model.sheets.options import Answer
from model.sheets.sheet import SheetGame, in_playing_order

_ENOUGH_GAMES = 3  # to judge a name by its amounts
_USUAL_WATER = 100


def is_slight(game: SheetGame) -> bool:
    """Whether its gap could be a miscount or a rake, and not a result that is missing or misread."""
    return abs(game.gap) <= max(_USUAL_WATER, game.losses // 4) and abs(game.gap) < game.losses


def _water_or_player(name: str) -> list[Answer]:
    return [Answer(("column", f"{role}={name}")) for role in ("water", "player")]


def judge_names(reader: Reader, games: Sequence[SheetGame]) -> None:
    """A name that is 0 in every game is a check on the sum. One that only ever wins a little may be water."""
    sample, own = games[:200], defaultdict(list)
    if all(game.faults for game in sample):
        return  # The amounts cannot be read yet, so they say nothing about the names.
    for game in sample:
        for name, gross in game.entries:
            own[name].append((gross, game))
    roles, sheet = reader.overrides.roles, reader.sheet
    given = {
        name_key(reader.headings(sheet.header)[column]) for column in roles
    } | reader.overrides.names.keys()
    for name, results in own.items():
        if name_key(name) in given or reader.known.roster.find(name):
            continue
        if names_a_cost(name) and any(gross for gross, _ in results):
            sheet.faults.append(finding("sheet.cost_or_player", name=name, answers=_water_or_player(name)))
            continue
        if len(results) < _ENOUGH_GAMES or any(len(game.entries) <= MIN_PLAYERS for _, game in results):
            continue
        if all(0 <= 8 * gross <= game.losses for gross, game in results):
            if sum(gross > 0 for gross, _ in results) >= _ENOUGH_GAMES and not any(
                game.water for game in sample
            ):
                sheet.faults.append(
                    finding("sheet.water_or_player", name=name, answers=_water_or_player(name))
                )
            elif all((name, 0) in game.entries for game in games):
                sheet.notes.append(finding("left.zero", places=[name]))
                sheet.roles = {
                    c: role for c, role in sheet.roles.items() if reader.headings(sheet.header)[c] != name
                }
                for game in games:
                    game.entries.remove((name, 0))


def _fill_dates(reader: Reader, games: Sequence[SheetGame]) -> None:
    """An undated game between dated ones takes the date above it. Any other needs `--date`."""
    options, undated = reader.options, []
    last = max((place for place, game in enumerate(games) if game.played_at), default=-1)
    above = None
    for place, game in enumerate(games):
        if game.played_at:
            above = game.played_at
        elif above and place < last:
            game.played_at, game.formerly = above, [(options.day, game.entries)] if options.day else []
            reader.sheet.notes.append(located(game.where, finding("sheet.date_above", day=above.day)))
        elif options.day:
            game.played_at = PlayedAt(options.day)
        else:
            undated.append(game.where)
    if options.mode != "totals":
        reader.sheet.faults += [located(where, finding("sheet.undated")) for where in undated]


def _gap_faults(reader: Reader, game: SheetGame, faults: list[Finding]) -> list[Finding]:
    """The faults that are left, once the options have dealt with its gap."""
    options, gap, rest = reader.options, game.gap, [fault for fault in faults if fault.code not in GAP_FAULTS]
    remarks = reader.sheet.notes if is_slight(game) else reader.sheet.warnings
    if gap < 0 and game.water >= 0 and options.shortfall_as_water:
        game.water -= gap
        reader.sheet.water_added.append(-gap)
        remarks.append(located(game.where, finding("sheet.water_added", amount=-gap)))
        return game_faults(game.entries, game.water)
    if options.spread and not rest:
        try:
            spread(dict(enumerate(gross for _, gross in game.entries)), gap, options.spread)
        except Refused as error:
            return list(error.findings)
        reader.sheet.gaps_spread.append(abs(gap))
        remarks.append(located(game.where, finding("sheet.spread", gap=gap)))
        return []
    flipped = [fault for fault in faults if fault.code == "game.flipped"]
    return [*rest, finding("sheet.short" if gap < 0 else "sheet.over", gap=gap), *flipped]


def finish(reader: Reader, games: Sequence[SheetGame]) -> None:
    sheet, near, valid = reader.sheet, 0, list[SheetGame]()
    for game in games:
        if reader.options.zero_absent:
            game.entries = [(name, gross) for name, gross in game.entries if gross or game.taxes.get(name)]
        faults = [] if game.faults else game_faults(game.entries, game.water)
        if not (faults or game.faults):
            near += 1
            valid.append(game)
            continue
        near += len(game.entries) >= MIN_PLAYERS and is_slight(game)
        if any(fault.code in GAP_FAULTS for fault in faults):
            faults = _gap_faults(reader, game, faults)
        game.faults += [located(game.where, fault) for fault in faults]
        (sheet.invalid if game.faults else valid).append(game)
    mark = reader.account.mark_column if sheet.layout == "down" else reader.account.mark_row
    for line in (line for game in sheet.invalid for line in game.lines):
        mark(line, "invalid")
    _fill_dates(reader, valid)
    sheet.games, sheet.plausible = in_playing_order(valid), 2 * near > len(games)
