"""The settings of a shop's team."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator

from team.core.settings import CoreSettings
from tools.users import DEFAULT_USER

API_USER = "the API token"
"""Whoever holds the token. No login can have this name."""

PRIVATE_NETWORKS = "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"

_LOGIN = re.compile(r"\s*([\w.@-]+):(viewer|approver):(.{8,})")


def is_on_space() -> bool:
    return "SPACE_ID" in os.environ


@dataclass(frozen=True)
class Login:
    role: str
    password: str = field(repr=False)


class Settings(CoreSettings):
    home: Path = Field(default_factory=lambda: user_data_path("shelftalk", appauthor=False))
    data: Path | None = None
    shop: str | None = None
    store: str | None = None
    user: str = DEFAULT_USER
    business: str = ""
    agents: Path | None = None
    reader: Literal["auto", "model"] = "auto"
    web_search: bool = False
    database_url: SecretStr | None = None
    demo: bool = Field(default_factory=is_on_space)
    logins: SecretStr | None = None
    api_token: SecretStr | None = Field(None, min_length=8)
    api_role: Literal["viewer", "approver"] = "viewer"
    hosts: str = ""
    proxies: str = Field(default_factory=lambda: PRIVATE_NETWORKS if is_on_space() else "")
    framed_by: str = Field(default_factory=lambda: "https://huggingface.co" if is_on_space() else "'none'")
    requests_per_minute: int = Field(30_000, gt=0)
    upload_megabytes: int | None = Field(None, gt=0)

    @field_validator("home", "data", "agents")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().resolve()

    @field_validator("logins")
    @classmethod
    def _well_formed(cls, logins: SecretStr | None) -> SecretStr | None:
        _parsed(logins)
        return logins

    @cached_property
    def users(self) -> dict[str, Login]:
        return _parsed(self.logins)

    def is_approver(self, user: str) -> bool:
        """Without logins, everyone is."""
        if user in self.users:
            return self.users[user].role == "approver"
        return not self.users or (user == API_USER and self.api_role == "approver")


def _parsed(logins: SecretStr | None) -> dict[str, Login]:
    users = {}
    for entry in logins.get_secret_value().split(",") if logins else []:
        if not (found := _LOGIN.fullmatch(entry)):
            raise ValueError(
                "write each as name:viewer:password or name:approver:password, with commas between them "
                "and passwords of 8 characters or more"
            )
        users[found[1]] = Login(found[2], found[3])
    return users
