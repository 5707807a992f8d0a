"""This module reads the results file that the online poker site PokerNow lets you download.

The file has a row for each "sitting", which is one player's stay at the table. A player has one id, but may
use several nicknames. Several downloads may have been joined into one file.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import combinations
from typing import NamedTuple

from engine.errors import Finding, alert, finding, located
from engine.limits import MAX_NAME, MIN_PLAYERS
from engine.names import name_key
from model.sheets.dates import PlayedAt
from model.sheets.files.grid import cell_place
from model.sheets.headings import role_of
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.result_per_row import repeated_games_refusal
from model.sheets.sheet import Entries, Reading, SheetGame, row_place, rows_place

_CHIP_ROLES = ("pokernow_out", "pokernow_stack", "buy_in")
_LABEL_ROLES = ("pokernow_name", "pokernow_id", "pokernow_start", "pokernow_end")
_USED_ROLES = (*_LABEL_ROLES, "net", *_CHIP_ROLES)
# If nobody sits down for longer than this, the next player to sit may begin another night.
_BETWEEN_NIGHTS = timedelta(hours=12)
# A start time is ignored for dating a night if it is more than this long before the night's median start.
_STRAY_START = timedelta(days=3)
_ID_CHARACTERS = 6  # `--keep-apart` adds this many characters of an id to a shared nickname.
_ID_SUFFIX_LENGTH = _ID_CHARACTERS + len(" ()")
_NEVER = datetime.max.replace(tzinfo=UTC)  # This stands in for a missing time, and sorts after every other.


class _Sitting(NamedTuple):
    """A _Sitting is one row of a PokerNow file: one player's stay, from sitting down to leaving."""

    row: int
    download: int  # This numbers the joined download that the row belongs to, from 0.
    id: str
    nickname: str
    net: int
    played_at: PlayedAt | None  # This is the start, in the chosen time zone.
    start: datetime | None
    end: datetime | None
    faults: list[Finding]


def is_pokernow_file(roles: Collection[str]) -> bool:
    """Return whether a file has the columns of a PokerNow download.

    `roles` says what the file's columns hold, such as "pokernow_id" and "net".
    """
    named = "pokernow_name" in roles and "pokernow_id" in roles
    return named and ("net" in roles or "gross" in roles or all(role in roles for role in _CHIP_ROLES))


def _read_time(text: str, played_at: PlayedAt | None = None) -> datetime | None:
    """Parse a date and time from a PokerNow file, such as `2024-03-06T20:15:00Z`.

    If the text is not in that ISO form, fall back on the date and time in `played_at`. With no fallback,
    return None.

    A time with no zone is taken as UTC, because PokerNow uses UTC.
    """
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC, microsecond=0)
    return played_at and datetime.combine(played_at.day, datetime.min.time(), UTC) + timedelta(
        seconds=played_at.seconds or 0
    )


def _read_net(reader: Reader, row: int, columns: Mapping[str, int], faults: list[Finding]) -> int:
    """Return how much the player won or lost in one row of a PokerNow file.

    A file may give this as `net`, or as cash-out + stack - buy-in. If it gives both and they disagree, a
    fault is added to `faults`.
    """
    calculated = None
    if all(role in columns for role in _CHIP_ROLES):
        out, stack, bought = (reader.amount((row, columns[role]), faults) or 0 for role in _CHIP_ROLES)
        calculated = out + stack - bought
    if "net" not in columns:
        return calculated or 0
    if reader.is_blank((row, columns["net"])):
        faults.append(located(cell_place((row, columns["net"])), finding("sheet.blank")))
    net = reader.amount((row, columns["net"]), faults) or 0
    if calculated not in (None, net) and not faults:
        faults.append(located(row_place(row), finding("sheet.mismatch", given=net, due=calculated)))
    return net


def _read_sittings(reader: Reader, header: int, columns: Mapping[str, int]) -> Iterator[_Sitting]:
    """Yield a _Sitting (one player's stay) for each row, skipping repeated headings, totals and blanks."""

    def text(row: int, role: str) -> str:
        return reader.text((row, columns[role])) if role in columns else ""

    download_by_row = {}
    download = 0
    for row in range(header + 1, len(reader.rows)):
        nickname, id = text(row, "pokernow_name"), text(row, "pokernow_id")
        is_heading_row = role_of(id) == "pokernow_id"
        download += is_heading_row
        no_money = not (text(row, "net") if "net" in columns else text(row, "buy_in"))
        if is_heading_row or (not id and (role_of(nickname) == "total" or not nickname or no_money)):
            reader.skip_row(row, "no_result")
        else:
            download_by_row[row] = download
    has_times = "pokernow_start" in columns
    dates = (
        reader.dates([(row, columns["pokernow_start"]) for row in download_by_row])
        if has_times
        else [None] * len(download_by_row)
    )
    for (row, download), date_or_fault in zip(download_by_row.items(), dates, strict=True):
        faults = [date_or_fault] if isinstance(date_or_fault, Finding) else []
        played_at = date_or_fault if isinstance(date_or_fault, PlayedAt) else None
        # An invalid nickname is not reported here. It is a fault only if the same id has no valid nickname.
        nickname = reader.name((row, columns["pokernow_name"]), [])
        # A row with no id gets one made from its nickname. The leading space marks it as made up.
        id = text(row, "pokernow_id") or f" {name_key(nickname)}"
        start = _read_time(text(row, "pokernow_start"), played_at)
        end = _read_time(text(row, "pokernow_end"))
        yield _Sitting(
            row,
            download,
            id,
            nickname,
            _read_net(reader, row, columns, faults),
            played_at,
            start,
            end,
            faults,
        )


def _require_no_repeats(sittings: Sequence[_Sitting]) -> None:
    """Refuse a download whose rows were pasted twice, because each player's result would be doubled."""
    first_rows: dict[object, int] = {}
    repeats: dict[int, int] = {}  # This maps each repeated row's number to the number of its first copy.
    for each in (each for each in sittings if each.start):
        first = first_rows.setdefault((each.download, each.id, each.start, each.end, each.net), each.row)
        if first != each.row:
            repeats[each.row + 1] = first + 1
    if len(repeats) >= MIN_PLAYERS:
        raise repeated_games_refusal(first=repeats.values(), again=repeats)


def _split_into_nights(sittings: Sequence[_Sitting]) -> list[list[_Sitting]]:
    """Group the rows of a PokerNow file into nights of play.

    A new night starts when nobody has sat down for over 12 hours. If the file joins several downloads, each
    one starts a new night too. In both cases, the night so far must have enough players and sum to 0.
    Otherwise it carries on.
    """
    # A sitting with no start time is sorted with the row above it.
    start_by_row = {}
    last_start = next((sitting.start for sitting in sittings if sitting.start), _NEVER)
    for sitting in sittings:
        start_by_row[sitting.row] = last_start = sitting.start or last_start
    nights: list[list[_Sitting]] = [[]]
    for sitting in sorted(sittings, key=lambda sitting: (sitting.download, start_by_row[sitting.row])):
        if night := nights[-1]:
            follows_a_break = (
                sitting.download != night[-1].download
                or start_by_row[sitting.row] - start_by_row[night[-1].row] > _BETWEEN_NIGHTS
            )
            if (
                follows_a_break
                and not sum(earlier.net for earlier in night)
                and len({earlier.id for earlier in night}) >= MIN_PLAYERS
            ):
                nights.append([])
        nights[-1].append(sitting)
    # One or two players who sat down again after a pause still belong to the night in their download.
    *earlier, last = nights
    is_too_small = len({sitting.id for sitting in last}) < MIN_PLAYERS
    if earlier and is_too_small and last[0].download == earlier[-1][-1].download:
        earlier[-1] += last
        nights = earlier
    return [sorted(night) for night in nights if night]


def _start_of(night: Sequence[_Sitting]) -> PlayedAt | None:
    """Return when the first player sat down on this night, or None if no times were recorded.

    A player's start time is ignored if it is more than three days before the night's median start. One stray
    time would otherwise give the whole night the wrong date.
    """
    dates = sorted(
        (sitting.played_at for sitting in night if sitting.played_at), key=lambda s: (s.day, s.seconds or 0)
    )
    return next(
        (played_at for played_at in dates if dates[len(dates) // 2].day - played_at.day <= _STRAY_START), None
    )


def _seated_together(night: Sequence[_Sitting], one: str, other: str) -> bool:
    """Return whether two PokerNow players were ever seated at the same time during the night.

    `one` and `other` are their PokerNow ids.
    """
    ones, others = (
        [sitting for sitting in night if sitting.id == id and sitting.start] for id in (one, other)
    )
    return any(
        max(a.start or _NEVER, b.start or _NEVER) < min(a.end or _NEVER, b.end or _NEVER)
        for a in ones
        for b in others
    )


def _names_by_id(reader: Reader, night: Sequence[_Sitting], game: SheetGame) -> dict[str, str]:
    """Return {PokerNow id: player's name} for one night.

    Players can change their nicknames, so a name that the ledger already knows is preferred. Warn if a name
    looks wrong, as when two people at the table share it.
    """
    roster = reader.known.roster
    remembered = reader.known.pokernow_ids
    nicknames: dict[str, list[str]] = {sitting.id: [] for sitting in night}
    for sitting in sorted(night, key=lambda sitting: sitting.start or _NEVER):
        nicknames[sitting.id] += filter(None, [sitting.nickname])
    names = {}
    for id, id_nicknames in nicknames.items():
        roster_names = [player.name for nickname in id_nicknames if (player := roster.find(nickname))]
        earlier_name = remembered.get(id)
        # If the id is known from an earlier night, ignore a nickname that belongs to another known id at this
        # table. Also ignore the nickname `Ann` if `--keep-apart` once renamed this id to `Ann (a1b2c3)`.
        taken = {remembered.get(other) for other in nicknames if other != id}
        roster_names = [
            name
            for name in roster_names
            if not (earlier_name and (name in taken or earlier_name.startswith(f"{name} (")))
        ]
        names[id] = (
            earlier_name
            if earlier_name and (earlier_name in roster_names or not roster_names)
            else next(iter(roster_names + id_nicknames), "")
        )
        if earlier_name and names[id] != earlier_name:
            reader.sheet.warnings.append(
                finding("pokernow.other_player", id=id, was=earlier_name, name=names[id])
            )
        if not names[id]:
            row = next(sitting.row for sitting in night if sitting.id == id)
            reader.name((row, reader.columns_by_role(reader.sheet.header)["pokernow_name"]), game.faults)
    for one, other in combinations(sorted(names, key=lambda id: id not in remembered), 2):
        if name_key(names[one]) == name_key(names[other]) and _seated_together(night, one, other):
            if reader.options.keep_apart:
                names[other] = (
                    f"{names[other][: MAX_NAME - _ID_SUFFIX_LENGTH]} ({other.strip()[:_ID_CHARACTERS]})"
                )
            else:
                reader.sheet.warnings.append(alert("pokernow.at_once", name=names[one], ids=[one, other]))
    return names


def _sum_by_player(night: Sequence[_Sitting], names: Mapping[str, str]) -> Entries:
    """Return a (name, total win or loss) pair for each player in a PokerNow night.

    `night` has a row for each time that a player sat down. `names` maps each PokerNow id to a player's name.
    Ids with the same name are added together.
    """
    nets: dict[str, tuple[str, int]] = {}
    for sitting in night:
        name, total = nets.get(name_key(names[sitting.id]), (names[sitting.id], 0))
        nets[name_key(name)] = name, total + sitting.net
    return list(nets.values())


def _as_earlier_releases_read(sittings: Sequence[_Sitting]) -> list[tuple[date, Entries]]:
    """Return this PokerNow night as older versions of pokerledger would have imported it.

    This lets an import recognise a game that an older version has already saved. Those versions used each
    player's first nickname in the file, and the local date on which the first player sat down.

    The result is `[(date, results)]`, or an empty list if no row has a start time.
    """
    starts = [
        sitting.start.astimezone().date() for sitting in sittings if sitting.start and sitting.start.year > 1
    ]
    entries = _sum_by_player(sittings, {sitting.id: sitting.nickname for sitting in reversed(sittings)})
    return [(min(starts), entries)] if starts else []


def _record_column_use(reader: Reader, header: int, columns: Mapping[str, int], rows: Sequence[int]) -> None:
    """Mark the columns of a PokerNow file as used, so that the import does not report them as skipped.

    An import tells the user about any numbers that it skipped. Ids and times look like numbers, but are not
    worth reporting.
    """
    headings = reader.headings(header)
    reader.use_columns(header, columns, rows)
    reader.account.mark_labels([header], [columns[role] for role in _LABEL_ROLES if role in columns])
    for role in _CHIP_ROLES if "net" in columns else ():
        if role in columns:
            reader.account.mark_column(columns[role], "checked", headings[columns[role]])


def read_pokernow(reader: Reader, reading: Reading) -> list[SheetGame]:
    """Read a ledger downloaded from the PokerNow site, and return one game for each night in it.

    PokerNow gives each player an id. The name chosen for each id is remembered, so that the player is
    recognised on a later night under another nickname.
    """
    columns = {role: column for role, column in reading.columns.items() if role in _USED_ROLES}
    if "gross" in reading.columns and reading.columns["gross"] in reader.overrides.roles:
        # The user has named the column of results, so the buy-ins and stacks are not compared with it.
        columns = {role: column for role, column in columns.items() if role not in _CHIP_ROLES}
        columns["net"] = reading.columns["gross"]
    sittings = list(_read_sittings(reader, reading.header, columns))
    _require_no_repeats(sittings)
    games = []
    _record_column_use(reader, reading.header, columns, rows=[sitting.row for sitting in sittings])
    for night in _split_into_nights(sittings):
        game = SheetGame(rows_place(night[0].row, night[-1].row), _start_of(night))
        game.lines = [sitting.row for sitting in night]
        game.faults += [fault for sitting in night for fault in sitting.faults]
        names = _names_by_id(reader, night, game)
        game.entries = _sum_by_player(night, names)
        game.sittings = {
            f"{sitting.id} {sitting.start.timestamp():.0f}": sitting.net for sitting in night if sitting.start
        }
        game.earlier_readings = _as_earlier_releases_read(night) + (
            _as_earlier_releases_read(sittings) if len(night) < len(sittings) else []
        )
        ids = {id: name for id, name in names.items() if name and not id.startswith(" ") and id.isprintable()}
        reader.known.pokernow_ids.update(ids)
        reader.sheet.pokernow_ids |= ids
        games.append(game)
    if reader.options.scale == 1:
        reader.sheet.notes.append(finding("pokernow.units"))
    return games
