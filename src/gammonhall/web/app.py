"""The site as an ASGI application."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from gammonhall.rules import fair
from gammonhall.service.hall import Hall
from gammonhall.service.settings import Settings
from gammonhall.table.decision import Chance
from gammonhall.web import assets, metrics, problems
from gammonhall.web.api import (
    accounts,
    analysis,
    conduct,
    dice,
    health,
    live,
    lobby,
    players,
    profiles,
    push,
    review,
    rules,
    tables,
)
from gammonhall.web.gate import Gate
from gammonhall.web.pages import hall, learn, play, webapp
from gammonhall.web.pages import review as review_pages
from gammonhall.web.render import templates

API = (live, tables, players, accounts, lobby, profiles, push, conduct, rules, review, analysis, dice, health, metrics)
PAGES = (assets, play, learn, review_pages, hall, webapp)


def create_app(settings: Settings, now: Callable[[], float] = time.time, chance: Chance = fair) -> FastAPI:
    """The database must have been made ready by `store.database.prepared`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with Hall(settings, now, chance).running() as app.state.hall:
            yield

    app = FastAPI(
        title="Gammonhall",
        version=version("gammonhall"),
        lifespan=lifespan,
        servers=[{"url": settings.root}] if settings.root else None,
        responses=problems.DOCUMENTED,
        redirect_slashes=False,
        # These pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
    )
    app.state.templates = templates(settings)
    for module in (*API, *PAGES):
        app.include_router(module.router)
    problems.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=3)
    app.add_middleware(Gate, settings=settings)
    return app
