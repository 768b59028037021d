"""What is stored beside a table's log so that it can be listed."""

import msgspec

from gammonhall.store.log import Listing
from gammonhall.table.state import Table
from gammonhall.table.view.public import outline


def changed_listing(before: Table | None, table: Table, now: float) -> Listing | None:
    """The table's listing, if it differs from the one that is stored."""
    if before and before.seats is table.seats and before.result is table.result:
        return None
    setup = table.setup
    members = {setup.host.id: False} | {player.id: True for player in table.people.values()}
    summary = msgspec.json.encode(outline(table)).decode()
    return Listing(setup.variant, table.status, setup.rated, summary, table.opened, now, members)
