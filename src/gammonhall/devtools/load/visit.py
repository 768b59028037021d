"""What a browser with an empty cache downloads for a table."""

import gzip
import re
from random import Random
from urllib.parse import urljoin

from gammonhall.devtools.load.client import fetch
from gammonhall.devtools.load.crowd import seated
from gammonhall.devtools.load.servers import Site
from gammonhall.devtools.load.tables import Game
from gammonhall.i18n.languages import LANGUAGES

MOST_BYTES = 150_000
HEADERS_BYTES = 600
"""Allowed for each answer's status line and headers."""

_TAG = re.compile(r'<(?:link(?![^>]*rel="(?:canonical|alternate)")|script|img)\b[^>]*?\b(?:href|src)="([^"]+)"')
_IMPORT = re.compile(r"""(?:\bfrom|\bimport|\burl)\s*\(?\s*["']([\w./-]+\.(?:js|css|svg|png))["']""")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


async def first_visit(site: Site) -> int:
    """Bytes: the page in its heaviest language, all that it links or imports, and a snapshot."""
    game = Game(Random(), browsers=True)
    with site.running() as server:
        async with seated(server, [game]):
            page = f"{server.url}/t/{game.id}"
            return game.snapshot_bytes + max(sum(downloads(page, language).values()) for language in LANGUAGES)


def downloads(page: str, language: str) -> dict[str, int]:
    sizes: dict[str, int] = {}
    wanted = [page]
    for url in wanted:
        body = fetch(url, headers={"Accept-Encoding": "gzip", "Accept-Language": language})
        sizes[url] = len(body) + HEADERS_BYTES
        text = (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode(errors="replace")
        links = _TAG.findall(text) if url == page else _IMPORT.findall(_COMMENT.sub("", text))
        found = (urljoin(url, link) for link in links if not link.startswith("data:"))
        wanted += [link for link in dict.fromkeys(found) if link not in wanted]
    return sizes
