"""This module reads the bytes of the files and folders that are handed to an import, and decodes them."""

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
# An encoding is rejected if charset-normalizer's "mess ratio" for the decoded text reaches this.
_MESS_LIMIT = 0.3


class Source(NamedTuple):
    """A Source is one thing to import: the bytes of a file, or pasted text."""

    name: str  # This is the file's name. It is "-" for stdin, and empty for pasted text.
    content: bytes | str


def is_importable(path: Path) -> bool:
    """Return whether the file has an extension that can be imported, such as `.csv` or `.xlsx`.

    Hidden files and Excel's `~$` lock files never count.
    """
    return path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$"))


def read_stream(stream: BinaryIO, bytes_left: int = MAX_FILE_BYTES) -> bytes:
    """Read a stream to its end, and refuse it if it holds more than `bytes_left` bytes."""
    if len(data := stream.read(bytes_left + 1)) > bytes_left:
        raise too_big()
    return data


def _files_in(path: Path) -> list[Path]:
    """Return the importable files in the folder `path`, or `[path]` if it is not a folder.

    Subfolders are not searched. A folder with no importable files is refused.
    """
    with translate_file_errors(path):
        if not is_folder(path):
            return [path]
        if files := sorted(file for file in path.iterdir() if is_importable(file) and is_file(file)):
            return files
    raise refuse("sheet.no_files", path=path, endings=SUFFIXES)


def _without_repeats(files: Iterable[Path]) -> list[Path]:
    """Return the files without repeats, even where one file was named by two different paths."""
    by_identity: dict[tuple[int, int], Path] = {}
    for file in files:
        with translate_file_errors(file):
            status = file.stat()
        by_identity.setdefault((status.st_dev, status.st_ino), file)
    return list(by_identity.values())


def read_paths(paths: Sequence[Path]) -> list[Source]:
    """Read the files to import. A folder in `paths` stands for the files directly inside it.

    The import is refused if the files together are bigger than `MAX_FILE_BYTES`.
    """
    sources = []
    bytes_left = MAX_FILE_BYTES
    try:
        files = _without_repeats(file for path in paths for file in _files_in(path))
        if len(files) > MAX_FILES:
            raise refuse("sheet.too_many_files", count=len(files), limit=MAX_FILES)
        for file in files:
            with translate_file_errors(file), file.open("rb") as stream:
                sources.append(Source(file.name, read_stream(stream, bytes_left)))
            bytes_left -= len(sources[-1].content)
    except NotAFile as error:
        raise Refused(*error.findings) from None
    return sources


def decoded(data: bytes, encoding: str = "") -> tuple[str, str]:
    """Decode a file's bytes, and return (text, name of the encoding).

    If `encoding` is empty, the encoding is guessed from the bytes.
    """
    from charset_normalizer import from_bytes

    try:
        if encoding:
            text = data.decode(encoding)
        elif (match := from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MESS_LIMIT).best()) is not None:
            text, encoding = str(match), match.encoding
        else:
            raise refuse("sheet.encoding")
    except (ValueError, LookupError):
        raise refuse("sheet.encoding") from None
    return text.lstrip("\ufeff"), encoding.replace("_", "-").upper()
