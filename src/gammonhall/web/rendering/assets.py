"""The browser's files: compressed once, and cached for ever under an address that changes with their content."""

import gzip
import hashlib
import posixpath
import re
from functools import cache, cached_property
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

FOLDER = Path(__file__).parents[1] / "static"

# Not the system's own table, which on some machines calls JavaScript plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
}
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^"';]*?\sfrom\s)?["'](\.[^"']+)["']""", re.MULTILINE)
# Only a comment that has its lines to itself, which takes no parser to tell from a string or a pattern.
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
_INDENT = re.compile(rb"^ +", re.MULTILINE)
_SHEET = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)

router = APIRouter(include_in_schema=False)


def _lightened(path: Path) -> bytes:
    """Without comments and indents, and with the sheets that it imports. An error still names a script's own line."""
    source = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), path.read_bytes())
    return _SHEET.sub(lambda sheet: _lightened(path.parent / sheet[1].decode()), _INDENT.sub(b"", source))


class Asset:
    def __init__(self, path: Path) -> None:
        self.content = _lightened(path) if path.suffix in (".js", ".css") else path.read_bytes()
        self.media_type = _TYPES[path.suffix]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@cache
def assets() -> dict[str, Asset]:
    files = sorted(path for path in FOLDER.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(FOLDER).as_posix(): Asset(path) for path in files}


@cache
def version() -> str:
    return hashlib.sha256(b"".join(asset.content for asset in assets().values())).hexdigest()[:10]


def asset_path(name: str) -> str:
    if name not in assets():
        raise KeyError(f"There is no static file {name}.")
    return f"/static/{version()}/{name}"


@cache
def imports_of(name: str) -> tuple[str, ...]:
    """Every module that this one needs, so that a page can ask for all at once and not level by level."""
    found = [name]
    for module in found:
        for relative in _IMPORT.findall(assets()[module].content.decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found[1:])


def send_asset(request: Request, name: str, caching: str) -> Response:
    asset = assets().get(name)
    if asset is None:
        raise HTTPException(404)
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.compressed, 200, {**headers, "Content-Encoding": "gzip"}, asset.media_type)
    return Response(asset.content, 200, headers, asset.media_type)


@router.get("/static/{asked}/{name:path}")
async def static_file(request: Request, asked: str, name: str) -> Response:
    # During an upgrade another process may have written the page; its files are then served, but not kept.
    return send_asset(request, name, "public, max-age=31536000, immutable" if asked == version() else "no-cache")
