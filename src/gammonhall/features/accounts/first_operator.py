"""The link on the console that makes its visitor the operator of a site that has none."""

import secrets
import time

from sqlalchemy import URL, Connection, delete, insert

from gammonhall.errors import NotFoundError, NotNowError
from gammonhall.i18n.words import say
from gammonhall.play.players import hashed
from gammonhall.store import players
from gammonhall.store.engine import open_engine, writing
from gammonhall.store.schema.accounts import operator_links
from gammonhall.table.limits import DAY

PAGE = "/operator/first"


def offer_link(url: URL) -> str | None:
    """The path of a new link, or None if the site has an operator. The database must be up to date."""
    code, engine = secrets.token_urlsafe(16), open_engine(url)
    try:
        with writing(engine.connect()) as connection, connection.begin():
            if players.operators(connection):
                return None
            connection.execute(insert(operator_links).values(hash=hashed(code), expires=time.time() + DAY))
    finally:
        engine.dispose()
    # After the #, the code reaches no proxy's log.
    return f"{PAGE}#{code}"


def use_link(connection: Connection, code: str, now: float) -> None:
    if players.operators(connection):
        raise NotNowError(say("This site has an operator already."))
    if not void_links(connection).get(hashed(code), 0) > now:
        raise NotFoundError(say("This link is incomplete or has expired. Start the server again for a new one."))


def void_links(connection: Connection) -> dict[str, float]:
    """Gives when each would have expired, by its hash. Of two who come together, one gets them all."""
    return {row.hash: row.expires for row in connection.execute(delete(operator_links).returning(*operator_links.c))}
