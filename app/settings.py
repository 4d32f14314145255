"""Settings. Each is also an environment variable: `port` is CROWNHEAD_PORT."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

MAX_WORKERS = 256


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CROWNHEAD_", env_ignore_empty=True)

    db: Path = Field(default_factory=lambda: user_data_path("crownhead") / "crownhead.db")
    host: str = Field("127.0.0.1", min_length=1)
    port: int = Field(8000, ge=0, le=65535)
    no_browser: bool = False
    token: SecretStr | None = None
    workers: int = Field(default_factory=lambda: os.cpu_count() or 1, ge=1, le=MAX_WORKERS)
    cluster: str | None = Field(None, min_length=1)
    """The address of a Dask scheduler, whose workers then take the place of threads."""
