"""This module stores who may connect to `serve`, and the server's settings, such as its address.

They are kept in a file of their own beside the ledger, so backups, exports and undo leave them out.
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

from engine.errors import fail, refuse
from engine.names import name_key, read_name
from model import clock
from model.addresses import ALL_INTERFACES, Address, network_host, read_address
from model.errors import Damaged, Locked
from model.storage.files import exists, make_folders, translate_file_errors

GUEST, SCOREKEEPER, ADMIN = ROLES = "guest", "scorekeeper", "admin"
# This is the file's format version, held in `PRAGMA user_version`. A file without a version lacks the
# `language` column and the `setting` table.
FORMAT = 1
CODE_LIFE = timedelta(days=7)
# The letters i, l, o and u are left out, because they are easily misread.
_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_CODE_LENGTH = 20  # 100 bits
_WAIT = 5.0


class Member(NamedTuple):
    name: str
    role: str


class MemberListing(NamedTuple):
    """A MemberListing holds a member, their SSH key fingerprints and their number of open invitations."""

    member: Member
    keys: list[str]  # fingerprints
    invitations: int  # This counts only the invitations that have not expired.


class Invitation(NamedTuple):
    member: Member
    code: str
    expires: datetime
    language: str


DEFAULT_ADDRESS = Address("127.0.0.1", 2222)


class _MemberRow(pw.Model):
    name_key = pw.TextField(primary_key=True)
    name = pw.TextField()
    role = pw.TextField()
    language = pw.TextField(null=True)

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


class _SettingRow(pw.Model):
    name = pw.TextField(primary_key=True)
    value = pw.TextField()

    class Meta:
        table_name = "setting"


_TABLES = _MemberRow, _KeyRow, _InvitationRow, _AddressRow, _SettingRow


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
        """Open the members file and run the block in a transaction.

        If the file is damaged or locked, raise Failed with a message about the members file.
        """
        try:
            with translate_file_errors(self.path), self._database(writing) as database:
                if database.pragma("user_version") != FORMAT:
                    self._bring_up_to_date(database)
                with database.atomic("IMMEDIATE" if writing else "DEFERRED"):
                    yield
        except Damaged as error:
            raise fail("members.damaged", path=self.path) from error
        except Locked as error:
            raise fail("members.locked", path=self.path) from error

    @contextmanager
    def _database(self, writing: bool) -> Iterator[pw.SqliteDatabase]:
        if writing:
            make_folders(self.path.parent)
        if writing or exists(self.path):
            # Create the file here, because SQLite would make it readable by everyone.
            os.close(os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600))
        file = str(self.path) if exists(self.path) else ":memory:"
        database = pw.SqliteDatabase(file, timeout=_WAIT, pragmas={"foreign_keys": 1})
        with database.connection_context(), database.bind_ctx(_TABLES):
            yield database

    def _bring_up_to_date(self, database: pw.SqliteDatabase) -> None:
        """Bring the members file up to the current format, creating its tables if the file is new.

        An old file, which has no format version, gains the `language` column. A file in a newer format raises
        `Failed`.
        """
        with database.atomic("IMMEDIATE"):
            if (found := database.pragma("user_version")) > FORMAT:
                raise fail("members.newer", path=self.path)
            if not found and database.table_exists(_MemberRow):
                database.execute_sql('ALTER TABLE "member" ADD COLUMN "language" TEXT')
            database.create_tables(_TABLES)
            database.pragma("user_version", FORMAT)

    def _named(self, name: str) -> _MemberRow:
        """Return the member with this name, or raise Refused if there is none.

        The caller must already have opened the members database.
        """
        row: _MemberRow | None = _MemberRow.get_or_none(name_key=name_key(name))
        if not row:
            names = [each.name for each in _MemberRow.select().order_by(_MemberRow.name_key)]
            raise refuse("members.unknown" if names else "members.unknown_none", text=name, names=names)
        return row

    def listed(self) -> list[MemberListing]:
        with self._opened():
            return [
                MemberListing(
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

    def language_of(self, name: str) -> str | None:
        """Return the language in which the member was invited, if that is known."""
        with self._opened():
            row = _MemberRow.get_or_none(name_key=name_key(name))
        return row.language if row else None

    def invite(
        self, name: str, role: str | None = None, language: str = "en", replace: bool = False
    ) -> Invitation:
        """Create an invitation that lets the named person register an SSH key. It can be used once.

        A new name is added as a member, and is a guest unless `role` says otherwise.

        Pass `replace` when an existing member has lost their phone. Their old SSH keys and invitations are
        then deleted.
        """
        name, code = read_name(name), "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        expires = int((clock.now() + CODE_LIFE).timestamp())
        with self._opened(writing=True):
            if replace:
                row = self._named(name)
                _KeyRow.delete().where(_KeyRow.member == row).execute()
                _InvitationRow.delete().where(_InvitationRow.member == row).execute()
            else:
                _MemberRow.insert(
                    name_key=name_key(name), name=name, role=GUEST
                ).on_conflict_ignore().execute()
                row = self._named(name)
            row.role, row.language = role or row.role, language
            row.save()
            _InvitationRow.delete().where(~_not_expired()).execute()
            _InvitationRow.create(digest=_digest(code), member=row, expires=expires)
        return Invitation(Member(row.name, row.role), code, datetime.fromtimestamp(expires, UTC), language)

    def set_role(self, name: str, role: str) -> Member:
        with self._opened(writing=exists(self.path)):
            row = self._named(name)
            row.role = role
            row.save()
        return Member(row.name, role)

    def cancel_invitations(self, name: str) -> str:
        """Cancel a member's unused invitations, and return the member's name as it is stored.

        The member's SSH keys still work.
        """
        with self._opened(writing=exists(self.path)):
            row = self._named(name)
            _InvitationRow.delete().where(_InvitationRow.member == row).execute()
        return str(row.name)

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
        with self._opened(writing=exists(self.path)):
            row = self._named(name)
            row.delete_instance()
        return str(row.name)

    def setting(self, name: str) -> str | None:
        with self._opened():
            row = _SettingRow.get_or_none(name=name)
        return row.value if row else None

    def set_setting(self, name: str, value: str | None) -> None:
        """Store a setting of the server, such as its public address. None removes the setting."""
        with self._opened(writing=True):
            _SettingRow.delete().where(_SettingRow.name == name).execute()
            if value is not None:
                _SettingRow.create(name=name, value=value)

    @property
    def last_served_at(self) -> Address | None:
        """Return the address on which the server last listened, or None if it has never run."""
        with self._opened():
            row = _AddressRow.get_or_none()
            return Address(row.host, row.port) if row else None

    def record_listening_address(self, address: Address) -> None:
        """Record the address on which the server is listening."""
        with self._opened(writing=True):
            _AddressRow.insert(id=1, host=address.host, port=address.port).on_conflict_replace().execute()

    def remember_address(self, text: str) -> None:
        """Store the `HOST[:PORT]` at which members reach this host. Empty text removes the stored address."""
        if text:
            read_address(text, DEFAULT_ADDRESS.port)
        self.set_setting("address", text or None)

    @property
    def address(self) -> Address:
        """Return the address that members should connect to.

        Unless the user has set one, it is where the server last listened. A wildcard such as `0.0.0.0` is
        replaced by this machine's network address.
        """
        host, port = self.last_served_at or Address("", DEFAULT_ADDRESS.port)
        if remembered := self.setting("address"):
            return read_address(remembered, default_port=port)
        return Address(network_host() if host in ALL_INTERFACES else host, port)
