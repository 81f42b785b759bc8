"""The server's settings: from flags, then `PUB_*` variables, then these defaults."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from pubprotocol.messages import DEFAULT_PORT, LONGEST_CODE
from pubserver.house.limits import Limits
from pubserver.house.policy import Policy

_DEFAULT_POLICY = Policy()


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix="PUB_", allow_inf_nan=False)

    # None is every interface.
    host: str | None = None
    port: int = Field(default=DEFAULT_PORT, ge=0, le=65535)
    data: Path = Field(default_factory=lambda: user_data_path("pubgames", False) / "pub")
    robot_pace: float = Field(default=_DEFAULT_POLICY.robot_pace, ge=0)
    patience: float = Field(default=_DEFAULT_POLICY.patience, ge=0)
    workers: int = Field(default=max(1, min(4, (os.cpu_count() or 1) - 1)), ge=1)
    door_code: str = Field(default="", max_length=LONGEST_CODE, repr=False)

    def policy(self, secret: str = "") -> Policy:
        return Policy(
            robot_pace=self.robot_pace,
            patience=self.patience,
            limits=self,
            secret=secret,
            door_code="" if secret else self.door_code,
        )
