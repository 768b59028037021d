"""The site as an ASGI application."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from gammonhall.app import (
    health,
    installable,
    learn_pages,
    metrics,
    pages,
    rules_routes,
    table_routes,
    table_socket,
)
from gammonhall.app.services import Services
from gammonhall.features.accounts import guest_routes
from gammonhall.features.accounts import routes as accounts
from gammonhall.features.clubs import routes as clubs
from gammonhall.features.coach import routes as coach
from gammonhall.features.dice_stats import routes as dice_stats
from gammonhall.features.lobby import routes as lobby
from gammonhall.features.moderation import routes as moderation
from gammonhall.features.news import routes as news
from gammonhall.features.notifications import routes as notifications
from gammonhall.features.ratings import routes as ratings
from gammonhall.features.reviews import analysis_routes
from gammonhall.features.reviews import pages as review_pages
from gammonhall.features.reviews import routes as reviews
from gammonhall.features.tournaments import pages as tournament_pages
from gammonhall.features.tournaments import routes as tournaments
from gammonhall.rules import fair
from gammonhall.runtime.settings import Settings
from gammonhall.table.decision import Chance
from gammonhall.web.http import problems
from gammonhall.web.http.gate import Gate
from gammonhall.web.rendering import assets
from gammonhall.web.rendering.render import templates

ROUTERS = (
    table_socket.router,
    news.router,
    table_routes.router,
    guest_routes.router,
    accounts.router,
    lobby.router,
    tournaments.router,
    clubs.router,
    ratings.router,
    notifications.router,
    moderation.router,
    rules_routes.router,
    reviews.router,
    analysis_routes.router,
    coach.router,
    dice_stats.router,
    health.router,
    metrics.router,
    assets.router,
    pages.router,
    learn_pages.router,
    review_pages.router,
    coach.pages,
    accounts.pages,
    lobby.pages,
    ratings.pages,
    moderation.pages,
    tournament_pages.router,
    clubs.pages,
    installable.router,
)


def create_app(settings: Settings, now: Callable[[], float] = time.time, chance: Chance = fair) -> FastAPI:
    """The database must have been made ready by `store.database.prepared`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = Services(settings, now, chance)
        async with app.state.services.core.running():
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
    for router in ROUTERS:
        app.include_router(router)
    problems.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=3)
    app.add_middleware(Gate, settings=settings)
    return app
