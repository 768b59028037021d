import pytest

from tests.browser.table.seating import browser_state


@pytest.fixture
def visit(new_page, site):
    """Opens a path of the site on a phone, as a player of the API or as a stranger."""

    def open_path(path, player=None, **options):
        options = {"size": "phone", "device_scale_factor": 1, **options}
        return new_page(site.url + path, storage_state=browser_state(site.url, player), **options)

    return open_path
