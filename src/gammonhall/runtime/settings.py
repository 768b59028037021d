"""How a site is set up. Each setting is a flag of `gammonhall serve` and a `GAMMONHALL_*` variable."""

import ipaddress
import re
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL

from gammonhall.store.engine import database_url


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GAMMONHALL_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    open: bool = False
    data: Path = Path("gammonhall-data")
    database: str | None = None
    workers: int = Field(default=1, ge=1, le=256)
    public_url: str | None = None
    trusted_proxies: str = ""
    trusted_networks: str = ""
    bot_pause: float = Field(default=1.0, ge=0, le=3600)
    analysis_backlog: int = Field(default=1000, ge=0, le=100_000)
    no_rate_limits: bool = False
    push_contact: str | None = None
    push_services: str = ""

    @field_validator("public_url")
    @classmethod
    def _plain_address(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*/?", url, re.ASCII):
            raise ValueError("it must look like https://example.org or https://example.org/games")
        return url and url.rstrip("/")

    @field_validator("trusted_proxies", "trusted_networks")
    @classmethod
    def _networks(cls, networks: str) -> str:
        for network in filter(None, networks.split(",")):
            try:
                ipaddress.ip_network(network.strip())
            except ValueError:
                raise ValueError(f"{network!r} is not an address, or a network such as 192.168.1.0/24") from None
        return networks

    @model_validator(mode="after")
    def _workers_share_a_database(self) -> Self:
        if self.workers > 1 and not self.database:
            raise ValueError("several workers need PostgreSQL: give --database")
        return self

    @property
    def url(self) -> URL:
        return database_url(self.database, self.data)

    @property
    def root(self) -> str:
        """The path that the site lives under, without a last slash."""
        return urlsplit(self.public_url or "").path

    @property
    def local_only(self) -> bool:
        """Whether a link to the site would be of no use on another machine."""
        return self.public_url is None and is_loopback(self.host)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
