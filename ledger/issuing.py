"""Issuing a token, which for a coach holds only as long as his team is in the league."""

from domain.errors import Invalid
from ledger.application import Ledger
from ledger.commands.team import check_teams
from ledger.store.tokens import Grant, Token, Tokens


def issue(ledger: Ledger, grant: Grant) -> tuple[Token, str]:
    tokens, league, team = Tokens(ledger.store), grant.league, grant.team
    if not (league and team):
        return tokens.create(grant)
    check_teams(ledger.draft(), league, "team", [team])
    issued = tokens.create(grant)
    try:
        # A removal in between has revoked only the tokens that it found.
        check_teams(ledger.draft(), league, "team", [team])
    except Invalid:
        tokens.dismiss_coach(league, team)
        raise
    return issued
