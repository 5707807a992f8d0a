"""This module holds helpers for managing who may connect, which the app and the commands share."""

from pathlib import Path

from engine.errors import refuse
from engine.names import name_key
from tui.common import settings


def require_someone_else(name: str) -> None:
    """Raise `Refused` if `name` is the member who is using the program.

    This stops admins from revoking or demoting themselves.
    """
    if settings.member() and name_key(name) == name_key(settings.member()):
        raise refuse("members.yourself")


def fingerprint_of(ledger: Path) -> str:
    """Return the host key's fingerprint, which a member compares with what their SSH app shows."""
    from model.host_keys import host_key  # This imports asyncssh, which is slow to load.

    return host_key(ledger).get_fingerprint()
