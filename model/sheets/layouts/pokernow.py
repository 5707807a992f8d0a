"""PokerNow's ledger: a row for each time someone sat down. Several may have been joined in one file."""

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
from model.sheets.sheet import Entries, Reading, SheetGame, row_place

_PARTS = ("pokernow_out", "pokernow_stack", "buy_in")
_LABELS = ("pokernow_name", "pokernow_id", "pokernow_start", "pokernow_end")
_USED = (*_LABELS, "net", *_PARTS)
_BETWEEN_NIGHTS, _STRAY = timedelta(hours=12), timedelta(days=3)
_NEVER = datetime.max.replace(tzinfo=UTC)


class _Sitting(NamedTuple):
    row: int
    download: int  # how many headers are above it
    id: str
    nickname: str
    net: int
    played_at: PlayedAt | None  # of its start, in the chosen time zone
    start: datetime | None
    end: datetime | None
    faults: list[Finding]


def is_ledger(roles: Collection[str]) -> bool:
    named = "pokernow_name" in roles and "pokernow_id" in roles
    return named and ("net" in roles or "gross" in roles or all(role in roles for role in _PARTS))


def _moment(text: str, played_at: PlayedAt | None = None) -> datetime | None:
    """A file that a spreadsheet saved again may have lost its zone. PokerNow's times are in UTC."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC, microsecond=0)
    return played_at and datetime.combine(played_at.day, datetime.min.time(), UTC) + timedelta(
        seconds=played_at.seconds or 0
    )


def _net(reader: Reader, row: int, columns: Mapping[str, int], faults: list[Finding]) -> int:
    due = None
    if all(role in columns for role in _PARTS):
        out, stack, bought = (reader.amount((row, columns[role]), faults) or 0 for role in _PARTS)
        due = out + stack - bought
    if "net" not in columns:
        return due or 0
    if reader.blank((row, columns["net"])):
        faults.append(located(cell_place((row, columns["net"])), finding("sheet.blank")))
    net = reader.amount((row, columns["net"]), faults) or 0
    if due not in (None, net) and not faults:
        faults.append(located(row_place(row), finding("sheet.mismatch", given=net, due=due)))
    return net


def _sittings(reader: Reader, header: int, columns: Mapping[str, int]) -> Iterator[_Sitting]:
    def text(row: int, role: str) -> str:
        return reader.text((row, columns[role])) if role in columns else ""

    rows, download = {}, 0
    for row in range(header + 1, len(reader.rows)):
        nickname, id = text(row, "pokernow_name"), text(row, "pokernow_id")
        again = role_of(id) == "pokernow_id"
        download += again
        no_money = not (text(row, "net") if "net" in columns else text(row, "buy_in"))
        if again or (not id and (role_of(nickname) == "total" or not nickname or no_money)):
            reader.skip_row(row, "no_result")
        else:
            rows[row] = download
    timed = "pokernow_start" in columns
    dates = reader.dates([(row, columns["pokernow_start"]) for row in rows]) if timed else [None] * len(rows)
    for (row, download), own in zip(rows.items(), dates, strict=True):
        faults = [own] if isinstance(own, Finding) else []
        played_at = own if isinstance(own, PlayedAt) else None
        # A nickname that cannot be a name is a fault only if its id has no other.
        nickname = reader.name((row, columns["pokernow_name"]), [])
        id = text(row, "pokernow_id") or f" {name_key(nickname)}"
        start, end = _moment(text(row, "pokernow_start"), played_at), _moment(text(row, "pokernow_end"))
        yield _Sitting(
            row, download, id, nickname, _net(reader, row, columns, faults), played_at, start, end, faults
        )


def _nights(sittings: Sequence[_Sitting]) -> list[list[_Sitting]]:
    """Cut at a header or a long pause, wherever the rows before it make a whole game."""
    moments, last = {}, next((each.start for each in sittings if each.start), _NEVER)
    for each in sittings:
        moments[each.row] = last = each.start or last
    nights: list[list[_Sitting]] = [[]]
    for each in sorted(sittings, key=lambda each: (each.download, moments[each.row])):
        if night := nights[-1]:
            apart = (
                each.download != night[-1].download
                or moments[each.row] - moments[night[-1].row] > _BETWEEN_NIGHTS
            )
            if apart and not sum(own.net for own in night) and len({own.id for own in night}) >= MIN_PLAYERS:
                nights.append([])
        nights[-1].append(each)
    if len(nights) > 1 and len({each.id for each in nights[-1]}) < MIN_PLAYERS:
        nights[-2] += nights.pop()
    return [sorted(night) for night in nights if night]


def _start_of(night: Sequence[_Sitting]) -> PlayedAt | None:
    """The earliest start, leaving out any that is days from the middle one."""
    dates = sorted(
        (each.played_at for each in night if each.played_at), key=lambda s: (s.day, s.seconds or 0)
    )
    return next(
        (played_at for played_at in dates if dates[len(dates) // 2].day - played_at.day <= _STRAY), None
    )


def _sat_at_once(night: Sequence[_Sitting], one: str, other: str) -> bool:
    ones, others = ([each for each in night if each.id == id and each.start] for id in (one, other))
    return any(
        max(a.start or _NEVER, b.start or _NEVER) < min(a.end or _NEVER, b.end or _NEVER)
        for a in ones
        for b in others
    )


def _names(reader: Reader, night: Sequence[_Sitting], game: SheetGame) -> dict[str, str]:
    """By id: a nickname on the roster, or else the player that it was last time, or else its earliest."""
    roster, remembered = reader.known.roster, reader.known.pokernow_ids
    nicknames: dict[str, list[str]] = {each.id: [] for each in night}
    for each in sorted(night, key=lambda each: each.start or _NEVER):
        nicknames[each.id] += filter(None, [each.nickname])
    names = {}
    for id, own in nicknames.items():
        listed = [player.name for nickname in own if (player := roster.find(nickname))]
        was = remembered.get(id)
        # A nickname can be borrowed: from someone else at the table, or by one who was kept apart from them.
        taken = {remembered.get(other) for other in nicknames if other != id}
        listed = [name for name in listed if not (was and (name in taken or was.startswith(f"{name} (")))]
        names[id] = was if was and (was in listed or not listed) else next(iter(listed + own), "")
        if was and names[id] != was:
            reader.sheet.warnings.append(finding("pokernow.other_player", id=id, was=was, name=names[id]))
        if not names[id]:
            row = next(each.row for each in night if each.id == id)
            reader.name((row, reader.columns_by_role(reader.sheet.header)["pokernow_name"]), game.faults)
    for one, other in combinations(sorted(names, key=lambda id: id not in remembered), 2):
        if name_key(names[one]) == name_key(names[other]) and _sat_at_once(night, one, other):
            if reader.options.keep_apart:
                names[other] = f"{names[other][: MAX_NAME - 9]} ({other.strip()[:6]})"
            else:
                reader.sheet.warnings.append(alert("pokernow.at_once", name=names[one], ids=[one, other]))
    return names


def _summed(night: Sequence[_Sitting], names: Mapping[str, str]) -> Entries:
    nets: dict[str, tuple[str, int]] = {}
    for each in night:
        name, total = nets.get(name_key(names[each.id]), (names[each.id], 0))
        nets[name_key(name)] = name, total + each.net
    return list(nets.values())


def _formerly(sittings: Sequence[_Sitting]) -> list[tuple[date, Entries]]:
    """Earlier releases took each id's first nickname in the file, and the earliest start in local time."""
    starts = [each.start.astimezone().date() for each in sittings if each.start and each.start.year > 1]
    entries = _summed(sittings, {each.id: each.nickname for each in reversed(sittings)})
    return [(min(starts), entries)] if starts else []


def _account_for_columns(
    reader: Reader, header: int, columns: Mapping[str, int], rows: Sequence[int]
) -> None:
    headings = reader.headings(header)
    reader.use_columns(header, columns, rows)
    reader.account.label([header], [columns[role] for role in _LABELS if role in columns])
    for role in _PARTS if "net" in columns else ():
        if role in columns:
            reader.account.mark_column(columns[role], "checked", headings[columns[role]])


def read_pokernow(reader: Reader, reading: Reading) -> list[SheetGame]:
    columns = {role: column for role, column in reading.columns.items() if role in _USED}
    if "gross" in reading.columns and reading.columns["gross"] in reader.overrides.roles:
        # The user has named the column of results, so the buy-ins and stacks are not compared with it.
        columns = {role: column for role, column in columns.items() if role not in _PARTS}
        columns["net"] = reading.columns["gross"]
    sittings, games = list(_sittings(reader, reading.header, columns)), []
    _account_for_columns(reader, reading.header, columns, rows=[each.row for each in sittings])
    for night in _nights(sittings):
        game = SheetGame(
            finding("where.rows", first=night[0].row + 1, last=night[-1].row + 1), _start_of(night)
        )
        game.lines = [each.row for each in night]
        game.faults += [fault for each in night for fault in each.faults]
        names = _names(reader, night, game)
        game.entries = _summed(night, names)
        game.sittings = {f"{each.id} {each.start.timestamp():.0f}": each.net for each in night if each.start}
        game.formerly = _formerly(night) + (_formerly(sittings) if len(night) < len(sittings) else [])
        ids = {id: name for id, name in names.items() if name and not id.startswith(" ") and id.isprintable()}
        reader.known.pokernow_ids.update(ids)
        reader.sheet.pokernow_ids |= ids
        games.append(game)
    if reader.options.scale == 1:
        reader.sheet.notes.append(finding("pokernow.units"))
    return games
