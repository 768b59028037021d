"""The browser's files: compressed once, and cached for ever under an address that changes with their content."""

import gzip
import hashlib
import re
from functools import cache, cached_property
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from gammonhall.web.rendering import bundles

try:
    from rcssmin import cssmin
    from rjsmin import jsmin
except ImportError:
    # They have wheels only for Linux. Elsewhere the files go out as they are written, though still compressed.
    cssmin = jsmin = str

FOLDER = Path(__file__).parents[1] / "static"

# Not the system's own table, which on some machines calls JavaScript plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
}
_SHEET = re.compile(r'^@import "([^"]+)";', re.MULTILINE)

router = APIRouter(include_in_schema=False)


def _with_its_imports(sheet: Path) -> str:
    return _SHEET.sub(lambda line: _with_its_imports(sheet.parent / line[1]), sheet.read_text("utf-8"))


class Sendable:
    def __init__(self, content: bytes, media_type: str) -> None:
        self.content, self.media_type = content, media_type

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Asset(Sendable):
    def __init__(self, path: Path) -> None:
        self.source = ""
        if path.suffix == ".js":
            self.source = path.read_text("utf-8")
            content = jsmin(self.source).encode()
        elif path.suffix == ".css":
            self.source = _with_its_imports(path)
            content = cssmin(self.source).encode()
        else:
            content = path.read_bytes()
        super().__init__(content, _TYPES[path.suffix])


@cache
def assets() -> dict[str, Asset]:
    files = sorted(path for path in FOLDER.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(FOLDER).as_posix(): Asset(path) for path in files}


@cache
def version() -> str:
    return hashlib.sha256(b"".join(asset.content for asset in assets().values())).hexdigest()[:10]


def asset_path(name: str) -> str:
    if not _exists(name):
        raise KeyError(f"There is no static file {name}.")
    return f"/static/{version()}/{name}"


@cache
def imports_of(name: str) -> list[str]:
    return bundles.imports(name, _scripts())


def _scripts() -> bundles.Sources:
    return {name: asset.source for name, asset in assets().items() if name.endswith(".js")}


def _exists(name: str) -> bool:
    stem = name.removesuffix(bundles.SUFFIX)
    return name in assets() if stem == name else stem in bundles.SHARED or f"{stem}.js" in assets()


@cache
def _bundle(name: str) -> Sendable:
    return Sendable(jsmin(bundles.bundled(name, _scripts())).encode(), _TYPES[".js"])


def send_asset(request: Request, name: str, caching: str) -> Response:
    if not _exists(name):
        raise HTTPException(404)
    asset = assets().get(name) or _bundle(name)
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.compressed, 200, {**headers, "Content-Encoding": "gzip"}, asset.media_type)
    return Response(asset.content, 200, headers, asset.media_type)


@router.get("/static/{asked}/{name:path}")
async def static_file(request: Request, asked: str, name: str) -> Response:
    # During an upgrade another process may have written the page; its files are then served, but not kept.
    return send_asset(request, name, "public, max-age=31536000, immutable" if asked == version() else "no-cache")
