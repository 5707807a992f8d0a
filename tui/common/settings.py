"""Where one user's things live, and the choices that are remembered for them."""

import os
from contextlib import suppress
from pathlib import Path

from engine.errors import refuse
from engine.names import name_key
from tui.common.catalog import LANGUAGES

_APP = "pokerledger"
CHOICES = {
    "language": LANGUAGES,
    "theme": ("dark", "light", "terminal"),
    "wins": ("green", "red"),
    "opens": ("all", "season"),
}
_confined, _member = False, ""


def confine(name: str = "") -> None:
    """From here on this process names no file on the host. A member's drafts and choices are their own."""
    global _confined, _member
    _confined, _member = True, name
    if name:
        os.environ["POKERLEDGER_USER"] = name


def confined() -> bool:
    return _confined


def member() -> str:
    """Empty for the ledger's own user."""
    return _member


def _own(folder: Path) -> Path:
    if not _member:
        return folder
    from hashlib import sha256

    return folder / "members" / sha256(name_key(_member).encode()).hexdigest()[:16]


def as_path(text: str) -> Path:
    """Every path that a person gives comes through here. It is UTF-8, whatever the locale says."""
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
    from platformdirs import user_state_path

    return _own(user_state_path(_APP))


def _file_of(setting: str) -> Path:
    from platformdirs import user_config_path

    return _own(user_config_path(_APP)) / setting


def recall(setting: str) -> str | None:
    with suppress(OSError, ValueError):
        if (saved := _file_of(setting).read_text().strip()) in CHOICES[setting]:
            return saved
    return None


def remember(setting: str, choice: str) -> None:
    # If it cannot be saved, the choice still holds for this window.
    with suppress(OSError):
        _file_of(setting).parent.mkdir(parents=True, exist_ok=True)
        _file_of(setting).write_text(choice)


def preferred_language() -> str:
    if (chosen := os.environ.get("POKERLEDGER_LANG")) in LANGUAGES:
        return chosen
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return recall("language") or ("zh" if locale.lower().startswith("zh") else "en")
