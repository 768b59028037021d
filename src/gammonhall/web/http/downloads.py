"""Zip files that are made while they are sent."""

import asyncio
import io
import zipfile
from collections.abc import AsyncIterator

from fastapi import Response
from fastapi.responses import StreamingResponse

Files = AsyncIterator[tuple[str, str]]


def download(files: Files, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(_zipped(files), headers=headers, media_type="application/zip")


async def _zipped(files: Files) -> AsyncIterator[bytes]:
    sink = _Sink()
    with zipfile.ZipFile(sink, "w", zipfile.ZIP_DEFLATED) as archive:
        async for name, text in files:
            archive.writestr(name, text)
            yield sink.taken()
            # Writing a record takes some milliseconds, and plays at other tables must get their turn.
            await asyncio.sleep(0.005)
    yield sink.taken()


class _Sink(io.RawIOBase):
    """A file that cannot seek, so that what has been written can be sent and forgotten."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._written += data
        return len(data)

    def taken(self) -> bytes:
        data, self._written = bytes(self._written), bytearray()
        return data
