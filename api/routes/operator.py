"""Whether a node is alive and ready."""

from fastapi import APIRouter

from api.services import Using
from domain.values import Model

router = APIRouter(tags=["operator"])


class Health(Model):
    status: str


@router.get("/health")
def ready(services: Using) -> Health:
    """200 when the node can take reports."""
    services.ledger.store.head()
    return Health(status="ready")
