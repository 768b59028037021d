from contextlib import closing

import pytest

from tests.operating.figures import hear_each_other
from tests.support.process import Server


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """Two server processes on one database, with their limits on, that hear each other."""
    folder = tmp_path_factory.mktemp("pair")
    flags = {"database": postgres.new_database(), "no_rate_limits": False, "trusted_proxies": "127.0.0.1"}
    with closing(Server(folder / "a", False, **flags)) as a, closing(Server(folder / "b", False, **flags)) as b:
        a.wait_until_ready()
        b.wait_until_ready()
        hear_each_other([a, b])
        yield a, b
    assert a.faults + b.faults == []
