import re
import ssl

import pytest

from gammonhall.runtime import rate_limits
from tests.operating.nginx import nginx, public_url
from tests.support.client import Client
from tests.support.process import free_port


def is_limited_as_one_address(stranger, forwarded):
    """Whether requests that each claim another origin use up one address's allowance."""
    answers = [
        stranger.request("POST", "/api/me/claim", {"X-Forwarded-For": forwarded.format(number)}, json={"code": "x"})
        for number in range(rate_limits.CLAIMS.most + 1)
    ]
    assert answers[0].status_code == 404
    return answers[-1].status_code == 429


@pytest.mark.parametrize(
    ("proxies", "forwarded", "believed"),
    [
        ("", "192.0.2.{}", False),
        ("10.0.0.0/8", "192.0.2.{}", False),
        ("10.0.0.0/8, 127.0.0.1", "192.0.2.{}", True),
        ("10.0.0.0/8, 127.0.0.1", "192.0.2.{}, 10.1.2.3", True),
        ("127.0.0.1", "192.0.2.{}, 198.51.100.7", False),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_configured_proxy(make_site, proxies, forwarded, believed):
    site = make_site(no_rate_limits=False, trusted_proxies=proxies)
    assert is_limited_as_one_address(site.stranger, forwarded) is not believed


def test_the_site_works_behind_nginx_under_a_path_and_with_one_server_down(make_site, tmp_path):
    port = free_port()
    url = public_url(port)
    site = make_site(public_url=url, trusted_proxies="127.0.0.1", no_rate_limits=False)
    with nginx(tmp_path / "nginx", port, [free_port(), site.port]):
        stranger = Client(url, site.http)
        made = stranger.request("POST", "/api/guests", {"Origin": url.removesuffix("/games")}, json={"name": "Ada"})
        assert {"Path=/games", "Secure", "HttpOnly"} <= set(made.headers["set-cookie"].split("; "))
        site.http.cookies.clear()

        ada = stranger.guest("Ada")
        table = ada.open("tourne-case", "me open")["id"]
        assert ada.get(f"/api/tables/{table}/invitation").json()["url"] == f"{url}/t/{table}"
        links = re.findall(r'(?:href|src)="(/[^"]*)"', ada.get(f"/t/{table}").text)
        assert all(link.startswith("/games/") for link in links)
        assert {ada.get(link.removeprefix("/games")).status_code for link in links if "/static/" in link} == {200}

        trusting = ssl.create_default_context(cafile=tmp_path / "nginx" / "fullchain.pem")
        trusting.check_hostname = False
        with ada.socket(table, ssl=trusting) as socket:
            stranger.guest("Bo").do(table, "join", seat="black")
            socket.until(lambda message: message.get("status") == "playing")

        assert (stranger.get("/metrics").status_code, site.stranger.get("/metrics").status_code) == (404, 200)
        assert is_limited_as_one_address(stranger, "192.0.2.{}")
