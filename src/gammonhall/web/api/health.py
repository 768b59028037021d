"""For supervisors and load balancers."""

from fastapi import APIRouter, Response

from gammonhall.store.errors import UnavailableError
from gammonhall.web.callers import TheHall
from gammonhall.web.payloads import answer

router = APIRouter(tags=["operating"])


@router.get("/healthz")
async def alive() -> Response:
    """The process answers."""
    return answer({"status": "ok"})


@router.get("/readyz")
async def ready(hall: TheHall) -> Response:
    """The process can store plays; 503 while it cannot."""
    if not hall.pulse.is_up:
        raise UnavailableError("it has not answered of late")
    return answer({"status": "ready"})
