"""Connections to PostgreSQL, and what their failures mean."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.postgres import PostgresDatastore
from eventsourcing.utils import retry
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import ReadOnlySqlTransaction
from psycopg.rows import DictRow, dict_row

from domain.errors import Unavailable
from domain.messages import _
from ledger.store.database import WAIT_SECONDS_MAX, StoreError

_POOL_WAIT_SECONDS = 2
# So that a cut cable is an error within seconds, and not a wait without end.
_LINK_DEFAULTS: dict[str, Any] = {
    "connect_timeout": WAIT_SECONDS_MAX,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "application_name": "tuomari",
    "client_encoding": "UTF8",
}
_SESSION = """
    SET lock_timeout = '{wait}s';
    SET idle_in_transaction_session_timeout = '30s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'"""
_IF_READ_ONLY = "SELECT 1 WHERE current_setting('transaction_read_only') = 'on'"


class _LinkLost(Unavailable):
    """Worth another try at once: the next connection is a new one."""


on_a_new_link = retry(_LinkLost, max_attempts=3, wait=0.02)


class Datastore(PostgresDatastore):
    def __init__(self, url: str) -> None:
        parameters = _LINK_DEFAULTS | _parameters(url)
        try:
            with psycopg.connect(**parameters) as first:
                schema, encoding = first.execute(
                    "SELECT current_schema(), current_setting('server_encoding')"
                ).fetchall()[0]
        except psycopg.Error as error:
            raise Unavailable(
                _("PostgreSQL cannot be reached: {error}", error=_first_line(error))
            ) from error
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StoreError(
                f"The database is in {encoding}, which cannot hold every name. Use UTF8."
            )
        super().__init__(
            *[""] * 5,
            connect_timeout=_POOL_WAIT_SECONDS,
            pool_size=2,
            max_overflow=10,
            schema=schema or "",
            originator_id_type="text",
        )
        # The library knows five parameters, and a URL may hold any, such as `sslmode`.
        self.pool.kwargs = {**parameters, "row_factory": dict_row}
        # Or the pool's back-off would keep us away for minutes after an outage.
        self.pool.reconnect_timeout = _POOL_WAIT_SECONDS
        self.pool.open()

    def after_connect_func(self) -> Any:
        def configure(connection: psycopg.Connection[Any]) -> None:
            connection.autocommit = True
            connection.execute(_SESSION.format(wait=WAIT_SECONDS_MAX))

        return configure

    @on_a_new_link
    def check_writable(self) -> None:
        with self.get_connection() as connection:
            if connection.execute(_IF_READ_ONLY).rowcount:
                raise ReadOnlySqlTransaction

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        connection = None
        try:
            with self.pool.connection() as connection:
                yield connection
        except psycopg.IntegrityError as error:
            raise IntegrityError(_first_line(error)) from error
        except ReadOnlySqlTransaction as error:
            # A session can stay read-only for life, and a new one may find a new primary.
            self.pool.drain()
            raise _LinkLost(_("The store is read-only.")) from error
        except (psycopg.Error, PersistenceError) as error:
            if connection is not None and connection.broken:
                self.pool.drain()
                raise _LinkLost(_("The connection to the store was lost.")) from error
            raise Unavailable(
                _("The store did not answer: {error}", error=_first_line(error))
            ) from error


def _parameters(url: str) -> dict[str, Any]:
    """Says nothing of a bad URL's parts, since any of them may be a piece of the password."""
    with suppress(psycopg.ProgrammingError, UnicodeError):
        parameters = conninfo_to_dict(url)
        if not any("@" in str(parameters.get(part, "")) for part in ("host", "port", "dbname")):
            return parameters
    raise StoreError(
        "The PostgreSQL URL is not well formed. Percent-encode any @, / or % in its password."
    )


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
