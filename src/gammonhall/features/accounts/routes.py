"""Signing up, in and out, and looking after an account."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from gammonhall.features.accounts import exports, operator_routes, sessions
from gammonhall.features.accounts.deletion import Deletion
from gammonhall.features.accounts.passwords import MAX_PASSWORD, MIN_PASSWORD
from gammonhall.features.accounts.requests import Confirmed, Password, TheAccounts, TheVisitor, welcome
from gammonhall.play.players import player_of
from gammonhall.table.commands import Body
from gammonhall.table.text import Name
from gammonhall.table.view.public import player_view
from gammonhall.web.http.callers import (
    COOKIE,
    Address,
    Anybody,
    Somebody,
    SomebodyEvenIfBanned,
    TheCore,
    forget,
    provided,
)
from gammonhall.web.http.downloads import download
from gammonhall.web.http.language import in_callers_language
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render

router = APIRouter(prefix="/api", tags=["accounts"])
router.include_router(operator_routes.router)
pages = APIRouter(include_in_schema=False)
pages.include_router(operator_routes.pages)

TheDeletion = Annotated[Deletion, provided(Deletion)]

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


class PasswordChange(Confirmed):
    new_password: NewPassword


@router.post("/accounts", status_code=201)
async def sign_up(body: SignUp, request: Request, caller: Anybody, accounts: TheAccounts, address: Address) -> Response:
    """A guest who calls this keeps their id and games."""
    if caller:
        caller.check_not_banned()
    session, codes = await accounts.sign_up(caller.row if caller else None, body.name, body.password, address)
    return welcome(request, session, status=201, recovery_codes=codes)


@router.get("/players")
async def find_account(name: Annotated[str, Query(max_length=100)], accounts: TheAccounts) -> Response:
    return answer(player_view(player_of(await accounts.named(name))))


@router.post("/sessions")
async def sign_in(body: SignIn, request: Request, accounts: TheAccounts, visitor: TheVisitor) -> Response:
    return welcome(request, await accounts.sign_in(body.name, body.password, visitor))


@router.post("/recovery")
async def recover(body: Recovery, request: Request, accounts: TheAccounts, address: Address) -> Response:
    """Set a new password with a recovery code."""
    return welcome(request, await accounts.recover(body.name, body.code, body.password, address))


@router.post("/me/sign-out", status_code=204, response_class=Response)
async def sign_out(body: SignOut, request: Request, caller: SomebodyEvenIfBanned, accounts: TheAccounts) -> Response:
    await accounts.sign_out(caller, everywhere=body.everywhere)
    return forget(request, Response(status_code=204))


@router.get("/me/signed-out")
async def why_signed_out(
    player: Annotated[str, Query(pattern=r"^[A-Za-z0-9]{1,32}$")], request: Request, core: TheCore
) -> Response:
    """Why a browser's cookie no longer makes it this player: a sentence in `reason`, or null."""
    reason = await core.database.read(sessions.why_ended, request.cookies.get(COOKIE, ""), player)
    return answer({"reason": reason and in_callers_language(reason)})


@router.post("/me/password")
async def change_password(body: PasswordChange, request: Request, caller: Somebody, accounts: TheAccounts) -> Response:
    """Also signs out everywhere else."""
    return welcome(request, await accounts.change_password(caller, body.password, body.new_password))


@router.post("/me/recovery-codes")
async def new_recovery_codes(body: Confirmed, caller: Somebody, accounts: TheAccounts) -> Response:
    return answer({"recovery_codes": await accounts.new_recovery_codes(caller, body.password)})


@router.post("/me/token")
async def new_personal_token(body: Confirmed, caller: Somebody, accounts: TheAccounts) -> Response:
    """A token for a program, in place of the last one."""
    return answer({"token": await accounts.new_personal_token(caller, body.password)})


@router.post("/me/bot", status_code=204, response_class=Response)
async def mark_as_bot(body: Confirmed, caller: Somebody, accounts: TheAccounts) -> None:
    """Mark the account as a program, for good."""
    await accounts.mark_as_bot(caller, body.password)


@router.get("/me/data", response_class=Response)
async def my_data(caller: SomebodyEvenIfBanned, core: TheCore, address: Address) -> Response:
    """A zip file of all that the site holds about the caller."""
    await core.rates.spend_download(address, caller.row.id)
    return download(exports.everything(core.database, caller.row), "gammonhall-data.zip")


@router.post("/me/delete", status_code=204, response_class=Response)
async def delete_me(
    body: Confirmed, request: Request, caller: SomebodyEvenIfBanned, accounts: TheAccounts, deletion: TheDeletion
) -> Response:
    """The games stay, without the name or the messages."""
    if caller.player.account:
        await accounts.confirm(caller, body.password)
    await deletion.delete(caller.row.id)
    return forget(request, Response(status_code=204))


def _add_page(path: str, template: str) -> None:
    @pages.get(path)
    async def page(request: Request) -> Response:
        return render(request, template)


_add_page("/sign-up", "account/sign_up.html")
_add_page("/sign-in", "account/sign_in.html")
_add_page("/recover", "account/recover.html")
_add_page("/account", "account/account.html")
_add_page("/claim", "claim.html")
