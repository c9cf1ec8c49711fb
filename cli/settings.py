"""What an operator may set, as `TUOMARI_*` variables."""

from pydantic import DirectoryPath, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from api.http.limits import Limits
from cli.common import DEFAULT_DB


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix="TUOMARI_", env_ignore_empty=True)

    db: str = Field(DEFAULT_DB, repr=False, description="A SQLite file, or a `postgresql://` URL.")
    trusted_proxies: str = Field("127.0.0.1,::1", description="Whose X-Forwarded-* headers count.")
    catalogues: DirectoryPath | None = Field(None, description="A folder of more `.po` files.")
    client_seconds_max: int = Field(60, ge=1, description="How long a client may keep us waiting.")
    shutdown_seconds_max: int = Field(15, ge=1, description="For requests in flight at SIGTERM.")
