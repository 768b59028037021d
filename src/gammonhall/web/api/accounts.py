"""Signing up, in and out, and looking after an account."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from gammonhall.service import exports, rates
from gammonhall.service.passwords import MAX_PASSWORD, MIN_PASSWORD
from gammonhall.table.commands import Body
from gammonhall.table.text import Name
from gammonhall.web.api.players import welcome
from gammonhall.web.callers import Address, Anybody, Somebody, SomebodyEvenIfBanned, TheHall, forget
from gammonhall.web.payloads import answer, download

router = APIRouter(prefix="/api", tags=["accounts"])

Password = Annotated[str, Field(max_length=MAX_PASSWORD)]
NewPassword = Annotated[str, Field(min_length=MIN_PASSWORD, max_length=MAX_PASSWORD)]


class SignUp(Body):
    name: Name
    password: NewPassword


class SignIn(Body):
    name: Name
    password: Password


class Recovery(SignUp):
    code: str = Field(max_length=100)


class SignOut(Body):
    everywhere: bool = False


class Confirmed(Body):
    password: Password = ""


class PasswordChange(Confirmed):
    new_password: NewPassword


@router.post("/accounts", status_code=201)
async def sign_up(body: SignUp, request: Request, caller: Anybody, hall: TheHall, address: Address) -> Response:
    """A guest who calls this keeps their id and games."""
    if caller:
        caller.check_not_banned()
    session, codes = await hall.accounts.sign_up(caller.row if caller else None, body.name, body.password, address)
    return welcome(request, *session, status=201, recovery_codes=codes)


@router.post("/sessions")
async def sign_in(body: SignIn, request: Request, hall: TheHall, address: Address) -> Response:
    return welcome(request, *await hall.accounts.sign_in(body.name, body.password, address))


@router.post("/recovery")
async def recover(body: Recovery, request: Request, hall: TheHall, address: Address) -> Response:
    """Set a new password with a recovery code."""
    return welcome(request, *await hall.accounts.recover(body.name, body.code, body.password, address))


@router.post("/me/sign-out", status_code=204, response_class=Response)
async def sign_out(body: SignOut, request: Request, caller: SomebodyEvenIfBanned, hall: TheHall) -> Response:
    await hall.accounts.sign_out(caller, everywhere=body.everywhere)
    return forget(request, Response(status_code=204))


@router.post("/me/password")
async def change_password(body: PasswordChange, request: Request, caller: Somebody, hall: TheHall) -> Response:
    """Also signs out everywhere else."""
    return welcome(request, *await hall.accounts.change_password(caller.row, body.password, body.new_password))


@router.post("/me/recovery-codes")
async def new_recovery_codes(body: Confirmed, caller: Somebody, hall: TheHall) -> Response:
    return answer({"recovery_codes": await hall.accounts.new_recovery_codes(caller.row, body.password)})


@router.post("/me/token")
async def new_personal_token(body: Confirmed, caller: Somebody, hall: TheHall) -> Response:
    """A token for a program, in place of the last one."""
    return answer({"token": await hall.accounts.new_personal_token(caller.row, body.password)})


@router.post("/me/bot", status_code=204, response_class=Response)
async def mark_as_bot(body: Confirmed, caller: Somebody, hall: TheHall) -> None:
    """Mark the account as a program, for good."""
    await hall.accounts.mark_as_bot(caller.row, body.password)


@router.get("/me/data", response_class=Response)
async def my_data(caller: SomebodyEvenIfBanned, hall: TheHall, address: Address) -> Response:
    """A zip file of all that the site holds about the caller."""
    await hall.rates.spend(rates.DOWNLOADS, address)
    return download(exports.zipped(exports.everything(hall.database, caller.row)), "gammonhall-data.zip")


@router.post("/me/delete", status_code=204, response_class=Response)
async def delete_me(body: Confirmed, request: Request, caller: SomebodyEvenIfBanned, hall: TheHall) -> Response:
    """The games stay, without the name or the messages."""
    if caller.player.account:
        await hall.accounts.confirm(caller.row, body.password)
    await hall.erasure.delete(caller.row.id)
    return forget(request, Response(status_code=204))
