"""What the views read. SQL sums; the engine ranks."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, islice
from operator import itemgetter
from typing import Any, NamedTuple

import peewee as pw

from engine.errors import Refused, refuse
from engine.game import Game
from engine.rules import Rules
from engine.standings import Standing, Tally, standings, streak
from model import clock
from model.pinyin import Sounds, sounds_of
from model.roster import Player
from model.session import LIVE, Order, Session, day_or_none, results_by_game, results_by_player, since
from model.tables import GameRow, NameRow, ResultRow

_NEWEST_FIRST = (GameRow.day.desc(), GameRow.id.desc())
_NET = ResultRow.gross - ResultRow.tax
_RECENT_GAMES, _FORM_GAMES = 200, 8


class Period(NamedTuple):
    first: date | None = None
    last: date | None = None
    games: int | None = None  # only the latest so many


ALL_TIME = Period()


def typed_period(first: str, last: str, games: int | None = None) -> Period:
    """A blank date leaves that end open."""
    start, end = (clock.typed_day(text) if text.strip() else None for text in (first, last))
    if start and end and start > end:
        raise refuse("date.backwards", first=start, last=end)
    return Period(start, end, games)


class Board(NamedTuple):
    period: Period
    games: int
    water: int
    pool: int
    last_day: date | None
    rows: list[Standing]


class Trend(NamedTuple):
    games: list[tuple[int, str]]  # id and date, in order
    starts: dict[int, int]
    totals: dict[int, list[tuple[int, int]]]  # per player: index into `games`, total after it

    def total_at(self, player: int, game: int) -> int:
        """After the game at this index, whether or not they played in it."""
        played = bisect_right(self.totals[player], game, key=itemgetter(0))
        return self.totals[player][played - 1][1] if played else self.starts[player]


class Profile(NamedTuple):
    player: Player
    standing: Standing | None  # None until they have a game or an opening total
    rules: Rules

    @property
    def tally(self) -> Tally:
        return self.standing.tally if self.standing else Tally(self.player.id, self.player.name)


def _within(session: Session, period: Period) -> Any:
    where = LIVE
    if period.first:
        where &= GameRow.day >= period.first.isoformat()
    if period.last:
        where &= GameRow.day <= period.last.isoformat()
    if period.games:
        query = GameRow.select(GameRow.day, GameRow.id).where(where).order_by(*_NEWEST_FIRST)
        for day, id in list(session.run(query.limit(1).offset(period.games - 1))):
            where &= since((date.fromisoformat(day), id))
    return where


def board(session: Session, period: Period = ALL_TIME) -> Board:
    where, roster = _within(session, period), session.roster
    overview = GameRow.select(pw.fn.COUNT(GameRow.id), pw.fn.SUM(GameRow.water), pw.fn.MAX(GameRow.day))
    games, water, last_day = next(session.run(overview.where(where)))
    openings = roster.openings if period == ALL_TIME else {}
    tallies = {id: Tally(id, roster[id].name, opening) for id, opening in openings.items() if opening}
    sums = results_by_player(
        ResultRow.player,
        pw.fn.MAX(GameRow.day),
        pw.fn.SUM(ResultRow.gross),
        pw.fn.SUM(ResultRow.tax),
        pw.fn.COUNT(pw.SQL("*")),
        pw.fn.SUM(ResultRow.gross > 0),
        pw.fn.MAX(_NET),
        pw.fn.MIN(_NET),
    )
    for id, day, gross, tax, played, wins, best, worst in list(
        session.run(sums.where(where).group_by(ResultRow.player))
    ):
        recent = _latest_results(session, id, where & (GameRow.day <= day))
        latest = list(islice(recent, _FORM_GAMES))
        run = streak(gross for gross, _ in chain(latest, recent))
        form = tuple(net for _, net in reversed(latest))
        opening = openings.get(id, 0)
        tallies[id] = Tally(
            id, roster[id].name, opening, gross, tax, played, wins, best, worst, form[-1], run, form
        )
    newest = GameRow.select(GameRow.id).where(where).order_by(*_NEWEST_FIRST).limit(1)
    last_nets = dict(session.run(ResultRow.select(ResultRow.player, _NET).where(ResultRow.game == newest)))
    pool = sum(tally.tax for tally in tallies.values())
    rows = standings(list(tallies.values()), last_nets)
    return Board(period, games, water or 0, pool, day_or_none(last_day), rows)


def _latest_results(session: Session, player: int, where: Any) -> Iterator[tuple[int, int]]:
    query = results_by_game(ResultRow.gross, _NET).where(where & (ResultRow.player == player))
    return session.run(query.order_by(*_NEWEST_FIRST))


def trend(session: Session, players: Iterable[int], period: Period = ALL_TIME, gross: bool = False) -> Trend:
    """Running totals that end on the leaderboard's figures for the same period."""
    where = _within(session, period)
    games = list(
        session.run(GameRow.select(GameRow.id, GameRow.day).where(where).order_by(GameRow.day, GameRow.id))
    )
    index = {id: place for place, (id, _) in enumerate(games)}
    starts, totals = {}, {}
    for player in players:
        total = starts[player] = session.roster[player].opening if period == ALL_TIME and not gross else 0
        own = ResultRow.select(ResultRow.game, ResultRow.gross if gross else _NET)
        amounts = [
            (index[id], amount)
            for id, amount in session.run(own.where(ResultRow.player == player))
            if id in index
        ]
        totals[player] = [(place, total := total + amount) for place, amount in sorted(amounts)]
    return Trend(games, starts, totals)


def count_games(session: Session, deleted: bool = False, after: Order | None = None) -> int:
    query = GameRow.select(pw.fn.COUNT(GameRow.id)).where(GameRow.deleted == deleted)
    return int(session.scalar(query.where(since((after[0], after[1] + 1))) if after else query))


def list_games(session: Session, deleted: bool = False) -> Iterator[Game]:
    return session.games(GameRow.deleted == deleted)


def page_of_games(session: Session, limit: int, offset: int = 0, deleted: bool = False) -> list[Game]:
    """Newest first."""
    ids = GameRow.select(GameRow.id).where(GameRow.deleted == deleted).order_by(*_NEWEST_FIRST)
    return list(session.games(GameRow.id.in_(ids.limit(limit).offset(offset))))[::-1]


def games_of(session: Session, player: int, limit: int, offset: int = 0) -> list[Game]:
    """Newest first."""
    ids = results_by_game(GameRow.id).where(LIVE & (ResultRow.player == player)).order_by(*_NEWEST_FIRST)
    return list(session.games(GameRow.id.in_(ids.limit(limit).offset(offset))))[::-1]


def profiles(session: Session, all_time: Board | None = None) -> dict[int, Profile]:
    """Where each player stands today, over all time. Give the board if it is already read."""
    standings = {row.tally.player: row for row in (all_time or board(session)).rows}
    rules = session.rules.on(clock.today())
    return {player.id: Profile(player, standings.get(player.id), rules) for player in session.roster}


def months_played(session: Session) -> list[str]:
    """`2026-03` and the like, newest first."""
    month = pw.fn.substr(GameRow.day, 1, 7)
    return [
        text for (text,) in session.run(GameRow.select(month).where(LIVE).distinct().order_by(month.desc()))
    ]


def recent_players(session: Session) -> list[int]:
    """Every player: the latest game's first, then by how recently they played."""
    ids = GameRow.select(GameRow.id).where(LIVE).order_by(*_NEWEST_FIRST).limit(_RECENT_GAMES)
    query = results_by_game(ResultRow.player).where(GameRow.id.in_(ids))
    played = [player for (player,) in session.run(query.order_by(*_NEWEST_FIRST, ResultRow.player))]
    return list(dict.fromkeys(played + [player.id for player in session.roster]))


def sounds(session: Session) -> dict[str, Sounds]:
    """By name or alias."""
    names = session.run(NameRow.select(NameRow.text, NameRow.pinyin))
    return {name: sounds_of(name, pinyin) for name, pinyin in names}


def find_games(session: Session, text: str, limit: int) -> list[Game]:
    """The game of that number, then those of that date, month or year, or with that in their note."""
    number = text.lstrip("#＃")
    numbered = (
        list(session.games(GameRow.id == int(number))) if number.isdecimal() and len(number) < 8 else []
    )
    where = GameRow.note.contains(text)
    if len(text) >= len("2026"):
        where |= GameRow.day.startswith(text)
    with suppress(Refused):
        where |= GameRow.day == clock.typed_day(text).isoformat()
    ids = GameRow.select(GameRow.id).where(LIVE & where).order_by(*_NEWEST_FIRST).limit(limit)
    return list(dict.fromkeys([*numbered, *reversed(list(session.games(GameRow.id.in_(ids))))]))


def games_with_both(session: Session, one: int, other: int) -> list[int]:
    """Deleted games too, since they can be restored."""
    query = (
        ResultRow.select(ResultRow.game).where(ResultRow.player.in_((one, other))).group_by(ResultRow.game)
    )
    return [game for (game,) in session.run(query.having(pw.fn.COUNT(ResultRow.player) > 1))]
