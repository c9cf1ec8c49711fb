"""Bearer tokens: a plain table of hashes, outside the events."""

import hashlib
import secrets
from collections.abc import Collection
from typing import Self

from pydantic import Field, model_validator

from domain.errors import Forbidden, NotFound, Unauthorized
from domain.messages import _, either, words
from domain.values import Actor, Id, Model, Name, Role
from ledger.clock import now
from ledger.store.database import Row, Store

_COLUMNS = ("id", "role", "league", "name", "created_at", "revoked_at")
_SELECT = (
    f"SELECT {', '.join(_COLUMNS)}, team "
    "FROM ledger_tokens LEFT JOIN ledger_token_teams ON token = id"
)


class Grant(Model):
    """What a token allows. With no league it serves in all."""

    role: Role
    league: Id | None = None
    name: Name | None = None
    team: Id | None = Field(None, description="A coach's. He is a referee in its matches alone.")

    @model_validator(mode="after")
    def _only_a_coach_has_a_team(self) -> Self:
        if self.role == "coach" and not (self.league and self.team):
            raise ValueError(_("A coach's token needs a team and its league"))
        if self.role != "coach" and self.team:
            raise ValueError(_("Only a coach's token has a team"))
        return self


class Token(Grant):
    id: str
    created_at: str
    revoked_at: str | None = None

    def acting(self, league: str | None, roles: Collection[Role]) -> Actor:
        """The token as an actor, if it serves in that league in one of those roles."""
        if self.league not in (None, league):
            raise Forbidden(_("This token serves only in the league {league}.", league=self.league))
        rights = "referee" if self.role == "coach" else self.role
        if rights != "commissioner" and rights not in roles:
            needed = either(map(words, dict.fromkeys([*roles, "commissioner"])))
            raise Forbidden(
                _(
                    "This takes a {needed} token, and yours is a {role}'s.",
                    needed=needed,
                    role=words(self.role),
                )
            )
        return Actor(self.id, self.role, self.team)


class Tokens:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._remembered: dict[str, Token] = {}

    def create(self, grant: Grant) -> tuple[Token, str]:
        """A token, and its secret, which is kept nowhere."""
        secret = f"tuo_{secrets.token_urlsafe(32)}"
        token = Token(id=f"t{secrets.token_hex(6)}", created_at=now(), **grant.model_dump())
        with self._store.transaction() as transaction:
            row = [hashed(secret), *(getattr(token, column) for column in _COLUMNS)]
            transaction.insert("ledger_tokens", ("hash", *_COLUMNS), [row])
            if token.team:
                transaction.insert(
                    "ledger_token_teams", ("token", "team"), [[token.id, token.team]]
                )
        return token, secret

    def authenticate(self, secret: str) -> Token:
        rows = self._store.query(f"{_SELECT} WHERE hash = ?", [hashed(secret)])
        if not rows:
            raise Unauthorized(_("The token is not known."))
        if (token := _token(rows[0])).revoked_at:
            self.forget(secret)
            raise Unauthorized(_("The token has been revoked."))
        self._remembered[hashed(secret)] = token
        return token

    def remembered(self, secret: str) -> Token | None:
        """One that held when it was last seen, with no question to the store."""
        return self._remembered.get(hashed(secret))

    def forget(self, secret: str) -> None:
        self._remembered.pop(hashed(secret), None)

    def all(self, league: str | None = None) -> list[Token]:
        tokens = map(_token, self._store.query(f"{_SELECT} ORDER BY created_at, id"))
        return [token for token in tokens if league in (None, token.league)]

    def revoke(self, id_or_secret: str, league: str | None = None) -> Token:
        """Harmless to repeat. With `league`, only a token of that league is found."""
        # Only what may be an id goes to the database as it is: a secret must not reach its log.
        keys = [id_or_secret if id_or_secret.isalnum() else "", hashed(id_or_secret)]
        with self._store.transaction() as transaction:
            rows = transaction.execute(f"{_SELECT} WHERE id = ? OR hash = ?", keys)
            if not rows or league not in (None, _token(rows[0]).league):
                raise NotFound(_("There is no such token."))
            token = _token(rows[0])
            at = token.revoked_at or now()
            transaction.execute(
                "UPDATE ledger_tokens SET revoked_at = ? WHERE id = ?", [at, token.id]
            )
        return token.model_copy(update={"revoked_at": at})

    def dismiss_coach(self, league: str, team: str) -> None:
        """Revoke the team's tokens, and drop their holders, which may be the name being erased."""
        with self._store.transaction() as transaction:
            transaction.execute(
                "UPDATE ledger_tokens SET name = NULL, revoked_at = COALESCE(revoked_at, ?) "
                "WHERE league = ? AND id IN (SELECT token FROM ledger_token_teams WHERE team = ?)",
                [now(), league, team],
            )


def hashed(secret: str) -> str:
    # The secret is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()


def _token(row: Row) -> Token:
    return Token(**dict(zip((*_COLUMNS, "team"), row, strict=True)))
