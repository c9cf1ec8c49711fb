"""Whether a node is alive and ready, and its metrics."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.services import Using
from domain.errors import Unavailable
from domain.values import Model
from ledger.store.database import StoreError

router = APIRouter(tags=["operator"])


class Health(Model):
    status: str


@router.get("/health")
async def ready(services: Using) -> Health:
    """200 when the node can take reports. Otherwise 503, within two seconds."""
    await services.probe.follower_lag()
    return Health(status="ready")


@router.get("/health/live")
async def alive() -> Health:
    """200 as long as the process runs, whatever the state of the store."""
    return Health(status="alive")


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(services: Using) -> PlainTextResponse:
    """In Prometheus's text format, for all of this node's workers."""
    try:
        lag = await services.probe.follower_lag()
    except (Unavailable, StoreError):
        lag = None
    return PlainTextResponse(services.metrics.text(lag), media_type=CONTENT_TYPE_PLAIN_0_0_4)
