"""A backup's format: gzipped JSON lines. A header, then for each table a heading and its rows, then the end."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import msgspec

from gammonhall.store.errors import UnusableError

FORMAT = 1
MAX_LINE = 16 * 1024 * 1024


class Header(msgspec.Struct):
    gammonhall_backup: int
    """The format's version."""
    schema: str = ""
    made: float = 0.0


class Heading(msgspec.Struct, tag=True):
    table: str
    columns: list[str]


class End(msgspec.Struct, tag=True):
    rows: int


Line = Heading | list[Any] | End


def write_lines(file: IO[bytes], lines: Iterator[Header | Line]) -> None:
    with gzip.GzipFile("", "wb", 6, file) as packed:
        packed.writelines(msgspec.json.encode(line) + b"\n" for line in lines)


def read_lines(file: IO[bytes]) -> tuple[Header, Iterator[Line]]:
    packed = gzip.GzipFile(fileobj=file, mode="rb")
    try:
        header = msgspec.json.decode(packed.readline(MAX_LINE), type=Header)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        raise UnusableError("That file is not a Gammonhall backup.") from None
    if header.gammonhall_backup > FORMAT:
        raise UnusableError(f"The backup has format {header.gammonhall_backup}, from a newer release; upgrade first.")
    return header, _body(packed)


def damaged(cause: object) -> UnusableError:
    return UnusableError(f"The backup is damaged, and nothing has been restored: {cause}.")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes only, which takes the place of an earlier backup once it is whole and on disk."""
    if not path.parent.is_dir():
        raise UnusableError(f"There is no folder {path.parent}.")
    if path.exists() and not _may_be_replaced(path):
        raise UnusableError(f"{path} exists and is not a backup, so it has been left alone.")
    handle, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _may_be_replaced(path: Path) -> bool:
    if path.is_file():
        with path.open("rb") as file, suppress(UnusableError):
            return not path.stat().st_size or bool(read_lines(file))
    return False


def _body(packed: gzip.GzipFile) -> Iterator[Line]:
    decoder: msgspec.json.Decoder[Line] = msgspec.json.Decoder(Line)
    try:
        # Reading on to the end of the file is what checks its checksum.
        while text := packed.readline(MAX_LINE):
            yield decoder.decode(text)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise damaged(error) from None
