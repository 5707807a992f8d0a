"""What is handed to an import: files, folders or pasted text."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from engine.errors import Refused, refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILES
from model.errors import NotAFile
from model.sheets.files.grid import too_big
from model.storage.files import is_file, is_folder, translate_file_errors

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json")
_ENCODINGS = ["utf_8", "gb18030", "utf_16", "utf_16_le", "utf_16_be"]


class Source(NamedTuple):
    name: str  # empty for what was piped or pasted
    content: bytes | str


def is_importable(path: Path) -> bool:
    """By its name. Excel's `~$` files are locks."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$"))


def read_stream(stream: BinaryIO, room: int = MAX_FILE_BYTES) -> bytes:
    if len(data := stream.read(room + 1)) > room:
        raise too_big()
    return data


def _files_in(path: Path) -> list[Path]:
    with translate_file_errors(path):
        if not is_folder(path):
            return [path]
        if files := sorted(file for file in path.iterdir() if is_importable(file) and is_file(file)):
            return files
    raise refuse("sheet.no_files", path=path, endings=SUFFIXES)


def _each_once(files: Iterable[Path]) -> list[Path]:
    """Leave out a file that has been named already, even if it was spelt another way."""
    by_identity: dict[tuple[int, int], Path] = {}
    for file in files:
        with translate_file_errors(file):
            status = file.stat()
        by_identity.setdefault((status.st_dev, status.st_ino), file)
    return list(by_identity.values())


def read_paths(paths: Sequence[Path]) -> list[Source]:
    """A folder gives the files directly in it. The limit on size is for them all."""
    sources, room = [], MAX_FILE_BYTES
    try:
        files = _each_once(file for path in paths for file in _files_in(path))
        if len(files) > MAX_FILES:
            raise refuse("sheet.too_many_files", count=len(files), limit=MAX_FILES)
        for file in files:
            with translate_file_errors(file), file.open("rb") as stream:
                sources.append(Source(file.name, read_stream(stream, room)))
            room -= len(sources[-1].content)
    except NotAFile as error:
        raise Refused(*error.findings) from None
    return sources


def decoded(data: bytes, encoding: str = "") -> tuple[str, str]:
    """Return the text of a file, and the name of its encoding. Without `encoding`, a library finds it."""
    from charset_normalizer import from_bytes

    try:
        if encoding:
            text = data.decode(encoding)
        elif (match := from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.3).best()) is not None:
            text, encoding = str(match), match.encoding
        else:
            raise refuse("sheet.encoding")
    except (ValueError, LookupError):
        raise refuse("sheet.encoding") from None
    return text.lstrip("\ufeff"), encoding.replace("_", "-").upper()
