import pytest


@pytest.fixture
def site(any_site):
    return any_site
