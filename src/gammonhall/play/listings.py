"""What is stored beside a table's log so that it can be listed."""

import msgspec

from gammonhall.store.log import UNPLAYED, Listing, Member
from gammonhall.table.state import Table
from gammonhall.table.view.public import outline


def changed_listing(before: Table | None, table: Table) -> Listing | None:
    """The table's listing, if it differs from the one that is stored."""
    same_stage = before and (before.status, before.match_stopped) == (table.status, table.match_stopped)
    if before and same_stage and before.seats is table.seats and before.named is table.named:
        return None
    setup, seated = table.setup, {player.id for player in table.people.values()}
    members = {named: Member(named in seated, named not in seated and named != setup.host.id) for named in table.named}
    status = UNPLAYED if table.result and table.game is None else table.status
    summary = msgspec.json.encode(outline(table)).decode()
    return Listing(setup.variant, status, setup.rated, summary, table.opened, table.changed, setup.public, members)
