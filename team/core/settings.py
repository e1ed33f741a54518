"""The settings of any team, from arguments, SHELFTALK_* variables or a .env file, in that order."""

import os
import re
from json import detect_encoding
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from tools.errors import ShelftalkError

OLLAMA_PORT = 11434


def _ollama_address() -> str:
    """Where Ollama's own command would look. OLLAMA_HOST may lack any part, or name every interface."""
    host = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/")
    if "://" not in host:
        host = f"http://{host}" if re.search(r":\d+(?:/|$)", host) else f"http://{host}:{OLLAMA_PORT}"
    return re.sub(r"//(?:0\.0\.0\.0|\[::\])?(?=:|$)", "//127.0.0.1", host)


class CoreSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SHELFTALK_", env_ignore_empty=True, extra="ignore", frozen=True
    )

    model: str = "auto"
    model_url: str = Field(default_factory=_ollama_address, pattern=r"^https?://")
    model_key: SecretStr | None = None
    model_seconds: float = Field(60, gt=0)
    model_size: Literal["auto", "small", "large"] = "auto"
    trace_url: str | None = Field(None, pattern=r"^https?://")
    trace_text: bool = False
    verbose: bool = False

    @classmethod
    def load(cls, **given: Any) -> Self:
        if unknown := given.keys() - cls.model_fields.keys():
            raise ShelftalkError(f"There is no setting {min(unknown)}. Use {', '.join(cls.model_fields)}.")
        try:
            return cls(**_dotenv(), **{name: value for name, value in given.items() if value is not None})
        except UnicodeError:
            raise ShelftalkError("The .env file cannot be read. Save it as UTF-8.") from None
        except ValidationError as error:
            raise ShelftalkError(f"A setting is not valid. {problems(error)}") from None


def _dotenv() -> dict[str, Any]:
    """PowerShell writes UTF-16, and Notepad a byte-order mark."""
    path = Path(".env")
    return (
        {"_env_file": path, "_env_file_encoding": detect_encoding(path.read_bytes())}
        if path.is_file()
        else {}
    )


def problems(error: ValidationError) -> str:
    """Say what failed validation, without repeating values that may be secret."""
    return " ".join(
        f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}.".removeprefix(": ")
        for problem in error.errors()
    )
