"""What makes the site an installable app: its manifest, its service worker and the page shown without a network."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from gammonhall.i18n.words import say
from gammonhall.web.http.callers import TheCore
from gammonhall.web.http.language import in_callers_language, language, language_headers
from gammonhall.web.rendering.assets import asset_path, assets
from gammonhall.web.rendering.render import render

router = APIRouter(include_in_schema=False)

_ICONS = (("app/icon-192.png", 192, "any"), ("app/icon-512.png", 512, "any"), ("app/maskable-512.png", 512, "maskable"))
_OFFLINE_SHEETS = ("site/tokens.css", "site/base.css", "site/controls.css")
_OFFLINE_FILES = (*_OFFLINE_SHEETS, "site/icon.svg", "site/theme.js", "app/offline.js")


@router.get("/manifest.webmanifest")
async def manifest(core: TheCore) -> Response:
    root = core.settings.root
    icons = [
        {"src": root + asset_path(name), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size, purpose in _ICONS
    ]
    described = {
        "name": "Gammonhall",
        "lang": language.get(),
        "description": in_callers_language(say("Play Team Gammon and Tourne-Case with friends or bots.")),
        **dict.fromkeys(("id", "start_url", "scope"), f"{root}/"),
        "display": "standalone",
        "background_color": "#f5efe4",
        "theme_color": "#5a3a24",
        "categories": ["games"],
        "icons": icons,
    }
    return JSONResponse(described, headers=language_headers(), media_type="application/manifest+json")


@router.get("/worker.js")
async def worker(core: TheCore) -> Response:
    """Not under /static, as a worker serves only its own folder. Its text changes with the files, which renews it."""
    root = core.settings.root
    site = {
        "offline": f"{root}/offline",
        # Another language renews the worker, and with it the offline page that it keeps.
        "language": language.get(),
        "files": [root + asset_path(name) for name in _OFFLINE_FILES],
        "icon": root + asset_path("app/icon-192.png"),
        "badge": root + asset_path("app/badge-96.png"),
    }
    source = f"self.site = {json.dumps(site)};\n".encode() + assets()["app/worker.js"].content
    return Response(source, headers=language_headers(), media_type="text/javascript")


@router.get("/offline")
async def offline(request: Request) -> Response:
    return render(request, "app/offline.html", sheets=_OFFLINE_SHEETS)
