"""What an operator may set, as `TUOMARI_*` variables."""

from pydantic_settings import BaseSettings, SettingsConfigDict

from api.limits import Limits
from cli.common import DEFAULT_DB


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix="TUOMARI_", env_ignore_empty=True)

    db: str = DEFAULT_DB
