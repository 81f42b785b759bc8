"""The server's settings: from flags, then `PUB_*` variables, then a TOML file, then defaults."""

import os
import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    IPvAnyNetwork,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from pubprotocol.messages import DEFAULT_PORT, LONGEST_CODE
from pubprotocol.refusal import Refusal, first_fault
from pubprotocol.text import quoted
from pubserver.house.guards.limits import Limits
from pubserver.house.guards.policy import Policy

_DEFAULT_POLICY = Policy()
_PREFIX = "PUB_"
# Read elsewhere: by the client, the tests, and `load_settings` itself.
_OTHER_VARIABLES = ("server", "name", "home", "corpus", "config")


def _as_list(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _as_origin(url: str) -> str:
    """As a browser would give it."""
    origin = url.lower().removesuffix("/")
    if url and not re.fullmatch(r"https?://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?", origin):
        raise ValueError("Give an address with no path, such as https://pub.example.org")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, allow_inf_nan=False
    )

    # None is every interface.
    host: str | None = None
    port: int = Field(default=DEFAULT_PORT, ge=0, le=65535)
    data: Path = Field(default_factory=lambda: user_data_path("pubgames", False) / "pub")
    no_tls: bool = False
    cert: Path | None = None
    key: Path | None = None
    no_mdns: bool = False
    door_code: str = Field(default="", max_length=LONGEST_CODE, repr=False)
    proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_as_list)] = []
    gateway_secret: str = Field(default="", repr=False)
    web: bool = False
    web_port: int = Field(default=7480, ge=0, le=65535)
    web_hosts: Annotated[list[str], NoDecode, BeforeValidator(_as_list)] = []
    web_url: Annotated[str, AfterValidator(_as_origin)] = ""
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    metrics_host: str = "127.0.0.1"
    robot_pace: float = Field(default=_DEFAULT_POLICY.robot_pace, ge=0)
    patience: float = Field(default=_DEFAULT_POLICY.patience, ge=0)
    workers: int = Field(default=max(1, min(4, (os.cpu_count() or 1) - 1)), ge=1)

    @model_validator(mode="after")
    def _tls_agrees(self) -> Self:
        if self.key and not self.cert:
            raise ValueError("key needs a cert to go with it")
        if self.cert and self.no_tls:
            raise ValueError("cert is of no use with no_tls")
        return self

    def policy(self, secret: str = "") -> Policy:
        return Policy(
            robot_pace=self.robot_pace,
            patience=self.patience,
            limits=self,
            secret=secret,
            door_code="" if secret else self.door_code,
        )


def load_settings(flags: Mapping[str, Any], file: Path | None) -> Settings:
    """Raises a Refusal that names the bad setting, and where it came from."""
    sources = {
        str(file): _read(file) if file else {},
        "the environment": EnvSettingsSource(Settings)(),
        "the flags": flags,
    }
    merged = {key: value for source in sources.values() for key, value in source.items()}
    try:
        return Settings(**merged)
    except ValidationError as error:
        key = next(iter(error.errors()[0]["loc"]), "")
        origin = next((f" in {name}" for name in reversed(sources) if key in sources[name]), "")
        raise Refusal("bad_setting", f"Bad setting{origin}. {first_fault(error)}") from None


def unknown_variables() -> list[str]:
    """A warning for each. Other programs use `PUB_*` too, so none is an error."""
    keys = [name.removeprefix(_PREFIX).lower() for name in os.environ if name.startswith(_PREFIX)]
    return [
        f"{_PREFIX}{key.upper()} is not a setting, and is ignored.{_suggestion(key)}"
        for key in keys
        if key not in Settings.model_fields and key not in _OTHER_VARIABLES
    ]


def _read(file: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise Refusal("bad_setting", f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal("bad_setting", f"{file} must be saved as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise Refusal("bad_setting", f"{file} is not valid TOML: {error}.") from None
    for key in values:
        if key not in Settings.model_fields:
            raise Refusal(
                "bad_setting", f"{file}: {quoted(key)} is not a setting.{_suggestion(key)}"
            )
    for key in ("data", "cert", "key"):
        if isinstance(values.get(key), str):
            values[key] = file.parent / os.path.expanduser(values[key])
    return values


def _suggestion(key: str) -> str:
    near = get_close_matches(key, Settings.model_fields, 1)
    return f" Did you mean {near[0]}?" if near else ""
