"""This module plans changes to the roster. A player is removed only by being merged into another."""

from collections.abc import Sequence
from datetime import date

from engine.amounts import within_limit
from engine.errors import finding, refuse
from engine.live_table import OUT
from engine.names import name_key, read_name
from model.queries.live_table import read_table
from model.queries.money import read_account
from model.queries.players import games_with_both
from model.roster import Player, Roster
from model.storage.change import Change
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Merger


def _read_unused_name(roster: Roster, text: str, for_player: Player | None = None) -> str:
    """Parse a name, and refuse it if it belongs to any player other than `for_player`."""
    name = read_name(text)
    if (owner := roster.find(name)) and not (for_player and owner.id == for_player.id):
        raise refuse("player.taken", text=name, name=owner.name)
    return name


def _without(names: Sequence[str], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if name_key(other) != name_key(name))


def _altered(session: Session, action: Action, player: Player) -> Change:
    return Change.of(session, action, roster=session.roster.with_players([player]))


def plan_new_players(session: Session, names: Sequence[str]) -> Change:
    roster, warnings = session.roster.with_players(), []
    for text in names:
        name = roster.enrol(_read_unused_name(roster, text)).name
        if similar := session.roster.similar(name):
            warnings.append(finding("player.similar", name=name, names=similar))
    return Change.of(session, Action.ENROL, roster=roster, warnings=warnings)


def plan_rename(session: Session, old: str, new: str) -> Change:
    """Plan renaming a player. The old name stays as an alias, so old sheets and habits still work."""
    player = session.roster.named(old)
    name = _read_unused_name(session.roster, new, player)
    return _altered(session, Action.RENAME, player._replace(name=name, aliases=_without(player.names, name)))


def plan_aliases(session: Session, name: str, aliases: Sequence[str], remove: bool = False) -> Change:
    player = session.roster.named(name)
    for text in aliases:
        if remove:
            if player.aliases == (rest := _without(player.aliases, text)):
                raise refuse("player.no_alias", text=text, name=player.name)
            player = player._replace(aliases=rest)
        elif _without(player.names, alias := _read_unused_name(session.roster, text, player)) == player.names:
            player = player._replace(aliases=(*player.aliases, alias))
    return _altered(session, Action.ALIAS, player)


def plan_archive(session: Session, name: str, archived: bool = True) -> Change:
    player = session.roster.named(name)._replace(archived=archived)
    return _altered(session, Action.ARCHIVE if archived else Action.UNARCHIVE, player)


def with_opening(player: Player, amount: int, day: date) -> Player:
    """Return a copy of the player with `amount` as their opening total, dated `day`.

    An opening total is what a player won or lost outside the ledger, up to that date. If the amount is
    unchanged, the old date is kept.
    """
    if amount == player.opening:
        return player
    return player._replace(opening=within_limit(amount), opening_day=day if amount else None)


def plan_opening(session: Session, name: str, amount: int, day: date) -> Change:
    roster = session.roster.with_players()
    player = with_opening(roster.enrol(name), amount, day)
    return Change.of(session, Action.OPENING, roster=roster.with_players([player]))


def _require_still_seated(session: Session, pair: tuple[Player, Player]) -> None:
    """Refuse a merge that would make a player at the live table seem to have left.

    For example, Ann buys in, and then Annie buys in and cashes out. If the two were merged, the cash-out
    would be Ann's latest entry, although she is still playing.
    """
    if table := read_table(session):
        last = [entry for entry in table.valid_entries if entry.player in (pair[0].id, pair[1].id)][-1:]
        seated = [player for player in pair if player.id in table.seated]
        if seated and last[0].kind == OUT:
            left = session.roster[last[0].player]
            raise refuse("table.merge_left", seated=seated[0].name, left=left.name, id=last[0].id)


def plan_merge(session: Session, duplicate: str, into: str) -> Change:
    """Plan merging the player named `duplicate` into the player named `into`.

    This is for a person who is on the roster twice. The duplicate's names become aliases, and the lower of
    the two ids is kept. Two players who were in the same game cannot be merged.
    """
    old, kept = session.roster.named(duplicate), session.roster.named(into)
    if old == kept:
        raise refuse("player.same", name=kept.name)
    if shared := games_with_both(session, old.id, kept.id):
        raise refuse("player.met", one=old.name, other=kept.name, count=len(shared), id=shared[0])
    _require_still_seated(session, (old, kept))
    first, second = sorted((old.id, kept.id))
    player = Player(
        first,
        kept.name,
        kept.aliases + old.names,
        old.archived and kept.archived,
        within_limit(old.opening + kept.opening),
        max((day for day in (old.opening_day, kept.opening_day) if day), default=None),
    )
    notes = [finding("player.merging", one=old.name, other=kept.name)]
    if account := read_account(session):
        one, other = (account.balances.get(each.id, 0) for each in (old, kept))
        notes.append(finding("money.joined", one=one, other=other, both=one + other))
    return Change.of(
        session,
        Action.MERGE,
        Merger(duplicate=second, into=first),
        roster=session.roster.with_players([player], without=[second]),
        notes=notes,
    )
