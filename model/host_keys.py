"""This module keeps the SSH server's host keys, in files beside the ledger."""

import fcntl
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import asyncssh

from engine.errors import fail
from model.storage.files import make_folders, translate_file_errors


def _read_or_generate(path: Path, generate: Callable[[], asyncssh.SSHKey]) -> asyncssh.SSHKey:
    with translate_file_errors(path):
        make_folders(path.parent)
        with open(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)  # Two servers that start together must end up with the same key.
            if not (stored := file.read()):
                file.write(stored := generate().export_private_key())
                file.flush()
                os.fsync(file.fileno())
    try:
        return asyncssh.import_private_key(stored)
    except asyncssh.KeyImportError:
        raise fail("serve.bad_host_key", path=path) from None


def host_key(ledger: Path) -> asyncssh.SSHKey:
    """Return the server's Ed25519 key, creating it on first use. Members are given its fingerprint."""
    generate = partial(asyncssh.generate_private_key, "ssh-ed25519")
    return _read_or_generate(ledger.with_name(f"{ledger.name}.host-key"), generate)


def rsa_host_key(ledger: Path) -> asyncssh.SSHKey:
    """Return the server's RSA host key, for SSH clients that cannot use its main Ed25519 key.

    The key is created on first use. Clients that support both types prefer Ed25519, so they still see the
    fingerprint that members are given.
    """
    generate = partial(asyncssh.generate_private_key, "ssh-rsa", key_size=3072)
    return _read_or_generate(ledger.with_name(f"{ledger.name}.host-key-rsa"), generate)
