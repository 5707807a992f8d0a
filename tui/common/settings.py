"""This module locates a user's files, and stores the settings that are remembered between runs.

If the user is connected over SSH, it also holds their name and role.
"""

import os
from contextlib import suppress
from pathlib import Path

from engine.errors import refuse
from engine.names import name_key
from tui.common.catalog import LANGUAGES

_APP = "pokerledger"
JUST_ENROLLED = "POKERLEDGER_ENROLLED"  # `serve` sets this variable in a device's first session.
CHOICES = {
    "language": LANGUAGES,
    "theme": ("dark", "light", "terminal"),
    "wins": ("green", "red"),
    "opens": ("all", "season"),
}
_confined, _member, _role = False, "", ""


def confine(name: str = "") -> None:
    """Make this process refuse every typed file path, so that an SSH user cannot reach the host's files.

    If `name` is given, that member gets their own drafts and settings, and their saves are logged under that
    name.
    """
    global _confined, _member
    _confined, _member = True, name
    if name:
        os.environ["POKERLEDGER_USER"] = name


def confined() -> bool:
    """Return whether this process is restricted for an SSH user, who may not name files on the host."""
    return _confined


def member() -> str:
    """Return the name of the member that this process serves, or an empty string if there is none."""
    return _member


def grant(member_role: str) -> None:
    """Record the role, such as "admin", that `serve` gave this session's member.

    No command-line option or environment variable sets the role, so members cannot choose their own.
    """
    global _role
    _role = member_role


def role() -> str:
    """Return the member's role, or an empty string if the process was not started by `serve`."""
    return _role


def may_manage_members() -> bool:
    return not _confined or _role == "admin"


def _member_folder(folder: Path) -> Path:
    """Return the subfolder of `folder` that is private to the member who is connected over SSH.

    If the program is not running for a member, return `folder` itself.
    """
    if not _member:
        return folder
    from hashlib import sha256

    return folder / "members" / sha256(name_key(_member).encode()).hexdigest()[:16]


def as_path(text: str) -> Path:
    """Turn a file name that the user typed into a `Path`. Refuse it for an SSH user, who may not name files.

    Every typed path must go through this function. Text that the locale cannot encode is treated as UTF-8.
    """
    if _confined:
        raise refuse("confined.path")
    try:
        os.fsencode(text)
    except UnicodeError:
        text = os.fsdecode(text.encode("utf-8", "surrogateescape"))
    return Path(os.path.expanduser(text))


def default_ledger() -> Path:
    from platformdirs import user_data_path

    return user_data_path(_APP) / "ledger.db"


def state_folder() -> Path:
    """Return the folder that holds the user's drafts, such as a game that is half typed."""
    from platformdirs import user_state_path

    return _member_folder(user_state_path(_APP))


def _file_of(setting: str) -> Path:
    from platformdirs import user_config_path

    return _member_folder(user_config_path(_APP)) / setting


def recall(setting: str) -> str | None:
    """Return the saved value of a setting, or None if no valid value is saved."""
    with suppress(OSError, ValueError):
        if (saved := _file_of(setting).read_text().strip()) in CHOICES[setting]:
            return saved
    return None


def remember(setting: str, choice: str) -> None:
    # If the file cannot be written, the choice still applies until the app closes.
    with suppress(OSError):
        _file_of(setting).parent.mkdir(parents=True, exist_ok=True)
        _file_of(setting).write_text(choice)


def preferred_language() -> str:
    """Return the language from POKERLEDGER_LANG, or else the saved setting, or else the locale."""
    if (chosen := os.environ.get("POKERLEDGER_LANG")) in LANGUAGES:
        return chosen
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return recall("language") or ("zh" if locale.lower().startswith("zh") else "en")
