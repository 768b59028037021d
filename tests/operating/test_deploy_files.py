"""What can be held true of the Compose file with no container engine."""

import ipaddress

import yaml

from tests.operating.nginx import CONFIGURATION

COMPOSE = yaml.safe_load(CONFIGURATION.with_name("compose.yaml").read_text())


def test_ipv6_visitors_reach_the_proxy_under_their_own_address():
    proxy, site = (COMPOSE["services"][name] for name in ("proxy", "site"))
    (network,) = (COMPOSE["networks"][name] for name in proxy["networks"])
    subnets = {(each := ipaddress.ip_network(it["subnet"])).version: each for it in network["ipam"]["config"]}
    assert network["enable_ipv6"]
    assert subnets[6].is_private
    assert site["environment"]["GAMMONHALL_TRUSTED_PROXIES"] == str(subnets[4])


def test_http3_is_published():
    assert "443:443/udp" in COMPOSE["services"]["proxy"]["ports"]
