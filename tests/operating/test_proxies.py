import re
import ssl

import pytest
from websockets.exceptions import InvalidStatus

from gammonhall.runtime import rate_limits
from gammonhall.web.http.gate import NO_UPGRADE
from gammonhall.web.http.payloads import MAX_RECORD
from gammonhall.web.http.protocol import MAX_HEAD
from tests.operating.caddy import caddy
from tests.operating.nginx import nginx, public_url
from tests.support.client import Client, Socket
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


def test_an_ipv4_proxy_is_believed_by_a_server_that_listens_on_both_families(make_site):
    site = make_site(no_rate_limits=False, trusted_proxies="127.0.0.1", host="::")
    assert not is_limited_as_one_address(site.stranger, "192.0.2.{}")


def test_a_handshake_that_has_lost_its_upgrade_header_is_named_in_the_log(site, caplog):
    answer = site.stranger.request("GET", "/api/lobby/live", {"Sec-WebSocket-Key": "a", "Sec-WebSocket-Version": "13"})
    assert (answer.status_code, answer.json()["detail"]) == (426, NO_UPGRADE)
    assert NO_UPGRADE in caplog.text


@pytest.mark.slow
def test_so_is_one_from_a_real_proxy_that_drops_it(make_server, tmp_path):
    server, port = make_server(), free_port()
    careless = nginx(tmp_path / "nginx", port, [server.port] * 2, without="proxy_set_header Upgrade $http_upgrade;")
    with careless, pytest.raises(InvalidStatus, match="426"):
        Socket(f"{public_url(port)}/api/lobby/live", {}, ssl=trusting(tmp_path / "nginx"))
    assert [line["message"] for line in server.log if line["level"] == "warning"] == [NO_UPGRADE]


def assert_large_requests_get_a_cause(stranger):
    assert stranger.request("GET", "/healthz", {"Cookie": "a=" + "x" * 60_000}).status_code == 200
    many = {f"Name-{number}": "x" * 7000 for number in range(10)}
    for headers in ({"Cookie": "a=" + "x" * 70_000}, many):
        answer = stranger.request("GET", "/healthz", headers)
        assert (answer.status_code, f"at most {MAX_HEAD // 1024} kB" in answer.text) == (431, True)
    answer = stranger.request("POST", "/api/reviews", content=b"x" * 2_000_000)
    assert (answer.status_code, f"at most {MAX_RECORD // 1024} kB" in answer.json()["detail"]) == (413, True)


@pytest.mark.slow
def test_the_site_works_behind_caddy(make_site, tmp_path):
    site, port = make_site(trusted_proxies="127.0.0.1", no_rate_limits=False), free_port()
    with caddy(tmp_path / "caddy", port, site.port):
        stranger = Client(f"http://127.0.0.1:{port}", site.http)
        ada = stranger.guest("Ada")
        with ada.socket(ada.open("tourne-case", "me open")) as socket:
            assert socket.drain()
        assert stranger.get("/metrics").status_code == 404
        assert_large_requests_get_a_cause(stranger)
        assert is_limited_as_one_address(stranger, "192.0.2.{}")


def trusting(folder):
    context = ssl.create_default_context(cafile=folder / "fullchain.pem")
    context.check_hostname = False
    return context


@pytest.mark.slow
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

        with ada.socket(table, ssl=trusting(tmp_path / "nginx")) as socket:
            stranger.guest("Bo").do(table, "join", seat="black")
            socket.until(lambda message: message.get("status") == "playing")

        assert (stranger.get("/metrics").status_code, site.stranger.get("/metrics").status_code) == (404, 200)
        assert_large_requests_get_a_cause(stranger)
        assert is_limited_as_one_address(stranger, "192.0.2.{}")
