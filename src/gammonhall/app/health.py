"""For supervisors and load balancers."""

from fastapi import APIRouter, Response

from gammonhall.store.errors import UnavailableError
from gammonhall.web.http.callers import TheCore
from gammonhall.web.http.payloads import answer

router = APIRouter(tags=["operating"])


@router.get("/healthz")
async def alive() -> Response:
    """The process answers."""
    return answer({"status": "ok"})


@router.get("/readyz")
async def ready(core: TheCore) -> Response:
    """The process can store plays; 503 while it cannot."""
    if not core.heartbeat.is_up:
        raise UnavailableError("it has not answered of late")
    return answer({"status": "ready"})
