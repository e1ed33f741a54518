"""Settings, from arguments, SHELFTALK_* variables or a .env file, in that order."""

from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tools.errors import ShelftalkError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SHELFTALK_", env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("shelftalk", appauthor=False))
    data: Path | None = None
    shop: str | None = None
    store: str | None = None
    user: str = "staff"
    agents: Path | None = None
    model: str = "auto"
    model_url: str = Field("http://127.0.0.1:11434", pattern=r"^https?://")
    model_key: SecretStr | None = None
    model_seconds: float = Field(60, gt=0)
    reader: Literal["auto", "model"] = "auto"
    database_url: SecretStr | None = None

    @field_validator("home", "data", "agents")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().resolve()


def load_settings(**given: Any) -> Settings:
    if unknown := given.keys() - Settings.model_fields.keys():
        raise ShelftalkError(f"There is no setting {min(unknown)}. Use {', '.join(Settings.model_fields)}.")
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        raise ShelftalkError(f"A setting is not valid. {problems(error)}") from None


def problems(error: ValidationError) -> str:
    """Say what failed validation, without repeating values that may be secret."""
    return " ".join(
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}.".removeprefix(": ")
        for problem in error.errors()
    )
