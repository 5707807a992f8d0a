"""This module stores who may connect to `serve`.

Members are kept in a file of their own beside the ledger, so backups, exports and undo leave them out.
"""

import hashlib
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import peewee as pw

from engine.errors import refuse
from engine.names import name_key, read_name
from model import clock
from model.storage.files import exists, make_folders, translate_file_errors

GUEST, SCOREKEEPER = ROLES = "guest", "scorekeeper"
CODE_LIFE = timedelta(days=7)
# The letters i, l, o and u are left out, because they are easily misread.
_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_CODE_LENGTH = 20  # 100 bits
_WAIT = 5.0


class Member(NamedTuple):
    name: str
    role: str


class Listed(NamedTuple):
    """A Listed is one person who may connect, with their SSH keys and their count of unused invitations."""

    member: Member
    keys: list[str]  # fingerprints
    invitations: int  # This counts only the invitations that have not expired.


class Invitation(NamedTuple):
    member: Member
    code: str
    expires: datetime


class Address(NamedTuple):
    host: str
    port: int


DEFAULT_ADDRESS = Address("127.0.0.1", 2222)


class _MemberRow(pw.Model):
    name_key = pw.TextField(primary_key=True)
    name = pw.TextField()
    role = pw.TextField()

    class Meta:
        table_name = "member"


class _KeyRow(pw.Model):
    fingerprint = pw.TextField(primary_key=True)
    member = pw.ForeignKeyField(_MemberRow, on_delete="CASCADE")

    class Meta:
        table_name = "key"


class _InvitationRow(pw.Model):
    digest = pw.TextField(primary_key=True)
    member = pw.ForeignKeyField(_MemberRow, on_delete="CASCADE")
    expires = pw.IntegerField()  # Unix time

    class Meta:
        table_name = "invitation"


class _AddressRow(pw.Model):
    host = pw.TextField()
    port = pw.IntegerField()

    class Meta:
        table_name = "address"


_TABLES = _MemberRow, _KeyRow, _InvitationRow, _AddressRow


def host_key_file(ledger: Path) -> Path:
    return ledger.with_name(ledger.name + ".host-key")


def looks_like_code(text: str) -> bool:
    """Return whether the text looks like an invitation code, even if it has a typo or two."""
    return bool(re.fullmatch(r"(?=.*[0-9])[0-9a-z]{12,28}|[a-z]{20}", text, re.I))


def _digest(code: str) -> str:
    """Hash an invitation code. A fast hash is enough, because a code is too random to guess."""
    return hashlib.sha256(code.lower().encode(errors="replace")).hexdigest()


def _not_expired() -> pw.Expression:
    return _InvitationRow.expires > clock.now().timestamp()


class Members:
    def __init__(self, ledger: Path) -> None:
        self.path = ledger.with_name(ledger.name + ".members")

    @contextmanager
    def _opened(self, writing: bool = False) -> Iterator[None]:
        with translate_file_errors(self.path):
            if writing:
                make_folders(self.path.parent)
            if writing or exists(self.path):
                # Create the file here, because SQLite would make it readable by everyone.
                os.close(os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600))
            file = str(self.path) if exists(self.path) else ":memory:"
            database = pw.SqliteDatabase(file, timeout=_WAIT, pragmas={"foreign_keys": 1})
            with database.connection_context(), database.bind_ctx(_TABLES):
                if not database.table_exists(_AddressRow):
                    with database.atomic("IMMEDIATE"):
                        database.create_tables(_TABLES)
                with database.atomic("IMMEDIATE" if writing else "DEFERRED"):
                    yield

    def listed(self) -> list[Listed]:
        with self._opened():
            return [
                Listed(
                    Member(row.name, row.role),
                    keys=[key.fingerprint for key in _KeyRow.select().where(_KeyRow.member == row)],
                    invitations=_InvitationRow.select()
                    .where(_InvitationRow.member == row, _not_expired())
                    .count(),
                )
                for row in _MemberRow.select().order_by(_MemberRow.name_key)
            ]

    def by_key(self) -> dict[str, Member]:
        """Return the member who owns each SSH key, by the key's fingerprint."""
        with self._opened():
            keys = _KeyRow.select(_KeyRow, _MemberRow).join(_MemberRow)
            return {key.fingerprint: Member(key.member.name, key.member.role) for key in keys}

    def role_of(self, name: str) -> str:
        """Return the member's role, or the guest role if nobody has this name."""
        with self._opened():
            row = _MemberRow.get_or_none(name_key=name_key(name))
        return row.role if row else GUEST

    def invite(self, name: str, role: str | None = None) -> Invitation:
        """Create a single-use invitation, adding the member if the name is new.

        Without `role`, an existing member keeps their role and a new member becomes a guest.
        """
        name, code = read_name(name), "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        expires = int((clock.now() + CODE_LIFE).timestamp())
        with self._opened(writing=True):
            key = name_key(name)
            row = _MemberRow.get_or_none(name_key=key) or _MemberRow.create(
                name_key=key, name=name, role=GUEST
            )
            row.role = role or row.role
            row.save()
            _InvitationRow.delete().where(~_not_expired()).execute()
            _InvitationRow.create(digest=_digest(code), member=row, expires=expires)
        return Invitation(Member(row.name, row.role), code, datetime.fromtimestamp(expires, UTC))

    def _invitation(self, code: str) -> _InvitationRow | None:
        return _InvitationRow.get_or_none(_InvitationRow.digest == _digest(code), _not_expired())

    def is_invited(self, code: str) -> bool:
        with self._opened():
            return self._invitation(code) is not None

    def redeem(self, code: str, fingerprint: str) -> bool:
        """Use up an invitation code, and register the SSH key with this `fingerprint` to the invited member.

        Return False if the code is unknown, expired or already used, or if the key belongs to another member.
        """
        with self._opened(writing=True):
            invitation, known = self._invitation(code), _KeyRow.get_or_none(fingerprint=fingerprint)
            if invitation and known and known.member != invitation.member:
                return False
            if invitation:
                _KeyRow.insert(
                    fingerprint=fingerprint, member=invitation.member
                ).on_conflict_replace().execute()
                invitation.delete_instance()
            return invitation is not None

    def revoke(self, name: str) -> str:
        """Remove a member with all their keys and invitations, and return their name as it was stored."""
        names = [each.member.name for each in self.listed()]
        if name_key(name) not in map(name_key, names):
            raise refuse("members.unknown" if names else "members.unknown_none", text=name, names=names)
        with self._opened(writing=True):
            _MemberRow.delete().where(_MemberRow.name_key == name_key(name)).execute()
        return next(each for each in names if name_key(each) == name_key(name))

    @property
    def address(self) -> Address:
        """Return the address where the ledger was last served, which invitations tell people to use."""
        with self._opened():
            row = _AddressRow.get_or_none()
            return Address(row.host, row.port) if row else DEFAULT_ADDRESS

    def serving_at(self, address: Address) -> None:
        """Record the address where the ledger is being served."""
        with self._opened(writing=True):
            _AddressRow.insert(id=1, host=address.host, port=address.port).on_conflict_replace().execute()
