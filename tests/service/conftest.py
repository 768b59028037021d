import pytest


@pytest.fixture
def site(each_site):
    """Every test of the service runs on both databases."""
    return each_site
