import pytest

from tests.browser.table.line import Line
from tests.browser.table.seating import OPENING, arrived, browser_state
from tests.support.client import table_id


@pytest.fixture
def visit(site, new_page):
    """Opens a table's page as a player of the API, or as a stranger. `via` is another address of the site."""

    def open_table(table, player=None, *, via=None, settings=None, **options):
        address = via or site.url
        state = browser_state(address, player, **settings or {})
        return arrived(new_page(f"{address}/t/{table_id(table)}", storage_state=state, **options))

    return open_table


@pytest.fixture
def four(site):
    """Starts Team Gammon among Ada (Silver), Bo (Bronze), Cy (Pearl) and Di (Gold), with these first rolls."""

    def start(*rolls, start=OPENING, **options):
        site.dice.seed(1)
        site.dice.script(*rolls)
        return site.four(start=start, **options)

    return start


@pytest.fixture
def line(site):
    with Line(site.port) as line:
        yield line
