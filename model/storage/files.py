"""This module handles files on a shared host: permissions, atomic replacement and readable error messages."""

import errno
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import peewee as pw

from engine.errors import Failed, Finding, finding, refuse
from model.errors import Damaged, FileExists, Locked, NotAFile, Stale

# SQLite may keep files with these endings beside a database, and it trusts any that it finds there.
SIDECARS = ("-journal", "-wal", "-shm")
_CLASSES = {"file.locked": Locked, "file.damaged": Damaged, "file.missing": NotAFile, "file.folder": NotAFile}

_SQLITE_FAULTS = {
    "SQLITE_READONLY_ROLLBACK": "file.unfinished",
    "SQLITE_READONLY": "file.permission",
    "SQLITE_CANTOPEN": "file.permission",
    "SQLITE_PERM": "file.permission",
    "SQLITE_BUSY": "file.locked",
    "SQLITE_LOCKED": "file.locked",
    "SQLITE_FULL": "file.full",
    "SQLITE_IOERR_WRITE": "file.full",
    "SQLITE_CORRUPT": "file.damaged",
    "SQLITE_NOTADB": "file.damaged",
    "SQLITE_ERROR": "file.damaged",  # SQLite reports a missing table or column this way.
}
_OS_FAULTS = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "file.full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "file.permission"),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR), "file.missing"),
    errno.EISDIR: "file.folder",
}


def backups_folder(ledger: Path) -> Path:
    return ledger.with_name(ledger.name + ".backups")


def missing_notice(ledger: Path) -> Finding:
    return finding("ledger.missing", path=backups_folder(ledger))


def _failure(code: str, path: Path, why: str) -> Failed:
    return _CLASSES.get(code, Failed)(finding(code, path=path, why=why))


def _sqlite_fault(error: BaseException, path: Path) -> Failed:
    # SQLite rolls back by itself on a full disk, so the outermost error may only say "no transaction is
    # active". Follow the chain back to the first error.
    name, cause = "", error
    while True:
        name = getattr(cause, "sqlite_errorname", name)
        if cause.__context__ is None:
            break
        cause = cause.__context__
    if name == "SQLITE_READONLY_DBMOVED":
        return Stale()
    code = _SQLITE_FAULTS.get(name) or _SQLITE_FAULTS.get("_".join(name.split("_")[:2]), "file.other")
    return _failure(code, path, why=str(cause))


@contextmanager
def translate_file_errors(path: Path) -> Iterator[None]:
    """Turn any SQLite or OS error in the block into a Failed with a readable message about `path`."""
    try:
        yield
    except (pw.PeeweeException, sqlite3.Error) as error:
        raise _sqlite_fault(error, path) from error
    except OSError as error:
        code = _OS_FAULTS.get(error.errno or 0, "file.other")
        raise _failure(code, path, why=error.strerror or str(error)) from error


def status_of(path: Path) -> os.stat_result | None:
    """Return the path's `stat` result, or None if nothing is there. Any other error is raised.

    Use this function in place of `Path.exists`, `is_file` and `is_dir`. From Python 3.14 those methods return
    False when permission is denied, so an unreadable ledger would pass for an empty ledger.
    """
    try:
        return path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None


def exists(path: Path) -> bool:
    return status_of(path) is not None


def is_folder(path: Path) -> bool:
    status = status_of(path)
    return status is not None and stat.S_ISDIR(status.st_mode)


def is_file(path: Path) -> bool:
    status = status_of(path)
    return status is not None and stat.S_ISREG(status.st_mode)


def same_file(one: Path, other: Path) -> bool:
    """Return whether two paths name the same file.

    If both exist, the files themselves are compared, because macOS ignores the case of a name.
    """
    if exists(one) and exists(other):
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def create_shared(path: Path) -> None:
    """Create an empty file. In a shared folder, let the folder's Unix group write to the file too.

    A folder counts as shared if it is setgid and group-writable. If SQLite created the file, only its owner
    could write to it.
    """
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
    try:
        folder = path.parent.stat().st_mode
        if folder & stat.S_ISGID and folder & stat.S_IWGRP:
            os.fchmod(descriptor, 0o660 | folder & stat.S_IROTH)
    finally:
        os.close(descriptor)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folders(folder: Path) -> None:
    """Create a folder and any missing parents, and flush each new one to disk.

    Without the flush, a power cut could lose a new folder and everything saved in it.
    """
    new = [each for each in (folder, *folder.parents) if not exists(each)]
    folder.mkdir(parents=True, exist_ok=True)
    for each in new:
        sync(each.parent)


def take_access_from(old: Path, new: Path) -> None:
    """Give `new` the group and mode of `old`, so that the same people can use the replacement file."""
    status = old.stat()
    with suppress(PermissionError):
        os.chown(new, -1, status.st_gid)
    new.chmod(stat.S_IMODE(status.st_mode))


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yield an empty temporary file in the same folder as `path`, and delete it afterwards if it remains."""
    scratch = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    create_shared(scratch)
    try:
        yield scratch
    finally:
        with suppress(FileNotFoundError):
            scratch.unlink()


@contextmanager
def atomic_write(path: Path, overwrite: bool = False) -> Iterator[Path]:
    """Yield a scratch file to write to, and rename it to `path` if the `with` block ends without an error.

    If `path` exists, raise FileExists unless `overwrite` is true. A replaced file keeps its group and mode.
    """
    with translate_file_errors(path):
        if is_folder(path):
            raise refuse("file.folder", path=path)
        if exists(path) and not overwrite:
            raise FileExists(finding("file.exists", path=path))
        with scratch_beside(path) as scratch:
            if exists(path):
                # The old file may be private, so keep the new one private while it is being written.
                scratch.chmod(0o600)
            yield scratch
            sync(scratch)
            if exists(path):
                if not overwrite:  # Another process made the file in the meantime.
                    raise FileExists(finding("file.exists", path=path))
                take_access_from(path, scratch)
            scratch.replace(path)
            sync(path.parent)
