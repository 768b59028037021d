"""A bot's account on a site, which is made on its first visit and kept in a file."""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from gammonhall.agents.site import Json, RefusalError, Site, log


def usual_file(folder: Path, site: Site, name: str) -> Path:
    return folder / "bots" / f"{quote(name.casefold(), safe='')}@{quote(site.url.partition('://')[2], safe='')}.json"


def token_for(site: Site, name: str, file: Path) -> str:
    kept = _read(file, site) if file.exists() else {"site": site.url, "name": name, "password": secrets.token_urlsafe()}
    if "token" in kept:
        return str(kept["token"])
    site.call("GET", "/api/me")
    # First, or an account could be made whose password nobody has.
    _write(file, kept)
    password = kept["password"]
    try:
        session = site.call("POST", "/api/accounts", name=kept["name"], password=password)
    except RefusalError as refusal:
        if refusal.status == 409 and (signed_in := _sign_in(site, kept)):
            session = signed_in
        else:
            if refusal.status != 429:
                file.unlink()
            raise ValueError(f"{refusal} Give the bot its name with --name.") from None
    owner = Site(site.url, session["token"])
    owner.call("POST", "/api/me/bot", password=password)
    token: str = owner.call("POST", "/api/me/token", password=password)["token"]
    _write(file, kept | {"token": token})
    log.info("Made the bot account %s. Its password and token are in %s.", kept["name"], file)
    return token


def _sign_in(site: Site, kept: Json) -> Json | None:
    """An earlier run may have got as far as signing up."""
    with suppress(RefusalError):
        return dict(site.call("POST", "/api/sessions", name=kept["name"], password=kept["password"]))
    return None


def _read(file: Path, site: Site) -> Json:
    try:
        kept: Json = json.loads(file.read_bytes())
        if not ({"site", "name", "password"} <= kept.keys() and all(isinstance(each, str) for each in kept.values())):
            raise ValueError
    except (ValueError, AttributeError, RecursionError):
        raise ValueError(f"{file} does not hold a bot's identity.") from None
    if kept["site"] != site.url:
        raise ValueError(f"{file} holds an account on {kept['site']}, not on {site.url}.")
    return kept


def _write(file: Path, kept: Json) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{file.name}.new")
    with open(draft, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        json.dump(kept, stream, indent=2)
    draft.replace(file)
