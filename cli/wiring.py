"""The one place where everything is put together. Tests call it too."""

from fastapi import FastAPI

from api.app import build_app
from api.languages.choice import Languages
from api.services import Services
from cli.settings import Settings
from ledger.application import Ledger
from ledger.store.migrations import open_store


def wire(settings: Settings | None = None) -> FastAPI:
    """Open the store, creating or migrating it, and build the application over it."""
    settings = settings or Settings()
    services = Services(Ledger(open_store(settings.db)), settings)
    return build_app(services, Languages(settings.catalogues))
